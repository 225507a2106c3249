package fair

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/text"
)

// Kept is what a player noted while the shoe was dealt. Any part may be empty.
type Kept struct {
	Commitment string
	// Words went into the shuffle. With AllWords no others did, and this is their order.
	Words    []string
	AllWords bool
	Game     house.Game
	// Coups are those that the player saw. A card may lack its suit or its rank. If the
	// first has no Number, they came one after another, from anywhere in the shoe.
	Coups []Coup
}

// Verify redoes the shuffle. Its error names the first difference.
func (p Proof) Verify(kept Kept) error {
	if p.shadowed != "" {
		return fmt.Errorf("the proof gives %s twice, so that two programs could read it two ways", text.Quote(p.shadowed))
	}
	if err := cmp.Or(p.verifyCommitment(kept), p.verifyWords(kept)); err != nil {
		return err
	}
	shoe, err := card.Shuffle(p.Decks, Mix(p.Seed, p.Words))
	if err != nil {
		return err
	}
	if err := p.verifyBurn(&shoe); err != nil {
		return err
	}
	return cmp.Or(p.verifyOrder(shoe), p.verifyGame(shoe, kept.Game), p.verifySeen(kept.Coups))
}

func (p Proof) verifyCommitment(kept Kept) error {
	commitment := Commit(p.Terms, p.Seed)
	if !strings.EqualFold(p.Commitment, commitment) {
		return fmt.Errorf("the seed, decks, burn and cut hash to %s, not to the commitment in the proof", commitment)
	}
	if kept.Commitment != "" && !strings.EqualFold(kept.Commitment, commitment) {
		return fmt.Errorf("the proof is for the commitment %s, not the one that you kept", commitment)
	}
	return nil
}

func (p Proof) verifyWords(kept Kept) error {
	for _, word := range kept.Words {
		if !slices.Contains(p.Words, word) {
			return fmt.Errorf("your word %s is not among the %s in the shuffle", text.Quote(word), text.Plural(len(p.Words), "word"))
		}
	}
	if kept.AllWords && !slices.Equal(p.Words, kept.Words) {
		return fmt.Errorf("the shuffle has %s, but you kept %s", QuoteWords(p.Words), QuoteWords(kept.Words))
	}
	return nil
}

// QuoteWords lists a shoe's words whole, for they are there to be compared.
func QuoteWords(words []string) string {
	if len(words) == 0 {
		return "no word"
	}
	quoted := make([]string, len(words))
	for i, word := range words {
		quoted[i] = strconv.Quote(word)
	}
	return text.List(quoted, "and")
}

func (p Proof) verifyBurn(shoe *card.Shoe) error {
	var shown card.Card
	if p.Burn {
		shown, _ = shoe.Burn()
	}
	// A table may close before it has shuffled the shoe that it committed to.
	neverBegun := p.Shown == card.Card{} && len(p.Coups) == 0
	if p.Shown == shown || neverBegun {
		return nil
	}
	return fmt.Errorf("the burn: the table showed %s, but the seed and the words give %s", named(p.Shown), named(shown))
}

func (p Proof) verifyOrder(shoe card.Shoe) error {
	for i, coup := range p.Coups {
		if coup.Number != i+1 {
			return fmt.Errorf("coup %d is missing: coup %d stands in its place", i+1, coup.Number)
		}
		for j, dealt := range coup.Cards {
			if due, ok := shoe.Draw(); !ok || dealt != due {
				return fmt.Errorf("coup %d, card %d: the table dealt %s, but the shuffle gives %s", coup.Number, j+1, named(dealt), named(due))
			}
		}
	}
	return nil
}

func named(c card.Card) string {
	if !c.Valid() {
		return "no card"
	}
	return c.String()
}

func (p Proof) verifySeen(seen []Coup) error {
	first := 1
	if len(seen) > 0 {
		first += max(slices.IndexFunc(p.Coups, seen[0].fits), 0)
	}
	for i, coup := range seen {
		number := cmp.Or(coup.Number, first+i)
		if number > len(p.Coups) {
			return fmt.Errorf("you saw coup %d, but the proof ends after %s", number, text.Plural(len(p.Coups), "coup"))
		}
		if proved := p.Coups[number-1]; !coup.fits(proved) {
			return fmt.Errorf("coup %d: you saw %v dealt, but the proof has %v", number, coup.Cards, proved.Cards)
		}
	}
	return nil
}

// fits reports whether a coup that was seen is the proved one, as far as it names its cards.
func (c Coup) fits(proved Coup) bool {
	return slices.EqualFunc(c.Cards, proved.Cards, func(seen, dealt card.Card) bool {
		sameRank := seen.Rank == dealt.Rank || seen.Rank == card.TenValue && dealt.Value() == 0
		return sameRank && (seen.Suit == 0 || seen.Suit == dealt.Suit)
	})
}
