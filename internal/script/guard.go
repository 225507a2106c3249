package script

import (
	"cmp"
	"context"
	"runtime/metrics"
	"sync"
	"time"

	"github.com/baccarat/baccarat/say"
)

// The limits on one call of a script. Starlark counts ten steps for each call and
// each turn of a loop, and none for the work inside a built-in or an operator, so
// time and memory are watched from outside.
const (
	maxSteps  = 10_000_000
	maxTime   = 3 * time.Second
	maxMemory = 1 << 30 // for the whole run
	tick      = 10 * time.Millisecond
)

// Guard stops a run whose scripts take too much time or memory. It cannot stop a
// goroutine that is inside a built-in: the end of the program does that.
type Guard struct {
	memory uint64 // the limit in bytes, if not maxMemory

	mu           sync.Mutex
	interpreters []*interpreter
}

// lend begins a call on a free interpreter of the script, or else on a new one.
func (g *Guard) lend(s *script) *interpreter {
	g.mu.Lock()
	defer g.mu.Unlock()
	for _, in := range g.interpreters {
		if in.script == s && in.begin() {
			return in
		}
	}
	in := newInterpreter(s)
	in.begin()
	g.interpreters = append(g.interpreters, in)
	return in
}

// Watch calls run, and returns without it if a script passes a limit. It counts ticks
// and not the clock's time, so that a computer that sleeps does not wake to a stuck script.
func (g *Guard) Watch(ctx context.Context, run func(context.Context) error) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	ended := make(chan error, 1)
	go func() { ended <- run(ctx) }()
	ticker := time.NewTicker(tick)
	defer ticker.Stop()
	for {
		select {
		case err := <-ended:
			return err
		case <-ticker.C:
			if err := g.check(); err != nil {
				return err
			}
		}
	}
}

// check blames the script that has been longest in its present call, if any is in one.
func (g *Guard) check() error {
	g.mu.Lock()
	defer g.mu.Unlock()
	var slowest *interpreter
	for _, in := range g.interpreters {
		calls := in.calls.Load()
		if in.stuck += tick; calls != in.callsSeen {
			in.callsSeen, in.stuck = calls, 0
		}
		if calls%2 == 1 && (slowest == nil || in.stuck > slowest.stuck) {
			slowest = in
		}
	}
	if slowest == nil {
		return nil
	}
	heap := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	metrics.Read(heap)
	fault := &say.Error{File: slowest.script.name, Line: int(slowest.line.Load())}
	switch limit := cmp.Or(g.memory, maxMemory); {
	case heap[0].Value.Uint64() > limit:
		fault.Say = say.New("script.too-much-memory", "mebibytes", limit>>20)
	case slowest.stuck > maxTime:
		fault.Say = say.New("script.too-slow", "seconds", maxTime.Seconds())
	default:
		return nil
	}
	for _, in := range g.interpreters {
		in.thread.Cancel("the run is over")
	}
	return fault
}
