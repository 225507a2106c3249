package sim

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/money"
)

func playScript(t *testing.T, source string, others ...System) ([]SessionsReport, error) {
	system, err := Script("my.star", strings.NewReader(source), func(string) {})
	if err != nil {
		return nil, err
	}
	plan := planOf()
	plan.Systems, plan.Wager, plan.Coups = slices.Concat(others, []System{system}), Follow, 120
	return Run{Rules: preset("mini"), Seed: 1, Workers: 2}.Sessions(t.Context(), plan, 101)
}

func TestAScriptedMartingaleEndsAsTheBuiltInOne(t *testing.T) {
	source := strings.Replace(string(must(os.ReadFile("../../examples/grand-martingale.star"))), "2 * stake + table.unit", "2 * stake", 1)
	reports := must(playScript(t, source, systems("martingale")...))
	if a, b := reports[0], reports[1]; a.Net != b.Net || a.MeanStaked != b.MeanStaked || a.Bets != b.Bets || a.Ruin != b.Ruin {
		t.Errorf("built in %+v, scripted %+v", a, b)
	}
}

func TestAScriptsFaultNamesItsLine(t *testing.T) {
	const head = "seen = []\ndef bet(table):\n"
	for source, want := range map[string]string{
		head + "  return (":                          "line 3: got newline, want primary expression",
		head + "  return stake":                      "line 3: undefined: stake",
		head + "  x = 0\r\n  return 1 // x":          "line 4: floored division by zero",
		head + "  return table.chip":                 "line 3: table has no .chip field or method (did you mean .chips?)",
		head + "  seen.append(1)":                    "line 3: append: cannot append to frozen list; keep what changes in table.memory",
		head + "  while True: pass":                  "line 3: stopped after 10,000,000 steps",
		head + "  return bet(table)":                 "line 3: function bet called recursively",
		head + "  if True:\n    return 'ten'":        "line 4: bet returned a stake of type string",
		head + "  return -5":                         "line 3: bet returned a stake of -5",
		head + "  return float('nan')":               "line 3: bet returned a stake of NaN",
		head + "  return {'banker': 1}":              "line 3: bet returned a stake of 1, below the minimum of 5 on banker",
		head + "  return {'dragon-7': 10}":           `line 3: these rules do not offer "dragon-7"`,
		head + "  return {1: 10}":                    "line 3: bet returned a dict with a key of type int",
		"\nwhile True: pass":                         "line 2: stopped after 10,000,000 steps",
		head + "  return max(range(1000001))":        "line 3: range(1000001) is too long",
		head + "  x = [0, 1] * 500001":               "line 3: * would make 1000002 items",
		head + "  x = 1000001\n  x *= 'a'":           "line 4: * would make 1000001 items",
		head + "  x = 'a' * 1.5":                     "line 3: unknown binary op: string * float",
		"load('other.star', 'x')":                    "line 1: cannot load other.star: a system is one file",
		"def stake(table):\n  return 10":             `my.star: a system needs a function "def bet(table):"`,
		"\ndef bet(table, more):\n  return 10":       "line 2: a system needs a function",
		"x = " + strings.Repeat("[", maxScriptBytes): "longer than the limit",
	} {
		if _, err := playScript(t, source); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.80q: %v, want %q", source, err, want)
		}
	}
}

func TestStepsDoNotAddUpFromCoupToCoup(t *testing.T) {
	if _, err := playScript(t, "def bet(table):\n  for i in range(300): pass"); err != nil {
		t.Error(err)
	}
}

func TestTheGuardStopsAScriptThatTakesTooMuchMemory(t *testing.T) {
	ctx, guard := newGuard(t.Context())
	guard.memory = 1 << 20
	plan := planOf()
	plan.Systems = []System{must(Script("my.star", strings.NewReader("def bet(table):\n  while True: table.memory[0] = 'a' * 1000000"), nil))}
	if _, err := newDealer(must(newTable(preset("mini"), plan)), 1, guard).play(ctx, 0, 1); err == nil {
		t.Error("the script went on")
	}
	if err := stopped(ctx, 1); err == nil || !strings.Contains(err.Error(), "stopped for taking more than 1 MiB") {
		t.Error(err)
	}
}

// recorded reads coups that stand apart by commas: a winner's letter, two totals
// such as 7-6, or cards in dealing order. A slash starts a new shoe.
func recorded(record string) func(func(Recorded) error) error {
	return func(play func(Recorded) error) error {
		for shoe, coups := range strings.Split(record, "/") {
			for word := range strings.SplitSeq(coups, ",") {
				c := Recorded{Shoe: shoe, PlayerTotal: -1, BankerTotal: -1}
				switch len(word) {
				case 1:
					c.Winner = winners[strings.Index("PBT", word)]
				case 3:
					c.PlayerTotal, c.BankerTotal = int(word[0]-'0'), int(word[2]-'0')
					c.Winner = coup.Compare(c.PlayerTotal, c.BankerTotal)
				default:
					c.Cards = must(coup.Deal(&card.Shoe{Cards: must(card.ParseList(word))}))
					c.Winner = c.Cards.Winner()
				}
				if err := play(c); err != nil {
					return err
				}
			}
		}
		return nil
	}
}

func TestAScriptSeesThePastOfItsShoeAndNoMore(t *testing.T) {
	var printed []string
	plan := planOf()
	plan.Systems = []System{must(Script("my.star", strings.NewReader(`
def bet(t):
    print(t.coups, t.chips, t.staked, t.net, t.outcome, t.results, [(c.col, c.row, c.ties) for c in t.big_road],
        [c.player_pair for c in t.bead_plate], [m.color for m in t.big_eye_boy + t.small_road + t.cockroach_pig], t.ask_player)
    return {"banker": 10, "tie": 1e30} if t.coups == 1 else t.minimum
`), func(line string) { printed = append(printed, line) }))}
	must(Replay(t.Context(), preset("mini"), plan, recorded("B,T,4h 2c 4d 3c,P,P/B")))
	want := []string{
		`0 100 0 0 None () [] [] [] ("", "", "")`,
		`1 95 5 -5 lose ("banker",) [(0, 0, 0)] [False] [] ("", "", "")`,
		`2 775 95 680 win ("banker", "tie") [(0, 0, 1)] [False, False] [] ("", "", "")`,
		`3 780 5 5 win ("banker", "tie", "player") [(0, 0, 1), (1, 0, 0)] [False, False, True] [] ("blue", "", "")`,
		`4 785 5 5 win ("banker", "tie", "player", "player") [(0, 0, 1), (1, 0, 0), (1, 1, 0)] [False, False, True, False] ["blue"] ("red", "", "")`,
		`5 790 5 5 win () [] [] [] ("", "", "")`,
	}
	if !slices.Equal(printed, want) {
		t.Errorf("the script saw\n%s", strings.Join(printed, "\n"))
	}
}

func TestAReplayPaysWhatTheRecordShowsAndNeverGuesses(t *testing.T) {
	for _, c := range []struct{ rules, wager, record, want string }{
		{"mini", "banker", "P,T,P,B,B", "17.50"},
		{"mini", Follow, "T,P,P,T,B/B,B", "19.00"},
		{"mini", "banker", "P,P,P,P,B", "-100.00"},
		{"ez", "banker", "P,3-8", "10.00"},
		{"ez", "banker", "P,B", "banker cannot be settled from the coup's winner alone"},
		{"ez", "banker", "6-7", "banker cannot be settled from the coup's totals alone"},
		{"ez", "dragon-7", "P,K K 6 2 5", "790.00"},
		{"side-bets", "player-pair", "4 2 4 3", "110.00"},
		{"side-bets", "player-pair", "8-5", "cannot be settled from the coup's totals alone"},
		{"side-bets", "perfect-pair", "4 2 4 3", "it needs the cards' suits"},
		{"side-bets", "perfect-pair", "4h 2 4h 3", "250.00"},
	} {
		plan := planOf("martingale")
		plan.Wager = c.wager
		reports, err := Replay(t.Context(), preset(c.rules), plan, recorded(c.record))
		if err == nil && reports[0].Net.String() != c.want || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s over %s: %+v, %v; want %s", c.wager, c.record, reports, err, c.want)
		}
	}
}

func TestAStakeThatIsCutDownLeavesTheSystemWhereItAsked(t *testing.T) {
	plan := planOf("fibonacci")
	plan.Bankroll, plan.MaxBet = money.Units(1000), money.Units(25)
	// It asks for 10, 10, 20, 30, 50, 80, 30 and 10.
	r := must(Replay(t.Context(), preset("mini"), plan, recorded("B,B,B,B,B,P,P,P")))[0]
	if r.Staked != 150 || r.Net != money.Units(-30) {
		t.Errorf("%+v", r)
	}
}

func FuzzScript(f *testing.F) {
	f.Add(string(must(os.ReadFile("../../examples/follow-the-dragon.star"))))
	f.Add("def bet(t):\n  while t: break\n  if t: pass\n  elif 1: return lambda: 2\n  else: return")
	f.Fuzz(func(t *testing.T, source string) {
		_, err := Script("my.star", strings.NewReader(source), nil)
		if fault, ok := errors.AsType[*scriptError](err); ok && fault.line < 1 {
			t.Errorf("%q: the fault has no line: %v", source, err)
		}
	})
}
