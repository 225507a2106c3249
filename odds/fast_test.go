package odds

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/internal/ending"
)

func TestTheFastWaysAreThoseOfThePlainCount(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for decks := 1; decks <= card.MaxDecks; decks++ {
		s := ending.FullShoe(decks)
		for _, card := range random.Perm(s.Size)[ending.CoupCards-1:] {
			if s.Size < 20 || s.Size%13 == 0 {
				plain := count(&s)
				for by := range byEnding {
					if got, want := by.ways(&s), plain.sorted(by); !slices.Equal(got, want) {
						t.Fatalf("sorting %d of %v: %v, want %v", by, s.Piles, got, want)
					}
				}
			}
			s.Take(ending.Pile(card % len(s.Piles)))
		}
	}
}
