package local

import (
	"encoding/json"
	"io"
	"testing"

	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/money"
)

// BenchmarkCoup has five bots play one coup, and encodes its events.
func BenchmarkCoup(b *testing.B) {
	for _, name := range []string{"mini", "side-bets", "chemin-de-fer"} {
		b.Run(name, func(b *testing.B) {
			rules, _ := house.Preset(name)
			table, events, err := Open(Options{Rules: rules, Bots: 5, BotsRebuy: true, Bankroll: money.Units(1000), Seeds: FixedSeeds(1)})
			for out := json.NewEncoder(io.Discard); b.Loop(); {
				for dealt := table.dealt; err == nil && table.dealt == dealt; events, err = table.Step() {
					_ = out.Encode(events)
				}
				if err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
