package advice

import (
	"encoding/json"
	"math"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/outlook"
	"github.com/baccarat/baccarat/money"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func preset(name string) house.Rules { return must(house.Preset(name)) }

// after plays commands such as "1 bet right 10, 2 deal" at a table of three.
func after(rules house.Rules, cards, commands string) *game.Table {
	table := must(game.New(rules))
	must(table.Load(card.Stack(must(card.ParseList(cards))...)))
	for command := range strings.SplitSeq("1 sit 1000, 2 sit 1000, 3 sit 1000, "+commands, ",") {
		words := strings.Fields(command)
		c := game.Command{Verb: game.Verb(words[1])}
		for _, word := range words[2:] {
			if amount, err := money.Parse(word); err == nil {
				c.Amount = amount
			} else {
				c.Wager = word
			}
		}
		must(table.Apply(must(strconv.Atoi(words[0])), c))
	}
	return table
}

const (
	cheminDealt = "1 bank 100, 2 banco, 1 deal"
	auctioned   = "3 bid 500, 1 pass, 2 pass, "
)

func TestAdviceGivesTheBestMoveAndWhatTheOtherCosts(t *testing.T) {
	for _, c := range []struct {
		rule, preset, cards, commands string
		seat                          int
		verb                          game.Verb
		reason                        string
	}{
		{"a punter goes by the cards", "chemin-de-fer-classic", "2 K 3 6", cheminDealt, 2, game.Stand, "With this 5, stand. To draw would cost 0.05% of the stake"},
		{"the banker's freedom counts", "chemin-de-fer", "2 K 3 6", cheminDealt, 2, game.Draw, "To stand would cost 3.15%"},
		{"a mix is named", "chemin-de-fer-classic", "A K 4 6", cheminDealt, 2, game.Draw, "draw 61% of the time"},
		{"a forced move is named", "chemin-de-fer", "K K 6 6", cheminDealt, 2, game.Stand, "no choice"},
		{"the banker goes by the cards", "chemin-de-fer", "K 2 K 3 4", cheminDealt + ", 2 draw", 1, game.Stand, "With this 5, stand"},
		{"and so draws on another 5", "chemin-de-fer", "K 7 K 8 4", cheminDealt + ", 2 draw", 1, game.Draw, "With this 5, draw"},
		{"the house does not choose", "basic", "2 K 3 6", "2 bet 10, 1 deal", 2, game.Draw, "To stand would cost"},

		// The chart draws on 5 against the right's 6, and stands against the left's ten.
		{"more on the right", "banque", "K K K K K 5 6 K", auctioned + "1 bet right 90, 2 bet left 10, 3 deal, 1 draw, 2 draw", 3, game.Draw, "approximate"},
		{"more on the left", "banque", "K K K K K 5 6 K", auctioned + "1 bet right 10, 2 bet left 90, 3 deal, 1 draw, 2 draw", 3, game.Stand, "approximate"},
		{"a side with no stake", "banque", "K K K K K 5 6 K", auctioned + "2 bet left 5, 3 deal, 2 draw", 3, game.Stand, "would cost"},
		{"a tiny stake outweighs a natural", "banque", "K 9 K K K 5 6", auctioned + "1 bet right 5, 2 bet left 490, 3 deal, 1 draw", 3, game.Draw, "would cost"},
		{"nothing in play", "banque", "K 9 K K K 5 6", auctioned + "2 bet left 5, 3 deal", 3, game.Draw, "either move"},
	} {
		rules := preset(c.preset)
		a, ok := Best(rules, after(rules, c.cards, c.commands).View(c.seat))
		if !ok || a.Verb != c.verb || !strings.Contains(a.Reason, c.reason) || a.Approximate != (c.preset == "banque") {
			t.Errorf("%s: got %+v, want %s and %q", c.rule, a, c.verb, c.reason)
		}
	}
}

func TestAHouseBankIsTakenToFollowTheChart(t *testing.T) {
	rules := preset("basic")
	if a, _ := Best(rules, after(rules, "2 K 3 6", "2 bet 10, 1 deal").View(2)); a.Verb != game.Draw {
		t.Errorf("got %+v; standing on 2+3 is right only against a free banker", a)
	}
}

func TestOnlyTheSeatThatIsToSpeakIsAdvised(t *testing.T) {
	rules := preset("chemin-de-fer")
	table := after(rules, "K K 6 6", cheminDealt)
	for _, seat := range []int{0, 1, 3} {
		if a, ok := Best(rules, table.View(seat)); ok {
			t.Errorf("seat %d is advised: %+v", seat, a)
		}
	}
	a, _ := Best(rules, table.View(2))
	const want = `{"verb":"stand","draw_chance":0,"cost":0,"forced":true,"approximate":false,"reason":"With 6 `
	if got := string(must(json.Marshal(a))); !strings.HasPrefix(got, want) {
		t.Errorf("got %s", got)
	}
}

func TestCostsAreTheSolversValuesOnTheStakesThatPlayed(t *testing.T) {
	wantCost := func(what string, got outlook.Cost, cents float64) {
		t.Helper()
		if math.Abs(float64(got)-cents) > 1e-6 {
			t.Errorf("%s costs %f cents, want %f", what, got, cents)
		}
	}
	costs := func(rules house.Rules, commands string) map[int]outlook.Cost {
		return Costs(rules, after(rules, "9 9 9 K K K", commands).View(0).Payments)
	}
	rules := preset("chemin-de-fer-classic")
	rules.Cagnotte = 0
	const edge = 73356216203119.0 / 5712649844821920
	got := Costs(rules, after(rules, "9 K K K", "1 bank 100, 2 bet 30, 3 bet 90, 1 deal").View(0).Payments)
	wantCost("a trimmed stake", got[3], 7000*edge)
	wantCost("the bank", got[1], -10000*edge)

	rules = preset("banque")
	rules.Cagnotte = 0
	const even = auctioned + "1 bet right 50, 2 bet left 50, 3 deal"
	const banqueEdge = 16655514960.0 / 1919414386513
	wantCost("a side of banque", costs(rules, even)[1], 5000*banqueEdge)
	wantCost("a stake à cheval", costs(rules, auctioned+"1 bet cheval 50, 3 deal")[1], 5000*banqueEdge)
	wantCost("the bank of banque", costs(rules, even)[3], -10000*banqueEdge)

	// The cagnotte is on the net win, so sides that may cancel cost the bank less of it.
	rake := func(commands string) outlook.Cost {
		return costs(preset("banque"), commands)[3] - costs(rules, commands)[3]
	}
	if two, one := rake(even), rake(auctioned+"1 bet right 100, 3 deal"); two <= 0 || two >= one || one.Amount() != 92 {
		t.Errorf("the cagnotte costs %f cents against two sides and %f against one", two, one)
	}
	if got := costs(preset("mini"), "1 bet player 10, 1 deal"); got != nil {
		t.Errorf("punto banco has the costs %v", got)
	}
}

func TestManyTablesShareABoundedSetOfSolutions(t *testing.T) {
	var tables sync.WaitGroup
	for range 4 {
		tables.Go(func() {
			rules := preset("chemin-de-fer")
			for rules.Cagnotte = range money.Rate(maxKept + 10) {
				if s, err := solution(rules, stakes{}); err != nil || s.Rules.Cagnotte != rules.Cagnotte {
					t.Errorf("wrong solution for a cagnotte of %s: %v", rules.Cagnotte, err)
				}
			}
		})
	}
	tables.Wait()
	rules := preset("banque")
	if a, b := must(solution(rules, stakes{100, 200})), must(solution(rules, stakes{101, 199})); a != b || len(kept.solutions) > maxKept {
		t.Errorf("%d solutions are kept, and like splits should share one", len(kept.solutions))
	}
}
