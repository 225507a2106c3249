package cli

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/baccarat/baccarat/internal/record/layout"
	"github.com/baccarat/baccarat/internal/record/source"
	"github.com/baccarat/baccarat/internal/text"
	"github.com/baccarat/baccarat/record"
)

// layoutFlags are the flags that stand for the fields of [record.Options].
var layoutFlags = []string{"format", "encoding", "sheet", "list", "header", "from", "columns", "words", "spelling", "shoe-per", "order"}

func addLayoutFlags(cmd *cobra.Command, o *record.Options) {
	flags := cmd.Flags()
	flags.StringVar(&o.Format, "format", "", "the record's format, by `NAME`, such as csv, tabs, json or log")
	flags.StringVar(&o.Encoding, "encoding", "", "the record's encoding, by `NAME`, such as gb18030")
	flags.StringVar(&o.Sheet, "sheet", "", "read the sheet `NAME` of a workbook, or all")
	flags.StringVar(&o.List, "list", "", "read the list `NAME` of JSON, as in shoes.rounds, or all")
	flags.Func("header", "the `LINE` that names the columns, or none", func(line string) (err error) {
		if line == "none" {
			o.Header = record.NoHeader
		} else if o.Header, err = strconv.Atoi(line); err != nil || o.Header < 1 {
			return errors.New("give a line's number, from 1, or none")
		}
		return nil
	})
	flags.IntVar(&o.From, "from", 0, "the first `LINE` of coups")
	flags.StringToStringVar(&o.Columns, "columns", nil, "`ROLE=COLUMN` pairs, by header or number, as in winner=Result,player=3")
	flags.StringToStringVar(&o.Words, "words", nil, "`WORD=MEANING` pairs for the record's own codes, as in 1=banker,0=tie,E=end")
	flags.Lookup("columns").DefValue, flags.Lookup("words").DefValue = "", "" // or help shows "(default [])"
	flags.StringSliceVar(&o.Spelling, "spelling", nil, "`HOW` cards and ticks are written: "+text.List(layout.Spellings, "or"))
	flags.StringVar(&o.ShoePer, "shoe-per", "", "a shoe takes up one `UNIT`: "+text.List(layout.ShoeUnits, "or"))
	flags.StringVar(&o.Order, "order", "", "the `ORDER` of the record, such as newest-first or oldest-first")

	complete := func(flag string, values []string, how cobra.ShellCompDirective) {
		_ = cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, how|cobra.ShellCompDirectiveNoFileComp)) // fails only for a flag that is not there
	}
	var roles []string
	for _, role := range layout.RoleNames {
		roles = append(roles, role+"=")
	}
	complete("columns", roles, cobra.ShellCompDirectiveNoSpace)
	for flag, values := range map[string][]string{
		"format": source.Formats(), "encoding": source.Encodings(), "spelling": layout.Spellings, "shoe-per": layout.ShoeUnits, "order": layout.Orders,
	} {
		complete(flag, values, 0)
	}
}

// asFlags writes options as a user would type them into a shell.
func asFlags(o record.Options) string {
	line := func(n int) string {
		if n < 1 {
			return map[int]string{record.NoHeader: "none"}[n]
		}
		return strconv.Itoa(n)
	}
	pairs := func(m map[string]string, keys []string) (written []string) {
		for _, key := range keys {
			if m[key] != "" {
				written = append(written, key+"="+m[key])
			}
		}
		return written
	}
	var flags []string
	for i, value := range []string{
		o.Format, o.Encoding, o.Sheet, o.List, line(o.Header), line(o.From),
		strings.Join(pairs(o.Columns, layout.RoleNames[:]), ","), strings.Join(pairs(o.Words, slices.Sorted(maps.Keys(o.Words))), ","),
		strings.Join(o.Spelling, ","), o.ShoePer, o.Order,
	} {
		if value != "" {
			flags = append(flags, "--"+layoutFlags[i], forShell(value))
		}
	}
	return text.Printable(strings.Join(flags, " "))
}

var plainWord = regexp.MustCompile(`^[\pL\pN_.,=-]+$`)

// forShell quotes a file's own text, so that pasting it runs nothing.
func forShell(word string) string {
	if plainWord.MatchString(word) {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}

// withChoices lists under a question the flags that answer it.
func withChoices(err error) error {
	question, ok := errors.AsType[*record.Question](err)
	if !ok {
		return byFlag(err)
	}
	var lines strings.Builder
	for _, c := range question.Choices {
		fmt.Fprintf(&lines, "\n  %s: %s", c.Say, asFlags(c.Options))
	}
	return fmt.Errorf("%w:%s", question.Unwrap(), &lines)
}

// describe tells what was read, by which layout, and what was skipped.
func describe(reading record.Reading) string {
	const mostLayouts = 8
	lines := text.Lines(reading.String())
	if more := len(reading.Layouts) - mostLayouts; more > 0 {
		lines = slices.Insert(lines, 1, fmt.Sprintf("… and %s more", text.Count(more)))
	}
	for i, o := range reading.Layouts[:min(len(reading.Layouts), mostLayouts)] {
		lines = slices.Insert(lines, 1+i, "Layout: "+asFlags(o))
	}
	return strings.Join(lines, "\n")
}
