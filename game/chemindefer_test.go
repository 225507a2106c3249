package game

import (
	"testing"

	"github.com/baccarat/baccarat/money"
)

func TestAvecComesBeforeBetsAndTheCrossingStakeIsTrimmed(t *testing.T) {
	s := seated(t, "chemin-de-fer", 4, playerWins)
	s.play("1 bank 100.01, 2 bet 48, 3 bet 30, 4 avec, 1 deal")
	s.stacks("899.99 1,048 1,002.01 1,050")
}

func TestBancoPrimeIsTheFirstAfterTheBanker(t *testing.T) {
	s := seated(t, "chemin-de-fer", 4, playerWins)
	s.play("1 pass, 2 pass, 3 bank 100, 2 banco, 1 banco, 4 bet 50, 3 deal")
	s.stacks("1,100 1,000 900 1,000")
	s.wants("offered", s.View(0).Waiting, []int{4})
}

func TestSuiviOutlastsATieButNotAnotherDecidedCoup(t *testing.T) {
	s := seated(t, "chemin-de-fer", 3, bankerWins+handsTie+bankerWins)
	s.play("1 bank 100, 3 banco, 1 deal, 2 bet 5, 1 deal")
	s.wants("after a tie", s.View(0).Suivi, 3)
	s.play("2 bet 5, 1 deal")
	s.wants("after a win", s.View(0).Suivi, 0)
}

func TestAPassedBankGoesRoundAtItsSizeAndSkipsThoseWhoCannotAffordIt(t *testing.T) {
	s := seated(t, "chemin-de-fer", 4, bankerWins)
	s.play("1 bank 400, 2 bet 400, 1 deal, 3 bet 10, 1 pass")
	s.stacks("1,380 600 1,000 1,000")
	s.refuses("2 bank 780", "not offered")
	s.refuses("3 bank 100", "at its size, 780")
	s.play("3 pass, 4 pass, 2 bank 20")
}

func TestTheTableWaitsUntilASeatCanAffordTheBank(t *testing.T) {
	s := seated(t, "chemin-de-fer", 0, "")
	s.play("1 sit 19, 2 sit 5")
	s.wants("waiting", s.View(0).Waiting, []int{})
	s.play("2 buy 15, 2 bank 20")
}

func TestAChoiceLooksLikeAForcedMove(t *testing.T) {
	free, forced := seated(t, "chemin-de-fer", 2, "2 K 3 7 4"), seated(t, "chemin-de-fer", 2, "2 K 2 7 4")
	const lines = "1 bank 100, 2 bet 10, 1 deal, 2 draw"
	free.wants("events", free.play(lines), forced.play(lines))
	free.wants("the banker's view", free.View(1), forced.View(1))
	free.refuses("1 draw", "the banker must stand on 7")
}

func TestTheCroupierFinishesALeavingBankerByTheChart(t *testing.T) {
	s := seated(t, "chemin-de-fer-classic", 2, "K K 6 5 2")
	s.play("1 bank 100, 2 bet 100, 1 deal, 1 leave, 2 stand")
	s.stacks("900")
	s.wants("the bank on offer", s.View(0).Bank, money.Units(195))
}

func TestInBasicTheHouseCoversAllAndDrawsByItself(t *testing.T) {
	s := seated(t, "basic", 3, "K K 5 5 K")
	s.refuses("1 deal", "at least one stake")
	s.refuses("1 banco", "the house is the bank")
	s.play("3 bet 1000, 2 bet 1000, 1 deal, 2 stand")
	s.wants("the banker's cards", len(s.View(0).Hands[1].Cards), 3)
	s.stacks("1,000 1,000 1,000")
}
