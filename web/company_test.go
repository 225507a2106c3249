package web_test

import (
	"path"
	"testing"
	"time"

	"github.com/baccarat/baccarat/internal/server/servertest"
)

func TestAFriendChoosesASeatAndWithItASideInBanque(t *testing.T) {
	ada := visit(t, servertest.Start(t, salon(t, "")), laptop)
	ada.opens("banque")

	onTheRail := ada.shares(laptop)
	onTheRail.press("Seat 5, right: sit down")
	onTheRail.sees(".seat[data-you]", "Seat 5, right (you)")

	fromTheList := ada.shares(phone)
	fromTheList.choose("8")
	fromTheList.press("Sit down")
	fromTheList.sees(".seat[data-you]", "Seat 8, left (you)")
	ada.sees(".seat[data-seat='8'] .name", "Guest 2")
}

func TestWhoeverRunsOutOfTimeIsToldSo(t *testing.T) {
	options := salon(t, bankerWins)
	options.Room.Betting = time.Millisecond
	ada := visit(t, servertest.Start(t, options), laptop)
	ada.opens("mini")
	bea := ada.invites("Bea", laptop)
	ada.find("Sit out")
	ada.press("Bet on Banker")
	bea.sees("[role=alert]", "Your time ran out")
	ada.sees(".croupier", "You win 23.75.")
}

func TestThePilesOnACrowdedSpotAddUpToItsStakes(t *testing.T) {
	url := servertest.Start(t, salon(t, ""))
	table := servertest.Join(t, url, "Host").Open(`{"rules":"mini"}`)
	for _, amount := range []string{"10", "20", "30", "40", "50"} {
		servertest.Join(t, url, "Guest").Do(table, `{"commands":[{"verb":"sit"},{"verb":"bet","wager":"banker","amount":"`+amount+`"}]}`)
	}
	v := visit(t, url+"/t/"+path.Base(table), laptop)
	v.sees(".spot[data-wager=banker] .pile", "10 20 120")
}
