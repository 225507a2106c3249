package game

import (
	"testing"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/money"
)

const (
	playerWins = " 9 2 K 3 "
	bankerWins = " 2 9 3 K "
	handsTie   = " 8 8 K K "
)

func TestASecondBetAddsToTheStakeWithinTheLimits(t *testing.T) {
	s := seated(t, "mini", 1, "")
	s.play("1 bet banker 5, 1 bet banker 1, 1 bet tie 499")
	s.refuses("1 bet tie 2", "the maximum on tie is 500")
	s.play("1 clear tie")
	s.stacks("994")
}

func TestACoupThatStartsBehindTheCutCardIsTheShoesLast(t *testing.T) {
	for seed := range byte(30) {
		table, _ := New(rulesOf(t, "extends = 'mini'\ndecks = 1"))
		shoe, _ := card.Shuffle(1, card.Seed{seed})
		s := scripted{table, t}
		began, _ := s.Load(shoe)
		s.wants("cards after the burn", s.View(0).Shoe.Left, 51-int(min(began[0].Cards[0].Rank, 10)))
		s.play("1 sit 5")
		for !s.NeedsShoe() {
			left := s.View(0).Shoe.Left
			s.play("1 deal")
			s.wants("the shoe ended", s.NeedsShoe(), left <= 14)
		}
		s.wants("results", len(s.View(0).Scoreboards[0].Results), s.View(0).Shoe.Coups)
		_, _ = s.Load(shoe)
		s.wants("results in the next shoe", len(s.View(0).Scoreboards[0].Results), 0)
	}
}

func TestTheViewAfterTheDealDoesNotTellHowManyCardsAreComing(t *testing.T) {
	four, six := seated(t, "big-table", 3, "9 2 K 3 K K"), seated(t, "big-table", 3, "K K K K K K")
	const lines = "2 bet player 25, 1 deal"
	four.wants("events", four.play(lines), six.play(lines))
	four.wants("view", four.View(3), six.View(3))
	four.wants("the turner's own card", four.View(2).Hands[0].Cards[0], TableCard{Card: card.Card{Rank: 9}})
	four.wants("the other hand's card", four.View(2).Hands[1].Cards[0], TableCard{})
}

func TestTheHolderKeepsTheShoeUntilPlayerWins(t *testing.T) {
	s := seated(t, "big-table", 2, bankerWins+handsTie+playerWins+playerWins)
	s.play("1 deal, 1 turn, 1 deal, 1 turn, 1 deal, 1 turn, 2 deal, 2 turn")
	s.wants("holder", s.View(0).Dealer, 1)
}

func TestTheShoeStartsAtTheLowestSeatWhoeverSatFirst(t *testing.T) {
	s := seated(t, "big-table", 0, "")
	s.play("5 sit 100, 2 sit 100")
	s.wants("holder", s.View(0).Dealer, 2)
}

func TestWhenAllPassTheCroupierHoldsTheShoeUntilPlayerWins(t *testing.T) {
	s := seated(t, "big-table", 3, playerWins+bankerWins+playerWins)
	s.play("1 deal, 1 turn, 2 pass, 3 pass, 1 pass, 3 deal")
	s.wants("holder after Banker wins", s.View(0).Dealer, 0)
	s.refuses("1 pass", "does not hold the shoe")
	s.play("1 deal")
	s.wants("holder after Player wins", s.View(0).Dealer, 2)
}

func TestTheHighestPlayerStakeTurnsAndOfEqualOnesTheLowestSeat(t *testing.T) {
	s := seated(t, "big-table", 4, playerWins)
	s.play("1 bet player 900, 4 bet player 50, 3 bet player 50, 2 bet player 25, 1 deal")
	s.wants("holders", s.holders(), []int{3, 1})
}

func TestOwedCommissionCannotBeStakedAndIsCollectedWithTheShoe(t *testing.T) {
	s := seated(t, "big-table", 1, bankerWins)
	s.play("1 bet banker 33, 1 deal, 1 turn")
	s.stacks("1,033")
	s.refuses("1 bet player 1031.26", "1.75 commission")
	s.play("1 deal")
	s.stacks("1,031.25")
	s.wants("owed", s.View(1).You.Owed, money.Amount(0))
}

func TestNobodyEscapesACoupByLeaving(t *testing.T) {
	s := seated(t, "big-table", 3, bankerWins)
	s.play("2 bet player 100, 1 deal, 2 leave, 3 leave")
	s.stacks("1,000 900")
	events := s.play("1 turn")
	s.wants("cash-out", events[len(events)-1].Amount, money.Units(900))
	s.stacks("1,000")
}

func TestAStakeGoesBackIfAStackedShoeLacksTheSuitsToSettleIt(t *testing.T) {
	s := seated(t, "side-bets", 1, "4 2 4 3")
	s.play("1 bet perfect-pair 10, 1 deal")
	s.stacks("1,000")
}
