package sim

import (
	"context"
	"fmt"
	"runtime/metrics"
	"sync"
	"sync/atomic"
	"time"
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

// guard stops a run whose script takes too much time or memory. It cannot stop
// a goroutine that is inside a built-in: the end of the program does that.
type guard struct {
	ctx    context.Context
	cancel context.CancelCauseFunc
	memory uint64 // the limit, in bytes

	mu      sync.Mutex
	watched []*pulse
}

// pulse is what a running script shows of itself.
type pulse struct {
	name  string
	calls atomic.Uint64 // odd during a call
	line  atomic.Int32

	// Only the guard uses these.
	seen  uint64
	stuck time.Duration
}

func newGuard(ctx context.Context) (context.Context, *guard) {
	ctx, cancel := context.WithCancelCause(ctx)
	return ctx, &guard{ctx: ctx, cancel: cancel, memory: maxMemory}
}

func (g *guard) stop() { g.cancel(nil) }

func (g *guard) watch(name string) *pulse {
	g.mu.Lock()
	defer g.mu.Unlock()
	p := &pulse{name: name}
	if g.watched = append(g.watched, p); len(g.watched) == 1 {
		go g.patrol()
	}
	return p
}

// patrol counts ticks and not the clock's time, so that a computer that sleeps
// does not wake to a stuck script.
func (g *guard) patrol() {
	ticker := time.NewTicker(tick)
	defer ticker.Stop()
	heap := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	for g.ctx.Err() == nil {
		<-ticker.C
		metrics.Read(heap)
		switch p := g.slowest(); {
		case p == nil:
		case heap[0].Value.Uint64() > g.memory:
			g.cancel(&scriptError{p.name, p.line.Load(), fmt.Sprintf("stopped for taking more than %d MiB of memory; build smaller lists and strings", g.memory>>20)})
		case p.stuck > maxTime:
			g.cancel(&scriptError{p.name, p.line.Load(), fmt.Sprintf("stopped after %s on one coup; look for a number or a list that grows too large", maxTime)})
		}
	}
}

// slowest finds the script that has been longest in its present call, if any is in one.
func (g *guard) slowest() *pulse {
	g.mu.Lock()
	defer g.mu.Unlock()
	var slowest *pulse
	for _, p := range g.watched {
		calls := p.calls.Load()
		if p.stuck += tick; calls != p.seen {
			p.seen, p.stuck = calls, 0
		}
		if calls%2 == 1 && (slowest == nil || p.stuck > slowest.stuck) {
			slowest = p
		}
	}
	return slowest
}
