package game

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/money"
)

func rulesOf(t testing.TB, source string) house.Rules {
	t.Helper()
	rules, err := house.Parse("test", []byte(source))
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func saved(t testing.TB, table *Table) []byte {
	t.Helper()
	data, err := table.Snapshot()
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// scripted is a table that a test talks to in lines such as "1 bet tie 5".
type scripted struct {
	*Table
	t testing.TB
}

// seated opens a preset with these cards, and 1,000 on each of the first seats.
func seated(t testing.TB, preset string, seats int, cards string) scripted {
	t.Helper()
	table, _ := New(rulesOf(t, "extends = '"+preset+"'"))
	shoe, _ := card.Shuffle(table.rules.Decks, card.Seed{})
	if stacked, _ := card.ParseList(cards); len(stacked) > 0 {
		shoe = card.Stack(stacked...)
	}
	if _, err := table.Load(shoe); err != nil {
		t.Fatal(err)
	}
	s := scripted{table, t}
	for seat := range seats {
		s.play(strconv.Itoa(seat+1) + " sit 1000")
	}
	return s
}

func (s scripted) say(line string) ([]Event, error) {
	words := strings.Fields(line)
	seat, _ := strconv.Atoi(words[0])
	c := Command{Verb: Verb(words[1])}
	for _, word := range words[2:] {
		if c.Amount.UnmarshalText([]byte(word)) != nil {
			c.Wager = word
		}
	}
	return s.Apply(seat, c)
}

// play takes lines apart by commas, and returns their events.
func (s scripted) play(lines string) (events []Event) {
	s.t.Helper()
	for line := range strings.SplitSeq(lines, ",") {
		more, err := s.say(line)
		if err != nil {
			s.t.Fatalf("%s: %v", line, err)
		}
		events = append(events, more...)
	}
	return events
}

func (s scripted) refuses(line, rule string) {
	s.t.Helper()
	if _, err := s.say(line); err == nil || !strings.Contains(err.Error(), rule) {
		s.t.Errorf("%s: got %v, want a refusal with %q", line, err, rule)
	}
}

func (s scripted) wants(what string, got, want any) {
	s.t.Helper()
	if !reflect.DeepEqual(got, want) {
		s.t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func (s scripted) stacks(want string) {
	s.t.Helper()
	var got []string
	for _, seat := range s.View(0).Seats {
		got = append(got, seat.Stack.Short())
	}
	s.wants("stacks", strings.Join(got, " "), want)
}

func (s scripted) holders() (holders []int) {
	for _, h := range s.View(0).Hands {
		holders = append(holders, h.Holder)
	}
	return holders
}

func TestANegativeBuyInOrStakeIsRefused(t *testing.T) {
	s := seated(t, "mini", 1, "")
	for _, line := range []string{"2 sit -5.00", "1 buy -5.00", "1 bet banker -5.00", "1 buy 0"} {
		s.refuses(line, "above zero")
	}
	s.refuses("1 buy 1000000000000", "at most")
}

func TestBuyingChipsLeavesTheShoeAndScoreboardsAlone(t *testing.T) {
	s := seated(t, "mini", 1, "")
	s.play("1 deal, 1 deal")
	before := s.View(1)
	s.play("1 buy 500")
	s.wants("shoe", s.View(1).Shoe, before.Shoe)
	s.wants("scoreboards", s.View(1).Scoreboards, before.Scoreboards)
	s.wants("net", s.View(1).You.Net, money.Amount(0))
}

func TestAVoidCoupReturnsItsStakesAndEndsTheShoe(t *testing.T) {
	s := seated(t, "mini", 1, "K K K K 2")
	s.play("1 bet banker 100, 1 deal")
	s.stacks("1,000")
	s.wants("results", len(s.View(0).Scoreboards[0].Results), 0)
	s.refuses("1 deal", "deals no more")
}

func TestAShoeIsLoadedOnlyWhenNeededAndOnlyIfItFits(t *testing.T) {
	table, _ := New(rulesOf(t, "extends = 'mini'"))
	six, _ := card.Shuffle(6, card.Seed{})
	eight, _ := card.Shuffle(8, card.Seed{})
	doubled := card.Shoe{Cards: slices.Repeat(eight.Cards[:208], 2)}
	for i, shoe := range []card.Shoe{six, card.Stack(card.Card{}), doubled, eight, eight} {
		if _, err := table.Load(shoe); (err == nil) != (i == 3) {
			t.Errorf("shoe %d: %v", i, err)
		}
	}
}

func TestBettingStopsBeforeChipsCouldOverflow(t *testing.T) {
	s := seated(t, "mini", 1, "")
	s.s.House = -ceiling
	s.refuses("1 bet banker 5", "more chips than it can count")
}

// The files in testdata were saved in mid-coup, and are never rewritten.
func TestStoredSnapshotsStillOpenAndPlayOn(t *testing.T) {
	for name, c := range map[string]struct{ lines, stacks string }{
		"big-table":     {"2 turn, 1 turn", "900 1,050"},
		"chemin-de-fer": {"1 draw, 1 pass", "1,095 900"},
		"banque":        {"2 stand", "1,100 700 1,000 950"},
	} {
		data, _ := os.ReadFile(filepath.Join("testdata", "format-1-"+name+".json"))
		table, err := Restore(data)
		if err != nil {
			t.Fatal(name, err)
		}
		s := scripted{table, t}
		s.play(c.lines)
		s.stacks(c.stacks)
	}
}

func TestASnapshotFromALaterReleaseIsRefused(t *testing.T) {
	data := strings.Replace(string(saved(t, seated(t, "mini", 1, "").Table)), `"format":1`, `"format":2`, 1)
	if _, err := Restore([]byte(data)); err == nil || !strings.Contains(err.Error(), "format 2") {
		t.Errorf("got %v", err)
	}
}

func FuzzRestore(f *testing.F) {
	files, _ := filepath.Glob("testdata/format-*.json")
	for _, name := range files {
		data, _ := os.ReadFile(name)
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		table, err := Restore(data)
		if err != nil {
			return
		}
		for i := range 40 {
			seat := 1 + i%4
			if legal := table.View(seat).Legal; len(legal) > 0 {
				a := legal[i/4%len(legal)]
				if _, err := table.Apply(seat, Command{Verb: a.Verb, Wager: a.Wager, Amount: a.Min}); err != nil {
					t.Fatalf("%+v is listed, and refused: %v", a, err)
				}
			}
		}
	})
}
