package audit_test

import (
	"bytes"
	"fmt"
	"io"
	"math"
	"runtime"
	"strings"
	"testing"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/audit"
	"github.com/baccarat/baccarat/record"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func run(preset, file string) audit.Report {
	a := audit.New(must(house.Preset(preset)))
	return must(a.Finish(must(record.Read(strings.NewReader(file), record.Options{}, a.Add))))
}

func kinds(r audit.Report) string {
	var found []string
	for _, f := range r.Faults {
		found = append(found, fmt.Sprintf("%d:%s", f.Coup, f.Kind))
	}
	return strings.Join(found, " ")
}

// eachCoup deals fair shoes until it has dealt this many coups.
func eachCoup(seed, coups int, each func(shoe, number int, c coup.Coup)) {
	for n := 1; coups > 0; n++ {
		shoe := must(card.Shuffle(8, card.Seed{byte(seed), byte(seed >> 8), byte(n), byte(n >> 8)}))
		for number := 1; coups > 0 && !shoe.AtCut(14); number, coups = number+1, coups-1 {
			each(n, number, must(coup.Deal(&shoe)))
		}
	}
}

func ownRecord(coups int, engine func(coup.Coup) coup.Coup) string {
	var file strings.Builder
	w := must(record.NewWriter(&file, must(house.Preset("mini"))))
	eachCoup(0, coups, func(shoe, number int, c coup.Coup) {
		must(0, w.Write(game.Result{Shoe: shoe, Coup: number, Sides: []game.Side{{Cards: engine(c)}}}))
	})
	return file.String()
}

func fair(c coup.Coup) coup.Coup { return c }

func TestEachRuleHasItsFault(t *testing.T) {
	for row, want := range map[string]string{
		"K 5 A,K 6,6,6,tie":      "",
		"K 5,K 6,,,":             "1:player-draw",
		"K 6 A,K 7,,,":           "1:player-draw",
		"K 2 4,K 5,,,":           "1:banker-draw",
		"K 2 8,K 3 2,,,":         "1:banker-draw",
		"K 7,K 5,,,":             "1:banker-draw",
		"K 2 7,K 8,,,banker":     "1:draw-after-natural",
		"K 2 7,K 8,,,player":     "1:draw-after-natural",
		"K 9,K 2 3,,,":           "1:draw-after-natural",
		"K 9,K 2,8,2,player":     "1:total",
		"9 9,K 2,18,2,player":    "1:total",
		"K 9,K 2,,,banker":       "1:winner",
		",,7,7,player":           "1:winner",
		"K,K 2,,,banker":         "1:hand-size",
		"K 2 2 2,K 7,,,banker":   "1:hand-size",
		",K 7,,,banker":          "1:hand-size",
		"K 9,K banana,,,player":  "1:unreadable",
		"K 5,K 6,5,banana,tie":   "1:unreadable 1:player-draw 1:winner",
		"K 6 A,K 6 2,7,9,player": "1:player-draw 1:banker-draw 1:total 1:winner",
	} {
		file := "player,banker,player total,banker total,winner\n" + row + strings.Repeat("\nQ 8,J 7,8,7,player", 3)
		if r := run("mini", file); kinds(r) != want || r.FaultCount != len(r.Faults) {
			t.Errorf("%s: got %q, want %q", row, kinds(r), want)
		}
	}
}

func TestAFreeChoiceIsNoFault(t *testing.T) {
	const file = "player,banker\nK 5,K 6\nK 2 9,K 3\nK 2 4,K 5\nK 7,K 6 2\nK 4,K 7\n"
	for preset, want := range map[string]string{
		"mini":                  "1:player-draw 2:banker-draw 3:banker-draw 4:banker-draw 5:player-draw",
		"basic":                 "2:banker-draw 3:banker-draw 4:banker-draw 5:player-draw",
		"chemin-de-fer":         "4:banker-draw 5:player-draw",
		"chemin-de-fer-classic": "5:player-draw",
	} {
		if got := kinds(run(preset, file)); got != want {
			t.Errorf("%s: got %q, want %q", preset, got, want)
		}
	}
}

func TestABanqueCoupIsCheckedAsAWhole(t *testing.T) {
	for rows, want := range map[string]string{
		"K 8,K 2 7,player,right\nK 6,K 2 7,banker,left": "",
		"K 8,K 2 7,banker,right\nK 6,K 2 7,banker,left": "1:winner",
		"K 8,K 2 7,player,right\nK 9,K 2 7,player,left": "1:draw-after-natural",
		"K 7,K 9,banker,right\nK 2 3,K 9,banker,left":   "1:draw-after-natural",
		"K 7,K 2,player,right\nK 6,K 2 7,banker,left":   "1:banker-hand",
	} {
		if r := run("banque", "player,banker,winner,side\n"+rows); kinds(r) != want || r.Coups != 1 {
			t.Errorf("%q: got %q in %d coups, want %q", rows, kinds(r), r.Coups, want)
		}
	}
}

func TestAShoeHoldsOnlySoManyCopiesOfACard(t *testing.T) {
	const header = "shoe,player,banker\n"
	for _, c := range []struct{ name, preset, file, want string }{
		{"eight of a card", "mini", header + strings.Repeat("1,9h K,Q 7\n", 8), ""},
		{"a ninth", "mini", header + strings.Repeat("1,9h K,Q 7\n", 11), "9:copies"},
		{"in the next shoe", "mini", header + strings.Repeat("1,9h K,Q 7\n", 8) + "2,9h K,Q 7\n", ""},
		{"a rank", "mini", header + strings.Repeat("1,9 9,9 9\n", 9), "9:copies"},
		{"ten-value cards", "mini", header + strings.Repeat("1,0 0 0,0 0 0\n", 22), "22:copies"},
		{"10 for every ten-value card", "mini", header + strings.Repeat("1,10 10 10,10 10 10\n", 21), ""},
		{"the stated decks", "mini", "decks,player,banker\n" + strings.Repeat("1,9h K,Q 7\n", 2), "2:copies"},
		{"the banker's cards once", "banque", "player,banker,side\n" + strings.Repeat("K 7,9h Q,right\nJ 6,9h Q,left\n", 4), "4:copies"},
		{"shoes not marked", "mini", "player,banker\n" + strings.Repeat("9h K,Q 7\n", 200), ""},
	} {
		if got := kinds(run(c.preset, c.file)); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestWhatWeWriteAuditsClean(t *testing.T) {
	if r := run("mini", ownRecord(5000, fair)); r.FaultCount != 0 || r.Coups != 5000 || len(r.Notes) != 0 {
		t.Error(r.Text(10))
	}
}

func TestASystematicBugStandsOut(t *testing.T) {
	times := 0
	r := run("mini", ownRecord(5000, func(c coup.Coup) coup.Coup {
		if c.Banker.Opening().Total() == 5 && c.Player.Third() == 4 {
			c.Banker, times = c.Banker.Opening(), times+1
		}
		return c
	}))
	shown := r.Text(5)
	for _, want := range []string{
		fmt.Sprintf("Banker stood on 5 against a 4: %d times of %[1]d\n", times),
		fmt.Sprintf("… and %d more; --all", times-5),
	} {
		if len(r.Patterns) != 1 || !strings.Contains(shown, want) {
			t.Errorf("want %q in\n%s", want, shown)
		}
	}
}

func TestFaultsPastTheLimitAreCountedAndNotListed(t *testing.T) {
	r := run("mini", "player,banker,winner\n"+strings.Repeat("7,5,B\n", audit.MaxFaults+1))
	if len(r.Faults) != audit.MaxFaults || r.FaultCount != audit.MaxFaults+1 || r.Patterns[0].Times != r.FaultCount {
		t.Errorf("%d listed of %d", len(r.Faults), r.FaultCount)
	}
}

func TestThePValueOfWinnersMatchesKnownValues(t *testing.T) {
	// One tie is the least likely single coup, so p is the chance of a tie.
	if p := *run("mini", "T").Winners.P; math.Abs(p-475627426473216.0/4998398275503360) > 1e-12 {
		t.Errorf("one tie: p = %v", p)
	}
	// 458.597, 446.247 and 95.156 are expected, so chi-square is 8.7772 and p is exp(-8.7772/2).
	file := strings.Repeat("B", 500) + strings.Repeat("P", 400) + strings.Repeat("T", 100)
	if p := *run("mini", file).Winners.P; math.Abs(p-math.Exp(-8.7772/2)) > 1e-4 {
		t.Errorf("1,000 coups: p = %v", p)
	}
}

func TestAFairGameIsCalledUnusualOneTimeInTwenty(t *testing.T) {
	const records, coups = 600, 600
	var winners, streaks int
	var seen, expected [8]float64
	for seed := range records {
		a, shoes := audit.New(must(house.Preset("mini"))), 0
		eachCoup(seed, coups, func(shoe, number int, c coup.Coup) {
			shoes = shoe
			must(0, a.Add(record.Entry{Number: shoe*100 + number, Shoe: shoe, Recorded: c.Winner(), PlayerTotal: record.NoTotal, BankerTotal: record.NoTotal}))
		})
		r := must(a.Finish(record.Reading{Shoes: shoes, Coups: coups}))
		if *r.Winners.P < 0.05 {
			winners++
		}
		if *r.Streaks.P < 0.05 {
			streaks++
		}
		for i, c := range r.Streaks.Lengths {
			seen[i], expected[i] = seen[i]+float64(c.Seen), expected[i]+c.Expected
		}
	}
	// 30 are due, with a standard deviation of 5.3.
	if min(winners, streaks) < 14 || max(winners, streaks) > 46 {
		t.Errorf("of %d fair records, %d had unusual winners and %d unusual streaks", records, winners, streaks)
	}
	for i := range seen {
		if math.Abs(seen[i]-expected[i]) > 4*math.Sqrt(expected[i]) {
			t.Errorf("streaks of %d: %v seen, %v expected", i+1, seen[i], expected[i])
		}
	}
}

func TestRiggedStreaksShowThoughTheCountsAreRight(t *testing.T) {
	r := run("mini", strings.Repeat("BBPPBBPPBTBPPBBPPBBPPT\n", 20))
	if *r.Winners.P < 0.5 || *r.Streaks.P > 1e-6 {
		t.Error(r.Text(0))
	}
	if r := run("mini", "BPPB"); r.Streaks.P != nil {
		t.Errorf("four coups give p = %v", *r.Streaks.P)
	}
}

// BenchmarkScale audits records of two sizes. live-MB is the most memory in use,
// beyond the record itself, at ten points of one run.
func BenchmarkScale(b *testing.B) {
	for _, coups := range []int{100_000, 1_000_000} {
		var lines, letters bytes.Buffer
		eachCoup(0, coups, func(shoe, number int, c coup.Coup) {
			hand := func(h coup.Hand) string { return `["` + strings.ReplaceAll(h.String(), " ", `","`) + `"]` }
			fmt.Fprintf(&lines, `{"shoe":%d,"player":%s,"banker":%s,"winner":%q}`+"\n", shoe, hand(c.Player), hand(c.Banker), c.Winner())
			if number == 1 {
				letters.WriteByte('\n')
			}
			letters.WriteByte(c.Winner()[0])
		})
		for _, f := range []struct{ format, file string }{
			{"csv", ownRecord(coups, fair)}, {"jsonl", lines.String()}, {"letters", letters.String()},
		} {
			b.Run(fmt.Sprintf("%s/%d", f.format, coups), func(b *testing.B) {
				before, most := liveBytes(), 0.0
				auditAll(strings.NewReader(f.file), func(e record.Entry) {
					if e.Number%(coups/10) == 0 {
						most = max(most, liveBytes()-before)
					}
				})
				for b.Loop() {
					auditAll(strings.NewReader(f.file), func(record.Entry) {})
				}
				b.ReportMetric(most/1e6, "live-MB")
			})
		}
	}
}

func auditAll(file io.Reader, watch func(record.Entry)) {
	a := audit.New(must(house.Preset("mini")))
	must(a.Finish(must(record.Read(file, record.Options{}, func(e record.Entry) error {
		watch(e)
		return a.Add(e)
	}))))
}

func liveBytes() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}
