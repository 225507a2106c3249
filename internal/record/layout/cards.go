package layout

import (
	"regexp"
	"slices"
	"strings"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/internal/record/cell"
	"github.com/baccarat/baccarat/internal/record/label"
	"github.com/baccarat/baccarat/internal/record/source"
	"github.com/baccarat/baccarat/internal/text"
	"github.com/baccarat/baccarat/say"
)

// readSide reports whether the hand's cards could be read.
func (l *Layout) readSide(r source.Row, hand Role, c *Coup) (cards coup.Hand, total int, ok bool) {
	total = cell.NoTotal
	if written := r.Cell(l.Columns[hand]); !cell.Blank(written) {
		if cards, total, ok = l.readHand(written, c); !ok {
			c.fail(say.Fail("row.hand", "hand", hand.String(), "cell", cell.Quotable(written)))
			return nil, cell.NoTotal, false
		}
	}
	// A column for the third card may repeat what the hand's own column holds.
	for n := len(cards); n < 3; n++ {
		written := r.Cell(l.Columns[hand+FirstCard+Role(n)])
		if written == "" || cell.Padding(written) || n == 2 && slices.Contains(l.Spelling, ZeroPads) && cell.Zero(written) {
			continue
		}
		drawn, ok := cell.Card(written)
		if !ok {
			c.fail(say.Fail("row.card", "hand", hand.String(), "cell", cell.Quotable(written)))
		} else if ok = n < 2 || len(cards) == 2; !ok {
			c.fail(say.Fail("row.lone-third", "hand", hand.String()))
		}
		if cards = append(cards, drawn); !ok {
			return nil, cell.NoTotal, false
		}
	}
	if written := r.Cell(l.Columns[hand+ItsTotal]); !cell.Blank(written) {
		if total, ok = cell.Number(written); !ok {
			c.fail(say.Fail("row.total", "hand", hand.String(), "cell", cell.Quotable(written)))
			total = cell.NoTotal
		}
	}
	return cards, total, true
}

// readHand is [cell.Hand], with the spellings that only a hand's own column allows.
func (l *Layout) readHand(written string, c *Coup) (cards coup.Hand, total int, ok bool) {
	if slices.Contains(l.Spelling, Digits) && text.IsDigits(written) {
		written = strings.Join(strings.Split(written, ""), " ")
	}
	if cards, total, ok = cell.Hand(written); ok {
		return cards, total, true
	}
	if written, ok = cell.Undated(written); ok {
		c.Dated = true
		return cell.Hand(written)
	}
	return nil, cell.NoTotal, false
}

var (
	// betweenHands matches what may part two hands in a cell, the surest first.
	betweenHands = []*regexp.Regexp{regexp.MustCompile(`(?i)\bvs?\b\.?| - |\] ?,? ?\[`), regexp.MustCompile(`[|/;:]`), regexp.MustCompile(`-`)}
	namedHands   = regexp.MustCompile(`^\W*?(\pL+)["']? ?[:=](.+?)(\pL+)["']? ?[:=](.+)$`)
)

// BothHands reads a cell with the cards of a whole coup. first is how many stand before a
// mark that parts the hands, or 0. Hands that the cell names come with Player's first.
func BothHands(written string) (cards coup.Hand, first int, ok bool) {
	var parts []string
	if m := namedHands.FindStringSubmatch(written); m != nil && label.Of(m[1]).Side()|label.Of(m[3]).Side() == label.Side {
		if parts = []string{m[2], m[4]}; label.Of(m[1]).Side() == label.Banker {
			slices.Reverse(parts)
		}
	}
	for i := 0; i < len(betweenHands) && len(parts) != 2; i++ {
		parts = betweenHands[i].Split(written, 3)
	}
	if len(parts) == 2 {
		one, _, _ := cell.Hand(parts[0])
		other, _, _ := cell.Hand(parts[1])
		return slices.Concat(one, other), len(one), whole(one) && whole(other)
	}
	cards, _, ok = cell.Hand(written)
	return cards, 0, ok && len(cards) >= 4 && len(cards) <= 6
}

// readBothHands deals a cell's cards to the hands. Five can be dealt in two ways. The way
// that the row's own totals bear out comes first, so that a wrong draw shows as one.
func (l *Layout) readBothHands(written string, order []Role, c *Coup) {
	cards, first, ok := BothHands(written)
	if !ok {
		c.fail(say.Fail("row.both-hands", "cell", cell.Quotable(written)))
		return
	}
	best := -1
	for _, undrawn := range map[int][][]Role{4: {{Player3, Banker3}}, 5: {{Banker3}, {Player3}}, 6: {nil}}[len(cards)] {
		var way coup.Coup
		places := slices.DeleteFunc(slices.Clone(order), func(r Role) bool { return slices.Contains(undrawn, r) })
		for i, place := range places {
			if place < Banker {
				way.Player = append(way.Player, cards[i])
			} else {
				way.Banker = append(way.Banker, cards[i])
			}
		}
		if rank := Rank(first > 0 && (places[first-1] < Banker) != (places[first] < Banker),
			way.Player.Total() == c.PlayerTotal && way.Banker.Total() == c.BankerTotal, FollowsChart(way), way.Winner() == c.Recorded); rank > best {
			c.Cards, best = way, rank
		}
	}
}

// dueCards gives the number of cards that the chart has each hand end with.
func dueCards(c coup.Coup) (player, banker int) {
	player, banker = 2, 2
	for d := range c.Decisions() {
		if d.Hand == coup.Player && d.Draws() {
			player = 3
		}
		if player == 2 {
			d.Third = coup.Stood // whatever lies in its place is no third card
		}
		if d.Hand == coup.Banker && d.Draws() {
			banker = 3
		}
	}
	return player, banker
}

// FollowsChart reports whether each hand drew as punto banco has it.
func FollowsChart(c coup.Coup) bool {
	player, banker := dueCards(c)
	return player == len(c.Player) && banker == len(c.Banker)
}

// withoutIdleZeros drops a third card of 0 from a hand that was not due to draw.
func withoutIdleZeros(c coup.Coup) coup.Coup {
	player, banker := dueCards(c)
	if player == 2 && c.Player.Third() == 0 {
		c.Player = c.Player.Opening()
	}
	if banker == 2 && c.Banker.Third() == 0 {
		c.Banker = c.Banker.Opening()
	}
	return c
}

// unsuitAces mends "As", which is French and Spanish for an ace: it is the ace of
// spades only in a coup whose other cards have suits.
func unsuitAces(c coup.Coup) {
	suited := func(c card.Card) bool { return c.Suit != 0 && c != card.Card{Rank: card.Ace, Suit: card.Spades} }
	if slices.ContainsFunc(c.Player, suited) || slices.ContainsFunc(c.Banker, suited) {
		return
	}
	for _, hand := range []coup.Hand{c.Player, c.Banker} {
		for i := range hand {
			hand[i].Suit = 0
		}
	}
}
