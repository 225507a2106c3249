package money

import (
	"fmt"
	"math/bits"
	"regexp"
	"strconv"
	"strings"

	"github.com/baccarat/baccarat/say"
)

// maxTerm is the largest number on either side of the odds.
const maxTerm = 1_000_000

// Odds say what a stake wins: Win for every Stake, as in 27:50. The zero Odds
// win nothing, which is a push.
type Odds struct {
	Win, Stake int64
}

var typedOdds = regexp.MustCompile(`^(\d{1,9})(?:\.(\d{1,4}))?\s*(?::|to|-to-|/)\s*(\d{1,9})$`)

// ParseOdds reads "8:1", "8 to 1", "0.95:1" or "push".
func ParseOdds(typed string) (Odds, error) {
	s := strings.ToLower(strings.TrimSpace(typed))
	if s == "push" {
		return Odds{}, nil
	}
	parts := typedOdds.FindStringSubmatch(s)
	if parts == nil {
		return Odds{}, say.Fail("amount.not-odds", "typed", typed)
	}
	// The pattern bounds the digits, so these cannot fail.
	win, _ := strconv.ParseInt(parts[1]+parts[2], 10, 64)
	stake, _ := strconv.ParseInt(parts[3]+strings.Repeat("0", len(parts[2])), 10, 64)
	odds := Odds{Win: win, Stake: stake}
	if odds.Push() || !odds.Valid() {
		return Odds{}, say.Fail("amount.odds-range", "typed", typed, "max", maxTerm)
	}
	return odds, nil
}

// Push reports whether the stake just goes back.
func (o Odds) Push() bool { return o == Odds{} }

// Valid reports whether the odds are a push or have both terms from 1 to 1,000,000.
func (o Odds) Valid() bool {
	return o.Push() || min(o.Win, o.Stake) >= 1 && max(o.Win, o.Stake) <= maxTerm
}

// Pay returns the win on a stake, rounded down to the cent. It reports false
// for a negative stake, odds that are not valid, or a win above [Max].
func (o Odds) Pay(stake Amount) (Amount, bool) {
	if stake < 0 || !o.Valid() {
		return 0, false
	}
	if o.Push() {
		return 0, true
	}
	hi, lo := bits.Mul64(uint64(stake), uint64(o.Win))
	if hi >= uint64(o.Stake) {
		return 0, false
	}
	win, _ := bits.Div64(hi, lo, uint64(o.Stake))
	if win > uint64(Max) {
		return 0, false
	}
	return Amount(win), true
}

// String gives "8:1" or "push".
func (o Odds) String() string {
	if o.Push() {
		return "push"
	}
	return fmt.Sprintf("%d:%d", o.Win, o.Stake)
}

// MarshalText writes the odds as [Odds.String] does.
func (o Odds) MarshalText() ([]byte, error) { return []byte(o.String()), nil }

// UnmarshalText reads the odds as [ParseOdds] does.
func (o *Odds) UnmarshalText(data []byte) (err error) {
	*o, err = ParseOdds(string(data))
	return err
}
