// Package tui is the full-screen table. It holds no rules: it shows a seat's
// view, and offers the actions that the view lists.
package tui

import (
	"errors"
	"fmt"
	"io"
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/internal/outlook"
	"github.com/baccarat/baccarat/internal/render"
	"github.com/baccarat/baccarat/internal/terminal/local"
	"github.com/baccarat/baccarat/money"
	"github.com/baccarat/baccarat/say"
)

type model struct {
	table         *local.Table
	odds          *outlook.Source // nil where there are choices
	ink           render.Ink
	width, height int

	// seat is the person at the keys, or 0 while bots play alone.
	seat   int
	people map[int]*person
	// shown lags behind the table while the events in queue are played out.
	shown     game.View
	queue     []game.Event
	pause     pause
	calls     []call
	firstLoss int       // the call that later losses of the coup are folded into
	last      coup.Coup // for the chart
	notice    string    // stands in place of the prompt until the next key
	dialog    dialog
	side      int  // whose scoreboards are up, in banque
	peek      bool // whether private cards are up, at a shared screen
	err       error
}

// person is what the screen remembers for one seat.
type person struct {
	chip     money.Amount
	previous []game.Stake   // at the last deal, to repeat
	undo     [][]game.Stake // before each change since then
	// staked, net and cost add up the settled stakes, what they gained, and their expected loss.
	staked, net money.Amount
	cost        outlook.Cost
}

// Play runs the table until the player quits, has everyone leave, and says how
// it ended. opening is what happened as the table opened.
func Play(table *local.Table, opening []game.Event, in io.Reader, out io.Writer, ink render.Ink) error {
	m := newModel(table, opening, ink)
	_, err := tea.NewProgram(m, tea.WithInput(in), tea.WithOutput(out)).Run()
	if errors.Is(err, tea.ErrInterrupted) {
		err = nil
	}
	return errors.Join(err, m.err, m.farewell(out))
}

func newModel(table *local.Table, opening []game.Event, ink render.Ink) *model {
	m := &model{table: table, ink: ink, width: 80, height: 24, seat: min(table.People, 1), people: map[int]*person{}, queue: opening}
	m.odds, _ = outlook.New(table.Rules) // fails only for a game with choices
	for seat := range table.People + 1 {
		m.people[seat] = &person{chip: m.firstChip()}
	}
	m.shown = table.View(m.seat)
	m.welcome()
	return m
}

func (m *model) me() *person { return m.people[m.seat] }

func (m *model) Init() tea.Cmd { return m.playOn(false) }

func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	var cmd tea.Cmd
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		m.width, m.height = msg.Width, msg.Height
	case pause:
		if msg == m.pause {
			cmd = m.playOn(false)
		}
	case tea.KeyPressMsg:
		cmd = m.press(msg.String())
	case tea.PasteMsg:
		m.paste(msg.Content)
	}
	if m.err != nil {
		return m, tea.Quit
	}
	return m, cmd
}

func (m *model) View() tea.View {
	view := tea.NewView(m.screen())
	view.AltScreen = true
	return view
}

// apply gives all of the commands or none, and reports whether they were accepted.
func (m *model) apply(seat int, commands ...game.Command) bool {
	events, err := m.table.Apply(seat, commands...)
	if refusal, ok := errors.AsType[*game.Refusal](err); ok {
		m.refuse(refusal.Say)
		return false
	}
	m.enqueue(events, err)
	m.peek = false
	return true
}

func (m *model) refuse(why say.Phrase) { m.notice = m.reader().Label("screen.refused", "why", why) }

func (m *model) may(verb game.Verb) bool {
	return slices.ContainsFunc(m.shown.Legal, func(a game.Action) bool { return a.Verb == verb })
}

func (m *model) farewell(out io.Writer) error {
	m.shown = m.table.View(0) // for the cost of a coup that leaving finishes
	events, summary, err := m.table.Close()
	if err != nil {
		return err
	}
	m.account(events)
	for seat := 1; seat <= m.table.People; seat++ {
		p := m.people[seat]
		fmt.Fprintln(out, m.ink.Tell("screen.leaves", "seat", seat, "chips", summary.Balances[seat]))
		fmt.Fprintln(out, m.ink.Tell("screen.sitting", "net", m.ink.Signed(p.net), "staked", p.staked, "expected", m.ink.Signed(-p.cost.Amount())))
	}
	return nil
}
