package cli

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/report"
	"github.com/baccarat/baccarat/internal/typed"
	"github.com/baccarat/baccarat/money"
	"github.com/baccarat/baccarat/solve"
)

// solveFlags has a --decks of its own, because only solve deals with replacement.
type solveFlags struct {
	cmd                                         *cobra.Command
	rules, decks, knows, commission, rightShare string
}

func solveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "solve",
		Short: "Compute best play in chemin de fer and banque",
		Long: `Compute best play in chemin de fer and banque, in exact fractions: the value of
a coup to each side, their strategies as charts, and what always drawing or
always standing on 5 would cost.

The freedoms of punter and banker come from the rules. Banque is solved as if
dealt with replacement, by totals and before the cagnotte.`,
		Example: `  baccarat solve --rules chemin-de-fer-classic
  baccarat solve --rules chemin-de-fer-classic --decks infinite --commission 0%
  baccarat solve --rules basic --knows totals --json
  baccarat solve --rules banque --right-share 2/3`,
		Args: noArgs,
	}
	f, asJSON := addSolveFlags(cmd), addJSONFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		solution, err := f.solve()
		if err != nil {
			return err
		}
		if *asJSON {
			return writeJSON(cmd.OutOrStdout(), solution)
		}
		_, err = io.WriteString(cmd.OutOrStdout(), report.Solution(solution))
		return err
	}
	return cmd
}

func addSolveFlags(cmd *cobra.Command) *solveFlags {
	f := &solveFlags{cmd: cmd}
	addCutFlag(cmd)
	add := func(value *string, name, initial, usage string, complete cobra.CompletionFunc) {
		cmd.Flags().StringVar(value, name, initial, usage)
		_ = cmd.RegisterFlagCompletionFunc(name, complete) // fails only for a flag that is not there
	}
	offer := func(words ...string) cobra.CompletionFunc {
		return cobra.FixedCompletions(words, cobra.ShellCompDirectiveNoFileComp)
	}
	add(&f.rules, "rules", "chemin-de-fer", "a preset or a rules file (`PRESET|FILE`)", completeRules)
	add(&f.decks, "decks", "", "`N` decks, 1 to 12, or infinite to deal with replacement (default: as the rules say)", offer("infinite"))
	add(&f.knows, "knows", string(solve.Cards), "`WHO` looks at their two cards: totals (nobody), banker-cards or cards (both)",
		offer(string(solve.Totals), string(solve.BankerCards), string(solve.Cards)))
	add(&f.commission, "commission", "", "the house's `RATE` on the banker's wins, as in 5% (default: the rules' cagnotte)", offer("0%", "5%"))
	add(&f.rightShare, "right-share", "1/2", "in banque, the `PART` of all stakes that lies on the right", offer("1/2", "1/3", "2/3"))
	return f
}

func (f *solveFlags) given(name string) bool { return f.cmd.Flags().Changed(name) }

func (f *solveFlags) solve() (*solve.Solution, error) {
	rules, err := f.load()
	if err != nil {
		return nil, err
	}
	warnUnused(f.cmd, "the first coup of a shoe is solved", "cut")
	knows, err := typed.Knowledge(f.knows)
	switch {
	case err != nil:
		return nil, fmt.Errorf("--knows: %w", err)
	case rules.Game == house.PuntoBanco:
		return nil, fmt.Errorf("--rules %s: punto banco leaves no choice to solve; try --rules chemin-de-fer, or baccarat odds", f.rules)
	case rules.Game == house.CheminDeFer && f.given("right-share"):
		return nil, errors.New("--right-share: only banque has two sides; leave it out, or use --rules banque")
	case rules.Game == house.CheminDeFer:
		return solve.CheminDeFer(rules, knows)
	}
	share, err := typed.Share(f.rightShare)
	if err != nil {
		return nil, fmt.Errorf("--right-share: %w", err)
	}
	f.warnOfBanque("decks", rules.Decks != solve.Infinite, "as if dealt with replacement")
	f.warnOfBanque("knows", knows != solve.Totals, "by totals")
	f.warnOfBanque("commission", rules.Cagnotte != 0, "before the cagnotte")
	return solve.Banque(rules, share)
}

func (f *solveFlags) load() (house.Rules, error) {
	rules, err := house.Load(f.rules)
	if err != nil {
		return rules, err
	}
	if f.given("decks") {
		if rules.Decks, err = typed.SolverDecks(f.decks); err != nil {
			return rules, fmt.Errorf("--decks: %w", err)
		}
	}
	if f.given("commission") {
		if rules.Cagnotte, err = money.ParseRate(f.commission); err != nil {
			return rules, fmt.Errorf("--commission: %w", err)
		}
	}
	return rules, nil
}

func (f *solveFlags) warnOfBanque(flag string, differs bool, how string) {
	if differs {
		warnUnused(f.cmd, "banque is solved "+how, flag)
	}
}
