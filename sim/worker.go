package sim

import (
	"cmp"
	"context"

	"github.com/baccarat/baccarat/internal/dealer"
)

// worker runs two sessions at a time, one on each of its shoes.
type worker struct {
	setup    *setup
	seed     uint64
	shoes    dealer.TwoShoes
	sessions [2]session
}

// session is a seat for each system, all playing the same shoes.
type session struct {
	shoe      *dealer.Shoe
	withCards bool
	seats     []seat
	left      int // coups, or zero once it is over for every seat
}

func newWorker(t *setup, seed uint64) *worker {
	w := &worker{setup: t, seed: seed, shoes: dealer.NewTwoShoes(t.rules, t.withPairs)}
	for i, shoe := range w.shoes {
		w.sessions[i] = session{shoe: shoe, withCards: t.withCards, seats: t.newSeats()}
	}
	return w
}

// play gives the seats as each session from first up to end left them.
func (w *worker) play(ctx context.Context, first, end int64) ([]seat, error) {
	ended := make([]seat, 0, int(end-first)*len(w.setup.Systems))
	for number := first; number < end; number += 2 {
		sessions := w.sessions[:min(2, end-number)]
		for i := range sessions {
			sessions[i].begin(w.seed, number+int64(i), w.setup.Coups)
		}
		if err := w.playOut(ctx); err != nil {
			return nil, err
		}
		for _, s := range sessions {
			ended = append(ended, s.seats...)
		}
	}
	return ended, nil
}

func (w *worker) playOut(ctx context.Context) (err error) {
	a, b := &w.sessions[0], &w.sessions[1]
	for err == nil && a.left > 0 && b.left > 0 {
		w.shoes.Start(min(a.left, b.left))
		err = cmp.Or(a.playShoe(ctx), b.playShoe(ctx), ctx.Err())
	}
	for _, s := range []*session{a, b} {
		for err == nil && s.left > 0 {
			s.shoe.Start()
			err = cmp.Or(s.playShoe(ctx), ctx.Err())
		}
	}
	return err
}

func (s *session) begin(seed uint64, number int64, coups int) {
	s.shoe.Seed(seed, number)
	s.left = coups
	for i := range s.seats {
		s.seats[i].sit()
	}
}

func (s *session) playShoe(ctx context.Context) error {
	coups := s.shoe.Coups(s.shoe.Deal(s.left), s.withCards)
	left := s.left - len(coups.Endings)
	s.left = 0
	for i := range s.seats {
		seat := &s.seats[i]
		seat.bettor.newShoe(s.shoe)
		if err := seat.play(ctx, coups); err != nil {
			return err
		}
		if !seat.over() {
			s.left = left
		}
	}
	return nil
}
