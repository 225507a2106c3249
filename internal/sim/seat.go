package sim

import (
	"fmt"

	"github.com/baccarat/baccarat/money"
)

// bettor is a system at play. It does not know whether its coups are dealt or recorded.
type bettor interface {
	// sit begins a session.
	sit() error
	newShoe()
	// play bets on these coups in turn, until ruin or the goal.
	play(p *purse, finishes []finish) error
	// backed lists the wagers of the latest coup.
	backed() []*wager
}

// track is the course of a session's chips.
type track struct{ chips, peak, drawdown money.Amount }

func (t track) after(net money.Amount) track {
	chips := t.chips + net
	peak := max(t.peak, chips)
	return track{chips, peak, max(t.drawdown, peak-chips)}
}

// purse is the money of one session.
type purse struct {
	track
	coups, bets int
	// These are sums in cents that could outgrow an Amount.
	staked, expectedLoss float64
}

// settle ends a coup.
func (p *purse) settle(paid payment) {
	p.track = p.after(paid.net)
	p.count(1, paid)
}

func (p *purse) count(coups int, paid payment) {
	p.coups += coups
	p.bets += paid.bets
	p.staked += float64(paid.staked)
	p.expectedLoss += paid.expectedLoss
}

func (p *purse) ruined(t *table) bool      { return p.chips < t.minimum }
func (p *purse) reachedGoal(t *table) bool { return p.chips >= t.goal }
func (p *purse) decided(t *table) bool     { return p.ruined(t) || p.reachedGoal(t) }

// seat is one system's session.
type seat struct {
	table  *table
	bettor bettor
	purse
	// marks holds the chips at each of the coups that are charted.
	marks []money.Amount
}

func (t *table) newSeats(guard *guard) []seat {
	seats := make([]seat, len(t.Systems))
	for i, system := range t.Systems {
		seats[i].table = t
		if system.script != nil {
			seats[i].bettor = newScripted(t, system.script, guard)
		} else {
			seats[i].bettor = &progressive{table: t, progression: system.progression()}
		}
	}
	return seats
}

func (s *seat) sit() error {
	s.purse = purse{track: track{chips: s.table.Bankroll, peak: s.table.Bankroll}}
	s.marks = make([]money.Amount, 0, len(s.table.charted))
	return s.bettor.sit()
}

func (s *seat) over() bool { return s.decided(s.table) || s.coups == s.table.Coups }

// play takes as many of the coups as the session lasts for, and marks the chips
// whenever the count of coups comes to the next of those charted.
func (s *seat) play(finishes []finish) error {
	charted := s.table.charted
	for len(finishes) > 0 && !s.over() {
		stop := s.table.Coups
		if len(charted) > 0 {
			stop = charted[len(s.marks)]
		}
		n := min(len(finishes), stop-s.coups)
		if err := s.bettor.play(&s.purse, finishes[:n]); err != nil {
			return err
		}
		if finishes = finishes[n:]; len(charted) > 0 && s.coups == stop {
			s.marks = append(s.marks, s.chips)
		}
	}
	if s.chips >= ceiling {
		return fmt.Errorf("a session's chips passed the limit of %s; give a --target, or lower the stakes", ceiling.Short())
	}
	return nil
}
