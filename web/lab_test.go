package web_test

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/tidwall/gjson"
	"golang.org/x/text/encoding/simplifiedchinese"

	"github.com/baccarat/baccarat/sim"
)

func saved(t *testing.T, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	must(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

func TestRecordsShowTheCommandsAuditAndAskWhereItAsks(t *testing.T) {
	onBoth(t, func(t *testing.T, start backEnd) {
		v := visitLab(t, start, "records", laptop)
		file := string(read(t, "../examples/scorecard.csv"))
		audit := printed(t, file, "audit", "-")
		v.imports("", "scorecard.csv", file)
		v.sees(".verdict", fmt.Sprintf("in %s coups", audit.Get("coups")))
		v.sees(".misdeals", fmt.Sprintf("Coup %s, line %s: %s", audit.Get("faults.0.coup"), audit.Get("faults.0.line"), audit.Get("faults.0.message")))
		v.row("Banker", audit.Get("wins.banker").Raw, fmt.Sprintf("%.1f", audit.Get("winners.counts.banker.expected").Num))
		v.drawsAs(printed(t, file, "roads", "-"))

		v.types("Or paste it", `{"latest":["B","P","B","B"],"saved":{"results":["P","P","T","B","B"]}}`)
		v.press("Read it", "all, added up", "Next")
		v.sees(".verdict", "No faults in 9 coups")
		v.drawsAs(printed(t, "", "roads", "PPTBB"))
		v.press("Keep them all")
		v.sees("#notices", "Saved 2 shoes")

		chinese, _ := simplifiedchinese.GB18030.NewEncoder().String("局,结果\n1,庄\n2,闲\n3,和\n4,庄\n")
		v.imports("Choose a file", "chinese.csv", chinese)
		v.drawsAs(printed(t, "", "roads", "BPTB"))
		v.types("Or paste it", "result\n1\n2\n0\n2\n")
		v.press("Read it")
		v.sees("[role=alert]", "--words")
		v.types("Codes (--words)", "1=banker, 2=player, 0=tie")
		v.press("Read it")
		v.drawsAs(printed(t, "", "roads", "BPTP"))
	})
}

func TestASystemStandsBesideFlatBettingWithTheCommandsChances(t *testing.T) {
	onBoth(t, func(t *testing.T, start backEnd) {
		v := visitLab(t, start, "systems?coups=40&stop_loss=200", phone)
		both := func(label, field string, write func(gjson.Result, string) string, system string, args ...string) {
			t.Helper()
			cells := []string{label}
			for _, name := range []string{system, "flat"} {
				plan := []string{"sim", "--system", name, "--unit", "10", "--bankroll", "500", "--coups", "40", "--stop-loss", "200"}
				cells = append(cells, write(printed(t, "", append(plan, args...)...), field))
			}
			v.row(cells...)
		}
		exact := func(r gjson.Result, field string) string { return asPercent(t, r.Get(field), 2) }
		both("Ended ahead", "ahead", exact, "martingale", "--exact")
		if names := call[[]string](v, `async () => Object.keys((await script("text/index.js")).text.lab.systems.names)`); !slices.Equal(names, sim.Systems()) {
			t.Errorf("the page has the systems %q", names)
		}

		v.sets("System", "own")
		v.types("Stakes in units, in order", "1, x")
		v.press("Work it out")
		v.sees(".line .setting:has([aria-invalid=true]:focus)", "Stakes in units")
		v.types("Stakes in units, in order", "1-2-5")
		v.sets("Stake", "pattern")
		v.types("After", "P")
		v.sets("Method", "sample")
		v.types("Sessions to sample", "3,000")
		v.press("Work it out")
		v.sees(".results", "Sampled from 3,000")
		own := saved(t, "mine.toml", v.downloads("Download the system"))
		_, seed, _ := strings.Cut(v.address(), "seed=")
		sampled := func(r gjson.Result, field string) string { return exact(r, field) + " ± " + exact(r, field+"_error") }
		both("Ended ahead", "ahead", sampled, own, "--sessions", "3000", "--seed", seed)

		v = visit(t, v.address(), laptop) // a friend who is sent the address
		both("Ended ahead", "ahead", sampled, own, "--sessions", "3000", "--seed", seed)
	})
}

func TestAPlanThatCannotBeCountedIsSampledWithProgressAndCanBeStopped(t *testing.T) {
	onBoth(t, func(t *testing.T, start backEnd) {
		v := visitLab(t, start, "systems?system=labouchere&bankroll=1000&coups=200&sessions=1000000", laptop)
		v.sees(".meter", "%")
		v.press("Stop")
		v.types("Sessions to sample", "100")
		v.press("Work it out")
		v.sees(".results", "Sampled from 100 sessions")
	})
}

func TestASystemIsPlayedOverASavedShoeAsTheCommandReplaysIt(t *testing.T) {
	onBoth(t, func(t *testing.T, start backEnd) {
		v := visitLab(t, start, "scorecard", laptop)
		v.imports("Import a list", "list.json", keptList(t))
		v.press("Open Friday at the club")
		v.sets("Rules", "ez")
		v.sees(".wagers", "Dragon 7")
		replay := printed(t, v.downloads("Export CSV"), "sim", "--replay", "-", "--rules", "ez", "--system", "martingale", "--unit", "10", "--bankroll", "500")
		v.press("Try a system on it", "Previous")
		v.do(chromedp.Focus("[type=range]"), chromedp.KeyEvent(kb.Home+strings.Repeat(kb.ArrowRight, 3)))
		v.press("Next")
		step := replay.Get("trace.4")
		v.sees(".chosen", fmt.Sprintf("Coup %s of", step.Get("coup")))
		v.sees(".chosen", "Chips"+strings.TrimSuffix(step.Get("chips").Str, ".00"))
		v.sees(".results", "Deepest fall"+strings.TrimSuffix(replay.Get("drawdown").Str, ".00"))
		v.sees("select option:checked", "Friday at the club")
	})
}

func TestOddsFollowTheCardsThatAreTappedOut(t *testing.T) {
	onBoth(t, func(t *testing.T, start backEnd) {
		v := visitLab(t, start, "odds", phone)
		v.sets("Rules", "side-bets")
		v.sets("Decks", "1")
		v.press("8", "K", "hearts", "5", "Take back the last card", "Tap out dealt", "A card that is not known", "9")
		odds := printed(t, "", "odds", "--rules", "side-bets", "--decks", "1", "--seen", "8 Kh", "--dealt", "? 9")
		for name, wager := range odds.Get("wagers").Map() {
			v.sees(".wager[data-key="+name+"] .edge", asPercent(t, wager.Get("house_edge"), 3))
		}
		v.sees(".results", "Perfect Pair cannot be known")
		v.types("Cards seen", "8 8 8 8 8")
		v.sees("[role=alert]", "one 8 too many")
	})
}

func TestADesignedWagerIsPricedAndCountedAsItsFileIs(t *testing.T) {
	onBoth(t, func(t *testing.T, start backEnd) {
		v := visitLab(t, start, "odds", laptop)
		v.press("In a form", "Add a line")
		v.sets("Add a condition", "holds")
		v.types("It pays", "lots")
		v.sees(".line:last-of-type .fault", `"lots"`)
		v.types("It pays", "40:1")
		file := v.downloads("Download the rules")
		rules := saved(t, "mine.toml", file)
		wager := printed(t, "", "odds", "--rules", rules).Get("wagers.close-call")
		v.sees(".designed .figures", asPercent(t, wager.Get("house_edge"), 3))
		v.sees(".designed", "40:1"+asPercent(t, wager.Get("prizes.1.chance"), 3))
		v.sees(".designed", "favours the player")

		v.types("Shoes to deal", "300")
		v.press("See what a counter wins")
		v.sees(".counted", "Units a shoe")
		_, seed, _ := strings.Cut(v.address(), "seed=")
		count := printed(t, "", "count", "close-call", "--rules", rules, "--shoes", "300", "--seed", seed)
		v.sees(".counted .figures", fmt.Sprintf("%.3f", count.Get("units_per_shoe").Num))

		v.press("As a rules file")
		v.types("Rules file", strings.Replace(file, "margin", "margine", 1))
		v.sees(".setting:has(textarea)", "Line 5")
		v.sees(".source-line", "margine = 1")
	})
}

func TestBestPlayHasTheSolversMoveAndCostInEachCell(t *testing.T) {
	onBoth(t, func(t *testing.T, start backEnd) {
		v := visitLab(t, start, "play?knows=totals", phone)
		check := func(third string, moves gjson.Result) {
			t.Helper()
			var want []string
			for _, move := range moves.Array() {
				if seen := move.Get(third).Str; len(seen) == 1 {
					words := map[string]string{"1": "Draw", "0": "Stand"}[move.Get("draw").Str]
					want = append(want, fmt.Sprintf("Total %s, punter drew %s: %s; the other move costs %s",
						move.Get("total"), seen, cmp.Or(words, "It depends"), asPercent(t, move.Get("cost"), 2)))
				}
			}
			v.until("the cells "+strings.Join(want, "\n"), func() bool {
				return slices.Equal(want, call[[]string](v, `() => [...document.querySelectorAll(".square .unseen")].map(e => e.textContent).filter(s => s.includes("drew"))`))
			})
		}
		chemin := printed(t, "", "solve", "--rules", "chemin-de-fer-classic", "--knows", "totals")
		check("third", chemin.Get("banker"))
		v.sees(".figures", asPercent(t, chemin.Get("punter_value"), 4))
		v.sets("Rules", "banque")
		v.types("Share of stakes on the right", "2/3")
		v.sets("The left side", "4")
		check("right", printed(t, "", "solve", "--rules", "banque", "--right-share", "2/3").Get(`banker.#(left=="4")#`))
	})
}

func TestTheLabsAddressNeverHoldsATablesKeyAndAnyAddressOpens(t *testing.T) {
	onBoth(t, func(t *testing.T, start backEnd) {
		v := visitLab(t, start, `odds?design=form&form={"lines":[null]}&rules=<b>none</b>&decks=x`, laptop)
		v.sees("[role=alert]", "whole number")
		v.sets("Decks", "")
		v.sees("[role=alert]", `"<b>none</b>"`)
		v.press("Baccarat lobby", "Play now")
		v.find("Deal")
		if v.press("Lab"); regexp.MustCompile(`/t/|table=`).MatchString(v.address()) {
			t.Errorf("the Lab is at %s", v.address())
		}
	})
}
