package web_test

import (
	"bytes"
	"image/png"
	"path"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/makiuchi-d/gozxing"
	"github.com/makiuchi-d/gozxing/qrcode"

	"github.com/baccarat/baccarat/internal/server/servertest"
)

func TestAFriendChoosesASeatAndWithItASideInBanque(t *testing.T) {
	t.Parallel()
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
	t.Parallel()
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
	t.Parallel()
	url := servertest.Start(t, salon(t, ""))
	table := servertest.Join(t, url, "Host").Open(`{"rules":"mini"}`)
	for _, amount := range []string{"10", "20", "30", "40", "50"} {
		servertest.Join(t, url, "Guest").Do(table, `{"commands":[{"verb":"sit"},{"verb":"bet","wager":"banker","amount":"`+amount+`"}]}`)
	}
	v := visit(t, url+"/t/"+path.Base(table), laptop)
	v.sees(".spot[data-wager=banker] .pile", "10 20 120")
}

func TestAFriendWhoHasGoneSitsOutUntilTheyOpenThePageAgain(t *testing.T) {
	t.Parallel()
	options := salon(t, strings.Repeat(bankerWins, 9))
	options.Room.Betting = 200 * time.Millisecond
	ada := visit(t, servertest.Start(t, options), laptop)
	ada.opens("mini")
	bea := ada.invites("Bea", laptop)
	link := call[string](bea, `() => location.href`)
	bea.do(chromedp.Navigate("about:blank"))
	for _, coup := range []string{"coup 1", "coup 2"} {
		ada.press("Bet on Banker")
		ada.sees(".placard", coup)
	}
	ada.sees(".seat[data-seat='2'] .tag", "Away")
	ada.press("Deal")
	ada.sees(".placard", "coup 3")

	bea.do(chromedp.Navigate(link))
	bea.sees("#notices", "The table waits for you again")
	ada.find("Sit out")
}

func TestTwoGuestsOfOneNameAreToldApart(t *testing.T) {
	t.Parallel()
	ada := visit(t, servertest.Start(t, salon(t, "")), laptop)
	ada.opens("mini")
	ada.invites("Ada", laptop).sees(".seat[data-you]", "Ada 2")
}

func TestAReactionShowsAtItsSeatForAMoment(t *testing.T) {
	t.Parallel()
	ada := visit(t, servertest.Start(t, salon(t, "")), laptop)
	ada.opens("mini")
	bea := ada.invites("Bea", phone)
	bea.press("React", "Applause")
	ada.sees(".seat[data-seat='2'] .reaction", "Applause")
	ada.sees("#announcer", "Bea: Applause")
	ada.until("the reaction to go", func() bool { return ada.read(".reaction") == "" })
}

func TestTheInvitationsCodeScansAsItsLink(t *testing.T) {
	t.Parallel()
	v := visit(t, servertest.Start(t, salon(t, "")), phone)
	v.opens("mini")
	v.press("Invite")
	v.find("Copy")
	v.until("the code", func() bool { return call[bool](v, `() => document.querySelector(".qr").naturalWidth > 0`) })
	shot, err := chromedp.Run(v.ctx, chromedp.CaptureScreenshot())
	must(t, err)
	picture, err := png.Decode(bytes.NewReader(shot))
	must(t, err)
	bitmap, err := gozxing.NewBinaryBitmapFromImage(picture)
	must(t, err)
	scanned, err := qrcode.NewQRCodeReader().Decode(bitmap, map[gozxing.DecodeHintType]any{gozxing.DecodeHintType_TRY_HARDER: true})
	must(t, err)
	if link := call[string](v, `() => location.href`); scanned.GetText() != link {
		t.Errorf("the code of %s scans as %s", link, scanned.GetText())
	}
}

func TestTheTableSoundsUntilItIsMuted(t *testing.T) {
	onBoth(t, func(t *testing.T, start backEnd) {
		v := visit(t, start(t, salon(t, strings.Repeat(bankerWins, 3))), laptop)
		v.opens("mini")
		listen := func() {
			call[bool](v, `() => {
			window.heard = new Set();
			const {start} = OscillatorNode.prototype, {start: startNoise} = AudioBufferSourceNode.prototype;
			OscillatorNode.prototype.start = function (at) { heard.add("note"); start.call(this, at) };
			AudioBufferSourceNode.prototype.start = function (at) { heard.add("noise"); startNoise.call(this, at) };
			return true;
		}`)
		}
		heard := func() string { return call[string](v, `() => [...heard].join()`) }
		listen()
		v.press("Bet on Banker")
		v.until("the chip", func() bool { return heard() == "noise" })
		v.press("Deal")
		v.until("the result", func() bool { return heard() == "noise,note" })

		v.press("Mute the sound")
		v.do(chromedp.Reload())
		listen()
		v.press("Bet on Banker", "Deal")
		v.sees(".placard", "coup 2")
		if sounds := heard(); sounds != "" {
			t.Errorf("a muted page plays %s", sounds)
		}
	})
}
