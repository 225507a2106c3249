package cli

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/baccarat/baccarat/internal/table/store/sqlite"
	"github.com/baccarat/baccarat/internal/text"
)

func ledgerCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "ledger",
		Short:   "Check the server's books",
		Example: "  baccarat ledger check",
		Args:    cobra.NoArgs,
		RunE:    func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(ledgerCheckCommand())
	return cmd
}

func ledgerCheckCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check",
		Short: "Prove that the books balance",
		Long: `Add up every entry in the ledger, and compare each account with the wallet, stack,
stake or bank that holds it. The server may be running. It exits with 1 on a fault.`,
		Example: `  baccarat ledger check
  baccarat ledger check --data backups/monday`,
		Args: cobra.NoArgs,
	}
	data, asJSON := addDataFlag(cmd), addJSONFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		dir, err := data.folder()
		if err != nil {
			return err
		}
		books, err := sqlite.Check(dir)
		if err != nil {
			return err
		}
		if *asJSON {
			err = writeJSON(cmd.OutOrStdout(), books)
		} else {
			printBooks(cmd.OutOrStdout(), books)
		}
		if err == nil && len(books.Faults) > 0 {
			return errFaults
		}
		return err
	}
	return cmd
}

func printBooks(out io.Writer, b sqlite.Books) {
	fmt.Fprintf(out, "Players        %18s\nTables         %18s\nEntries        %18s\n", text.Count(b.Players), text.Count(b.Tables), text.Count(b.Entries))
	fmt.Fprintf(out, "Chips issued   %18s\n  in wallets   %18s\n  at tables    %18s\n  won by house %18s\n",
		b.Issued.Short(), b.Wallets.Short(), b.AtTables.Short(), b.House.Short())
	for _, fault := range b.Faults {
		fmt.Fprintln(out, text.Printable(fault))
	}
	if len(b.Faults) == 0 {
		fmt.Fprintln(out, "The books balance.")
	} else {
		fmt.Fprintf(out, "The books do not balance: %s.\n", text.Plural(len(b.Faults), "fault"))
	}
}
