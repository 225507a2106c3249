package sim

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/text"
	"github.com/baccarat/baccarat/money"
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

// Plan is how a session is played.
type Plan struct {
	// Systems each play the same coups, with a bankroll of their own.
	Systems []System `json:"-"`
	// Wager is a wager's name, [Follow] or [Oppose].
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

// System is a way to choose stakes: a built-in one or a user's script.
type System struct {
	Name        string
	progression func() progression
	script      *script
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

// table is a plan, checked against the rules and ready to play.
type table struct {
	Plan
	rules  house.Rules
	wagers map[string]*wager
	// after gives the plan's wager after each last winner. Where there is none yet,
	// it is after[tied], which is nil if that means sitting out.
	after     [len(winners)]*wager
	minimum   money.Amount // a session with less is ruined
	goal      money.Amount // a session with as much is over
	withPairs bool
	charted   []int // the coups at which bands are drawn, ending with the last
}

func newTable(rules house.Rules, plan Plan) (*table, error) {
	full, err := fullShoe(rules)
	if err != nil {
		return nil, err
	}
	t := &table{Plan: plan, rules: rules, wagers: map[string]*wager{}, goal: cmp.Or(plan.Target, ceiling), withPairs: plan.hasScript()}
	for _, w := range rules.Wagers {
		if t.wagers[w.Name], err = newWager(rules, full, w.Name); err != nil {
			return nil, err
		}
	}
	if err := t.chooseWagers(); err != nil {
		return nil, err
	}
	for _, w := range t.after[:tied] {
		w.Max = cmp.Or(plan.MaxBet, w.Max)
		t.minimum, t.MaxBet = max(t.minimum, w.Min), max(t.MaxBet, w.Max)
		t.withPairs = t.withPairs || w.needsPairs
	}
	t.Unit = cmp.Or(plan.Unit, t.minimum)
	t.Bankroll = cmp.Or(plan.Bankroll, 100*t.Unit)
	for i, bands := 1, min(t.Coups, mostBands); t.Bands && i <= bands; i++ {
		t.charted = append(t.charted, i*t.Coups/bands)
	}
	return t, cmp.Or(t.checkLimits(t.after[playerWins]), t.checkLimits(t.after[bankerWins]), t.check())
}

func (p Plan) hasScript() bool {
	return slices.ContainsFunc(p.Systems, func(s System) bool { return s.script != nil })
}

func (t *table) chooseWagers() error {
	if w := t.wagers[t.Wager]; w != nil {
		t.after = [...]*wager{w, w, w}
		return nil
	}
	player, banker := t.wagers[string(coup.Player)], t.wagers[string(coup.Banker)]
	switch {
	case t.Wager != Follow && t.Wager != Oppose:
		_, err := t.rules.Wager(t.Wager)
		return fmt.Errorf("%w; a system may also %s or %s the last winner", err, Follow, Oppose)
	case player == nil || banker == nil:
		return fmt.Errorf("--wager %s needs rules that offer both player and banker; name one wager instead", t.Wager)
	case t.Wager == Oppose:
		player, banker = banker, player
	}
	t.after[playerWins], t.after[bankerWins] = player, banker
	return nil
}

func (t *table) checkLimits(w *wager) error {
	switch {
	case t.Unit < w.Min:
		return fmt.Errorf("a unit of %s is below the table's minimum of %s on %s; raise --unit, or lower min in a rules file", t.Unit.Short(), w.Min.Short(), w.Name)
	case w.Max < w.Min:
		return fmt.Errorf("--max-bet %s is below the table's minimum of %s on %s; raise it", w.Max.Short(), w.Min.Short(), w.Name)
	}
	for _, line := range w.Pays {
		if _, ok := line.Odds.Pay(w.Max); !ok {
			return fmt.Errorf("--max-bet %s at %s would win more than the limit of %s; lower it", w.Max.Short(), line.Odds, money.Max.Short())
		}
	}
	return nil
}

func (p Plan) check() error {
	switch {
	case len(p.Systems) < 1 || len(p.Systems) > MaxSystems:
		return fmt.Errorf("a run compares 1 to %d systems, not %d", MaxSystems, len(p.Systems))
	case p.Unit > p.Bankroll:
		return fmt.Errorf("a unit of %s is above the bankroll of %s; lower --unit or raise --bankroll", p.Unit.Short(), p.Bankroll.Short())
	case p.Target != 0 && p.Target <= p.Bankroll:
		return fmt.Errorf("--target is the chips to leave with, so it must be above the bankroll of %s; to win %s, give --target %s",
			p.Bankroll.Short(), p.Target.Short(), (p.Bankroll + p.Target).Short())
	case p.Coups < 1 || p.Coups > MaxCoups:
		return fmt.Errorf("--coups must be from 1 to %s, not %s", text.Count(MaxCoups), text.Count(p.Coups))
	}
	return nil
}
