// Package fair commits to a shoe before it is dealt and verifies it afterwards.
// docs/fair-play.md gives the scheme. Players keep proofs, so it never changes:
// another scheme would get other labels and another format.
package fair

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"fmt"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/house"
)

const (
	commitLabel  = "baccarat-shoe-v1"
	shuffleLabel = "baccarat-shuffle-v1"
)

// Terms are the rules that decide which cards a seed puts on the table.
type Terms struct {
	Decks int  `json:"decks"`
	Burn  bool `json:"burn"`
	Cut   int  `json:"cut"`
}

// TermsOf picks the terms out of a table's rules.
func TermsOf(rules house.Rules) Terms {
	return Terms{Decks: rules.Decks, Burn: rules.Burn, Cut: rules.Cut}
}

// Seed is the server's secret for one shoe. In JSON it is 64 hexadecimal digits.
type Seed card.Seed

func (s Seed) String() string { return hex.EncodeToString(s[:]) }

// MarshalText writes the seed in hexadecimal.
func (s Seed) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads what MarshalText writes.
func (s *Seed) UnmarshalText(digits []byte) error {
	bytes, err := hex.DecodeString(string(digits))
	if err != nil || len(bytes) != len(s) {
		return fmt.Errorf("a seed is %d hexadecimal digits", 2*len(s))
	}
	*s = Seed(bytes)
	return nil
}

// Commit returns the hash that binds the server to a seed without showing it.
func Commit(terms Terms, seed Seed) string {
	burn := 0
	if terms.Burn {
		burn = 1
	}
	sum := sha256.Sum256(fmt.Appendf(nil, "%s:%d:%d:%d:%s", commitLabel, terms.Decks, burn, terms.Cut, seed))
	return hex.EncodeToString(sum[:])
}

// Mix returns what [card.Shuffle] takes: the seed mixed with the players' words.
// Each word goes in with its length, so that "ab", "c" differs from "a", "bc".
func Mix(seed Seed, words []string) card.Seed {
	message := append([]byte(shuffleLabel), seed[:]...)
	for _, word := range words {
		message = binary.BigEndian.AppendUint32(message, uint32(len(word)))
		message = append(message, word...)
	}
	return sha256.Sum256(message)
}
