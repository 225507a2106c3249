// Package money holds amounts of play money in whole cents, the odds that
// wagers pay, and the rounding of wins and commissions.
package money

import (
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/baccarat/baccarat/internal/text"
	"github.com/baccarat/baccarat/say"
)

// Amount is a number of cents. In JSON it is a string with two decimals.
type Amount int64

const (
	// Cent is the smallest amount.
	Cent Amount = 1
	// Max is the largest amount that can be typed, staked or won on one stake:
	// a trillion. Sums of many such amounts still fit an Amount.
	Max Amount = 1e14
)

// Units returns n whole units of a hundred cents. Where that would overflow it
// returns an amount far beyond [Max], which every table refuses.
func Units[N ~int | ~int32 | ~int64](n N) Amount {
	const most = math.MaxInt64 / 100
	return max(min(Amount(n), most), -most) * 100
}

// String gives the amount with two decimals: "-1250.00".
func (a Amount) String() string {
	sign, units, cents := a.parts()
	return sign + strconv.FormatInt(units, 10) + cents
}

// Short gives the amount as people write it: "1,250" or "9.50".
func (a Amount) Short() string {
	sign, units, cents := a.parts()
	return sign + text.Count(units) + strings.TrimSuffix(cents, ".00")
}

func (a Amount) parts() (sign string, units int64, cents string) {
	units, rest := int64(a/100), int64(a%100)
	if a < 0 {
		sign, units, rest = "-", -units, -rest
	}
	return sign, units, string([]byte{'.', byte('0' + rest/10), byte('0' + rest%10)})
}

// MarshalText writes the amount as [Amount.String] does.
func (a Amount) MarshalText() ([]byte, error) { return []byte(a.String()), nil }

// UnmarshalText reads whatever MarshalText writes, negative amounts too, and
// whatever [Parse] reads.
func (a *Amount) UnmarshalText(data []byte) error {
	cents, err := strconv.ParseInt(strings.Replace(string(data), ".", "", 1), 10, 64)
	parsed := Amount(cents)
	if err != nil || parsed.String() != string(data) {
		if parsed, err = Parse(string(data)); err != nil {
			return err
		}
	}
	*a = parsed
	return nil
}

var (
	typedAmount   = regexp.MustCompile(`^(\d*|[1-9]\d{0,2}(?:,\d{3})+)(?:\.(\d*))?$`)
	pointedAmount = regexp.MustCompile(`^[1-9]\d{0,2}\.\d{3}$`)
	markedAmount  = regexp.MustCompile(`^\d+([.,]\d+)+$`)
)

// Parse reads an amount as people type it: 25, $25, 1,000 or 12.50. It refuses
// one that is negative, above [Max], finer than a cent, or ambiguous, as 12,50
// and 1.000 are.
func Parse(typed string) (Amount, error) {
	s := strings.TrimSpace(typed)
	for _, sign := range []string{"$", "€", "£", "¥"} {
		if strings.HasPrefix(s, sign) || strings.HasSuffix(s, sign) {
			s = strings.TrimSpace(strings.Replace(s, sign, "", 1))
			break
		}
	}
	parts := typedAmount.FindStringSubmatch(s)
	switch {
	case strings.HasPrefix(s, "-") || strings.HasPrefix(s, "−"):
		return 0, say.Fail("amount.negative", "typed", typed)
	case pointedAmount.MatchString(s), parts == nil && markedAmount.MatchString(s):
		return 0, say.Fail("amount.ambiguous", "typed", typed)
	case parts == nil || parts[1]+parts[2] == "":
		return 0, say.Fail("amount.unknown", "typed", typed)
	case len(parts[2]) > 2:
		return 0, say.Fail("amount.too-fine", "typed", typed)
	}
	cents, err := strconv.ParseInt(strings.ReplaceAll(parts[1], ",", "")+(parts[2] + "00")[:2], 10, 64)
	if err != nil || Amount(cents) > Max {
		return 0, say.Fail("amount.too-large", "typed", typed, "max", Max)
	}
	return Amount(cents), nil
}
