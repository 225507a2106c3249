// Package paylinetest makes random wagers on cards, and matches them by a plain reading of
// the manual that shares no code with package payline.
package paylinetest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/coup"
)

// Wager is a pay table.
type Wager []line

type line struct {
	facts      map[string][]string // as a rules file writes each value
	conditions []condition
	odds       string
}

type condition struct {
	in, of, same []string
	count        []int
}

// Pool is a few cards that often agree in rank, value or suit.
func Pool(random *rand.Rand) (pool []card.Card) {
	ranks := []card.Rank{card.Ten + card.Rank(random.IntN(4)), card.King}
	for range 3 {
		ranks = append(ranks, card.Ace+card.Rank(random.IntN(9)))
	}
	for range 7 {
		pool = append(pool, card.Card{Rank: ranks[random.IntN(len(ranks))], Suit: card.Clubs + card.Suit(random.IntN(4))})
	}
	return pool
}

// EachDeal fills the places of six that are not known, in every way.
func EachDeal(six [6]card.Card, left []card.Card, visit func(coup.Coup)) {
	place := slices.Index(six[:], card.Card{})
	if place < 0 {
		dealt, _ := coup.Deal(&card.Shoe{Cards: six[:]}) // six cards finish any coup
		visit(dealt)
		return
	}
	for i := range left {
		left[0], left[i] = left[i], left[0]
		six[place] = left[0]
		EachDeal(six, left[1:], visit)
		left[0], left[i] = left[i], left[0]
	}
}

func some[T any](random *rand.Rand, least, most int, of ...T) []T {
	of = slices.Clone(of)
	random.Shuffle(len(of), func(i, j int) { of[i], of[j] = of[j], of[i] })
	return of[:least+random.IntN(most-least+1)]
}

var (
	digits     = strings.Fields("0 1 2 3 4 5 6 7 8 9")
	pairs      = []string{`"none"`, `"unsuited"`, `"suited"`}
	factValues = map[string][]string{
		"winner": {`"player"`, `"banker"`, `"tie"`}, "player_start": digits, "banker_start": digits, "banker_total": digits,
		"cards": {"4", "5", "6"}, "player_pair": pairs, "banker_pair": pairs, "twin_pairs": {"true", "false"},
	}
	factKeys = strings.Fields("winner player_start banker_start banker_total cards player_pair banker_pair twin_pairs")
	places   = strings.Fields("player player-start player-1 player-2 player-3 banker banker-start banker-1 banker-2 banker-3")
	suits    = strings.Fields("clubs diamonds hearts spades")
)

// RandomWager names cards of the pool, so that its lines often match coups that are dealt from it.
func RandomWager(random *rand.Rand, pool []card.Card) (w Wager) {
	kinds := append([]string{"red", "black"}, suits...)
	for _, c := range pool[:3] {
		kinds = append(kinds, c.String(), c.Rank.String())
	}
	for range 1 + random.IntN(3) {
		l := line{facts: map[string][]string{}, odds: some(random, 1, 1, "1:1", "5:2", "1.5:1", "30:1", "push", "lose")[0]}
		for _, key := range some(random, 0, 2, factKeys...) {
			l.facts[key] = some(random, len(factValues[key])/2, len(factValues[key])-1, factValues[key]...)
		}
		for range random.IntN(3) {
			l.conditions = append(l.conditions, condition{
				some(random, 0, 2, places...), some(random, 0, 2, kinds...),
				some(random, 0, 2, "rank", "value", "suit", "color"), some(random, 0, 3, 0, 1, 2, 3, 4),
			})
		}
		w = append(w, l)
	}
	return w
}

// TOML writes the wager under a name.
func (w Wager) TOML(name string) string {
	text := "[wagers." + name + "]\npays = [\n"
	for _, l := range w {
		text += fmt.Sprintf("  { odds = %q", l.odds)
		for _, key := range factKeys {
			if values := l.facts[key]; values != nil {
				text += fmt.Sprintf(", %s = [%s]", key, strings.Join(values, ", "))
			}
		}
		var conditions []string
		for _, c := range l.conditions {
			entries := slices.Concat(entry("in = %q", c.in), entry("of = %q", c.of), entry("same = %q", c.same), entry("count = %d", c.count))
			conditions = append(conditions, "{ "+strings.Join(entries, ", ")+" }")
		}
		if conditions != nil {
			text += ", holds = [" + strings.Join(conditions, ", ") + "]"
		}
		text += " },\n"
	}
	return text + "]\n"
}

func entry[T any](format string, values []T) []string {
	if len(values) == 0 {
		return nil
	}
	key, list, _ := strings.Cut(fmt.Sprintf(format, values), " = ")
	return []string{key + " = " + strings.ReplaceAll(list, " ", ", ")}
}

// Line gives the first line that matches, or -1.
func (w Wager) Line(c coup.Coup) int {
	return slices.IndexFunc(w, func(l line) bool {
		for key, values := range l.facts {
			if !slices.Contains(values, factOf(key, c)) {
				return false
			}
		}
		return !slices.ContainsFunc(l.conditions, func(each condition) bool { return !each.holds(c) })
	})
}

func factOf(key string, c coup.Coup) string {
	hand := c.Player
	if strings.HasPrefix(key, "banker") {
		hand = c.Banker
	}
	switch key {
	case "winner":
		return `"` + string(c.Winner()) + `"`
	case "player_start", "banker_start":
		return digits[hand[:2].Total()]
	case "banker_total":
		return digits[hand.Total()]
	case "cards":
		return digits[len(c.Player)+len(c.Banker)]
	case "twin_pairs":
		return fmt.Sprint(c.Player.Pair() && c.Banker.Pair() && c.Player[0].Rank == c.Banker[0].Rank)
	}
	switch {
	case hand[0] == hand[1]:
		return `"suited"`
	case hand.Pair():
		return `"unsuited"`
	}
	return `"none"`
}

func (d condition) holds(c coup.Coup) bool {
	var counted []card.Card
	for name, hand := range map[string]coup.Hand{"player": c.Player, "banker": c.Banker} {
		for i, dealt := range hand {
			in := []string{name, name + "-" + digits[i+1], name + "-start"}[:3-i/2]
			if shares(d.in, in) && shares(d.of, []string{dealt.String(), dealt.Rank.String(), suits[dealt.Suit-1], colorOf(dealt)}) {
				counted = append(counted, dealt)
			}
		}
	}
	largest := 0
	for _, a := range counted {
		largest = max(largest, len(slices.DeleteFunc(slices.Clone(counted), func(b card.Card) bool { return !d.alike(a, b) })))
	}
	return slices.Contains(d.count, largest) || len(d.count) == 0 && largest > 0
}

// shares is true of a key that is left out.
func shares(stated, names []string) bool {
	return len(stated) == 0 || slices.ContainsFunc(stated, func(s string) bool { return slices.Contains(names, s) })
}

func (d condition) alike(a, b card.Card) bool {
	return !slices.ContainsFunc(d.same, func(same string) bool {
		return same == "rank" && a.Rank != b.Rank || same == "value" && a.Value() != b.Value() ||
			same == "suit" && a.Suit != b.Suit || same == "color" && colorOf(a) != colorOf(b)
	})
}

func colorOf(c card.Card) string {
	if c.Suit == card.Hearts || c.Suit == card.Diamonds {
		return "red"
	}
	return "black"
}
