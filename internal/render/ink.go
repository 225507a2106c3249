// Package render draws cards, scoreboards and the drawing chart as text and SVG.
package render

import (
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/internal/speech"
)

// Style is the parameters of a terminal's escape sequence for a colour or weight.
type Style string

// The styles use the terminal's own palette, so they suit light and dark themes.
const (
	Plain   Style = ""
	Bold    Style = "1"
	Faint   Style = "2"
	Reverse Style = "1;7"
	Red     Style = "1;31"
	Green   Style = "1;32"
	Gold    Style = "1;33"
	Blue    Style = "1;94"
)

// Ink draws text, with or without colour. Nothing that it draws needs colour to be read.
type Ink struct {
	Color bool
	speech.Speaker
}

// Paint styles one line of text.
func (k Ink) Paint(style Style, s string) string {
	if !k.Color || style == Plain || s == "" {
		return s
	}
	return "\x1b[" + string(style) + "m" + s + "\x1b[m"
}

// StyleOf is the colour that casinos give to each result.
func StyleOf(winner coup.Winner) Style {
	return map[coup.Winner]Style{coup.Banker: Red, coup.Player: Blue, coup.Tie: Green}[winner]
}

// Fit cuts or pads a line to exactly this width.
func Fit(line string, width int) string {
	line = ansi.Truncate(line, width, "…")
	return line + strings.Repeat(" ", max(width-ansi.StringWidth(line), 0))
}

// FitRight pads a line on its left to at least this width.
func FitRight(line string, width int) string {
	return strings.Repeat(" ", max(width-ansi.StringWidth(line), 0)) + line
}

// Beside sets blocks of lines side by side, with a gap between them.
func Beside(gap int, blocks ...[]string) []string {
	var lines []string
	left := 0
	for _, block := range blocks {
		width := 0
		for i, line := range block {
			if i == len(lines) {
				lines = append(lines, "")
			}
			lines[i] = Fit(lines[i], left) + line
			width = max(width, ansi.StringWidth(line))
		}
		left += width + gap
	}
	return lines
}
