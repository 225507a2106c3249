package cli

import (
	"fmt"
	"io"

	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"

	"github.com/baccarat/baccarat/internal/audit"
	"github.com/baccarat/baccarat/internal/record"
)

// faultsOnScreen is how many faults a terminal shows without --all.
const faultsOnScreen = 15

func auditCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "audit FILE|-",
		Short: "Check recorded coups against the rules and the odds",
		Long: `Check recorded coups against the rules: draws, totals, winners, and copies of a
card. Then compare the winners and streaks with the exact odds.

It reads scorecards and engines' logs as text, CSV, JSON, JSON Lines or xlsx, and
says how it read them. A record that states its game and decks is checked by
those, unless you give --rules or --decks. The exit status is 1 if there are faults.`,
		Example: `  baccarat audit saturday.xlsx
  my-engine --coups 100000 | baccarat audit - --decks 6
  baccarat audit club.csv --rules chemin-de-fer --json
  baccarat audit coded.csv --columns winner=3 --words 1=banker,2=player,0=tie`,
		Args: cobra.MaximumNArgs(1),
	}
	rulesFlags, records, asJSON := addRulesFlags(cmd), addRecordFlags(cmd), addJSONFlag(cmd)
	all := cmd.Flags().Bool("all", false, "do not cut the list of faults short on a terminal")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		path, err := inputOf(cmd, args, "the file to audit")
		if err != nil {
			return err
		}
		report, reading, err := auditFile(path, rulesFlags, records)
		if err != nil {
			return err
		}
		if *asJSON {
			fmt.Fprintln(cmd.ErrOrStderr(), reading)
			err = writeJSON(cmd.OutOrStdout(), report)
		} else {
			err = writeAudit(cmd.OutOrStdout(), reading, report, *all)
		}
		if err == nil && report.FaultCount > 0 {
			return errFaults
		}
		return err
	}
	return cmd
}

func writeAudit(out io.Writer, reading record.Reading, report audit.Report, all bool) error {
	most := audit.MaxFaults
	if isTerminal(out) && !all {
		most = faultsOnScreen
	}
	shown := reading.String() + "\n\n" + report.Text(most)
	if isTerminal(out) {
		shown = ansi.Wrap(shown, terminalWidth(out), "")
	}
	_, err := io.WriteString(out, shown)
	return err
}

func auditFile(path string, flags *rulesFlags, records *recordFlags) (audit.Report, record.Reading, error) {
	rules, err := flags.load()
	if err != nil {
		return audit.Report{}, record.Reading{}, err
	}
	ownRules, ownDecks := flags.cmd.Flags().Changed("rules"), flags.cmd.Flags().Changed("decks")
	a := audit.New(rules)
	reading, err := records.read(path, func(e record.Entry) error {
		if ownRules {
			e.Rules = record.Stated{Decks: e.Rules.Decks}
		}
		if ownDecks {
			e.Rules.Decks = rules.Decks
		}
		return a.Add(e)
	})
	if err != nil {
		return audit.Report{}, reading, err
	}
	report, err := a.Finish(reading)
	return report, reading, err
}
