package house

import (
	"strings"
	"testing"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/money"
)

func preset(t testing.TB, name string) Rules {
	t.Helper()
	r, err := Preset(name)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func dealt(t *testing.T, cards string) coup.Coup {
	t.Helper()
	parsed, _ := card.ParseList(cards)
	c, err := coup.Deal(new(card.Stack(parsed...)))
	if err != nil {
		t.Fatal(cards, err)
	}
	return c
}

func TestWhatAStakeOfTenIsPaid(t *testing.T) {
	for _, row := range []string{
		"mini|banker|K K K 4 K|9.50",
		"mini|banker|K K 5 6 A|0.00",
		"mini|player|K K 5 6 A|0.00",
		"mini|tie|K K 5 6 A|80.00",
		"mini|player|9 2 K 3|10.00",
		"mini|banker|9 2 K 3|-10.00",
		"ez|banker|K K 6 2 5|0.00",
		"ez|banker|K K 6 7|10.00",
		"ez|dragon-7|K K 6 2 5|400.00",
		"ez|dragon-7|K K 6 7|-10.00",
		"ez|panda-8|K K K 3 8|250.00",
		"ez|panda-8|8 K K 3|-10.00",
		"no-commission|banker|K K K 6 K|5.00",
		"no-commission|banker|K K 6 7|10.00",
		"no-commission|super-6|K K K 6 K|120.00",
		"side-bets|player-pair|K 3 K 4 5|110.00",
		"side-bets|player-pair|J 3 Q 4 5|-10.00",
		"side-bets|banker-pair|9 3 K 3|110.00",
		"side-bets|either-pair|4 3 4 3|50.00",
		"side-bets|perfect-pair|4h 3 4h 2|250.00",
		"side-bets|perfect-pair|4h 3 4s 2|-10.00",
		"side-bets|lucky-6|K K K 6 K|120.00",
		"side-bets|lucky-6|K K K K K 6|200.00",
		"side-bets|small-tiger|K K K 6 K|220.00",
		"side-bets|big-tiger|K K K K K 6|500.00",
		"side-bets|tiger-tie|K K 6 6|350.00",
		"side-bets|tiger-pair|4 4 4 4|1000.00",
		"side-bets|tiger-pair|4 9 4 9|200.00",
		"side-bets|tiger-pair|4 9 5 9|40.00",
		"side-bets|player-dragon-bonus|9 K K K|10.00",
		"side-bets|player-dragon-bonus|K K K K 9 K|300.00",
		"side-bets|banker-dragon-bonus|8 8 K K|0.00",
		"side-bets|banker-dragon-bonus|7 7 K K|-10.00",
		"side-bets|banker-dragon-bonus|K K K 4 K|10.00",
		"side-bets|big|K K K 4 K|5.40",
		"side-bets|small|9 2 K 3|15.00",
		"side-bets|tie-7|7 7 K K|450.00",
		"every-wager|royal-match|Qh 9s Kh Ts|250.00",
		"every-wager|royal-match|Qh 9s Ks Ts|-10.00",
		"every-wager|three-giving-eight|K A 2 2 8|2000.00",
		"every-wager|three-giving-eight|K A 6 2 8|-10.00", // the 8 is Banker's
		"every-wager|lucky-nines|9d 9s 9s Kh|200.00",
		"every-wager|player-trips|4 3 4 2|-10.00",
	} {
		c := strings.Split(row, "|")
		if paid, err := preset(t, c[0]).Settle(c[1], money.Units(10), dealt(t, c[2])); err != nil || paid.Net().String() != c[3] {
			t.Errorf("%s: got %s, %v", row, paid.Net(), err)
		}
	}
}

func TestAWagerNeverGuessesARankOrSuit(t *testing.T) {
	rules := preset(t, "every-wager")
	for _, c := range []struct{ wager, cards, missing string }{
		{"perfect-pair", "4 3 4 2", "suits"},
		{"player-pair", "0 9 K K", "ranks"},
		{"tiger-pair", "4 0 4 0", "ranks"},
		{"perfect-pair", "4 3 5 2", ""}, // no pair, whatever the suits
		{"either-pair", "4 0 4 0", ""},  // paid on Player's pair, whatever Banker's ranks
		{"banker", "0 9 0 0", ""},
		{"player-red", "4h 3 4 2", "suits"},
		{"player-red", "4s 3 4 2", ""}, // one black card decides
		{"monkey", "0 5 8 2", "ranks"},
		{"monkey", "0 9 K K", ""},
		{"player-trips", "0 7 0 0 0", "ranks"},
		{"lucky-nines", "0 8 0 0", ""},
		{"lucky-nines", "9 0 0 0", "cards' suits"},
	} {
		_, err := rules.Settle(c.wager, money.Units(10), dealt(t, c.cards))
		if (err == nil) != (c.missing == "") || err != nil && !strings.Contains(err.Error(), c.missing) {
			t.Errorf("%+v: %v", c, err)
		}
	}
}

func TestALineIsSaidInPlainWords(t *testing.T) {
	for facts, want := range map[string]string{
		`winner = "banker", banker_total = 7, banker_cards = 3,`:     "Banker wins with a three-card 7",
		`winner = ["player", "banker"], margin = 1, natural = true,`: "either hand wins by 1 with a natural",
		`winner = "tie", player_total = [6, 7],`:                     "the hands tie on 6 or 7",
		`winner = ["banker", "tie"], natural = false,`:               "the result is banker or tie and there is no natural",
		`player_pair = ["unsuited", "suited"], banker_cards = 2,`:    "Banker has two cards and Player has a pair",
		`cards = [5, 6], twin_pairs = true,`:                         "the coup takes 5 or 6 cards and both hands have a pair of one rank",
		``:                                                           "any coup is dealt",
	} {
		rules, err := Parse("test", []byte(`wagers.w.pays = [{ `+facts+` odds = "1:1" }]`))
		if err != nil {
			t.Fatal(err)
		}
		if got := rules.Wagers[0].Pays[0].When(); got != want {
			t.Errorf("%s is said as %q", facts, got)
		}
	}
}

func TestTheBankersTwoChoicesAreOnThreeAgainstNineAndFiveAgainstFour(t *testing.T) {
	for name, want := range map[string]int{"mini": 0, "basic": 0, "chemin-de-fer": 2, "chemin-de-fer-classic": 88} {
		rules, free := preset(t, name), 0
		for total := range 8 {
			for third := coup.Stood; third <= 9; third++ {
				if draw, stand := rules.BankerMay(total, third); draw && stand {
					free++
				} else if draw != coup.BankerDraws(total, third) || want == 2 && (total == 3 && third == 9 || total == 5 && third == 4) {
					t.Errorf("%s: %d against %d", name, total, third)
				}
			}
		}
		if free != want {
			t.Errorf("%s has %d free cells, want %d", name, free, want)
		}
	}
}
