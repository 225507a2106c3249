// Package game plays punto banco, chemin de fer and banque at a [Table].
//
// A table is a pure state machine with no clock, no I/O and no randomness. Hand
// it a shoe whenever it [Table.NeedsShoe], [Table.Apply] each seat's commands,
// and show each seat its [Table.View]. Events are public; a card that only its
// holder may see appears only in that seat's view.
package game

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/money"
	"github.com/baccarat/baccarat/road"
	"github.com/baccarat/baccarat/say"
)

// Phase is what a table is doing.
type Phase string

// The phases. A table with a house bank knows only the last two.
const (
	Offering Phase = "offering" // chemin de fer looks for a banker
	Auction  Phase = "auction"  // banque looks for a banker
	Betting  Phase = "betting"
	Playing  Phase = "playing" // the cards of a coup are out
)

// Table is one table of any form of baccarat. Seats count from 1. It is not
// safe for concurrent use.
type Table struct {
	rules     house.Rules
	rulesJSON json.RawMessage // kept, because a server saves after each command
	machine   machine
	s         state

	// What the command under way has done so far.
	events []Event
	moves  []Move
}

// state is what every game keeps. It is stored in snapshots under these names.
type state struct {
	Phase  Phase        `json:"phase"`
	Seats  []seat       `json:"seats,omitempty"` // the occupied ones, in order
	Stakes []Stake      `json:"stakes,omitempty"`
	Banker int          `json:"banker,omitempty"`
	Bank   money.Amount `json:"bank,omitempty"`
	House  money.Amount `json:"house,omitempty"`

	Shoe       card.Shoe                  `json:"shoe"`
	ShoeOpen   bool                       `json:"shoe_open,omitempty"`
	ShoeNumber int                        `json:"shoe_number,omitempty"`
	ShoeSize   int                        `json:"shoe_size,omitempty"`
	Coups      int                        `json:"coups,omitempty"`
	Seen       []card.Card                `json:"seen,omitempty"`
	Results    map[HandName][]road.Result `json:"results,omitempty"`

	Hands    []hand      `json:"hands,omitempty"` // the banker's comes last
	Dealt    []card.Card `json:"dealt,omitempty"` // the coup under way, in dealing order
	Last     *Result     `json:"last,omitempty"`
	Payments []Payment   `json:"payments,omitempty"`
}

// machine is the part of a table that differs between the games. Its own fields
// are plain values, stored in snapshots.
type machine interface {
	// sides names the hands that play against the banker's.
	sides() []HandName
	// spots lists what a verb may name as its wager; "" is none.
	spots(t *Table, verb Verb) []string
	// check is the one validator behind both Legal and Apply.
	check(t *Table, seat int, verb Verb, wager string) (terms, error)
	// do carries out a command that has passed check.
	do(t *Table, seat int, c Command)
	// advance makes the moves that nobody has to ask for.
	advance(t *Table)
	// release lets go of a seat that is about to leave.
	release(t *Table, seat int)
	// describe adds who deals and what the table waits for.
	describe(t *Table, v *View)
	// sound reports whether a restored state is one that the game can play on from.
	sound(t *Table) bool
	clone() machine
}

// noWager is the spots of most verbs.
var noWager = []string{""}

// New opens an empty table. It needs a shoe before it can deal.
func New(rules house.Rules) (*Table, error) {
	if err := rules.Validate(); err != nil {
		return nil, fmt.Errorf("rules: %w", err)
	}
	rulesJSON, err := json.Marshal(rules)
	if err != nil {
		return nil, err
	}
	t := &Table{rules: rules.Clone(), rulesJSON: rulesJSON, s: state{Phase: Betting}}
	switch rules.Game {
	case house.PuntoBanco:
		t.machine = &puntoBanco{}
	case house.CheminDeFer:
		t.machine = &cheminDeFer{}
	case house.Banque:
		t.machine = &banque{}
	}
	t.machine.advance(t)
	t.flush()
	return t, nil
}

// Rules returns the table's rules.
func (t *Table) Rules() house.Rules { return t.rules.Clone() }

// NeedsShoe reports whether the table cannot deal until it is handed a shoe.
func (t *Table) NeedsShoe() bool { return !t.s.ShoeOpen }

// Load hands the table the shoe that it needs. The table burns and cuts a
// shuffled shoe as its rules say, and starts the scoreboards afresh.
func (t *Table) Load(shoe card.Shoe) ([]Event, error) {
	if t.s.ShoeOpen {
		return nil, say.Fail("shoe.unfinished")
	}
	if !shoe.Stacked && !isWhole(shoe, t.rules.Decks) {
		return nil, say.Fail("shoe.not-whole", "decks", t.rules.Decks)
	}
	if len(shoe.Cards) > maxStacked {
		return nil, say.Fail("shoe.too-large", "cards", len(shoe.Cards), "max", maxStacked)
	}
	if i := slices.IndexFunc(shoe.Cards, func(c card.Card) bool { return !c.Valid() }); i >= 0 {
		return nil, say.Fail("shoe.not-a-card", "place", i+1)
	}
	t.openShoe(shoe)
	return t.flush(), nil
}

// Apply carries out one seat's command and returns all that followed from it.
// A refused command changes nothing and returns a [*Refusal].
func (t *Table) Apply(seat int, c Command) ([]Event, error) {
	terms, err := t.check(seat, c.Verb, c.Wager)
	if err == nil {
		err = terms.admit(c)
	}
	if err != nil {
		why := t.why(err, c.Verb)
		return nil, &Refusal{Reason: why.String(), Say: why}
	}
	if !t.doAtSeat(seat, c) {
		if !c.Verb.TakesAmount() {
			c.Amount = terms.amount
		}
		t.machine.do(t, seat, c)
	}
	t.machine.advance(t)
	if t.cashOutLeavers() {
		t.machine.advance(t)
	}
	return t.flush(), nil
}

// Legal lists every command that Apply would accept from a seat, with its limits.
func (t *Table) Legal(seat int) []Action {
	actions := []Action{}
	if seat < 1 || seat > t.rules.Seats {
		return actions
	}
	actions = slices.Grow(actions, 5+len(t.rules.Wagers)) // enough, unless stakes are down
	for _, verb := range verbs {
		for _, wager := range t.machine.spots(t, verb) {
			if terms, err := t.check(seat, verb, wager); err == nil && terms.possible() {
				actions = append(actions, terms.action(verb, wager))
			}
		}
	}
	return actions
}

// Default is the safe move for a seat whose player is away: turn the cards,
// play the chart, pass the shoe or the bank, or sit the coup out. It reports
// false when the table wants nothing of the seat.
func (t *Table) Default(seat int) (Command, bool) {
	var v View
	t.machine.describe(t, &v)
	var moves []Verb
	switch {
	case t.s.Phase == Playing:
		moves = []Verb{Turn, t.chartMove(t.toAct())}
	case t.s.Phase != Betting || v.Dealer == seat:
		moves = []Verb{Pass, Deal}
	case !t.seat(seat).Ready:
		moves = []Verb{Ready}
	}
	for _, verb := range moves {
		if _, err := t.check(seat, verb, ""); err == nil {
			return Command{Verb: verb}, true
		}
	}
	return Command{}, false
}

// Clone returns a table in the same state that plays on by itself.
func (t *Table) Clone() *Table {
	c := &Table{rules: t.rules, rulesJSON: t.rulesJSON, machine: t.machine.clone(), s: t.s}
	c.s.Seats, c.s.Stakes, c.s.Hands = slices.Clone(t.s.Seats), slices.Clone(t.s.Stakes), slices.Clone(t.s.Hands)
	// The other lists only ever grow, by appendUnshared, so the two tables can share them.
	return c
}

// appendUnshared is append that never writes to memory that a clone may share.
func appendUnshared[S ~[]E, E any](list S, more ...E) S {
	return append(slices.Clip(list), more...)
}
