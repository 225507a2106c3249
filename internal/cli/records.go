package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/spf13/cobra"

	"github.com/baccarat/baccarat/internal/record"
	"github.com/baccarat/baccarat/internal/text"
)

// recordFlags say how to read recorded coups, in every command that reads them.
type recordFlags struct {
	cmd            *cobra.Command
	options        record.Options
	skipUnreadable bool
}

func addRecordFlags(cmd *cobra.Command) *recordFlags {
	f := &recordFlags{cmd: cmd}
	flags, o := cmd.Flags(), &f.options
	flags.StringVar(&o.Encoding, "encoding", "", "the record's encoding, by `NAME`, such as gb18030 (default: found from its words)")
	flags.StringVar(&o.Sheet, "sheet", "", "read only the sheet `NAME` of a workbook (default: each that holds coups)")
	flags.StringToStringVar(&o.Columns, "columns", nil, "`ROLE=COLUMN` pairs, by header or number, as in winner=Result,player=3")
	flags.StringToStringVar(&o.Words, "words", nil, "`WORD=MEANING` pairs for the record's own codes, as in 1=banker,0=tie,E=end")
	flags.Lookup("columns").DefValue, flags.Lookup("words").DefValue = "", "" // or help shows "(default [])"
	flags.StringVar(&o.ShoePer, "shoe-per", "", "a shoe takes up one `UNIT`: "+text.List(record.ShoeUnits(), "or"))
	roles := record.ColumnRoles()
	for i := range roles {
		roles[i] += "="
	}
	complete := func(flag string, values []string, how cobra.ShellCompDirective) {
		_ = cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, how|cobra.ShellCompDirectiveNoFileComp)) // fails only for a flag that is not there
	}
	complete("encoding", record.Encodings(), 0)
	complete("shoe-per", record.ShoeUnits(), 0)
	complete("columns", roles, cobra.ShellCompDirectiveNoSpace)
	return f
}

// addSkipFlag is for a command that calls readResults.
func (f *recordFlags) addSkipFlag() {
	f.cmd.Flags().BoolVar(&f.skipUnreadable, "skip-unreadable", false, "leave out recorded coups whose winner cannot be read, and say so")
}

// read reads a file, or standard input for "-".
func (f *recordFlags) read(path string, each func(record.Entry) error) (record.Reading, error) {
	name, in := "standard input", f.cmd.InOrStdin()
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return record.Reading{}, err
		}
		defer file.Close()
		name, in = path, io.Reader(file)
	}
	reading, err := record.Read(in, f.options, each)
	if _, named := errors.AsType[*fs.PathError](err); err != nil && !named {
		err = fmt.Errorf("%s: %w", name, err)
	}
	return reading, err
}

// readResults passes on only coups that have a winner, and tells on standard
// error how the file was read.
func (f *recordFlags) readResults(path string, each func(record.Entry) error) error {
	var leftOut int
	var first string
	reading, err := f.read(path, func(e record.Entry) error {
		switch {
		case e.Winner() != "":
			return each(e)
		case !f.skipUnreadable:
			return fmt.Errorf("%s: %s (or leave out such coups with --skip-unreadable)", e.Place(), whyNoWinner(e))
		case leftOut == 0:
			first = e.Place()
		}
		leftOut++
		return nil
	})
	if err != nil {
		return err
	}
	fmt.Fprintln(f.cmd.ErrOrStderr(), reading)
	if leftOut > 0 {
		fmt.Fprintf(f.cmd.ErrOrStderr(), "Left out %s with no readable winner, the first at %s.\n", text.Plural(leftOut, "coup"), first)
	}
	return nil
}

func whyNoWinner(e record.Entry) string {
	if e.Unreadable != nil {
		return e.Unreadable.Error()
	}
	return "no winner is recorded, and a hand does not have two or three cards; mend the row"
}

// inputOf gives a command's one argument, or "-" if there is none and standard
// input is a pipe or a file.
func inputOf(cmd *cobra.Command, args []string, wanted string) (string, error) {
	switch {
	case len(args) > 0:
		return args[0], nil
	case isTerminal(cmd.InOrStdin()):
		return "", fmt.Errorf("give %s; see %s --help", wanted, cmd.CommandPath())
	}
	return "-", nil
}
