package web_test

import (
	"bytes"
	"compress/gzip"
	"context"
	"maps"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/chromedp"

	"github.com/baccarat/baccarat/internal/site"
)

// secure gives an address at which a browser allows a service worker.
func secure(url string) string { return strings.Replace(url, "127.0.0.1", "localhost", 1) }

func released(t *testing.T) site.Files {
	t.Helper()
	version, err := releasedFiles()
	must(t, err)
	return version
}

func (v *visitor) waitsUntilTheSiteIsKept() {
	v.t.Helper()
	v.until("the service worker", func() bool { return call[bool](v, `() => Boolean(navigator.serviceWorker.controller)`) })
}

func TestTheWholeSiteIsAtMost5MBGzipped(t *testing.T) {
	t.Parallel()
	var all bytes.Buffer
	for _, file := range site.Arrange(released(t)) {
		zip := gzip.NewWriter(&all)
		_, err := zip.Write(file)
		must(t, err)
		must(t, zip.Close())
	}
	if t.Logf("%d bytes", all.Len()); all.Len() > 5_000_000 {
		t.Fail()
	}
}

func TestAfterOneVisitTheWholeSiteWorksOffline(t *testing.T) {
	t.Parallel()
	needChromium(t)
	h := hostSite(t, "/", released(t))
	v := visit(t, secure(h.lobby), phone)
	v.excused = []string{"fetching the script"} // the look for a new version
	v.waitsUntilTheSiteIsKept()
	h.Close()
	v.reloads()
	v.press("Play now", "Bet on Tie", "Deal")
	v.sees(".placard", "coup 1")
	v.reloads()
	v.press("Leave")
	v.find("Play now")
	v.press("History")
	v.sees("main", "25 on Tie")
	v.press("Learn", "Drill", "Stand", "Lab", "Odds")
	v.sees(".wager[data-key=banker] .edge", asPercent(t, printed(t, "", "odds").Get("wagers.banker.house_edge"), 3))

	sizes := call[[]int](v, `async () => {
		const {href} = document.querySelector("[rel=manifest]"), {icons} = await (await fetch(href)).json();
		return Promise.all(icons.map(async ({src}) => (await createImageBitmap(await (await fetch(new URL(src, href))).blob())).width));
	}`)
	if !slices.Equal(sizes, []int{192, 512}) {
		t.Errorf("a phone is offered icons of %d pixels", sizes)
	}
}

func TestTheLobbyShowsBeforeTheEngineAndAClickWaitsForIt(t *testing.T) {
	t.Parallel()
	h, arrived := stackedSite(t, salon(t, "").Room), make(chan struct{})
	h.before.Store(new(func(name string) {
		if path.Base(name) == "engine.wasm" {
			select {
			case <-arrived:
			case <-t.Context().Done():
			}
		}
	}))
	v := visit(t, h.lobby, phone)
	v.sees(".loading", "0%")
	v.press("Play The big table")
	close(arrived)
	v.sees("h1", "The big table")
	if left := v.read(".loading"); left != "" {
		t.Errorf("the page still says %q", left)
	}
}

func TestTheBankGamesArePlayedAgainstBotsWithNothingThatNeedsOtherPeople(t *testing.T) {
	t.Parallel()
	for _, game := range []string{"Chemin de fer", "Baccarat banque"} {
		v := visit(t, onSite(t, salon(t, "")), laptop)
		v.press("Play " + game)
		v.sees(".seats", "Bot")
		v.until("a coup to be played", func() bool {
			return call[bool](v, `() => {
				if (document.querySelector("[data-key=bead_plate] g, .counts [data-count]:not(:empty)")?.textContent.match(/[A-Z1-9]/)) return true;
				return Boolean(document.querySelector(".controls .primary:not([aria-disabled=true])")?.click());
			}`)
		})
		v.press("Shoe")
		for _, word := range []string{"Invite", "React", "Check", "commitment"} {
			if strings.Contains(v.read("#screen")+call[string](v, `() => [...document.querySelectorAll("button")].map(e => e.ariaLabel).join()`), word) {
				t.Errorf("%s offers %q", game, word)
			}
		}
	}
}

// squeezing is in mid-coup, with 25 on a Banker hand that will win.
func squeezing(t *testing.T, url string) *visitor {
	v := visit(t, url, laptop)
	v.opens("big-table")
	v.press("Bet on Banker", "Deal")
	v.find("Turn Banker card 2")
	return v
}

func TestTheWalletTheSeatAndTheCardsOutlastAReloadInMidCoup(t *testing.T) {
	onBoth(t, func(t *testing.T, start backEnd) {
		v := squeezing(t, start(t, salon(t, bankerWins+bankerWins)))
		v.reloads()
		v.holds("player", "king of hearts", "3 of diamonds")
		v.press("Turn the cards")
		v.sees(".croupier", "You win")
		v.press("Leave")
		v.sees(".wallet", "10,023.75")
		v.reloads()
		v.sees(".wallet", "10,023.75")
		v.press("History")
		v.sees("main", "25 on Banker")
	})
}

func TestTwoTabsPlayOneSeatWithOneWallet(t *testing.T) {
	onBoth(t, func(t *testing.T, start backEnd) {
		one := visit(t, start(t, salon(t, strings.Repeat(bankerWins, 3))), laptop)
		one.opens("mini")
		two := one.window(one.address())
		two.press("Bet on Banker")
		one.sees(".mine", "25")
		const fiveBets = `async () => {
			const [{post}, {currentTable}] = [await script("api.js"), await script("router.js")];
			for (let i = 0; i < 5; i++) post("/tables/" + currentTable() + "/commands", {verb: "bet", wager: "banker", amount: 5});
			return true;
		}`
		call[bool](one, fiveBets)
		call[bool](two, fiveBets)
		one.sees(".mine", "75")
		two.sees(".mine", "75")
		one.press("Deal")
		two.sees(".purse", "1,071.25")
		two.press("Leave")
		two.sees(".wallet", "10,071.25")
	})
}

func TestFullStorageIsReportedWhilePlayGoesOnAndIsSavedOnceThereIsRoom(t *testing.T) {
	t.Parallel()
	v := visit(t, onSite(t, salon(t, strings.Repeat(bankerWins, 3))), phone)
	v.find("Play now")
	quota := func(size *float64) {
		v.do(chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
			params := storage.OverrideQuotaForOriginParams{Origin: call[string](v, `() => origin`), QuotaSize: size}
			_, err := chromedp.Call(ctx, storage.OverrideQuotaForOrigin, params)
			return err
		}))
	}
	quota(new(1.0))
	v.press("Play now")
	v.sees(".trouble", "storage is full")
	v.inspect("site-trouble")
	v.press("Bet on Banker", "Deal")
	v.sees(".purse", "1,023.75")
	quota(nil)
	v.press("Bet on Banker")
	v.until("the report to go", func() bool { return v.read(".trouble") == "" })
	v.reloads()
	v.sees(".purse", "998.75")
}

func TestForbiddenStorageIsReportedWhilePlayGoesOn(t *testing.T) {
	t.Parallel()
	h := stackedSite(t, salon(t, bankerWins).Room)
	const forbid = `indexedDB.open = () => { throw new DOMException("denied", "SecurityError") };`
	for name, file := range *h.files.Load() {
		if path.Base(name) == "shelf.js" {
			(*h.files.Load())[name] = append([]byte(forbid), file...)
		}
	}
	v := visit(t, h.lobby, laptop)
	v.sees(".trouble", "turned off")
	v.press("Dismiss", "Play now", "Bet on Banker", "Deal")
	v.sees(".purse", "1,023.75")
}

func TestANewVersionWaitsForItsUploadAndForTheCoupAndThenReplacesTheOld(t *testing.T) {
	t.Parallel()
	h := stackedSite(t, salon(t, strings.Repeat(bankerWins, 3)).Room)
	v := squeezing(t, secure(h.lobby))
	v.waitsUntilTheSiteIsKept()
	version, _ := stackedFiles()
	version = maps.Clone(version)
	version["index.html"] = bytes.Replace(version["index.html"], []byte("<body>"), []byte(`<body><p class="new" hidden>new</p>`), 1)
	h.publish(version)
	uploading := maps.Clone(*h.files.Load())
	for name, file := range uploading {
		if path.Base(name) == "engine.wasm" {
			uploading[name] = file[:1000]
		}
	}
	h.files.Store(&uploading)
	v.excused = []string{"integrity"}
	if fate := call[string](v, `async () => {
		const {installing} = await (await navigator.serviceWorker.ready).update();
		return new Promise(settled => installing.onstatechange = () => settled(installing.state));
	}`); fate != "redundant" {
		t.Fatalf("a version that is half uploaded is %s", fate)
	}
	h.publish(version)
	v.until("the new version to wait", func() bool {
		return call[bool](v, `async () => Boolean((await (await navigator.serviceWorker.ready).update()).waiting)`)
	})

	v.press("Baccarat lobby")
	v.find("Return")
	v.reloads()
	if v.find("Return"); v.read(".new") != "" {
		t.Fatal("the version changed in mid-coup")
	}
	v.press("Return", "Turn the cards")
	v.sees(".croupier", "You win")
	v.click(v.find("Baccarat lobby").middle())
	v.until("the new version, and no other", func() bool {
		found, _ := v.evaluate(`caches.keys().then(names => names.length === 1 && document.querySelector(".new") !== null)`) // it fails in a reload
		return string(found) == "true"
	})
	v.press("Return")
	v.sees(".purse", "1,025")
}

func TestATableIsPlayedWhileALongAnalysisRuns(t *testing.T) {
	onBoth(t, func(t *testing.T, start backEnd) {
		v := visit(t, start(t, salon(t, bankerWins)), laptop)
		v.opens("mini")
		call[bool](v, `async () => {
			const {analyse} = await script("api.js"), plan = {system: "labouchere", unit: 10, bankroll: 1000, coups: 200, sessions: 1e6};
			await new Promise((begun, failed) => analyse("sim", plan, new AbortController().signal, begun).catch(failed).then(() => window.ended = true));
			return true;
		}`)
		v.press("Bet on Banker", "Deal")
		if v.sees(".purse", "1,023.75"); call[bool](v, `() => "ended" in window`) {
			t.Error("the coup waited for the analysis")
		}
	})
}
