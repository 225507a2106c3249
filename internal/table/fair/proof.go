package fair

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/house"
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
	// Game is missing from the first release's proofs, and the commitment does not cover it.
	Game house.Game `json:"game,omitempty"`
	Terms
	Commitment string `json:"commitment"`
	Seed       Seed   `json:"seed"`
	// Words are the players', in the order in which they were mixed in.
	Words []string `json:"words"`
	// Shown is the card that set the burn.
	Shown card.Card `json:"shown,omitzero"`
	Coups []Coup    `json:"coups"`

	// shadowed is a key that the file gives twice, so that two readers may see two proofs.
	shadowed string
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
	var fields object
	var p Proof
	if err := json.Unmarshal([]byte(source), &fields); err != nil || json.Unmarshal(fields["format"], &p.Format) != nil || p.Format < 1 {
		return Proof{}, notAProof(source, err)
	}
	if p.Format > Format {
		return Proof{}, fmt.Errorf("the proof has format %d and this release reads format %d; install a newer release", p.Format, Format)
	}
	var coups []object
	if err := fields.read(
		optional("table", &p.Table), optional("shoe", &p.Shoe), optional("game", &p.Game), optional("shown", &p.Shown),
		needed("decks", &p.Decks), needed("burn", &p.Burn), needed("cut", &p.Cut),
		needed("commitment", &p.Commitment), needed("seed", &p.Seed), needed("words", &p.Words), needed("coups", &coups),
	); err != nil {
		return Proof{}, fmt.Errorf("%w; download the proof again", err)
	}
	p.Coups = make([]Coup, len(coups))
	for i, coup := range coups {
		// The first release wrote null for the cards of a coup that found the shoe empty.
		if err := coup.read(needed("coup", &p.Coups[i].Number), optional("cards", &p.Coups[i].Cards)); err != nil {
			return Proof{}, fmt.Errorf("item %d of \"coups\": %w; download the proof again", i+1, err)
		}
	}
	switch {
	case p.Decks < 1 || p.Decks > card.MaxDecks:
		return Proof{}, fmt.Errorf("the proof has %d decks, and a shoe holds 1 to %d; download it again", p.Decks, card.MaxDecks)
	case p.Game != "" && !slices.Contains(games, p.Game):
		return Proof{}, fmt.Errorf("the proof's game is %s, not %s; download it again", text.Quote(string(p.Game)), text.List(games, "or"))
	}
	p.shadowed = shadowedKey(json.NewDecoder(strings.NewReader(source)))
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

// Dealt counts the cards of the proof's coups.
func (p Proof) Dealt() int {
	count := 0
	for _, coup := range p.Coups {
		count += len(coup.Cards)
	}
	return count
}
