package room

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/baccarat/baccarat/house"
)

func TestNoTwoSeatsHaveOneName(t *testing.T) {
	s, long := newSalon(t, Options{}), strings.Repeat("é", MaxName)
	s.open(s.join("Host"), NewTable{Rules: "big-table", Bots: 1})
	for _, name := range [][2]string{{"Kim", "Kim"}, {"Kim", "Kim 2"}, {"ＫIM", "ＫIM 3"}, {"kim  2", "kim  2 2"}, {"Bot 14", "Bot 14 2"}, {long, long}, {long, long[4:] + " 2"}} {
		want(t, "the name at the table", s.say(s.join(name[0]), "sit").You.Name, name[1])
	}
}

func TestANewcomerIsNotToldOfTheLastOccupantsResult(t *testing.T) {
	s := newSalon(t, stacked(t, strings.Repeat(bankerWins, 2)))
	ada, bo := s.seat(NewTable{}, 1)
	want(t, "payments", len(s.say(ada, "bet player 100, deal").Payments), 1)
	s.say(ada, "leave")
	want(t, "payments once the seat is another's", len(s.say(bo, "sit").Payments), 0)
	want(t, "payments of the newcomer's own", len(s.say(bo, "bet player 5, deal").Payments), 1)
}

func TestAWordForOneShoeGoesIntoNoOther(t *testing.T) {
	s := newSalon(t, stacked(t, bankerWins))
	ada, _ := s.seat(NewTable{}, 1)
	_, err := s.Do(Caller{Player: ada}, s.table, Command{Verb: AddWord, Word: "late", Shoe: 1})
	wantRefusal(t, err, Refused, "add yours to shoe 2")
	_, err = s.Do(Caller{Player: ada}, s.table, Command{Verb: AddWord, Word: "luck", Shoe: 2})
	must(t, err)
}

func TestARefillIsOfferedBelowTheMinimumOfOnesTable(t *testing.T) {
	options := stacked(t, bankerWins)
	for name, least := range map[string]string{"high": "500", "out-of-reach": "20000"} {
		rules, err := house.Parse(name, []byte("extends = 'mini'\n[wagers]\nplayer = { min = "+least+", max = 50000 }\nbanker = { min = "+least+", max = 50000 }"))
		must(t, err)
		options.Rules = append(options.Rules, rules)
	}
	s := newSalon(t, options)
	ada := s.join("Ada")
	s.open(ada, NewTable{Rules: "high"})
	s.say(ada, "sit 10000, bet player 9800, deal")
	want(t, "a refill with 200 at a minimum of 500", s.profile(ada).CanRefill, true)
	s.say(ada, "leave")
	want(t, "a refill with 200 and no seat", s.profile(ada).CanRefill, false)
	s.open(ada, NewTable{Rules: "out-of-reach"})
	s.say(ada, "sit")
	want(t, "a refill that would not reach the minimum", s.profile(ada).CanRefill, false)
}

func TestReactionsAreLimitedAndNeverStored(t *testing.T) {
	timed(t, bankerWins, func(t *testing.T, s *salon) {
		ada, bo := s.seat(NewTable{}, 1)
		react := func(player, gesture string) error {
			_, err := s.React(player, s.table, gesture)
			return err
		}
		heard := func(stream *Stream) (reactions []string) {
			stream.Reactions(func(data []byte) { reactions = append(reactions, decode[Reaction](t, Reply{body: data}, nil).Reaction) })
			return reactions
		}
		before := s.viewText(ada)
		stream, err := s.Watch("", s.table, -1)
		must(t, err)
		defer stream.Close()

		wantRefusal(t, react(ada, "hello"), Invalid, "applause")
		wantRefusal(t, react(bo, "applause"), Refused, "sit down")
		must(t, react(ada, "applause"))
		wantRefusal(t, react(ada, "thanks"), OverLimit, "2 seconds")
		wait(reactionGap)
		must(t, react(ada, "one-more"))
		want(t, "both are heard", slices.Equal(heard(stream), []string{"applause", "one-more"}), true)
		want(t, "heard twice", len(heard(stream)), 0)
		want(t, "the view", s.viewText(ada), before)

		wait(reactionLasts + time.Second)
		late, err := s.Watch("", s.table, 0)
		must(t, err)
		defer late.Close()
		want(t, "heard by a latecomer", len(heard(late)), 0)
	})
}
