package web_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

const playerNatural = "4h Ks 4d 7c "

func TestAShoesLastCoupStaysOnTheScoreboardsUntilTheNext(t *testing.T) {
	onBoth(t, func(t *testing.T, start backEnd) {
		v := visit(t, start(t, shortShoes(t, "mini", strings.Repeat(bankerWins, 4)+playerNatural)), laptop)
		v.opens("short")
		v.dealsUpTo(1, 4)
		v.press("Deal")
		for range 2 {
			v.sees(".finished", "Shoe 1 is finished")
			v.sees("[data-key=bead_plate] svg", "BBBBP")
			v.sees(".counts", "Banker4Player1Tie0Naturals1B pairs0P pairs1Longest B4Longest P1")
			v.do(chromedp.Reload())
		}
		v.press("Deal")
		v.until("the new shoe's one bead", func() bool { return v.read("[data-key=bead_plate] svg, .finished") == "B" })
	})
}

func TestARoadThatWasScrolledBackReturnsToItsNewestMark(t *testing.T) {
	onBoth(t, func(t *testing.T, start backEnd) {
		// The tail of 24 reaches far past the columns that follow it.
		v := visit(t, start(t, salon(t, strings.Repeat(bankerWins+playerNatural, 10)+strings.Repeat(bankerWins, 24)+playerNatural+bankerWins)), laptop)
		v.opens("mini")
		const frame = `document.querySelector("[data-key=big_road] > div")`
		inView := func() bool {
			return call[bool](v, `() => {
			const [frame, mark] = [`+frame+`, `+frame+`.querySelector("g:last-child")].map(e => e.getBoundingClientRect());
			return mark.left >= frame.left && mark.right <= frame.right;
		}`)
		}
		v.dealsUpTo(1, 20)
		call[bool](v, `() => Boolean(`+frame+`.scrollLeft = -80)`)
		v.press("Bet on Banker")
		v.sees(".mine", "25")
		if inView() {
			t.Error("a stake has moved the road from where it was scrolled to")
		}
		for _, coups := range [][2]int{{21, 21}, {22, 45}} {
			if v.dealsUpTo(coups[0], coups[1]); !inView() {
				t.Errorf("the mark of coup %d is out of view", coups[1])
			}
		}
	})
}
