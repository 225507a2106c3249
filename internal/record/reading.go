package record

import (
	"fmt"
	"slices"
	"strings"

	"github.com/baccarat/baccarat/internal/text"
)

// mostNamed is how many things of one kind a reading names before it counts them.
const mostNamed = 8

// Reading says how a file was read.
type Reading struct {
	Shoes, Coups int
	// Marked reports whether the file says where its shoes start or end.
	Marked bool

	format  string
	how     []string
	unread  []string // columns and keys
	skipped []skipped
}

// skipped is the rows or sheets that were passed over for one reason.
type skipped struct {
	noun, why string
	count     int
	places    []string
}

// String tells what was read and how, and on a second line what was not.
func (r Reading) String() string {
	summary := fmt.Sprintf("Read %s in %s from %s: %s.",
		text.Plural(r.Coups, "coup"), text.Plural(r.Shoes, "shoe"), r.format, strings.Join(r.how, "; "))
	var left []string
	for _, s := range r.skipped {
		what := strings.TrimSpace(text.Plural(s.count, s.noun) + " " + s.why)
		left = append(left, fmt.Sprintf("%s (%s)", what, some(s.places, s.count)))
	}
	if len(r.unread) > 0 {
		left = append(left, some(r.unread, len(r.unread)))
	}
	if len(left) > 0 {
		summary += "\nSkipped " + strings.Join(left, "; ") + "."
	}
	return text.Printable(summary)
}

// some names the first few of count things.
func some(names []string, count int) string {
	names = names[:min(len(names), mostNamed)]
	if more := count - len(names); more > 0 {
		return fmt.Sprintf("%s and %s more", strings.Join(names, ", "), text.Count(more))
	}
	return strings.Join(names, ", ")
}

func (r *Reading) note(how string) {
	if len(r.how) < 2*mostNamed && !slices.Contains(r.how, how) {
		r.how = append(r.how, how)
	}
}

func (r *Reading) ignore(column string) {
	if len(r.unread) < maxColumns && !slices.Contains(r.unread, column) {
		r.unread = append(r.unread, column)
	}
}

func (r *Reading) skip(noun, why, place string) {
	i := slices.IndexFunc(r.skipped, func(s skipped) bool { return s.noun == noun && s.why == why })
	if i < 0 {
		i, r.skipped = len(r.skipped), append(r.skipped, skipped{noun: noun, why: why})
	}
	s := &r.skipped[i]
	if s.count++; s.count <= mostNamed {
		s.places = append(s.places, place)
	}
}
