package cli

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/report"
	"github.com/baccarat/baccarat/internal/text"
	"github.com/baccarat/baccarat/internal/typed"
	"github.com/baccarat/baccarat/say"
)

type oddsFlags struct {
	cmd         *cobra.Command
	rules       *rulesFlags
	format      formatFlags
	decks       string
	seen, dealt []string
	only        []string
	query       report.OddsQuery
}

func oddsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "odds",
		Short: "Give the exact odds of the next coup and of every wager",
		Long: `Give the exact odds of the next punto banco coup: the chance of each winner and,
for every wager of the rules, its hit rate, house edge and standard deviation,
and the ways, chance and return of each prize.

Cards may go without suits, and 0 is any ten-value card. A wager that needs more
than they give is left out, with a warning.`,
		Example: `  baccarat odds
  baccarat odds --rules every-wager --decks 1,6,8
  baccarat odds --rules ez --wager dragon-7 --eor
  baccarat odds --seen "8 8 9 9 Kh 5d" --json
  baccarat odds --dealt "? 8"
  baccarat odds --rules my-table.toml --csv > prizes.csv`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) > 0 {
				return errors.New(`odds takes only flags; put cards in quotes, as in --seen "Kh 5d", and a wager after --wager`)
			}
			return nil
		},
	}
	f := &oddsFlags{cmd: cmd, rules: addRulesFlag(cmd), format: addFormatFlags(cmd)}
	cmd.Flags().StringVar(&f.decks, "decks", "", "`N` decks in the shoe, 1 to 12, or several to compare, as in 6,8 (default: as the rules say)")
	cmd.Flags().StringArrayVar(&f.seen, "seen", nil, "the `CARDS` that have left the shoe")
	cmd.Flags().StringArrayVar(&f.dealt, "dealt", nil, "the coup's first `CARDS` in dealing order, with ? for one that is not known")
	cmd.Flags().StringSliceVar(&f.only, "wager", nil, "give only the wagers of this `NAME` (default: all)")
	cmd.Flags().BoolVar(&f.query.Removal, "eor", false, "add the effects of removal: the change in a wager's value when one card leaves")
	_ = cmd.RegisterFlagCompletionFunc("wager", completeWagers(f.rules)) // fails only for a flag that is not there
	cmd.RunE = func(*cobra.Command, []string) error { return f.run() }
	return cmd
}

func (f *oddsFlags) run() error {
	rules, err := loadPuntoBanco(f.rules)
	if err != nil {
		return err
	}
	if rules.Wagers, err = chosenWagers(rules, f.only); err != nil {
		return err
	}
	if f.query.Seen, err = card.ParseList(strings.Join(f.seen, " ")); err != nil {
		return fmt.Errorf("--seen: %w", err)
	}
	if f.query.Dealt, err = typed.Dealt(strings.Join(f.dealt, " ")); err != nil {
		return fmt.Errorf("--dealt: %w", err)
	}
	decks := []int{rules.Decks}
	if f.cmd.Flags().Changed("decks") {
		if decks, err = parseDecks(f.decks); err != nil {
			return err
		}
	}
	var all []*report.Odds
	for _, n := range decks {
		odds, err := f.price(rules, n)
		if err != nil {
			return err
		}
		all = append(all, odds)
	}
	warnUnused(f.cmd, "the next coup's odds depend only on the cards that were seen", "cut")
	f.warn(all)
	if *f.format.asCSV {
		return report.WriteCSV(f.cmd.OutOrStdout(), report.PrizeRows(all))
	}
	return writeReports(f.format, report.OddsText(all), all...)
}

func (f *oddsFlags) price(rules house.Rules, decks int) (*report.Odds, error) {
	rules, err := f.rules.withDecks(rules, decks)
	if err != nil {
		return nil, err
	}
	odds, err := report.NewOdds(f.cmd.Context(), rules, f.query)
	if fault, ok := errors.AsType[*say.Error](err); ok && fault.Field != "" {
		return nil, byFlag(err)
	} else if ok && strings.HasPrefix(fault.Say.ID, "odds.costly") {
		return nil, fmt.Errorf("%w; --wager gives others alone", err)
	} else if err != nil {
		return nil, fmt.Errorf("%s: %w", f.cardFlags(), err)
	}
	if len(f.only) > 0 && len(odds.Unknown) > 0 {
		return nil, fmt.Errorf("%s: %s", f.cardFlags(), odds.Unknown[slices.Min(slices.Collect(maps.Keys(odds.Unknown)))])
	}
	return odds, nil
}

func (f *oddsFlags) cardFlags() string {
	switch {
	case len(f.dealt) == 0:
		return "--seen"
	case len(f.seen) == 0:
		return "--dealt"
	}
	return "--seen and --dealt"
}

func (f *oddsFlags) warn(all []*report.Odds) {
	for _, name := range slices.Sorted(maps.Keys(all[0].Unknown)) { // which the decks do not change
		fmt.Fprintln(f.cmd.ErrOrStderr(), "baccarat:", all[0].Unknown[name])
	}
	for _, odds := range all {
		shoe := ""
		if len(all) > 1 {
			shoe = "with " + text.Plural(odds.Decks, "deck") + ", "
		}
		for _, warning := range odds.Warnings {
			fmt.Fprintln(f.cmd.ErrOrStderr(), "warning: "+shoe+warning.Message)
		}
	}
}

// parseDecks gives each count once.
func parseDecks(list string) (decks []int, _ error) {
	for word := range strings.SplitSeq(list, ",") {
		n, err := strconv.ParseInt(strings.TrimSpace(word), 0, 0)
		if err != nil {
			return nil, fmt.Errorf("--decks: %s is not a number of decks; write one like 8, or several like 1,6,8", text.Quote(word))
		}
		if !slices.Contains(decks, int(n)) {
			decks = append(decks, int(n))
		}
	}
	return decks, nil
}

// loadPuntoBanco is for the commands that need both hands to follow the chart.
func loadPuntoBanco(f *rulesFlags) (house.Rules, error) {
	rules, err := f.load()
	if err == nil && rules.Game != house.PuntoBanco {
		err = fmt.Errorf("--rules %s: %s leaves choices to the players, so its odds depend on how they play; use baccarat solve, or punto banco rules such as mini", f.name, rules.Game)
	}
	return rules, err
}

func chosenWagers(rules house.Rules, names []string) ([]house.Wager, error) {
	for _, name := range names {
		if _, err := rules.Wager(name); err != nil {
			return nil, withOffer(err, name)
		}
	}
	return slices.DeleteFunc(rules.Wagers, func(w house.Wager) bool { return len(names) > 0 && !slices.Contains(names, w.Name) }), nil
}

// withOffer adds to the refusal of a wager the first preset that has it, if any does.
func withOffer(refusal error, wager string) error {
	for _, name := range house.Presets() {
		if rules, err := house.Preset(name); err == nil {
			if _, err := rules.Wager(wager); err == nil {
				return fmt.Errorf("%w; try --rules %s", refusal, name)
			}
		}
	}
	return refusal
}

// completeWagers offers the wagers of the rules typed so far, and some other words.
func completeWagers(f *rulesFlags, others ...string) cobra.CompletionFunc {
	return func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
		rules, _ := f.load() // rules that do not load offer nothing
		var names []string
		for _, w := range rules.Wagers {
			names = append(names, w.Name)
		}
		return append(names, others...), cobra.ShellCompDirectiveNoFileComp
	}
}
