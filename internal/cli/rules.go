package cli

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/report"
)

func rulesCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "rules [PRESET|FILE]",
		Short: "List the presets, or print one as a rules file",
		Long: `List the presets, or print one as a rules file with every key filled in.
Given a file of your own, it checks the file and prints the rules that it makes.`,
		Example: `  baccarat rules
  baccarat rules ez > my-table.toml
  baccarat rules my-table.toml`,
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: completeRules,
	}
	flags, asJSON := addRulesFlags(cmd), addJSONFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		out := cmd.OutOrStdout()
		switch named := cmd.Flags().Changed("rules"); {
		case len(args) == 1 && named:
			return errors.New("name the rules once: as an argument or with --rules")
		case len(args) == 1:
			flags.name = args[0]
		case !named && !cmd.Flags().Changed("decks") && !cmd.Flags().Changed("cut"):
			return listPresets(out, *asJSON)
		}
		rules, err := flags.load()
		if err != nil {
			return err
		}
		for warning := range report.Warnings(rules) {
			fmt.Fprintln(cmd.ErrOrStderr(), "warning:", warning)
		}
		if *asJSON {
			return writeJSON(out, rules)
		}
		_, err = io.WriteString(out, rules.TOML())
		return err
	}
	return cmd
}

func listPresets(out io.Writer, asJSON bool) error {
	for _, name := range house.Presets() {
		rules, err := house.Preset(name)
		if err != nil {
			return err
		}
		if asJSON {
			err = writeJSON(out, rules)
		} else {
			_, err = fmt.Fprintf(out, "%s\n    %s\n", name, rules.About)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
