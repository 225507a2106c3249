// Package room runs live tables: who is present, the timers and the bots. A
// change is worked out on a draft, committed, and only then told to anyone.
// It knows no database and no HTTP, and builds for the browser.
package room

import (
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/baccarat/baccarat/internal/table/store"
)

// Hall is all the tables and players of a server. It is safe for concurrent use.
type Hall struct {
	store   store.Store
	options Options
	offers  []listed
	players playerLocks
	opening sync.Mutex // held from counting the tables to adding one

	mu sync.Mutex
	// rooms are the tables that have a person seated or a user. The others are in the store alone.
	rooms   map[string]*room
	stopped bool
	stop    chan struct{}
	chores  sync.WaitGroup // the sweeper, and the alarms that are ringing
}

// Open takes up every table where a person sits, as the store has it.
func Open(s store.Store, options Options) (*Hall, error) {
	offers, err := listOffers(options.Rules)
	if err != nil {
		return nil, err
	}
	occupied, err := s.Tables(store.Filter{})
	if err != nil {
		return nil, err
	}
	h := &Hall{store: s, options: options.withDefaults(), offers: offers, rooms: map[string]*room{}, stop: make(chan struct{})}
	for _, id := range occupied {
		if r, err := h.enter(id); err != nil {
			h.options.Log.Error("a table cannot be taken up", "error", err)
		} else {
			h.exit(r)
		}
	}
	h.chores.Go(h.sweepUntilStopped)
	return h, nil
}

// Close stops the timers. The tables stay as they are, for the next start.
func (h *Hall) Close() {
	h.mu.Lock()
	if !h.stopped {
		h.stopped = true
		close(h.stop)
	}
	h.mu.Unlock()
	h.chores.Wait()
}

// InPlay counts the tables at which somebody sits or watches, and the people who sit at them.
func (h *Hall) InPlay() (tables, people int) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, r := range h.rooms {
		people += r.current().people()
	}
	return len(h.rooms), people
}

// enter holds a table in memory until exit.
func (h *Hall) enter(id string) (*room, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	r := h.rooms[id]
	if r == nil {
		err := Contain(func() (err error) {
			r, err = h.load(id)
			return err
		})
		if errors.Is(err, store.ErrNotFound) {
			return nil, refuse(NotFound, "host.no-table", "table", id)
		} else if err != nil {
			return nil, fmt.Errorf("table %s: %w", ShortID(id), err)
		}
		h.rooms[id] = r
	}
	r.users++
	return r, nil
}

func (h *Hall) exit(r *room) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if r.users--; r.users == 0 && r.current().people() == 0 {
		delete(h.rooms, r.ID)
		r.alarm.Stop()
	}
}

// visit reads from a table.
func visit[T any](h *Hall, id string, read func(*room) (T, error)) (value T, err error) {
	r, err := h.enter(id)
	if err != nil {
		return value, err
	}
	defer h.exit(r)
	err = Contain(func() (err error) {
		value, err = read(r)
		return err
	})
	return value, err
}

// ring does what has come due at a table, unless the table or the hall has gone to rest.
func (h *Hall) ring(r *room) {
	h.mu.Lock()
	if h.stopped || h.rooms[r.ID] != r {
		h.mu.Unlock()
		return
	}
	r.users++
	h.chores.Add(1)
	h.mu.Unlock()
	defer h.chores.Done()
	defer h.exit(r)
	if _, err := r.submit(&job{act: (*draft).tick}); err != nil {
		h.options.Log.Error("a table's timer failed, and will try again", "table", ShortID(r.ID), "error", err)
		r.backOff()
	}
}

func (h *Hall) sweepUntilStopped() {
	ticker := time.NewTicker(h.options.Empty / 100)
	defer ticker.Stop()
	for {
		if err := h.sweep(); err != nil {
			h.options.Log.Error("tidying failed", "error", err)
		}
		select {
		case <-h.stop:
			return
		case <-ticker.C:
		}
	}
}

// sweep closes the tables that have long been empty, and drops old receipts.
func (h *Hall) sweep() error {
	empty, err := h.store.Tables(store.Filter{EmptySince: time.Now().Add(-h.options.Empty)})
	for _, id := range empty {
		select {
		case <-h.stop:
			return err
		default:
		}
		_, failed := visit(h, id, func(r *room) (Reply, error) { return r.submit(&job{act: (*draft).closeIfDeserted}) })
		err = errors.Join(err, failed)
	}
	return errors.Join(err, h.store.ForgetReceipts(time.Now().Add(-receiptsLast)))
}

func (h *Hall) commit(change *store.Change) error {
	if err := h.store.Commit(change); err != nil {
		return fmt.Errorf("%w: %w", ErrNotSaved, err)
	}
	return nil
}

// ShortID is enough of a table's id to find it from a log, and too little to join it.
func ShortID(id string) string { return id[:min(len(id), 8)] }
