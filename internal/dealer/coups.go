package dealer

import (
	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/internal/ending"
	"github.com/baccarat/baccarat/internal/payline"
)

// Coups are coups in the order of their dealing.
type Coups struct {
	Endings []ending.Ending
	// Deals has their cards, or is nil where no wager needs them.
	Deals []payline.Deal
}

// Split gives the first n coups, and the rest.
func (c Coups) Split(n int) (first, rest Coups) {
	first.Endings, rest.Endings = c.Endings[:n], c.Endings[n:]
	if c.Deals != nil {
		first.Deals, rest.Deals = c.Deals[:n], c.Deals[n:]
	}
	return first, rest
}

// Coups takes what [Shoe.Deal] gave. Only a shoe with pairs has cards.
func (s *Shoe) Coups(endings []ending.Ending, withCards bool) Coups {
	if withCards {
		return Coups{endings, s.dealsOf(endings)}
	}
	return Coups{Endings: endings}
}

func (s *Shoe) dealsOf(endings []ending.Ending) []payline.Deal {
	s.deals = s.deals[:0]
	at, chart := s.first, ending.TheChart()
	for _, e := range endings {
		d := payline.Deal{Filled: payline.FilledBy(chart.Facts(e))}
		for place := range d.Piles {
			if d.Filled>>place&1 == 1 {
				d.Piles[place] = s.PileAt(at)
				at++
			}
		}
		s.deals = append(s.deals, d)
	}
	return s.deals
}

// Shown lists the card that the burn turned up, if there is one, in a shoe with pairs.
func (s *Shoe) Shown() []card.Card {
	if !s.burn {
		return nil
	}
	return []card.Card{s.PileAt(0).Card()}
}

// Coup gives the hands of the nth coup that was dealt, in a shoe with pairs.
func (s *Shoe) Coup(n int) coup.Coup {
	at, chart := s.first, ending.TheChart()
	for _, e := range s.endings[:n] {
		at += int(chart.Cards[e.Totals()])
	}
	cards := make([]card.Card, ending.CoupCards)
	for i := range cards {
		cards[i] = s.PileAt(at + i).Card()
	}
	dealt, _ := coup.Deal(&card.Shoe{Cards: cards}) // six cards finish any coup
	return dealt
}

// cardMatcher matches a wager that needs cards.
type cardMatcher struct {
	table *payline.Table
	// opens go by totals and each hand's start, for the coups that the chart deals.
	opens [256]*[10][10]payline.Open
}

func newCardMatcher(table *payline.Table) *cardMatcher {
	m, chart := &cardMatcher{table: table}, ending.TheChart()
	for totals := range chart.TotalsCount() {
		m.opens[totals] = new([10][10]payline.Open)
	}
	for i := range 10_000 {
		player, banker := i/1000, i/100%10
		if totals := chart.After[player][banker][i/10%10][i%10]; m.opens[totals][player][banker] == nil {
			m.opens[totals][player][banker] = table.OpenAt(totals, player, banker)
		}
	}
	return m
}

// line is [Wager.LineOf].
func (m *cardMatcher) line(c *Coups, i int) uint8 {
	totals, d := c.Endings[i].Totals(), &c.Deals[i]
	player, banker := (pileValues[d.Piles[0]]+pileValues[d.Piles[2]])%10, (pileValues[d.Piles[1]]+pileValues[d.Piles[3]])%10
	open := m.opens[totals][player][banker]
	if open == nil { // a recorded coup that broke the chart
		open = m.table.OpenAt(totals, int(player), int(banker))
	}
	return uint8(1 + m.table.Match(open, d))
}
