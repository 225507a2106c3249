package web_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

var screenshots = flag.String("screenshots", "", "save a picture of every screen in this folder")

// inspect holds the screen as it stands to axe-core's rules, to the width of the device, and to the smallest type.
func (v *visitor) inspect(screen string) {
	v.t.Helper()
	if !call[bool](v, `() => "axe" in window`) {
		axe, err := os.ReadFile("node_modules/axe-core/axe.min.js")
		if err != nil {
			missing(v.t, "axe-core is not installed; run npm ci --prefix web")
		}
		call[bool](v, "() => {"+string(axe)+"\nreturn true}")
	}
	findings := call[[]string](v, `async () => (await axe.run({rules: {"target-size": {enabled: true}}, preload: false, resultTypes: ["violations"]}))
		.violations.flatMap(rule => rule.nodes.map(node => [rule.id, node.target, node.failureSummary].join(": ")))`)
	findings = append(findings, call[[]string](v, `() => [...document.querySelectorAll("body :not(svg, svg *)")]
		.filter(e => e.checkVisibility() && !e.closest(".unseen") && [...e.childNodes].some(n => n instanceof Text && n.data.trim()))
		.filter(e => parseFloat(getComputedStyle(e).fontSize) < 12)
		.map(e => "smaller than 12 px: " + e.textContent)`)...)
	if call[bool](v, `() => scrollY === 0`) {
		for _, part := range v.clipped() {
			findings = append(findings, "clipped: "+part)
		}
	}
	for _, finding := range findings {
		v.t.Errorf("%s at %d px: %s", screen, v.width, finding)
	}
	if *screenshots == "" {
		return
	}
	capture := chromedp.CaptureScreenshot()
	if call[bool](v, `() => Boolean(document.querySelector(".split"))`) { // the Lab's results are below the fold
		capture = chromedp.FullScreenshot(100)
	}
	picture, err := chromedp.Run(v.ctx, capture)
	if err == nil {
		err = os.WriteFile(filepath.Join(*screenshots, fmt.Sprintf("%d-%s.png", v.width, screen)), picture, 0o600)
	}
	if err != nil {
		v.t.Fatal(err)
	}
}

// inspectDialog opens one, and closes it again.
func (v *visitor) inspectDialog(opener, screen string) {
	v.t.Helper()
	v.press(opener)
	v.find("Close")
	v.until("the pictures", func() bool { return call[bool](v, `() => [...document.images].every(e => e.naturalWidth > 0)`) })
	v.inspect(screen)
	v.press("Close")
}

func TestEveryScreenIsAccessibleAndLegible(t *testing.T) {
	t.Parallel()
	for _, tour := range []struct {
		name, cards string
		start       backEnd
		walk        func(*visitor)
	}{
		{"pages", strings.Repeat(bankerWins, 9), onServer, tourPages},
		{"lab", "", onServer, tourLab},
		{"punto banco", strings.Repeat(bankerWins, 9), onServer, tourPuntoBanco},
		{"chemin de fer", strings.Repeat("Qs 2h 5d 4c 3c ", 9), onServer, tourCheminDeFer},
		{"banque", strings.Repeat("7h Kc 6s Ks 5c Qd 4h ", 9), onServer, tourBanque},
		{"site", strings.Repeat(bankerWins, 9), onSite, tourSite},
	} {
		for _, d := range []device{phone, laptop} {
			t.Run(fmt.Sprint(tour.name, " at ", d.width), func(t *testing.T) {
				t.Parallel()
				tour.walk(visit(t, tour.start(t, salon(t, tour.cards)), d))
			})
		}
	}
}

// tourSite has the screens that differ from the server's.
func tourSite(v *visitor) {
	v.sees(".lobby", "baccarat serve")
	v.press("Play now", "Bet on Banker", "Deal", "Shoe")
	v.sees(".sheet", "your own browser")
	v.inspect("site-shoe")
	v.press("History")
	v.find("Download my coups")
	v.inspect("site-history")
	v.press("Baccarat lobby")
	v.find("Return")
	v.inspect("site-lobby")
}

func tourPages(v *visitor) {
	v.find("Play now")
	v.inspect("lobby")
	v.inspectDialog("Open a table", "open-table")
	v.press("Learn")
	v.find("Next")
	v.inspect("lesson")
	v.press("Drawing chart", "Baccarat banque")
	v.sees("main", "plays on")
	v.inspect("chart")
	v.press("Drill", "Stand")
	v.inspect("drill")
	v.press("Baccarat lobby", "Play now", "Bet on Banker", "Deal")
	v.sees(".croupier", "You win")
	v.inspect("mini")
	v.inspectDialog("Invite", "invite")
	v.inspectDialog("React", "react")
	for _, tab := range []string{"Roads", "Odds", "Calls", "Players", "Shoe"} {
		v.press(tab)
		v.inspect("tab-" + strings.ToLower(tab))
	}
	v.press("History")
	v.find("Download my coups")
	v.inspect("history")
	v.press("Baccarat lobby")
	v.find("Return")
	v.inspect("lobby-seated")
	v.excused = []string{"404"}
	v.do(chromedp.Navigate(call[string](v, `() => location.origin`) + "/t/none"))
	v.find("Try again")
	v.inspect("failure")
}

func tourPuntoBanco(v *visitor) {
	v.press("Play Every wager")
	v.inspectDialog("More side bets", "picker")
	v.press("Bet on Banker")
	v.betsOnFiveSides()
	v.inspect("side-bets")
	v.press("Deal")
	v.sees(".croupier", "Banker wins")
	v.inspect("side-bets-paid")
	v.press("Baccarat lobby", "Play The big table", "100 chip", "Bet on Banker", "Deal")
	v.find("Turn Banker card 1")
	v.inspect("squeeze")
	v.press("Turn the cards")
	v.sees(".purse", "owed")
	v.press("React", "One more")
	v.sees(".seat[data-you]", "One more")
	v.inspect("big-table")
	v.inspectDialog("Get more chips", "buy")
	v.press("Shoe", "Close the table", "Check shoe 1")
	v.find("Close")
	v.inspect("check")
}

func tourCheminDeFer(ada *visitor) {
	ada.opens("chemin-de-fer")
	bea := ada.shares(ada.device)
	bea.find("Sit down")
	bea.inspect("watching")
	bea.press("Sit down")
	ada.sees(".seats", "Guest")
	ada.inspect("bank-offer")
	ada.press("Take the bank")
	bea.find("Banco 100")
	bea.inspect("calls")
	bea.inspectDialog("What these words mean", "glossary")
	bea.press("500 chip", "Bet on Punters", "Ready")
	ada.sees(".risk", "100 at risk")
	ada.inspect("banker")
	ada.press("Deal")
	bea.find("Draw")
	bea.inspect("draw-or-stand")
	bea.press("Draw")
	ada.press("Stand")
	bea.sees(".croupier", "You win")
	bea.inspect("trimmed")
}

func tourBanque(ada *visitor) {
	ada.opens("banque")
	bea := ada.invites("Bea", ada.device)
	ada.inspect("auction")
	ada.press("Bid")
	bea.sees(".bank", "Ada bids")
	bea.press("Pass", "500 chip", "Bet on Left")
	bea.sees(".seat[data-you]", "500")
	bea.inspect("banque")
	bea.press("Ready")
	ada.press("Deal")
	bea.press("Draw")
	ada.press("Stand")
	bea.sees(".croupier", "You win")
	bea.inspect("banque-trimmed")
}

func tourLab(v *visitor) {
	v.excused = []string{"422"}
	v.press("Lab")
	v.find("Tie")
	v.inspect("scorecard-new")
	v.imports("Import a list", "list.json", keptList(v.t))
	v.press("Open Friday at the club")
	v.sees(".wagers", "Tie")
	v.inspect("scorecard")
	v.inspectDialog("Change coup 2", "scorecard-change")
	v.press("Records")
	v.imports("Choose a file", "scorecard.csv", string(read(v.t, "../examples/scorecard.csv")))
	v.sees(".boards", "Big Road")
	v.inspect("records")
	v.press("Try a system on it")
	v.find("Previous")
	v.inspect("replay")
	v.goTo("#lab/systems?")
	v.sees(".results", "Ruined")
	v.inspect("martingale")
	v.sets("System", "own")
	v.sets("Stake", "pattern")
	v.press("Work it out")
	v.sees(".results:not([data-stale])", "Your system")
	v.inspect("systems")
	v.press("Odds", "In a form")
	v.sets("Add a condition", "holds")
	v.sees(".designed", "red")
	v.sets("Wager to count", "tie")
	v.types("Shoes to deal", "200")
	v.press("See what a counter wins")
	v.sees(".counted", "The edge at each count")
	v.inspect("odds")
	v.goTo("#lab/play?cell=5-4")
	v.sees(".chosen", "Total 5")
	v.inspect("best-play")
}
