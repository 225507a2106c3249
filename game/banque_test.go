package game

import "testing"

// Cards go right, left, banker, twice.
const (
	sidesWin  = " 9 9 K K K K "
	sidesLose = " K K 9 K K K "
)

func TestTheAuctionClosesWhenAllButTheHighestBidderHavePassed(t *testing.T) {
	s := seated(t, "banque", 3, "")
	s.play("1 pass, 2 pass, 3 pass, 1 bid 100, 3 pass")
	s.refuses("3 bid 200", "final")
	s.refuses("2 bid 100", "above the last")
	s.refuses("1 pass", "highest bid")
	s.play("2 bid 150, 2 leave, 3 bid 100, 1 pass")
	s.wants("banker", s.View(0).Banker, 3)
}

func TestTheAuctionDoesNotWaitForASeatThatCannotAffordTheBank(t *testing.T) {
	s := seated(t, "banque", 1, "")
	s.play("2 sit 50, 1 bid 100")
	s.wants("banker", s.View(0).Banker, 1)
	s.play("2 pass, 2 bet left 10")
}

func TestAChevalIsAlwaysAnEvenNumberOfCents(t *testing.T) {
	s := seated(t, "banque", 4, sidesWin)
	s.play("1 bid 100, 2 pass, 3 pass, 4 pass")
	s.refuses("3 bet cheval 10.01", "even number of cents")
	s.play("2 bet left 49.99, 3 bet cheval 80, 4 bet left 5, 1 deal")
	s.stacks("900.01 1,049.99 1,050 1,000")
	s.wants("phase below the smallest bank", s.View(0).Phase, Auction)
}

func TestASidesNaturalWinsWhateverTheBankerDraws(t *testing.T) {
	s := seated(t, "banque", 3, "8 7 2 K K 2 5")
	s.play("1 bid 500, 2 pass, 3 pass, 2 bet left 100, 3 bet right 50, 1 deal, 2 stand, 1 draw, 1 pass")
	s.stacks("1,049 900 1,050")
}

func TestTheCardsMoveOnWhenASideLosesOrItsHolderHasNoStake(t *testing.T) {
	s := seated(t, "banque", 5, sidesWin+sidesLose+sidesWin+sidesWin)
	s.play("2 bid 500, 1 pass, 3 pass, 4 pass, 5 pass")
	for _, coup := range []struct {
		stakes      string
		right, left int
	}{
		{"1 bet right 5, 3 bet cheval 6, 4 bet right 5", 1, 0},
		{"1 bet right 5, 3 bet right 5, 4 bet cheval 6", 1, 4},
		{"1 bet right 5, 3 bet right 5, 5 bet right 5", 3, 0},
		{"1 bet right 5, 3 bet left 5, 5 bet right 5", 5, 0},
	} {
		s.play(coup.stakes + ", 2 deal")
		s.wants(coup.stakes, s.holders(), []int{coup.right, coup.left, 2})
	}
}

func TestTheBankerMustDealOnceBeforePassingOnStakes(t *testing.T) {
	s := seated(t, "banque", 2, sidesWin)
	s.play("1 bid 500, 2 pass, 2 bet left 10")
	s.refuses("1 pass", "at least one coup")
	s.play("1 deal, 2 bet left 10, 1 pass")
	s.stacks("990 1,010")
}

func TestNoCoupStartsBehindTheStopCardAndTheBankEndsWithTheShoe(t *testing.T) {
	s := seated(t, "banque", 2, "")
	s.play("1 bid 1000, 2 pass")
	for !s.NeedsShoe() {
		s.play("2 bet left 5, 1 deal")
		for s.View(0).Phase == Playing {
			seat := s.View(0).Waiting[0]
			c, _ := s.Default(seat)
			_, _ = s.Apply(seat, c)
		}
		s.wants("the shoe ended", s.NeedsShoe(), s.View(0).Shoe.Left <= 10)
	}
	s.wants("phase", s.View(0).Phase, Auction)
}
