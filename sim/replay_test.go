package sim

import (
	"slices"
	"strings"
	"testing"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/internal/dealer/dealertest"
	"github.com/baccarat/baccarat/internal/ending"
	"github.com/baccarat/baccarat/money"
)

// replay plays coups that stand apart by commas: a winner's letter, two totals
// such as 7-6, or cards in dealing order. A slash starts a new shoe.
func replay(rules string, plan Plan, record string) ([]ReplayReport, error) {
	r := dealertest.Must(NewReplay(dealertest.Preset(rules), plan))
	for shoe, coups := range strings.Split(record, "/") {
		for word := range strings.SplitSeq(coups, ",") {
			c := Recorded{Shoe: shoe}
			switch len(word) {
			case 1:
				c.Winner = ending.Winners[strings.Index("PBT", word)]
			case 3:
				c.PlayerTotal, c.BankerTotal = new(int(word[0]-'0')), new(int(word[2]-'0'))
				c.Winner = coup.Compare(*c.PlayerTotal, *c.BankerTotal)
			default:
				c.Cards = dealertest.Must(coup.Deal(&card.Shoe{Cards: dealertest.Must(card.ParseList(word))}))
				c.Winner = c.Cards.Winner()
			}
			if err := r.Play(c); err != nil {
				return nil, err
			}
		}
	}
	return r.Reports(), nil
}

func TestAReplayPaysWhatTheRecordShowsAndNeverGuesses(t *testing.T) {
	for _, c := range []struct{ rules, wager, record, want string }{
		{"mini", "banker", "P,T,P,B,B", "17.50"},
		{"mini", Follow, "T,P,P,T,B/B,B", "19.00"},
		{"mini", "banker", "P,P,P,P,B", "-100.00"},
		{"ez", "banker", "P,3-8", "10.00"},
		{"ez", "banker", "P,B", "banker cannot be settled from the coup's winner alone"},
		{"ez", "banker", "6-7", "banker cannot be settled from the coup's totals alone"},
		{"ez", "dragon-7", "P,K K 6 2 5", "790.00"},
		{"side-bets", "player-pair", "4 2 4 3", "110.00"},
		{"side-bets", "player-pair", "8-5", "cannot be settled from the coup's totals alone"},
		{"side-bets", "perfect-pair", "4 2 4 3", "it needs the cards' suits"},
		{"side-bets", "perfect-pair", "4h 2 4h 3", "250.00"},
		{"every-wager", "player-red", "4s 2 4h 3,4h 2 4d 3", "30.00"},
		{"every-wager", "player-red", "4 2 4h 3", "it needs the cards' suits"},
		{"every-wager", "player-red", "8-5", "cannot be settled from the coup's totals alone"},
		{"every-wager", "three-giving-eight", "0 0 2 3 8", "2000.00"},
	} {
		plan := planOf("martingale")
		plan.Wager = c.wager
		reports, err := replay(c.rules, plan, c.record)
		if err == nil && reports[0].Net.String() != c.want || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s over %s: %+v, %v; want %s", c.wager, c.record, reports, err, c.want)
		}
	}
}

func TestAStakeThatIsCutDownLeavesTheSystemWhereItAsked(t *testing.T) {
	plan := planOf("fibonacci")
	plan.Bankroll, plan.MaxBet = money.Units(1000), money.Units(25)
	// It asks for 10, 10, 20, 30, 50, 80, 30 and 10.
	r := dealertest.Must(replay("mini", plan, "B,B,B,B,B,P,P,P"))[0]
	if r.Staked != 150 || r.Net != money.Units(-30) {
		t.Errorf("%+v", r)
	}
}

func TestARecordThatNoCoupFitsIsPlayedByItsWinnerOrRefused(t *testing.T) {
	r := dealertest.Must(NewReplay(dealertest.Preset("mini"), planOf("flat")))
	for _, cards := range []coup.Coup{{Player: coup.Hand{{Rank: 9}}}, {Player: coup.Hand{{Rank: 9}, {Rank: 99}}, Banker: make(coup.Hand, 2)}} {
		if err := r.Play(Recorded{Winner: coup.Player, Cards: cards}); err != nil {
			t.Error(err)
		}
	}
	if report := r.Reports()[0]; report.Faulty != 2 || report.Net != money.Units(20) || r.Play(Recorded{}) == nil {
		t.Errorf("%+v", report)
	}
}

func TestAStopLossEndsASessionAndRuinComesFirst(t *testing.T) {
	for stopLoss, want := range map[int64]ReplayReport{
		30: {Coups: 2, Stopped: 1, Net: money.Units(-30)}, 31: {Coups: 3, Stopped: 1, Net: money.Units(-70)},
		71: {Coups: 4, Ruin: 1, Net: money.Units(-100)}, 500: {Coups: 4, Ruin: 1, Net: money.Units(-100)},
	} {
		plan := planOf("martingale")
		plan.StopLoss = money.Units(stopLoss)
		if r := dealertest.Must(replay("mini", plan, "B,B,B,B,P"))[0]; r.Coups != want.Coups || r.Stopped != want.Stopped || r.Ruin != want.Ruin || r.Net != want.Net {
			t.Errorf("%d: %+v", stopLoss, r)
		}
	}
}

func TestATraceHasEachCoupsStakeResultAndChips(t *testing.T) {
	plan := planOf("martingale")
	plan.Wager, plan.Trace, plan.Target = Follow, true, money.Units(109)
	want := []Step{
		{1, 0, coup.Player, "", 0, 0, 10000}, {2, 0, coup.Banker, "player", 1000, -1000, 9000}, {3, 1, coup.Banker, "", 0, 0, 9000},
		{4, 1, coup.Tie, "banker", 2000, 0, 9000}, {5, 1, coup.Banker, "banker", 2000, 1900, 10900},
	}
	if got := dealertest.Must(replay("mini", plan, "P,B/B,T,B,P"))[0].Trace; !slices.Equal(got, want) {
		t.Errorf("%+v", got)
	}
}

func TestATraceEndsAtItsLimitAndTheReplayGoesOn(t *testing.T) {
	plan := planOf("flat")
	plan.Trace, plan.Coups = true, MaxCoups
	if r := dealertest.Must(replay("mini", plan, strings.Repeat("T,", MaxTrace)+"P"))[0]; len(r.Trace) != MaxTrace || r.Net != plan.Unit {
		t.Errorf("%d steps, and a result of %v", len(r.Trace), r.Net)
	}
}
