package text

import (
	"strings"
	"testing"
)

func TestUsersTextCannotCommandATerminal(t *testing.T) {
	const typed = "a\x1b[2J\u202e\u009b"
	for _, shown := range []string{Quote(typed), Printable(typed)} {
		if strings.ContainsAny(shown, "\x1b\u202e\u009b") {
			t.Errorf("%q", shown)
		}
	}
}

func TestALongWordIsCutShort(t *testing.T) {
	if got := Quote(strings.Repeat("é", 500)); got != `"`+strings.Repeat("é", 40)+`…"` {
		t.Error(got)
	}
}

func TestCountsAreWrittenAsPeopleWriteThem(t *testing.T) {
	got := List([]string{Plural(1, "coup"), Plural(1200, "shoe"), Count(-100), Count(-1234567)}, "or")
	if got != "1 coup, 1,200 shoes, -100 or -1,234,567" {
		t.Error(got)
	}
}
