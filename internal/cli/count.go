package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/baccarat/baccarat/internal/report"
	"github.com/baccarat/baccarat/internal/sim"
)

type countFlags struct {
	*runFlags
	count         sim.Count
	shoes         int64
	tags, trigger string
}

func countCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "count WAGER",
		Short: "Measure what counting cards wins on a wager",
		Long: `Measure what counting cards wins on a wager. One unit is staked when
running count × 52 ≥ trigger × unseen cards.

Without --tags, they are derived from the effects of removal. Without --trigger,
the best is found on other shoes than those reported. --perfect computes the
exact odds before every coup, which is the ceiling for any count.`,
		Example: `  baccarat count dragon-7 --rules ez
  baccarat count dragon-7 --rules ez --tags 0,0,0,-1,-1,-1,-1,2,2,0 --trigger 4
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
	cmd.Flags().StringVar(&f.trigger, "trigger", "", "the true count `X` from which to bet (default: the best)")
	cmd.Flags().IntVar(&f.count.Level, "level", 0, "derive no tag larger than `N` (default: the lowest that does well)")
	cmd.Flags().BoolVar(&f.count.Perfect, "perfect", false, "bet whenever the exact odds favour it")
	cmd.RunE = func(_ *cobra.Command, args []string) error { return f.run(args[0]) }
	return cmd
}

func (f *countFlags) run(wager string) error {
	run, err := f.load(wager)
	if err != nil {
		return err
	}
	f.count.Wager = wager
	if err := f.parse(); err != nil {
		return err
	}
	ctx, end := f.watch(&run, f.shoes, "shoe")
	result, err := run.Count(ctx, f.count, f.shoes)
	end()
	if err != nil {
		return err
	}
	return writeReports(f.runFlags, report.Count(run.Rules, result), result)
}

func (f *countFlags) parse() error {
	if f.count.Perfect {
		return f.refuse("does not go with --perfect, which uses the exact odds; leave one out", "tags", "trigger", "level")
	}
	if f.given("trigger") {
		trigger, err := sim.ParsePoints(f.trigger)
		if err != nil {
			return fmt.Errorf("--trigger: %w", err)
		}
		f.count.Trigger = &trigger
	}
	if !f.given("tags") {
		return nil
	}
	tags, err := sim.ParseTags(f.tags)
	if err != nil {
		return fmt.Errorf("--tags: %w", err)
	}
	f.count.Tags = &tags
	return f.refuse("is for derived tags; leave it out, or leave out --tags", "level")
}
