package web_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/server/servertest"
)

func TestCommissionIsInViewAndItsCollectionIsAnnounced(t *testing.T) {
	onBoth(t, func(t *testing.T, start backEnd) {
		v := visit(t, start(t, shortShoes(t, "big-table", strings.Repeat(bankerWins, 5))), phone)
		v.opens("short")
		v.press("100 chip", "Bet on Banker", "Deal", "Turn the cards")
		v.sees(".purse", "Chips 1,100Commission owed 5")

		for range 3 {
			v.press("Deal", "Turn the cards")
		}
		v.press("Bet on Player", "Deal", "Turn the cards")
		v.sees(".croupier .call", "You lose 100.")
		v.sees(".own-chips", "You pay the 5 commission")
		v.sees(".purse", "Chips 995")

		v.press("Bet on Banker", "Deal", "Turn the cards")
		v.sees(".purse", "Commission owed 5")
		v.press("Bet on Banker", "Deal")
		v.find("Turn the cards")
		v.press("Leave") // which finishes the coup
		v.sees("#notices", "paid the 10 commission that you owed. Your wallet holds 10,185.")
	})
}

// threeAtTheBank has Ada bank 100 against Bea and Cy.
func threeAtTheBank(t *testing.T) (ada, bea, cy *visitor) {
	ada = visit(t, servertest.Start(t, salon(t, strings.Repeat("Qs 2h 6d 5c ", 3))), laptop)
	ada.opens("chemin-de-fer")
	bea, cy = ada.invites("Bea", laptop), ada.invites("Cy", phone)
	ada.press("Take the bank")
	return ada, bea, cy
}

func TestAStakeThatComesBackIsExplainedUntilTheNext(t *testing.T) {
	t.Parallel()
	ada, bea, cy := threeAtTheBank(t)
	bea.press("500 chip", "Bet on Punters", "Ready")
	cy.press("Bet on Punters", "Ready")
	ada.press("Deal")
	explained := func() {
		t.Helper()
		bea.sees(".own-chips", "Only 100 of yours could play, and 400 came back")
		cy.sees(".own-chips", "Your 25 came back: earlier stakes cover the bank.")
	}
	explained()
	bea.sees(".risk", "You have 100 at risk.")
	bea.press("Stand")
	ada.press("Stand")
	cy.sees(".croupier", "The banker beats the punter")
	cy.do(chromedp.Reload())
	explained()
	cy.press("Bet on Punters")
	cy.until("the explanation to go", func() bool { return cy.read(".own-chips") == "" })
}

func TestACallIsNeverSilentlyChanged(t *testing.T) {
	t.Parallel()
	_, bea, _ := threeAtTheBank(t)
	bea.press("Bet on Punters", "Banco 100")
	bea.sees("#notices", "Your earlier 25 came back")
	bea.press("Bet on Punters")
	bea.sees("#notices", "Your call stands: Banco, for 100.")
	bea.sees(".seat[data-you]", "Banco 100")
	bea.sees(".tool[aria-disabled]", "Double")
}

func TestTheLobbyShowsChipsThatComeBackAfterTheCoup(t *testing.T) {
	t.Parallel()
	ada, bea, cy := threeAtTheBank(t)
	bea.press("Bet on Punters", "Ready")
	cy.press("5 chip", "Bet on Punters", "Ready")
	ada.press("Deal")
	bea.find("Stand")
	cy.press("Leave")
	cy.sees(".lobby", "cashed out when the coup ends")
	bea.press("Stand")
	ada.press("Stand")
	cy.sees(".wallet", "9,995")
	cy.sees("#notices", "Your wallet holds 9,995.")
	if lobby := cy.read(".lobby"); strings.Contains(lobby, "Your seats") {
		t.Errorf("the seat is still there: %s", lobby)
	}
}

func TestANewcomerIsNotToldOfTheLastOccupantsLoss(t *testing.T) {
	t.Parallel()
	ada := visit(t, servertest.Start(t, salon(t, strings.Repeat(bankerWins, 2))), laptop)
	ada.opens("mini")
	ada.press("100 chip", "Bet on Player", "Deal")
	ada.sees(".croupier", "You lose 100.")
	bea := ada.shares(laptop)
	ada.press("Leave")
	bea.press("Seat 1: sit down")
	bea.sees(".seat[data-you]", "Seat 1")
	if said := bea.read(".croupier, .paid"); strings.Contains(said, "100") {
		t.Errorf("the newcomer is told: %s", said)
	}
}

func TestEverySideBetWithAStakeIsOnTheFeltAndGetsItsResult(t *testing.T) {
	onBoth(t, func(t *testing.T, start backEnd) {
		moving := laptop
		moving.motion = true
		v := visit(t, start(t, salon(t, strings.Repeat(bankerWins, 2))), moving)
		v.opens("side-bets")
		v.betsOnFiveSides()
		v.press("Deal")
		v.find("Skip")
		v.press("More side bets")
		v.find("Bet 25 on Panda 8") // once the coup is over
		v.press("Close")
		for _, side := range fiveSides {
			v.sees(".side:has(.paid)", side)
		}
	})
}

func TestAWagerOnCardsShowsItsPayTableInWordsAndItsOddsAsTyped(t *testing.T) {
	onBoth(t, func(t *testing.T, start backEnd) {
		options := salon(t, "9h 2s Kd 3c")
		rules, err := house.Parse("own", []byte(`extends = "mini"
wagers.reds.pays = [
  { winner = "tie", odds = "lose" },
  { name = "<b>Both red</b>", holds = [{ in = "player-start", of = "red", count = 2 }], odds = "1.5:1" },
]`))
		must(t, err)
		options.Room.Rules = []house.Rules{rules}
		v := visit(t, start(t, options), laptop)
		v.opens("own")
		v.press("Odds")
		v.sees(".pay-table", "the hands tielose<b>Both red</b>: there are exactly two red cards among Player's first two cards1.5:1")
		v.sees(".side .terms", "1.5:1")
		v.press("Bet on Reds", "Deal")
		v.sees(".croupier", "You win 37.50.")
	})
}

func TestAPlayerWithNoChipsIsOfferedMore(t *testing.T) {
	onBoth(t, func(t *testing.T, start backEnd) {
		v := visit(t, start(t, salon(t, bankerWins)), laptop)
		v.opens("mini")
		v.press("1,000 chip, 1K", "Bet on Player", "Deal")
		v.sees(".controls .primary", "Get more chips")
		v.press("Get more chips", "Bring to the table")
		v.sees(".purse", "Chips 1,000")
	})
}

func TestAnEmptyWalletLeadsToTheChipsAtOtherTables(t *testing.T) {
	onBoth(t, func(t *testing.T, start backEnd) {
		v := visit(t, start(t, salon(t, strings.Repeat(bankerWins, 3))), laptop)
		v.opens("ez")
		v.press("Baccarat lobby")
		v.find("Return") // the lobby is drawn again once it knows the guest
		v.opens("no-commission")
		v.gives(`{"verb":"buy","amount":8000},{"verb":"bet","wager":"player","amount":5000},{"verb":"deal"}`)
		v.gives(`{"verb":"bet","wager":"player","amount":4000},{"verb":"deal"}`)
		v.sees(".prompt", "short of chips")
		v.press("Get more chips")
		v.find("Cash out at EZ baccarat")
		v.press("Close", "Baccarat lobby", "Play now")
		v.find("Close") // the lobby behind the dialog has the same button
		v.press("Cash out at EZ baccarat", "Play on")
		v.sees("h1", "Mini-baccarat")
		v.sees(".purse", "Chips 1,000")
	})
}

func TestTooLittleForTheTablesMinimumGetsARefill(t *testing.T) {
	onBoth(t, func(t *testing.T, start backEnd) {
		options := salon(t, strings.Repeat(bankerWins, 2))
		options.Room.Rules = ownRules(t, "high", "extends = 'mini'\n[wagers]\nplayer = { min = 500, max = 50000 }\nbanker = { min = 500, max = 50000 }")
		v := visit(t, start(t, options), phone)
		v.opens("high")
		v.gives(`{"verb":"bet","wager":"player","amount":9800},{"verb":"deal"}`)
		v.sees(".prompt", "short of chips")
		v.press("Get more chips", "Refill my wallet", "Bring to the table")
		v.sees(".purse", "Chips 10,000")
	})
}
