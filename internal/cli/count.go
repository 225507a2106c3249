package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/baccarat/baccarat/count"
	"github.com/baccarat/baccarat/internal/report"
	"github.com/baccarat/baccarat/internal/typed"
)

type countFlags struct {
	*runFlags
	plan                      count.Plan
	shoes                     int64
	tags, trigger, ramp, risk string
}

func countCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "count WAGER",
		Short: "Measure what counting cards wins on a wager",
		Long: `Measure what counting cards wins on a wager. One unit is staked when
running count × 52 ≥ trigger × unseen cards, or with --running, when the running
count itself has reached the trigger. --ramp stakes more at higher counts.

Without --tags, they are derived from the effects of removal. Without --trigger,
the best is found on other shoes than those reported. --perfect computes the
exact odds before every coup, which is the ceiling for any count.`,
		Example: `  baccarat count dragon-7 --rules ez
  baccarat count dragon-7 --rules ez --tags 0,0,0,-1,-1,-1,-1,2,2,0 --trigger 4
  baccarat count dragon-7 --rules ez --ramp 4:1,6:2,8:4 --cut 52 --risk 1%
  baccarat count dragon-7 --rules ez --running --tags 1,0,0,-1,-1,-1,-1,2,2,0 --trigger 32
  baccarat count banker --perfect
  baccarat count close-call --rules my-table.toml --shoes 1000000`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return errors.New("count takes one wager, as in baccarat count dragon-7 --rules ez")
			}
			return nil
		},
	}
	f := &countFlags{runFlags: addRunFlags(cmd)}
	cmd.ValidArgsFunction = completeWagers(f.rules)
	cmd.Flags().Int64Var(&f.shoes, "shoes", 100_000, "deal `N` shoes")
	cmd.Flags().StringVar(&f.tags, "tags", "", "ten `TAGS`: ace to nine, then all ten-value cards")
	cmd.Flags().StringVar(&f.trigger, "trigger", "", "the count `X` from which to bet (default: the best)")
	cmd.Flags().StringVar(&f.ramp, "ramp", "", "`COUNT:UNITS` steps in place of a trigger, as in 4:1,6:2,8:4")
	cmd.Flags().BoolVar(&f.plan.Running, "running", false, "go by the running count itself, as unbalanced counts do")
	cmd.Flags().StringVar(&f.risk, "risk", "5%", "report the bankroll for this `CHANCE` of ruin")
	cmd.Flags().Int64Var(&f.plan.Study, "study", 1000, "take the edge at each count from the exact odds of `N` shoes, or 0 for none; --csv then writes that table")
	cmd.Flags().IntVar(&f.plan.Level, "level", 0, "derive no tag larger than `N` (default: the lowest that does well)")
	cmd.Flags().BoolVar(&f.plan.Perfect, "perfect", false, "bet whenever the exact odds favour it")
	cmd.RunE = func(_ *cobra.Command, args []string) error { return f.run(args[0]) }
	return cmd
}

func (f *countFlags) run(wager string) error {
	run, err := f.load(wager)
	if err != nil {
		return err
	}
	f.plan.Wager = wager
	if err := f.parse(); err != nil {
		return err
	}
	ctx, end := f.watch(&run, progress{total: f.shoes, noun: "shoe"})
	result, err := count.Measure(ctx, run, f.plan, f.shoes)
	end()
	if err != nil {
		return byFlag(err)
	}
	switch out := f.cmd.OutOrStdout(); {
	case *f.format.asCSV && f.given("study") && result.Study != nil:
		return report.WriteCSV(out, result.Study.Counts)
	case *f.format.asCSV:
		return report.WriteCSV(out, []report.CountRow{report.NewCountRow(result)})
	}
	return writeReports(f.format, report.Count(run.Rules, f.plan, result), result)
}

func (f *countFlags) parse() (err error) {
	if f.plan.Risk, err = typed.Risk(f.risk); err != nil {
		return fmt.Errorf("--risk: %w", err)
	}
	if f.plan.Perfect {
		return f.refuse("does not go with --perfect, which uses the exact odds; leave one out", "tags", "trigger", "level", "ramp", "running", "study")
	}
	if !f.given("study") {
		f.plan.Study = min(f.plan.Study, f.shoes)
	}
	if f.given("ramp") {
		if f.plan.Ramp, err = typed.Ramp(f.ramp); err != nil {
			return fmt.Errorf("--ramp: %w", err)
		}
	}
	if f.given("trigger") {
		trigger, err := typed.Points(f.trigger)
		if err != nil {
			return fmt.Errorf("--trigger: %w", err)
		}
		f.plan.Trigger = &trigger
	}
	if !f.given("tags") {
		return nil
	}
	tags, err := typed.Tags(f.tags)
	if err != nil {
		return fmt.Errorf("--tags: %w", err)
	}
	f.plan.Tags = &tags
	return f.refuse("is for derived tags; leave it out, or leave out --tags", "level")
}
