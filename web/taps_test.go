package web_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/baccarat/baccarat/internal/server/servertest"
)

func TestEveryTapOnASpotCountsAndADoubleTapDealsOnce(t *testing.T) {
	onBoth(t, func(t *testing.T, start backEnd) {
		for _, d := range []device{laptop, phone} {
			v := visit(t, start(t, salon(t, strings.Repeat(bankerWins, 5))), d)
			v.opens("mini")
			v.pressQuickly("Bet on Banker", 5)
			v.sees(".mine", "125")
			v.pressQuickly("Deal", 2)
			v.sees(".croupier", "You win 118.75.")
			v.press("Bet on Tie")
			v.sees(".mine", "25")
			v.sees(".placard", "coup 1")
		}
	})
}

func TestASecondTapDoesNotPressWhatHasComeUnderIt(t *testing.T) {
	onBoth(t, func(t *testing.T, start backEnd) {
		v := visit(t, start(t, salon(t, "")), laptop)
		v.press("Learn", "Next", "Next")
		v.pressQuickly("Next", 2)
		v.sees(".eyebrow", "4 of 4")
		v.find("Try the drill")
	})
}

func TestOnASlowLinkASecondPressOfDealDealsNoSecondCoup(t *testing.T) {
	t.Parallel()
	var slow atomic.Bool
	pass, server := make(chan struct{}), proxyTo(servertest.Start(t, salon(t, strings.Repeat(bankerWins, 5))))
	link := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if slow.Load() && r.Method == http.MethodPost {
			<-pass
		}
		server.ServeHTTP(w, r)
	}))
	t.Cleanup(link.Close)
	v := visit(t, link.URL, laptop)
	v.opens("mini")
	slow.Store(true)
	v.press("Bet on Banker", "Deal")
	pass <- struct{}{} // the stake arrives, and changes the view under the second press
	v.sees(".mine", "25")
	call[bool](v, `() => !document.querySelector("[data-key=deal]").click()`)
	close(pass)
	v.sees(".croupier", "You win 23.75.")
	v.press("Bet on Tie")
	v.sees(".mine", "25")
	v.sees(".placard", "coup 1")
}
