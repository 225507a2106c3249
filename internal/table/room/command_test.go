package room

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/table/store"
	"github.com/baccarat/baccarat/money"
)

func TestChipsGoFromTheWalletToTheTableAndBack(t *testing.T) {
	s := newSalon(t, stacked(t, bankerWins))
	ada, _ := s.seat(NewTable{Pace: Instant}, 1)
	want(t, "wallet in the reply", *s.say(ada, "buy 500, bet banker 25").Wallet, money.Units(8500))
	want(t, "at tables", s.profile(ada).AtTables, money.Units(1500))
	wantRefusal(t, s.try(ada, "buy 8500.01"), Refused, "your wallet holds 8,500")
	s.say(ada, "deal, leave")
	want(t, "wallet", s.profile(ada).Balance.String(), "10023.75")
}

func TestSeveralCommandsActAllOrNone(t *testing.T) {
	s := newSalon(t, Options{})
	ada, _ := s.seat(NewTable{}, 1)
	s.say(ada, "bet banker 600")
	before := s.viewText(ada)
	wantRefusal(t, s.try(ada, "word luck, add-bot, clear, bet player 900, bet tie 200"), Refused, "has only 100")
	want(t, "view", s.viewText(ada), before)
}

func TestAWalletCannotBeSpentTwiceAtOnce(t *testing.T) {
	s := newSalon(t, Options{})
	ada := s.join("Ada")
	var seated atomic.Int32
	var sitting sync.WaitGroup
	for range 20 {
		table := s.open(ada, NewTable{})
		sitting.Go(func() {
			if _, err := s.Do(Caller{Player: ada}, table, commands("sit 3000")...); err == nil {
				seated.Add(1)
			}
		})
	}
	sitting.Wait()
	want(t, "seats", seated.Load(), 3)
	want(t, "wallet", s.profile(ada).Balance, money.Units(1000))
}

func TestOnlyABrokePlayerGetsARefill(t *testing.T) {
	s := newSalon(t, stacked(t, playerWins+playerWins))
	ada, _ := s.seat(NewTable{Pace: Instant}, 1)
	s.say(ada, "buy 9000, bet banker 5000, deal, bet banker 4950")
	_, err := s.Refill(Caller{Player: ada})
	wantRefusal(t, err, Refused, "you have 5,000")
	s.say(ada, "deal")
	for range 2 {
		reply, err := s.Refill(Caller{Player: ada, Key: "once"})
		want(t, "wallet in the reply", decode[Profile](t, reply, err).Balance, money.Units(9950))
	}
	want(t, "wallet", s.profile(ada).Balance, money.Units(9950))
}

func TestWhatNoTableAllowsIsRefusedWithItsReason(t *testing.T) {
	s := newSalon(t, Options{})
	ada, bo := s.seat(NewTable{}, 2)
	cy := s.join("Cy")
	for _, c := range []struct {
		player  string
		command Command
		kind    Kind
		words   string
	}{
		{ada, Command{Verb: game.Sit}, Refused, "seat 1 already"},
		{cy, Command{Verb: game.Sit, Seat: 2}, Refused, "seat 3 is free"},
		{cy, Command{Verb: game.Sit, Seat: 99}, Refused, "the seats are 1 to 7"},
		{cy, Command{Verb: game.Sit, Seat: -1}, Refused, "the seats are 1 to 7"},
		{cy, Command{Verb: game.Sit, Amount: new(money.Amount)}, Refused, "above zero"},
		{cy, Command{Verb: game.Deal}, Refused, "no seat"},
		{cy, Command{Verb: AddBot}, Forbidden, "sits at it"},
		{bo, Command{Verb: game.Leave, Seat: 1}, Forbidden, "not yours"},
		{bo, Command{Verb: RemoveBot, Seat: 1}, Refused, "no such bot"},
		{bo, Command{Verb: Close}, Forbidden, "whoever opened"},
		{ada, Command{Verb: Close}, Refused, "seat 2"},
		{ada, Command{Verb: game.Ready, Word: "luck"}, Invalid, "takes no word"},
		{ada, Command{Verb: AddWord, Word: "a\x1b[2J"}, Invalid, "control character"},
		{ada, Command{Verb: AddWord, Word: strings.Repeat("é", 65)}, Invalid, "limit is 64"},
	} {
		_, err := s.Do(Caller{Player: c.player}, s.table, c.command)
		wantRefusal(t, err, c.kind, c.words)
	}
}

func TestALeaverSitsAgainOnceTheCoupIsOver(t *testing.T) {
	s := newSalon(t, stacked(t, fiveAgainstFour+bankerWins))
	ada, bo := s.seat(NewTable{Rules: "chemin-de-fer"}, 2)
	s.say(ada, "bank 100, ready")
	s.say(bo, "bet 50, ready")
	wantRefusal(t, s.try(ada, "deal"), Refused, "deal is out of turn")
	s.say(bo, "leave")
	wantRefusal(t, s.try(bo, "sit"), Refused, "sit again then")
	s.say(ada, "stand")
	want(t, "the wallet after a tie at 4", s.profile(bo).Balance, startingWallet)
	want(t, "seat", s.say(bo, "sit").You.Number, 2)
}

func TestAFullTableHasRoomOnceABotIsRemoved(t *testing.T) {
	s := newSalon(t, Options{})
	ada, bo := s.seat(NewTable{Bots: 6}, 1)
	wantRefusal(t, s.try(bo, "sit"), Refused, "all 7 seats")
	s.say(ada, "remove-bot")
	want(t, "seat", s.say(bo, "sit").You.Number, 2)
}

func TestTheOpenTablesOfOnePlayerAreLimited(t *testing.T) {
	s := newSalon(t, Options{})
	ada := s.join("Ada")
	for range maxOwnTables {
		s.open(ada, NewTable{})
	}
	want(t, "tables in memory", s.inMemory(), 0)
	_, err := s.OpenTable(Caller{Player: ada}, NewTable{})
	wantRefusal(t, err, OverLimit, "close one")
	s.say(ada, "close")
	s.open(ada, NewTable{})
}

func TestATableKeepsItsRulesWhenTheOperatorChangesThem(t *testing.T) {
	own := func(odds string) []house.Rules {
		rules, err := house.Parse("club", []byte("extends = 'mini'\n[wagers.player]\npays = [{winner = 'player', odds = '"+odds+"'}]"))
		must(t, err)
		return []house.Rules{rules}
	}
	options := stacked(t, playerWins)
	options.Rules = own("2:1")
	s := newSalon(t, options)
	ada, _ := s.seat(NewTable{Rules: "club", Pace: Instant}, 1)
	s.options.Rules = own("1:1")
	s.restart()
	want(t, "stack", s.say(ada, "bet player 100, deal").You.Stack, money.Units(1200))
}

func TestAStakeCostsWhatItsEdgeWasBeforeTheDeal(t *testing.T) {
	for rules, script := range map[string]string{"mini": "bet banker 1000", "basic": "bet 500"} {
		s := newSalon(t, stacked(t, bankerWins))
		ada, _ := s.seat(NewTable{Rules: rules, Pace: Instant}, 1)
		cost := s.say(ada, script+", deal").You.ExpectedCost
		if rules == "mini" && cost.String() != "10.58" || cost <= 0 { // the edge on Banker is 1.0579%
			t.Errorf("%s: the expected cost is %s", rules, cost)
		}
		coups, err := s.store.PastCoups(ada, store.Page{Limit: 9})
		must(t, err)
		want(t, "cost in the history", coups[0].ExpectedCost, cost)
		want(t, "cost in the profile", s.profile(ada).ExpectedCost, cost)
		want(t, "net in the profile", s.profile(ada).Net, s.view(ada).You.Net)
	}
}

// playAtRandom has three people give commands that their views list, for eight
// coups, and calls check after each.
func playAtRandom(t *testing.T, asked NewTable, check func(s *salon, players []string)) {
	asked.Pace = Instant
	s := newSalon(t, Options{})
	players := []string{s.join("Ada"), s.join("Bo"), s.join("Cy")}
	s.open(players[0], asked)
	random := rand.New(rand.NewPCG(1, 2))
	for step := 0; s.view("").Shoe.Coups < 8; step++ {
		if step == 5000 {
			t.Fatalf("%s: the play has stalled: %s", asked.Rules, s.viewText(""))
		}
		player := players[random.IntN(len(players))]
		legal := s.view(player).Legal
		a := legal[random.IntN(len(legal))]
		c := Command{Verb: a.Verb, Wager: a.Wager}
		switch {
		case a.Verb == Close, (a.Verb == game.Leave || a.Verb == game.Clear || a.Verb == game.Pass) && random.IntN(5) > 0:
			continue
		case a.Verb == AddWord:
			c.Word = "luck"
		case a.Verb == game.Sit || a.Verb.TakesAmount() && random.IntN(20) == 0:
			c.Amount = &a.Max
		case a.Verb.TakesAmount():
			c.Amount = &a.Min
		}
		if _, err := s.Do(Caller{Player: player}, s.table, c); err != nil {
			t.Fatalf("%s: %+v was listed, and: %v", asked.Rules, a, err)
		}
		check(s, players)
	}
}

func TestListedActionsAreAcceptedAndNoViewShowsASecret(t *testing.T) {
	for _, rules := range []string{"mini", "big-table", "chemin-de-fer", "banque", "basic"} {
		playAtRandom(t, NewTable{Rules: rules}, func(s *salon, players []string) {
			state, err := visit(s.Hall, s.table, func(r *room) (*state, error) { return r.current(), nil })
			must(t, err)
			for _, player := range []string{players[0], ""} {
				shown := s.viewText(player)
				for _, shoe := range []*sealedShoe{state.Current, state.Next} {
					if shoe != nil && strings.Contains(shown, shoe.Seed.String()) {
						t.Fatalf("%s: a view has the seed of shoe %d", rules, shoe.Number)
					}
				}
				for _, hand := range decode[View](t, Reply{body: []byte(shown)}, nil).Hands {
					for _, c := range hand.Cards {
						mayLook := c.FaceUp || hand.Holder != 0 && hand.Holder == state.seatOf(player)
						want(t, fmt.Sprint(rules, ": a card of ", hand.Name, " shows"), c.Card.Valid(), mayLook)
					}
				}
			}
		})
	}
}
