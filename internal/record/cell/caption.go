package cell

import (
	"regexp"
	"slices"
	"strings"

	"github.com/baccarat/baccarat/internal/record/label"
	"github.com/baccarat/baccarat/internal/text"
)

// These know the rows that people put among coups, by the cells that are not blank.

var (
	definition  = regexp.MustCompile(`(\pL+) ?= ?(\pL+)`)
	countsWins  = regexp.MustCompile(`(?i)\b(wins|ties)\s*[:=]\s*\d|\d%|^\W*(summary|totals|final results?)\b`)
	endsInCount = regexp.MustCompile(`([:=,;] ?| \d)\d+$`)
)

// IsLegend reports whether a row only explains letters, as "B = Banker" does.
func (x Lexicon) IsLegend(cells []string) bool {
	defines := func(cell string) bool {
		if len(cell) > label.Longest || !strings.Contains(cell, "=") {
			return false
		}
		m := definition.FindStringSubmatch(cell)
		return m != nil && x.IsResult(m[1]) && x.Result(m[1]) == x.Result(m[2])
	}
	plays := func(cell string) bool { return !defines(cell) && x.Kind(cell)&^KindText != 0 }
	return slices.ContainsFunc(cells, defines) && !slices.ContainsFunc(cells, plays)
}

// IsShoeHeading reports whether a row is only "Shoe 2", "New shoe" or the like.
func IsShoeHeading(cells []string) bool {
	if len(cells) == 0 || len(cells) > 3 {
		return false
	}
	words := slices.DeleteFunc(label.Words(cells[0]), func(l label.Label) bool { return l.Only(label.Number) })
	return len(words) > 0 && words[0].Has(label.Shoe) && !label.Join(words...).Has(label.Total|label.Summary|label.Outcome)
}

// SumsLabel gives the label of a row that starts as "Total" or "3, Average" does.
func SumsLabel(cells []string) (name string, ok bool) {
	numbered := text.IsDigits(cells[0]) && len(cells) > 1
	if name = cells[0]; numbered {
		name = cells[1]
	}
	l := label.Of(name)
	return name, l.Has(label.Total|label.Summary) && (!numbered || !l.Has(label.Unknown))
}

// IsSurelySums reports whether a row has a label of sums that could be no id or name.
func IsSurelySums(cells []string) bool {
	const abbreviation = 3 // letters
	name, labelled := SumsLabel(cells)
	l := label.Of(name)
	return labelled && !l.Has(label.Unknown) && (!l.Has(label.Number) || l.Has(label.Shoe)) && len(name) > abbreviation
}

// IsTally reports whether a row starts as "Banker wins, 20" or "Ties: 6" does.
func IsTally(cells []string) bool {
	l := label.Of(cells[0])
	if len(cells) <= FewResults && l.Has(label.Outcome|label.Final) && CountsWins(strings.Join(cells, " ")) {
		return true
	}
	if l.Has(label.Number) { // but not "B6", "Banker wins 7-6" or "Hand 6"
		return len(cells) == 1 && l.Has(label.Outcome|label.Coup|label.Hand) && EndsInCount(cells[0])
	}
	return l.Has(label.Outcome|label.Coup|label.Hand|label.Win) && len(cells) > 1 && len(cells) <= 2*FewResults && Figure(cells[1])
}

// CountsWins reports whether a line of text does, as "Banker wins: 20" does.
func CountsWins(line string) bool { return countsWins.MatchString(line) }

// EndsInCount reports whether a cell is a word and its count.
func EndsInCount(cell string) bool { return len(cell) > 2 && endsInCount.MatchString(cell) }

// IsSums reports whether a row is labelled as sums, or is a tally.
func IsSums(cells []string) bool {
	_, labelled := SumsLabel(cells)
	return labelled || IsTally(cells)
}
