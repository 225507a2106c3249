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
	"github.com/baccarat/baccarat/odds"
	"github.com/baccarat/baccarat/say"
)

// setup is a plan, checked against the rules and ready to play.
type setup struct {
	Plan
	rules      house.Rules
	calculator *odds.Calculator
	chart      *ending.Chart
	// wagers are each prepared when first wanted, since one on cards may be costly to price.
	wagers               map[string]func() (*dealer.Wager, error)
	terms                []terms      // for each system
	goal                 money.Amount // a session with as much is over
	withPairs, withCards bool
	charted              []int // the coups at which bands are drawn, ending with the last
}

// terms are what one system plays by.
type terms struct {
	*setup
	system  System
	pattern *pattern
	// backed are the wagers that the plan or the system's file names, with the plan's maximum.
	backed map[string]*dealer.Wager
	// A session with less than the minimum is ruined, and with less than the floor it is over.
	minimum, floor, maximum money.Amount
}

func newSetup(rules house.Rules, plan Plan) (*setup, error) {
	calculator, err := odds.New(rules)
	if err = cmp.Or(err, plan.checkAmounts(), plan.checkSystems()); err != nil {
		return nil, err
	}
	full, err := calculator.Next()
	if err != nil {
		return nil, err
	}
	t := &setup{
		Plan: plan, rules: rules, calculator: calculator, chart: ending.TheChart(), wagers: map[string]func() (*dealer.Wager, error){},
		terms: make([]terms, len(plan.Systems)), goal: cmp.Or(plan.Target, ceiling),
	}
	for _, w := range rules.Wagers {
		t.wagers[w.Name] = sync.OnceValues(func() (*dealer.Wager, error) { return dealer.NewWager(rules, full, w.Name) })
		t.withCards = t.withCards || plan.hasStrategy() && w.NeedsCards()
	}
	t.withPairs = t.withCards
	var minimum money.Amount
	for i, system := range plan.Systems {
		t.terms[i] = terms{setup: t, system: system, backed: map[string]*dealer.Wager{}}
		if err := t.terms[i].chooseWagers(plan.MaxBet); err != nil {
			return nil, err
		}
		minimum, t.MaxBet = max(minimum, t.terms[i].minimum), max(t.MaxBet, t.terms[i].maximum)
	}
	t.Unit = cmp.Or(plan.Unit, minimum)
	t.Bankroll = cmp.Or(plan.Bankroll, 100*t.Unit)
	for i := range t.terms {
		if err := t.terms[i].setLimits(); err != nil {
			return nil, err
		}
	}
	for i, bands := 1, min(t.Coups, mostBands); t.Bands && i <= bands; i++ {
		t.charted = append(t.charted, i*t.Coups/bands)
	}
	return t, t.check()
}

func (t *terms) wager(name string) (*dealer.Wager, error) {
	if w := t.backed[name]; w != nil {
		return w, nil
	}
	if prepare := t.wagers[name]; prepare != nil {
		return prepare()
	}
	_, err := t.rules.Wager(name)
	return nil, err
}

// chooseWagers makes the pattern.
func (t *terms) chooseWagers(maxBet money.Amount) error {
	asked, place := t.system.entries(), func(err error) error { return t.system.file.Place(err) }
	if asked == nil {
		asked, place = []entry{{on: t.Wager, key: "wager"}}, func(err error) error { return err }
	}
	var entries []entry
	for _, e := range asked {
		offered, err := t.offered(e)
		if err != nil {
			return place(err)
		}
		entries = append(entries, offered...)
	}
	for _, e := range entries {
		shared, err := t.wager(e.on)
		if err != nil {
			return err
		}
		w := new(*shared)
		w.Max = cmp.Or(maxBet, w.Max)
		t.backed[e.on], t.minimum, t.maximum = w, max(t.minimum, w.Min), max(t.maximum, w.Max)
		t.withPairs, t.withCards = t.withPairs || w.NeedsPairs, t.withCards || w.NeedsCards
	}
	t.pattern = newPattern(entries, t.backed)
	return nil
}

// offered writes an entry with wagers that the rules offer.
func (t *setup) offered(e entry) ([]entry, error) {
	switch _, err := t.rules.Wager(e.on); {
	case err == nil:
		return []entry{e}, nil
	case e.on != Follow && e.on != Oppose:
		return nil, say.Fail("sim.unknown-wager", "cause", err).At(e.key)
	case t.wagers[string(coup.Player)] == nil || t.wagers[string(coup.Banker)] == nil:
		return nil, say.Fail("sim.needs-both-hands", "wager", e.on).At(e.key)
	}
	return e.byHands(), nil
}

// setLimits needs the unit and the bankroll.
func (t *terms) setLimits() error {
	if t.floor = t.minimum; t.StopLoss > 0 {
		t.floor = max(t.minimum, t.Bankroll-t.StopLoss+money.Cent)
	}
	for _, w := range t.pattern.wagers[1:] {
		if err := t.checkLimits(w); err != nil {
			return err
		}
	}
	return nil
}

func (t *terms) checkLimits(w *dealer.Wager) error {
	smallest := t.Unit
	if t.system.file != nil {
		smallest = shareOf(t.Unit, slices.Min(t.system.file.stakes))
	}
	switch {
	case t.Unit < w.Min:
		return say.Fail("sim.unit-below-minimum", "unit", t.Unit, "min", w.Min, "wager", w.Name).At("unit")
	case smallest < w.Min:
		return say.Fail("sim.rung-below-minimum", "system", t.system.Name, "amount", smallest, "min", w.Min, "wager", w.Name).At("unit")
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

// These say how a session with so many chips has ended. At most one is true.
func (t *terms) ruined(chips money.Amount) bool      { return chips < t.minimum }
func (t *terms) stopped(chips money.Amount) bool     { return chips < t.floor && !t.ruined(chips) }
func (t *terms) reachedGoal(chips money.Amount) bool { return chips >= t.goal }

// stakeOn is what a progression's step asks for, cut down to the wager's maximum.
func (t *terms) stakeOn(w *dealer.Wager, p progression, step int64) money.Amount {
	return min(p.stake(step, t.Unit), w.Max)
}
