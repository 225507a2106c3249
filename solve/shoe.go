package solve

import (
	"github.com/baccarat/baccarat/card"
)

// shoe counts the cards of each value. Drawing from it gives a new shoe.
type shoe struct {
	counts [10]int64
	size   int64
	// replaced means that each card goes back before the next is drawn.
	replaced bool
}

func newShoe(decks int) shoe {
	s, copies := shoe{replaced: decks == Infinite}, int64(4*decks)
	if s.replaced {
		copies = 1
	}
	for rank := card.Ace; rank <= card.King; rank++ {
		s.counts[rank.Value()] += copies
		s.size += copies
	}
	return s
}

// without is the shoe after a card of that value has been drawn.
func (s shoe) without(value int) shoe {
	if !s.replaced && s.counts[value] > 0 {
		s.counts[value]--
		s.size--
	}
	return s
}

// ways counts the orders in which any n cards can be drawn.
func (s shoe) ways(n int) int64 {
	ways := int64(1)
	for range n {
		ways *= s.size
		if !s.replaced {
			s.size--
		}
	}
	return ways
}

// opening is a hand's first two cards, in either order.
type opening struct {
	low, high, total int
	ways             int64
	rest             shoe
}

// openings lists those that the shoe can deal.
func (s shoe) openings() []opening {
	list := make([]opening, 0, 55)
	for low := range s.counts {
		for high := low; high < len(s.counts); high++ {
			rest := s.without(low)
			ways := s.counts[low] * rest.counts[high]
			if low != high {
				ways *= 2
			}
			if ways > 0 {
				list = append(list, opening{low, high, (low + high) % 10, ways, rest.without(high)})
			}
		}
	}
	return list
}
