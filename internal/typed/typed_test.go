package typed

import (
	"fmt"
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/baccarat/baccarat/card"
)

func FuzzParseTags(f *testing.F) {
	f.Add("0,0,0,-1,-1,-1,-1,2,2,0")
	f.Add("[+0.5 −.9 -1.1 -2.7 -2.7 -3.3 -3.6 5.4 999999.999 1.]")
	f.Fuzz(func(t *testing.T, list string) {
		tags, err := Tags(list)
		if err != nil {
			return
		}
		if again, err := Tags(strings.Trim(fmt.Sprint(tags), "[]")); err != nil || again != tags {
			t.Errorf("%q reads as %v, and that as %v, %v", list, tags, again, err)
		}
	})
}

func FuzzRampAndRisk(f *testing.F) {
	f.Add("4:1, 6 : 2.5;-8=0")
	f.Add("2.5 %")
	f.Fuzz(func(t *testing.T, typed string) {
		if risk, err := Risk(typed); err == nil && !(risk > 0 && risk < 1) {
			t.Errorf("%q is a risk of %v", typed, risk)
		}
		if ramp, err := Ramp(typed); err == nil && len(*ramp) != strings.Count(typed, ":")+strings.Count(typed, "=") {
			t.Errorf("%q is %v", typed, *ramp)
		}
	})
}

func TestSharesAreReadAsPeopleTypeThem(t *testing.T) {
	for typed, share := range map[string]string{
		"1/3": "1/3", "2 / 4": "1/2", "0.25": "1/4", ".5": "1/2", "40%": "2/5", "0": "0", "1.": "1", "010/020": "1/2", "08/09": "8/9",
	} {
		if got, err := Share(typed); err != nil || got.RatString() != share {
			t.Errorf("%q was read as %s: %v", typed, got, err)
		}
	}
	for _, typed := range []string{"", "3/2", "-1/2", "0/0", "1/0", "50", "101%", "0,5", "1e-999999999", "0x1p-2", "0." + strings.Repeat("3", 60)} {
		if share, err := Share(typed); err == nil {
			t.Errorf("%q was read as %s", typed, share)
		}
	}
}

func FuzzParseShare(f *testing.F) {
	for _, typed := range []string{"1/3", "0.25", "40%", "1./2."} {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		if share, err := Share(typed); err == nil && (share.Sign() < 0 || share.Cmp(big.NewRat(1, 1)) > 0) {
			t.Errorf("%q was read as %s", typed, share)
		}
	})
}

func FuzzDealt(f *testing.F) {
	f.Add("5 ? king of hearts,？")
	f.Fuzz(func(t *testing.T, list string) {
		cards, err := Dealt(list)
		unknown := len(cards) - len(slices.DeleteFunc(slices.Clone(cards), func(c card.Card) bool { return !c.Valid() }))
		if err == nil && unknown > strings.Count(list, "?")+strings.Count(list, "？") {
			t.Errorf("%q was read as %v", list, cards)
		}
	})
}
