package web_test

import (
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/baccarat/baccarat/internal/server/servertest"
)

const (
	// bankerWins has Player draw on 3 to make 4, and Banker stand on 7.
	bankerWins = "Kh 3s 3d 4c Ac "
	faceDown   = "face-down card"
)

func TestANewcomerIsDealtACoupInThreeClicks(t *testing.T) {
	onBoth(t, func(t *testing.T, start backEnd) {
		moving := laptop
		moving.motion = true
		v := visit(t, start(t, salon(t, strings.Repeat(bankerWins, 3))), moving)
		v.sees("footer", "Play money only")
		v.press("Play now", "Bet on Banker", "Deal")
		v.sees(".croupier", "Banker wins 7-4. You win 23.75.")
		v.sees(".croupier", "Player has 3, so Player draws.")
		v.holds("player", "king of hearts", "3 of diamonds", "ace of clubs")
		v.sees("[aria-live]", "Guest wins 23.75 on Banker")
		v.sees(".purse", "1,023.75")
		v.sees(".counts [data-count=banker]", "1")
		v.press("Odds")
		v.sees(".figures", "Your result+23.75Expected−0.26")
	})
}

func TestChipsCanBeUndoneDoubledClearedAndRepeated(t *testing.T) {
	onBoth(t, func(t *testing.T, start backEnd) {
		v := visit(t, start(t, salon(t, strings.Repeat(bankerWins, 3))), laptop)
		v.opens("mini")
		for _, step := range []struct{ press, purse string }{
			{"Bet on Player", "975Staked 25"},
			{"5 chip", "975Staked 25"},
			{"Bet on Tie", "970Staked 30"},
			{"Double", "940Staked 60"},
			{"Clear", "1,000"},
			{"Undo", "940Staked 60"},
			{"Undo", "970Staked 30"},
			{"Deal", "970"},
			{"Repeat", "940Staked 30"},
		} {
			v.press(step.press)
			v.until(step.purse+" after "+step.press, func() bool { return v.read(".purse") == "Chips "+step.purse })
		}
	})
}

func TestARefusalIsShownInWords(t *testing.T) {
	onBoth(t, func(t *testing.T, start backEnd) {
		v := visit(t, start(t, salon(t, "")), laptop)
		v.excused = []string{"409"}
		v.opens("mini")
		v.press("1,000 chip, 1K", "Bet on Tie")
		v.sees("[role=alert]", "the maximum on tie is 500")
	})
}

func TestAnOperatorsOwnSideBetIsInThePicker(t *testing.T) {
	onBoth(t, func(t *testing.T, start backEnd) {
		options := salon(t, bankerWins)
		options.Room.Rules = ownRules(t, "ours", "extends = 'side-bets'\n[wagers.three-clear]\npays = [{ margin = 3, odds = '6:1' }]")
		v := visit(t, start(t, options), laptop)
		v.opens("ours")
		v.press("More side bets", "Bet 25 on Three Clear", "Deal")
		v.sees(".croupier", "You win 150.")
	})
}

func TestTheShoesHolderSqueezesTheBankerHand(t *testing.T) {
	onBoth(t, func(t *testing.T, start backEnd) {
		v := visit(t, start(t, salon(t, bankerWins)), laptop)
		v.opens("big-table")
		v.press("Bet on Banker", "Deal")
		v.holds("banker", faceDown, faceDown)

		card := v.find("Turn Banker card 1")
		_, y := card.middle()
		drag := func(action input.DispatchMouseEventType, across float64) {
			v.do(chromedp.MouseEvent(action, card.X+across*card.Width, y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
		}
		pips := func(want int) func() bool {
			return func() bool {
				return call[int](v, `() => document.querySelectorAll(".flap .face > use").length`) == want
			}
		}
		drag("mousePressed", 0.02)
		drag("mouseMoved", 0.5)
		v.until("the three pips on the bent edge", pips(3))
		drag("mouseReleased", 0.5)
		v.until("the card to spring back", pips(0))
		v.find("Turn Banker card 1")
		drag("mousePressed", 0.02)
		drag("mouseMoved", 0.95)
		drag("mouseReleased", 0.95)
		v.find("3 of spades")

		v.press("Turn Banker card 2")
		v.sees(".croupier", "Banker wins 7-4.")
	})
}

func TestAFingerSqueezesACardWithoutScrollingThePage(t *testing.T) {
	onBoth(t, func(t *testing.T, start backEnd) {
		v := visit(t, start(t, salon(t, bankerWins)), phone)
		v.opens("big-table")
		v.press("Bet on Banker", "Deal")
		card := v.find("Turn Banker card 1")
		x, _ := card.middle()
		v.touches(time.Now(), "touchStart", &input.TouchPoint{X: x, Y: card.Y + 0.98*card.Height})
		v.touches(time.Now(), "touchMove", &input.TouchPoint{X: x, Y: card.Y + 0.02*card.Height})
		v.until("the card to bend", func() bool { return call[bool](v, `() => document.querySelector(".flap") !== null`) })
		v.touches(time.Now(), "touchEnd")
		if turned := v.find("3 of spades"); turned != card {
			t.Errorf("the card moved from %v to %v", card, turned)
		}
	})
}

func TestCheminDeFerKeepsEachHandFromTheOtherBrowserAndAcrossAReload(t *testing.T) {
	t.Parallel()
	ada := visit(t, servertest.Start(t, salon(t, "Qs 2h 5d 4c 3c Kd Kd")), laptop)
	ada.opens("chemin-de-fer")
	bea := ada.invites("Bea", phone)
	ada.press("Take the bank")
	bea.press("Banco 100")
	bea.sees(".purse", "900")
	bea.press("Ready")
	ada.until("the betting timer", func() bool { return ada.read("[role=timer]") != "" })
	ada.press("Deal")

	private := func() {
		t.Helper()
		bea.holds("player", "queen of spades", "5 of diamonds")
		bea.holds("banker", faceDown, faceDown)
		ada.holds("player", faceDown, faceDown)
		ada.holds("banker", "2 of hearts", "4 of clubs")
		const everything = `async () => document.body.innerHTML + await (await fetch(location.pathname.replace("/t/", "/api/v1/tables/"))).text()`
		for v, secrets := range map[*visitor][]string{ada: {`"Qs"`, "queen of spades"}, bea: {`"2h"`, "2 of hearts"}} {
			if known := call[string](v, everything); strings.Contains(known, secrets[0]) || strings.Contains(known, secrets[1]) {
				t.Errorf("a browser knows of the other's %s", secrets[1])
			}
		}
	}
	private()
	bea.do(chromedp.Reload())
	private()
	bea.sees(".prompt", "You have 5: draw or stand?")
	bea.press("Best move")
	bea.sees(".croupier", "With this 5")
	bea.press("Draw")
	ada.press("Stand")
	bea.sees(".croupier", "The punter beats the banker 8-6. You win 100.")
	ada.sees(".croupier", "You lose 100.")
}

func TestBanqueIsAuctionedAndPlayedOnTwoSides(t *testing.T) {
	t.Parallel()
	ada := visit(t, servertest.Start(t, salon(t, "7h Kc 6s Ks 5c Qd 4h")), laptop)
	ada.opens("banque")
	bea := ada.invites("Bea", phone)
	ada.fill("Amount, 100–1,000", "300")
	ada.press("Bid")
	bea.sees(".bank", "Ada bids300")
	bea.press("Pass", "Bet on Left", "Ready")
	ada.sees(".seat[data-seat='2']", "Stakes 25 on Left, Ready")
	ada.press("Deal")
	bea.press("Draw")
	ada.press("Stand")
	bea.sees(".croupier", "The right beats the banker 7-6. The left beats the banker 9-6. You win 25.")
	bea.sees(".bank", "Ada’s bank275")
	bea.sees(".prompt", "You sit on the left.")
	if clipped := bea.clipped(); len(clipped) > 0 {
		t.Errorf("clipped: %q", clipped)
	}
}

func TestBasicBaccaratIsPlayedAgainstTheHouse(t *testing.T) {
	onBoth(t, func(t *testing.T, start backEnd) {
		v := visit(t, start(t, salon(t, "Qs 7h 6d Kc")), laptop)
		v.opens("basic")
		v.press("Bet on Punters", "Deal", "Stand")
		v.sees(".croupier", "The banker beats the punter 7-6. You lose 25.")
	})
}

func TestANameStaysText(t *testing.T) {
	t.Parallel()
	const name = "<i>Bea</i> & $&"
	ada := visit(t, servertest.Start(t, salon(t, "")), laptop)
	ada.opens("mini")
	ada.invites(name, laptop)
	ada.press("Calls")
	ada.sees(".call-list", name+" sits down")
	if markup := ada.read("i"); markup != "" {
		t.Errorf("%q became markup", markup)
	}
}

func TestACoupIsPlayedByKeyboardAlone(t *testing.T) {
	onBoth(t, func(t *testing.T, start backEnd) {
		v := visit(t, start(t, salon(t, bankerWins)), laptop)
		focused := func() string {
			return call[string](v, `() => document.activeElement.ariaLabel ?? document.activeElement.textContent`)
		}
		for _, name := range []string{"Play The big table", "Bet on Banker", "Deal"} {
			v.find(name)
			v.until("Tab to reach "+name, func() bool {
				v.do(chromedp.KeyEvent(kb.Tab))
				return focused() == name
			})
			v.do(chromedp.KeyEvent(kb.Enter))
		}
		v.find("Turn the cards") // which is disabled, and may hold the focus, until the deal's reply has come
		v.until("the focus to follow the game", func() bool { return focused() == "Turn the cards" })
		v.do(chromedp.KeyEvent(kb.Enter))
		v.sees(".croupier", "You win 23.75.")
	})
}

func TestTheFocusStaysInTheTabWhenItsButtonGoes(t *testing.T) {
	onBoth(t, func(t *testing.T, start backEnd) {
		v := visit(t, start(t, salon(t, "")), laptop)
		v.press("Play now", "Players")
		v.find("Remove Bot 2")
		v.do(chromedp.Focus(`[aria-label="Remove Bot 2"]`), chromedp.KeyEvent(kb.Enter))
		v.until("the bot to go", func() bool { return !strings.Contains(v.read(".sheet"), "Bot 2") })
		if !v.focusIsOn(".sheet") {
			t.Error("the focus has left the tab")
		}
	})
}

func TestATermCanBeTappedForItsMeaning(t *testing.T) {
	onBoth(t, func(t *testing.T, start backEnd) {
		v := visit(t, start(t, salon(t, "Kh 9s 5d Ks Kh")), phone)
		v.opens("mini")
		v.press("Deal", "Meaning of natural")
		v.sees("dialog", "8 or 9 on a hand’s first two cards")
	})
}
