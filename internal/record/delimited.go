package record

import (
	"regexp"
	"slices"
	"strings"
)

// maxCellLines is how many lines a quoted cell may run over.
const maxCellLines = 20

type separator struct{ mark, format string }

// separators are in order of trust: a comma or a space may also stand in a hand.
var separators = []separator{
	{"\t", "tab-separated text"}, {";", "CSV with semicolons"}, {"|", "text with bars"},
	{",", "CSV"}, {"，", "CSV"}, {"  ", "aligned text"}, {" ", "text"},
}

// findSeparator takes the mark that cuts the most lines, and cuts them most
// alike. Spaces count only where no other mark cuts half of the lines.
func findSeparator(first []string) separator {
	best, bestScore := separator{"\t", "text"}, 0
	for _, candidate := range separators {
		if candidate.mark[0] == ' ' && bestScore > 0 {
			break
		}
		widths, filled, cut, alike := map[int]int{}, 0, 0, 0
		for _, line := range first {
			if strings.TrimSpace(line) != "" {
				filled++
			}
			if cells, _ := splitCells(line, candidate.mark); len(cells) > 1 {
				widths[len(cells)]++
				cut, alike = cut+1, max(alike, widths[len(cells)])
			}
		}
		needed := filled / 2
		if candidate.mark[0] != ' ' {
			needed = filled / 4 // titles may outnumber the rows of a short table
		}
		if cut > needed && cut+alike > bestScore {
			best, bestScore = candidate, cut+alike
		}
	}
	return best
}

// furniture matches a code fence and the line that tells Excel the separator.
var furniture = regexp.MustCompile("^(```\\w*|\"?sep=.\"?)\\s*$")

func (s *sheet) readDelimited(in *lines, mark string) error {
	for line, ok := in.next(); ok; line, ok = in.next() {
		if furniture.MatchString(line) {
			continue
		}
		r := row{line: in.number}
		var open bool
		if r.cells, open = splitCells(line, mark); open {
			r.cells = closeQuote(in, line, mark)
		}
		if s.spaced {
			r.cells = joinHands(r.cells)
		}
		if err := s.add(r); err != nil {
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
		c, ok := readCard(word)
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
		cell, rest, closed := cutQuoted(line)
		if !spaces {
			rest = strings.TrimLeft(rest, " ")
		}
		if closed && (rest == "" || strings.HasPrefix(rest, mark)) {
			line, more = strings.CutPrefix(rest, mark)
		} else {
			open = open || !closed && strings.HasPrefix(line, `"`)
			cell, line, more = cutBare(line, mark)
		}
		cells = append(cells, cell)
	}
	return cells, open
}

// cutQuoted takes the quoted text at the start of a line, where "" is a quote.
func cutQuoted(line string) (cell, rest string, closed bool) {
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
func cutBare(line, mark string) (cell, rest string, more bool) {
	const longestHand = 200
	from := 0
	if strings.HasPrefix(line, "[") {
		from = max(0, strings.IndexByte(line[:min(len(line), longestHand)], ']'))
	}
	cell, rest, more = strings.Cut(line[from:], mark)
	return line[:from+len(cell)], rest, more
}
