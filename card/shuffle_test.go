package card

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"math"
	"strings"
	"testing"
)

func order(t *testing.T, decks int, seed Seed) string {
	t.Helper()
	shoe, err := Shuffle(decks, seed)
	if err != nil {
		t.Fatal(err)
	}
	return strings.Trim(fmt.Sprint(shoe.Cards), "[]")
}

// The vectors come from a Python script written from the description of Shuffle.
func TestTheShuffleNeverChanges(t *testing.T) {
	const oneDeck = "9s 9d Jd Qd 2d 2h 6d Kh 5d 4s Tc Qs Js Ah 9h 2s 9c 3c 5c 2c Th 7h Jh 8s Ks 3s " +
		"3h Ac 8c 6c 3d 6s 5s 4c As 7c Td 4d 8d Kd 7d Jc 6h 5h Kc Ts 8h Qh Ad 7s Qc 4h"
	if got := order(t, 1, Seed{}); got != oneDeck {
		t.Errorf("one deck: %s", got)
	}
	var counting Seed
	for i := range counting {
		counting[i] = byte(i)
	}
	const eightDecks = "b33d0be7ca81d10d0336172d68e437acfbcca7fefb99687853b4ead73a3d80e0"
	if got := fmt.Sprintf("%x", sha256.Sum256([]byte(order(t, 8, counting)))); got != eightDecks {
		t.Errorf("eight decks hash to %s", got)
	}
}

func TestAShoeHoldsEachCardOncePerDeck(t *testing.T) {
	for decks := 1; decks <= MaxDecks; decks++ {
		copies := map[string]int{}
		for name := range strings.FieldsSeq(order(t, decks, Seed{1})) {
			copies[name]++
		}
		for name, n := range copies {
			if n != decks || len(copies) != DeckSize {
				t.Fatalf("%d decks: %d of %s, %d different cards", decks, n, name, len(copies))
			}
		}
	}
	for _, decks := range []int{-1, 0, MaxDecks + 1} {
		if _, err := Shuffle(decks, Seed{}); err == nil {
			t.Errorf("%d decks were shuffled", decks)
		}
	}
}

func TestEveryCardIsEquallyLikelyInEveryPlace(t *testing.T) {
	const shuffles, expected = 52_000, 1000.0
	var seen [DeckSize][DeckSize]float64
	for i := range shuffles {
		var seed Seed
		binary.BigEndian.PutUint64(seed[:], uint64(i))
		shoe, _ := Shuffle(1, seed)
		for place, c := range shoe.Cards {
			seen[place][int(c.Suit-Clubs)*13+int(c.Rank-Ace)]++
		}
	}
	chiSquare := 0.0
	for _, place := range seen {
		for _, n := range place {
			chiSquare += (n - expected) * (n - expected) / expected
		}
	}
	const mean = 51 * 52
	if math.Abs(chiSquare-mean) > 4*math.Sqrt(2*mean) {
		t.Errorf("chi-square is %.0f, want about %d", chiSquare, mean)
	}
}

func TestNumbersThatWouldBiasADrawAreSkipped(t *testing.T) {
	// 2^32 mod 52 is 48, so the top 48 numbers are the ones to skip.
	stream := []uint32{math.MaxUint32, math.MaxUint32 - 47, math.MaxUint32 - 48}
	got := below(52, func() uint32 { x := stream[0]; stream = stream[1:]; return x })
	if got != 51 || len(stream) != 0 {
		t.Errorf("drew %d with %d numbers unread", got, len(stream))
	}
}

func TestFreshSeedsDiffer(t *testing.T) {
	if first, second := NewSeed(), NewSeed(); first == second {
		t.Error("two seeds are the same")
	}
}
