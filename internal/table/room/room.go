package room

import (
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/internal/table/bot"
	"github.com/baccarat/baccarat/internal/table/store"
)

// retryAfter is the wait before a timer that failed tries again.
const retryAfter = 3 * time.Second

// room is a table in memory. Jobs queue for its one worker, which lives only
// while there are any. Readers take the published state and hold nothing up.
type room struct {
	store.Table // as it was opened or loaded; the state knows who is there now
	hall        *Hall
	offer       *Offer
	driver      *bot.Driver // the worker's
	published   atomic.Pointer[state]
	watchers    atomic.Int32
	users       int // guarded by the hall's lock
	alarm       *time.Timer
	reactions   reactions

	mu        sync.Mutex
	queue     []*job
	working   bool
	notBefore time.Time // for the alarm
}

// job is one change, which is dropped if it fails, unless it [stands].
type job struct {
	act func(*draft) error
	// player, if any, gets a view in reply, and receipt, if any, keeps that reply.
	player  string
	receipt *store.Receipt

	reply Reply
	err   error
	done  chan struct{}
}

func (h *Hall) newRoom(table store.Table, offer *Offer) *room {
	r := &room{Table: table, hall: h, offer: offer, driver: bot.NewDriver(offer.Rules, card.NewSeed())}
	r.alarm = time.AfterFunc(time.Hour, func() { h.ring(r) })
	r.alarm.Stop()
	return r
}

func (h *Hall) load(id string) (*room, error) {
	table, stored, err := h.store.Table(id)
	if err != nil {
		return nil, err
	}
	s, err := restore(stored)
	if err != nil {
		return nil, err
	}
	offer, err := h.offerOf(s.table.Rules())
	if err != nil {
		return nil, err
	}
	if s.Naturals == nil && s.Current != nil {
		_, coups, err := h.store.Shoe(id, s.Current.Number)
		if err != nil {
			return nil, err
		}
		s.Naturals = naturalsOf(coups)
	}
	r := h.newRoom(table, offer)
	d := r.draftOf(s)
	d.refreshFigures()
	d.wakeEveryone()
	d.setClocks()
	r.publish(d)
	return r, nil
}

func (r *room) current() *state { return r.published.Load() }

func (r *room) submit(j *job) (Reply, error) {
	j.done = make(chan struct{})
	r.mu.Lock()
	r.queue = append(r.queue, j)
	if !r.working {
		r.working = true
		go r.work()
	}
	r.mu.Unlock()
	<-j.done
	return j.reply, j.err
}

func (r *room) work() {
	for {
		// On a busy server this lets the other seats' commands catch up, and share the snapshot.
		runtime.Gosched()
		r.mu.Lock()
		jobs := r.queue
		r.queue, r.working = nil, len(jobs) > 0
		r.mu.Unlock()
		if len(jobs) == 0 {
			return
		}
		err := Contain(func() error { return r.play(jobs) })
		for _, j := range jobs {
			if err != nil { // a refusal too, which may rest on a job that was not saved
				j.reply, j.err = Reply{}, err
			}
			close(j.done)
		}
	}
}

// play does the waiting jobs in order, and saves them in one commit.
func (r *room) play(jobs []*job) error {
	d := r.draftOf(r.current())
	for _, j := range jobs {
		attempt := d.fork()
		if j.err = Contain(func() error { return attempt.do(j) }); stands(j.err) {
			d = attempt
		}
		if _, refused := errors.AsType[*Refusal](j.err); j.receipt != nil && (j.err == nil || refused) {
			d.change.Receipts = append(d.change.Receipts, filled(*j.receipt, j.reply, j.err))
		}
	}
	if err := d.save(); err != nil {
		return err
	}
	r.publish(d)
	return nil
}

// Contain keeps a fault to the one request that met it.
func Contain(act func() error) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("fault: %v\n%s", fault, debug.Stack())
		}
	}()
	return act()
}

// publish tells everyone of a draft that is committed.
func (r *room) publish(d *draft) {
	next := d.state
	next.remember(d.change.Events)
	next.changed, next.common = make(chan struct{}), new(commonJSON)
	if previous := r.published.Swap(&next); previous != nil {
		close(previous.changed)
	}
	r.setAlarm()
}

func (r *room) setAlarm() {
	r.mu.Lock()
	defer r.mu.Unlock()
	if due := r.nextDue(r.current()); due.IsZero() {
		r.alarm.Stop()
	} else {
		r.alarm.Reset(max(time.Until(due), time.Until(r.notBefore)))
	}
}

func (r *room) backOff() {
	r.mu.Lock()
	r.notBefore = time.Now().Add(retryAfter)
	r.mu.Unlock()
	r.setAlarm()
}
