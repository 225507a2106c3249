package cli

import (
	"strings"
	"testing"
	"time"
)

func TestTheFirstEstimateLeavesOutTheSetUp(t *testing.T) {
	var out strings.Builder
	p, now := progress{out: &out, total: 60_000, noun: "shoe"}, time.Time{}.Add(time.Hour)
	for done := int64(1); out.Len() == 0; done++ {
		p.show(done, now.Add(time.Duration(done)*time.Millisecond))
	}
	if want := "1% of 60,000 shoes, about 59s to go"; !strings.HasPrefix(out.String(), want) {
		t.Errorf("%q, want %q", out.String(), want)
	}
}

func TestAFewSlowReportsGiveNoEstimate(t *testing.T) {
	var out strings.Builder
	p := progress{out: &out, total: 100, noun: "shoe"}
	for done, seconds := range []time.Duration{2, 2, 4} {
		p.show(int64(done+1), time.Time{}.Add(seconds*time.Second))
	}
	if want := "3% of 100 shoes; Ctrl-C reports now\n"; out.String() != want {
		t.Errorf("%q, want %q", out.String(), want)
	}
}
