package room

import (
	"fmt"
	"slices"
	"time"

	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/say"
)

// The paces of a table.
const (
	Live    = "live"
	Instant = "instant" // no pauses and no timers
)

const (
	// pausesAfterCoup leaves a page the time to show a coup before the bots stake again.
	pausesAfterCoup = 8
	// maxBotMoves ends a run of bots that all keep passing. A full table needs far fewer.
	maxBotMoves = 500
)

// clocks say when a live table next acts by itself. They are not saved.
type clocks struct {
	// deadline is the end of the timer, which runs for one question.
	deadline time.Time
	question question
	// botsAt is when the bots next move, if they have a move.
	botsAt      time.Time
	coupEndedAt time.Time
}

// question tells one round of betting, or one decision, from the next.
type question struct {
	phase               game.Phase
	shoe, coups, banker int
	prompt              say.Phrase
	waiting             string // the seats
}

func questionOf(v game.View) question {
	q := question{phase: v.Phase, shoe: v.Shoe.Number, coups: v.Shoe.Coups, banker: v.Banker}
	if v.Phase != game.Betting {
		q.waiting = fmt.Sprint(v.Waiting)
	}
	// Not in an auction, or the highest bidder could put off the end for ever by raising the bid.
	if v.Phase != game.Betting && v.Phase != game.Auction {
		q.prompt = v.PromptSay
	}
	return q
}

func (r *room) live() bool { return r.Pace == Live }

// attended reports whether anybody would see the bots play.
func (r *room) attended(s *state) bool { return s.people() > 0 || r.watchers.Load() > 0 }

func (r *room) timerLength(q question) time.Duration {
	if q.phase == game.Betting {
		return r.hall.options.Betting
	}
	return r.hall.options.Decision
}

// idleAt is when a silent person is cashed out. It is zero for anyone else.
func (r *room) idleAt(s *state, o occupant) time.Time {
	switch {
	case !o.isPerson() || o.Leaving:
		return time.Time{}
	case r.live() && s.people() > 1:
		return o.active.Add(r.hall.options.Idle)
	}
	return o.active.Add(r.hall.options.Abandoned)
}

// nextDue is when the table has something to do, or zero if it can rest.
func (r *room) nextDue(s *state) time.Time {
	due := s.deadline
	consider := func(t time.Time) {
		if !t.IsZero() && (due.IsZero() || t.Before(due)) {
			due = t
		}
	}
	if r.attended(s) {
		consider(s.botsAt)
	}
	for _, o := range s.Occupants {
		consider(r.idleAt(s, o))
	}
	return due
}

func (d *draft) wakeEveryone() {
	for i := range d.Occupants {
		d.Occupants[i].active = d.now
	}
}

// moveOn follows every job with what the table does without being asked.
func (d *draft) moveOn() error {
	if !d.room.live() {
		return d.moveBots(func(game.Command) bool { return d.people() > 0 })
	}
	for _, step := range []func() error{d.moveForTheAway, d.dealIfReady, d.moveForTheAway} {
		if err := step(); err != nil {
			return err
		}
	}
	d.setClocks()
	return nil
}

// moveBots makes the bots' moves for as long as they have one that is allowed.
func (d *draft) moveBots(allowed func(game.Command) bool) error {
	for range maxBotMoves {
		bots := d.bots()
		if len(bots) == 0 {
			break
		}
		move, ok := d.room.driver.Next(d.table, bots)
		if !ok || !allowed(move.Command) {
			break
		}
		if err := d.apply(move.Seat, move.Command); err != nil {
			return fmt.Errorf("the bot at seat %d said %s: %s", move.Seat, move.Command.Verb, err.Error()) // a fault, and nobody's refusal
		}
	}
	return nil
}

// isStaking is true of the moves that leave a round of betting open.
func isStaking(c game.Command) bool {
	return slices.Contains([]game.Verb{game.Bet, game.Banco, game.Avec, game.Buy, game.Ready}, c.Verb)
}

// dealIfReady deals once every person is ready. The bots keep nobody waiting for that.
func (d *draft) dealIfReady() error {
	v := d.table.View(0)
	if v.Phase != game.Betting || d.people() == 0 || len(d.peopleAmong(v.Waiting)) > 0 {
		return nil
	}
	if err := d.moveBots(isStaking); err != nil {
		return err
	}
	for _, o := range d.Occupants {
		if slices.ContainsFunc(d.table.Legal(o.Seat), func(a game.Action) bool { return a.Verb == game.Deal }) {
			return d.apply(o.Seat, game.Command{Verb: game.Deal})
		}
	}
	return nil
}

func (d *draft) setClocks() {
	if !d.room.live() {
		return
	}
	v := d.table.View(0)
	if q := questionOf(v); !d.keepsSomebodyWaiting(v) {
		d.deadline = time.Time{}
	} else if d.deadline.IsZero() || q != d.question {
		d.deadline, d.question = d.now.Add(d.room.timerLength(q)), q
	}
	pause := d.room.hall.options.Pause
	if !d.botsHaveAMove() {
		d.botsAt = time.Time{}
	} else if d.botsAt.IsZero() || d.coupEndedAt.Equal(d.now) {
		d.botsAt = d.now.Add(max(pause, d.coupEndedAt.Add(pausesAfterCoup*pause).Sub(d.now)))
	}
}

// keepsSomebodyWaiting is when a timer runs: never for a person alone with bots or with
// people who are away, and in the betting only once a person has staked or is ready.
func (d *draft) keepsSomebodyWaiting(v game.View) bool {
	begun := func(s game.Seat) bool { return d.at(s.Number).isPresent() && (s.Ready || len(s.Stakes) > 0) }
	return d.present() > 1 && len(d.awaited(v)) > 0 && (v.Phase != game.Betting || slices.ContainsFunc(v.Seats, begun))
}

func (d *draft) botsHaveAMove() bool {
	bots := d.bots()
	if len(bots) == 0 {
		return false
	}
	_, ok := d.room.driver.Next(d.table, bots)
	return ok || d.table.NeedsShoe()
}

func (d *draft) passed(t time.Time) bool { return !t.IsZero() && !d.now.Before(t) }

// tick does what has come due.
func (d *draft) tick() error {
	if d.passed(d.deadline) {
		d.deadline = time.Time{}
		if err := d.timeOut(); err != nil {
			return err
		}
	} else if d.passed(d.botsAt) && d.room.attended(&d.state) {
		d.botsAt = time.Time{}
		if err := d.stepBots(); err != nil {
			return err
		}
	}
	for _, o := range slices.Clone(d.Occupants) {
		if d.passed(d.room.idleAt(&d.state, o)) {
			d.tell(eventOf(WentIdle, o.Seat, say.New("table.idle", "seat", o.Seat)))
			if err := d.apply(o.Seat, game.Command{Verb: game.Leave}); err != nil {
				return err
			}
		}
	}
	return nil
}

// stepBots makes one move, or puts all the bots' stakes down.
func (d *draft) stepBots() error {
	if err := d.shuffle(); err != nil {
		return err
	}
	first, staking := true, true
	return d.moveBots(func(c game.Command) bool {
		staking = staking && isStaking(c)
		allowed := first || staking
		first = false
		return allowed
	})
}
