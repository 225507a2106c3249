package bot

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/money"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// sitting is a table with its bots and an endless supply of seeded shoes.
type sitting struct {
	*game.Table
	t      *testing.T
	driver *Driver
	bots   []int
	shoes  *rand.ChaCha8
	shoe   card.Shoe
	coups  int
	// hear, if set, is told each event.
	hear func(game.Event)
}

// sit gives the first seats to people and the next to bots, each with 1,000.
func sit(t *testing.T, rules house.Rules, people, bots int) *sitting {
	s := &sitting{Table: must(game.New(rules)), t: t, driver: NewDriver(rules, [32]byte{1}), shoes: rand.NewChaCha8([32]byte{2})}
	for seat := 1; seat <= people+bots; seat++ {
		s.say(seat, game.Command{Verb: game.Sit, Amount: money.Units(1000)})
		if seat > people {
			s.bots = append(s.bots, seat)
		}
	}
	return s
}

func (s *sitting) say(seat int, c game.Command) {
	s.t.Helper()
	events, err := s.Apply(seat, c)
	if err != nil {
		s.t.Fatalf("seat %d says %+v: %v", seat, c, err)
	}
	for _, e := range events {
		if e.Kind == game.EventResult {
			s.coups++
		}
		if s.hear != nil {
			s.hear(e)
		}
	}
}

func (s *sitting) next() (Move, bool) {
	if s.NeedsShoe() {
		var seed card.Seed
		must(s.shoes.Read(seed[:]))
		s.shoe = must(card.Shuffle(s.Rules().Decks, seed))
		must(s.Load(s.shoe))
	}
	return s.driver.Next(s.Table, s.bots)
}

// play lets the bots move until they wait, or have played that many coups in all.
func (s *sitting) play(coups int) {
	s.t.Helper()
	const patience = 400
	for idle := 0; s.coups < coups; idle++ {
		move, ok := s.next()
		if !ok {
			return
		}
		before := s.coups
		if s.say(move.Seat, move.Command); s.coups > before {
			idle = 0
		}
		if idle > patience {
			s.t.Fatalf("%d moves without a coup; the last was %+v", patience, move)
		}
	}
}

func preset(name string) house.Rules { return must(house.Preset(name)) }

func TestBotsAloneKeepEveryTableGoing(t *testing.T) {
	for _, name := range house.Presets() {
		for _, bots := range []int{2, preset(name).Seats} {
			t.Run(fmt.Sprint(name, "/", bots), func(t *testing.T) {
				s := sit(t, preset(name), 0, bots)
				if s.play(100); s.coups < 100 {
					t.Errorf("stuck after %d coups: %s", s.coups, s.View(0).Prompt)
				}
			})
		}
	}
}

func TestBotsPlayOnWhateverTheLimits(t *testing.T) {
	limits := [][3]money.Amount{{2, 1, 0}, {2, 1, 1}, {2, 50_001, 50_002}, {5e6, 500, 500}, {1e12, 1e11, 0}}
	for _, name := range []string{"chemin-de-fer", "banque", "basic"} {
		for _, limit := range limits {
			rules := preset(name)
			rules.MinBank, rules.MinStake, rules.MaxStake = limit[0], limit[1], limit[2]
			s := sit(t, rules, 0, 3)
			if s.play(60); s.coups < 60 {
				t.Errorf("%s with limits %v is stuck after %d coups: %s", name, limit, s.coups, s.View(0).Prompt)
			}
		}
	}
}

func TestALoneBotWaitsForCompanyAndThenPlays(t *testing.T) {
	for _, name := range []string{"chemin-de-fer", "banque"} {
		s := sit(t, preset(name), 0, 1)
		s.play(1)
		s.say(2, game.Command{Verb: game.Sit, Amount: money.Cent})
		s.bots = append(s.bots, 2)
		if s.play(1); s.coups != 1 {
			t.Errorf("%s does not start: %s", name, s.View(0).Prompt)
		}
	}
}

func TestBotsDoNotDealUntilThePersonIsReady(t *testing.T) {
	for _, name := range house.Presets() {
		s := sit(t, preset(name), 1, 3)
		for s.play(1); s.View(1).Phase != game.Betting || s.View(1).Dealer == 1; s.play(1) {
			s.say(1, game.Command{Verb: game.Pass})
		}
		if s.coups > 0 || s.View(1).You.Ready {
			t.Errorf("%s: the bots did not wait", name)
		}
		s.say(1, game.Command{Verb: game.Ready})
		if s.play(1); s.coups != 1 {
			t.Errorf("%s: the bots do not deal: %s", name, s.View(0).Prompt)
		}
	}
}

// People who say anything, leave and come back never leave the bots stuck or looping.
func TestBotsStopOnlyForAPerson(t *testing.T) {
	for _, name := range []string{"chemin-de-fer", "banque", "basic", "big-table"} {
		for _, bots := range []int{1, 3} {
			s, random := sit(t, preset(name), 2, bots), rand.New(rand.NewPCG(3, 4))
			for range 1500 {
				s.play(s.coups + 1)
				v := s.View(0)
				_, moves := s.next()
				isPerson := func(seat int) bool { return seat == 1 || seat == 2 }
				if !moves && len(v.Seats) > 1 && !slices.ContainsFunc(v.Waiting, isPerson) && !isPerson(v.Dealer) {
					t.Fatalf("%s waits for no person: %s", name, v.Prompt)
				}
				seat := 1 + random.IntN(2)
				if actions := s.Legal(seat); len(actions) > 0 {
					a := actions[random.IntN(len(actions))]
					s.say(seat, game.Command{Verb: a.Verb, Wager: a.Wager, Amount: min(a.Max, a.Min+a.Step*money.Amount(random.IntN(20_000)))})
				}
			}
		}
	}
}

func TestTheSeedFixesTheBots(t *testing.T) {
	story := func(seed byte) (texts []string) {
		s := sit(t, preset("banque"), 0, 5)
		s.driver, s.hear = NewDriver(s.Rules(), [32]byte{seed}), func(e game.Event) { texts = append(texts, e.Text) }
		s.play(30)
		return texts
	}
	if first := story(1); !slices.Equal(first, story(1)) || slices.Equal(first, story(2)) {
		t.Error("one seed should give one game, and another seed another")
	}
}

func TestBotsMakeEveryCallAndKeepWithinTheirMeans(t *testing.T) {
	for name, wanted := range map[string][]string{
		"chemin-de-fer": {"bank", "pass", "bet", "banco", "avec", "suivi", "retire"},
		"banque":        {"bid", "pass", "betright", "betleft", "betcheval", "bancoright", "retire"},
	} {
		s, heard := sit(t, preset(name), 0, 6), map[string]bool{}
		for s.coups < 400 {
			move, _ := s.next()
			c, v := move.Command, s.View(move.Seat)
			heard[string(c.Verb)+c.Wager] = true
			heard["suivi"] = heard["suivi"] || c.Verb == game.Banco && v.Suivi == move.Seat
			heard["retire"] = heard["retire"] || c.Verb == game.Pass && v.Banker == move.Seat
			a, _ := v.Action(c.Verb, c.Wager)
			if risked := max(c.Amount, a.Stakes); c.Verb != game.Buy && risked > max(v.You.Stack*2/5, s.Rules().MinBank) {
				t.Fatalf("%s: with %s a bot risks %s on %s", name, v.You.Stack, risked, c.Verb)
			}
			s.say(move.Seat, c)
		}
		for _, call := range wanted {
			if !heard[call] {
				t.Errorf("%s: no %s in %d coups", name, call, s.coups)
			}
		}
	}
}
