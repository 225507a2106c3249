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

var (
	screenshots = flag.String("screenshots", "", "save a picture of every screen in this folder")
	language    = flag.String("language", "", "tour every screen in the language of this tag")
)

// inaccessible has axe-core's findings. They are the same in every language.
func (v *visitor) inaccessible() []string {
	v.t.Helper()
	if !call[bool](v, `() => "axe" in window`) {
		axe, err := os.ReadFile("node_modules/axe-core/axe.min.js")
		if err != nil {
			missing(v.t, "axe-core is not installed; run npm ci --prefix web")
		}
		call[bool](v, "() => {"+string(axe)+"\nreturn true}")
	}
	return call[[]string](v, `async () => (await axe.run({rules: {"target-size": {enabled: true}}, preload: false, resultTypes: ["violations"]}))
		.violations.flatMap(rule => rule.nodes.map(node => [rule.id, node.target, node.failureSummary].join(": ")))`)
}

// inspect holds the screen as it stands to axe-core's rules or to its language, to the width of the device, and to the smallest type.
func (v *visitor) inspect(screen string) {
	v.t.Helper()
	var findings []string
	if v.language == "" {
		findings = v.inaccessible()
	} else {
		findings = v.leftInEnglish()
	}
	findings = append(findings, call[[]string](v, `() => [...document.querySelectorAll("body :not(svg, svg *)")]
		.filter(e => e.checkVisibility() && !e.closest(".unseen") && getComputedStyle(e).clipPath === "none" && e.getBoundingClientRect().width > 1)
		.flatMap(e => [...e.childNodes].filter(node => node instanceof Text && node.data.trim()))
		.filter(node => {
			const range = new Range(), place = node.parentElement.closest("button, a, th, td, dt, p, h1, h2, h3, .spot, label")?.getBoundingClientRect();
			range.selectNode(node);
			const words = range.getBoundingClientRect();
			return place && (words.left < place.left - 1 || words.right > place.right + 1);
		})
		.map(node => "too long for its place: " + node.data)`)...)
	findings = append(findings, call[[]string](v, `() => [...document.querySelectorAll("body :not(svg, svg *)")]
		.filter(e => e.checkVisibility() && !e.closest(".unseen") && [...e.childNodes].some(n => n instanceof Text && n.data.trim()))
		.filter(e => parseFloat(getComputedStyle(e).fontSize) < 12)
		.map(e => "smaller than 12 px: " + e.textContent)`)...)
	if call[bool](v, `() => [...document.querySelectorAll(".controls > *")].some(e => e.getBoundingClientRect().top < e.parentElement.getBoundingClientRect().top - 4)`) {
		findings = append(findings, "the controls need another row")
	}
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
	v.find("=app.close")
	v.until("the pictures", func() bool { return call[bool](v, `() => [...document.images].every(e => e.naturalWidth > 0)`) })
	v.inspect(screen)
	v.press("=app.close")
}

type tour struct {
	name, cards string
	start       backEnd
	walk        func(*visitor)
}

var (
	tableTours = []tour{
		{"punto banco", strings.Repeat(bankerWins, 9), onServer, tourPuntoBanco},
		{"chemin de fer", strings.Repeat("Qs 2h 5d 4c 3c ", 9), onServer, tourCheminDeFer},
		{"banque", strings.Repeat("7h Kc 6s Ks 5c Qd 4h ", 9), onServer, tourBanque},
	}
	allTours = append([]tour{
		{"pages", strings.Repeat(bankerWins, 9), onServer, tourPages},
		{"lab", "", onServer, tourLab},
		{"site", strings.Repeat(bankerWins, 9), onSite, tourSite},
	}, tableTours...)
)

func take(t *testing.T, tours []tour, d device, language string) {
	d.language = language
	for _, tour := range tours {
		t.Run(fmt.Sprint(tour.name, " at ", d.width), func(t *testing.T) {
			t.Parallel()
			tour.walk(visit(t, tour.start(t, salon(t, tour.cards)), d))
		})
	}
}

func TestEveryScreenIsAccessibleAndLegible(t *testing.T) {
	t.Parallel()
	take(t, allTours, phone, *language)
	take(t, allTours, laptop, *language)
}

// tourSite has the screens that differ from the server's.
func tourSite(v *visitor) {
	v.sees(".lobby", "baccarat serve")
	v.press("=lobby.playNow", betOn("banker"), "=table.deal", "=panel.tabs.shoe")
	v.sees(".sheet", "=site.aboutShoes")
	v.inspect("site-shoe")
	v.press("=app.links.history")
	v.find("=history.download")
	v.inspect("site-history")
	v.press("=app.lobby")
	v.find("=lobby.resume")
	v.inspect("site-lobby")
}

func tourPages(v *visitor) {
	v.find("=lobby.playNow")
	v.inspect("lobby")
	v.inspectDialog(v.languageButton(), "languages")
	v.inspectDialog("=lobby.open", "open-table")
	v.press("=app.links.learn")
	v.find("=learn.next")
	v.inspect("lesson")
	v.press("=learn.pages.chart", "=games.banque")
	v.sees("main", "=learn.chart.aboutBanque")
	v.inspect("chart")
	v.press("=learn.pages.drill", "=table.moves.stand")
	v.inspect("drill")
	v.press("=app.lobby", "=lobby.playNow", betOn("banker"), "=table.deal")
	v.sees(".croupier", "23")
	v.inspect("mini")
	v.inspectDialog("=table.invite", "invite")
	v.inspectDialog("=reactions.title", "react")
	for _, tab := range []string{"roads", "odds", "calls", "players", "shoe"} {
		v.press("=panel.tabs." + tab)
		v.inspect("tab-" + tab)
	}
	v.press("=app.links.history")
	v.find("=history.download")
	v.inspect("history")
	v.press("=app.lobby")
	v.find("=lobby.resume")
	v.inspect("lobby-seated")
	v.excused = []string{"404"}
	v.do(chromedp.Navigate(call[string](v, `() => location.origin`) + "/t/none"))
	v.find("=app.retry")
	v.inspect("failure")
}

func tourPuntoBanco(v *visitor) {
	v.press("=lobby.playGame(rulesName('every-wager'))")
	v.inspectDialog("=table.moreSideBets", "picker")
	v.press(betOn("banker"))
	v.betsOnFiveSides()
	v.inspect("side-bets")
	v.press("=table.deal")
	v.sees(".paid", "+")
	v.inspect("side-bets-paid")
	v.press("=app.lobby", "=lobby.playGame(rulesName('big-table'))", "=table.chip(100, '')", betOn("banker"), "=table.deal")
	v.find("=table.turnCard(wagerName('banker'), 1)")
	v.inspect("squeeze")
	v.press("=table.turn")
	v.sees(".purse", "=table.owed")
	v.press("=reactions.title", "=reactions.names['one-more']")
	v.sees(".seat[data-you]", "=reactions.names['one-more']")
	v.inspect("big-table")
	v.inspectDialog("=funds.more", "buy")
	v.press("=panel.tabs.shoe", "=fair.close", "=fair.checkShoe(1)")
	v.find("=app.close")
	v.inspect("check")
}

func tourCheminDeFer(ada *visitor) {
	ada.opens("chemin-de-fer")
	bea := ada.shares(ada.device)
	bea.find("=table.sit")
	bea.inspect("watching")
	bea.press("=table.sit")
	ada.sees(".seats", "=table.guest(1)")
	ada.inspect("bank-offer")
	ada.press("=table.offers.bank[0]")
	bea.find("=table.callFor(table.calls.banco, 100)")
	bea.inspect("calls")
	bea.inspectDialog("=table.glossary", "glossary")
	bea.press("=table.chip(500, '')", "=table.betOn(table.punters)", "=table.done(true)")
	ada.sees(".risk", "=table.bankRisk(100)")
	ada.inspect("banker")
	ada.press("=table.deal")
	bea.find("=table.moves.draw")
	bea.inspect("draw-or-stand")
	bea.press("=table.moves.draw")
	ada.press("=table.moves.stand")
	bea.sees(".croupier", "=table.outcome(1, 100)")
	bea.inspect("trimmed")
}

func tourBanque(ada *visitor) {
	ada.opens("banque")
	bea := ada.invites("Bea", ada.device)
	ada.inspect("auction")
	ada.press("=table.offers.bid[0]")
	bea.sees(".bank", "=table.bidOf('Ada')")
	bea.press("=table.pass", "=table.chip(500, '')", betOn("left"))
	bea.sees(".seat[data-you]", "500")
	bea.inspect("banque")
	bea.press("=table.done(true)")
	ada.press("=table.deal")
	bea.press("=table.moves.draw")
	ada.press("=table.moves.stand")
	bea.sees(".croupier", "=table.outcome(1, 100)")
	bea.inspect("banque-trimmed")
}

func tourLab(v *visitor) {
	v.excused = []string{"422"}
	v.press("=app.links.lab")
	v.find("=wagerName('tie')")
	v.inspect("scorecard-new")
	v.imports("=lab.scorecard.importAll", "list.json", keptList(v.t))
	v.press("=lab.scorecard.openShoe('Friday at the club')")
	v.sees(".wagers", "=wagerName('tie')")
	v.inspect("scorecard")
	v.inspectDialog("=lab.scorecard.changeCoup(2)", "scorecard-change")
	v.press("=lab.pages.records")
	v.imports("=lab.records.choose", "scorecard.csv", string(read(v.t, "../examples/scorecard.csv")))
	v.sees(".boards", "=roads.warning")
	v.inspect("records")
	v.press("=lab.trySystem")
	v.find("=lab.previous")
	v.inspect("replay")
	v.goTo("#lab/systems?")
	v.sees(".results", "=lab.systems.ruin")
	v.inspect("martingale")
	v.sets("=lab.systems.system", "own")
	v.sets("=lab.build.where", "pattern")
	v.press("=lab.systems.run")
	v.sees(".results:not([data-stale])", "=lab.systems.own")
	v.inspect("systems")
	v.press("=lab.pages.odds", "=lab.design.ways.form")
	v.sets("=lab.design.addCondition", "holds")
	v.sees(".designed", "%")
	v.sets("=lab.count.wager", "tie")
	v.types("=lab.count.shoes", "200")
	v.press("=lab.count.run")
	v.sees(".counted", "=lab.count.byCount")
	v.inspect("odds")
	v.goTo("#lab/play?cell=5-4")
	v.sees(".chosen", "=lab.play.cell(5, '4')")
	v.inspect("best-play")
}
