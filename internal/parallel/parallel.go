// Package parallel shares numbered shoes or sessions among workers, so that the
// result is the same for any number of them.
package parallel

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"runtime"
	"runtime/debug"
	"sync"

	"github.com/baccarat/baccarat/say"
)

// MaxTotal is the most shoes or sessions in one job.
const MaxTotal int64 = 100_000_000_000

// Worker does the shoes or sessions that are numbered from first up to end.
type Worker[T any] func(ctx context.Context, first, end int64) (T, error)

// Job is Total shoes or sessions, handed out ChunkSize at a time.
type Job[T any] struct {
	Total, ChunkSize int64
	// Workers is the most goroutines, or 0 for one on each core.
	Workers   int
	NewWorker func() Worker[T]
	// Merge is given the results in order, so that sums of floats do not depend on timing.
	Merge func(T)
	// Progress, unless it is nil, hears how many are merged.
	Progress func(done int64)
}

type chunk[T any] struct {
	first, end int64
	result     T
	err        error
	panicked   any
	done       chan struct{}
}

// Check refuses a job that is out of bounds. field is what the caller calls its total.
func Check(field string, total int64, workers int) error {
	if total < 1 || total > MaxTotal {
		return say.Fail("sim.count-range", "value", total, "max", MaxTotal).At(field)
	}
	if workers < 0 {
		return say.Fail("sim.workers", "workers", workers).At("workers")
	}
	return nil
}

// Do returns once every worker has stopped. If the context ends first, the job is
// interrupted, which is an error only if nothing was merged.
func (j Job[T]) Do(ctx context.Context) (interrupted bool, err error) {
	// More workers than cores gain nothing, and a script that waits for one looks stuck.
	workers := min(cmp.Or(j.Workers, math.MaxInt), runtime.GOMAXPROCS(0))
	// Only so many chunks are out at a time, which bounds the memory.
	window := 8 * workers
	todo, out := make(chan *chunk[T], window), make(chan *chunk[T], window)
	ctx, cancel := context.WithCancel(ctx)
	var working sync.WaitGroup
	defer working.Wait()
	defer close(todo)
	defer cancel()
	for range workers {
		working.Go(func() { j.work(ctx, todo) })
	}
	var given, done int64
	for done < j.Total {
		for given < j.Total && len(out) < window {
			c := &chunk[T]{first: given, end: min(given+j.ChunkSize, j.Total), done: make(chan struct{})}
			todo <- c
			out <- c
			given = c.end
		}
		c := <-out
		select {
		case <-c.done:
		case <-ctx.Done():
		}
		switch {
		case ctx.Err() != nil && done == 0:
			return true, NothingYet(ctx)
		case ctx.Err() != nil:
			return true, nil
		case c.panicked != nil:
			panic(c.panicked)
		case c.err != nil:
			return false, c.err
		}
		j.Merge(c.result)
		if done = c.end; j.Progress != nil {
			j.Progress(done)
		}
	}
	return false, nil
}

// NothingYet is the error for a context that has ended too soon for any report.
func NothingYet(ctx context.Context) error {
	return &say.Error{Say: say.New("sim.nothing-yet"), Err: ctx.Err()}
}

func (j Job[T]) work(ctx context.Context, todo <-chan *chunk[T]) {
	do := j.NewWorker()
	for c := range todo {
		if ctx.Err() != nil {
			return
		}
		c.run(ctx, do)
	}
}

// run keeps a panic for the caller's goroutine, where it can be recovered.
func (c *chunk[T]) run(ctx context.Context, do Worker[T]) {
	defer close(c.done)
	defer func() {
		if value := recover(); value != nil {
			c.panicked = fmt.Errorf("%v\n\n%s", value, debug.Stack())
		}
	}()
	c.result, c.err = do(ctx, c.first, c.end)
}
