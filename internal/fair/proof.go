package fair

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/internal/text"
)

// Format is the version of the proofs that this release writes.
const Format = 1

// maxProofBytes is some twenty times the proof of a twelve-deck shoe.
const maxProofBytes = 1 << 20

// Proof is all that it takes to redo the shuffle of a finished shoe.
type Proof struct {
	Format int    `json:"format"`
	Table  string `json:"table"`
	Shoe   int    `json:"shoe"`
	Terms
	Commitment string `json:"commitment"`
	Seed       Seed   `json:"seed"`
	// Words are the players', in the order in which they were mixed in.
	Words []string `json:"words"`
	// Shown is the card that set the burn.
	Shown card.Card `json:"shown,omitzero"`
	Coups []Coup    `json:"coups"`
}

// Coup is the cards of one coup, in dealing order.
type Coup struct {
	Number int         `json:"coup"`
	Cards  []card.Card `json:"cards"`
}

// Read reads a proof of this or an earlier release.
func Read(r io.Reader) (Proof, error) {
	source, err := text.ReadAll(r, maxProofBytes)
	if err != nil {
		return Proof{}, err
	}
	var fields map[string]json.RawMessage
	var p Proof
	if err := json.Unmarshal([]byte(source), &fields); err != nil || json.Unmarshal(fields["format"], &p.Format) != nil || p.Format < 1 {
		return Proof{}, notAProof(source, err)
	}
	if p.Format > Format {
		return Proof{}, fmt.Errorf("the proof has format %d and this release reads format %d; install a newer release", p.Format, Format)
	}
	// Field by field, so that a missing one is named, and "Words" cannot stand in for "words".
	for _, field := range []struct {
		name     string
		into     any
		optional bool
	}{
		{"table", &p.Table, true}, {"shoe", &p.Shoe, true}, {"shown", &p.Shown, true},
		{"decks", &p.Decks, false}, {"burn", &p.Burn, false}, {"cut", &p.Cut, false},
		{"commitment", &p.Commitment, false}, {"seed", &p.Seed, false}, {"words", &p.Words, false}, {"coups", &p.Coups, false},
	} {
		if value := fields[field.name]; value != nil {
			if err := json.Unmarshal(value, field.into); err != nil {
				return Proof{}, fmt.Errorf("%q is damaged (%w); download the proof again", field.name, err)
			}
		} else if !field.optional {
			return Proof{}, fmt.Errorf("the proof has no %q; download it again", field.name)
		}
	}
	if p.Decks < 1 || p.Decks > card.MaxDecks {
		return Proof{}, fmt.Errorf("the proof has %d decks, and a shoe holds 1 to %d; download it again", p.Decks, card.MaxDecks)
	}
	return p, nil
}

func notAProof(source string, cause error) error {
	const mend = "give the JSON file that the server offers for a finished shoe"
	if syntax, ok := errors.AsType[*json.SyntaxError](cause); ok {
		line := 1 + strings.Count(source[:min(int(syntax.Offset), len(source))], "\n")
		return fmt.Errorf("line %d: not a shoe's proof (%w); %s", line, cause, mend)
	}
	return fmt.Errorf(`not a shoe's proof, which has "format": 1; %s`, mend)
}

// Kept is what a player noted before the shoe was dealt. Either part may be empty.
type Kept struct {
	Commitment string
	Words      []string
}

// Verify redoes the shuffle. Its error names the first difference.
func (p Proof) Verify(kept Kept) error {
	commitment := Commit(p.Terms, p.Seed)
	if !strings.EqualFold(p.Commitment, commitment) {
		return fmt.Errorf("the seed, decks, burn and cut hash to %s, not to the commitment in the proof", commitment)
	}
	if kept.Commitment != "" && !strings.EqualFold(kept.Commitment, commitment) {
		return fmt.Errorf("the proof is for the commitment %s, not the one that you kept", commitment)
	}
	for _, word := range kept.Words {
		if !slices.Contains(p.Words, word) {
			return fmt.Errorf("your word %s is not among the %s in the shuffle", text.Quote(word), text.Plural(len(p.Words), "word"))
		}
	}
	shoe, err := card.Shuffle(p.Decks, Mix(p.Seed, p.Words))
	if err != nil {
		return err
	}
	if err := p.verifyBurn(&shoe); err != nil {
		return err
	}
	return p.verifyCoups(shoe)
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

func (p Proof) verifyCoups(shoe card.Shoe) error {
	behindCut := 0
	for i, coup := range p.Coups {
		if coup.Number != i+1 {
			return fmt.Errorf("coup %d is missing: coup %d stands in its place", i+1, coup.Number)
		}
		if shoe.AtCut(p.Cut) {
			if behindCut++; behindCut > 1 {
				return fmt.Errorf("coup %d was dealt after the cut card had ended the shoe", coup.Number)
			}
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

// Dealt counts the cards of the proof's coups.
func (p Proof) Dealt() int {
	count := 0
	for _, coup := range p.Coups {
		count += len(coup.Cards)
	}
	return count
}
