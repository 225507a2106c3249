package card

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/binary"

	"github.com/baccarat/baccarat/say"
)

const (
	// DeckSize is the number of cards in a deck.
	DeckSize = 52
	// MaxDecks is the most decks that a shoe holds.
	MaxDecks = 12
)

// Seed fixes the order of a shoe.
type Seed [32]byte

// NewSeed returns a seed from the operating system's secure generator.
func NewSeed() Seed {
	var seed Seed
	_, _ = rand.Read(seed[:]) // documented never to fail
	return seed
}

// Shuffle returns a shoe of 1 to [MaxDecks] decks in the order that the seed
// fixes. Players verify shoes by this function, so it will never change:
//
//  1. Lay the decks end to end. Each is clubs, diamonds, hearts, spades, and
//     each suit runs from ace to king.
//  2. Block k, from 0, is SHA-256 of the seed followed by k as 8 big-endian
//     bytes. Read the blocks in turn as 4-byte big-endian numbers.
//  3. For i from the last position down to 1, let n = i+1 and take the next
//     number x below 2^32 - (2^32 mod n), skipping any other. Swap the cards at
//     positions i and x mod n.
//  4. Deal from position 0.
func Shuffle(decks int, seed Seed) (Shoe, error) {
	if decks < 1 || decks > MaxDecks {
		return Shoe{}, say.Fail("shoe.decks", "decks", decks, "max", MaxDecks)
	}
	cards := make([]Card, decks*DeckSize)
	for i := range cards {
		cards[i] = Card{Rank: Rank(i%13) + Ace, Suit: Suit(i/13%4) + Clubs}
	}
	next := numbers(seed)
	for i := len(cards) - 1; i > 0; i-- {
		j := below(uint64(i+1), next)
		cards[i], cards[j] = cards[j], cards[i]
	}
	return Shoe{Cards: cards}, nil
}

// numbers returns the stream of SHA-256 in counter mode.
func numbers(seed Seed) func() uint32 {
	var counter uint64
	var unread []byte
	return func() uint32 {
		if len(unread) == 0 {
			block := sha256.Sum256(binary.BigEndian.AppendUint64(seed[:], counter))
			unread = block[:]
			counter++
		}
		x := binary.BigEndian.Uint32(unread)
		unread = unread[4:]
		return x
	}
}

// below rejects the top of the range, which would favour the small results.
func below(n uint64, next func() uint32) uint64 {
	for {
		if x := uint64(next()); x < 1<<32-(1<<32)%n {
			return x % n
		}
	}
}
