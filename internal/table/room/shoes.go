package room

import (
	"errors"
	"slices"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/internal/table/fair"
	"github.com/baccarat/baccarat/internal/table/store"
	"github.com/baccarat/baccarat/say"
)

// sealedShoe is a shoe whose seed is still secret. States share it, so it is
// replaced and never changed.
type sealedShoe struct {
	Number     int       `json:"shoe"`
	Seed       fair.Seed `json:"seed"`
	Commitment string    `json:"commitment"`
	Words      []word    `json:"words,omitempty"`
	Shown      card.Card `json:"shown,omitzero"`
}

type word struct {
	Player string `json:"player"`
	Text   string `json:"text"`
}

func (s *sealedShoe) words() []string {
	texts := []string{}
	for _, w := range s.Words {
		texts = append(texts, w.Text)
	}
	return texts
}

// wordOf is the place of a player's word, or -1.
func (s *sealedShoe) wordOf(player string) int {
	return slices.IndexFunc(s.Words, func(w word) bool { return w.Player == player })
}

func (s *sealedShoe) event(kind game.EventKind, call say.Phrase) Event {
	e := eventOf(kind, 0, call)
	e.Shoe, e.Commitment = s.Number, s.Commitment
	return e
}

// seal commits to a shoe.
func (d *draft) seal(number int) {
	seed := fair.Seed(d.room.hall.options.Seed())
	d.Next = &sealedShoe{Number: number, Seed: seed, Commitment: fair.Commit(fair.TermsOf(d.room.offer.Rules), seed)}
	d.change.Shoes = append(d.change.Shoes, store.Shoe{Number: number, Commitment: d.Next.Commitment})
	d.tell(d.Next.event(Committed, say.New("fair.committed", "shoe", number)))
}

func (s *state) mayAddWord(player string) error {
	room := maxWords
	if s.seatOf(player) == 0 {
		room /= 2
	}
	if len(s.Next.Words) >= room && s.Next.wordOf(player) < 0 {
		return refuse(OverLimit, "fair.full", "shoe", s.Next.Number, "words", len(s.Next.Words))
	}
	return nil
}

// addWord puts a player's word in the next shoe, in place of any earlier one of theirs.
func (d *draft) addWord(player store.Player, c Command) error {
	if err := checkText("word", c.Word, MaxWord); err != nil {
		return err
	}
	if c.Shoe != 0 && c.Shoe != d.Next.Number {
		return refuse(Refused, "fair.other-shoe", "shoe", c.Shoe, "next", d.Next.Number)
	}
	if err := d.mayAddWord(player.ID); err != nil {
		return err
	}
	next := *d.Next
	next.Words = slices.DeleteFunc(slices.Clone(next.Words), func(w word) bool { return w.Player == player.ID })
	next.Words = append(next.Words, word{Player: player.ID, Text: c.Word})
	d.Next = &next
	added := next.event(WordAdded, say.New("fair.word-added", "shoe", next.Number))
	added.Name = player.Name
	d.tell(added)
	return nil
}

// shuffle brings in the next shoe if the table needs one. It comes before any
// stake, and its event gives the words, so the order is fixed before the betting.
func (d *draft) shuffle() error {
	if !d.table.NeedsShoe() || d.Closed {
		return nil
	}
	current := *d.Next
	shoe, err := d.room.hall.options.Shuffle(d.room.offer.Decks, fair.Mix(current.Seed, current.words()))
	if err != nil {
		return err
	}
	events, err := d.table.Load(shoe)
	if err != nil {
		return err
	}
	for _, e := range events {
		hosted := Event{Event: e}
		if e.Kind == game.EventShoe {
			hosted.Shoe, hosted.Commitment, hosted.Words = current.Number, current.Commitment, current.words()
			if len(e.Cards) > 0 {
				current.Shown = e.Cards[0]
			}
		}
		d.tell(hosted)
	}
	d.Current, d.Naturals = &current, naturals{}
	d.seal(current.Number + 1)
	d.refreshFigures()
	for _, o := range d.Occupants {
		d.noteSitting(o)
	}
	return nil
}

func (d *draft) noteSitting(o occupant) {
	if o.isPerson() && d.Current != nil {
		d.change.Sittings = append(d.change.Sittings, store.Sitting{Player: o.Player, Shoe: d.Current.Number})
	}
}

func (d *draft) revealCurrent() {
	if d.Current != nil {
		d.reveal(d.Current)
		d.Current = nil
	}
}

func (d *draft) reveal(s *sealedShoe) {
	d.change.Shoes = append(d.change.Shoes, store.Shoe{Number: s.Number, Commitment: s.Commitment, Proof: &fair.Proof{
		Format: fair.Format, Table: d.room.ID, Shoe: s.Number, Terms: fair.TermsOf(d.room.offer.Rules),
		Commitment: s.Commitment, Seed: s.Seed, Words: s.words(), Shown: s.Shown,
	}})
	revealed := s.event(Revealed, say.New("fair.revealed", "shoe", s.Number))
	revealed.Seed = s.Seed.String()
	d.tell(revealed)
}

// Shoe returns one of a table's shoes, with its finished coups.
func (h *Hall) Shoe(table string, number int) (store.Shoe, []store.Coup, error) {
	shoe, coups, err := h.store.Shoe(table, number)
	if errors.Is(err, store.ErrNotFound) {
		err = refuse(NotFound, "host.no-shoe", "shoe", number)
	}
	return shoe, coups, err
}

// Proof returns the proof of a shoe whose seed is revealed.
func (h *Hall) Proof(table string, number int) (*fair.Proof, error) {
	shoe, coups, err := h.Shoe(table, number)
	if err != nil {
		return nil, err
	}
	if shoe.Proof == nil {
		return nil, refuse(Refused, "fair.secret", "shoe", number)
	}
	listed, _, err := h.store.Table(table)
	if err != nil {
		return nil, err
	}
	shoe.Proof.Game, shoe.Proof.Coups = listed.Game, []fair.Coup{}
	for _, coup := range coups {
		// A coup that found the shoe empty has an empty list, not null.
		shoe.Proof.Coups = append(shoe.Proof.Coups, fair.Coup{Number: coup.Number, Cards: append([]card.Card{}, coup.Cards...)})
	}
	return shoe.Proof, nil
}
