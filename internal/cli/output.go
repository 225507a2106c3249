package cli

import (
	"encoding/json"
	"errors"
	"io"
	"os"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/baccarat/baccarat/internal/report"
)

// formatFlags are --json and --csv, for a report that has a main table.
type formatFlags struct {
	cmd           *cobra.Command
	asJSON, asCSV *bool
}

func addFormatFlags(cmd *cobra.Command) formatFlags {
	f := formatFlags{cmd, addJSONFlag(cmd), cmd.Flags().Bool("csv", false, "write the main table for a spreadsheet")}
	cmd.PreRunE = func(*cobra.Command, []string) error {
		if *f.asJSON && *f.asCSV {
			return errors.New("--csv does not go with --json; leave one out")
		}
		return nil
	}
	return f
}

// writeReports writes a line of JSON or a row of CSV for each report, or else the text.
func writeReports[R any](f formatFlags, asText string, reports ...R) error {
	out := f.cmd.OutOrStdout()
	if *f.asCSV {
		return report.WriteCSV(out, reports)
	}
	if !*f.asJSON {
		_, err := io.WriteString(out, asText)
		return err
	}
	for _, r := range reports {
		if err := writeJSON(out, r); err != nil {
			return err
		}
	}
	return nil
}

// writeJSON writes one value on one line.
func writeJSON(w io.Writer, value any) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// isTerminal reports whether a command's input or output is a terminal.
func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// useColor reports whether w may be written to in colour.
func useColor(w io.Writer) bool {
	return isTerminal(w) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
}

// terminalWidth is the width of w, or 80 if it is not a terminal.
func terminalWidth(w io.Writer) int {
	if file, ok := w.(*os.File); ok {
		if width, _, err := term.GetSize(int(file.Fd())); err == nil && width > 0 {
			return width
		}
	}
	return 80
}

// watchedOutput remembers a failed write, so that no command can report success after one.
type watchedOutput struct {
	out io.Writer
	err error
}

func (w *watchedOutput) Write(data []byte) (n int, _ error) {
	if w.err == nil {
		n, w.err = w.out.Write(data)
	}
	return n, w.err
}
