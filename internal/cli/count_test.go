package cli

import (
	"fmt"
	"strings"
	"testing"
)

func FuzzParseTags(f *testing.F) {
	f.Add("0,0,0,-1,-1,-1,-1,2,2,0")
	f.Add("[+0.5 −.9 -1.1 -2.7 -2.7 -3.3 -3.6 5.4 999999.999 1.]")
	f.Fuzz(func(t *testing.T, list string) {
		tags, err := parseTags(list)
		if err != nil {
			return
		}
		if again, err := parseTags(strings.Trim(fmt.Sprint(tags), "[]")); err != nil || again != tags {
			t.Errorf("%q reads as %v, and that as %v, %v", list, tags, again, err)
		}
	})
}

func FuzzRampAndRisk(f *testing.F) {
	f.Add("4:1, 6 : 2.5;-8=0")
	f.Add("2.5 %")
	f.Fuzz(func(t *testing.T, typed string) {
		if risk, err := parseRisk(typed); err == nil && !(risk > 0 && risk < 1) {
			t.Errorf("%q is a risk of %v", typed, risk)
		}
		if ramp, err := parseRamp(typed); err == nil && len(*ramp) != strings.Count(typed, ":")+strings.Count(typed, "=") {
			t.Errorf("%q is %v", typed, *ramp)
		}
	})
}
