package sim

import (
	"context"

	"github.com/baccarat/baccarat/internal/dealer"
	"github.com/baccarat/baccarat/money"
	"github.com/baccarat/baccarat/say"
)

// bettor is a system at play. It does not know whether its coups are dealt or recorded.
type bettor interface {
	// sit begins a session.
	sit()
	newShoe(shoe)
	// play bets on these coups in turn, until the session is decided.
	play(ctx context.Context, p *purse, coups dealer.Coups) error
	// backed lists the wagers of the latest coup.
	backed() []*dealer.Wager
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
	coups, bets, belowMinimum int
	left                      bool // by a strategy's choice
	sawCards                  bool
	// These are sums in cents that could outgrow an Amount.
	staked, expectedLoss float64
	// last is what was last counted: one coup's payment, where they are played one at a time.
	last dealer.Payment
}

// settle ends a coup.
func (p *purse) settle(paid dealer.Payment) {
	p.track = p.after(paid.Net)
	p.count(1, paid)
}

func (p *purse) count(coups int, paid dealer.Payment) {
	p.last = paid
	p.coups += coups
	p.bets += paid.Bets
	p.staked += float64(paid.Staked)
	p.expectedLoss += paid.ExpectedLoss
}

func (p *purse) decided(t *terms) bool { return p.chips < t.floor || t.reachedGoal(p.chips) || p.left }

// seat is one system's session.
type seat struct {
	terms  *terms
	bettor bettor
	purse
	// marks holds the chips at each of the coups that are charted.
	marks []money.Amount
}

func (t *setup) newSeats() []seat {
	seats := make([]seat, len(t.terms))
	for i := range seats {
		terms := &t.terms[i]
		if seats[i].terms = terms; terms.system.New != nil {
			seats[i].bettor = &strategist{newStrategy: terms.system.New, table: Table{terms: terms}}
		} else {
			seats[i].bettor = &progressive{terms: terms, progression: terms.system.newProgression(t.Unit, terms.maximum)}
		}
	}
	return seats
}

func (s *seat) sit() {
	s.purse = purse{track: track{chips: s.terms.Bankroll, peak: s.terms.Bankroll}}
	s.marks = make([]money.Amount, 0, len(s.terms.charted))
	s.bettor.sit()
}

func (s *seat) over() bool { return s.decided(s.terms) || s.coups == s.terms.Coups }

// play takes as many of the coups as the session lasts for, and marks the chips
// whenever the count of coups comes to the next of those charted.
func (s *seat) play(ctx context.Context, coups dealer.Coups) error {
	charted := s.terms.charted
	for len(coups.Endings) > 0 && !s.over() {
		stop := s.terms.Coups
		if len(charted) > 0 {
			stop = charted[len(s.marks)]
		}
		now, later := coups.Split(min(len(coups.Endings), stop-s.coups))
		if err := s.bettor.play(ctx, &s.purse, now); err != nil {
			return err
		}
		if coups = later; len(charted) > 0 && s.coups == stop {
			s.marks = append(s.marks, s.chips)
		}
	}
	if s.chips >= ceiling {
		return say.Fail("sim.too-many-chips", "max", ceiling)
	}
	return nil
}
