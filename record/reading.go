package record

import (
	"slices"
	"strings"

	"github.com/baccarat/baccarat/internal/record/sniff"
	"github.com/baccarat/baccarat/internal/text"
	"github.com/baccarat/baccarat/say"
)

// Reading says how a file was read.
type Reading struct {
	Shoes, Coups int
	// Marked reports whether the file says where its shoes start or end.
	Marked bool
	// Layouts are the options that read the file just so: one, or one for each sheet where they differ.
	Layouts []Options
	// Notes tell what a user may not expect, such as that the newest coup came first.
	Notes []say.Phrase
	// Skipped accounts for all that is not blank, a header or a coup.
	Skipped []Skipped
}

// Skipped is the rows, columns or sheets that were passed over for one reason.
type Skipped struct {
	// Why is an id such as "sums" or "hidden-sheet".
	Why   string
	Count int
	// First names the first few.
	First []say.Phrase
}

// The reasons for passing over something.
const (
	aboveCoups   = "above"
	repeatsHead  = "header"
	repeatsCoup  = "repeat"
	marksShoe    = "mark"
	ofSums       = "sums"
	ofRemarks    = "remark"
	ofBets       = "bets"
	noResult     = "no-result"
	besideList   = "note"
	amongList    = "number"
	unreadColumn = "column"
	unreadKey    = "key"
	unreadSheet  = "sheet"
	hiddenSheet  = "hidden-sheet"
)

// Say gives the count, the reason and the first few.
func (s Skipped) Say() say.Phrase {
	return say.New("reading.skipped", "why", s.Why, "count", s.Count, "first", sniff.SayFirst(s.First, s.Count))
}

// Say tells what was read, and what was not.
func (r Reading) Say() []say.Phrase {
	all := append([]say.Phrase{say.New("reading.read", "coups", r.Coups, "shoes", r.Shoes)}, r.Notes...)
	for _, s := range r.Skipped {
		all = append(all, s.Say())
	}
	return all
}

// String is [Reading.Say] in English, a sentence on each line.
func (r Reading) String() string {
	var lines []string
	for _, p := range r.Say() {
		lines = append(lines, p.Sentence())
	}
	return text.Printable(strings.Join(lines, "\n"))
}

func (r *Reading) note(notes ...say.Phrase) {
	for _, p := range notes {
		if len(r.Notes) < 2*sniff.MostNamed && !slices.Contains(r.Notes, p) {
			r.Notes = append(r.Notes, p)
		}
	}
}

// skip takes a function for the name, since most are only counted.
func (r *Reading) skip(why string, name func() say.Phrase) {
	i := slices.IndexFunc(r.Skipped, func(s Skipped) bool { return s.Why == why })
	if i < 0 {
		i, r.Skipped = len(r.Skipped), append(r.Skipped, Skipped{Why: why})
	}
	if s := &r.Skipped[i]; s.Count < sniff.MostNamed {
		s.First = slices.Compact(append(s.First, name()))
	}
	r.Skipped[i].Count++
}
