package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"

	"github.com/spf13/cobra"
)

// dataFlag is --data, the server's folder.
type dataFlag struct{ dir string }

func addDataFlag(cmd *cobra.Command) *dataFlag {
	f := &dataFlag{}
	cmd.Flags().StringVar(&f.dir, "data", "", "the server's folder `DIR` (default: baccarat in your data folder)")
	_ = cmd.MarkFlagDirname("data") // fails only for a flag that is not there
	return f
}

func (f *dataFlag) folder() (string, error) {
	if f.dir != "" {
		return f.dir, nil
	}
	base, err := userDataDir()
	if err != nil {
		return "", fmt.Errorf("cannot find your data folder (%w); name one with --data", err)
	}
	return filepath.Join(base, "baccarat"), nil
}

func userDataDir() (string, error) {
	switch xdg := os.Getenv("XDG_DATA_HOME"); {
	case filepath.IsAbs(xdg):
		return xdg, nil
	case runtime.GOOS == "windows":
		return os.UserCacheDir() // %LocalAppData%, which does not roam
	case runtime.GOOS == "darwin":
		return os.UserConfigDir() // Application Support
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share"), err
}
