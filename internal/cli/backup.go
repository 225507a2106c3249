package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/baccarat/baccarat/internal/table/store/sqlite"
	"github.com/baccarat/baccarat/internal/text"
)

func backupCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "backup FOLDER",
		Short: "Copy the server's data while it runs",
		Long: `Copy the server's data, as it is at one moment, into a new folder. The server may
be running. To restore the copy, serve it. It holds the shoes in play, so keep it private.`,
		Example: `  baccarat backup backups/monday
  baccarat serve --data backups/monday`,
		Args: cobra.ExactArgs(1),
		ValidArgsFunction: func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
			return nil, cobra.ShellCompDirectiveFilterDirs
		},
	}
	data := addDataFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		dir, err := data.folder()
		if err != nil {
			return err
		}
		ctx, stop := untilStopped(cmd.Context())
		defer stop()
		if err := sqlite.Backup(ctx, dir, args[0]); err != nil {
			return err
		}
		fmt.Fprintln(cmd.OutOrStdout(), "Saved the backup in", text.Printable(args[0]))
		return nil
	}
	return cmd
}
