package local

import (
	"crypto/sha256"
	"fmt"

	"github.com/baccarat/baccarat/card"
)

// Seeds gives each shoe, and the bots, a seed. The zero Seeds are random.
type Seeds struct {
	fixed  bool
	number uint64
}

// FixedSeeds are the seeds that --seed gives.
func FixedSeeds(number uint64) Seeds { return Seeds{fixed: true, number: number} }

// Shoe is the seed of the nth shoe, from 1: if fixed, the SHA-256 of "7 shoe 1"
// for the number 7.
func (s Seeds) Shoe(n int) card.Seed { return s.derive(fmt.Sprint("shoe ", n)) }

func (s Seeds) derive(purpose string) card.Seed {
	if !s.fixed {
		return card.NewSeed()
	}
	return sha256.Sum256(fmt.Appendf(nil, "%d %s", s.number, purpose))
}
