// Package sim deals many punto banco shoes, fast, to show what a wager or a betting
// system comes to. No system changes what a unit staked is expected to lose.
//
// [Run.Shoes] stakes one unit on every coup. [Run.Sessions] plays built-in systems, or
// your own [Strategy], from a bankroll. A [Replay] plays them over recorded coups.
//
// An error in what was asked is a [*say.Error], whose Field names the setting at fault.
package sim

import (
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/parallel"
)

// MaxRepeats is the most shoes or sessions in one run: a hundred billion.
const MaxRepeats = parallel.MaxTotal

// Run is what every simulation needs. The same seed gives the same result for
// any number of workers.
//
// If its context ends, a simulation reports on the shoes or sessions finished so far.
// If there are none, its error wraps the context's. No goroutine outlives the call.
type Run struct {
	Rules house.Rules
	Seed  uint64
	// Workers is the most cores to deal on, or 0 for all of them.
	Workers int
	// Progress, unless it is nil, hears how many shoes or sessions are finished. It is
	// called on the caller's goroutine.
	Progress func(done int64)
}

// Origin says how to repeat a run.
type Origin struct {
	Seed uint64 `json:"seed,string"`
	// Interrupted marks a report on fewer shoes or sessions than were asked for.
	Interrupted bool `json:"interrupted,omitempty"`
}
