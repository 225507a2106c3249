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

// Uint64 makes random a source for math/rand/v2.
func (r *random) Uint64() uint64 {
	*r += golden
	return r.word()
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
	cards       [6]uint8
	ways, floor uint64
}

// sixesOf prepares cards, a multiple of six, to join so many that are already shuffled.
func sixesOf(cards []uint8, shuffled int) []six {
	var sixes []six
	for ; len(cards) > 0; cards = cards[6:] {
		ways := uint64(1)
		for range 6 {
			shuffled++
			ways *= uint64(shuffled)
		}
		sixes = append(sixes, six{cards: [6]uint8(cards), ways: ways, floor: -ways % ways})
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
		end := (*[6]uint8)(cards[n : n+6 : n+6])
		at, word := bits.Mul64(word, n+1)
		end[0], cards[at] = cards[at], six.cards[0]
		at, word = bits.Mul64(word, n+2)
		end[1], cards[at] = cards[at], six.cards[1]
		at, word = bits.Mul64(word, n+3)
		end[2], cards[at] = cards[at], six.cards[2]
		at, word = bits.Mul64(word, n+4)
		end[3], cards[at] = cards[at], six.cards[3]
		at, word = bits.Mul64(word, n+5)
		end[4], cards[at] = cards[at], six.cards[4]
		at, _ = bits.Mul64(word, n+6)
		end[5], cards[at] = cards[at], six.cards[5]
		n += 6
	}
	return r
}
