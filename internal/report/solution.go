package report

import (
	"fmt"
	"math/big"
	"strconv"
	"strings"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/text"
	"github.com/baccarat/baccarat/solve"
)

var sideNames = [...]string{solve.Right: "right", solve.Left: "left"}

type solved struct{ *solve.Solution }

// Solution sets best play out as charts that a player could take to the table.
func Solution(solution *solve.Solution) string {
	s := solved{solution}
	var b strings.Builder
	s.writeGame(&b)
	fmt.Fprintf(&b, "\nValue of a coup, per unit staked\n")
	fmt.Fprintf(&b, "  punter %9s  %s\n", exactPercent(s.PunterValue, 4), s.PunterValue.RatString())
	fmt.Fprintf(&b, "  banker %9s  %s\n", exactPercent(s.BankerValue, 4), s.BankerValue.RatString())
	s.writePunter(&b)
	s.writeChart(&b)
	s.writeHabits(&b)
	return b.String()
}

func (s solved) writeGame(b *strings.Builder) {
	if s.Rules.Game == house.Banque {
		fmt.Fprintf(b, "Banque, with %s of the stakes on the right and %s on the left.\n",
			s.RightShare.RatString(), new(big.Rat).Sub(big.NewRat(1, 1), s.RightShare).RatString())
		fmt.Fprintln(b, "Dealt with replacement, played by totals, before the cagnotte: at a real table\nthis play is approximate.")
		return
	}
	shoe := "dealt with replacement"
	if s.Rules.Decks != solve.Infinite {
		shoe = text.Plural(s.Rules.Decks, "deck")
	}
	fmt.Fprintf(b, "Chemin de fer, %s, %s commission on the banker's wins.\n", shoe, s.Rules.Cagnotte)
	fmt.Fprintln(b, map[house.BankerDraw]string{
		house.BankerChart:      "The banker follows the chart.",
		house.BankerTwoChoices: "The banker has two choices.",
		house.BankerFree:       "The banker is free.",
	}[s.Rules.BankerDraw], map[solve.Knowledge]string{
		solve.Totals:      "Both go by their totals.",
		solve.BankerCards: "The banker goes by the two cards, the punter by the total.",
		solve.Cards:       "Both go by their two cards.",
	}[s.Knows])
	fmt.Fprintln(b, "Cards are given by value: 0 is a ten or a court card, 1 an ace.")
}

func (s solved) writePunter(b *strings.Builder) {
	forced := map[bool][]string{}
	for total := 0; !coup.IsNatural(total); total++ {
		if draw, stand := s.Rules.PunterMay(total); draw != stand {
			forced[draw] = append(forced[draw], strconv.Itoa(total))
		}
	}
	fmt.Fprintf(b, "\nPunter: must draw on %s, and stand on %s\n", text.List(forced[true], "or"), text.List(forced[false], "or"))
	for _, c := range s.Punter {
		hand := "with " + holdingOf(c.Holding)
		if s.Rules.Game == house.Banque {
			hand = sideNames[c.Side] + " " + hand
		}
		fmt.Fprintf(b, "  %s %s%s", hand, playOf(c.Choice), mark(c.Departs))
		if c.Cost.Sign() > 0 {
			fmt.Fprintf(b, "; the other move costs %s of the stake", exactPercent(c.Cost, 2))
		}
		fmt.Fprintln(b)
	}
	if len(s.Punter) > 1 && s.Plans != nil {
		fmt.Fprintln(b, "  The two sides agree beforehand on one plan, picked by these chances:")
		for _, plan := range s.Plans {
			if plan.Chance.Sign() > 0 {
				fmt.Fprintf(b, "    right %-7s left %-6s %6s  %s\n",
					move(plan.Draws[solve.Right])+"s,", move(plan.Draws[solve.Left])+"s", exactPercent(plan.Chance, 1), plan.Chance.RatString())
			}
		}
	}
}

func (s solved) writeHabits(b *strings.Builder) {
	if s.Habits == nil {
		return
	}
	fmt.Fprintf(b, "\nCost to the punter of playing every 5 alike, per unit staked, if the banker\n")
	fmt.Fprintf(b, "  %-12s %16s %18s\n", "", "plays as above", "knows the habit")
	for _, h := range s.Habits {
		fmt.Fprintf(b, "  always %-5s %16s %18s\n", move(h.Draws), exactPercent(h.Unnoticed, 4), exactPercent(h.Noticed, 4))
	}
}

// holdingOf gives the two cards as "2+3", or else the total.
func holdingOf(h solve.Holding) string {
	if h.ByCards {
		return fmt.Sprintf("%d+%d", h.Values[0], h.Values[1])
	}
	return strconv.Itoa(h.Total)
}

// playOf gives "draw", "stand" or "draw 81.8% of the time (9/11)".
func playOf(c solve.Choice) string {
	if c.Mixed() {
		return fmt.Sprintf("draw %s of the time (%s)", exactPercent(c.Draw, 1), c.Draw.RatString())
	}
	return move(c.Always(true))
}

func move(draws bool) string {
	if draws {
		return "draw"
	}
	return "stand"
}

func exactPercent(r *big.Rat, decimals int) string {
	return new(big.Rat).Mul(r, big.NewRat(100, 1)).FloatString(decimals) + "%"
}
