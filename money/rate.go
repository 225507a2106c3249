package money

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/baccarat/baccarat/say"
)

// Rate is the house's share of a win, in millionths.
type Rate int64

const (
	// Percent is one part in a hundred.
	Percent Rate = 10_000
	// Whole is 100%.
	Whole = 100 * Percent
)

var typedRate = regexp.MustCompile(`^(\d{1,3})(?:\.(\d{1,4}))?\s*%$`)

// ParseRate reads a percentage below 100, with up to four decimals: "5%",
// "2.75%". Only zero may go without its sign.
func ParseRate(typed string) (Rate, error) {
	s := strings.TrimSpace(typed)
	if s == "0" {
		return 0, nil
	}
	if parts := typedRate.FindStringSubmatch(s); parts != nil {
		millionths, err := strconv.ParseInt(parts[1]+(parts[2] + "0000")[:4], 10, 64)
		if err == nil && Rate(millionths) < Whole {
			return Rate(millionths), nil
		}
	}
	return 0, say.Fail("amount.not-a-rate", "typed", typed)
}

// Of returns the rate's share of a win, rounded up to a multiple of step but
// never above the win. A step below one cent counts as one cent.
func (r Rate) Of(win, step Amount) Amount {
	if win <= 0 || r <= 0 {
		return 0
	}
	// The win is split so that no product can overflow.
	const whole = Amount(Whole)
	rate := Amount(min(r, Whole))
	share := win/whole*rate + (win%whole*rate+whole-1)/whole
	if step > Cent && share%step != 0 {
		share += min(step-share%step, win-share)
	}
	return share
}

// String gives "5%" or "2.75%".
func (r Rate) String() string {
	return strconv.FormatFloat(float64(r)/float64(Percent), 'f', -1, 64) + "%"
}

// MarshalText writes the rate as [Rate.String] does.
func (r Rate) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads the rate as [ParseRate] does.
func (r *Rate) UnmarshalText(data []byte) (err error) {
	*r, err = ParseRate(string(data))
	return err
}
