package sim

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/baccarat/baccarat/internal/dealer/dealertest"
	"github.com/baccarat/baccarat/money"
	"github.com/baccarat/baccarat/say"
)

func fileOf(source string) []System {
	return []System{dealertest.Must(ReadSystem("my.toml", strings.NewReader(source)))}
}

// plainFile is a system file as its rules are written, with no table made beforehand.
type plainFile struct {
	stakes    []float64
	win, loss string
	stay      bool
	bet       [][2]string
}

func randomFile(random *rand.Rand, wagers ...string) plainFile {
	steps := func() string { return []string{`"restart"`, "-2", "-1", "0", "1", "1", "2", "9"}[random.IntN(8)] }
	f := plainFile{win: steps(), loss: steps(), stay: random.IntN(2) == 0}
	for range []int{1, 2, 3, 4, 5, mostPacked, mostPacked + 1}[random.IntN(7)] {
		f.stakes = append(f.stakes, []float64{1, 1.5, 2, 3, 7, 20, 40}[random.IntN(7)])
	}
	for range random.IntN(4) {
		after := ""
		for range random.IntN(4) {
			after += letters[random.IntN(2)]
		}
		f.bet = append(f.bet, [2]string{after, wagers[random.IntN(len(wagers))]})
	}
	return f
}

func (f plainFile) String() string {
	s := fmt.Sprintf("stakes = %s\nwin = %s\nloss = %s\n", strings.ReplaceAll(fmt.Sprint(f.stakes), " ", ", "), f.win, f.loss)
	if f.stay {
		s += `end = "stay"`
	}
	for _, e := range f.bet {
		s += fmt.Sprintf("\n[[bet]]\nafter = %q\non = %q", e[0], e[1])
	}
	return s
}

func (f plainFile) wager(history, planned string) string {
	if f.bet == nil {
		return planned
	}
	for _, e := range f.bet {
		switch {
		case !strings.HasSuffix(history, e[0]):
		case e[1] != Follow:
			return e[1]
		case history != "":
			return map[byte]string{'B': "banker", 'P': "player"}[history[len(history)-1]]
		}
	}
	return ""
}

func (f plainFile) next(at int, net money.Amount) int {
	var steps int
	if net == 0 {
		return at
	} else if _, err := fmt.Sscan(map[bool]string{true: f.win, false: f.loss}[net > 0], &steps); err != nil {
		return 0
	}
	if at+steps >= len(f.stakes) && !f.stay {
		return 0
	}
	return min(max(at+steps, 0), len(f.stakes)-1)
}

func TestASystemFileStakesAsItsLadderAndPatternsSay(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		f, record := randomFile(random, "player", "banker", "tie", Follow), "B"
		for range 150 {
			record += []string{",B", ",P", ",B", ",P", ",B", ",P", ",B", ",P", ",T", "/P"}[random.IntN(10)]
		}
		plan := Plan{Systems: fileOf(f.String()), Wager: "player", Unit: 1001, Bankroll: money.Units(100_000), MaxBet: money.Units(150), Coups: MaxCoups, Trace: true}
		at, history, shoe := 0, "", 0
		for _, step := range dealertest.Must(replay("mini", plan, record))[0].Trace {
			if step.Shoe != shoe {
				shoe, history = step.Shoe, ""
			}
			wager, stake := f.wager(history, plan.Wager), min(money.Amount(f.stakes[at]*1001), plan.MaxBet)
			if step.Wager != wager || wager != "" && step.Stake != stake {
				t.Fatalf("%s\nafter %s: %+v, want %v on %q", f, history, step, stake, wager)
			}
			at, history = f.next(at, step.Net), history+strings.Trim(strings.ToUpper(string(step.Winner[:1])), "T")
		}
	}
}

func TestAFilesWagersHaveTheirOwnLimits(t *testing.T) {
	plan := Plan{Systems: fileOf("stakes = [1]\nbet = [{ on = 'tie' }]"), Wager: "banker", Bankroll: money.Units(3), Coups: 9}
	if r := dealertest.Must(replay("mini", plan, "B,B,B,B"))[0]; r.Plan.Unit != money.Units(1) || r.Coups != 3 || r.Ruin != 1 {
		t.Errorf("%+v", r)
	}
}

func TestABadSystemFileIsRefusedWithItsLine(t *testing.T) {
	const head = "stakes = [1, 2]\nwin = 1\nloss = 0\n"
	for source, want := range map[string]string{
		"":                         "line 1: a system needs its stakes",
		"\nstakes = [1, 2]":        "line 2: stakes: with more than one stake, say how",
		"stakes = []":              "line 1: stakes: must have 1 to 10,000 stakes",
		"stakes = '1-3-2-6'":       "line 1: stakes: must be a list of units",
		"stakes = [\n1,\n0,\n]":    "line 3: stakes[2]: must be above 0",
		"stakes = [1.005]":         "at most two decimals, not 1.005",
		"stakes = [nan]":           "line 1: stakes[1]: must be above 0",
		"stakes = [1e16]":          "line 1: stakes[1]: must be above 0 and at most",
		"stakes = [1,\n'2']":       "line 2: stakes[2]: must be a number",
		"stakes = [1\nwin = 1":     "line 2, column 1: not valid TOML",
		"stakes = [1]\nwin = 'up'": `line 2: win: must be a whole number of steps along the stakes, or "restart"`,
		"stakes = [1]\nwin = [1]":  "line 2: win: must be",
		head + "lose = 1":          `line 4: lose: unknown key "lose"`,
		head + "end = 'stop'":      "line 4: end: must be restart or stay",
		head + "bet = []":          "line 4: bet: must have 1 to 1,000 entries",
		head + "bet = 'banker'":    "line 4: bet: must be a list of entries",

		head + "bet = [\n{ on = 'tie' },\n{ after = 'B' },\n]":                     "line 6: bet[2]: an entry needs its wager",
		head + "bet = [\n{ after = 'BTB', on = 'tie' }]":                           "line 5: bet[1].after: must be winners written B and P",
		head + "bet = [{ on = 'tie', after = '" + strings.Repeat("B", 51) + "' }]": "line 4: bet[1].after: longer than the limit",
		head + "[[bet]]\non = 'tie'\n[[bet]]\non = 'bank'":                         `line 7: bet[2].on: these rules do not offer "bank"`,
		"stakes = [0.25]": "comes to 2.50, below the table's minimum",
	} {
		system, err := ReadSystem("my.toml", strings.NewReader(source))
		if plan := planOf(); err == nil {
			plan.Systems = []System{system}
			_, err = NewReplay(dealertest.Preset("mini"), plan)
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v, want %q", source, err, want)
		}
	}
}

func TestTheBuiltInLaddersAreSystemFiles(t *testing.T) {
	files := slices.DeleteFunc(Systems(), func(name string) bool { return systems(name)[0].Source() == "" })
	if !slices.Equal(files, []string{"flat", "martingale", "paroli", "1-3-2-6"}) {
		t.Error(files)
	}
	if _, ok := BuiltIn("../systems/flat"); ok {
		t.Error("a path is no system's name")
	}
}

func FuzzReadSystem(f *testing.F) {
	f.Add(systems("martingale")[0].Source())
	f.Add("stakes = [1, 2.5]\nwin = -9223372036854775808\nloss = 1\nbet = [{ after = 'b P', on = 'oppose' }, { on = 'tie' }]")
	rules := dealertest.Preset("mini")
	f.Fuzz(func(t *testing.T, source string) {
		system, err := ReadSystem("my.toml", strings.NewReader(source))
		if err != nil {
			if fault, ok := errors.AsType[*say.Error](err); !ok || fault.File != "my.toml" || fault.Field != "" && fault.Line < 1 {
				t.Fatalf("the fault has no place: %v", err)
			}
			return
		}
		plan := Plan{Systems: []System{system}, Wager: "banker", Coups: 3}
		if reports, err := (Run{Rules: rules}).Exact(t.Context(), plan); err == nil && reports[0].MeanNet > 0 {
			t.Errorf("it beats the edge: %+v", reports[0])
		}
	})
}
