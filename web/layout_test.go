package web_test

import (
	"fmt"
	"testing"
)

// clipped lists what lies off the screen, and words that overflow their place.
func (v *visitor) clipped() []string {
	v.t.Helper()
	return call[[]string](v, `(width, height) => [...document.querySelectorAll(".hand, .croupier, .prompt, .stage button, .stage input, body")]
		.filter(e => {
			const box = e.getBoundingClientRect();
			if (e.matches(".croupier, .prompt") && e.scrollHeight > e.clientHeight + 1) return true;
			return box.left < 0 || box.right > width || e.scrollWidth > width || e !== document.body && box.bottom > height;
		})
		.map(e => e.ariaLabel ?? e.textContent)`, v.width, v.height)
}

func TestEveryGameFitsAPhoneWithoutScrolling(t *testing.T) {
	onBoth(t, func(t *testing.T, start backEnd) {
		url := start(t, salon(t, ""))
		for _, rules := range []string{"mini", "side-bets", "big-table", "chemin-de-fer", "banque"} {
			t.Run(rules, func(t *testing.T) {
				v := visit(t, url, phone)
				v.opens(rules)
				for _, v.device = range []device{phone, sideways} {
					v.do(v.emulate())
					v.until(fmt.Sprintf("everything to fit %d by %d", v.width, v.height), func() bool { return len(v.clipped()) == 0 })
				}
			})
		}
	})
}

func TestTheCroupierGivesEveryReasonThatFitsAndKeepsAWinLongest(t *testing.T) {
	onBoth(t, func(t *testing.T, start backEnd) {
		v := visit(t, start(t, salon(t, bankerWins)), laptop)
		v.opens("side-bets")
		v.press("Bet on Player Pair", "Bet on Banker Pair", "Bet on Either Pair", "Bet on Tie", "Bet on Player", "Bet on Banker", "Deal")
		const said = ".detail > span:not([hidden])"
		v.sees(said, "Player has 3, so Player draws.")
		v.sees(said, "Your Player Pair bet loses")

		v.device = phone
		v.do(v.emulate())
		v.until("the croupier to leave something out", func() bool { return v.read(".detail [hidden]") != "" && len(v.clipped()) == 0 })
		v.sees(said, "Banker wins, which pays")
	})
}
