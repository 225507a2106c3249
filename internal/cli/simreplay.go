package cli

import (
	"context"
	"fmt"

	"github.com/baccarat/baccarat/internal/report"
	"github.com/baccarat/baccarat/internal/text"
	"github.com/baccarat/baccarat/record"
	"github.com/baccarat/baccarat/sim"
)

func (f *simFlags) playRecord() error {
	if err := f.refuse("does not go with --replay, which plays one session over the record; leave it out", "shoes", "sessions", "svg"); err != nil {
		return err
	}
	run, plan, err := f.plan()
	if err != nil {
		return err
	}
	if !f.given("coups") {
		plan.Coups = sim.MaxCoups
	}
	replay, err := sim.NewReplay(run.Rules, plan)
	if err != nil {
		return byFlag(err)
	}
	if err := f.guard.Watch(f.cmd.Context(), func(context.Context) error { return f.readRecord(replay.Play) }); err != nil {
		return err
	}
	results := replay.Reports()
	if faulty := results[0].Faulty; faulty > 0 {
		fmt.Fprintf(f.cmd.ErrOrStderr(), "baccarat: played %s by the recorded winner alone, as the cards or totals break the rules; baccarat audit says how\n", text.Plural(faulty, "coup"))
	}
	return writeReports(f.format, report.Replay(run.Rules, results), results...)
}

func (f *simFlags) readRecord(play func(sim.Recorded) error) error {
	return f.records.readResults(f.replay, func(e record.Entry) error {
		if e.Side != "" {
			return fmt.Errorf("%s: a coup of banque has two sides, and a system bets on one hand against one; replay a record of punto banco", e.Place())
		}
		c := sim.Recorded{Shoe: e.Shoe, Winner: e.Winner(), PlayerTotal: recordedTotal(e.PlayerTotal), BankerTotal: recordedTotal(e.BankerTotal)}
		c.PlayerPair, c.BankerPair = e.PlayerPair, e.BankerPair
		if e.HasCards() {
			c.Cards = e.Cards
		}
		if err := play(c); err != nil {
			return fmt.Errorf("%s: %w", e.Place(), err)
		}
		return nil
	})
}

func recordedTotal(total int) *int {
	if total == record.NoTotal {
		return nil
	}
	return &total
}
