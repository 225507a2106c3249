package odds_test

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/odds"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func next(preset string, decks int, seen string) (*odds.Coup, error) {
	rules := must(house.Preset(preset))
	rules.Decks = decks
	return must(odds.New(rules)).Next(must(card.ParseList(seen))...)
}

func TestWinnersHaveTheKnownWays(t *testing.T) {
	for decks, want := range map[int][4]int64{
		1: {14658134400, 6737232640, 6548674432, 1372227328},
		6: {878869206895680, 403095751234560, 392220492728832, 83552962932288},
		8: {4998398275503360, 2292252566437888, 2230518282592256, 475627426473216},
	} {
		c := must(next("mini", decks, ""))
		if got := [4]int64{c.Deals(), c.Ways(coup.Banker), c.Ways(coup.Player), c.Ways(coup.Tie)}; got != want {
			t.Errorf("%d decks: %v, want %v", decks, got, want)
		}
	}
}

func TestTheLargestShoeDoesNotOverflow(t *testing.T) {
	c := must(next("mini", card.MaxDecks, ""))
	want := new(big.Int).MulRange(619, 624).String()
	if got := c.Ways(coup.Banker) + c.Ways(coup.Player) + c.Ways(coup.Tie); fmt.Sprint(got) != want || got != c.Deals() {
		t.Errorf("%d ways of %d deals, want %s", got, c.Deals(), want)
	}
}

func TestWagersHaveTheKnownEdges(t *testing.T) {
	for preset, edges := range map[string]map[string]string{
		"ez":            {"banker": "1.0183"},
		"no-commission": {"banker": "1.4581"},
		"side-bets": {
			"banker": "1.0579", "player": "1.2351", "tie": "14.3596", "player-pair": "10.3614", "banker-pair": "10.3614",
			"either-pair": "13.7099", "perfect-pair": "13.0294", "player-dragon-bonus": "2.6517", "banker-dragon-bonus": "9.3731",
			"tie-0": "12.4527", "tie-7": "6.3899", "dragon-7": "7.6113", "panda-8": "10.1876", "super-6": "29.9772",
			"lucky-6": "16.6836", "small-tiger": "14.3325", "big-tiger": "15.2533", "tiger-tie": "30.7354",
			"tiger-pair": "16.1217", "big": "4.3457", "small": "5.2829",
		},
		"every-wager": {
			"lucky-7": "18.2961", "small-lucky-7": "13.0453", "big-lucky-7": "15.4063", "super-lucky-7": "14.8343",
			"heavenly-9": "9.3105", "blazing-7s": "7.7797", "ox-6": "10.3376", "kill": "13.7559", "three-card-six": "13.3676",
			"player-three-card-win": "5.6860", "banker-three-card-win": "8.3044", "bad-beat": "8.4585", "quik": "8.1550",
			"royal-match": "6.4597", "three-giving-eight": "8.6823", "player-red": "25.1807", "player-trips": "76.9292",
			"monkey": "16.5040", "coloured-pair": "4.0964", "lucky-nines": "19.0583",
		},
	} {
		c := must(next(preset, 8, ""))
		for name, want := range edges {
			ev := must(c.Wager(name)).EV
			if got := ev.Mul(ev, big.NewRat(-100, 1)).FloatString(4); got != want {
				t.Errorf("%s under %s: %s%%, want %s%%", name, preset, got, want)
			}
		}
	}
}

func TestBankerHasTheKnownSpreadAndEffectsOfRemoval(t *testing.T) {
	c := must(next("mini", 8, ""))
	if got := must(c.Wager("banker")).Stdev; math.Abs(got-0.92737) > 1e-5 {
		t.Errorf("standard deviation %v, want 0.92737", got)
	}
	effects := must(c.Removal("banker"))
	for i, want := range []float64{440, 522, 649, 1157, -827, -1132, -827, -502, -231, 188, 188, 188, 188} {
		if got, _ := effects[card.Rank(i+1)].Float64(); math.Round(got*1e7) != want {
			t.Errorf("%s: %v, want %ve-7", card.Rank(i+1), got, want)
		}
	}
}

// Taking out a card at random cannot change the odds.
func TestEffectsOfRemovalAverageToZero(t *testing.T) {
	c := must(next("side-bets", 2, "Kh Kh Ks 5d 5c 5c 5h 5d 5h 5s 5s"))
	for _, name := range []string{"banker", "tiger-pair", "perfect-pair"} {
		effects, total := must(c.Removal(name)), new(big.Rat)
		for rank, effect := range effects {
			left := int64(8)
			if rank == card.King {
				left = 5
			}
			total.Add(total, effect.Mul(effect, big.NewRat(left, 1)))
		}
		if total.Sign() != 0 || effects[5] != nil {
			t.Errorf("%s: the effects sum to %s, and the fives that are gone have %v", name, total, effects[5])
		}
	}
}

const mixedRules = `extends = "side-bets"
decks = 4
[wagers.mixed]
commission = "2.5%"
pays = [
  { twin_pairs = true, player_pair = "suited", banker_pair = "unsuited", odds = "70:1" },
  { twin_pairs = true, winner = "tie", odds = "50:1" },
  { player_pair = "unsuited", banker_pair = "suited", cards = 6, odds = "7:2" },
  { player_pair = "none", banker_pair = "unsuited", winner = "banker", odds = "3:1" },
  { player_pair = "suited", margin = [1, 2, 3], odds = "push" },
]
`

func TestOddsAgreeWithDealingEverySequence(t *testing.T) {
	rules := must(house.Parse("mixed.toml", []byte(mixedRules)))
	calculator := must(odds.New(rules))
	random := rand.New(rand.NewPCG(1, 2))
	for _, pool := range []string{"Kh Kh Ks Qh Qh Td 3c", "Kh Ks Qh Qh 4d 4d 4c", "Ah Ah As 2c 2c 7d Jh", "Ah 2c 3d 4s 5h 6c 7d 8s 9h Th"} {
		cards := slices.Repeat(must(card.ParseList(pool)), 2)
		random.Shuffle(len(cards), func(i, j int) { cards[i], cards[j] = cards[j], cards[i] })
		left := cards[:9]
		seen := must(card.Shuffle(rules.Decks, card.Seed{})).Cards
		for _, c := range left {
			i := slices.Index(seen, c)
			seen = slices.Delete(seen, i, i+1)
		}
		dealt := map[house.Facts]int64{}
		dealAll(left, 0, dealt)
		c := must(calculator.Next(seen...))
		for _, w := range rules.Wagers {
			want := make([]int64, 1+len(w.Pays))
			for facts, n := range dealt {
				want[1+w.Match(facts)] += n
			}
			if got := must(c.Wager(w.Name)); got.Lose != want[0] || !slices.Equal(got.Lines, want[1:]) || got.Win+got.Push+got.Lose != c.Deals() {
				t.Errorf("%s from %v: %+v, want %v", w.Name, left, got, want)
			}
		}
	}
}

func dealAll(cards []card.Card, placed int, dealt map[house.Facts]int64) {
	if placed < 6 {
		for i := placed; i < len(cards); i++ {
			cards[placed], cards[i] = cards[i], cards[placed]
			dealAll(cards, placed+1, dealt)
			cards[placed], cards[i] = cards[i], cards[placed]
		}
		return
	}
	c := must(coup.Deal(&card.Shoe{Cards: cards}))
	pair := func(h coup.Hand) house.Pair {
		switch {
		case h[0] == h[1]:
			return house.SuitedPair
		case h.Pair():
			return house.UnsuitedPair
		}
		return house.NoPair
	}
	dealt[house.Facts{
		PlayerTotal: c.Player.Total(), BankerTotal: c.Banker.Total(), PlayerCards: len(c.Player), BankerCards: len(c.Banker),
		PlayerPair: pair(c.Player), BankerPair: pair(c.Banker),
		TwinPairs: c.Player.Pair() && c.Banker.Pair() && c.Player[0].Rank == c.Banker[0].Rank,
	}]++
}

func TestAWagerIsKnownOnlyIfTheSeenCardsGiveWhatItNeeds(t *testing.T) {
	full := must(next("side-bets", 8, "Kh Ks Qd 5c"))
	for seen, unknown := range map[string][]string{
		"K Ks Q 5":   {"perfect-pair"},
		"0 Ks Qd 5c": {"perfect-pair", "player-pair", "tiger-pair"},
	} {
		c := must(next("side-bets", 8, seen))
		for _, name := range []string{"banker", "dragon-7", "player-pair", "tiger-pair", "perfect-pair"} {
			got, err := c.Wager(name)
			if errors.Is(err, odds.ErrUnknown) != slices.Contains(unknown, name) {
				t.Errorf("%s after %s: %v", name, seen, err)
			} else if err == nil && got.EV.Cmp(must(full.Wager(name)).EV) != 0 {
				t.Errorf("%s after %s differs from its odds with every suit given", name, seen)
			}
		}
	}
}

func TestAShoeThatCannotExistIsRefused(t *testing.T) {
	for seen, want := range map[string]string{
		"5 5 5h 5 5":                   "seen card 5 is one 5 too many: a shoe of 1 deck holds 4",
		"Kh Kh":                        "seen card 2 is one Kh too many",
		strings.Repeat("0 ", 16) + "K": "one ten-value card too many",
		strings.Repeat("A 2 3 4 5 6 7 8 9 T J ", 4) + "Q Q Q": "5 cards left",
	} {
		if _, err := next("mini", 1, seen); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v, want %q", seen, err, want)
		}
	}
	if _, err := next("mini", 1, "0 K K K Kc"); err != nil {
		t.Errorf("a vague card took one that another names: %v", err)
	}
	if _, err := must(odds.New(must(house.Preset("mini")))).Next(card.Card{}); err == nil {
		t.Error("a face-down card counted as seen")
	}
}

func TestAGameWithChoicesIsRefused(t *testing.T) {
	if _, err := odds.New(must(house.Preset("banque"))); err == nil {
		t.Error("banque has odds")
	}
}

func TestGoroutinesShareACoupAndEachGetsItsOwnFigures(t *testing.T) {
	rules := must(house.Parse("mixed.toml", []byte(mixedRules)))
	for _, seen := range [][]card.Card{nil, must(card.ParseList("Kh 5d"))} {
		shared, alone := must(odds.New(rules)), must(must(odds.New(rules)).Next(seen...))
		c := must(shared.Next(seen...))
		var asking sync.WaitGroup
		for _, w := range slices.Repeat(rules.Wagers, 2) {
			want := fmt.Sprint(must(alone.Wager(w.Name)))
			asking.Go(func() {
				got := must(c.Wager(w.Name))
				if fmt.Sprint(got) != want {
					t.Errorf("%s: %v, want %s", w.Name, got, want)
				}
				got.EV.SetInt64(7)
				clear(got.Lines)
			})
		}
		asking.Wait()
	}
}
