package sim

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/dealer"
	"github.com/baccarat/baccarat/internal/ending"
	"github.com/baccarat/baccarat/internal/payline"
	"github.com/baccarat/baccarat/money"
	"github.com/baccarat/baccarat/say"
)

// Recorded is what a record says of one coup.
type Recorded struct {
	// Shoe is any number that changes with each shoe.
	Shoe   int
	Winner coup.Winner
	// The totals are nil, and the hands are empty, where they are not recorded.
	PlayerTotal, BankerTotal *int
	Cards                    coup.Coup
	// The pairs show on a strategy's scoreboards where there are no cards. They settle no stake.
	PlayerPair, BankerPair bool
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
	// These are what a [SessionsReport] of this one session would have.
	BelowMinimum int    `json:"below_minimum"`
	Ruin         int    `json:"ruin"`
	Target       int    `json:"target"`
	Stopped      int    `json:"stopped"`
	Left         int    `json:"left"`
	SawCards     bool   `json:"saw_cards,omitempty"`
	MeanNet      Figure `json:"mean_net"`

	Net          money.Amount `json:"net"`
	Chips        money.Amount `json:"chips"`
	Drawdown     money.Amount `json:"drawdown"`
	Staked       Figure       `json:"mean_staked"`
	ExpectedLoss Figure       `json:"expected_loss"`
	// Trace is there if the plan asks for it.
	Trace []Step `json:"trace,omitzero"`
}

// Step is one coup of a replay.
type Step struct {
	// Coup counts from 1 through the whole record.
	Coup   int         `json:"coup"`
	Shoe   int         `json:"shoe"`
	Winner coup.Winner `json:"winner"`
	// Wager is "" where the coup was sat out. Several stand apart by spaces, and Stake and Net are their sums.
	Wager string       `json:"wager"`
	Stake money.Amount `json:"stake"`
	Net   money.Amount `json:"net"`
	// Chips are those after the coup.
	Chips money.Amount `json:"chips"`
}

// Replay is one session of each of a plan's systems, over coups that were recorded.
type Replay struct {
	setup                  *setup
	seats                  []seat
	traces                 [][]Step // for each seat
	shoe, recorded, faulty int
	cards                  recordedShoe // kept only for strategies
	fits                   map[known][]ending.Totals
}

// known is what a record says of a coup, but for its pairs. A negative number is not known.
type known struct {
	winner                                             coup.Winner
	playerTotal, bankerTotal, playerCards, bankerCards int
}

// NewReplay seats the systems. To play a record to its end, set the plan's Coups to [MaxCoups].
func NewReplay(rules house.Rules, plan Plan) (*Replay, error) {
	t, err := newSetup(rules, plan)
	if err != nil {
		return nil, err
	}
	r := &Replay{setup: t, seats: t.newSeats(), traces: make([][]Step, len(plan.Systems)), fits: map[known][]ending.Totals{}}
	for i := range r.seats {
		if r.seats[i].sit(); plan.Trace {
			r.traces[i] = []Step{}
		}
	}
	return r, nil
}

// Reports says how each system has fared so far.
func (r *Replay) Reports() []ReplayReport {
	var reports []ReplayReport
	for i, s := range r.seats {
		net := s.chips - r.setup.Bankroll
		reports = append(reports, ReplayReport{
			System: r.setup.Systems[i].Name, Plan: r.setup.Plan, Coups: s.coups, Recorded: r.recorded, Faulty: r.faulty, Bets: s.bets,
			Ruin: dealer.OneIf(s.terms.ruined(s.chips)), Target: dealer.OneIf(s.terms.reachedGoal(s.chips)), Stopped: dealer.OneIf(s.terms.stopped(s.chips)),
			Left: dealer.OneIf(s.left), BelowMinimum: s.belowMinimum, SawCards: s.sawCards, Trace: slices.Clip(r.traces[i]), MeanNet: Figure(net) / centsInUnit,
			Net: net, Chips: s.chips, Drawdown: s.drawdown, Staked: Figure(s.staked) / centsInUnit, ExpectedLoss: Figure(s.expectedLoss) / centsInUnit,
		})
	}
	return reports
}

// Play plays the next coup. It fails, and does not guess, where a stake's payment
// depends on what the record leaves out. After an error the replay is of no more use.
func (r *Replay) Play(c Recorded) error {
	if !slices.Contains(ending.Winners[:], c.Winner) {
		return say.Fail("rules.not-one-of", "value", c.Winner, "allowed", ending.Winners).At("winner")
	}
	possible := r.possible(c)
	faulty := len(possible) == 0
	if faulty {
		r.faulty++
		c = Recorded{Shoe: c.Shoe, Winner: c.Winner}
		possible = r.possible(c)
	}
	// The seats are dealt one ending that fits, and then every other must pay their stakes the same.
	pairs, deal := ending.Apart(flagged(c.PlayerPair), flagged(c.BankerPair)), payline.Deal{}
	if c.hasCards() {
		pairs, deal = ending.Readings(c.Cards)[0], payline.DealOf(c.Cards)
	}
	dealt := dealer.Coups{Endings: []ending.Ending{ending.Of(possible[0], pairs)}, Deals: []payline.Deal{deal}}
	if r.recorded == 0 || c.Shoe != r.shoe {
		r.newShoe(c.Shoe)
	}
	r.recorded++
	for i := range r.seats {
		s := &r.seats[i]
		if s.over() {
			continue
		}
		if err := s.play(context.Background(), dealt); err != nil {
			return err
		}
		for _, w := range s.bettor.backed() {
			if err := r.settles(w, c, possible); err != nil && faulty {
				return say.Fail("replay.faulty", "wager", w.Name)
			} else if err != nil {
				return err
			}
		}
		if r.setup.Trace && !s.left && s.coups <= MaxTrace {
			r.traces[i] = append(r.traces[i], s.step(c))
		}
	}
	if r.setup.hasStrategy() {
		r.cards.add(dealt.Endings[0], c.Cards)
	}
	return nil
}

func (r *Replay) newShoe(number int) {
	r.shoe, r.cards = number, recordedShoe{}
	for _, s := range r.seats {
		s.bettor.newShoe(&r.cards)
	}
}

// step is of the coup that the seat has just played.
func (s *seat) step(c Recorded) Step {
	var wagers []string
	for _, w := range s.bettor.backed() {
		wagers = append(wagers, w.Name)
	}
	return Step{Coup: s.coups, Shoe: c.Shoe, Winner: c.Winner, Wager: strings.Join(wagers, " "), Stake: s.last.Staked, Net: s.last.Net, Chips: s.chips}
}

func flagged(pair bool) ending.Pair {
	if pair {
		return ending.UnsuitedPair
	}
	return ending.NoPair
}

func (c Recorded) hasCards() bool { return len(c.Cards.Player)+len(c.Cards.Banker) > 0 }

// possible lists the totals that fit a record.
func (r *Replay) possible(c Recorded) []ending.Totals {
	unknown := new(-1)
	k := known{c.Winner, *cmp.Or(c.PlayerTotal, unknown), *cmp.Or(c.BankerTotal, unknown), -1, -1}
	if c.hasCards() {
		f := ending.TotalsOf(c.Cards)
		if !k.fits(f) || slices.ContainsFunc(slices.Concat(c.Cards.Player, c.Cards.Banker), func(c card.Card) bool { return !c.Valid() }) {
			return nil
		}
		k = known{c.Winner, f.PlayerTotal, f.BankerTotal, f.PlayerCards, f.BankerCards}
	}
	fitting, ok := r.fits[k]
	if chart := ending.TheChart(); !ok {
		for totals := range chart.TotalsCount() {
			if k.fits(chart.Facts(ending.Of(totals, 0))) {
				fitting = append(fitting, totals)
			}
		}
		r.fits[k] = fitting
	}
	return fitting
}

func (k known) fits(f ending.Facts) bool {
	fits := func(known, actual int) bool { return known < 0 || known == actual }
	return k.winner == f.Winner() &&
		fits(k.playerTotal, f.PlayerTotal) && fits(k.bankerTotal, f.BankerTotal) &&
		fits(k.playerCards, f.PlayerCards) && fits(k.bankerCards, f.BankerCards)
}

func (r *Replay) settles(w *dealer.Wager, c Recorded, possible []ending.Totals) error {
	if c.hasCards() {
		_, err := r.setup.rules.Settle(w.Name, w.Min, c.Cards)
		return err
	}
	gain := w.Gain(ending.Of(possible[0], 0))
	for pairs := range ending.PairsCount {
		if w.NeedsCards || slices.ContainsFunc(possible, func(t ending.Totals) bool { return w.Gain(ending.Of(t, pairs)) != gain }) {
			return say.Fail("replay.needs-cards", "wager", w.Name, "has_totals", c.PlayerTotal != nil && c.BankerTotal != nil)
		}
		if !w.NeedsPairs {
			break
		}
	}
	return nil
}
