// Package typed reads an analysis's settings as people type them, in a flag or in a field of the page.
package typed

import (
	"cmp"
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/count"
	"github.com/baccarat/baccarat/internal/ending"
	"github.com/baccarat/baccarat/say"
	"github.com/baccarat/baccarat/sim"
	"github.com/baccarat/baccarat/solve"
)

// Dealt reads a list of cards in which ? is the zero Card.
func Dealt(list string) ([]card.Card, error) {
	words := strings.Fields(strings.NewReplacer(",", " ", ";", " ", "，", " ", "？", "?").Replace(list))
	known := slices.Clone(words)
	for i, word := range words {
		if word == "?" {
			known[i] = "0"
		}
	}
	cards, err := card.ParseList(strings.Join(known, " "))
	for i := 0; err == nil && i < len(words) && len(cards) <= ending.CoupCards; i++ {
		if before, _ := card.ParseList(strings.Join(known[:i], " ")); words[i] == "?" && len(before) < len(cards) {
			cards[len(before)] = card.Card{} // a card may take several words
		}
	}
	return cards, err
}

// System finds a built-in system, also as "D'Alembert".
func System(name string) (sim.System, bool) {
	return sim.BuiltIn(strings.ReplaceAll(strings.ToLower(name), "'", ""))
}

var points = regexp.MustCompile(`^[+-]?(\d{1,6}(\.\d{0,3})?|\.\d{1,3})$`)

// Points reads a tag or a trigger, such as 4, +2 or -0.5.
func Points(typed string) (float64, error) {
	number := strings.ReplaceAll(strings.TrimSpace(typed), "−", "-")
	if !points.MatchString(number) {
		return 0, say.Fail("typed.points", "typed", typed)
	}
	return strconv.ParseFloat(number, 64)
}

// Tags reads ten numbers that stand apart by commas or spaces.
func Tags(list string) (count.Tags, error) {
	var tags count.Tags
	words := strings.Fields(strings.NewReplacer(",", " ", ";", " ", "[", " ", "]", " ").Replace(list))
	if len(words) != len(tags) {
		return tags, say.Fail("typed.tag-count", "tags", len(words))
	}
	for i, word := range words {
		var err error
		if tags[i], err = Points(word); err != nil {
			return count.Tags{}, say.Fail("typed.in-tag", "place", i+1, "cause", err)
		}
	}
	return tags, nil
}

var aroundColon = regexp.MustCompile(`\s*[:=]\s*`)

// Ramp reads steps such as 4:1 that stand apart by commas or spaces.
func Ramp(list string) (*count.Ramp, error) {
	var ramp count.Ramp
	for i, word := range strings.Fields(strings.NewReplacer(",", " ", ";", " ").Replace(aroundColon.ReplaceAllString(list, ":"))) {
		step, err := stepOf(word)
		if err != nil {
			return nil, say.Fail("typed.in-step", "place", i+1, "cause", err)
		}
		ramp = append(ramp, step)
	}
	return &ramp, nil
}

func stepOf(word string) (count.Step, error) {
	typedFrom, typedUnits, ok := strings.Cut(word, ":")
	if !ok {
		return count.Step{}, say.Fail("typed.step", "typed", word)
	}
	from, fromErr := Points(typedFrom)
	units, unitsErr := Points(typedUnits)
	return count.Step{From: from, Units: units}, cmp.Or(fromErr, unitsErr)
}

// Risk reads 5% or 0.05.
func Risk(typed string) (float64, error) {
	number, inPercent := strings.CutSuffix(strings.TrimSpace(typed), "%")
	risk, err := strconv.ParseFloat(strings.TrimSpace(number), 64)
	if inPercent {
		risk /= 100
	}
	if err != nil || !(risk > 0 && risk < 1) {
		return 0, say.Fail("typed.risk", "typed", typed)
	}
	return risk, nil
}

// Knowledge reads who looks at their cards.
func Knowledge(typed string) (solve.Knowledge, error) {
	knows, kinds := solve.Knowledge(strings.ToLower(typed)), []solve.Knowledge{solve.Totals, solve.BankerCards, solve.Cards}
	if !slices.Contains(kinds, knows) {
		return "", say.Fail("rules.not-one-of", "value", typed, "allowed", kinds)
	}
	return knows, nil
}

// SolverDecks reads a number of decks, or "infinite".
func SolverDecks(typed string) (int, error) {
	if strings.EqualFold(typed, "infinite") {
		return solve.Infinite, nil
	}
	decks, err := strconv.Atoi(typed)
	if err != nil || decks < 1 || decks > card.MaxDecks {
		return 0, say.Fail("typed.solver-decks", "typed", typed, "max", card.MaxDecks)
	}
	return decks, nil
}

const maxShareLength = 60

var share = regexp.MustCompile(`^(\d+\.?\d*|\.\d+) *(?:/ *(\d+\.?\d*)|(%))?$`)

// Share reads a part of the stakes, from 0 to 1: 1/3, 0.25 or 40%.
func Share(typed string) (*big.Rat, error) {
	if len(typed) > maxShareLength {
		return nil, say.Fail("typed.long-share", "typed", typed, "max", maxShareLength)
	}
	if parts := share.FindStringSubmatch(strings.TrimSpace(typed)); parts != nil {
		part, all := decimal(parts[1]), big.NewRat(1, 1)
		if parts[2] != "" {
			all = decimal(parts[2])
		} else if parts[3] != "" {
			all = big.NewRat(100, 1)
		}
		if all.Sign() > 0 && part.Cmp(all) <= 0 {
			return part.Quo(part, all), nil
		}
	}
	return nil, say.Fail("typed.share", "typed", typed)
}

// decimal reads digits with at most one point. Given a whole fraction, SetString
// would take a leading zero for octal.
func decimal(digits string) *big.Rat {
	r, _ := new(big.Rat).SetString(digits)
	return r
}
