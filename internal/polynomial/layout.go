package polynomial

import (
	"iter"
	"sync"

	"github.com/baccarat/baccarat/internal/ending"
)

const (
	halfValues    = 5
	monomialCount = 462
	// The ways of the high monomials start at the slot high. Powers of two save bounds checks.
	high, slots = 512, 1024
	// A monomial's code has the count of each of its values as a digit in this base.
	base  = ending.CoupCards + 1
	codes = base * base * base * base * base
)

// Values are up to six values in no order: the code of their low monomial, and above it that of the high.
type Values uint32

const highShift = 16

var digits = func() (digits [2 * halfValues]Values) {
	for value, digit := 0, Values(1); value < halfValues; value, digit = value+1, digit*base {
		digits[value], digits[halfValues+value] = digit, digit<<highShift
	}
	return digits
}()

// With adds a value.
func (v Values) With(value uint8) Values { return v + digits[value] }

// monomial is a smaller one with one more card.
type monomial struct {
	smaller uint16
	factor  uint8
}

// factorOf numbers the cards of a value that are left once some are held.
func factorOf(value, held int) uint8 { return uint8(value<<3 | held) }

// term has the slots of its two monomials. The outer has the fewer cards, so more terms share it.
type term struct{ outer, inner uint16 }

// layout numbers the monomials, and the terms of each number of cards.
type layout struct {
	monomials []monomial // by their number of cards, from the one of none
	byCode    [codes]uint16
	terms     [ending.CoupCards + 1][]term // by their outer monomials
	numbers   [monomialCount][monomialCount]uint16
}

func (l *layout) termOf(v Values) uint16 {
	return l.numbers[l.byCode[uint16(v)]][l.byCode[v>>highShift]]
}

var theLayout = sync.OnceValue(func() *layout {
	l := new(layout)
	bySize := l.addMonomials()
	for cards := range l.terms {
		for lowCards := range cards + 1 {
			l.addTerms(cards, bySize[lowCards], bySize[cards-lowCards], 2*lowCards <= cards)
		}
	}
	return l
})

// addMonomials lists them by their number of cards. Each grows by its highest value or a higher one, so none comes twice.
func (l *layout) addMonomials() (bySize [ending.CoupCards + 1][]uint16) {
	type grown struct {
		code          Values
		highest, held int
	}
	all := []grown{{}}
	l.monomials, bySize[0] = []monomial{{}}, []uint16{0}
	for cards := 1; cards < len(bySize); cards++ {
		for _, smaller := range bySize[cards-1] {
			from := all[smaller]
			for value, held := from.highest, from.held; value < halfValues; value, held = value+1, 0 {
				code, number := from.code.With(uint8(value)), uint16(len(all))
				all, l.monomials = append(all, grown{code, value, held + 1}), append(l.monomials, monomial{smaller, factorOf(value, held)})
				l.byCode[code], bySize[cards] = number, append(bySize[cards], number)
			}
		}
	}
	return bySize
}

func (l *layout) addTerms(cards int, lows, highs []uint16, lowIsOuter bool) {
	for i := range len(lows) * len(highs) {
		lo, hi := lows[i/len(highs)], highs[i%len(highs)]
		t := term{lo, high + hi}
		if !lowIsOuter {
			lo, hi = lows[i%len(lows)], highs[i/len(lows)]
			t = term{high + hi, lo}
		}
		l.numbers[lo][hi], l.terms[cards] = uint16(len(l.terms[cards])), append(l.terms[cards], t)
	}
}

// Opening is a coup's first four values. Each hand's two are in one order, which stands for both.
type Opening struct {
	Values
	Player, Banker [2]uint8
	Orders         int64
	// After goes by the values of the fifth card and the sixth.
	After *[10][10]ending.Totals
}

// Openings lists them all.
func Openings() iter.Seq[Opening] {
	return func(yield func(Opening) bool) {
		for i := range 10_000 {
			o := Opening{Player: [2]uint8{uint8(i / 1000), uint8(i / 100 % 10)}, Banker: [2]uint8{uint8(i / 10 % 10), uint8(i % 10)}, Orders: 1}
			if o.Player[0] > o.Player[1] || o.Banker[0] > o.Banker[1] {
				continue
			}
			for _, hand := range [...][2]uint8{o.Player, o.Banker} {
				if o.Values = o.With(hand[0]).With(hand[1]); hand[0] != hand[1] {
					o.Orders *= 2
				}
			}
			if o.After = &ending.TheChart().After[(o.Player[0]+o.Player[1])%10][(o.Banker[0]+o.Banker[1])%10]; !yield(o) {
				return
			}
		}
	}
}
