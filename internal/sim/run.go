// Package sim deals many punto banco shoes, fast, to try wagers, betting systems
// and card counts on them.
//
// Its look-up tables are generated from the packages coup and house, and its
// tests compare the two on every case.
package sim

import (
	"context"
	"errors"
	"fmt"
	"runtime"

	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/text"
)

// MaxRepeats is the most shoes or sessions in one run.
const MaxRepeats int64 = 100_000_000_000

// Run is what every simulation needs. The same seed gives the same result for
// any number of workers.
//
// If its context is cancelled, a simulation reports on the shoes or sessions
// finished so far, and fails only if there are none.
type Run struct {
	Rules   house.Rules
	Seed    uint64
	Workers int
	// Progress, unless it is nil, hears how many shoes or sessions are finished.
	Progress func(done int64)
}

// Origin says how to repeat a run.
type Origin struct {
	Seed uint64 `json:"seed,string"`
	// Interrupted marks a report on fewer shoes or sessions than were asked for.
	Interrupted bool `json:"interrupted,omitempty"`
}

var errNothingYet = errors.New("interrupted before there was anything to report")

// job is a run's work, in batches of numbered shoes or sessions.
type job[T any] struct {
	noun         string
	total, batch int64
	// newWorker makes what one goroutine calls for each batch, from first up to end.
	newWorker func() func(ctx context.Context, first, end int64) (T, error)
	// merge is given the results in order, so that sums of floats do not depend on timing.
	merge func(T)
}

type batch[T any] struct {
	first, end int64
	result     T
	err        error
	done       chan struct{}
}

func (r Run) check(noun string, total int64) error {
	if total < 1 || total > MaxRepeats {
		return fmt.Errorf("--%s must be from 1 to %s, not %s", noun, text.Count(MaxRepeats), text.Count(total))
	}
	if r.Workers < 1 {
		return fmt.Errorf("--workers must be 1 or more, not %d; leave it out to use every core", r.Workers)
	}
	return nil
}

// do does not wait for workers after it is stopped, as a script may be stuck in one.
func (j job[T]) do(ctx context.Context, r Run) (Origin, error) {
	if err := r.check(j.noun, j.total); err != nil {
		return Origin{}, err
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	// More workers than cores gain nothing, and a script that waits for one looks stuck.
	workers := min(r.Workers, runtime.GOMAXPROCS(0))
	// Only so many batches are out at a time, which bounds the memory.
	window := 8 * workers
	todo, out := make(chan *batch[T], window), make(chan *batch[T], window)
	defer close(todo)
	for range workers {
		go j.work(ctx, todo)
	}
	var given, done int64
	for done < j.total {
		for given < j.total && len(out) < window {
			b := &batch[T]{first: given, end: min(given+j.batch, j.total), done: make(chan struct{})}
			todo <- b
			out <- b
			given = b.end
		}
		b := <-out
		select {
		case <-b.done:
		case <-ctx.Done():
		}
		if ctx.Err() != nil {
			return Origin{Seed: r.Seed, Interrupted: true}, stopped(ctx, done)
		}
		if b.err != nil {
			return Origin{}, b.err
		}
		j.merge(b.result)
		if done = b.end; r.Progress != nil {
			r.Progress(done)
		}
	}
	return Origin{Seed: r.Seed}, nil
}

func (j job[T]) work(ctx context.Context, todo <-chan *batch[T]) {
	do := j.newWorker()
	for b := range todo {
		if ctx.Err() != nil {
			return
		}
		b.result, b.err = do(ctx, b.first, b.end)
		close(b.done)
	}
}

// stopped tells an interruption, which leaves a report, from a fault.
func stopped(ctx context.Context, done int64) error {
	if fault, ok := errors.AsType[*scriptError](context.Cause(ctx)); ok {
		return fault
	}
	if done == 0 {
		return errNothingYet
	}
	return nil
}
