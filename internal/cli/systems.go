package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/baccarat/baccarat/internal/text"
	"github.com/baccarat/baccarat/internal/typed"
	"github.com/baccarat/baccarat/sim"
)

// aboutEndless describes the built-in systems that have no file to begin with a comment.
var aboutEndless = map[string]string{
	"fibonacci":  "One step along 1, 1, 2, 3, 5, … after a loss, and two back after a win.",
	"dalembert":  "A unit more after a loss, and a unit less after a win.",
	"labouchere": "The ends of the line 1, 2, 3, 4; a win crosses them out, a loss joins it.",
	"oscar":      "A unit more after a win, until the series has won one unit.",
}

func systemsCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "systems [NAME|FILE]",
		Short: "List the betting systems, or print one as a system file",
		Long: `List the built-in betting systems, or print one as a system file to start from.
Given a system file of your own, it checks the file and prints it. The names of its
wagers are checked by sim, which knows the rules.

A file may also say where to stake, by the last winners of the shoe:
  bet = [{ after = "BB", on = "player" }, { after = "PP", on = "banker" }]

No system changes what each unit staked costs; baccarat sim shows what one does.`,
		Example: `  baccarat systems
  baccarat systems 1-3-2-6 > mine.toml
  baccarat sim --exact --system mine.toml`,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: cobra.FixedCompletions(sim.Systems(), cobra.ShellCompDirectiveDefault),
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 1 {
				return printSystem(cmd.OutOrStdout(), args[0])
			}
			for _, name := range sim.Systems() {
				system, _ := sim.BuiltIn(name)
				about, _, isFile := strings.Cut(strings.TrimPrefix(system.Source(), "# "), "\n")
				if !isFile {
					name, about = name+" (no file)", aboutEndless[name]
				}
				fmt.Fprintf(cmd.OutOrStdout(), "%s\n    %s\n", name, about)
			}
			return nil
		},
	}
}

func printSystem(out io.Writer, name string) error {
	system, ok := typed.System(name)
	if !ok {
		file, err := openSystem(name)
		if err != nil {
			return err
		}
		defer file.Close()
		if system, err = sim.ReadSystem(name, file); err != nil {
			return err
		}
	}
	if system.Source() == "" {
		return fmt.Errorf("%s has no last stake, so no file can say it; start from martingale or paroli, and write its first stakes and its steps", system.Name)
	}
	for line := range strings.SplitSeq(strings.TrimSpace(system.Source()), "\n") {
		fmt.Fprintln(out, text.Printable(strings.ReplaceAll(line, "\t", " ")))
	}
	return nil
}

func openSystem(name string) (*os.File, error) {
	file, err := os.Open(name)
	if errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("%s is neither a system nor a file; the systems are %s", text.Quote(name), text.List(sim.Systems(), "and"))
	}
	return file, err
}
