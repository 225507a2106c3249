package sim

import (
	"context"
	"fmt"
	"slices"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/money"
)

// Recorded is what a record says of one coup.
type Recorded struct {
	// Shoe is any number that changes with each shoe.
	Shoe   int
	Winner coup.Winner
	// A total is negative, and the cards are empty, where they are not recorded.
	PlayerTotal, BankerTotal int
	Cards                    coup.Coup
}

// ReplayReport is how one system fared in one session over recorded coups.
type ReplayReport struct {
	System string `json:"system"`
	Plan   Plan   `json:"plan"`
	// Coups counts those that the session lasted, of the Recorded ones.
	Coups    int `json:"coups"`
	Recorded int `json:"recorded"`
	// Faulty counts the coups that were played by their winner alone, because their
	// cards or totals cannot have come about.
	Faulty int `json:"faulty"`
	Bets   int `json:"bets"`
	// These three are what a [SessionsReport] of this one session would have.
	Ruin    int    `json:"ruin"`
	Target  int    `json:"target"`
	MeanNet Figure `json:"mean_net"`

	Net          money.Amount `json:"net"`
	Chips        money.Amount `json:"chips"`
	Drawdown     money.Amount `json:"drawdown"`
	Staked       Figure       `json:"mean_staked"`
	ExpectedLoss Figure       `json:"expected_loss"`
}

// Replay plays one session of each system over the coups that read hands to play.
// Where a stake's payment depends on what a record leaves out, play fails.
func Replay(ctx context.Context, rules house.Rules, plan Plan, read func(play func(Recorded) error) error) ([]ReplayReport, error) {
	t, err := newTable(rules, plan)
	if err != nil {
		return nil, err
	}
	ctx, guard := newGuard(ctx)
	defer guard.stop()
	var reports []ReplayReport
	// As a job, it ends even if a script is stuck.
	_, err = job[[]ReplayReport]{
		total: 1, batch: 1,
		newWorker: func() func(context.Context, int64, int64) ([]ReplayReport, error) {
			return func(context.Context, int64, int64) ([]ReplayReport, error) {
				r := replay{table: t, seats: t.newSeats(guard), fits: map[result][]finish{}}
				return r.run(read)
			}
		},
		merge: func(all []ReplayReport) { reports = all },
	}.do(ctx, Run{Workers: 1})
	return reports, err
}

type replay struct {
	table                  *table
	seats                  []seat
	shoe, recorded, faulty int
	fits                   map[result][]finish
}

// result is a coup without its pairs. A negative number is not known.
type result struct {
	winner                                             coup.Winner
	playerTotal, bankerTotal, playerCards, bankerCards int
}

func (r *replay) run(read func(play func(Recorded) error) error) ([]ReplayReport, error) {
	for i := range r.seats {
		if err := r.seats[i].sit(); err != nil {
			return nil, err
		}
	}
	if err := read(r.play); err != nil {
		return nil, err
	}
	var reports []ReplayReport
	for i, s := range r.seats {
		net := s.chips - r.table.Bankroll
		reports = append(reports, ReplayReport{
			System: r.table.Systems[i].Name, Plan: r.table.Plan, Coups: s.coups, Recorded: r.recorded, Faulty: r.faulty, Bets: s.bets,
			Ruin: oneIf(s.ruined(s.table)), Target: oneIf(s.reachedGoal(s.table)), MeanNet: Figure(net) / centsInUnit,
			Net: net, Chips: s.chips, Drawdown: s.drawdown, Staked: Figure(s.staked) / centsInUnit, ExpectedLoss: Figure(s.expectedLoss) / centsInUnit,
		})
	}
	return reports, nil
}

// play deals the seats one finish that fits the record, and then makes sure that
// every other would have paid their stakes the same.
func (r *replay) play(c Recorded) error {
	possible := r.possible(c)
	faulty := len(possible) == 0
	if faulty {
		r.faulty++
		c = Recorded{Shoe: c.Shoe, Winner: c.Winner, PlayerTotal: -1, BankerTotal: -1}
		possible = r.possible(c)
	}
	for i := range r.seats {
		s := &r.seats[i]
		if s.over() {
			continue
		}
		if r.recorded == 0 || c.Shoe != r.shoe {
			s.bettor.newShoe()
		}
		if err := s.play([]finish{possible[0].with(knownPairs(c.Cards))}); err != nil {
			return err
		}
		for _, w := range s.bettor.backed() {
			if err := r.settles(w, c, possible); err != nil && faulty {
				return fmt.Errorf("%s cannot be settled: the coup's cards or totals break the rules; baccarat audit says how", w.Name)
			} else if err != nil {
				return err
			}
		}
	}
	r.shoe = c.Shoe
	r.recorded++
	return nil
}

// possible lists the finishes, without pairs, that fit a record.
func (r *replay) possible(c Recorded) []finish {
	known := result{c.Winner, c.PlayerTotal, c.BankerTotal, -1, -1}
	if len(c.Cards.Player) > 0 {
		f := totalsOf(c.Cards)
		if !known.fits(f) {
			return nil
		}
		known = result{c.Winner, f.PlayerTotal, f.BankerTotal, f.PlayerCards, f.BankerCards}
	}
	finishes, ok := r.fits[known]
	if !ok {
		for ending, f := range theChart().totals {
			if known.fits(f) {
				finishes = append(finishes, finish(ending))
			}
		}
		r.fits[known] = finishes
	}
	return finishes
}

func (r result) fits(f house.Facts) bool {
	fits := func(known, actual int) bool { return known < 0 || known == actual }
	return r.winner == coup.Compare(f.PlayerTotal, f.BankerTotal) &&
		fits(r.playerTotal, f.PlayerTotal) && fits(r.bankerTotal, f.BankerTotal) &&
		fits(r.playerCards, f.PlayerCards) && fits(r.bankerCards, f.BankerCards)
}

// knownPairs is the least that the cards show.
func knownPairs(c coup.Coup) pairs {
	kind := func(h coup.Hand) house.Pair {
		switch {
		case !h.Pair():
			return house.NoPair
		case h[0] == h[1] && h[0].Suit != 0:
			return house.SuitedPair
		}
		return house.UnsuitedPair
	}
	p := pairsOf(kind(c.Player), kind(c.Banker))
	if c.Player.Pair() && c.Banker.Pair() && c.Player[0].Rank == c.Banker[0].Rank {
		p |= twins
	}
	return p
}

func (r *replay) settles(w *wager, c Recorded, possible []finish) error {
	if len(c.Cards.Player) > 0 {
		_, err := r.table.rules.Settle(w.Name, w.Min, c.Cards)
		return err
	}
	shown := allPairs
	if !w.needsPairs {
		shown = shown[:1]
	}
	for _, p := range shown {
		if slices.ContainsFunc(possible, func(f finish) bool { return w.gain(f.with(p)) != w.gain(possible[0]) }) {
			has := "winner"
			if c.PlayerTotal >= 0 && c.BankerTotal >= 0 {
				has = "totals"
			}
			return fmt.Errorf("%s cannot be settled from the coup's %s alone; use a record with the cards, or a wager that needs less", w.Name, has)
		}
	}
	return nil
}
