package pricing

import (
	"cmp"
	"fmt"
	"math/bits"
	"slices"

	"github.com/baccarat/baccarat/internal/ending"
	"github.com/baccarat/baccarat/internal/payline"
)

// This file goes through the coups by value, and gathers those that count alike.

// Known has the cards that are known of the next six, in dealing order. They are out of the shoe.
type Known [ending.CoupCards]struct {
	Is   bool
	Pile ending.Pile
}

// Open counts the cards that are not known.
func (k Known) Open() (open int) {
	for _, c := range k {
		if !c.Is {
			open++
		}
	}
	return open
}

// A slot is a place and the turn in which it is dealt. The first six are the places in
// order, and the last is Banker's third card where it is the fifth to be dealt.
const (
	playerThird = 4
	sixthCard   = 5
	bankerFifth = 6
	slotCount   = 7
)

func placeOf(slot int) payline.Places { return 1 << min(slot, sixthCard) }

var turnOf = [slotCount]int{0, 1, 2, 3, 4, 5, 4}

// roles gather the slots that every measure treats alike. A role is its first slot.
type roles struct {
	of    [slotCount]uint8
	known Known
}

func (r *roles) isKnown(slot uint8) bool { return r.known[turnOf[slot]].Is }

func rolesOf(table *payline.Table, known Known) roles {
	r := roles{known: known}
	for slot := range uint8(slotCount) {
		r.of[slot] = slot
		for earlier := range slot {
			both := placeOf(int(slot)) | placeOf(int(earlier))
			tells := func(m payline.Measure) bool { return m.In&both != 0 && m.In&both != both }
			if !r.isKnown(slot) && !r.isKnown(earlier) && !slices.ContainsFunc(table.Measures, tells) {
				r.of[slot] = r.of[earlier]
			}
		}
	}
	return r
}

// census counts some cards by role.
type census [slotCount]uint8

func (c census) size() (n int) {
	for _, count := range c {
		n += int(count)
	}
	return n
}

// valueCards are cards of one value.
type valueCards struct {
	value uint8
	cards census
}

// key is some cards by value and role: a byte for each, sorted from the top, and then bytes of ones.
// So keys that begin alike sort together, with the shortest last.
type key uint64

const noKey = ^key(0)

func (k key) size() int { return 8 - bits.TrailingZeros64(^uint64(k))/8 }

func (k key) card(i int) (value, role uint8) {
	b := uint8(k >> (56 - 8*i))
	return b >> 4, b & 0xe >> 1
}

func (k key) with(value int, role uint8) key {
	b, shift := uint8(value)<<4|role<<1, 56
	for uint8(k>>shift) < b {
		shift -= 8
	}
	below := key(1)<<(shift+8) - 1
	return k&^below | key(b)<<shift | k&below>>8
}

// valueAt gives the cards of one value that start at the ith.
func (k key) valueAt(i int) (v valueCards) {
	v.value, _ = k.card(i)
	for value, role := k.card(i); value == v.value; value, role = k.card(i) {
		v.cards[role]++
		i++
	}
	return v
}

// coupID is all that tells coups apart, but for the order of their cards.
type coupID struct {
	key, rest key
	open      int32 // an index of the maker's opens
}

type coupKind struct {
	coupID
	orders uint16
}

// dealer gathers coups for a maker.
type dealer struct {
	*maker
	chart  *ending.Chart
	orders map[coupID]uint16
	// openOf goes by totals and each hand's start. It has 2 more than an index of opens, or 1 if no line is.
	openOf      [256][10][10]int32
	openNumbers map[string]int32
}

// coups gives those in which some line is open, in the order of their keys.
func (m *maker) coups() []coupKind {
	d := &dealer{maker: m, chart: ending.TheChart(), orders: map[coupID]uint16{}, openNumbers: map[string]int32{}}
	d.eachOpening(0, coupID{key: noKey, rest: noKey}, func(c coupID, player int, playerOrders uint16) {
		d.eachOpening(1, c, func(c coupID, banker int, bankerOrders uint16) {
			if !m.overspent() {
				d.drawThirds(c, player, banker, playerOrders*bankerOrders)
			}
		})
	})
	if m.Cost.Making += 16 * len(d.orders); m.overspent() {
		return nil
	}
	coups := make([]coupKind, 0, len(d.orders))
	for id, orders := range d.orders {
		coups = append(coups, coupKind{id, orders})
	}
	slices.SortFunc(coups, func(a, b coupKind) int {
		return cmp.Or(cmp.Compare(a.key, b.key), cmp.Compare(a.open, b.open), cmp.Compare(a.rest, b.rest))
	})
	return coups
}

// eachValue deals one slot. Where its value cannot matter, a zero stands for any card.
func (d *dealer) eachValue(slot int, c coupID, visit func(coupID, int)) {
	place, known := placeOf(slot), d.roles.known[turnOf[slot]]
	if d.table.Needed&place == 0 {
		visit(c, 0)
		return
	}
	for value := range 10 {
		switch with := c; {
		case known.Is && value != known.Pile.Value(), !known.Is && d.within.Values[value] == 0:
		case d.table.Looked&place != 0:
			with.key = c.key.with(value, d.roles.of[slot])
			visit(with, value)
		case known.Is:
			visit(c, value)
		default:
			with.rest = c.rest.with(value, 0)
			visit(with, value)
		}
	}
}

// eachOpening deals a hand's two cards. If they have one role, one order stands for both.
func (d *dealer) eachOpening(first int, c coupID, visit func(c coupID, total int, orders uint16)) {
	alike := d.roles.of[first] == d.roles.of[first+2]
	d.eachValue(first, c, func(c coupID, a int) {
		d.eachValue(first+2, c, func(c coupID, b int) {
			if !alike || a == b {
				visit(c, (a+b)%10, 1)
			} else if a < b {
				visit(c, (a+b)%10, 2)
			}
		})
	})
}

func (d *dealer) drawThirds(c coupID, player, banker int, orders uint16) {
	after := &d.chart.After[player][banker]
	end := func(c coupID, totals ending.Totals) {
		if c.open = d.open(totals, player, banker); c.open >= 0 {
			d.orders[c] += orders
			d.Cost.Making += 2
		}
		d.Cost.Making++
	}
	fifthSlot := bankerFifth
	if d.chart.Facts(ending.Of(after[0][0], 0)).PlayerCards == 3 {
		fifthSlot = playerThird
	} else if d.chart.Cards[after[0][0]] == 4 {
		end(c, after[0][0])
		return
	}
	d.eachValue(fifthSlot, c, func(c coupID, fifth int) {
		if d.chart.Cards[after[fifth][0]] < ending.CoupCards {
			end(c, after[fifth][0])
			return
		}
		d.eachValue(sixthCard, c, func(c coupID, sixth int) { end(c, after[fifth][sixth]) })
	})
}

// open gives an index of opens, or -1 where no line is.
func (d *dealer) open(totals ending.Totals, player, banker int) int32 {
	kept := &d.openOf[totals][player][banker]
	if *kept != 0 {
		return *kept - 2
	}
	open := d.table.OpenAt(totals, player, banker)
	d.Cost.Making += 8 * len(open)
	if *kept = 1; slices.Max(open) == 0 {
		return -1
	}
	name := fmt.Sprint(open)
	if _, known := d.openNumbers[name]; !known {
		d.openNumbers[name], d.opens = int32(len(d.opens)), append(d.opens, open)
	}
	*kept = d.openNumbers[name] + 2
	return *kept - 2
}
