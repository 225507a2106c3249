package source

import (
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/baccarat/baccarat/internal/record/cell"
	"github.com/baccarat/baccarat/internal/record/label"
)

// maxCellLines is how many lines a quoted cell may run over.
const maxCellLines = 20

// The formats whose cells are parted by single spaces, and not at all.
const (
	Spaces    = "spaces"
	plainText = "text"
)

type separator struct{ mark, format string }

// separators are in order of trust: a comma or a space may also stand in a hand.
var separators = []separator{
	{"\t", "tabs"}, {";", "semicolons"}, {"|", "bars"}, {",", "csv"}, {"，", "wide-commas"}, {"  ", "aligned"}, {" ", Spaces},
	{"\t", plainText},
}

// findSeparator takes the mark that cuts the most lines, and cuts them most
// alike. Spaces count only where no other mark cuts half of the lines.
func findSeparator(first []string) (format string) {
	format, best := plainText, 0
	for _, candidate := range separators {
		if candidate.mark[0] == ' ' && best > 0 {
			break
		}
		widths, cut, alike := map[int]int{}, 0, 0
		for _, line := range first {
			if cells, _ := splitCells(line, candidate.mark); len(cells) > 1 {
				widths[len(cells)]++
				cut, alike = cut+1, max(alike, widths[len(cells)])
			}
		}
		needed := len(first) / 2
		if candidate.mark[0] != ' ' {
			needed = len(first) / 4 // titles may outnumber the rows of a short table
		}
		if cut > needed && cut+alike > best {
			format, best = candidate.format, cut+alike
		}
	}
	return format
}

// hasHeader reports whether an early line names the columns of the next few, the
// winner's among them, as no line of a log does.
func hasHeader(first []string, format string) bool {
	const early, fewest = 10, 3
	mark := separatorOf(format)
	for i := 0; i < early && i+fewest <= len(first) && mark[0] != ' '; i++ {
		names, _ := splitCells(first[i], mark)
		below, _ := splitCells(first[i+fewest-1], mark)
		if len(names) >= fewest && len(below) == len(names) && !strings.ContainsAny(first[i], ":=") &&
			slices.ContainsFunc(names, func(name string) bool { return label.Of(name).Tags == label.Win }) {
			return true
		}
	}
	return false
}

func separatorOf(format string) (mark string) {
	for _, s := range separators {
		if s.format == format {
			mark = s.mark
		}
	}
	return mark
}

// wholeList matches a list in brackets, or a run of letters as long as a shoe.
var wholeList = regexp.MustCompile(`\[[^\[\]]+\]|\([^()]+\)|\pL{30,}`)

// cutLists cuts a line after each list.
func cutLists(line string) (pieces []string) {
	start := 0
	for _, at := range wholeList.FindAllStringIndex(line, -1) {
		pieces, start = append(pieces, line[start:at[1]]), at[1]
	}
	return append(pieces, line[start:])
}

// isLists reports whether the first line below any titles holds several whole lists of results.
// Runs of letters count only where it is the only one, since they may be a table's cells.
func isLists(first []string, words cell.Lexicon) bool {
	isTitle := func(line string) bool { return !strings.ContainsAny(line, ",;|\t") && !wholeList.MatchString(line) }
	for len(first) > 0 && isTitle(first[0]) {
		first = first[1:]
	}
	return len(first) > 0 && len(slices.DeleteFunc(wholeList.FindAllString(first[0], SampleRows), func(list string) bool {
		return !words.IsList(list) || !strings.ContainsAny(list[:1], "[(") && len(first) > 1
	})) > 1
}

// furniture matches a code fence and the line that tells Excel the separator.
var furniture = regexp.MustCompile("^(```\\w*|\"?sep=.\"?)\\s*$")

func readDelimited(file io.Reader, format string, each func(Row) error) error {
	in := newLines(file)
	mark := separatorOf(format)
	for line, ok := in.next(); ok; line, ok = in.next() {
		var err error
		switch number := in.number; {
		case furniture.MatchString(line):
			err = each(Row{Line: number, Noise: true})
		case format == Lists:
			for _, piece := range cutLists(line) {
				if err == nil && strings.Trim(piece, " ,;]})") != "" {
					err = each(rowOf(number, []string{piece}))
				}
			}
		default:
			cells, open := splitCells(line, mark)
			if open {
				cells = closeQuote(in, line, mark)
			}
			if format == Spaces {
				cells = joinHands(cells)
			}
			err = each(rowOf(number, cells))
		}
		if err != nil {
			return err
		}
	}
	return in.err()
}

// joinHands puts back together the cards of a hand that spaces have parted.
func joinHands(words []string) []string {
	var cells []string
	inHand := false
	for _, word := range words {
		c, ok := cell.Card(word)
		if ok = ok && c.Suit != 0; ok && inHand {
			cells[len(cells)-1] += " " + word
		} else {
			cells = append(cells, word)
		}
		inHand = ok
	}
	return cells
}

// closeQuote joins the lines that a quoted cell runs over. If no line closes the
// quote then it was a stray one, and the row stays as it is. (encoding/csv would
// swallow the rest of the file.)
func closeQuote(in *lines, line, mark string) []string {
	joined := line
	for n := range maxCellLines {
		more, ok := in.peek(n)
		if !ok || len(joined)+len(more) > maxLine {
			break
		}
		joined += "\n" + more
		cells, open := splitCells(joined, mark)
		if open {
			continue
		}
		if slices.ContainsFunc(cells, func(c string) bool { return strings.HasPrefix(c, `"`) }) {
			break
		}
		for range n + 1 {
			in.next()
		}
		return cells
	}
	cells, _ := splitCells(line, mark)
	return cells
}

// splitCells cuts a line at each mark that stands outside quotes and square
// brackets. It reports whether a quote is still open at the end.
func splitCells(line, mark string) (cells []string, open bool) {
	spaces := mark[0] == ' '
	if spaces {
		line = strings.TrimSpace(line)
	}
	cells = make([]string, 0, strings.Count(line, mark)+1)
	for more := true; more; {
		line = strings.TrimLeft(line, " ")
		value, rest, closed := cutQuoted(line)
		if !spaces {
			rest = strings.TrimLeft(rest, " ")
		}
		if closed && (rest == "" || strings.HasPrefix(rest, mark)) {
			line, more = strings.CutPrefix(rest, mark)
		} else {
			open = open || !closed && strings.HasPrefix(line, `"`)
			value, line, more = cutBare(line, mark)
		}
		cells = append(cells, value)
	}
	return cells, open
}

// cutQuoted takes the quoted text at the start of a line, where "" is a quote.
func cutQuoted(line string) (value, rest string, closed bool) {
	if !strings.HasPrefix(line, `"`) {
		return "", "", false
	}
	for i := 1; i < len(line); i++ {
		if strings.HasPrefix(line[i:], `""`) {
			i++
		} else if line[i] == '"' {
			return strings.ReplaceAll(line[1:i], `""`, `"`), line[i+1:], true
		}
	}
	return "", "", false
}

// cutBare takes a cell that has no quotes. Programs print a hand as [K, 5].
func cutBare(line, mark string) (value, rest string, more bool) {
	const longestList = 200
	from := 0
	if strings.HasPrefix(line, "[") {
		from = max(0, strings.IndexByte(line[:min(len(line), longestList)], ']'))
	}
	value, rest, more = strings.Cut(line[from:], mark)
	return line[:from+len(value)], rest, more
}
