package dealer

import "math/bits"

// This file shuffles by the inside-out form of Fisher-Yates, six cards to one random word.
//
// A card that joins 10 shuffled ones takes one of 11 places, and the card that was
// there goes to the end. Read the word as a fraction, say 0.7312. Times 11 it is
// 8.0432, so the card takes place 8. What is left over, 0.0432, is as good as a new
// word: times 12 it is 0.5184, so the next card takes place 0. And so on for six cards.

// random is the SplitMix64 generator of Steele, Lea and Flood. It passes
// BigCrush, starts anywhere at no cost, and stays in a register.
type random uint64

func stream(seed uint64, number int64) random {
	return random((random(random(seed).word()) + random(number)*golden).word())
}

const golden = 0x9e3779b97f4a7c15

func (r *random) next() uint64 {
	*r += golden
	return r.word()
}

// below rejects the few words that would favour the small results.
func (r *random) below(n uint64) uint64 {
	for {
		if word := r.next(); word >= -n%n {
			return word % n
		}
	}
}

func (r random) word() uint64 {
	r = (r ^ r>>30) * 0xbf58476d1ce4e5b9
	r = (r ^ r>>27) * 0x94d049bb133111eb
	return uint64(r ^ r>>31)
}

const batchSize = 6

// batch is six cards that join a shuffle together. One random word places them
// all, without bias if its product with ways, modulo 2^64, is at least floor:
// see Brackett-Rozinsky and Lemire, "Batched Ranged Random Integer Generation".
type batch struct {
	cards       uint64 // a byte each
	ways, floor uint64
}

// batchesOf prepares cards, a multiple of six, to join so many that are already shuffled.
func batchesOf(cards []uint8, shuffled int) []batch {
	var batches []batch
	for ; len(cards) > 0; cards = cards[batchSize:] {
		s := batch{ways: 1}
		for i, card := range cards[:batchSize] {
			shuffled++
			s.cards |= uint64(card) << (8 * i)
			s.ways *= uint64(shuffled)
		}
		s.floor = -s.ways % s.ways
		batches = append(batches, s)
	}
	return batches
}

// shuffleIn adds the batches to the n shuffled cards. The steps are written out
// because the compiler does not unroll loops.
func shuffleIn(cards *[places]uint8, n uint64, batches []batch, r random) random {
	for i := range batches {
		b := &batches[i]
		r += golden
		word := r.word()
		for word*b.ways < b.floor {
			r += golden
			word = r.word()
		}
		end, joining := (*[batchSize]uint8)(cards[n:n+batchSize:n+batchSize]), b.cards
		at, word := bits.Mul64(word, n+1)
		end[0], cards[at] = cards[at], uint8(joining)
		at, word = bits.Mul64(word, n+2)
		end[1], cards[at] = cards[at], uint8(joining>>8)
		at, word = bits.Mul64(word, n+3)
		end[2], cards[at] = cards[at], uint8(joining>>16)
		at, word = bits.Mul64(word, n+4)
		end[3], cards[at] = cards[at], uint8(joining>>24)
		at, word = bits.Mul64(word, n+5)
		end[4], cards[at] = cards[at], uint8(joining>>32)
		at, _ = bits.Mul64(word, n+6)
		end[5], cards[at] = cards[at], uint8(joining>>40)
		n += batchSize
	}
	return r
}
