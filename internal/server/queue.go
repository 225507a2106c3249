package server

import (
	"context"
	"net/http"
	"sync"
	"time"
)

// longestWait is how long an analysis may wait for its turn.
const longestWait = 30 * time.Second

// queue runs one analysis of a kind at a time, so that the tables keep the other cores, and lets a few more wait.
type queue struct {
	// places are for those that run, wait, or are still being sent; ownPlaces of them for one address.
	places, ownPlaces int
	// limit is how long one may run.
	limit time.Duration
	turn  chan struct{}

	mu     sync.Mutex
	taken  int
	takers map[string]int
}

// queues keep a tap on a scorecard from waiting for odds, and odds from waiting for a long run.
// docs/api.md lists their limits.
type queues struct{ instant, short, long *queue }

func newQueues(longest time.Duration) queues {
	kind := func(places int, limit time.Duration) *queue {
		return &queue{places: places, ownPlaces: places * 3 / 8, limit: min(limit, longest), turn: make(chan struct{}, 1), takers: map[string]int{}}
	}
	return queues{instant: kind(64, time.Second), short: kind(32, 5*time.Second), long: kind(16, longest)}
}

// join takes a place before a request's body is read, which bounds the memory that uploads take.
func (q *queue) join(address string) (leave func(), _ error) {
	q.mu.Lock()
	defer q.mu.Unlock()
	switch {
	case address != "" && q.takers[address] >= q.ownPlaces:
		return nil, problem(http.StatusTooManyRequests, "lab.own-share", "max", q.ownPlaces)
	case q.taken >= q.places:
		return nil, problem(http.StatusTooManyRequests, "lab.full", "max", q.places)
	}
	q.taken++
	q.takers[address]++
	return func() {
		q.mu.Lock()
		defer q.mu.Unlock()
		q.taken--
		if q.takers[address]--; q.takers[address] == 0 {
			delete(q.takers, address)
		}
	}, nil
}

// run waits for a turn. If time is up before there is anything to report, the error says so.
func (q *queue) run(ctx context.Context, analyse func(context.Context) error) error {
	select {
	case q.turn <- struct{}{}:
		defer func() { <-q.turn }()
	case <-time.After(longestWait):
		return problem(http.StatusTooManyRequests, "lab.waited", "seconds", longestWait.Seconds())
	case <-ctx.Done():
		return context.Cause(ctx)
	}
	ctx, cancel := context.WithTimeoutCause(ctx, q.limit, problem(http.StatusUnprocessableEntity, "lab.too-slow", "seconds", q.limit.Seconds()))
	defer cancel()
	err := analyse(ctx)
	if err != nil && ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return err
}
