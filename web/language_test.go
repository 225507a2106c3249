package web_test

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/baccarat/baccarat/internal/phrase"
	"github.com/baccarat/baccarat/internal/phrase/phrasetest"
	"github.com/baccarat/baccarat/money"
)

func (d device) in(language string) device {
	d.language = language
	return d
}

func (v *visitor) languageButton() string {
	v.t.Helper()
	v.find("=app.lobby")
	v.until("the globe", func() bool { return call[bool](v, `() => document.querySelector(".language") !== null`) })
	return call[string](v, `() => document.querySelector(".language").ariaLabel`)
}

func (v *visitor) waitsFor(tag string) {
	v.t.Helper()
	v.until("the language "+tag, func() bool {
		found, _ := v.evaluate(`document.querySelector(".language") && document.documentElement.lang`) // it fails in a reload
		return string(found) == `"`+tag+`"`
	})
}

// untranslated is what people typed or are to type, the ids of things, and a French term in brackets after its translation.
var untranslated = regexp.MustCompile(`Ada|Bea|Friday at the club|Saturday|Close Call|Excel|baccarat \w+|--[\w-]+|\w+=\w+|["“「][\w -]*["”」]|（[a-z ]+）|\w+\.csv|\b[0-9a-f]{16,}\b`)

func (v *visitor) leftInEnglish() (findings []string) {
	v.t.Helper()
	for _, words := range call[[]string](v, `async () => {
		const {text} = await script("text/index.js"), tableTag = new RegExp(text.history.table("[a-z2-7]{8}"), "g");
		return [...document.querySelectorAll("title, body :not(noscript, script, pre, code, textarea, .read-as dd, .languages *)")]
			.flatMap(e => [e.ariaLabel, e.getAttribute("title"), e.alt, ...[...e.childNodes].map(node => node instanceof Text && node.data)])
			.filter(Boolean).map(words => words.replace(tableTag, ""));
	}`) {
		if english := phrasetest.English(v.language, untranslated.ReplaceAllString(words, " ")); len(english) > 0 {
			findings = append(findings, "English in "+words)
		}
	}
	return slices.Compact(findings)
}

// French has the longest words, and beside Chinese any English shows.
func TestEachFormIsPlayedOnAPhoneInEachLanguageWithNoEnglishAndNothingCutOff(t *testing.T) {
	t.Parallel()
	for _, tag := range phrase.Tags()[1:] {
		t.Run(tag, func(t *testing.T) {
			t.Parallel()
			if tag == "fr" || tag == "zh-Hans" {
				take(t, allTours, phone, tag)
			} else {
				take(t, tableTours, phone, tag)
			}
		})
	}
}

func TestThePageFollowsTheBrowsersLanguageUntilAnotherIsChosen(t *testing.T) {
	onBoth(t, func(t *testing.T, start backEnd) {
		v := visit(t, start(t, salon(t, "")), phone.in("de-DE,zh-HK,en"))
		v.waitsFor("zh-Hant")
		loaded := call[[]string](v, `() => performance.getEntriesByType("resource").flatMap(({name}) => name.split("/phrases/")[1] ?? [])`)
		if !slices.Equal(loaded, []string{"languages.json", "zh-Hant.json"}) {
			t.Errorf("the page has loaded %q", loaded)
		}
		v.press("=lobby.playNow", betOn("tie"))
		v.sees(".mine", "25")
		v.press(v.languageButton())
		v.sees("dialog", "=language.byModel")
		v.click(v.find("Français").middle())
		v.waitsFor("fr")
		v.sees(".mine", "25")
		v.window(v.address()).waitsFor("fr")
	})
}

func TestFriendsAtOneTableEachReadTheirOwnLanguage(t *testing.T) {
	t.Parallel()
	ada := visit(t, onServer(t, salon(t, bankerWins+bankerWins)), laptop.in("fr"))
	ada.opens("mini")
	bea := ada.invites("Bea", laptop.in("zh-CN"))
	bea.press(betOn("banker"), "=table.done(true)")
	ada.press(betOn("banker"), "=table.done(true)")
	ada.sees(".purse", "1 023,75")
	bea.sees(".purse", "1,023.75")
	bea.sees(".croupier", "庄家")
	bea.sees("[data-key=bead_plate] svg", "庄")
	bea.sees(".terms", "1赔8")

	ada.press("=funds.more")
	ada.fill("=funds.amount", "1,000")
	ada.press("=funds.bring")
	ada.sees("[role=alert]", "« 1,000 »")
	ada.fill("=funds.amount", "1 000,5")
	ada.press("=funds.bring")
	ada.sees(".purse", "2 024,25")
}

func TestThePageReadsAnAmountAsGoDoes(t *testing.T) {
	t.Parallel()
	url, rows := onServer(t, salon(t, "")), strings.Split(strings.TrimSpace(string(read(t, "../internal/speech/testdata/amounts.txt"))), "\n")[1:]
	for column, tag := range []string{"en", "fr", "es"} {
		v := visit(t, url, laptop.in(tag))
		for _, row := range rows {
			cells := strings.Split(row, "|")
			sent := call[string](v, `async typed => { const {plain} = await script("lib/typed.js"); try { return plain(typed) } catch { return "" } }`, cells[0])
			amount, err := money.Parse(sent)
			if want := strings.TrimSpace(cells[column+1]); err == nil && amount.String() != want || err != nil && want != "-" {
				t.Errorf("%s sends %q for %q, which is to be %s", tag, sent, cells[0], want)
			}
		}
	}
}

func TestASetUpTypedInOneLanguageOpensTheSameInAnother(t *testing.T) {
	t.Parallel()
	v := visit(t, onServer(t, salon(t, ""))+"#lab/systems?system=flat&coups=5", laptop.in("es"))
	v.types("=lab.systems.bankroll", "1.000")
	v.types("=lab.systems.unit", "12,5")
	v.press("=lab.systems.run")
	v.sees(".results:not([data-stale])", "62,5")
	friend := visit(t, v.address(), laptop)
	friend.sees(".results", "Up to 5 coups from 1,000")
	friend.sees(".results", "62.5")
}

func TestTheSiteKeepsOnlyTheLanguagesThatWereUsedAndHasThemOffline(t *testing.T) {
	t.Parallel()
	needChromium(t)
	var asked sync.Map
	h := hostSite(t, "/", released(t))
	h.before.Store(new(func(name string) { asked.Store(path.Base(name), true) }))
	v := visit(t, secure(h.lobby), phone.in("ko"))
	v.excused = []string{"fetching the script", "ERR_FAILED"}
	v.waitsUntilTheSiteIsKept()
	for _, tag := range phrase.Tags() {
		if _, loaded := asked.Load(tag + ".json"); loaded != (tag == "ko") {
			t.Errorf("%s is loaded: %t", tag, loaded)
		}
	}
	h.Close()
	v.reloads()
	v.waitsFor("ko")
	v.press(v.languageButton(), "English")
	v.sees("[role=alert]", "=language.failed")
}
