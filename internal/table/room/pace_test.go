package room

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/money"
)

// timed runs a test on a clock that moves only by wait, with the real lengths of the timers.
func timed(t *testing.T, cards string, test func(*testing.T, *salon)) {
	synctest.Test(t, func(t *testing.T) { test(t, newSalon(t, stacked(t, strings.Repeat(cards, 60)))) })
}

func wait(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

func TestALiveTableDealsOnceEveryPersonIsReady(t *testing.T) {
	timed(t, bankerWins, func(t *testing.T, s *salon) {
		ada, bo := s.seat(NewTable{Bots: 3}, 2)
		v := s.say(ada, "bet banker 100, deal")
		want(t, "coups after one deal", v.Shoe.Coups, 0)
		want(t, "deal counts as ready", v.You.Ready, true)
		want(t, "coups after both", s.say(bo, "ready").Shoe.Coups, 1)
		want(t, "stack", s.view(ada).You.Stack, money.Units(1095))
		want(t, "the bots had their say first", s.happened(game.EventReady, 7), true)
	})
}

func TestTheBettingTimerStartsAtTheFirstStakeAndSitsTheAbsentOut(t *testing.T) {
	timed(t, bankerWins, func(t *testing.T, s *salon) {
		ada, bo := s.seat(NewTable{}, 2)
		wait(5 * time.Minute)
		want(t, "timer before a stake", s.view(ada).Timer, nil)
		s.say(ada, "bet banker 100")
		wait(29 * time.Second)
		want(t, "time left after a second stake", s.say(ada, "bet tie 5").Timer.LeftMS, 1000)
		wait(time.Second)
		want(t, "the staker", s.view(ada).You.Stack, money.Units(1090))
		want(t, "the absent", s.view(bo).You.Stack, money.Units(1000))
		want(t, "told", s.happened(TimedOut, 2), true)
		want(t, "timer after the coup", s.view(ada).Timer, nil)
	})
}

func TestAPersonAloneWithBotsIsNeverHurried(t *testing.T) {
	timed(t, bankerWins, func(t *testing.T, s *salon) {
		ada, _ := s.seat(NewTable{Bots: 4}, 1)
		s.say(ada, "bet banker 100")
		wait(time.Hour)
		v := s.view(ada)
		want(t, "coups", v.Shoe.Coups, 0)
		want(t, "timer", v.Timer, nil)
		want(t, "seats waited for", len(v.Waiting), 1)
		want(t, "coups once ready", s.say(ada, "deal").Shoe.Coups, 1)
	})
}

func TestAnInstantTableDealsAtOnceAndHasNoTimer(t *testing.T) {
	timed(t, bankerWins, func(t *testing.T, s *salon) {
		ada, bo := s.seat(NewTable{Pace: Instant}, 2)
		s.say(ada, "bet banker 100, ready")
		wait(time.Hour)
		want(t, "coups", s.say(bo, "ready").Shoe.Coups, 0)
		want(t, "coups after deal", s.say(bo, "deal").Shoe.Coups, 1)
	})
}

func TestAnInstantTableDealsEvenIfABotHoldsTheShoe(t *testing.T) {
	timed(t, bankerWins, func(t *testing.T, s *salon) {
		ada, _ := s.seat(NewTable{Rules: "big-table", Pace: Instant, Bots: 1}, 1)
		want(t, "dealer", s.say(ada, "pass").Dealer, 14)
		want(t, "coups", s.say(ada, "deal").Shoe.Coups, 1)
	})
}

func TestAnAbsentHolderPlaysTheChart(t *testing.T) {
	timed(t, fiveAgainstFour, func(t *testing.T, s *salon) {
		ada, bo := s.seat(NewTable{Rules: "chemin-de-fer"}, 2)
		s.say(ada, "bank 100, deal")
		want(t, "timer", s.say(bo, "bet 50, ready").Timer.Kind, "decision")
		wait(30 * time.Second)
		want(t, "the punter draws on 5", s.happened(game.EventDraw, 2), true)
		want(t, "the banker's own time", s.view(ada).Timer.LeftMS, 30_000)
		wait(30 * time.Second)
		want(t, "the banker stands on 4 against a 9", s.happened(game.EventStand, 1), true)
	})
}

func TestAnAbsentBidderPasses(t *testing.T) {
	timed(t, bankerWins, func(t *testing.T, s *salon) {
		ada, _ := s.seat(NewTable{Rules: "banque"}, 2)
		s.say(ada, "bid 200")
		wait(30 * time.Second)
		want(t, "banker", s.view(ada).Banker, 1)
	})
}

func TestRaisingOnesOwnBidDoesNotRestartTheTimer(t *testing.T) {
	timed(t, bankerWins, func(t *testing.T, s *salon) {
		ada, bo := s.seat(NewTable{Rules: "banque"}, 2)
		s.say(ada, "bid 200")
		wait(20 * time.Second)
		want(t, "time left after her own raise", s.say(ada, "bid 201").Timer.LeftMS, 10_000)
		want(t, "time to answer another's bid", s.say(bo, "bid 300").Timer.LeftMS, 30_000)
	})
}

func TestAnIdleSeatIsCashedOutAndItsTableLeavesMemory(t *testing.T) {
	timed(t, bankerWins, func(t *testing.T, s *salon) {
		ada, bo := s.seat(NewTable{}, 1)
		wait(time.Hour)
		s.say(bo, "sit 1000")
		wait(9 * time.Minute)
		want(t, "seats, for waiting for a friend is not idling", len(s.say(bo, "clear").Seats), 2)
		wait(time.Minute)
		want(t, "the idle one's wallet", s.profile(ada).Balance, startingWallet)
		want(t, "the one left alone stays", s.view(bo).You.Number, 2)
		s.restart()
		wait(2 * time.Hour)
		want(t, "tables in memory", s.inMemory(), 0)
		want(t, "the last wallet", s.profile(bo).Balance, startingWallet)
	})
}

func TestBotsPlayOnlyWhileSomebodyWatches(t *testing.T) {
	for _, rules := range []string{"mini", "big-table", "chemin-de-fer", "banque"} {
		synctest.Test(t, func(t *testing.T) {
			s := newSalon(t, Options{})
			s.open(s.join("Ada"), NewTable{Rules: rules, Bots: 4})
			stream, err := s.Watch("", s.table, -1)
			must(t, err)
			wait(time.Minute)
			stream.Close()
			watched := s.view("")
			if watched.Shoe.Coups < 2 || watched.Shoe.Coups > 11 {
				t.Fatalf("%s: %d coups in a minute", rules, watched.Shoe.Coups)
			}
			wait(time.Hour)
			want(t, "the last event", s.view("").LastEvent, watched.LastEvent)
			want(t, "tables in memory", s.inMemory(), 0)
		})
	}
}

func TestATimerRunsOnAfterARestartAndAfterAFailedWrite(t *testing.T) {
	timed(t, bankerWins, func(t *testing.T, s *salon) {
		ada, _ := s.seat(NewTable{}, 2)
		s.say(ada, "bet banker 100")
		s.restart()
		s.sql(failWrites)
		wait(time.Minute)
		want(t, "coups while writes fail", s.view(ada).Shoe.Coups, 0)
		s.sql(mendWrites)
		wait(retryAfter)
		want(t, "coups", s.view(ada).Shoe.Coups, 1)
	})
}

func TestADesertedTableClosesAfterADayAndRevealsItsSeed(t *testing.T) {
	timed(t, bankerWins, func(t *testing.T, s *salon) {
		ada, _ := s.seat(NewTable{Listed: true, Bots: 1}, 1)
		s.say(ada, "leave")
		wait(23 * time.Hour)
		lobby, err := s.Lobby()
		must(t, err)
		want(t, "tables in the lobby", len(lobby), 1)
		wait(2 * time.Hour)
		lobby, err = s.Lobby()
		must(t, err)
		want(t, "tables in the lobby", len(lobby), 0)
		_, err = s.Proof(s.table, 1)
		must(t, err)
		wantRefusal(t, s.try(ada, "sit"), Refused, "closed")
	})
}
