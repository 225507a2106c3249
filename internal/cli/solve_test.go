package cli

import (
	"math/big"
	"strings"
	"testing"
)

func TestSharesAreReadAsPeopleTypeThem(t *testing.T) {
	for typed, share := range map[string]string{
		"1/3": "1/3", "2 / 4": "1/2", "0.25": "1/4", ".5": "1/2", "40%": "2/5", "0": "0", "1.": "1", "010/020": "1/2", "08/09": "8/9",
	} {
		if got, err := parseShare(typed); err != nil || got.RatString() != share {
			t.Errorf("%q was read as %s: %v", typed, got, err)
		}
	}
	for _, typed := range []string{"", "3/2", "-1/2", "0/0", "1/0", "50", "101%", "0,5", "1e-999999999", "0x1p-2", "0." + strings.Repeat("3", 60)} {
		if share, err := parseShare(typed); err == nil {
			t.Errorf("%q was read as %s", typed, share)
		}
	}
}

func FuzzParseShare(f *testing.F) {
	for _, typed := range []string{"1/3", "0.25", "40%", "1./2."} {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		if share, err := parseShare(typed); err == nil && (share.Sign() < 0 || share.Cmp(big.NewRat(1, 1)) > 0) {
			t.Errorf("%q was read as %s", typed, share)
		}
	})
}
