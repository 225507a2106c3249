// Package audit checks recorded coups against the rules, and compares their
// results with the exact odds.
package audit

import (
	"bytes"
	"cmp"
	"maps"
	"slices"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/record"
	"github.com/baccarat/baccarat/say"
)

// MaxFaults is how many faults a report lists. It counts them all.
const MaxFaults = 100_000

// maxOverdrawn is more tables than a record that does not mark its shoes has.
const maxOverdrawn = 1000

// Kind is the rule that a fault breaks.
type Kind string

// The kinds of fault. Programs rely on these names.
const (
	PlayerDraw       Kind = "player-draw"
	BankerDraw       Kind = "banker-draw"
	DrawAfterNatural Kind = "draw-after-natural"
	WrongTotal       Kind = "total"
	WrongWinner      Kind = "winner"
	HandSize         Kind = "hand-size"
	BankerHand       Kind = "banker-hand"
	Copies           Kind = "copies"
	Unreadable       Kind = "unreadable"
)

// Fault is one thing wrong with one coup.
type Fault struct {
	// File is set in a [Sum].
	File  string `json:"file,omitempty"`
	Coup  int    `json:"coup"`
	Line  int    `json:"line"`
	Sheet string `json:"sheet,omitempty"`
	Shoe  int    `json:"shoe"`
	Side  string `json:"side,omitempty"`
	Kind  Kind   `json:"kind"`
	// Message is Say in English, as What and Notes are below.
	Message string     `json:"message"`
	Say     say.Phrase `json:"say"`
}

// Pattern sums the faults that are alike. A fault that happens every time it
// could is a bug in an engine, and one that happens once is a slip.
type Pattern struct {
	Kind  Kind       `json:"kind"`
	What  string     `json:"what"`
	Say   say.Phrase `json:"say"`
	Times int        `json:"times"`
	// Of is the number of chances that there were to make this fault.
	Of int `json:"of"`
}

// Report is the outcome of an audit.
type Report struct {
	Shoes int                 `json:"shoes"`
	Coups int                 `json:"coups"`
	Wins  map[coup.Winner]int `json:"wins"`
	// Faults are the first MaxFaults of FaultCount, in the file's order.
	Faults     []Fault   `json:"faults"`
	FaultCount int       `json:"fault_count"`
	Patterns   []Pattern `json:"patterns"`

	Game  house.Game `json:"game"`
	Decks int        `json:"decks"`
	// Notes say what could not be checked.
	Notes    []string     `json:"notes"`
	NotesSay []say.Phrase `json:"notes_say"`
	Winners  Winners      `json:"winners"`
	Streaks  Streaks      `json:"streaks"`
	// File is for the caller to set, where there are several.
	File string `json:"file,omitempty"`
}

// Audit takes the entries of a record in order, in memory that does not grow
// with their number.
type Audit struct {
	// These put the audit's own rules, or their decks, before those that a record states.
	OwnRules, OwnDecks bool

	base, rules house.Rules
	stated      record.Stated
	mixed       bool // the rules have changed within the record
	report      Report

	chances  map[situation]int
	patterns map[pattern]int
	last     record.Entry
	shoe     shoe
	fairness fairness
	entries  int
	// overdrawn has the excesses of runs with more cards than a shoe, which are faults only if the record marks its shoes.
	overdrawn [][]excess
}

// situation is a kind of fault, narrowed for a draw to one cell of the chart.
type situation struct {
	kind         Kind
	total, third int
}

type pattern struct {
	situation
	what say.Phrase
}

// New starts an audit under these rules. Rules that an entry states take their place.
func New(rules house.Rules) *Audit {
	return &Audit{
		base: rules, rules: rules,
		chances: map[situation]int{}, patterns: map[pattern]int{},
		report: Report{
			Wins:   map[coup.Winner]int{coup.Banker: 0, coup.Player: 0, coup.Tie: 0},
			Faults: []Fault{}, Patterns: []Pattern{}, Notes: []string{}, NotesSay: []say.Phrase{},
		},
	}
}

// Add checks the next entry.
func (a *Audit) Add(e record.Entry) error {
	if a.OwnRules {
		e.Rules = record.Stated{Decks: e.Rules.Decks}
	}
	if a.OwnDecks {
		e.Rules.Decks = a.base.Decks
	}
	if e.Shoe != a.last.Shoe {
		a.endShoe()
	}
	if e.Rules != a.stated && e.Rules != (record.Stated{}) {
		rules, err := e.Rules.Over(a.base)
		if err != nil {
			return err
		}
		a.mixed = a.mixed || a.entries > 0
		a.rules, a.stated = rules, e.Rules
	}
	a.entries++
	a.check(e)
	if winner := e.Winner(); winner != "" {
		a.report.Wins[winner]++
	}
	// The two sides of a banque coup play one banker's hand, so they are not two trials.
	if e.Number != a.last.Number {
		a.fairness.add(e.Winner())
	}
	a.last = e
	return nil
}

// Finish closes the audit, given how the record was read.
func (a *Audit) Finish(reading record.Reading) (Report, error) {
	r := &a.report
	a.endShoe()
	if !reading.Marked && a.overdrawn != nil {
		a.overdrawn = nil
		r.note(say.New("audit.copies-unchecked"))
	}
	for _, excesses := range a.overdrawn {
		a.countCopies(excesses)
	}
	if bare := a.entries - a.chances[situation{kind: HandSize}]; bare == a.entries {
		r.note(say.New("audit.no-cards"))
	} else if bare > 0 {
		r.note(say.New("audit.some-without-cards", "coups", bare))
	}
	if a.mixed {
		r.note(say.New("audit.mixed-rules"))
	}
	if a.rules.Game != house.PuntoBanco {
		r.note(say.New("audit.chart-odds"))
	}
	if a.last.Side != "" {
		r.note(say.New("audit.first-side"))
	}

	for _, p := range slices.SortedFunc(maps.Keys(a.patterns), a.commonestFirst) {
		r.Patterns = append(r.Patterns, Pattern{p.kind, p.what.String(), p.what, a.patterns[p], a.chances[p.situation]})
	}
	slices.SortStableFunc(r.Faults, func(a, b Fault) int { return a.Coup - b.Coup })
	r.Shoes, r.Coups, r.Game, r.Decks = reading.Shoes, reading.Coups, a.rules.Game, a.rules.Decks

	chance, err := chances(a.rules.Decks)
	if err != nil {
		return Report{}, err
	}
	r.Winners, r.Streaks = a.fairness.winners(chance), a.fairness.streaks(chance)
	return *r, nil
}

// commonestFirst goes by facts where the counts are level, so that words cannot move the order.
func (a *Audit) commonestFirst(p, q pattern) int {
	first, _ := p.what.MarshalJSON()
	second, _ := q.what.MarshalJSON()
	return cmp.Or(a.patterns[q]-a.patterns[p], bytes.Compare(first, second))
}

func (r *Report) note(p say.Phrase) {
	r.Notes, r.NotesSay = append(r.Notes, p.Sentence()), append(r.NotesSay, p)
}

func (a *Audit) endShoe() {
	if a.shoe.overdrawn(a.rules.Decks) && len(a.overdrawn) < maxOverdrawn {
		a.overdrawn = append(a.overdrawn, a.shoe.excesses())
	} else if a.shoe.cards > 0 {
		a.countCopies(a.shoe.excesses())
	}
	a.shoe = shoe{}
	a.fairness.endShoe()
}

func (a *Audit) countCopies(excesses []excess) {
	a.chances[situation{kind: Copies}]++
	for _, x := range excesses {
		a.list(x.entry, Copies, x.message)
	}
	if len(excesses) > 0 {
		a.patterns[pattern{situation{kind: Copies}, say.New("pattern.copies")}]++
	}
}

// broken counts a chance to break a rule, and passes on whether it was broken.
func (a *Audit) broken(s situation, broken bool) bool {
	a.chances[s]++
	return broken
}

func (a *Audit) fault(e record.Entry, s situation, what, message say.Phrase) {
	a.patterns[pattern{s, what}]++
	a.list(e, s.kind, message)
}

func (a *Audit) list(e record.Entry, kind Kind, message say.Phrase) {
	if a.report.FaultCount++; a.report.FaultCount <= MaxFaults {
		a.report.Faults = append(a.report.Faults, Fault{"", e.Number, e.Line, e.Sheet, e.Shoe, e.Side, kind, message.String(), message})
	}
}
