package stats

import (
	"math/bits"

	"github.com/baccarat/baccarat/money"
)

// Spread keeps the distribution of amounts in bounded memory. Amounts that share
// a sign and their first eleven bits share a bin, so percentiles are true to 0.1%.
type Spread struct {
	pages [2 * 64]*[1 << pageBits]bin // by sign and size, made as needed
	n     int64
	high  money.Amount
}

const pageBits = 10

// bin stands for its amounts by the lowest, which is exact where there is one.
type bin struct {
	n   int64
	low money.Amount
}

// Add adds an amount.
func (s *Spread) Add(a money.Amount) {
	size := uint64(max(a, -a))
	shift := max(0, bits.Len64(size)-pageBits-1)
	index := shift<<pageBits + int(size>>shift)
	if a < 0 {
		index = -index
	}
	index += 64 << pageBits
	page := &s.pages[index>>pageBits]
	if *page == nil {
		*page = new([1 << pageBits]bin)
	}
	b := &(*page)[index%(1<<pageBits)]
	if b.n++; b.n == 1 || a < b.low {
		b.low = a
	}
	if s.n++; s.n == 1 || a > s.high {
		s.high = a
	}
}

// Distribution has a mass for each bin.
func (s *Spread) Distribution() Distribution {
	var d Distribution
	for _, page := range s.pages {
		for i := 0; page != nil && i < len(page); i++ {
			if page[i].n > 0 {
				d.Add(page[i].low, float64(page[i].n))
			}
		}
	}
	d.Max = s.high
	return d
}
