package cli

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/baccarat/baccarat/count"
	"github.com/baccarat/baccarat/internal/report"
	"github.com/baccarat/baccarat/internal/text"
)

type countFlags struct {
	*runFlags
	plan          count.Plan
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
	ctx, end := f.watch(&run, f.shoes, "shoe")
	result, err := count.Measure(ctx, run, f.plan, f.shoes)
	end()
	if err != nil {
		return byFlag(err)
	}
	return writeReports(f.format, report.Count(run.Rules, result), result)
}

func (f *countFlags) parse() error {
	if f.plan.Perfect {
		return f.refuse("does not go with --perfect, which uses the exact odds; leave one out", "tags", "trigger", "level")
	}
	if f.given("trigger") {
		trigger, err := parsePoints(f.trigger)
		if err != nil {
			return fmt.Errorf("--trigger: %w", err)
		}
		f.plan.Trigger = &trigger
	}
	if !f.given("tags") {
		return nil
	}
	tags, err := parseTags(f.tags)
	if err != nil {
		return fmt.Errorf("--tags: %w", err)
	}
	f.plan.Tags = &tags
	return f.refuse("is for derived tags; leave it out, or leave out --tags", "level")
}

var typedPoints = regexp.MustCompile(`^[+-]?(\d{1,6}(\.\d{0,3})?|\.\d{1,3})$`)

// parsePoints reads a tag or a trigger, such as 4, +2 or -0.5.
func parsePoints(typed string) (float64, error) {
	number := strings.ReplaceAll(strings.TrimSpace(typed), "−", "-")
	if !typedPoints.MatchString(number) {
		return 0, fmt.Errorf("%s is not a number below a million with at most three decimals; write one like 4 or -0.5", text.Quote(typed))
	}
	return strconv.ParseFloat(number, 64)
}

// parseTags reads ten numbers that stand apart by commas or spaces.
func parseTags(list string) (count.Tags, error) {
	var tags count.Tags
	words := strings.Fields(strings.NewReplacer(",", " ", ";", " ", "[", " ", "]", " ").Replace(list))
	if len(words) != len(tags) {
		return tags, fmt.Errorf("a count has ten tags, not %d: ace to nine, then one for all ten-value cards, as in 0,0,0,-1,-1,-1,-1,2,2,0", len(words))
	}
	for i, word := range words {
		var err error
		if tags[i], err = parsePoints(word); err != nil {
			return count.Tags{}, fmt.Errorf("tag %d: %w", i+1, err)
		}
	}
	return tags, nil
}
