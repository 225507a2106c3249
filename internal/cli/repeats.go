package cli

import (
	"fmt"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/baccarat/baccarat/internal/text"
)

// lastWins is a flag that keeps only the last of the values that it is given.
type lastWins struct {
	pflag.Value
	typed []string
}

func (f *lastWins) Set(typed string) error {
	f.typed = append(f.typed, typed)
	return f.Value.Set(typed)
}

// warnOfRepeats makes a command, and those under it, tell of values that a later one replaces.
func warnOfRepeats(cmd *cobra.Command) {
	cmd.Flags().VisitAll(func(f *pflag.Flag) {
		if _, isList := f.Value.(pflag.SliceValue); !isList && f.Value.Type() != "stringToString" {
			f.Value = &lastWins{Value: f.Value}
		}
	})
	cmd.PersistentPreRun = func(cmd *cobra.Command, _ []string) {
		cmd.Flags().Visit(func(f *pflag.Flag) {
			if v, ok := f.Value.(*lastWins); ok && len(v.typed) > 1 {
				fmt.Fprintf(cmd.ErrOrStderr(), "warning: --%s is given %d times; only the last, %s, is used\n", f.Name, len(v.typed), text.Quote(v.typed[len(v.typed)-1]))
			}
		})
	}
	for _, under := range cmd.Commands() {
		warnOfRepeats(under)
	}
}
