package sniff

import (
	"errors"
	"math/bits"
	"slices"
	"strings"

	"github.com/baccarat/baccarat/internal/record/cell"
	"github.com/baccarat/baccarat/internal/record/label"
	"github.com/baccarat/baccarat/internal/record/layout"
	"github.com/baccarat/baccarat/internal/record/source"
	"github.com/baccarat/baccarat/say"
)

// part is a sheet or a list of JSON, with what its own sample shows.
type part struct {
	*source.Part
	*sniffer
	title   label.Label
	err     error
	results string // a letter for each
	// long is set where its lists are nearer to shoes than to the bets on a coup.
	long bool
}

// Parts picks the sheets of a workbook, or the lists of JSON, that are the record. Where none
// has coups it picks the likeliest, so that [Sniff] can say why. The error may be a [*Question].
func Parts(file source.File, given Given) ([]*source.Part, error) {
	sheets := file.Format == source.Workbook
	wanted, offered := given.Sheet+given.List, file.Parts
	if named := filter(offered, func(p *source.Part) bool { return strings.EqualFold(p.Name, wanted) }); len(named) > 0 {
		offered = best(named, func(p *source.Part) int { return layout.Rank(p.Name == wanted) })
	} else if wanted != "" && wanted != AllParts {
		return nil, say.Fail("record.no-such-part", "name", wanted, "parts", sayParts(offered))
	} else {
		offered = filter(offered, func(p *source.Part) bool { return !p.Hidden })
	}
	if len(offered) == 1 {
		return offered, nil
	}
	var all []part
	for _, p := range offered {
		all = append(all, newPart(p, given))
	}
	found := filter(all, func(p part) bool { return !errors.Is(p.err, ErrNoCoups) })
	if !sheets {
		found = unlessAll(outermost(found), part.isAside)
		lists := found
		found = unlessAll(found, func(p part) bool { return slices.ContainsFunc(lists, p.onlyRepeats) })
	}
	found = append(found, filter(all, func(p part) bool {
		return errors.Is(p.err, ErrNoCoups) && len(found) > 0 && !slices.ContainsFunc(found, func(q part) bool { return !p.rivals(q) })
	})...)
	if found = unlessAll(found, part.isLegend); len(found) == 0 {
		found = first(best(all, func(p part) int { return layout.Rank(p.mayHoldCoups())*2*source.SampleRows + len(p.Rows) }), 1)
	}
	if addUp := wanted == AllParts || sheets && areSeparateShoes(found); len(found) > 1 && !addUp {
		return nil, whichPart(found, given, sheets)
	}
	var picked []*source.Part
	for _, p := range found {
		picked = append(picked, p.Part)
	}
	return picked, nil
}

func newPart(offered *source.Part, given Given) part {
	p := part{Part: offered, title: label.OfHeader(offered.Name[strings.LastIndex(offered.Name, ".")+1:])}
	if p.sniffer, p.err = run(offered.Sample, given); p.err == nil {
		var letters []byte
		lists := p.lists()
		for _, list := range lists {
			for _, t := range filter(list, func(t cell.Token) bool { return cell.IsWinner(t.Result) }) {
				letters = append(letters, t.Result[0])
			}
		}
		p.results, p.long = string(letters), len(letters) >= 2*few*len(lists)
	}
	return p
}

// mayHoldCoups reports whether a part with no coups has a question, or codes in a column for results.
func (p part) mayHoldCoups() bool {
	_, asks := errors.AsType[*Question](p.err)
	return asks && !p.Columns.Has(layout.Winner) && p.Lists == nil || slices.ContainsFunc(p.columns, func(c column) bool {
		return c.Has(label.Win) && !c.Has(label.Aside|label.Outcome) && c.filled() && !p.Columns.Uses(c.number)
	})
}

// rivals reports whether a part that may have coups, once it is explained, must not lose to another
// in silence: that one is shorter, or is some list in each of its rows that is not named for coups.
func (p part) rivals(q part) bool {
	inner, _ := p.Within(q.Part)
	outer, _ := q.Within(p.Part)
	return p.mayHoldCoups() && !p.isAside() && !inner && q.err == nil && (len(q.results) < len(p.rows) || outer && len(p.rows) > few && !q.namesCoups())
}

// onlyRepeats reports whether a part is one bare list that starts or ends another, whose rows say more.
func (p part) onlyRepeats(q part) bool {
	return len(p.results) >= 2*few && len(p.columns) == 1 && len(q.columns) > 1 && q.Lists == nil && len(p.Rows) < source.SampleRows &&
		(strings.HasPrefix(q.results, p.results) || strings.HasSuffix(q.results, p.results)) && len(p.lists()) == 1
}

func (p part) namesCoups() bool {
	return p.title.Has(label.Coup|label.Hand|label.Win) && !p.title.Has(label.Aside|label.Unknown)
}

// unlessAll drops the parts that fail a test, unless all do.
func unlessAll(parts []part, drop func(part) bool) []part {
	return best(parts, func(p part) int { return layout.Rank(!drop(p)) })
}

// isLegend reports whether a part only lists the outcomes, as a sheet of choices does.
func (p part) isLegend() bool {
	once := slices.Compact(slices.Sorted(slices.Values([]byte(p.results))))
	return len(once) == len(p.results) && len(once) > 1 && !p.Columns.Decides() && !p.Columns.Has(layout.Number, layout.Shoe) &&
		(len(once) == len(cell.Outcomes) || !p.title.Has(label.Win|label.Shoe|label.Coup|label.Hand))
}

// isAside reports whether a list is named for what is kept beside coups. A list
// of earlier coups may well be the record.
func (p part) isAside() bool {
	return slices.ContainsFunc(strings.Split(p.Name, "."), func(key string) bool {
		return label.OfHeader(key).Has(label.Bet | label.Pair | label.Natural | label.Summary | label.Other)
	})
}

// outermost settles lists within lists. What a coup holds is no more coups, but
// what a shoe or a whole document holds is. Where that is not clear, both stay.
func outermost(parts []part) []part {
	dropped := map[*source.Part]bool{}
	for _, outer := range parts {
		for _, inner := range parts {
			within, cells := inner.Within(outer.Part)
			whole := outer.Columns.HasCards() || outer.Columns.HasWinner() && outer.Columns.HasTotals()
			numbered := outer.columnOf(layout.Number).Has(label.Coup | label.Hand)
			switch {
			case !within:
			case cells, inner.isAside():
				dropped[inner.Part] = true
			case outer.Lists != nil:
			case len(outer.Rows) == 1 && len(inner.results) > 1, inner.namesCoups() && !whole && !numbered && (inner.long || !outer.Columns.HasWinner()):
				dropped[outer.Part] = true
			case whole, numbered, !inner.long && !inner.namesCoups() && !outer.rowPerShoe():
				dropped[inner.Part] = true
			}
		}
	}
	return unlessAll(parts, func(p part) bool { return dropped[p.Part] })
}

// areSeparateShoes reports whether sheets can be added up: they hold the same things, none is
// named as a forecast, a copy or the only true results, and none repeats another.
func areSeparateShoes(sheets []part) bool {
	kind := func(p part) int {
		return layout.Rank(p.Columns.HasCards(), p.Columns.HasTotals(), p.Lists == nil, p.title.Has(label.Win))
	}
	read := filter(sheets, func(p part) bool { return p.err == nil }) // the others have questions of their own
	return !repeats(read) && !slices.ContainsFunc(sheets, func(p part) bool {
		return p.err == nil && kind(p) != kind(read[0]) || errors.Is(p.err, ErrNoCoups) || p.isAside() || p.title.Has(label.History)
	})
}

// repeats reports whether two parts share a longer run of results than chance would
// give in 100,000 workbooks, or a short one is the start or the end of another.
func repeats(parts []part) bool {
	all := 0
	for _, p := range parts {
		all += len(p.results)
	}
	run, seenIn := 12+2*bits.Len(uint(all)), map[string]int{}
	for i, p := range parts {
		for at := 0; at+run <= len(p.results); at++ {
			if other, seen := seenIn[p.results[at:at+run]]; seen && other != i {
				return true
			}
			seenIn[p.results[at:at+run]] = i
		}
		holds := func(q part) bool {
			return strings.HasPrefix(q.results, p.results) || strings.HasSuffix(q.results, p.results)
		}
		if len(p.results) > few && count(parts, holds) > 1 {
			return true
		}
	}
	return false
}

func whichPart(parts []part, given Given, sheets bool) error {
	var choices []Choice
	offer := func(name say.Phrase, value string) {
		c := Choice{name, given}
		if sheets {
			c.Sheet = value
		} else {
			c.List = value
		}
		choices = append(choices, c)
	}
	for _, p := range first(parts, 4*MostNamed) {
		if p.Name == source.Top {
			offer(say.New("choice.top"), p.Name)
		} else {
			offer(SayName(p.Name), p.Name)
		}
	}
	offer(say.New("choice.all"), AllParts)
	return ask(say.Fail("record.which-part", "sheets", sheets, "count", len(parts)), choices...)
}

// SayName quotes the name of a sheet or a key.
func SayName(name string) say.Phrase { return say.New("record.name", "name", cell.Quotable(name)) }

func sayParts(parts []*source.Part) say.Phrase {
	var names []say.Phrase
	for _, p := range first(parts, MostNamed) {
		names = append(names, SayName(p.Name))
	}
	return SayFirst(names, len(parts))
}
