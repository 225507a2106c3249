package sim

import (
	"cmp"
	"slices"
	"sync"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/dealer"
	"github.com/baccarat/baccarat/internal/ending"
	"github.com/baccarat/baccarat/money"
	"github.com/baccarat/baccarat/say"
)

const (
	// Follow stands in place of a wager's name, and backs the hand that won last.
	Follow = "follow"
	// Oppose backs the hand that lost last.
	Oppose = "oppose"

	// MaxCoups is the length of the longest session.
	MaxCoups = 10_000_000
	// MaxSystems is the most systems that one run compares.
	MaxSystems = 32

	mostBands = 50
	// ceiling leaves room for one more coup's wins before chips would overflow.
	ceiling = 10_000 * money.Max
)

// Plan is how a session is played. Systems, Wager and Coups must be given.
type Plan struct {
	// Systems each play the same coups, with a bankroll of their own.
	Systems []System `json:"-"`
	// Wager is a wager's name, [Follow] or [Oppose]. A strategy may stake on others, but
	// this one's minimum decides when a session is ruined.
	Wager string `json:"wager"`
	// Unit, if it is zero, is the table's minimum, and Bankroll is a hundred units.
	Unit     money.Amount `json:"unit"`
	Bankroll money.Amount `json:"bankroll"`
	// MaxBet, unless it is zero, takes the place of the table's maximum on Wager.
	MaxBet money.Amount `json:"max_bet"`
	// Target, unless it is zero, is the chips with which a session ends.
	Target money.Amount `json:"target,omitempty"`
	// Coups is the most coups in a session.
	Coups int `json:"coups"`
	// Bands asks for the chips in the course of a session, and not only at its end.
	Bands bool `json:"-"`
}

// System is a way to choose stakes: one of [BuiltIn], or your own.
type System struct {
	Name string
	// New makes the strategy for one session. Sessions are played on several
	// goroutines at once, so two strategies must share nothing that changes.
	// It is nil in a built-in system, which plays a whole shoe at a time.
	New func() Strategy

	progression func() progression
}

// Systems lists the names of the built-in systems.
func Systems() []string {
	var names []string
	for _, system := range builtIn {
		names = append(names, system.name)
	}
	return names
}

// BuiltIn finds one of [Systems].
func BuiltIn(name string) (System, bool) {
	i := slices.Index(Systems(), name)
	if i < 0 {
		return System{}, false
	}
	return System{Name: name, progression: builtIn[i].make}, true
}

// setup is a plan, checked against the rules and ready to play.
type setup struct {
	Plan
	rules house.Rules
	// wagers are each prepared when first wanted, since one on cards may be costly to price.
	wagers map[string]func() (*dealer.Wager, error)
	// after gives the plan's wager after each last winner. Where there is none yet,
	// it is after[ending.Tie], which is nil if that means sitting out.
	after                [len(ending.Winners)]*dealer.Wager
	minimum              money.Amount // a session with less is ruined
	goal                 money.Amount // a session with as much is over
	withPairs, withCards bool
	charted              []int // the coups at which bands are drawn, ending with the last
}

func newSetup(rules house.Rules, plan Plan) (*setup, error) {
	full, err := dealer.FullShoe(rules)
	if err = cmp.Or(err, plan.checkAmounts()); err != nil {
		return nil, err
	}
	t := &setup{Plan: plan, rules: rules, wagers: map[string]func() (*dealer.Wager, error){}, goal: cmp.Or(plan.Target, ceiling), withPairs: plan.hasStrategy()}
	for _, w := range rules.Wagers {
		t.wagers[w.Name] = sync.OnceValues(func() (*dealer.Wager, error) { return dealer.NewWager(rules, full, w.Name) })
		t.withCards = t.withCards || plan.hasStrategy() && w.NeedsCards()
	}
	if err := t.chooseWagers(); err != nil {
		return nil, err
	}
	for _, w := range t.after[:ending.Tie] {
		w.Max = cmp.Or(plan.MaxBet, w.Max)
		t.minimum, t.MaxBet = max(t.minimum, w.Min), max(t.MaxBet, w.Max)
		t.withPairs, t.withCards = t.withPairs || w.NeedsPairs, t.withCards || w.NeedsCards
	}
	t.Unit = cmp.Or(plan.Unit, t.minimum)
	t.Bankroll = cmp.Or(plan.Bankroll, 100*t.Unit)
	for i, bands := 1, min(t.Coups, mostBands); t.Bands && i <= bands; i++ {
		t.charted = append(t.charted, i*t.Coups/bands)
	}
	return t, cmp.Or(t.checkLimits(t.after[ending.PlayerWins]), t.checkLimits(t.after[ending.BankerWins]), t.check())
}

func (p Plan) hasStrategy() bool {
	return slices.ContainsFunc(p.Systems, func(s System) bool { return s.New != nil })
}

func (t *setup) wager(name string) (*dealer.Wager, error) {
	if prepare := t.wagers[name]; prepare != nil {
		return prepare()
	}
	_, err := t.rules.Wager(name)
	return nil, err
}

func (t *setup) chooseWagers() error {
	w, err := t.wager(t.Wager)
	switch {
	case t.wagers[t.Wager] != nil:
		t.after = [...]*dealer.Wager{w, w, w}
		return err
	case t.Wager != Follow && t.Wager != Oppose:
		return say.Fail("sim.unknown-wager", "cause", err).At("wager")
	case t.wagers[string(coup.Player)] == nil || t.wagers[string(coup.Banker)] == nil:
		return say.Fail("sim.needs-both-hands", "wager", t.Wager).At("wager")
	}
	player, err := t.wager(string(coup.Player))
	if err != nil {
		return err
	}
	banker, err := t.wager(string(coup.Banker))
	if err != nil {
		return err
	}
	if t.Wager == Oppose {
		player, banker = banker, player
	}
	t.after[ending.PlayerWins], t.after[ending.BankerWins] = player, banker
	return nil
}

func (t *setup) checkLimits(w *dealer.Wager) error {
	switch {
	case t.Unit < w.Min:
		return say.Fail("sim.unit-below-minimum", "unit", t.Unit, "min", w.Min, "wager", w.Name).At("unit")
	case w.Max < w.Min:
		return say.Fail("sim.max-below-minimum", "max", w.Max, "min", w.Min, "wager", w.Name).At("max_bet")
	}
	for _, line := range w.Pays {
		if _, ok := line.Odds.Pay(w.Max); !ok {
			return say.Fail("pay.too-large", "amount", w.Max, "odds", line.OddsText(), "max", money.Max).At("max_bet")
		}
	}
	return nil
}

func (p Plan) checkAmounts() error {
	fields := []string{"unit", "bankroll", "max_bet", "target"}
	for i, amount := range []money.Amount{p.Unit, p.Bankroll, p.MaxBet, p.Target} {
		if amount < 0 || amount > money.Max {
			return say.Fail("rules.amount-range", "amount", amount, "max", money.Max).At(fields[i])
		}
	}
	return nil
}

func (p Plan) check() error {
	switch {
	case len(p.Systems) < 1 || len(p.Systems) > MaxSystems:
		return say.Fail("sim.system-count", "systems", len(p.Systems), "max", MaxSystems).At("systems")
	case slices.ContainsFunc(p.Systems, func(s System) bool { return s.New == nil && s.progression == nil }):
		return say.Fail("sim.no-strategy").At("systems")
	case p.Unit > p.Bankroll:
		return say.Fail("sim.unit-above-bankroll", "unit", p.Unit, "bankroll", p.Bankroll).At("unit")
	case p.Target != 0 && p.Target <= p.Bankroll:
		return say.Fail("sim.target-too-low", "target", p.Target, "bankroll", p.Bankroll, "sum", p.Bankroll+p.Target).At("target")
	case p.Coups < 1 || p.Coups > MaxCoups:
		return say.Fail("sim.count-range", "value", p.Coups, "max", MaxCoups).At("coups")
	}
	return nil
}
