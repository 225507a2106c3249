package script

import (
	"context"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/internal/dealer/dealertest"
	"github.com/baccarat/baccarat/money"
	"github.com/baccarat/baccarat/say"
	"github.com/baccarat/baccarat/sim"
)

func planOf(systems ...sim.System) sim.Plan {
	return sim.Plan{Systems: systems, Wager: "player", Unit: money.Units(10), Bankroll: money.Units(100), Coups: 120}
}

func playScript(t *testing.T, source string, others ...sim.System) ([]sim.SessionsReport, error) {
	return playGuarded(t, new(Guard), source, others...)
}

func playGuarded(t *testing.T, guard *Guard, source string, others ...sim.System) ([]sim.SessionsReport, error) {
	system, err := guard.Load("my.star", strings.NewReader(source), func(string) {})
	if err != nil {
		return nil, err
	}
	plan := planOf(append(others, system)...)
	plan.Wager = sim.Follow
	var reports []sim.SessionsReport
	if err := guard.Watch(t.Context(), func(ctx context.Context) (err error) {
		reports, err = sim.Run{Rules: dealertest.Preset("mini"), Seed: 1, Workers: 2}.Sessions(ctx, plan, 101)
		return err
	}); err != nil {
		return nil, err
	}
	return reports, nil
}

func TestAScriptedMartingaleEndsAsTheBuiltInOne(t *testing.T) {
	source := strings.Replace(string(dealertest.Must(os.ReadFile("../../examples/grand-martingale.star"))), "2 * stake + table.unit", "2 * stake", 1)
	martingale, _ := sim.BuiltIn("martingale")
	reports := dealertest.Must(playScript(t, source, martingale))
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
		head + "  return float('nan')":               "line 3: bet returned a stake that is no number",
		head + "  return table.ev('red')":            `line 3: these rules do not offer "red"`,
		head + "  return table.chance('red')":        `line 3: chance takes "player", "banker" or "tie"`,
		head + "  table.leave(1)":                    "line 3: leave: got 1 arguments",
		head + "  return {'dragon-7': 10}":           `line 3: these rules do not offer "dragon-7"`,
		head + "  return {1: 10}":                    "line 3: bet returned a dict with a key of type int",
		"\nwhile True: pass":                         "line 2: stopped after 10,000,000 steps",
		head + "  return max(range(1000001))":        "line 3: a range of 1,000,001 is too long",
		head + "  x = [0, 1] * 500001":               "line 3: * would make 1,000,002 items",
		head + "  x = 1000001\n  x *= 'a'":           "line 4: * would make 1,000,001 items",
		head + "  x = 'a' * 1.5":                     "line 3: unknown binary op: string * float",
		"load('other.star', 'x')":                    "line 1: a system is one file",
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
	_, err := playGuarded(t, &Guard{memory: 1 << 20}, "def bet(table):\n  while True: table.memory[0] = 'a' * 1000000")
	if err == nil || !strings.Contains(err.Error(), "stopped for taking more than 1 MiB") {
		t.Error(err)
	}
}

func TestAScriptSeesThePastOfItsShoeAndNoMore(t *testing.T) {
	var printed []string
	plan := planOf(dealertest.Must(new(Guard).Load("my.star", strings.NewReader(`
def bet(t):
    print(t.coups, t.chips, t.staked, t.net, t.outcome, t.results, [(c.col, c.row, c.ties) for c in t.big_road],
        [c.player_pair for c in t.bead_plate], [m.color for m in t.big_eye_boy + t.small_road + t.cockroach_pig], t.ask_player)
    return {"banker": 10, "tie": 1e30} if t.coups == 1 else t.minimum
`), func(line string) { printed = append(printed, line) })))
	r := dealertest.Must(sim.NewReplay(dealertest.Preset("mini"), plan))
	pair := dealertest.Must(coup.Deal(&card.Shoe{Cards: dealertest.Must(card.ParseList("4h 2c 4d 3c"))}))
	for _, c := range []sim.Recorded{
		{Winner: coup.Banker}, {Winner: coup.Tie}, {Winner: coup.Player, Cards: pair}, {Winner: coup.Player}, {Winner: coup.Player}, {Shoe: 1, Winner: coup.Banker},
	} {
		dealertest.Must(0, r.Play(c))
	}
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

func TestAScriptSeesPastCardsAsksForTheOddsAndLeaves(t *testing.T) {
	var printed []string
	plan := planOf(dealertest.Must(new(Guard).Load("my.star", strings.NewReader(`
def bet(t):
    print([(h.player, h.banker_total) for h in t.hands], t.seen, int(1e6 * t.chance("banker")), int(1e6 * t.ev("tie")))
    return t.leave() if t.coups == 2 else 1
`), func(line string) { printed = append(printed, line) })))
	r := dealertest.Must(sim.NewReplay(dealertest.Preset("mini"), plan))
	nines := dealertest.Must(coup.Deal(&card.Shoe{Cards: dealertest.Must(card.ParseList("9h K 0 8s"))}))
	for _, c := range []sim.Recorded{{Winner: coup.Tie}, {Winner: coup.Player, Cards: nines}, {Winner: coup.Tie}, {Winner: coup.Tie}} {
		dealertest.Must(0, r.Play(c))
	}
	want := []string{
		`[] () 458597 -143596`,
		`[((), None)] () 458597 -143596`,
		`[((), None), (("9h", "0"), 8)] ("9h", "0", "K", "8s") 458456 -141463`,
	}
	if report := r.Reports()[0]; !slices.Equal(printed, want) || report.Left != 1 || report.Coups != 2 || report.BelowMinimum != 2 {
		t.Errorf("the script saw\n%s\nand ended %+v", strings.Join(printed, "\n"), report)
	}
}

func TestTheLastCardsOfAShoeHaveNoOddsAndEndNoRun(t *testing.T) {
	plan := planOf(dealertest.Must(new(Guard).Load("my.star", strings.NewReader("def bet(t):\n  return 10 if t.ev('tie') == None else 0"), nil)))
	if r := dealertest.Must(sim.Run{Rules: dealertest.MixedRules("decks = 1\ncut = 0\nburn = false"), Seed: 1}.Sessions(t.Context(), plan, 2))[0]; r.Bets == 0 {
		t.Errorf("%+v", r)
	}
}

func FuzzScript(f *testing.F) {
	f.Add(string(dealertest.Must(os.ReadFile("../../examples/follow-the-dragon.star"))))
	f.Add("def bet(t):\n  while t: break\n  if t: pass\n  elif 1: return lambda: 2\n  else: return")
	f.Fuzz(func(t *testing.T, source string) {
		_, err := new(Guard).Load("my.star", strings.NewReader(source), nil)
		if fault, ok := errors.AsType[*say.Error](err); err != nil && (!ok || fault.Line < 1 && len(source) <= maxScriptBytes) {
			t.Errorf("%q: the fault has no line: %v", source, err)
		}
	})
}
