package record_test

import (
	"fmt"
	"reflect"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/record"
)

// dealt is a coup that a test writes in some shape and reads back.
type dealt struct {
	coup.Coup
	shoe, number, overall int
}

// deal gives shoes of these numbers of coups.
func deal(seed int, lengths ...int) [][]dealt {
	var shoes [][]dealt
	overall := 0
	for i, length := range lengths {
		shoe, _ := card.Shuffle(8, card.Seed{byte(seed), byte(i), byte(i >> 8), byte(seed >> 8)})
		var coups []dealt
		for n := range length {
			c, _ := coup.Deal(&shoe)
			overall++
			coups = append(coups, dealt{c, i + 1, n + 1, overall})
		}
		shoes = append(shoes, coups)
	}
	return shoes
}

// form is a way to write shoes: head, then each shoe as open, rows and close, then foot.
type form struct {
	head, open, row, between, close, betweenShoes, foot string
}

func (f form) write(shoes [][]dealt) string {
	var written []string
	for _, shoe := range shoes {
		var rows []string
		for _, d := range shoe {
			rows = append(rows, d.fill(f.row))
		}
		written = append(written, shoe[0].fill(f.open)+strings.Join(rows, f.between)+shoe[0].fill(f.close))
	}
	return f.head + strings.Join(written, f.betweenShoes) + f.foot
}

var placeholder = regexp.MustCompile(`<(\w+)(?::([^>]*))?>`)

// fill replaces placeholders:
//
//	<shoe> <n> <i>       the shoe, the coup in it, and the coup in the file
//	<win:B/P/T>          the winner, in these words
//	<bet:B/P>            a bet, which has nothing to do with the winner
//	<p:style/separator>  Player's hand; <b> is Banker's
//	<p3:style/padding>   one card
//	<pt> <pn>            a hand's total, and its number of cards
//	<money> <time>       things beside the point
func (d dealt) fill(template string) string {
	return placeholder.ReplaceAllStringFunc(template, func(match string) string {
		m := placeholder.FindStringSubmatch(match)
		name, args := m[1], append(strings.Split(m[2], "/"), " ")
		switch name {
		case "shoe":
			return strconv.Itoa(d.shoe)
		case "n":
			return strconv.Itoa(d.number)
		case "i":
			return strconv.Itoa(d.overall)
		case "win":
			return args[map[coup.Winner]int{coup.Banker: 0, coup.Player: 1, coup.Tie: 2}[d.Winner()]]
		case "bet":
			return args[d.overall/2%2]
		case "money":
			return strconv.Itoa(1000 + d.overall*35%170)
		case "time":
			return fmt.Sprintf("2024-03-09 %02d:%02d:07", 10+d.overall/60%12, d.overall%60)
		}
		hand := map[byte]coup.Hand{'p': d.Player, 'b': d.Banker}[name[0]]
		switch name[1:] {
		case "t":
			return strconv.Itoa(hand.Total())
		case "n":
			return strconv.Itoa(len(hand))
		case "":
			var cards []string
			for _, c := range hand {
				cards = append(cards, styled(c, args[0]))
			}
			return strings.Join(cards, args[1])
		}
		if at := int(name[1] - '1'); at < len(hand) {
			return styled(hand[at], args[0])
		}
		return args[1]
	})
}

func styled(c card.Card, style string) string {
	pick := func(words string, i int) string { return strings.Fields(words)[i-1] }
	rank, suit := pick("A 2 3 4 5 6 7 8 9 10 J Q K", int(c.Rank)), pick("clubs diamonds hearts spades", int(c.Suit))
	sign := pick("♣ ♦ ♥ ♠", int(c.Suit))
	return map[string]string{
		"":        c.String(),
		"rank":    rank,
		"value":   strconv.Itoa(c.Value()),
		"float":   strconv.Itoa(c.Value()) + ".0",
		"number":  strconv.Itoa(int(c.Rank)),
		"sign":    rank + sign,
		"leading": strings.ToUpper(c.Suit.String()) + rank,
		"dotted":  strings.ToUpper(c.Suit.String()) + "." + strconv.Itoa(int(c.Rank)),
		"chinese": pick("梅花 方块 红桃 黑桃", int(c.Suit)) + rank,
		"french":  pick("As 2 3 4 5 6 7 8 9 10 V D R", int(c.Rank)),
		"words":   pick("Ace Two Three Four Five Six Seven Eight Nine Ten Jack Queen King", int(c.Rank)) + " of " + suit,
		"quoted":  `"` + c.String() + `"`,
		"python":  "'" + rank + "'",
		"object":  fmt.Sprintf(`{"rank":%q,"suit":%q,"value":%d}`, rank, suit, c.Value()),
		"numeric": fmt.Sprintf(`{"suit":%d,"value":%d}`, c.Suit, c.Rank),
	}[style]
}

func read(file string, options record.Options) ([]record.Entry, record.Reading, error) {
	var entries []record.Entry
	reading, err := record.Read(strings.NewReader(file), options, func(e record.Entry) error {
		entries = append(entries, e)
		return nil
	})
	return entries, reading, err
}

// What a file holds, and so what must be read from it.
const (
	winner = 1 << iota
	cards
	totals
)

// mustReadBack checks that a file reads as the shoes that were written in it.
func mustReadBack(t *testing.T, file string, options record.Options, shoes [][]dealt, holds int) record.Reading {
	t.Helper()
	entries, reading, err := read(file, options)
	if err != nil {
		t.Fatalf("%v\n%.400s", err, file)
	}
	last := shoes[len(shoes)-1]
	if want := last[len(last)-1].overall; len(entries) != want || reading.Coups != want || reading.Shoes != len(shoes) {
		t.Fatalf("want %d coups in %d shoes\n%v\n%.400s", want, len(shoes), reading, file)
	}
	for _, shoe := range shoes {
		for _, d := range shoe {
			want := record.Entry{Shoe: d.shoe, PlayerTotal: record.NoTotal, BankerTotal: record.NoTotal}
			if holds&winner != 0 {
				want.Recorded = d.Winner()
			}
			if holds&cards != 0 {
				want.Cards = d.Coup
			}
			if holds&totals != 0 {
				want.PlayerTotal, want.BankerTotal = d.Player.Total(), d.Banker.Total()
			}
			if got := gist(entries[d.overall-1]); got != gist(want) {
				t.Fatalf("coup %d is %s, want %s\n%v\n%.400s", d.overall, got, gist(want), reading, file)
			}
		}
	}
	if short := len(entries) < 300; short && len(reading.Layouts) == 1 {
		if again, _, err := read(file, reading.Layouts[0]); err != nil || !reflect.DeepEqual(again, entries) {
			t.Fatalf("its own layout reads it otherwise: %+v, %v\n%.400s", reading.Layouts[0], err, file)
		}
	}
	return reading
}

func gist(e record.Entry) string {
	values := func(h coup.Hand) (v []int) {
		for _, c := range h {
			v = append(v, c.Value())
		}
		return v
	}
	return fmt.Sprintf("shoe %d %v %v totals %d %d %q %v", e.Shoe, values(e.Cards.Player), values(e.Cards.Banker), e.PlayerTotal, e.BankerTotal, e.Recorded, e.Unreadable)
}
