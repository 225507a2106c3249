package cli

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/report"
)

func oddsCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "odds",
		Short: "Give the exact odds of the next coup and of every wager",
		Long: `Give the exact odds of the next punto banco coup: the chance of each winner and,
for every wager of the rules, the chance of each pay line, the house edge and the
standard deviation.

Seen cards may go without suits, and 0 is any ten-value card. A wager that needs
more than they give is left out, with a warning.`,
		Example: `  baccarat odds
  baccarat odds --rules side-bets --decks 6
  baccarat odds --rules ez --wager dragon-7 --eor
  baccarat odds --seen "8 8 9 9 Kh 5d" --json`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) > 0 {
				return errors.New(`odds takes only flags; put cards in quotes, as in --seen "Kh 5d", and a wager after --wager`)
			}
			return nil
		},
	}
	flags, asJSON := addRulesFlags(cmd), addJSONFlag(cmd)
	seen := cmd.Flags().StringArray("seen", nil, "the `CARDS` that have left the shoe")
	only := cmd.Flags().StringSlice("wager", nil, "give only the wagers of this `NAME` (default: all)")
	withRemoval := cmd.Flags().Bool("eor", false, "add the effects of removal: the change in a wager's value when one card leaves")
	_ = cmd.RegisterFlagCompletionFunc("wager", completeWagers(flags)) // fails only for a flag that is not there
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		rules, err := loadPuntoBanco(flags)
		if err != nil {
			return err
		}
		if rules.Wagers, err = chosenWagers(rules, *only); err != nil {
			return err
		}
		cards, err := card.ParseList(strings.Join(*seen, " "))
		if err != nil {
			return fmt.Errorf("--seen: %w", err)
		}
		odds, err := report.NewOdds(rules, cards, *withRemoval)
		if err != nil {
			return fmt.Errorf("--seen: %w", err)
		}
		for _, name := range slices.Sorted(maps.Keys(odds.Unknown)) {
			if len(*only) > 0 {
				return fmt.Errorf("--seen: %s", odds.Unknown[name])
			}
			fmt.Fprintln(cmd.ErrOrStderr(), "baccarat:", odds.Unknown[name])
		}
		if *asJSON {
			return writeJSON(cmd.OutOrStdout(), odds)
		}
		_, err = io.WriteString(cmd.OutOrStdout(), odds.Text())
		return err
	}
	return cmd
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
