package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/spf13/cobra"

	"github.com/baccarat/baccarat/internal/text"
	"github.com/baccarat/baccarat/record"
)

// recordFlags say how to read recorded coups, in every command that reads them.
type recordFlags struct {
	cmd            *cobra.Command
	options        record.Options
	skipUnreadable bool
}

func addRecordFlags(cmd *cobra.Command) *recordFlags {
	f := &recordFlags{cmd: cmd}
	addLayoutFlags(cmd, &f.options)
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
		err = fmt.Errorf("%s: %w", name, withChoices(err))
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
			first = e.Place().String()
		}
		leftOut++
		return nil
	})
	if err != nil {
		return err
	}
	fmt.Fprintln(f.cmd.ErrOrStderr(), describe(reading))
	if leftOut > 0 {
		fmt.Fprintf(f.cmd.ErrOrStderr(), "Left out %s with no readable winner, the first at %s.\n", text.Plural(leftOut, "coup"), first)
	}
	return nil
}

// readFileOrTyped is readResults, but takes a name that no file has as results such as BBPT.
func (f *recordFlags) readFileOrTyped(path string, each func(record.Entry) error) error {
	if info, err := os.Stat(path); path == "-" || err == nil && !info.IsDir() {
		return f.readResults(path, each)
	}
	entries, err := record.Typed(path, f.options)
	if err != nil {
		return fmt.Errorf("there is no file %s, and as typed results: %w", text.Quote(path), withChoices(err))
	}
	return passOn(entries, each)
}

func (f *recordFlags) readTyped(results string, each func(record.Entry) error) error {
	entries, err := record.Typed(results, f.options)
	if err != nil {
		return withChoices(err)
	}
	return passOn(entries, each)
}

func passOn(entries []record.Entry, each func(record.Entry) error) error {
	for _, e := range entries {
		if err := each(e); err != nil {
			return err
		}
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
