package payline

import (
	"slices"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/internal/ending"
)

// Coup is what the facts of a line are read from.
type Coup struct {
	ending.Facts
	// These are the totals of each hand's first two cards.
	PlayerStart, BankerStart int
}

func (c Coup) natural() bool {
	return c.PlayerCards == 2 && coup.IsNatural(c.PlayerTotal) || c.BankerCards == 2 && coup.IsNatural(c.BankerTotal)
}

// Fact is a key of a line. Its values are small numbers, so a set of them is a bit mask.
type Fact struct {
	Key       string
	Low, High int
	// Words are what a rules file writes for each value, if not the number.
	Words []string
	of    func(Coup) int
}

// The indexes of [Facts]. Those up to Natural are known only at a coup's end.
const (
	Winner = iota
	Margin
	PlayerTotal
	BankerTotal
	PlayerCards
	BankerCards
	Cards
	Natural
	PlayerPair
	BankerPair
	TwinPairs
	PlayerStart
	BankerStart
	FactCount
)

var (
	winnerWords = []string{string(coup.Player), string(coup.Banker), string(coup.Tie)}
	pairWords   = []string{"none", "unsuited", "suited"}
	truthWords  = []string{"false", "true"}
)

// Facts are all the facts that a line can state.
var Facts = [FactCount]Fact{
	Winner:      {"winner", 0, 2, winnerWords, func(c Coup) int { return slices.Index(ending.Winners[:], c.Winner()) }},
	Margin:      {"margin", 0, 9, nil, func(c Coup) int { return max(c.PlayerTotal-c.BankerTotal, c.BankerTotal-c.PlayerTotal) }},
	PlayerTotal: {"player_total", 0, 9, nil, func(c Coup) int { return c.PlayerTotal }},
	BankerTotal: {"banker_total", 0, 9, nil, func(c Coup) int { return c.BankerTotal }},
	PlayerCards: {"player_cards", 2, 3, nil, func(c Coup) int { return c.PlayerCards }},
	BankerCards: {"banker_cards", 2, 3, nil, func(c Coup) int { return c.BankerCards }},
	Cards:       {"cards", 4, 6, nil, func(c Coup) int { return c.PlayerCards + c.BankerCards }},
	Natural:     {"natural", 0, 1, truthWords, func(c Coup) int { return truth(c.natural()) }},
	PlayerPair:  {"player_pair", 0, 2, pairWords, func(c Coup) int { return int(c.PlayerPair) }},
	BankerPair:  {"banker_pair", 0, 2, pairWords, func(c Coup) int { return int(c.BankerPair) }},
	TwinPairs:   {"twin_pairs", 0, 1, truthWords, func(c Coup) int { return truth(c.TwinPairs) }},
	PlayerStart: {"player_start", 0, 9, nil, func(c Coup) int { return c.PlayerStart }},
	BankerStart: {"banker_start", 0, 9, nil, func(c Coup) int { return c.BankerStart }},
}

// IsTruth reports whether the fact is true or false.
func (f Fact) IsTruth() bool { return slices.Equal(f.Words, truthWords) }

func truth(b bool) int {
	if b {
		return 1
	}
	return 0
}
