package room

import (
	"testing"
	"time"

	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/money"
)

func TestABankerWhoWaitsForAPunterKeepsTheBank(t *testing.T) {
	timed(t, bankerWins, func(t *testing.T, s *salon) {
		ada, bo := s.seat(NewTable{Rules: "chemin-de-fer"}, 2)
		cy := s.join("Cy")
		s.say(cy, "sit")
		s.say(ada, "bank 100")
		for coup := 1; coup <= 5; coup++ {
			s.say(cy, "clear")
			s.say(bo, "bet 20, ready")
			wait(30 * time.Second)
			v := s.view(ada)
			want(t, "coups", v.Shoe.Coups, coup)
			want(t, "banker", v.Banker, 1)
		}
	})
}

func TestAPersonWhoMissesTwiceSitsOutUntilTheirNextCommand(t *testing.T) {
	for _, command := range []string{"back", "bet player 5"} {
		timed(t, bankerWins, func(t *testing.T, s *salon) {
			ada, bo := s.seat(NewTable{Bots: 1}, 2)
			for range missesUntilAway {
				want(t, "a timer while Bo is awaited", s.say(ada, "bet banker 5, deal").Timer != nil, true)
				wait(30 * time.Second)
			}
			s.restart()
			want(t, "away", s.view(bo).You.Away, true)
			want(t, "a timer for the one who is left", s.say(ada, "bet banker 5").Timer, nil)
			want(t, "coups, dealt at once", s.say(ada, "deal").Shoe.Coups, 3)

			want(t, "away after "+command, s.say(bo, command).You.Away, false)
			want(t, "told", s.happened(WentAway, 2) && s.happened(CameBack, 2), true)
			want(t, "coups, once Bo is awaited again", s.say(ada, "deal").Shoe.Coups, 3)
		})
	}
}

func TestStakingAndLettingTheTimerDealIsNoMiss(t *testing.T) {
	timed(t, bankerWins, func(t *testing.T, s *salon) {
		ada, bo := s.seat(NewTable{}, 2)
		s.say(bo, "bet banker 5")
		wait(30 * time.Second)
		s.say(ada, "ready")
		wait(30 * time.Second)
		want(t, "away after one stake and one miss", s.view(bo).You.Away, false)
	})
}

func TestOneWhoIsAwayGivesUpTheBankAndIsNotOfferedAnother(t *testing.T) {
	timed(t, bankerWins, func(t *testing.T, s *salon) {
		ada, bo := s.seat(NewTable{Rules: "chemin-de-fer"}, 2)
		s.say(ada, "bank 100")
		for range missesUntilAway {
			s.say(bo, "bet 20, ready")
			wait(30 * time.Second)
		}
		want(t, "the bank, with its win, is back in the stack", s.view(ada).You.Stack, money.Units(1019))
		v := s.say(bo, "pass, pass")
		want(t, "the seat that is asked next", v.Waiting[0], 2)
		want(t, "timer", v.Timer, nil)
	})
}

func TestOneWhoIsAwayPassesTheShoe(t *testing.T) {
	timed(t, bankerWins, func(t *testing.T, s *salon) {
		_, bo := s.seat(NewTable{Rules: "big-table"}, 2)
		s.say(bo, "ready")
		wait(time.Minute) // to deal, and to turn the cards
		v := s.view(bo)
		want(t, "coups", v.Shoe.Coups, 1)
		want(t, "dealer", v.Dealer, 2)
	})
}

func TestATableRestsWhenNobodyPresentCanMove(t *testing.T) {
	timed(t, bankerWins, func(t *testing.T, s *salon) {
		ada, bo := s.seat(NewTable{Rules: "chemin-de-fer"}, 1)
		s.say(bo, "sit 10") // too little to bank
		wait(time.Minute)
		rested := s.view(ada)
		want(t, "away", rested.You.Away, true)
		wait(5 * time.Minute)
		want(t, "the last event", s.view(ada).LastEvent, rested.LastEvent)
		want(t, "offered once Bo has chips", s.say(bo, "buy 100").Waiting[0], 2)
		want(t, "phase", s.view(bo).Phase, game.Offering)
	})
}
