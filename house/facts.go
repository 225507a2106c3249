package house

import (
	"slices"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/internal/ending"
)

// Pair says whether a hand's first two cards have one rank, and one suit.
type Pair uint8

// The values of the facts player_pair and banker_pair.
const (
	NoPair       = Pair(ending.NoPair)
	UnsuitedPair = Pair(ending.UnsuitedPair)
	SuitedPair   = Pair(ending.SuitedPair)
)

// Facts are all that a wager can know of a finished coup.
type Facts struct {
	PlayerTotal, BankerTotal int
	PlayerCards, BankerCards int
	PlayerPair, BankerPair   Pair
	// TwinPairs is true when both hands have a pair, and of one rank.
	TwinPairs bool
}

func (f Facts) natural() bool {
	return f.PlayerCards == 2 && coup.IsNatural(f.PlayerTotal) || f.BankerCards == 2 && coup.IsNatural(f.BankerTotal)
}

// fact is a key of a line. Its values are small numbers, so a set of them is a bit mask.
type fact struct {
	key       string
	low, high int
	words     []string // what a rules file writes for each value, if not the number
	of        func(Facts) int
}

const (
	factWinner = iota
	factMargin
	factPlayerTotal
	factBankerTotal
	factPlayerCards
	factBankerCards
	factCards
	factNatural
	factPlayerPair
	factBankerPair
	factTwinPairs
	factCount
)

var (
	winnerWords = []string{string(coup.Player), string(coup.Banker), string(coup.Tie)}
	pairWords   = []string{"none", "unsuited", "suited"}
	truthWords  = []string{"false", "true"}
)

var facts = [factCount]fact{
	factWinner: {"winner", 0, 2, winnerWords, func(f Facts) int {
		return slices.Index(winnerWords, string(coup.Compare(f.PlayerTotal, f.BankerTotal)))
	}},
	factMargin:      {"margin", 0, 9, nil, func(f Facts) int { return max(f.PlayerTotal-f.BankerTotal, f.BankerTotal-f.PlayerTotal) }},
	factPlayerTotal: {"player_total", 0, 9, nil, func(f Facts) int { return f.PlayerTotal }},
	factBankerTotal: {"banker_total", 0, 9, nil, func(f Facts) int { return f.BankerTotal }},
	factPlayerCards: {"player_cards", 2, 3, nil, func(f Facts) int { return f.PlayerCards }},
	factBankerCards: {"banker_cards", 2, 3, nil, func(f Facts) int { return f.BankerCards }},
	factCards:       {"cards", 4, 6, nil, func(f Facts) int { return f.PlayerCards + f.BankerCards }},
	factNatural:     {"natural", 0, 1, truthWords, func(f Facts) int { return truth(f.natural()) }},
	factPlayerPair:  {"player_pair", 0, 2, pairWords, func(f Facts) int { return int(f.PlayerPair) }},
	factBankerPair:  {"banker_pair", 0, 2, pairWords, func(f Facts) int { return int(f.BankerPair) }},
	factTwinPairs:   {"twin_pairs", 0, 1, truthWords, func(f Facts) int { return truth(f.TwinPairs) }},
}

func truth(b bool) int {
	if b {
		return 1
	}
	return 0
}
