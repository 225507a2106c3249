package dealer

import (
	"encoding/binary"
	"slices"
	"sync"

	"github.com/baccarat/baccarat/internal/ending"
)

// chart is [ending.Chart] set out so that a coup is dealt with no branch and no division.
type chart struct {
	// These are indexed by keyOf a coup's first five cards.
	length [keyCount]uint8 // the cards that the coup takes
	row    [keyCount]uint8 // which many keys share, to stay in the cache
	// rows hold a coup's totals, by its sixth card.
	rows [256][16]ending.Totals
}

const (
	sumCount = 19 // two cards add up to 0 to 18
	keyCount = sumCount << 8
)

// keyOf is all that matters of the first five values: the sum of each hand's
// two, and the fifth. Cards alternate between the hands, so one 16-bit addition
// makes both sums, and the fifth value fits in the low byte beside Player's.
func keyOf(values *[ending.CoupCards]uint8) uint {
	return uint(binary.LittleEndian.Uint16(values[0:])) + uint(binary.LittleEndian.Uint16(values[2:])) + uint(values[4])*sumCount
}

func (c *chart) totals(key uint, sixth uint8) ending.Totals { return c.rows[c.row[key]][sixth%16] }

var theChart = sync.OnceValue(func() *chart {
	c, plain, rows := new(chart), ending.TheChart(), 0
	for i := range sumCount * sumCount * 10 {
		player, banker, fifth := i/10/sumCount, i/10%sumCount, i%10
		var row [16]ending.Totals
		copy(row[:], plain.After[player%10][banker%10][fifth][:])
		number := slices.Index(c.rows[:rows], row)
		if number < 0 {
			number, c.rows[rows] = rows, row
			rows++
		}
		key := keyOf(&[ending.CoupCards]uint8{uint8(player), uint8(banker), 0, 0, uint8(fifth)})
		c.row[key], c.length[key] = uint8(number), plain.Cards[row[0]]
	}
	return c
})
