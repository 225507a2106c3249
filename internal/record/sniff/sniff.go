// Package sniff turns a sample of rows into a layout, or into a question. It is
// pure: it reads no file, and keeps nothing from one call to the next.
//
// It is a list of rules. Each settles one thing that the user has not, and its comment
// gives its reason. In "Hand,Mine,lhs,rhs,Result" the rule winnerByHeader would take
// Result; unnamedHands takes lhs and rhs, in the order under which the draws and
// winners come out right; coupNumbers takes Hand; and Mine is left unread.
package sniff

import (
	"maps"
	"slices"

	"github.com/baccarat/baccarat/internal/record/cell"
	"github.com/baccarat/baccarat/internal/record/layout"
	"github.com/baccarat/baccarat/internal/record/source"
	"github.com/baccarat/baccarat/say"
)

// ErrNoCoups is the cause when a sample is about something else.
var ErrNoCoups error = say.Fail("record.no-coups")

// Given is what the user has settled. It has the fields of the public record.Options.
type Given struct {
	Format, Encoding string
	Sheet, List      string
	Header, From     int
	Columns, Words   map[string]string
	Spelling         []string
	ShoePer, Order   string
}

// Values of the fields of [Given].
const (
	NoColumn = "none"
	NoHeader = -1
	AllParts = "all"
)

// Question is the error for a sample that could be read in more than one way.
type Question struct {
	Ask     *say.Error
	Choices []Choice
}

// Choice is one answer: what it is called, and what was given with that answer added.
type Choice struct {
	Name say.Phrase
	Given
}

func (q *Question) Error() string { return q.Ask.Error() }

func (q *Question) Unwrap() error { return q.Ask }

// Found is a layout, and the reasons for it that a user may not expect.
type Found struct {
	layout.Layout
	Reasons []say.Phrase
	// IdleE is set where Words has a meaning for the letter E, though the sample has none.
	IdleE bool
}

// sniffer holds what the rules have settled so far.
type sniffer struct {
	Found
	given  Given
	sample source.Sample
	words  cell.Lexicon
	kinds  map[string]cell.Kind

	rows    []source.Row // those of the sample that may be coups
	columns []column
	winners []column // the best claims to be the winner
}

type rule func(*sniffer) error

// The rules, in order. What the user says comes first, then what headers say, and
// last what the values show.
var (
	shapeRules = []rule{findHeader, givenColumns, findShape}
	listRules  = []rule{listColumns, refuseWindows, listsOfOneResult, letterE, shoesOfLists, findOrder}
	tableRules = []rule{
		statedRules, tickedWinners, handsByHeader, totalsByHeader, pairFlags, cardSpelling,
		winnerClaims, unnamedHands, handsInOneCell, cardSpelling, totalsOfTheCards, unnamedTotals,
		winnerByHeader, winnerByEvidence, ownCodes, totalsAlone, eventColumn,
		tableColumn, shoeColumn, rowPerStake, coupNumbers, shoesByRuns, letterE, findOrder, shoesByEmptyRows,
		refuseOneHand, refuseNoCoups, refuseSideBySide, refuseRowPerHand, refuseShares, refuseWindows, listsOfOneResult,
	}
)

// Sniff finds the layout of a sample. The error may be a [*Question].
func Sniff(sample source.Sample, given Given) (Found, error) {
	s, err := run(sample, given)
	return s.Found, err
}

func run(sample source.Sample, given Given) (*sniffer, error) {
	s := &sniffer{given: given, sample: sample, words: cell.NewLexicon(given.Words), kinds: map[string]cell.Kind{}}
	s.Words, s.Spelling, s.ShoePer, s.Order = given.Words, given.Spelling, given.ShoePer, given.Order
	if err := s.apply(shapeRules); err != nil {
		return s, err
	}
	if s.Lists != nil {
		return s, s.apply(listRules)
	}
	return s, s.apply(tableRules)
}

func (s *sniffer) apply(rules []rule) error {
	for _, apply := range rules {
		if err := apply(s); err != nil {
			return err
		}
	}
	return nil
}

func (s *sniffer) note(p say.Phrase) { s.Reasons = append(s.Reasons, p) }

func ask(question *say.Error, choices ...Choice) error { return &Question{question, choices} }

// choice is the answer that gives these columns these roles, or no column to a role left over.
func (s *sniffer) choice(name say.Phrase, roles []layout.Role, columns ...column) Choice {
	c := Choice{name, s.given}
	for i, role := range roles {
		chosen := NoColumn
		if i < len(columns) {
			chosen = ColumnName(s.Names, columns[i].number)
		}
		c.Columns = with(c.Columns, role.String(), chosen)
	}
	return c
}

// eachAs offers each of some columns for a role.
func (s *sniffer) eachAs(role layout.Role, columns []column) (choices []Choice) {
	for _, c := range columns {
		choices = append(choices, s.choice(c.say(), []layout.Role{role}, c))
	}
	return choices
}

func (s *sniffer) shoePer(unit string) Choice {
	c := Choice{say.New("choice.shoe-per", "unit", unit), s.given}
	c.ShoePer = unit
	return c
}

// with returns a copy of a map with one more entry.
func with(m map[string]string, key, value string) map[string]string {
	more := map[string]string{}
	maps.Copy(more, m)
	more[key] = value
	return more
}

func filter[T any](all []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(all), func(t T) bool { return !keep(t) })
}

func count[T any](all []T, test func(T) bool) (n int) {
	for _, t := range all {
		if test(t) {
			n++
		}
	}
	return n
}

// best keeps those of the highest rank.
func best[T any](all []T, rank func(T) int) []T {
	top := 0
	for _, t := range all {
		top = max(top, rank(t))
	}
	return filter(all, func(t T) bool { return rank(t) == top })
}

func first[T any](all []T, most int) []T { return all[:min(len(all), most)] }
