package cli

import (
	"fmt"
	"io"
	"runtime"
	"time"

	"github.com/baccarat/baccarat/internal/text"
)

// progress keeps one line up to date on a terminal, and elsewhere adds one now and then.
type progress struct {
	out         io.Writer
	noun        string
	done, total int64
	// uneven work gets no estimate, and has nothing to report before its end.
	uneven bool
	due    time.Time
	width  int // of the line on the terminal

	// The pace is measured from the first report on, which leaves out the run's set-up.
	reports   int
	firstDone int64
	firstAt   time.Time
}

func (p *progress) show(done int64, now time.Time) {
	if p.reports++; p.reports == 1 {
		p.firstDone, p.firstAt, p.due = done, now, now.Add(time.Second)
	}
	if p.done = done; now.Before(p.due) || done == p.total {
		return
	}
	line := fmt.Sprintf("%d%% of %s", 100*done/p.total, text.Plural(p.total, p.noun))
	if !p.uneven {
		line += p.estimate(now) + "; Ctrl-C reports now"
	}
	if !isTerminal(p.out) {
		fmt.Fprintln(p.out, line)
		p.due = now.Add(10 * time.Second)
		return
	}
	p.width = max(p.width, len(line))
	fmt.Fprintf(p.out, "\r%-*s", p.width, line)
	p.due = now.Add(time.Second / 4)
}

// estimate waits for a few rounds of reports, since the workers send theirs in bursts.
func (p *progress) estimate(now time.Time) string {
	if p.reports <= 4*runtime.GOMAXPROCS(0) {
		return ""
	}
	left := float64(now.Sub(p.firstAt)) * float64(p.total-p.done) / float64(p.done-p.firstDone)
	return fmt.Sprintf(", about %s to go", time.Duration(min(left, 1e18)).Round(time.Second))
}

func (p *progress) end(interrupted bool) {
	if p.width > 0 {
		fmt.Fprintf(p.out, "\r%*s\r", p.width+len("^C"), "")
	}
	if interrupted && p.done > 0 && p.done < p.total {
		fmt.Fprintf(p.out, "baccarat: interrupted after %s of %s\n", text.Count(p.done), text.Plural(p.total, p.noun))
	}
}
