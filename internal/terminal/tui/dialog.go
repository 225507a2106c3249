package tui

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/baccarat/baccarat/internal/render"
	"github.com/baccarat/baccarat/money"
	"github.com/baccarat/baccarat/say"
)

// dialog takes the keys until it is done. Esc closes any dialog.
type dialog interface {
	// press reports whether the dialog is done.
	press(m *model, key string) bool
	// draw gives the lines under the header.
	draw(m *model, width, height int) []string
}

// moved follows the keys that scroll a page or move through a list.
func moved(at int, key string) int {
	return at + map[string]int{"up": -1, "k": -1, "down": 1, "j": 1, "pgup": -10, "pgdown": 10, "home": -1 << 20, "end": 1 << 20}[key]
}

// page is text that scrolls.
type page struct {
	title  string
	closer string // the key that opened it
	body   func(width int) []string
	top    int
}

func (p *page) press(_ *model, key string) bool {
	p.top = moved(p.top, key)
	return key == p.closer || key == "enter" || key == "space"
}

func (p *page) draw(m *model, width, height int) []string {
	lines, room := p.body(width), height-1
	p.top = max(min(p.top, len(lines)-room), 0)
	footer := []binding{{key: "esc", label: m.ink.Label("key.back")}}
	if end := p.top + room; len(lines) > room {
		footer = append(footer, binding{key: "↑↓", label: m.ink.Label("key.scroll", "page", p.title, "first", p.top+1, "last", end, "lines", len(lines))})
	}
	return append(padded(lines[p.top:], room), m.keyBar(footer, math.MaxInt16)[0]) // the screen cuts it short
}

// picker is a list to choose from, with details of the item under the cursor.
type picker struct {
	title      string
	size, at   int
	label      func(i int) string
	detail     func(i, width int) []string
	choose     func(i int) (done bool)
	takesChips bool
}

func (p *picker) press(m *model, key string) bool {
	p.at = max(min(moved(p.at, key), p.size-1), 0)
	switch {
	case key == "enter" || key == "space":
		return p.choose(p.at)
	case !p.takesChips:
	case key == "u" || key == "backspace":
		m.undo()
	default:
		m.pickChip(key)
	}
	return key == "s"
}

func (p *picker) draw(m *model, width, height int) []string {
	keys := []binding{{key: "↑↓", label: m.ink.Label("key.move")}, {key: "enter", label: m.ink.Label("key.choose")}, {key: "esc", label: m.ink.Label("key.back")}}
	footer := m.wrap(render.Gold, m.notice, width)
	if p.takesChips {
		keys = slices.Insert(keys, 2, binding{key: "u", label: m.ink.Label("key.undo")})
		keys[1].label = m.ink.Label("key.place")
		footer = append([]string{m.chipTray()}, footer...)
	}
	footer = append(footer, m.keyBar(keys, width)...)
	// The list keeps its size from item to item, unless a long detail needs the room.
	detail := p.detail(p.at, width)
	room := min(p.size, max(height-len(footer)-2-max(len(detail), 8), 3))
	first := max(min(p.at-room/2, p.size-room), 0)
	lines := []string{m.rule(fmt.Sprintf("%s  %d/%d", p.title, p.at+1, p.size), width)}
	for i := first; i < first+room; i++ {
		if i == p.at {
			lines = append(lines, m.ink.Paint(render.Reverse, render.Fit("▸ "+p.label(i), width)))
		} else {
			lines = append(lines, "  "+p.label(i))
		}
	}
	lines = append(append(lines, m.rule("", width)), detail...)
	return append(padded(lines, height-len(footer)), footer...)
}

// entry asks for an amount, in place of the prompt.
type entry struct {
	label, suggested, typed string
	accept                  func(money.Amount) bool
}

const maxTyped = 24

func (m *model) newEntry(label string, suggested money.Amount, accept func(money.Amount) bool) *entry {
	return &entry{label: label, suggested: m.ink.Money(suggested), accept: accept}
}

func (e *entry) press(m *model, key string) bool {
	switch {
	case key == "enter":
		amount, err := m.ink.Amount(cmp.Or(e.typed, e.suggested))
		if err != nil {
			m.refuse(say.Of(err))
			return false
		}
		return e.accept(amount)
	case key == "backspace":
		_, size := utf8.DecodeLastRuneInString(e.typed)
		e.typed = e.typed[:len(e.typed)-size]
	case len(e.typed) >= maxTyped:
	case key == "space":
		e.typed += " "
	case utf8.RuneCountInString(key) == 1: // whatever it is, or 1万 and 1k would pass for 1
		e.typed += strings.Map(plainRune, key)
	}
	return false
}

func (e *entry) draw(m *model, width, height int) []string {
	field := e.typed + "▏"
	if e.typed == "" {
		field = m.ink.Paint(render.Reverse, e.suggested)
	}
	footer := []string{m.ink.Paint(render.Gold, e.label+" ") + field}
	if m.notice != "" {
		footer = append(m.wrap(render.Gold, m.notice, width), footer...)
	}
	keys := []binding{{key: "0-9", label: m.ink.Label("key.type")}, {key: "enter", label: m.ink.Label("key.accept")}, {key: "esc", label: m.ink.Label("key.cancel")}}
	return m.felt(width, height, append(footer, m.keyBar(keys, width)...))
}

// padded cuts or pads lines to exactly this many.
func padded(lines []string, height int) []string {
	height = max(height, 0)
	return append(slices.Clip(lines[:min(len(lines), height)]), make([]string, max(height-len(lines), 0))...)
}
