package house

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/internal/payline/paylinetest"
	"github.com/baccarat/baccarat/money"
)

const everyKey = `[wagers.w]
pays = [
  { name = 'A "late" 8 \', player_start = [0, 1], holds = { in = "player-3", of = 8 }, odds = "LOSE" },
  { banker_start = 3, holds = [{ in = ["player-1", "banker"], of = ["9d", "Hearts", "0"], same = ["value", "color"], count = [2, 3] }, {}], odds = "1.5:1" },
  { winner = "tie", odds = " 8  to 1" },
]`

func ownWager(t *testing.T, source string) (Rules, Wager) {
	t.Helper()
	rules, err := Parse("own", []byte(source))
	if err != nil {
		t.Fatal(err)
	}
	return rules, rules.Wagers[0]
}

func TestRandomWagersOnCardsMatchAsTheManualSaysAndReadBack(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		pool := paylinetest.Pool(random)
		plain := paylinetest.RandomWager(random, pool)
		rules, w := ownWager(t, plain.TOML("w"))
		wantToReadBack(t, rules)
		for range 20 {
			random.Shuffle(len(pool), func(i, j int) { pool[i], pool[j] = pool[j], pool[i] })
			c, _ := coup.Deal(&card.Shoe{Cards: pool})
			if got, err := w.lineOf(c); err != nil || got != plain.Line(c) {
				t.Fatalf("%s\non %v: line %d, want %d (%v)", plain.TOML("w"), c, got, plain.Line(c), err)
			}
		}
	}
}

func TestALineIsTheSameAfterJSONWhoseOddsStayTwoWholeNumbers(t *testing.T) {
	_, w := ownWager(t, everyKey)
	data, _ := json.Marshal(w)
	var again Wager
	if err := json.Unmarshal(data, &again); err != nil || !slices.Equal(again.Pays, w.Pays) || !strings.Contains(string(data), `"odds":"15:10"`) {
		t.Errorf("%s: %v", data, err)
	}
}

func TestOddsAreShownAsTypedUntilAProgramChangesThem(t *testing.T) {
	rules, w := ownWager(t, everyKey)
	if paid, _ := rules.Settle("w", money.Units(10), dealt(t, "9s 9c Ks Kc")); !strings.HasSuffix(paid.Reason, "pays 8 to 1") || !strings.Contains(rules.TOML(), `"1.5:1"`) {
		t.Errorf("%q and %s", paid.Reason, rules.TOML())
	}
	for _, line := range w.Pays {
		if line.Odds = (money.Odds{Win: 7, Stake: 2}); line.OddsText() != "7:2" || line.Loses() {
			t.Errorf("changed odds show as %s", line.OddsText())
		}
	}
}

func TestALineThatLosesIsAnExceptionToThoseBelow(t *testing.T) {
	rules, w := ownWager(t, `wagers.w.pays = [{ player_total = 9, odds = "lose" }, { winner = "tie", odds = "8:1" }]`)
	for cards, want := range map[string]string{"9 9 K K": "-10.00", "8 8 K K": "80.00"} {
		if paid, err := rules.Settle("w", money.Units(10), dealt(t, cards)); err != nil || paid.Net().String() != want {
			t.Errorf("%s: %+v, %v", cards, paid, err)
		}
	}
	if line := w.Match(Facts{PlayerTotal: 9, BankerTotal: 9, PlayerCards: 2, BankerCards: 2}); line != -1 {
		t.Errorf("a losing coup matches line %d, whose odds read as a push", line)
	}
}

func TestAConditionIsSaidInPlainWords(t *testing.T) {
	for holds, want := range map[string]string{
		`in = "player-3", of = ["8", "red"]`:                            "Player's third card is a red card or an 8",
		`in = "banker-3"`:                                               "Banker's third card is dealt",
		`in = "player-3", count = 0`:                                    "Player's third card is not dealt",
		`of = "9d"`:                                                     "there is at least one 9 of diamonds in the coup",
		`in = "player", of = ["J", "Q"], count = 0`:                     "there are no jacks or queens in Player's hand",
		`in = "banker", of = "spades", count = 1`:                       "there is exactly one spade in Banker's hand",
		`in = ["player-1", "player-2"], same = "color", count = 2`:      "there are exactly two cards of one colour among Player's first two cards",
		`in = ["banker-start", "player-3"], of = "A", count = [2, 3]`:   "there are exactly two or three aces among Player's third card and Banker's first two cards",
		`in = ["player-start", "banker-start"], same = "rank", count=1`: "the largest group of cards of one rank among the first four cards numbers one",
	} {
		if _, w := ownWager(t, `wagers.w.pays = [{ holds = [{ `+holds+` }], odds = "1:1" }]`); w.Pays[0].When() != want {
			t.Errorf("%s is said as %q", holds, w.Pays[0].When())
		}
	}
}

func TestABadConditionNamesItsLineAndKey(t *testing.T) {
	const line = "[[wagers.w.pays]]\nodds = '1:1'\n"
	for source, want := range map[string]string{
		"holds = [\n{},\n{ in = 'dealer' },\n]": "line 5: wagers.w.pays[1].holds[2].in: must be player, player-start,",
		"holds = [{ of = ['K', 'blue'] }]":      `line 3: wagers.w.pays[1].holds[1].of: must be a rank`,
		"holds = [{ of = [] }]":                 "holds[1].of: an empty list",
		"holds = [{ same = 'shape' }]":          "holds[1].same: must be rank, value, suit or color",
		"holds = [{ count = 7 }]":               "holds[1].count: must be a whole number from 0 to 6",
		"holds = [{ cuont = 1 }]":               `holds[1].cuont: unknown key`,
		"holds = 'red'":                         "pays[1].holds: must be a list of conditions",
		"holds = []":                            "pays[1].holds: needs 1 to 32",
		"player_start = 10":                     "pays[1].player_start: must be a whole number from 0 to 9",
		"name = 5":                              "pays[1].name: must be text",
		`name = "\u001b[2J"`:                    "pays[1].name: must be one line of plain text",

		"holds = [" + strings.Repeat("{},", 33) + "]":                                       "pays[1].holds: needs 1 to 32",
		"name = '" + strings.Repeat("x", 101) + "'":                                         "pays[1].name: has 101 characters",
		"[[wagers.w.pays.holds]]\n" + line + "[[wagers.w.pays.holds]]\nof = 'K'\ncount = 9": "line 8: wagers.w.pays[2].holds[1].count:",
	} {
		if _, err := Parse("mine.toml", []byte(line+source)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", source, err, want)
		}
	}
}

func TestMatchCoupDecidesTheLinesThatMatchPassesOver(t *testing.T) {
	_, w := ownWager(t, `wagers.w.pays = [
		{ player_start = 8, odds = "lose" }, { holds = [{ in = "player", of = "red", count = 2 }], odds = "2:1" }, { natural = true, odds = "1:1" },
	]`)
	for cards, want := range map[string]int{"8h 2s Kd 3c": -1, "9h 2s Kd 3c": 1, "9s 2s Kd 3c": 2} {
		if got, err := w.MatchCoup(dealt(t, cards)); err != nil || got != want {
			t.Errorf("%s: line %d, want %d (%v)", cards, got, want, err)
		}
	}
	if _, err := w.MatchCoup(dealt(t, "9 2 K 3")); err == nil {
		t.Error("the suits were guessed")
	}
	if got := w.Match(Facts{PlayerTotal: 9, BankerTotal: 5, PlayerCards: 2, BankerCards: 2}); got != 2 {
		t.Errorf("Match gives line %d, want the one that needs no cards", got)
	}
}
