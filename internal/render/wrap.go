package render

import (
	"regexp"
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// A line may break at a space, and between the characters of Chinese and Japanese, but not before
// a closing mark or after an opening one.
const (
	unspaced = `\p{Han}\p{Hiragana}\p{Katakana}`
	opening  = `（「『“‘`
	closing  = `，。、；：！？）」』”’ー…ゃゅょっャュョッァィゥェォ`
)

var unbroken = regexp.MustCompile(` *[` + opening + `]*(?:[` + unspaced + `]|[^ ` + unspaced + `（「『，。、；：！？）」』]+|.)[` + closing + `]*`)

// Wrap breaks words into lines that take no more than a width of the terminal.
func Wrap(words string, width int) []string {
	lines := []string{""}
	for _, part := range unbroken.FindAllString(words, -1) {
		last := len(lines) - 1
		if ansi.StringWidth(lines[last]+part) <= width {
			lines[last] += part
			continue
		}
		if lines[last] == "" {
			lines = lines[:last]
		}
		lines = append(lines, strings.Split(ansi.Hardwrap(strings.TrimLeft(part, " "), width, true), "\n")...)
	}
	return lines
}
