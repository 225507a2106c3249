package game

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"testing"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/money"
	"github.com/baccarat/baccarat/say"
)

// A game joins the random-play suite by being a preset, or by a line here.
var otherRules = []string{
	"extends = 'big-table'\nseats = 3\ncut = 0",
	"extends = 'mini'\ndefer_commission = true\ncommission_step = 1",
	"extends = 'chemin-de-fer'\nseats = 2\ncut = 0\npunter_five = 'draw'\nmax_stake = 90",
	"extends = 'banque'\nseats = 4\ncut = 2\nmin_bank = 0.03\nmin_stake = 0.01\nburn = true",
}

// randomPlay gives one table random commands, good and bad, and checks the
// promises of the package after each.
type randomPlay struct {
	*testing.T
	random *rand.Rand
	table  *Table
	books  map[Account]money.Amount // kept from the events' moves alone
	coups  int
}

func TestRandomPlay(t *testing.T) {
	sources := slices.Clone(otherRules)
	for _, name := range house.Presets() {
		sources = append(sources, "extends = '"+name+"'")
	}
	for i, source := range sources {
		t.Run(source, func(t *testing.T) {
			t.Parallel()
			rules := rulesOf(t, source)
			// With one deck no two cards are alike, so a leak can be found by name.
			rules.Decks, rules.Seats = 1, min(rules.Seats, 5)
			table, _ := New(rules)
			p := &randomPlay{T: t, random: rand.New(rand.NewPCG(uint64(i), 0)), table: table, books: map[Account]money.Amount{}}
			for range 1000 {
				p.step()
			}
			p.everyoneCanLeave()
			if p.coups < 12 || p.table.s.ShoeNumber < 3 {
				t.Errorf("only %d coups in %d shoes were played", p.coups, p.table.s.ShoeNumber)
			}
		})
	}
}

func (p *randomPlay) step() {
	if p.table.NeedsShoe() && p.random.IntN(2) == 0 {
		shoe, _ := card.Shuffle(1, card.Seed{byte(p.random.Uint32()), byte(p.random.Uint32())})
		if _, err := p.table.Load(shoe); err != nil {
			p.Fatal(err)
		}
	}
	seat := p.random.IntN(p.table.rules.Seats + 2)
	if waiting := p.table.View(0).Waiting; len(waiting) > 0 && p.random.IntN(2) == 0 {
		seat = pick(p.random, waiting)
	}
	p.apply(seat, p.command(seat))
	p.moneyIsConserved()
	p.viewHidesWhatIsHidden(seat)
	p.awaitedSeatsHaveADefault()
}

func pick[T any](random *rand.Rand, from []T) T { return from[random.IntN(len(from))] }

func (p *randomPlay) command(seat int) Command {
	legal := p.table.Legal(seat)
	if len(legal) == 0 || p.random.IntN(6) == 0 {
		return Command{
			Verb:   pick(p.random, append([]Verb{"", "fold"}, verbs...)),
			Wager:  pick(p.random, []string{"", "", "", "player", "tie", "right", "cheval", "nothing"}),
			Amount: pick(p.random, []money.Amount{0, 0, 0, -500, 501, 10000, 1<<63 - 1}),
		}
	}
	verb := pick(p.random, legal).Verb
	for range 2 { // dwell on the game, not on coming and going
		if verb == Leave || verb == Buy || verb == Clear || verb == Pass && p.table.s.Phase == Betting {
			verb = pick(p.random, legal).Verb
		}
	}
	if p.random.IntN(4) == 0 && slices.Contains(legal, Action{Verb: Deal}) {
		verb = Deal
	}
	a := pick(p.random, slices.DeleteFunc(legal, func(a Action) bool { return a.Verb != verb }))
	c := Command{Verb: a.Verb, Wager: a.Wager}
	if verb == Sit || verb == Buy {
		c.Amount = money.Amount(1 + p.random.IntN(60000))
	} else if verb.TakesAmount() {
		c.Amount = pick(p.random, []money.Amount{a.Min - 1, a.Min, a.Min + 1, a.Min + (a.Max-a.Min)/5, a.Max, a.Max + 1})
	}
	return c
}

func listed(legal []Action, c Command) bool {
	return slices.ContainsFunc(legal, func(a Action) bool {
		return a.Verb == c.Verb && a.Wager == c.Wager && c.Amount >= a.Min && c.Amount <= a.Max && c.Amount%max(a.Step, 1) == 0
	})
}

func (p *randomPlay) apply(seat int, c Command) {
	before, clone, legal := saved(p.T, p.table), p.table.Clone(), p.table.Legal(seat)
	restored, err := Restore(before)
	if err != nil {
		p.Fatalf("%v: %s", err, before)
	}
	events, err := p.table.Apply(seat, c)
	after := saved(p.T, p.table)
	if listed(legal, c) != (err == nil) {
		p.Fatalf("seat %d, %+v: %v, but the legal actions are %+v", seat, c, err, legal)
	}
	if _, isRefusal := errors.AsType[*Refusal](err); err != nil && (!isRefusal || events != nil || !bytes.Equal(before, after)) {
		p.Fatalf("%+v was refused with %v, and changed something", c, err)
	}
	// The clone is untouched so far, so it too must play on the same.
	for _, twin := range []*Table{restored, clone} {
		if same, _ := twin.Apply(seat, c); !reflect.DeepEqual(same, events) || !bytes.Equal(saved(p.T, twin), after) {
			p.Fatalf("a copy plays %+v otherwise: %+v, not %+v", c, same, events)
		}
	}
	if refusal, ok := errors.AsType[*Refusal](err); ok {
		p.saysFacts(refusal.Say, seat)
	}
	p.saysFacts(p.table.View(seat).PromptSay, seat)
	p.eventsHideWhatIsHidden(events)
	for _, e := range events {
		p.saysFacts(e.Say, e.Seat)
		if e.Kind == EventResult {
			p.coups++
		}
		for _, move := range e.Moves {
			p.books[move.From] -= move.Amount
			p.books[move.To] += move.Amount
			if move.Amount <= 0 || p.books[move.From] < 0 && move.From.Place != PlacePocket && move.From.Place != PlaceHouse {
				p.Fatalf("%+v is not covered", move)
			}
		}
	}
}

var thirdPerson = regexp.MustCompile(`(?i)\byou (is|has|does|\w+[^s]s)\b|\byou's`)

// No argument is prose, and a sentence that speaks of its reader is made for "you".
func (p *randomPlay) saysFacts(phrase say.Phrase, reader int) {
	if facts, _ := json.Marshal(phrase); phrase.ID == "" || bytes.ContainsRune(facts, ' ') {
		p.Fatalf("%s is no id with facts", facts)
	}
	if sentence := (say.Reader{You: reader}).Sentence(phrase); thirdPerson.MatchString(sentence) {
		p.Fatalf("seat %d reads %q", reader, sentence)
	}
}

func (p *randomPlay) moneyIsConserved() {
	v := p.table.View(0)
	shown := map[Account]money.Amount{{Place: PlaceHouse}: v.House}
	if v.Banker != 0 {
		shown[Account{Place: PlaceBank}] = v.Bank
	}
	for _, s := range v.Seats {
		shown[Account{PlaceStack, s.Number}] = s.Stack
		for _, stake := range s.Stakes {
			shown[Account{PlaceStake, s.Number}] += stake.Amount
		}
	}
	for _, accounts := range []map[Account]money.Amount{shown, p.books} {
		for account := range accounts {
			if account.Place != PlacePocket && shown[account] != p.books[account] {
				p.Fatalf("%+v shows %v, but the moves come to %v", account, shown[account], p.books[account])
			}
		}
	}
}

// A view must stay the same when every card that its seat may not see is changed.
func (p *randomPlay) viewHidesWhatIsHidden(seat int) {
	other, _ := Restore(saved(p.T, p.table))
	// Low cards make no natural, which would have been shown.
	change := func(c *card.Card) { c.Rank = card.Rank(1 + p.random.IntN(3)) }
	for i := range other.s.Shoe.Cards {
		change(&other.s.Shoe.Cards[i])
	}
	for i := range other.s.Dealt {
		change(&other.s.Dealt[i])
	}
	for _, h := range other.s.Hands {
		for i := range h.Cards {
			if !h.FaceUp[i] && (h.Holder != seat || seat == 0) {
				change(&h.Cards[i])
			}
		}
	}
	if got, want := other.View(seat), p.table.View(seat); !reflect.DeepEqual(got, want) {
		p.Fatalf("seat %d's view depends on hidden cards:\n%+v\n%+v", seat, got, want)
	}
}

func (p *randomPlay) eventsHideWhatIsHidden(events []Event) {
	hidden := slices.Clone(p.table.s.Shoe.Cards)
	for _, h := range p.table.s.Hands {
		for i, c := range h.Cards {
			if !h.FaceUp[i] {
				hidden = append(hidden, c)
			}
		}
	}
	told, _ := json.Marshal(events)
	for _, c := range hidden {
		if bytes.Contains(told, fmt.Appendf(nil, "%q", c)) || bytes.Contains(told, []byte(c.Name())) {
			p.Fatalf("%v is hidden, and told in %s", c, told)
		}
	}
}

func (p *randomPlay) awaitedSeatsHaveADefault() {
	v := p.table.View(0)
	for _, seat := range v.Waiting {
		c, ok := p.table.Default(seat)
		if _, err := p.table.Clone().Apply(seat, c); !ok || err != nil {
			p.Fatalf("the table is stuck on seat %d: %s", seat, v.Prompt)
		}
	}
	canBank := slices.ContainsFunc(v.Seats, func(s Seat) bool { return s.Stack >= p.table.rules.MinBank })
	if len(v.Waiting) == 0 && v.Phase != Betting && (canBank || v.Phase == Playing) {
		p.Fatalf("the table waits for nobody: %+v", v)
	}
}

func (p *randomPlay) everyoneCanLeave() {
	for _, s := range p.table.View(0).Seats {
		p.apply(s.Number, Command{Verb: Leave})
	}
	p.moneyIsConserved()
	if v := p.table.View(0); len(v.Seats) > 0 || v.Bank != 0 {
		p.Fatalf("after everyone left: %+v", v)
	}
}
