package odds_test

import (
	"errors"
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/payline/paylinetest"
	"github.com/baccarat/baccarat/odds"
	"github.com/baccarat/baccarat/say"
)

// allBut lists the cards that leave just these in a shoe.
func allBut(decks int, left []card.Card) []card.Card {
	seen := must(card.Shuffle(decks, card.Seed{})).Cards
	for _, c := range left {
		i := slices.Index(seen, c)
		seen = slices.Delete(seen, i, i+1)
	}
	return seen
}

func TestOddsOfRandomWagersOnCardsAgreeWithDealingEverySequence(t *testing.T) {
	random, paying := rand.New(rand.NewPCG(3, 4)), 0
	for round := range 400 {
		pool := paylinetest.Pool(random)
		wager := paylinetest.RandomWager(random, pool)
		rules := must(house.Parse("random", []byte("decks = 12\n"+wager.TOML("w"))))
		var dealt [6]card.Card
		var left []card.Card
		for i := range dealt {
			if round%2 == 1 && random.IntN(3) == 0 {
				dealt[i] = pool[random.IntN(len(pool))]
			} else {
				left = append(left, pool[random.IntN(len(pool))])
			}
		}
		for range 1 + round%2 {
			left = append(left, pool[random.IntN(len(pool))])
		}
		known := slices.DeleteFunc(slices.Clone(dealt[:]), func(c card.Card) bool { return !c.Valid() })
		c := must(must(odds.New(rules)).MidCoup(allBut(12, slices.Concat(left, known)), dealt[:]))

		want, winners, deals := make([]int64, 1+len(wager)), map[coup.Winner]int64{}, int64(0)
		paylinetest.EachDeal(dealt, left, func(c coup.Coup) {
			want[1+wager.Line(c)]++
			winners[c.Winner()]++
			deals++
		})
		got, err := c.Wager("w")
		if err != nil || !slices.Equal(got.Lines, want[1:]) || c.Deals() != deals || c.Ways(coup.Banker) != winners[coup.Banker] || c.Ways(coup.Tie) != winners[coup.Tie] {
			t.Fatalf("%s\nwith %v dealt from %v: %v of %d, want %v of %d (%v)", wager.TOML("w"), dealt, left, got.Lines, c.Deals(), want[1:], deals, err)
		}
		if want[0] > 0 && want[0] < deals {
			paying++
		}
	}
	if paying < 150 {
		t.Errorf("only %d wagers both paid and lost, which proves little", paying)
	}
}

func TestKnownCardsGiveThePublishedWays(t *testing.T) {
	calculator := must(odds.New(must(house.Preset("mini"))))
	for _, known := range []struct {
		dealt []card.Card
		ways  [4]int64
	}{
		{[]card.Card{{Rank: 9}}, [4]int64{12015380469960, 4135464974400, 6722152173376, 1157763322184}},
		{[]card.Card{{}, {Rank: 8}}, [4]int64{12015380469960, 6588913430976, 4277792151680, 1148674887304}},
		{must(card.ParseList("5 K Q 6")), [4]int64{169332, 111763, 42464, 15105}},
	} {
		c := must(calculator.MidCoup(nil, known.dealt))
		if got := [4]int64{c.Deals(), c.Ways(coup.Banker), c.Ways(coup.Player), c.Ways(coup.Tie)}; got != known.ways {
			t.Errorf("%v: %v, want %v", known.dealt, got, known.ways)
		}
	}
}

func TestARemovedCardChangesAWagerOnCardsByItsEffect(t *testing.T) {
	calculator := must(odds.New(must(house.Preset("every-wager"))))
	seen, dealt := must(card.ParseList("9d 9d 9s Kh")), []card.Card{{}, {Rank: card.Queen, Suit: card.Hearts}}
	for _, dealt := range [][]card.Card{nil, dealt} {
		before := must(calculator.MidCoup(seen, dealt))
		for _, name := range []string{"lucky-nines", "royal-match", "banker"} {
			mean := new(big.Rat)
			for suit, copies := range map[card.Suit]int64{card.Clubs: 8, card.Diamonds: 6, card.Hearts: 8, card.Spades: 7} {
				after := must(must(calculator.MidCoup(append(slices.Clip(seen), card.Card{Rank: 9, Suit: suit}), dealt)).Wager(name)).EV
				mean.Add(mean, after.Mul(after, big.NewRat(copies, 29)))
			}
			if got := must(before.Removal(name))[9]; got.Cmp(mean.Sub(mean, must(before.Wager(name)).EV)) != 0 {
				t.Errorf("%s with %v dealt: a 9 has the effect %s, want %s", name, dealt, got, mean)
			}
		}
	}
}

func TestAWagerOnCardsNeedsOnlyTheRanksAndSuitsThatItTellsApart(t *testing.T) {
	calculator := must(odds.New(must(house.Preset("every-wager"))))
	for cards, unknown := range map[string][]string{
		"Kh 9d": nil,
		"K 9d":  {"player-red", "perfect-pair"},
		"Kh 9":  {"player-red", "perfect-pair", "lucky-nines"},
		"0 9d":  {"player-red", "perfect-pair", "monkey", "player-pair"},
	} {
		list := must(card.ParseList(cards))
		for _, c := range []*odds.Coup{must(calculator.Next(list...)), must(calculator.MidCoup(nil, list))} {
			for _, name := range []string{"three-giving-eight", "lucky-nines", "monkey", "player-red", "player-pair", "perfect-pair"} {
				if _, err := c.Wager(name); errors.Is(err, odds.ErrUnknown) != slices.Contains(unknown, name) {
					t.Errorf("%s after %s: %v", name, cards, err)
				}
			}
		}
	}
}

// hardWagers look at the whole coup, at both hands apart, or at every place.
var hardWagers = map[string]string{
	"flush": `{ holds = [{ same = "suit", count = 6 }], odds = "500:1" }, { holds = [{ same = "suit", count = 5 }], winner = "tie", odds = "50:1" },
		{ holds = [{ same = "suit", count = 4 }], winner = "banker", odds = "5:1" }`,
	"poker": `{ holds = [{ same = "rank", count = [5, 6] }], odds = "900:1" }, { holds = [{ same = "suit", count = [5, 6] }], odds = "90:1" },
		{ holds = [{ same = ["rank", "suit"], count = 3 }], odds = "70:1" }, { holds = [{ same = "value", count = 4 }], odds = "9:1" },
		{ holds = [{ same = "color", count = 6 }], odds = "9:1" }, { holds = [{ same = "rank", count = 3 }], margin = 1, odds = "2:1" }`,
	"hands": `{ holds = [{ in = "player", same = "suit", count = 3 }, { in = "banker", same = "suit", count = 3 }], odds = "99:1" },
		{ holds = [{ in = "player", same = "rank", count = 3 }], odds = "50:1" }, { holds = [{ in = "banker", same = "rank", count = 3 }], odds = "50:1" },
		{ holds = [{ in = "player-start", same = "suit", count = 2 }, { in = "banker-start", same = "suit", count = 2 }], winner = "tie", odds = "9:1" },
		{ holds = [{ same = "suit", count = 4 }], odds = "1:1" }`,
	"places": `{ holds = [{ in = ["player-1", "banker-1"], same = "suit", count = 2 }, { in = ["player-2", "banker-2"], same = "rank", count = 2 },
		{ in = ["player-3", "banker-3"], same = "color", count = 2 }], odds = "99:1" }, { holds = [{ in = "player-1", of = "red" }, { in = "banker-2", of = "J" }, { in = "player-3" }], odds = "9:1" }`,
}

func ownWager(lines string) house.Rules {
	return must(house.Parse("own", []byte("[wagers.w]\npays = ["+lines+"]")))
}

// A full shoe is alike in its suits, so one in four of the ways to a flush is in hearts.
func TestWagersOnTheWholeCoupArePricedOnAFullShoe(t *testing.T) {
	lines := func(lines string) []int64 { return must(must(must(odds.New(ownWager(lines))).Next()).Wager("w")).Lines }
	if all, hearts := lines(hardWagers["flush"])[0], lines(`{ holds = [{ of = "hearts", count = 6 }], odds = "1:1" }`)[0]; all != 4*hearts || all == 0 {
		t.Errorf("%d ways to a flush, and %d in hearts", all, hearts)
	}
	for name, wager := range hardWagers {
		if slices.Contains(lines(wager), 0) {
			t.Errorf("a line of %s has no ways", name)
		}
	}
}

func TestAWagerThatTellsEveryCoupApartIsRefused(t *testing.T) {
	var lines []string
	for _, c := range must(card.Shuffle(1, card.Seed{})).Cards {
		lines = append(lines, fmt.Sprintf(`{ holds = [{ in = "player", of = "%s" }, { in = "banker", of = "%[1]s" }], odds = "9:1" }`, c))
	}
	_, err := must(must(odds.New(ownWager(strings.Join(lines, ",")))).Next()).Wager("w")
	if say.Of(err).ID != "odds.costly" {
		t.Errorf("got %v", err)
	}
}

func BenchmarkWagerOnCards(b *testing.B) {
	all := map[string]house.Rules{}
	for name, lines := range hardWagers {
		all[name] = ownWager(lines)
	}
	for _, w := range must(house.Preset("every-wager")).Wagers {
		if rules := ownWager(hardWagers["flush"]); w.NeedsCards() {
			rules.Wagers[0].Pays = w.Pays
			all[w.Name] = rules
		}
	}
	for name, rules := range all {
		b.Run(name+"/first", func(b *testing.B) {
			for b.Loop() {
				must(must(must(odds.New(rules)).Next()).Wager("w"))
			}
		})
		b.Run(name+"/again", func(b *testing.B) {
			c := must(must(odds.New(rules)).Next())
			must(c.Wager("w"))
			for b.Loop() {
				must(c.Wager("w"))
			}
		})
	}
}
