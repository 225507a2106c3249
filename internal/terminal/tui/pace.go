package tui

import (
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/internal/advice"
)

// pause is both the wait after an event and the message that ends it. The
// number tells a skipped pause's message from the current one's.
type pause struct {
	number  int
	waiting bool
}

// delay is how long an event stays the latest. It depends on nothing hidden.
func (m *model) delay(e game.Event) time.Duration {
	switch e.Kind {
	case game.EventCard:
		return 350 * time.Millisecond
	case game.EventNatural, game.EventTurn, game.EventDraw, game.EventStand:
		return 800 * time.Millisecond
	case game.EventBankEnd:
		return 1500 * time.Millisecond
	case game.EventBankBegin, game.EventPass, game.EventBid, game.EventBanco, game.EventAvec:
		if !m.table.IsPerson(e.Seat) {
			return 600 * time.Millisecond
		}
	case game.EventResult:
		if m.table.Bots > 0 {
			return 1500 * time.Millisecond
		}
	}
	return 0
}

func (m *model) enqueue(events []game.Event, err error) {
	m.account(events)
	m.queue, m.err = append(m.queue, events...), err
}

// playOn shows events, and lets the bots move, up to the next pause or until
// the table waits for a person. With skip it passes over the pauses.
func (m *model) playOn(skip bool) tea.Cmd {
	m.pause = pause{number: m.pause.number + 1}
	for m.err == nil {
		if len(m.queue) == 0 {
			m.catchUp()
			// The finished shoe's scoreboards stay up until a person asks for the next.
			if m.seat != 0 && m.table.WantsShoe() {
				break
			}
			skip = skip && m.seat != 0 // bots alone would never stop
			if m.enqueue(m.table.Step()); len(m.queue) == 0 {
				break
			}
		}
		e := m.queue[0]
		m.queue = m.queue[1:]
		m.show(e)
		if delay := m.delay(e); delay > 0 && !skip {
			m.pause.waiting = true
			end := m.pause
			return tea.Tick(delay, func(time.Time) tea.Msg { return end })
		}
	}
	return nil
}

// catchUp shows the table as it is, to a person whom it waits for if there is one.
func (m *model) catchUp() {
	waiting := m.table.View(0).Waiting
	if i := slices.IndexFunc(waiting, m.table.IsPerson); i >= 0 && !slices.Contains(waiting, m.seat) {
		m.seat = waiting[i]
	}
	m.shown = m.table.View(m.seat)
}

// show moves the cards on the felt by one event.
func (m *model) show(e game.Event) {
	m.announce(e)
	switch e.Kind {
	case game.EventDeal:
		m.shown.Phase, m.shown.Hands, m.shown.Last, m.shown.Payments = game.Playing, nil, nil, nil
		m.shown.Shoe.Coups++
		for _, p := range m.people {
			p.undo = nil
		}
	case game.EventCard:
		dealt := game.TableCard{}
		if len(e.Cards) > 0 {
			dealt = game.TableCard{Card: e.Cards[0], FaceUp: true}
		}
		h := m.hand(e.Hand)
		h.Cards = append(h.Cards, dealt)
	case game.EventTurn:
		for i, c := range e.Cards {
			m.hand(e.Hand).Cards[i] = game.TableCard{Card: c, FaceUp: true}
		}
	case game.EventResult:
		m.shown.Last, m.last = e.Result, e.Result.Sides[min(m.side, len(e.Result.Sides)-1)].Cards
	case game.EventPayment:
		m.shown.Payments = append(m.shown.Payments, *e.Payment)
	}
}

// hand finds a hand on the felt, and lays an empty one if it is not there.
func (m *model) hand(name game.HandName) *game.Hand {
	i := slices.IndexFunc(m.shown.Hands, func(h game.Hand) bool { return h.Name == name })
	if i < 0 {
		i, m.shown.Hands = len(m.shown.Hands), append(m.shown.Hands, game.Hand{Name: name})
	}
	return &m.shown.Hands[i]
}

// account adds a coup's payments to each person's result and expected cost. It
// runs while shown still has the cards seen before that coup.
func (m *model) account(events []game.Event) {
	var payments []game.Payment
	for _, e := range events {
		if e.Kind == game.EventPayment {
			payments = append(payments, *e.Payment)
		}
	}
	if !slices.ContainsFunc(payments, func(p game.Payment) bool { return m.table.IsPerson(p.Seat) }) {
		return
	}
	next, _ := m.outlook() // if it is not known, it has no cost for any wager
	for _, paid := range payments {
		if p := m.people[paid.Seat]; p != nil {
			cost, _ := next.Cost(paid.Wager, paid.Stake)
			p.staked, p.net, p.cost = p.staked+paid.Stake, p.net+paid.Net, p.cost+cost
		}
	}
	for seat, cost := range advice.Costs(m.table.Rules, payments) {
		if p := m.people[seat]; p != nil {
			p.cost += cost
		}
	}
}

// winnerOf is how a hand on the felt did in the last coup: its own colour if it
// won, a tie, or nothing.
func winnerOf(result *game.Result, name game.HandName) coup.Winner {
	var found coup.Winner
	for i, side := range result.Sides {
		switch {
		case side.Name == name && side.Winner != coup.Banker:
			return side.Winner
		case name == game.BankerHand && side.Winner != coup.Player && (i == 0 || side.Winner == found):
			found = side.Winner
		default:
			found = ""
		}
	}
	return found
}
