// Package ending numbers the ways in which a punto banco coup can end, and weighs
// the ranks and suits within a value. The table's settlement, the exact odds and the
// simulator all stand on it.
//
// An [Ending] has two parts. Its [Totals] follow from the values of the cards alone,
// by the order of drawing in package coup. Its [Pairs] are what ranks and suits add.
// Only ten values decide how a coup goes, so an analysis goes through values, and then
// shares out their ways among the pairs with [Shoe.Weigh].
//
// A wager on particular cards needs more than an ending. Package payline matches it, and
// package pricing counts its ways.
package ending

import (
	"cmp"
	"slices"
	"sync"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/coup"
)

// CoupCards is the most cards that a coup takes.
const CoupCards = 6

// Facts are an ending spelt out.
type Facts struct {
	PlayerTotal, BankerTotal int
	PlayerCards, BankerCards int
	PlayerPair, BankerPair   Pair
	TwinPairs                bool
}

// Winner compares the totals.
func (f Facts) Winner() coup.Winner { return coup.Compare(f.PlayerTotal, f.BankerTotal) }

// TotalsOf gives the facts that a coup's values decide, and no pairs.
func TotalsOf(c coup.Coup) Facts {
	return Facts{PlayerTotal: c.Player.Total(), BankerTotal: c.Banker.Total(), PlayerCards: len(c.Player), BankerCards: len(c.Banker)}
}

// With gives the facts with these pairs.
func (f Facts) With(p Pairs) Facts {
	f.PlayerPair, f.BankerPair, f.TwinPairs = p.Player(), p.Banker(), p.Twins()
	return f
}

// Totals numbers the sizes and totals of the two hands. [Chart.Facts] spells it out.
type Totals uint8

// Ending is a coup's [Facts] as one small number, so that a winner or a pay line is
// one look-up.
type Ending uint16

// Count is above every Ending. It is a power of two, so that an index needs no bounds check.
const Count = 1 << 12

// Of joins the two parts.
func Of(t Totals, p Pairs) Ending { return Ending(t) | Ending(p)<<8 }

// Totals is the part that values decide.
func (e Ending) Totals() Totals { return Totals(e) }

// Pairs is the part that ranks and suits add. It is zero where nobody needs it.
func (e Ending) Pairs() Pairs { return Pairs(e >> 8) }

// Winner is a [coup.Winner] as an index of [Winners].
type Winner uint8

// The winners.
const (
	PlayerWins Winner = iota
	BankerWins
	Tie
)

// Winners gives each index its name.
var Winners = [...]coup.Winner{PlayerWins: coup.Player, BankerWins: coup.Banker, Tie: coup.Tie}

// Chart is the drawing chart as look-up tables.
type Chart struct {
	// After goes by Player's and Banker's two-card totals, then by the values of the
	// fifth card and the sixth, whether or not the coup takes them.
	After [10][10][10][10]Totals
	// Cards and Winner go by a coup's Totals.
	Cards  [256]uint8
	Winner [256]Winner

	totals []Facts
}

// TheChart is made by [coup.Deal] when it is first wanted. Do not change it.
var TheChart = sync.OnceValue(func() *Chart {
	c, numbers := new(Chart), map[Facts]Totals{}
	for i := range 10_000 {
		player, banker, fifth, sixth := i/1000, i/100%10, i/10%10, i%10
		row := &c.After[player][banker][fifth]
		if sixth > 0 && c.Cards[row[0]] < CoupCards {
			row[sixth] = row[0]
			continue
		}
		f := TotalsOf(Deal([CoupCards]int{player, banker, 0, 0, fifth, sixth}))
		if _, known := numbers[f]; !known {
			numbers[f] = c.number(f)
		}
		row[sixth] = numbers[f]
	}
	return c
})

func (c *Chart) number(f Facts) Totals {
	t := Totals(len(c.totals))
	c.totals = append(c.totals, f)
	c.Cards[t], c.Winner[t] = uint8(f.PlayerCards+f.BankerCards), Winner(slices.Index(Winners[:], f.Winner()))
	return t
}

// TotalsCount is above every Totals.
func (c *Chart) TotalsCount() Totals { return Totals(len(c.totals)) }

// Facts spells out an ending.
func (c *Chart) Facts(e Ending) Facts { return c.totals[e.Totals()].With(e.Pairs()) }

// OfValue is a card of which only the value is known.
func OfValue(value int) card.Card { return card.Card{Rank: cmp.Or(card.Rank(value), card.TenValue)} }

// Deal deals a coup from cards of these values, by the plain rules.
func Deal(values [CoupCards]int) coup.Coup {
	var cards [CoupCards]card.Card
	for i, value := range values {
		cards[i] = OfValue(value)
	}
	dealt, _ := coup.Deal(&card.Shoe{Cards: cards[:]}) // six cards finish any coup
	return dealt
}
