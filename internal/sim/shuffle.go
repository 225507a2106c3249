package sim

import "math/bits"

// random is the SplitMix64 generator of Steele, Lea and Flood. It passes
// BigCrush, starts anywhere at no cost, and stays in a register.
type random uint64

// stream gives each shoe or session of a run a generator of its own, so that it
// does not matter which worker deals it.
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

// six is six cards that join a shuffle together. One random word places them
// all, without bias if its product with ways, modulo 2^64, is at least floor:
// see Brackett-Rozinsky and Lemire, "Batched Ranged Random Integer Generation".
type six struct {
	cards       uint64 // a byte each
	ways, floor uint64
}

// sixesOf prepares cards, a multiple of six, to join so many that are already shuffled.
func sixesOf(cards []uint8, shuffled int) []six {
	var sixes []six
	for ; len(cards) > 0; cards = cards[6:] {
		s := six{ways: 1}
		for i, card := range cards[:6] {
			shuffled++
			s.cards |= uint64(card) << (8 * i)
			s.ways *= uint64(shuffled)
		}
		s.floor = -s.ways % s.ways
		sixes = append(sixes, s)
	}
	return sixes
}

// shuffleIn adds the sixes to the n shuffled cards by the inside-out form of
// Fisher-Yates: each takes a random place, and the card that was there goes to
// the end. The steps are written out because the compiler does not unroll loops.
func shuffleIn(cards *[places]uint8, n uint64, sixes []six, r random) random {
	for i := range sixes {
		six := &sixes[i]
		r += golden
		word := r.word()
		for word*six.ways < six.floor {
			r += golden
			word = r.word()
		}
		end, joining := (*[6]uint8)(cards[n:n+6:n+6]), six.cards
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
		n += 6
	}
	return r
}
