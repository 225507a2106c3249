package cli

import (
	"context"
	"os"
	"runtime"
	"runtime/debug"
	"time"
)

// easeCollector trades memory for time on a crowded server, unless the operator has chosen. Each
// collection goes through the stack of every open stream, and commands wait meanwhile.
func easeCollector(ctx context.Context) {
	const (
		usual, most       = 100, 400 // percent of growth between collections
		goroutinesPerStep = 70       // so that 10,000 streams get the most
		softLimit         = 800 << 20
	)
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return
	}
	debug.SetMemoryLimit(softLimit)
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(5 * time.Second):
			debug.SetGCPercent(min(usual+runtime.NumGoroutine()/goroutinesPerStep, most))
		}
	}
}
