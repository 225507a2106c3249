package web_test

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

// ownScripts lets a function import a module of the page, wherever its files lie.
const ownScripts = `const script = path => import(document.querySelector("[rel=icon]").href.replace("art/icon.svg", "js/" + path));`

// call runs a function in the page.
func call[T any](v *visitor, function string, args ...any) T {
	v.t.Helper()
	encoded, _ := json.Marshal(append([]any{}, args...))
	value, err := v.evaluate(fmt.Sprintf("(() => {%s return (%s)(...%s)})()", ownScripts, function, encoded))
	must(v.t, err)
	var result T
	must(v.t, json.Unmarshal(value, &result))
	return result
}

// until waits for something to be true of the page.
func (v *visitor) until(what string, done func() bool) {
	v.t.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(25 * time.Millisecond) {
		if time.Now().After(deadline) {
			v.t.Fatalf("waited in vain for %s; the page says:\n%s", what, v.read("body"))
		}
	}
}

// read gives the text of all that a selector matches, with each run of white space as one space.
func (v *visitor) read(selector string) string {
	v.t.Helper()
	return call[string](v, `s => [...document.querySelectorAll(s)].map(e => e.textContent).join(" ").replace(/\s+/g, " ").trim()`, selector)
}

// worded leaves words as they are, but for those such as "=table.deal", which it takes from the page's text in its language.
func (v *visitor) worded(words string) string {
	v.t.Helper()
	if !strings.HasPrefix(words, "=") {
		return words
	}
	v.until("the page", func() bool { return call[bool](v, `() => document.querySelector(".masthead") !== null`) })
	return call[string](v, `async () => { with ((await script("text/index.js")).text) return `+words[1:]+` }`)
}

func (v *visitor) sees(selector, words string) {
	v.t.Helper()
	words = strings.Join(strings.Fields(v.worded(words)), " ")
	v.until(fmt.Sprintf("%q in %s", words, selector), func() bool { return strings.Contains(v.read(selector), words) })
}

// holds waits until a hand shows just these cards, by their spoken names.
func (v *visitor) holds(hand string, cards ...string) {
	v.t.Helper()
	v.until(fmt.Sprintf("%q in the %s hand", cards, hand), func() bool {
		return slices.Equal(cards, call[[]string](v, `h => [...document.querySelectorAll("[data-hand=" + h + "] [role=img]")].map(e => e.ariaLabel)`, hand))
	})
}

type box struct{ X, Y, Width, Height float64 }

// find waits for a control that is enabled, at rest and not covered, by its accessible name.
func (v *visitor) find(name string) (found box) {
	v.t.Helper()
	name = v.worded(name)
	v.until("the control "+name, func() bool {
		before := found
		found = call[box](v, `name => {
			const controls = (document.querySelector("dialog") ?? document).querySelectorAll("button, a, label");
			const control = [...controls].find(e => (e.ariaLabel ?? e.textContent) === name && e.ariaDisabled !== "true" && e.checkVisibility());
			if (!control) return {};
			control.scrollIntoView({block: "nearest"});
			const {x, y, width, height} = control.getBoundingClientRect();
			return control.contains(document.elementFromPoint(x + width / 2, y + height / 2)) ? {X: x, Y: y, Width: width, Height: height} : {};
		}`, name)
		return found.Width > 0 && found == before
	})
	return found
}

func (b box) middle() (x, y float64) { return b.X + b.Width/2, b.Y + b.Height/2 }

// press clicks or taps controls in turn. A tap becomes a click a moment later, so it waits for each click.
func (v *visitor) press(names ...string) {
	v.t.Helper()
	for _, name := range names {
		x, y := v.find(name).middle()
		call[bool](v, `() => (addEventListener("click", () => window.pressed = true, {capture: true, once: true}), window.pressed = false)`)
		v.waitOutDoubleTap(x, y)
		v.click(x, y)
		v.until("the click on "+name, func() bool { return call[bool](v, `() => window.pressed`) })
		v.last = tap{x, y, time.Now()}
	}
}

type tap struct {
	x, y float64
	at   time.Time
}

// touches stamps an event with a time of its own, so that a busy machine cannot part a double tap.
func (v *visitor) touches(at time.Time, action input.DispatchTouchEventType, points ...*input.TouchPoint) {
	v.t.Helper()
	_, err := chromedp.Call(v.ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{
		Type:        action,
		TouchPoints: append([]*input.TouchPoint{}, points...),
		Timestamp:   input.TimeSinceEpoch(at.UnixMilli()) / 1000,
	})
	must(v.t, err)
}

// waitOutDoubleTap keeps the page from taking two taps on one place for a double tap, as taps.js would.
func (v *visitor) waitOutDoubleTap(x, y float64) {
	const finger, doubleTap = 20, 350 * time.Millisecond
	if v.touch && math.Hypot(x-v.last.x, y-v.last.y) <= finger+1 {
		time.Sleep(time.Until(v.last.at.Add(doubleTap)))
	}
}

func (v *visitor) fill(field, value string) {
	v.t.Helper()
	v.press(field)
	v.until("the focus in "+field, func() bool {
		return call[bool](v, `() => document.activeElement.matches("input") && (document.activeElement.select(), true)`)
	})
	v.do(chromedp.KeyEvent(value))
}

// choose picks an option of the one list on the screen, by its value.
func (v *visitor) choose(value string) {
	v.t.Helper()
	v.until("the option "+value, func() bool {
		return call[bool](v, `value => [...document.querySelectorAll("option")].some(e => e.value === value && (e.selected = true))`, value)
	})
}

// opens sits the visitor alone at a new table.
func (v *visitor) opens(rules string) {
	v.t.Helper()
	v.fill("=app.yourName", "Ada")
	v.press("=lobby.open")
	v.choose(rules)
	v.press("=lobby.openAndSit")
	v.sees(".seat[data-you]", "Ada")
}

// shares brings a watcher, in another profile, by the link that the page gives.
func (v *visitor) shares(d device) *visitor {
	v.t.Helper()
	v.press("=table.invite")
	v.find("=invite.copy")
	link := call[string](v, `() => document.querySelector("dialog input").value`)
	v.press("=app.close")
	return visit(v.t, link, d)
}

// invites seats a friend.
func (v *visitor) invites(name string, d device) *visitor {
	v.t.Helper()
	friend := v.shares(d)
	friend.fill("=app.yourName", name)
	friend.press("=table.sit")
	friend.sees(".seat[data-you]", name)
	v.sees(".seats", name)
	return friend
}

func betOn(wager string) string { return "=table.betOn(wagerName('" + wager + "'))" }

// fiveSides are more side bets than the felt usually has places for.
var fiveSides = []string{"=wagerName('big')", "=wagerName('dragon-7')", "=wagerName('player-dragon-bonus')", "=wagerName('tie-3')", "=wagerName('tiger-pair')"}

func (v *visitor) betsOnFiveSides() {
	v.t.Helper()
	for _, side := range fiveSides {
		v.press("=table.moreSideBets", "=table.stakeOn(25, "+side[1:]+")")
		v.sees(".side:has(.mine)", side)
	}
}

// pressQuickly clicks or taps one place several times, as fast as a double click.
func (v *visitor) pressQuickly(name string, times int) {
	v.t.Helper()
	x, y := v.find(name).middle()
	now := time.Now()
	for count := 1; count <= times; count++ {
		if v.touch {
			at := now.Add(time.Duration(count) * time.Millisecond)
			v.touches(at, "touchStart", &input.TouchPoint{X: x, Y: y})
			v.touches(at, "touchEnd")
		} else {
			v.do(chromedp.MouseClickXY(x, y, chromedp.ClickCount(count)))
		}
	}
}

// table is the path in the API of the table that the visitor is at.
func (v *visitor) table() string {
	v.t.Helper()
	return call[string](v, `() => location.pathname.replace("/t/", "/api/v1/tables/")`)
}

// gives sends commands as the visitor, past the page's controls.
func (v *visitor) gives(commands string) {
	v.t.Helper()
	const send = `async body => {
		const [{post}, {currentTable}] = [await script("api.js"), await script("router.js")];
		return post("/tables/" + currentTable() + "/commands", JSON.parse(body)).then(() => "", String);
	}`
	if refusal := call[string](v, send, `{"commands":[`+commands+`]}`); refusal != "" {
		v.t.Fatal(refusal)
	}
}

// dealsUpTo has coups dealt until the shoe has had so many.
func (v *visitor) dealsUpTo(first, last int) {
	v.t.Helper()
	for range last - first + 1 {
		v.gives(`{"verb":"deal"}`)
	}
	v.sees(".placard", fmt.Sprint("coup ", last))
}

func (v *visitor) focusIsOn(selector string) bool {
	v.t.Helper()
	return call[bool](v, `s => document.activeElement.matches(s)`, selector)
}
