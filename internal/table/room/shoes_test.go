package room

import (
	"fmt"
	"strings"
	"testing"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/internal/table/fair"
	"github.com/baccarat/baccarat/internal/table/store"
)

func TestAShoeIsCommittedToOneShoeAheadAndRevealedWhenItEnds(t *testing.T) {
	s := newSalon(t, Options{})
	ada := s.join("Ada")
	s.open(ada, NewTable{Pace: Instant, Bots: 1})
	first := s.view(ada).Fair.Next.Commitment
	v := s.say(ada, "word replaced, word first, sit, word second")
	second := v.Fair.Next.Commitment
	want(t, "the shoe in play", v.Fair.Current.Commitment, first)
	want(t, "its words", fmt.Sprint(v.Fair.Current.Words), "[first]")
	s.restart()
	for s.view(ada).Shoe.Number == 1 {
		_, err := s.Proof(s.table, 1)
		wantRefusal(t, err, Refused, "secret")
		s.say(ada, "deal")
	}
	proof, err := s.Proof(s.table, 1)
	must(t, err)
	must(t, proof.Verify(fair.Kept{Commitment: first, Words: []string{"first"}}))
	if proof.Dealt() < 380 {
		t.Errorf("the proof has %d cards", proof.Dealt())
	}

	s.say(ada, "deal, close")
	proof, err = s.Proof(s.table, 2)
	must(t, err)
	must(t, proof.Verify(fair.Kept{Commitment: second, Words: []string{"second"}}))
	events := s.events(0)
	for i, e := range events {
		if e.Kind == Revealed && strings.Contains(fmt.Sprint(events[:i]), e.Seed) {
			t.Errorf("the seed of shoe %d was told early", e.Shoe)
		}
	}
	shoes, err := s.store.PastShoes(ada, store.Page{Limit: 9})
	must(t, err)
	want(t, "the player's shoes", fmt.Sprint(len(shoes), shoes[0].Coups, shoes[0].Revealed), "2 1 true")
}

func TestAWordChangesTheShoe(t *testing.T) {
	coupWith := func(word string) string {
		s := newSalon(t, Options{Seed: func() card.Seed { return card.Seed{} }})
		ada, _ := s.seat(NewTable{Pace: Instant}, 0)
		return fmt.Sprint(s.say(ada, "word "+word+", sit, deal").Last)
	}
	if one := coupWith("one"); one != coupWith("one") || one == coupWith("two") {
		t.Error("the cards do not follow from the seed and the word")
	}
}

func TestWatchersCannotUseUpTheWordsOfASeatedPlayer(t *testing.T) {
	s := newSalon(t, Options{})
	ada, bo := s.seat(NewTable{}, 1)
	for range maxWords / 2 {
		s.say(s.join("Watcher"), "word mine")
	}
	wantRefusal(t, s.try(bo, "word late"), OverLimit, "50 words")
	want(t, "the player's word", s.say(ada, "word luck").Fair.Next.YourWord, "luck")
}

// Whatever the punter holds, the others must be told the same until the showdown.
func TestNobodyCanTellAChoiceFromAForcedMove(t *testing.T) {
	told := func(cards string) string {
		options := stacked(t, cards)
		options.Seed = func() card.Seed { return card.Seed{} }
		s := newSalon(t, options)
		ada, bo := s.seat(NewTable{Rules: "chemin-de-fer", Pace: Instant}, 2)
		s.say(ada, "bank 100")
		s.say(bo, "bet 50")
		s.say(ada, "deal")
		_, err := s.Advice(ada, s.table)
		wantRefusal(t, err, Refused, "your turn")
		best, err := s.Advice(bo, s.table)
		must(t, err)
		want(t, "forced", best.Forced, cards != fiveAgainstFour)
		seen := []string{s.viewText(ada), s.viewText(""), s.try(ada, "stand").Error()}
		s.say(bo, "draw")
		seen = append(seen, s.viewText(ada), s.viewText(""), string(mustJSON(s.events(0))))
		return strings.ReplaceAll(strings.Join(seen, "\n"), s.table, "")
	}
	want(t, "what the others know", told(fiveAgainstFour), told("Kh Ac Qd 3s 9c 8d"))
}

func TestTheOddsStandStillDuringACoup(t *testing.T) {
	s := newSalon(t, stacked(t, fiveAgainstFour+bankerWins))
	ada, _ := s.seat(NewTable{Rules: "big-table", Pace: Instant}, 1)
	before := fmt.Sprint(s.view(ada).Odds)
	during := s.say(ada, "deal")
	want(t, "phase", during.Phase, game.Playing)
	want(t, "odds in the coup", fmt.Sprint(during.Odds), before)
	after := s.say(ada, "turn")
	want(t, "unseen after it", after.Odds.Unseen, 416-5)
	want(t, "ties on the scoreboard", after.Scoreboards[0].Counts.Tie, 1)
}
