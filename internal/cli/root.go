// Package cli is the command line: flags and wiring, a file for each command.
package cli

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/inconshreveable/mousetrap"
	"github.com/spf13/cobra"

	"github.com/baccarat/baccarat/internal/text"
)

// errFaults ends a check that has printed the faults that it found.
var errFaults = errors.New("the check found faults")

// Main runs the program and returns its exit status: 0 when done, 1 when a
// check found faults, and 2 for bad usage, bad input or output that could not be written.
func Main() int {
	if mousetrap.StartedByExplorer() {
		return runFromExplorer(os.Args[1:], defaultAddress, execute, os.Stdin, os.Stderr)
	}
	return execute(os.Args[1:])
}

func execute(args []string) int {
	root, out := rootCommand(), &watchedOutput{out: os.Stdout}
	root.SetArgs(args)
	if !isTerminal(os.Stdout) { // a terminal is known by its file
		root.SetOut(out)
	}
	err := root.Execute()
	if out.err != nil {
		err = fmt.Errorf("the output is not whole: %w", out.err)
	}
	switch {
	case err == nil:
		return 0
	case errors.Is(err, errFaults):
		return 1
	}
	fmt.Fprintln(os.Stderr, "baccarat:", text.Printable(err.Error()))
	return 2
}

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "baccarat",
		Short: "Play, learn and analyse baccarat",
		Long: `Play, learn and analyse baccarat: mini-baccarat, the big table, chemin de fer
and banque. It is play money only, and no pattern or system beats the edge.`,
		Example: `  baccarat play                      sit down at a table; ? explains the game
  baccarat serve                     play in a browser, alone or with friends
  baccarat deal Kh Ks 5d 6c Ah       who draws, who wins, and why
  baccarat roads BBPTBPP             the five scoreboards
  baccarat odds                      what each wager really costs
  baccarat rules                     the forms of the game`,
		Version:       version(),
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		// The number parsers' own words mean nothing to a user.
		message, _, isNumber := strings.Cut(err.Error(), "strconv.")
		if isNumber {
			message += "not a number that this flag can take"
		}
		return fmt.Errorf("%s; see %s --help", message, cmd.CommandPath())
	})
	root.AddCommand(
		playCommand(),
		dealCommand(),
		roadsCommand(),
		auditCommand(),
		rulesCommand(),
		oddsCommand(),
		simCommand(),
		systemsCommand(),
		countCommand(),
		solveCommand(),
		serveCommand(),
		verifyCommand(),
		ledgerCommand(),
		backupCommand(),
	)
	warnOfRepeats(root)
	return root
}
