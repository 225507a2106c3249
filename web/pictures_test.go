package web_test

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/server/servertest"
	"github.com/baccarat/baccarat/money"
)

// pictured is a hand of a lesson's picture: its cards, of which "?" is face down, and its caption.
type pictured [2]string

func (p pictured) cards() []string { return strings.Fields(p[0]) }

// hand takes the face-down cards for two that make this total.
func (p pictured) hand(t *testing.T, hidden int) coup.Hand {
	cards, err := card.ParseList(strings.Replace(p[0], "? ?", "0 "+strconv.Itoa(hidden), 1))
	must(t, err)
	return cards
}

// dealable reports whether a table can deal these hands, in dealing order. If they are finished, it must end on them.
func dealable(t *testing.T, rules house.Rules, hands []coup.Hand, finished bool) (*game.Result, bool) {
	var shoe []card.Card
	for round := range 3 {
		for _, hand := range hands {
			shoe = append(shoe, hand[min(round, len(hand)):min(round+1, len(hand))]...)
		}
	}
	table, err := game.New(rules)
	must(t, err)
	_, err = table.Load(card.Stack(shoe...))
	must(t, err)
	// Each game refuses those that it has no use for.
	for _, c := range []game.Command{{Verb: game.Sit, Amount: money.Units(500)}, {Verb: game.Bank, Amount: money.Units(100)}, {Verb: game.Bid, Amount: money.Units(100)}} {
		for seat := 1; seat <= 3; seat++ {
			_, _ = table.Apply(seat, c)
		}
	}
	for _, c := range []game.Command{{Verb: game.Pass}, {Verb: game.Bet, Amount: money.Units(10)}, {Verb: game.Bet, Wager: game.Cheval, Amount: money.Units(10)}} {
		_, _ = table.Apply(2, c)
		_, _ = table.Apply(3, c)
	}
	_, err = table.Apply(1, game.Command{Verb: game.Deal})
	must(t, err)
	for v := table.View(0); v.Phase == game.Playing; v = table.View(0) {
		i := slices.IndexFunc(v.Hands, func(h game.Hand) bool { return h.Holder == v.Waiting[0] })
		verb := game.Stand
		if _, turns := table.View(v.Waiting[0]).Action(game.Turn, ""); turns {
			verb = game.Turn
		} else if len(hands[i]) == 3 {
			verb = game.Draw
		}
		if _, err := table.Apply(v.Waiting[0], game.Command{Verb: verb}); err != nil {
			break
		}
	}
	v := table.View(0)
	allDealt := slices.EqualFunc(v.Hands, hands, func(dealt game.Hand, hand coup.Hand) bool { return len(dealt.Cards) == len(hand) })
	return v.Last, allDealt && (!finished || v.Last != nil)
}

var statedTotal = regexp.MustCompile(`(?:has|with|counts as|makes?) (\d)\b`)

// faultOf holds a picture of a coup to the engine.
func faultOf(t *testing.T, rules house.Rules, picture []pictured) string {
	if len(picture) == 3 { // left, banker, right
		picture = []pictured{picture[2], picture[0], picture[1]}
	}
	finished := !slices.ContainsFunc(picture, func(p pictured) bool { return strings.Contains(p[0], "?") })
	for hidden := range 10 {
		var hands []coup.Hand
		for _, p := range picture {
			hands = append(hands, p.hand(t, hidden))
		}
		result, ok := dealable(t, rules, hands, finished)
		if !ok {
			continue
		}
		for i, p := range picture {
			if total := statedTotal.FindStringSubmatch(p[1]); total != nil && total[1] != strconv.Itoa(hands[i].Total()) {
				return "a wrong total in " + p[1]
			}
			if wins := strings.Contains(p[1], "wins"); wins || strings.Contains(p[1], "loses") {
				if banker := i == len(picture)-1; !finished || (result.Sides[min(i, len(result.Sides)-1)].Winner == coup.Banker) != (banker == wins) {
					return "a wrong winner in " + p[1]
				}
			}
		}
		return ""
	}
	return "no table deals it"
}

func TestEveryPicturedCoupCanBeDealt(t *testing.T) {
	t.Parallel()
	mini, _ := house.Preset("mini")
	for _, wrong := range [][]pictured{{{"5s Kd"}, {"Td 7c"}}, {{"Jh 9s"}, {"2c 2d 4h"}}, {{"6s Kd", "Player has 5"}, {"Td 7c"}}, {{"6s Kd", "Player wins"}, {"Td 7c"}}} {
		if faultOf(t, mini, wrong) == "" {
			t.Errorf("the check passes %q", wrong)
		}
	}

	v := visit(t, servertest.Start(t, salon(t, "")), laptop)
	lessons := call[map[string][]struct{ Picture []pictured }](v, `async () => {
		const [{text}, {pictures}] = [await script("text/index.js"), await script("learn/pictures.js")];
		const steps = game => text.learn.lessons[game].map(({captions}, i) => ({picture: pictures[game][i].map((cards, j) => [cards, captions[j]])}));
		return Object.fromEntries(Object.keys(pictures).map(game => [game, steps(game)]));
	}`)
	for name, steps := range lessons {
		rules, err := house.Preset(name)
		must(t, err)
		for i, step := range steps {
			if len(step.Picture) == 1 || len(step.Picture[0].cards()) == 1 {
				continue // one hand, or single cards
			}
			if fault := faultOf(t, rules, step.Picture); fault != "" {
				t.Errorf("%s, picture %d: %s", name, i+1, fault)
			}
		}
	}
}
