package money

import (
	"math"
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"
)

func TestAmountsAreReadAsPeopleTypeThem(t *testing.T) {
	for typed, want := range map[string]Amount{
		"25": 2500, "$25": 2500, "25€": 2500, "$ 25": 2500, "1,000": 100000, "12.50": 1250, "12.5": 1250,
		".5": 50, "0": 0, "1,234,567.89": 123456789, "1000000000000": Max,
	} {
		if got, err := Parse(typed); err != nil || got != want {
			t.Errorf("Parse(%q) = %v, %v; want %v", typed, got, err, want)
		}
	}
}

func TestABadAmountIsRefusedWithItsCause(t *testing.T) {
	for cause, typings := range map[string][]string{
		"negative":          {"-5", "-$5", "$-5"},
		"ambiguous":         {"1.000", "12,50", "1,0000", "0,500", "1.000,50", "1.000.000"},
		"finer than a cent": {"0.001", "1.2345", "1000.005"},
		"too large":         {"1000000000000.01", "99999999999999999999999"},
		"not an amount":     {"", "$", ".", "ten", "1e3", "NaN", "0x10", "1 000", "$$5", "5,"},
	} {
		for _, typed := range typings {
			if got, err := Parse(typed); err == nil || !strings.Contains(err.Error(), cause) {
				t.Errorf("Parse(%q) = %v, %v; want %s", typed, got, err, cause)
			}
		}
	}
}

func TestEveryAmountReadsBackFromItsText(t *testing.T) {
	for _, want := range []Amount{0, 5, -5, -2375, Max + 1, math.MaxInt64, math.MinInt64} {
		var got Amount
		if err := got.UnmarshalText([]byte(want.String())); err != nil || got != want {
			t.Errorf("%s reads back as %s, %v", want, got, err)
		}
	}
	if got := Amount(-123456705).Short(); got != "-1,234,567.05" {
		t.Errorf("Short gives %s", got)
	}
}

func TestZeroAndNegativeOddsAreRefused(t *testing.T) {
	for _, typed := range []string{"0:1", "1:0", "0:0", "-1:1", "1:-1", "8", "", "1000001:1", "8:1:1"} {
		if odds, err := ParseOdds(typed); err == nil {
			t.Errorf("ParseOdds(%q) = %v", typed, odds)
		}
	}
}

func TestAWinIsRoundedDownToTheCent(t *testing.T) {
	for typed, want := range map[string]Amount{"27:50": 54, "3 to 2": 151, "0.95:1": 95, "1:2": 50, "push": 0} {
		odds, err := ParseOdds(typed)
		if got, ok := odds.Pay(101); err != nil || !ok || got != want {
			t.Errorf("1.01 at %s wins %v (%v), want %v", typed, got, err, want)
		}
	}
}

func TestAWinAboveTheLimitIsRefused(t *testing.T) {
	for _, stake := range []Amount{Max, math.MaxInt64, -1} {
		if win, ok := (Odds{Win: maxTerm, Stake: 1}).Pay(stake); ok {
			t.Errorf("%v wins %v", stake, win)
		}
	}
}

func TestCommissionIsRoundedUpToTheStepButNeverAboveTheWin(t *testing.T) {
	for _, c := range []struct{ win, step, want Amount }{{1000, 1, 50}, {501, 1, 26}, {3300, 25, 175}, {4000, 25, 200}, {10, 25, 10}, {0, 25, 0}} {
		if got := (5 * Percent).Of(c.win, c.step); got != c.want {
			t.Errorf("5%% of %v by %v is %v, want %v", c.win, c.step, got, c.want)
		}
	}
}

func TestCommissionIsExactOnAnyWin(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		win, rate := random.Int64(), random.Int64N(int64(Whole))
		want := new(big.Int).Mul(big.NewInt(win), big.NewInt(rate))
		want.Add(want, big.NewInt(int64(Whole)-1)).Div(want, big.NewInt(int64(Whole)))
		if got := Rate(rate).Of(Amount(win), Cent); int64(got) != want.Int64() {
			t.Fatalf("%v of %d is %d, want %v", Rate(rate), win, got, want)
		}
	}
}

func TestARateNeedsItsPercentSign(t *testing.T) {
	if rate, err := ParseRate("2.75%"); err != nil || rate != 27_500 {
		t.Errorf("got %v, %v", rate, err)
	}
	for _, typed := range []string{"5", "0.05", "-5%", "100%", "%"} {
		if rate, err := ParseRate(typed); err == nil {
			t.Errorf("ParseRate(%q) = %v", typed, rate)
		}
	}
}

func readsBack[T interface {
	comparable
	String() string
}](f *testing.F, parse func(string) (T, error), seed string) {
	f.Add(seed)
	f.Fuzz(func(t *testing.T, typed string) {
		if value, err := parse(typed); err == nil {
			if again, err := parse(value.String()); err != nil || again != value {
				t.Fatalf("%q is %v, which reads back as %v, %v", typed, value, again, err)
			}
		}
	})
}

func FuzzParse(f *testing.F)     { readsBack(f, Parse, "$1,250.50") }
func FuzzParseOdds(f *testing.F) { readsBack(f, ParseOdds, "0.95 to 1") }
func FuzzParseRate(f *testing.F) { readsBack(f, ParseRate, "2.75%") }
