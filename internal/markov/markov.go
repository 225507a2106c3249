// Package markov follows the chance of every way in which a session can go, coup by coup.
//
// Before a coup a session is its chips and a [State], which says what it stakes. Say that
// state 2 stakes 40 on Player. Whatever the chips, a win adds 40 and a loss takes 40. So the
// chances of a whole run of amounts, 100, 110, 120 and so on, move together: once 40 up, to
// the state after a win, once 40 down, and once, for a tie, not at all. Runs that land on each
// other are added up. Only chips that cannot cover the stake are paid one amount at a time.
//
// Amounts are counted in grains, the largest amount that divides all the chips so far: 10 in
// the example, and a cent once a commission has been rounded.
package markov

import (
	"errors"
	"slices"

	"github.com/baccarat/baccarat/internal/dealer"
	"github.com/baccarat/baccarat/internal/stats"
	"github.com/baccarat/baccarat/money"
)

// State numbers where a system stands. A session starts in state 0.
type State int32

// over is the state of every session that has ended.
const over State = -1

// Turn is what a state does in one coup.
type Turn struct {
	Wager *dealer.Wager
	// Stake is cut down to the chips. It is zero where the coup is sat out.
	Stake    money.Amount
	Branches []Branch
}

// Branch is one way in which a coup can go.
type Branch struct {
	Chance float64
	Line   uint8
	Next   State
}

// Session goes on for its Coups, while its chips are at least Floor and below Goal.
type Session struct {
	Bankroll, Floor, Goal money.Amount
	Coups                 int
	Turn                  func(State) (Turn, error)
}

// ErrTooLarge refuses a session that would take too much time or memory.
var ErrTooLarge = errors.New("too many states")

// Chain is a session's chances after some of its coups.
type Chain struct {
	Session
	Means
	// Dealt counts the coups so far, and Pruned is the chance that has been left out.
	Dealt  int
	Pruned float64

	grain       money.Amount
	runs        []summed // in order, and apart
	cells, idle []float64
	living      float64 // the chance that the session goes on
	moves       moves
	landed      []move // the room of an earlier list of moves
	budget      budget
}

// Means are those of a session so far. Staked is in cents.
type Means struct{ Played, Bets, Staked float64 }

// New starts a session.
func New(s Session, limits Limits) *Chain {
	return &Chain{
		Session: s, grain: s.Bankroll, runs: []summed{{run{from: 1, chances: []float64{1}}, 1}}, living: 1,
		moves: moves{most: limits.Cells}, budget: budget{Limits: limits},
	}
}

// negligible is the most chance that is pruned from the ends of runs in a whole session,
// and again the chance of going on below which it is ended. Together they are under 10^-12.
const negligible = 1e-13

// Ended reports whether no more coups can change the chances.
func (c *Chain) Ended() bool { return c.Dealt == c.Coups || c.living < negligible }

// Affordable reports whether enough has been counted to expect that the rest can be.
func (c *Chain) Affordable() bool { return c.Ended() || c.budget.tried() }

// Deal plays one more coup. After an error the chain is of no more use.
func (c *Chain) Deal() error {
	for {
		c.moves.reset(c.grain)
		means, err := c.moveAll()
		if err != nil {
			return err
		}
		if c.moves.grain == c.grain {
			c.Means = Means{c.Played + means.Played, c.Bets + means.Bets, c.Staked + means.Staked}
			break
		}
		if err := c.refine(c.moves.grain); err != nil {
			return err
		}
	}
	if err := c.land(); err != nil {
		return err
	}
	c.Dealt++
	c.prune()
	return c.budget.spend(progress{coup: c.Dealt, work: c.moves.work(), cells: float64(len(c.cells)), living: c.living}, span(c.runs), c.Coups)
}

func (c *Chain) moveAll() (means Means, _ error) {
	for _, r := range c.runs {
		if r.state == over {
			c.moves.add(r.run, 1)
			continue
		}
		turn, err := c.Turn(r.state)
		if err != nil {
			return means, err
		}
		short, covered := r.split(turn.Stake, c.grain)
		allIn, chips := short.sums(c.grain)
		means.Played += r.chance
		means.Staked += chips + (r.chance-allIn)*float64(turn.Stake)
		means.Bets += r.chance * float64(dealer.OneIf(turn.Stake > 0))
		for _, b := range turn.Branches {
			c.moves.shift(covered, b, turn.Wager.Net(turn.Stake, b.Line))
			c.moves.allIn(short, c.grain, b, turn.Wager)
		}
		if c.moves.tooMany() {
			return means, ErrTooLarge
		}
	}
	return means, nil
}

// land ends the sessions that the moves decide, and makes the moves the chain's runs.
func (c *Chain) land() error {
	all := c.moves.list
	c.moves.list, c.landed = c.landed[:0], all
	for _, m := range all {
		low, rest := m.split(c.Floor, c.grain)
		rest, high := rest.split(c.Goal, c.grain)
		low.state, high.state = over, over
		c.moves.add(low, m.chance)
		c.moves.add(rest, m.chance)
		c.moves.add(high, m.chance)
	}
	return c.gather()
}

func (c *Chain) gather() (err error) {
	c.runs, c.idle, err = gather(c.moves.list, c.idle, c.budget.Cells)
	c.cells, c.idle = c.idle, c.cells
	return err
}

// refine counts the same chances in a smaller grain.
func (c *Chain) refine(grain money.Amount) error {
	c.moves.reset(grain)
	for _, r := range c.runs {
		for i, chance := range r.chances {
			if chance > 0 {
				c.moves.put(r.state, r.chipsAt(i, c.grain), chance)
			}
			if c.moves.tooMany() {
				return ErrTooLarge
			}
		}
	}
	c.moves.close()
	c.grain = grain
	return c.gather()
}

// prune trims the runs. Its share of what is negligible would be enough for all their cells.
func (c *Chain) prune() {
	tiny := negligible / float64(c.Coups) / float64(len(c.cells))
	kept := c.runs[:0]
	c.living = 0
	for _, r := range c.runs {
		if r.state != over {
			c.Pruned += r.trim(tiny)
			c.living += r.chance
		}
		if len(r.chances) > 0 {
			kept = append(kept, r)
		}
	}
	c.runs = kept
	if c.living < negligible && c.Dealt < c.Coups {
		c.runs = slices.DeleteFunc(c.runs, func(r summed) bool { return r.state != over })
		c.Pruned += c.living
	}
}

// Chips is the distribution of the chips, whatever the state.
func (c *Chain) Chips() (d stats.Distribution, err error) {
	c.moves.reset(c.grain)
	for _, r := range c.runs {
		r.state = over
		c.moves.add(r.run, 1)
	}
	var runs []summed
	runs, c.idle, err = gather(c.moves.list, c.idle, c.budget.Cells)
	for _, r := range runs {
		for i, chance := range r.chances {
			if chance > 0 {
				d.Add(r.chipsAt(i, c.grain), chance)
			}
		}
	}
	return d, err
}
