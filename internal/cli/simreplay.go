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
	if err := f.refuse("does not go with --replay, which plays one session over the record; leave it out", "shoes", "sessions", "exact"); err != nil {
		return err
	}
	run, plan, err := f.plan()
	if err != nil {
		return err
	}
	warnUnused(f.cmd, "--replay deals no shoes", "seed", "cut")
	if plan.Bands, plan.Trace = false, true; !f.given("coups") {
		plan.Coups = sim.MaxCoups
	}
	replay, err := sim.NewReplay(run.Rules, plan)
	if err != nil {
		return byFlag(err)
	}
	if err := f.guard.Watch(f.cmd.Context(), func(context.Context) error { return f.readRecord(replay) }); err != nil {
		return err
	}
	results := replay.Reports()
	if faulty := results[0].Faulty; faulty > 0 {
		fmt.Fprintf(f.cmd.ErrOrStderr(), "baccarat: played %s by the recorded winner alone, as the cards or totals break the rules; baccarat audit says how\n", text.Plural(faulty, "coup"))
	}
	for _, r := range results {
		if f.warnOfRefusals(r.System, int64(r.BelowMinimum)); r.Coups > len(r.Trace) {
			fmt.Fprintf(f.cmd.ErrOrStderr(), "warning: the trace of %s ends at the limit of %s; its totals are of all %s\n", text.Printable(r.System), text.Plural(sim.MaxTrace, "coup"), text.Count(r.Coups))
		}
	}
	if *f.format.asCSV {
		err = report.WriteCSV(f.cmd.OutOrStdout(), report.TraceRows(results))
	} else {
		err = writeReports(f.format, report.Replay(run.Rules, results), results...)
	}
	if err != nil {
		return err
	}
	return f.draw(func() string { return report.Traces(results) })
}

func (f *simFlags) readRecord(replay *sim.Replay) error {
	return f.records.readFileOrTyped(f.replay, func(e record.Entry) error {
		if err := report.Play(replay, e); err != nil {
			return fmt.Errorf("%s: %w", e.Place(), err)
		}
		return nil
	})
}
