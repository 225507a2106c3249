package say_test

import (
	"encoding/json"
	"errors"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/money"
	"github.com/baccarat/baccarat/say"
)

func TestACountChoosesItsPlural(t *testing.T) {
	for cards, want := range map[int]string{0: "0 cards", 1: "1 card", 1200: "1,200 cards"} {
		if got := say.New("shoe.stacked", "shoe", 1, "cards", cards).String(); got != "shoe 1 is stacked with "+want {
			t.Error(got)
		}
	}
}

func TestAUsersTextIsNeverTakenForPartOfASentence(t *testing.T) {
	reader := say.Reader{Names: map[int]string{1: "{wager}"}}
	if got := reader.Clause(say.New("refuse.no-stake", "seat", 1, "wager", "{seat}\x1b")); got != `{wager} has no stake on "{seat}\x1b"` {
		t.Error(got)
	}
	if data, _ := json.Marshal(say.New("card.unknown", "typed", strings.Repeat("x", 1<<20))); len(data) > 1100 {
		t.Errorf("a phrase kept %d bytes", len(data))
	}
}

func TestAnErrorKeepsTheOneBehindIt(t *testing.T) {
	err := say.Fail("line.no-odds", "why", fs.ErrPermission)
	if !errors.Is(err, fs.ErrPermission) || err.Error() != "there are no exact odds: permission denied" {
		t.Error(err)
	}
}

func FuzzAPhraseIsTheSameAfterStorage(f *testing.F) {
	f.Add("<a \"b\">\u2028\xff", 3)
	f.Fuzz(func(t *testing.T, typed string, seat int) {
		inner := say.New("refuse.no-stake", "seat", seat, "wager", typed)
		made, read := say.New("pay.sides", "sides", []say.Phrase{inner, inner}), say.Phrase{}
		data, err := json.MarshalIndent(made, "", " ")
		if err = errors.Join(err, json.Unmarshal(data, &read)); err != nil || read != made {
			t.Errorf("%s reads back as %#v: %v", data, read, err)
		}
	})
}

func FuzzAnyStoredPhraseCanBeRead(f *testing.F) {
	f.Add(`{"id":"hand.turns","args":{"seat":1,"cards":["Kh","\"",{"id":"join.and"},[1]],"hand":null}}`)
	f.Add(`{"id":"refuse.below-minimum","args":{"amount":"--1-1111","min":[]}}`)
	f.Fuzz(func(t *testing.T, stored string) {
		var p say.Phrase
		if json.Unmarshal([]byte(stored), &p) != nil {
			return
		}
		if sentence := (say.Reader{You: 1}).Sentence(p); (sentence == "") != (p.ID == "") {
			t.Errorf("%s is read as %q", stored, sentence)
		}
	})
}

func TestNothingIsSaidOfNil(t *testing.T) {
	made := say.New("shoe.cut", "a", nil, "b", (*money.Amount)(nil), "c", (*say.Error)(nil), "d", say.Of(nil), "e", []int(nil))
	if made != say.New("shoe.cut") {
		t.Errorf("%#v", made)
	}
}

func TestARefusalIsReadAsAnyErrorIsAndYouComeBeforeAName(t *testing.T) {
	table, _ := sitDown()
	_, err := table.Apply(3, game.Command{Verb: game.Clear, Wager: "tie"})
	reader := say.Reader{You: 3, Names: map[int]string{1: "Ada", 3: "Bo"}}
	got := []string{reader.Clause(say.Of(err)), reader.Clause(say.New("refuse.not-chooser", "seat", 3, "holder", 1, "hand", "left"))}
	if !slices.Equal(got, []string{`you have no stake on "tie"`, "Ada plays for the left now, not you"}) {
		t.Error(got)
	}
}
