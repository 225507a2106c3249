package tui

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/render"
	"github.com/baccarat/baccarat/money"
	"github.com/baccarat/baccarat/road"
)

// handsAndSeats draws the cards as large as they fit, with the seats beside them.
func (m *model) handsAndSeats(width int, roomy bool) []string {
	const gap = 2
	names, seatsWidth := m.handNames(), 0
	if len(m.shown.Seats) > 1 {
		seatsWidth = 22
	}
	span := func(size render.CardSize) int { return len(names) * (3*size.Width + 2 + gap) }
	size := render.NarrowCard
	if roomy && span(render.LargeCard)+seatsWidth <= width {
		size = render.LargeCard
	} else if span(render.SmallCard)+seatsWidth <= width {
		size = render.SmallCard
	}
	var blocks [][]string
	for _, name := range names {
		blocks = append(blocks, m.drawHand(name, size))
	}
	spare := max(width-span(size)-seatsWidth, 0)
	if seatsWidth > 0 {
		return render.Beside(gap+spare/8, append(blocks, m.drawSeats(size.Height+1))...)
	}
	return render.Beside(gap+spare/3, append([][]string{nil}, blocks...)...)
}

func (m *model) drawHand(name game.HandName, size render.CardSize) []string {
	var h game.Hand
	if i := slices.IndexFunc(m.shown.Hands, func(h game.Hand) bool { return h.Name == name }); i >= 0 {
		h = m.shown.Hands[i]
	}
	// At the big table the cards stay down until they are turned: that is the squeeze.
	looks := m.table.Rules.Game != house.PuntoBanco && (m.table.People == 1 || m.peek)
	var cards [][]string
	var visible coup.Hand
	private := false
	for _, placed := range h.Cards {
		var face card.Card
		if placed.Card.Valid() && (placed.FaceUp || looks) {
			face, visible, private = placed.Card, append(visible, placed.Card), private || !placed.FaceUp
		}
		cards = append(cards, m.ink.Card(face, size))
	}
	for len(cards) < 2 {
		cards = append(cards, m.ink.CardPlace(size))
	}
	title := m.handTitle(name)
	if len(visible) > 0 && len(visible) == len(h.Cards) {
		title += m.ink.Paint(render.Bold, fmt.Sprint(" ", visible.Total()))
	}
	if private {
		title += " " + m.ink.Label("screen.private")
	}
	return append([]string{render.Fit(title+m.outcome(name), 3*size.Width+2)}, render.Beside(1, cards...)...)
}

func (m *model) handTitle(name game.HandName) string {
	style, title := render.Blue, m.ink.Term("wager-title", name)
	if name == game.BankerHand {
		style = render.Red
	}
	if m.table.Rules.Game != house.PuntoBanco {
		title = m.ink.Label("screen.banked-hand", "hand", name)
	}
	return m.ink.Paint(style, strings.ToUpper(title))
}

func (m *model) outcome(name game.HandName) string {
	if m.shown.Last == nil {
		return ""
	}
	switch winner := winnerOf(m.shown.Last, name); winner {
	case "":
		return ""
	case coup.Tie:
		return " " + m.ink.Paint(render.Green+";7", " "+m.ink.Label("screen.tie")+" ")
	default:
		return " " + m.ink.Paint(render.StyleOf(winner)+";7", " "+m.ink.Label("screen.wins")+" ")
	}
}

// drawSeats lists the seats. Where they do not all fit, people and the shoe's holder come first.
func (m *model) drawSeats(height int) []string {
	seats := slices.Clone(m.shown.Seats)
	more := ""
	if len(seats) > height {
		more = m.ink.Paint(render.Faint, "  "+m.ink.Label("screen.more-seats", "seats", len(seats)-height+1))
		for i := len(seats) - 1; len(seats) >= height; i-- {
			if number := seats[i].Number; number != m.seat && number != m.shown.Dealer {
				seats = slices.Delete(seats, i, i+1)
			}
		}
	}
	var who, stacks, doings []string
	for _, s := range seats {
		mark, name := " ", fmt.Sprint(s.Number)
		if s.Number == m.shown.Dealer {
			mark = m.ink.Paint(render.Gold, "▸")
		}
		if s.Number == m.seat {
			name = m.ink.Paint(render.Bold, m.ink.Label("screen.you"))
		}
		who, stacks, doings = append(who, mark+name), append(stacks, m.ink.Money(s.Stack/100*100)), append(doings, m.doing(s))
	}
	lines := render.Beside(1, who, stacks, doings)
	if more != "" {
		lines = append(lines, more)
	}
	return lines
}

// lastNet is what a seat gained on the last coup, if it had a stake.
func (m *model) lastNet(seat int) (net money.Amount, paid bool) {
	for _, p := range m.shown.Payments {
		if p.Seat == seat {
			net, paid = net+p.Net, true
		}
	}
	return net, paid
}

// doing is what a seat has down, or else how it did on the last coup.
func (m *model) doing(s game.Seat) string {
	net, paid := m.lastNet(s.Number)
	var parts []string
	switch s.Number {
	case m.shown.Banker:
		parts = append(parts, m.ink.Paint(render.Gold, m.ink.Label("screen.banks", "amount", m.shown.Bank)))
	case m.shown.Bidder:
		parts = append(parts, m.ink.Paint(render.Gold, m.ink.Label("screen.bids", "amount", m.shown.Bank)))
	}
	// While a coup's payments are played out, its stakes are still in the view.
	if !paid || m.shown.Phase != game.Playing {
		for _, stake := range s.Stakes {
			parts = append(parts, m.stakeLabel(stake))
		}
	}
	if paid && len(parts) == 0 {
		return m.gain(net)
	}
	return strings.Join(parts, " ")
}

func (m *model) stakeLabel(stake game.Stake) string {
	label := m.ink.Paint(render.Gold, m.ink.Label("screen.side"))
	for _, s := range m.spots() {
		if s.wager == stake.Wager {
			label = m.ink.Paint(s.style, cmp.Or(s.short, s.label))
		}
	}
	switch {
	case stake.Call == game.Bet:
		return label + " " + m.ink.Money(stake.Amount)
	case stake.Wager == "":
		return m.ink.Paint(render.Gold, m.ink.Term("verb", stake.Call))
	}
	return m.ink.Paint(render.Gold, m.ink.Term("verb", stake.Call)) + " " + label
}

// scoreboards shows the latest columns of all five roads, in one band or two.
func (m *model) scoreboards(width int, twoBands bool) []string {
	scoreboard := m.shown.Scoreboards[m.side]
	board := road.New(scoreboard.Results...)
	roads := m.ink.Roads(board)
	tally := m.ink.Tally(board, string(scoreboard.Side)) + "    " + m.ink.AskRoad(board, string(scoreboard.Side))
	if twoBands {
		return slices.Concat(m.band(width, roads[:2], 1, 2), m.band(width, roads[2:], 1, 1, 1), []string{tally})
	}
	return append(m.band(width, roads, 6, 11, 6, 6, 7), tally)
}

// band sets roads side by side, sharing the width in these proportions.
func (m *model) band(width int, roads []render.Road, shares ...int) []string {
	const gap = 2
	room, whole := width-gap*(len(roads)-1), 0
	for _, share := range shares {
		whole += share
	}
	var blocks [][]string
	for i, r := range roads {
		own := room / r.CellWidth * shares[i] / whole
		room, whole = room-own*r.CellWidth, whole-shares[i]
		title := m.rule(m.ink.Paint(render.Faint, r.Title), own*r.CellWidth)
		blocks = append(blocks, append([]string{title}, r.Lines(max(r.Columns+1-own, 0), own)...))
	}
	return render.Beside(gap, blocks...)
}
