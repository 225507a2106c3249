package room

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/internal/table/store"
	"github.com/baccarat/baccarat/money"
)

// appliedOf is how many commands a refusal kept.
func appliedOf(t testing.TB, err error) int {
	t.Helper()
	refusal, ok := errors.AsType[*Refusal](err)
	if !ok || refusal.Applied > 0 && refusal.Kind != Refused {
		t.Fatalf("got %#v, want a refusal", err)
	}
	return refusal.Applied
}

func TestALostStakeCannotBeTakenBackByARefusal(t *testing.T) {
	s := newSalon(t, stacked(t, bankerWins+playerWins))
	ada, _ := s.seat(NewTable{Pace: Instant}, 1)
	var first error
	for range 2 {
		_, err := s.keyed(ada, "k", "bet player 100, deal, bet tie 5, bet player 1000, deal")
		want(t, "commands kept", appliedOf(t, err), 2)
		if first != nil {
			want(t, "the retry's reason", err.Error(), first.Error())
		}
		first = err
		s.restart()
	}
	wantRefusal(t, first, Refused, "command 4 is refused: 1,000 is too much")
	v := s.view(ada)
	want(t, "stack, stakes and coups", fmt.Sprint(v.You.Stack, v.You.Stakes, v.Shoe.Coups), "900.00 [] 1")
}

func TestAnyKindOfRefusalKeepsTheCardsBeforeIt(t *testing.T) {
	s := newSalon(t, Options{})
	_, bo := s.seat(NewTable{Pace: Instant}, 2)
	want(t, "kept before a forbidden command", appliedOf(t, s.try(bo, "deal, deal, close")), 2)
	want(t, "kept before an invalid command", appliedOf(t, s.try(bo, "deal, add-bot 5")), 1)
	want(t, "coups", s.view(bo).Shoe.Coups, 3)
}

func TestABankerCannotTryADrawAndTakeItBack(t *testing.T) {
	s := newSalon(t, stacked(t, fiveAgainstFour+bankerWins))
	ada, bo := s.seat(NewTable{Rules: "chemin-de-fer"}, 2)
	s.say(ada, "bank 100, ready")
	s.say(bo, "bet 50, ready")
	want(t, "kept of a stand, which shows nothing", appliedOf(t, s.try(bo, "stand, bank 999999")), 0)
	s.say(bo, "stand")
	want(t, "kept of a draw", appliedOf(t, s.try(ada, "draw, bank 999999")), 1)
	want(t, "the winner", s.view(ada).Last.Sides[0].Winner, coup.Player)
}

func TestTheCroupiersStandOnAHiddenHandStays(t *testing.T) {
	s := newSalon(t, stacked(t, "Kh Qh 2s 6d 7d 2c 9c"))
	ada, bo := s.seat(NewTable{Rules: "banque", Pace: Instant}, 2)
	s.say(bo, "bid 100")
	s.say(ada, "pass, bet right 10")
	s.say(bo, "deal")
	want(t, "commands kept", appliedOf(t, s.try(ada, "stand, stand")), 1)
}

func TestTheBotsPlayOnAfterABatchThatIsKeptInPart(t *testing.T) {
	s := newSalon(t, stacked(t, bankerWins+playerWins))
	ada, _ := s.seat(NewTable{Pace: Instant, Bots: 1}, 1)
	want(t, "commands kept", appliedOf(t, s.try(ada, "deal, draw")), 1)
	want(t, "the seats awaited", fmt.Sprint(s.view(ada).Waiting), "[1]")
}

// randomBatches has three people send random batches, good and bad, to a hosted table.
type randomBatches struct {
	*salon
	random *rand.Rand
	// undone and kept count the refusals that changed nothing, and those that kept a part.
	undone, kept int
}

func TestARequestThatChangesNothingTellsNothingOfAHiddenCard(t *testing.T) {
	for i, rules := range []string{"mini", "big-table", "chemin-de-fer", "chemin-de-fer-classic", "banque", "basic"} {
		for j, pace := range []string{Instant, Live} {
			t.Run(rules+" "+pace, func(t *testing.T) {
				t.Parallel()
				random, seeds := rand.New(rand.NewPCG(uint64(i), uint64(j))), 0
				s := newSalon(t, Options{Seed: func() card.Seed { seeds++; return card.Seed{byte(seeds)} }})
				p := &randomBatches{salon: s, random: random}
				players := []string{s.join("Ada"), s.join("Bo"), s.join("Cy")}
				s.open(players[0], NewTable{Rules: rules, Pace: pace})
				for step := 0; step < 200 || s.view("").Shoe.Coups < 10; step++ {
					if p.send(pick(random, players)); step == 5000 {
						t.Fatalf("the play has stalled: %s", s.viewText(""))
					}
				}
				// At a live table the deal follows the batch, so there may be no card to keep.
				if p.undone < 10 || p.kept == 0 && pace == Instant {
					t.Errorf("only %d batches were undone, and %d kept in part", p.undone, p.kept)
				}
			})
		}
	}
}

func pick[T any](random *rand.Rand, from []T) T { return from[random.IntN(len(from))] }

func (p *randomBatches) send(id string) {
	player, err := p.store.Player(id)
	must(p.t, err)
	r, err := p.enter(p.table)
	must(p.t, err)
	defer p.exit(r)
	before := r.current()
	batch, drawn := p.compose(r.draftOf(before), player)
	p.tellsNothing(r, player, batch)
	for _, a := range before.table.Legal(before.seatOf(id)) {
		if !a.Verb.TakesAmount() {
			p.tellsNothing(r, player, []Command{{Verb: a.Verb, Wager: a.Wager}, {Verb: game.Bank, Amount: new(money.Max)}})
		}
	}

	_, err = p.Do(Caller{Player: id}, p.table, batch...)
	after := r.current()
	if changed := after.lastEvent > before.lastEvent; changed != stands(err) {
		p.t.Fatalf("%s gave %v, and made %d events", mustJSON(batch), err, after.lastEvent-before.lastEvent)
	}
	if err == nil {
		return
	}
	if got := cardsOut(after.table); got < drawn {
		p.t.Fatalf("%s put %d cards back", mustJSON(batch), drawn-got)
	}
	if appliedOf(p.t, err) == 0 {
		p.undone++
	} else {
		p.kept++
	}
}

// tellsNothing tries a batch at the table, and at a twin that differs in all the cards that the player
// cannot see. If it is undone at either, the player must not be able to tell which of them it was.
func (p *randomBatches) tellsNothing(r *room, player store.Player, batch []Command) {
	actual, twin := r.draftOf(r.current()), r.draftOf(r.current())
	twin.table = p.withOtherHiddenCards(twin.table, twin.seatOf(player.ID))
	j := &job{act: func(d *draft) error { return d.batch(player, batch) }}
	if one, other := actual.do(j), twin.do(j); (!stands(one) || !stands(other)) && !reflect.DeepEqual(one, other) {
		p.t.Fatalf("%s gives %v, and with other hidden cards %v", mustJSON(batch), one, other)
	}
}

// compose plays commands on a draft until one is refused, and also says how many cards were out by then.
func (p *randomBatches) compose(d *draft, player store.Player) (batch []Command, drawn int) {
	for range 1 + p.random.IntN(5) {
		drawn = cardsOut(d.table)
		batch = append(batch, p.command(d, player.ID))
		if d.command(player, batch[len(batch)-1]) != nil {
			break
		}
	}
	return batch, drawn
}

func (p *randomBatches) command(d *draft, player string) Command {
	seat := d.seatOf(player)
	if seat == 0 {
		return Command{Verb: game.Sit, Amount: new(money.Units(300))}
	}
	legal := d.table.Legal(seat)
	if len(legal) == 0 || p.random.IntN(5) == 0 { // their refusals tell the stack, the phase and the hand
		return commands(pick(p.random, []string{"bank 999999", "bet player 4000", "bet 4000", "bid 999999", "draw", "stand", "turn", "add-bot 5"}))[0]
	}
	if safe, ok := d.table.Default(seat); ok && p.random.IntN(3) == 0 && (safe.Verb != game.Pass || d.table.View(0).Phase == game.Auction) {
		return Command{Verb: safe.Verb}
	}
	a := pick(p.random, legal)
	if i := slices.IndexFunc(legal, func(a game.Action) bool { return a.Verb == game.Ready }); i >= 0 && d.room.live() && p.random.IntN(2) == 0 {
		a = legal[i]
	}
	for range 3 { // dwell on the game, not on coming and going
		if slices.Contains([]game.Verb{game.Leave, game.Buy, game.Clear, game.Pass}, a.Verb) {
			a = pick(p.random, legal)
		}
	}
	c := Command{Verb: a.Verb, Wager: a.Wager}
	if a.Verb.TakesAmount() {
		c.Amount = &a.Min
	}
	return c
}

// cardsOut grows with every card that is drawn, from shoe to shoe.
func cardsOut(table *game.Table) int {
	v := table.View(0)
	out := 1000*max(v.Shoe.Number, 1) + v.Shoe.Size - v.Shoe.Left
	for _, h := range v.Hands {
		if v.Phase == game.Playing {
			out += len(h.Cards)
		}
	}
	return out
}

func (p *randomBatches) withOtherHiddenCards(table *game.Table, seat int) *game.Table {
	saved, err := table.Snapshot()
	must(p.t, err)
	var snapshot map[string]any
	must(p.t, json.Unmarshal(saved, &snapshot))
	state := snapshot["table"].(map[string]any)
	shoe, _ := state["shoe"].(map[string]any)["cards"].([]any)
	p.random.Shuffle(len(shoe), func(i, j int) { shoe[i], shoe[j] = shoe[j], shoe[i] })
	for i, h := range table.View(seat).Hands {
		for j, placed := range h.Cards {
			if !placed.Card.Valid() { // low cards make no natural, which would have been shown
				state["hands"].([]any)[i].(map[string]any)["cards"].([]any)[j] = pick(p.random, []string{"Kc", "2c", "3c", "3d"})
			}
		}
	}
	twin, err := game.Restore(mustJSON(snapshot))
	must(p.t, err)
	return twin
}
