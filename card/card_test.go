package card

import (
	"fmt"
	"strings"
	"testing"
)

func TestCardsAreReadAsPeopleTypeThem(t *testing.T) {
	for typed, want := range map[string]string{
		"Kh": "Kh", "KH": "Kh", "k♥": "Kh", "K♥\ufe0f": "Kh", "q♤": "Qs", "10h": "Th", "Th": "Th",
		"K": "K", "10": "T", "1": "A", "1s": "As", "a": "A", "0": "0", "7d\t": "7d",
		"S.10": "Ts", "D.1": "Ad", "C.13": "Kc", "h12": "Qh", "11": "J", "♥K": "Kh", "10-s": "Ts", "黑桃Ａ": "As", "King of Hearts": "Kh",
	} {
		if c, err := Parse(typed); err != nil || c.String() != want {
			t.Errorf("Parse(%q) = %v, %v; want %s", typed, c, err, want)
		}
	}
}

func TestAMistypedCardIsRefused(t *testing.T) {
	for _, typed := range []string{"", "X", "14", "S.14", "S.", "5.5", "K5", "SKh", "d", "Kx", "Khh", "h", "0h", "?", "100", "-5", "K♥♥"} {
		if c, err := Parse(typed); err == nil {
			t.Errorf("Parse(%q) = %v", typed, c)
		}
	}
}

func TestAListNamesThePlaceOfABadCard(t *testing.T) {
	if cards, err := ParseList("\ufeffKh,5d\r\n10;A\t0 five of clubs\n"); err != nil || fmt.Sprint(cards) != "[Kh 5d T A 0 5c]" {
		t.Errorf("got %v, %v", cards, err)
	}
	if _, err := ParseList("Kh 5d\n6c Zs"); err == nil || !strings.HasPrefix(err.Error(), `line 2, card 4: "Zs"`) {
		t.Errorf("got %v", err)
	}
}

func TestTensAndCourtCardsCountNothing(t *testing.T) {
	cards, _ := ParseList("A 2 3 4 5 6 7 8 9 T J Q K 0")
	for i, want := range []int{1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 0, 0, 0, 0} {
		if cards[i].Value() != want {
			t.Errorf("%v counts %d, want %d", cards[i], cards[i].Value(), want)
		}
	}
}

func TestTheShownCardBurnsItsCountAndCourtCardsBurnTen(t *testing.T) {
	for rank, want := range map[Rank]int{Ace: 1, 7: 7, Ten: 10, King: 10} {
		shoe, _ := Shuffle(1, Seed{})
		shoe.Cards[0].Rank = rank
		if shown, burned := shoe.Burn(); shown.Rank != rank || burned != want || len(shoe.Cards) != DeckSize-1-want {
			t.Errorf("%v burned %d and left %d", shown, burned, len(shoe.Cards))
		}
	}
}

func FuzzParseList(f *testing.F) {
	f.Add("Kh, 10♦ 1\n0")
	f.Fuzz(func(t *testing.T, list string) {
		cards, _ := ParseList(list)
		for _, c := range cards {
			if again, err := Parse(c.String()); err != nil || again != c || !c.Valid() {
				t.Fatalf("%#v reads back as %#v, %v", c, again, err)
			}
		}
	})
}
