package outlook

import (
	"math"
	"testing"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/money"
)

func after(t *testing.T, seen ...card.Card) Outlook {
	t.Helper()
	rules, _ := house.Preset("side-bets")
	source, err := New(rules)
	if err != nil {
		t.Fatal(err)
	}
	o, err := source.Next(seen)
	if err != nil {
		t.Fatal(err)
	}
	return o
}

func TestAFullShoeHasTheKnownOutlook(t *testing.T) {
	o := after(t)
	banker := o.Wagers[1]
	if o.Unseen != 416 || math.Abs(o.Tie-0.095156) > 1e-6 || banker.WinChance != o.Banker || math.Abs(banker.HouseEdge-0.010579) > 1e-6 {
		t.Errorf("%+v", o)
	}
}

func TestCostsKeepTheirFractionsOfACent(t *testing.T) {
	cost, _ := after(t).Cost("banker", money.Units(5))
	if got := (1000 * cost).Amount().String(); got != "52.90" {
		t.Errorf("a thousand stakes of 5 cost %s, want 52.90", got)
	}
}

func TestAWagerThatIsNotKnownHasNoCost(t *testing.T) {
	o := after(t, card.Card{Rank: card.King})
	if _, ok := o.Cost("perfect-pair", money.Units(5)); ok {
		t.Error("perfect-pair has a cost after a card with no suit")
	}
	if _, ok := o.Cost("player-pair", money.Units(5)); !ok {
		t.Error("player-pair has no cost, though it needs no suits")
	}
}

func TestATablePricesEveryUsualWagerAndNoCostlyOne(t *testing.T) {
	rules, err := house.Parse("own", []byte(`extends = "every-wager"
[wagers.trips]
pays = [{ holds = [{ in = "player", same = "rank", count = 3 }], odds = "50:1" }, { holds = [{ in = "banker", same = "rank", count = 3 }], odds = "50:1" }]
[wagers.a-costly-one]
pays = [{ holds = [{ in = "player", same = "suit", count = 3 }, { in = "banker-start", same = "rank", count = 2 }, { in = "banker-3", of = "red" }, { same = "suit", count = 4 }], odds = "9:1" }]`))
	if err != nil {
		t.Fatal(err)
	}
	source, _ := New(rules)
	o, _ := source.Next(nil)
	for _, w := range o.Wagers {
		if (w.UnknownSay.ID == "odds.not-at-table") != (w.Name == "a-costly-one") || w.Unknown == "" && w.WinChance == 0 {
			t.Errorf("%+v", w)
		}
	}
}
