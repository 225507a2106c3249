package audit

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/baccarat/baccarat/internal/text"
	"github.com/baccarat/baccarat/record"
)

// Text writes the report for people, listing at most this many faults.
func (r Report) Text(most int) string {
	var b strings.Builder
	verdict := "No faults"
	if r.FaultCount > 0 {
		verdict = text.Plural(r.FaultCount, "fault")
	}
	fmt.Fprintf(&b, "%s in %s, under the rules of %s with %s.\n",
		verdict, text.Plural(r.Coups, "coup"), strings.ReplaceAll(string(r.Game), "-", " "), text.Plural(r.Decks, "deck"))
	for _, note := range r.Notes {
		fmt.Fprintln(&b, note)
	}
	if r.FaultCount > 0 {
		r.writeFaults(&b, most)
	}
	r.writeOdds(&b)
	return text.Printable(b.String())
}

func (r Report) writeFaults(b *strings.Builder, most int) {
	b.WriteString("\nBy kind\n")
	for _, p := range r.Patterns[:min(len(r.Patterns), most)] {
		fmt.Fprintf(b, "  %s: %s of %s\n", p.What, text.Plural(p.Times, "time"), text.Count(p.Of))
	}
	if more := len(r.Patterns) - most; more > 0 {
		fmt.Fprintf(b, "  … and %s more\n", text.Count(more))
	}
	b.WriteString("\nFaults\n")
	listed := r.Faults[:min(len(r.Faults), most)]
	for _, f := range listed {
		side := ""
		if f.Side != "" {
			side = " (" + f.Side + ")"
		}
		fmt.Fprintf(b, "  %s, coup %d%s: %s.\n", record.Entry{Sheet: f.Sheet, Line: f.Line}.Place(), f.Coup, side, f.Message)
	}
	switch more := text.Count(r.FaultCount - len(listed)); {
	case len(listed) < len(r.Faults):
		fmt.Fprintf(b, "  … and %s more; --all lists them\n", more)
	case len(listed) < r.FaultCount:
		fmt.Fprintf(b, "  … and %s more, past the limit of %s listed\n", more, text.Count(MaxFaults))
	}
}

func (r Report) writeOdds(b *strings.Builder) {
	if r.Winners.P == nil {
		return
	}
	const layout = "%-12s%12s%12s\n"
	row := func(name string, c Count) {
		tenths := int(c.Expected*10 + 0.5)
		fmt.Fprintf(b, layout, "  "+name, text.Count(c.Seen), fmt.Sprintf("%s.%d", text.Count(tenths/10), tenths%10))
	}
	fmt.Fprintf(b, "\n"+layout, "Winners", "seen", "expected")
	for _, winner := range winners {
		row(text.Capital(winner), r.Winners.Counts[winner])
	}
	fmt.Fprintf(b, "  %s\n\n"+layout, judge(r.Winners.P), "Streaks", "seen", "expected")
	for i, c := range r.Streaks.Lengths {
		name := "of " + strconv.Itoa(i+1)
		if i+1 == longStreak {
			name += "+"
		}
		if c.Seen > 0 || c.Expected >= 0.05 {
			row(name, c)
		}
	}
	fmt.Fprintf(b, "  %s\n", judge(r.Streaks.P))
	b.WriteString(`
p is the chance that a fair game strays at least this far from the odds. One
fair record in 20 has p below 0.05, so a small p is a reason to look closer,
and no proof of cheating. A large p does not prove a game fair. Neither says
anything of the next coup.
`)
}

func judge(p *float64) string {
	switch {
	case p == nil:
		return "Too few to test."
	case *p < 0.0001:
		return "p < 0.0001: very unusual for a fair game."
	case *p < 0.05:
		return fmt.Sprintf("p = %.2g: unusual for a fair game.", *p)
	}
	return fmt.Sprintf("p = %.2f: nothing unusual.", *p)
}
