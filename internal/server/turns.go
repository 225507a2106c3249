package server

import (
	"context"
	"runtime"

	"github.com/baccarat/baccarat/internal/table/room"
)

// turns does the streams' work on half of the cores, which leaves the rest to commands. It has
// goroutines of its own, so that those of the streams keep small stacks, which are quick to collect.
type turns chan turn

type turn struct {
	work func() error
	done chan<- error
}

// startTurns works until the context ends.
func startTurns(ctx context.Context) turns {
	t := make(turns)
	for range max(1, runtime.GOMAXPROCS(0)/2) {
		go func() {
			for {
				select {
				case next := <-t:
					next.done <- room.Contain(next.work)
				case <-ctx.Done():
					return
				}
			}
		}()
	}
	return t
}

// take returns once the work is done, or the reader has gone without it.
func (t turns) take(r *reader, work func() error) error {
	select {
	case t <- turn{work, r.done}:
		return <-r.done
	case <-r.gone:
		return nil
	}
}
