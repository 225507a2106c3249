package cli

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"

	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/audit"
	"github.com/baccarat/baccarat/internal/report"
	"github.com/baccarat/baccarat/internal/text"
	"github.com/baccarat/baccarat/record"
)

// faultsOnScreen is how many faults a terminal shows without --all.
const faultsOnScreen = 15

func auditCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "audit FILE...|-",
		Short: "Check recorded coups against the rules and the odds",
		Long: `Check recorded coups against the rules: draws, totals, winners, and copies of a
card. Then compare the winners and streaks with the exact odds.

It reads scorecards and engines' logs as text, CSV, JSON, JSON Lines or xlsx, and
prints the layout that it found, as flags that you can change. Where a file could
be read in two ways it asks. Several files are followed by their sum.

A record that states its game and decks is checked by those, unless you give
--rules or --decks. The exit status is 1 if there are faults.`,
		Example: `  baccarat audit saturday.xlsx
  my-engine --coups 100000 | baccarat audit - --decks 6
  baccarat audit club/*.csv --rules chemin-de-fer --json
  baccarat audit coded.csv --columns winner=3 --words 1=banker,2=player,0=tie`,
	}
	a := &auditor{formatFlags: addFormatFlags(cmd), rulesFlags: addRulesFlags(cmd), records: addRecordFlags(cmd)}
	a.all = cmd.Flags().Bool("all", false, "do not cut the list of faults short on a terminal")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		warnUnused(cmd, "a recorded shoe may end anywhere", "cut")
		return a.run(args)
	}
	return cmd
}

type auditor struct {
	formatFlags
	rulesFlags *rulesFlags
	records    *recordFlags
	all        *bool
	rows       []faultRow // for --csv, which writes one table for all the files
}

type faultRow struct {
	File    string     `json:"file"`
	Sheet   string     `json:"sheet"`
	Line    int        `json:"line"`
	Shoe    int        `json:"shoe"`
	Coup    int        `json:"coup"`
	Side    string     `json:"side"`
	Kind    audit.Kind `json:"kind"`
	Message string     `json:"message"`
}

// run goes on past a file that cannot be read, but then gives no sum.
func (a *auditor) run(paths []string) error {
	first, err := inputOf(a.cmd, paths, "the file to audit")
	if err != nil {
		return err
	}
	several := len(paths) > 1
	if !several {
		paths = []string{first}
	} else if slices.Contains(paths[slices.Index(paths, "-")+1:], "-") {
		return errors.New("standard input can be read only once; give - once")
	}
	rules, err := a.rulesFlags.load()
	if err != nil {
		return err
	}
	sum := audit.NewSum()
	for _, path := range paths {
		found, reading, err := a.check(path, rules)
		if err != nil && !several {
			return err
		} else if err != nil {
			fmt.Fprintln(a.cmd.ErrOrStderr(), "baccarat:", text.Printable(err.Error()))
			continue
		}
		if several {
			found.File = path
		}
		if err := a.write(path, reading, found); err != nil {
			return err
		}
		sum.Add(found)
	}
	switch {
	case sum.Files < len(paths):
		return fmt.Errorf("%s of %d could not be read, so there is no sum", text.Plural(len(paths)-sum.Files, "file"), len(paths))
	case *a.asCSV:
		err = report.WriteCSV(a.cmd.OutOrStdout(), a.rows)
	case several && *a.asJSON:
		err = writeJSON(a.cmd.OutOrStdout(), sum)
	case several:
		_, err = io.WriteString(a.cmd.OutOrStdout(), sum.Text())
	}
	if err == nil && sum.FaultCount > 0 {
		return errFaults
	}
	return err
}

func (a *auditor) write(path string, reading record.Reading, found audit.Report) error {
	out, most := a.cmd.OutOrStdout(), audit.MaxFaults
	heading, gap := "", ""
	if found.File != "" {
		heading, gap = text.Printable(found.File)+"\n", "\n"
	}
	if *a.asJSON || *a.asCSV {
		fmt.Fprintln(a.cmd.ErrOrStderr(), heading+describe(reading))
	}
	if *a.asJSON {
		return writeJSON(out, found)
	}
	if *a.asCSV {
		for _, f := range found.Faults {
			a.rows = append(a.rows, faultRow{path, f.Sheet, f.Line, f.Shoe, f.Coup, f.Side, f.Kind, f.Message})
		}
		fmt.Fprintf(a.cmd.ErrOrStderr(), "Listed %s of %s.\n", text.Count(len(found.Faults)), text.Plural(found.FaultCount, "fault"))
		return nil
	}
	if isTerminal(out) && !*a.all {
		most = faultsOnScreen
	}
	shown := found.Text(most)
	if isTerminal(out) { // but not the layout, which is there to be copied
		shown = ansi.Wrap(shown, terminalWidth(out), "")
	}
	_, err := io.WriteString(out, heading+describe(reading)+"\n\n"+shown+gap)
	return err
}

func (a *auditor) check(path string, rules house.Rules) (audit.Report, record.Reading, error) {
	checks := audit.New(rules)
	checks.OwnRules, checks.OwnDecks = a.cmd.Flags().Changed("rules"), a.cmd.Flags().Changed("decks")
	reading, err := a.records.read(path, checks.Add)
	if err != nil {
		return audit.Report{}, reading, err
	}
	found, err := checks.Finish(reading)
	return found, reading, err
}
