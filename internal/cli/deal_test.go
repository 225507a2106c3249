package cli

import (
	"testing"

	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/speech"
	"github.com/baccarat/baccarat/money"
)

func FuzzABetIsRefusedOrIsAStakeOnAnOfferedWager(f *testing.F) {
	f.Add("banker=10", " Banker = $1,000.50")
	f.Add("dragon-7=1000000000000", "DRAGON-7=0.01")
	f.Add("tie", "=5=")
	rules, _ := house.Preset("ez")
	f.Fuzz(func(t *testing.T, one, other string) {
		stakes, err := parseBets(rules, []string{one, other}, speech.Speaker{})
		if err == nil && (len(stakes) == 0 || len(stakes) == 2 && stakes[0].Wager == stakes[1].Wager) {
			t.Fatalf("the stakes are %+v", stakes)
		}
		for _, stake := range stakes {
			again, err := parseBet(rules, stake.Wager+"="+stake.Amount.String(), speech.Speaker{})
			if err != nil || again != stake || stake.Amount <= 0 || stake.Amount > money.Max {
				t.Fatalf("%+v reads back as %+v, %v", stake, again, err)
			}
		}
	})
}
