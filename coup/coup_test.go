package coup

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/baccarat/baccarat/card"
)

func deal(t *testing.T, cards string) (Coup, error) {
	t.Helper()
	parsed, err := card.ParseList(cards)
	if err != nil {
		t.Fatal(err)
	}
	return Deal(new(card.Stack(parsed...)))
}

// Rows are Banker's total; columns are Player's third card from 0 to 9, then a stand.
var bankerChart = []string{
	"DDDDDDDDDD D",
	"DDDDDDDDDD D",
	"DDDDDDDDDD D",
	"DDDDDDDD-D D",
	"--DDDDDD-- D",
	"----DDDD-- D",
	"------DD-- -",
	"---------- -",
}

func TestEveryCellOfTheChart(t *testing.T) {
	for cell := range 1000 {
		player, banker, fifth := cell/100, cell/10%10, cell%10
		c, err := deal(t, fmt.Sprintf("K Q %d %d %d 5", player, banker, fifth))
		natural := player >= 8 || banker >= 8
		playerDraws, column := !natural && player <= 5, 11
		if playerDraws {
			column = fifth
		}
		bankerDraws := !natural && bankerChart[banker][column] == 'D'
		if err != nil || len(c.Player) == 3 != playerDraws || len(c.Banker) == 3 != bankerDraws || c.Natural() != natural {
			t.Errorf("Player %d, Banker %d, next card %d: %v, %v", player, banker, fifth, c, err)
		}
		if reasons := c.Reasons(); !natural && (strings.HasSuffix(reasons[0], "draws") != playerDraws || strings.HasSuffix(reasons[1], "draws") != bankerDraws) {
			t.Errorf("%v is explained as %q", c, reasons)
		}
	}
}

func TestMistakesOfOtherPrograms(t *testing.T) {
	for rule, c := range map[string]struct {
		cards, want string
		natural     bool
	}{
		"Banker stands on 4 against a ten-value card": {"K K K 4 K", "K K K|K 4|Banker wins 4-0", false},
		"Banker stands on 6 against an ace":           {"K K 5 6 A", "K 5 A|K 6|The hands tie 6-6", false},
		"a three-card 8 is no natural":                {"K K K 3 8", "K K 8|K 3|Player wins 8-3", false},
		"the cards alternate":                         {"9 2 K 3", "9 K|2 3|Player wins 9-5", true},
		"a natural 9 beats a natural 8":               {"8 9 K K", "8 K|9 K|Banker wins 9-8", true},
	} {
		got, err := deal(t, c.cards)
		if s := fmt.Sprintf("%s|%s|%s", got.Player, got.Banker, got.Verdict()); err != nil || s != c.want || got.Natural() != c.natural {
			t.Errorf("%s: got %s, %v", rule, s, err)
		}
	}
}

func TestAPairIsTheFirstTwoCardsOfOneRank(t *testing.T) {
	for cards, want := range map[string]bool{"K K 5": true, "J Q": false, "5 K 5": false, "0 0": false} {
		if hand, _ := card.ParseList(cards); Hand(hand).Pair() != want {
			t.Errorf("%s: pair is %v", cards, !want)
		}
	}
}

func TestACoupThatTheShoeCannotFinishIsVoid(t *testing.T) {
	for _, cards := range []string{"", "K K K", "K K K K", "K K K K 2"} {
		if _, err := deal(t, cards); !errors.Is(err, ErrVoid) {
			t.Errorf("%q: %v", cards, err)
		}
	}
}

func TestANaturalBeatsWhateverTheBankerDrawsLater(t *testing.T) {
	cards, _ := card.ParseList("8 K 2 2 5")
	if winner := (Coup{Player: cards[:2], Banker: cards[2:]}).Winner(); winner != Player {
		t.Errorf("the winner is %s", winner)
	}
}

// In banque the banker may draw against the other side, after this one has shown a natural.
func TestTheVerdictOnANaturalLeavesOutALaterCard(t *testing.T) {
	player, _ := card.ParseList("Kh 8s")
	banker, _ := card.ParseList("2c 3d 4h")
	if c := (Coup{Player: player, Banker: banker}); c.Winner() != Player || c.Verdict() != "Player wins 8-5" {
		t.Errorf("%s: %s", c.Winner(), c.Verdict())
	}
}
