package sim_test

import (
	"math/rand/v2"
	"testing"

	"github.com/baccarat/baccarat/internal/dealer/dealertest"
)

// These are the plain programs that speed is measured against. They share nothing
// with the project, and are not to be tuned.

const stood = 10 // in place of Player's third card

var bankerDraws = func() (draws [10][11]bool) {
	for total := range 8 {
		for third := range 10 {
			draws[total][third] = total <= 2 || total == 3 && third != 8 ||
				total >= 4 && total <= 6 && third >= 2*(total-3) && third <= 7
		}
		draws[total][stood] = total <= 5
	}
	return draws
}()

// baselineDeal returns the number of coups dealt and how many of them Banker won.
func baselineDeal(shoes int) (coups, won int) {
	rng := rand.New(rand.NewPCG(1, 2))
	shoe := make([]uint8, 416)
	for i := range shoe {
		if rank := i%13 + 1; rank < 10 {
			shoe[i] = uint8(rank)
		}
	}
	for range shoes {
		rng.Shuffle(len(shoe), func(i, j int) { shoe[i], shoe[j] = shoe[j], shoe[i] })
		for i := 0; i < len(shoe)-14; coups++ {
			player, banker := (shoe[i]+shoe[i+2])%10, (shoe[i+1]+shoe[i+3])%10
			i += 4
			if player < 8 && banker < 8 {
				third := uint8(stood)
				if player <= 5 {
					third = shoe[i]
					player = (player + third) % 10
					i++
				}
				if bankerDraws[banker][third] {
					banker = (banker + shoe[i]) % 10
					i++
				}
			}
			if banker > player {
				won++
			}
		}
	}
	return coups, won
}

// baselineOdds counts the six-card sequences that end on each pair of totals, by nested loops over card values.
func baselineOdds(shoe [10]int) (ways [10][10]int) {
	left := -4
	for _, n := range shoe {
		left += n
	}
	hands := func(weight int, visit func(total, weight int)) {
		for a := range 10 {
			first := weight * shoe[a]
			shoe[a]--
			for b := a; b < 10; b++ {
				both := first * shoe[b]
				if b != a {
					both *= 2
				}
				shoe[b]--
				visit((a+b)%10, both)
				shoe[b]++
			}
			shoe[a]++
		}
	}
	bankerActs := func(player, banker, third, weight, left int) {
		if !bankerDraws[banker][third] {
			ways[player][banker] += weight * left
			return
		}
		for card, n := range &shoe {
			ways[player][(banker+card)%10] += weight * n
		}
	}
	hands(1, func(player, weight int) {
		hands(weight, func(banker, weight int) {
			switch {
			case player >= 8 || banker >= 8:
				ways[player][banker] += weight * left * (left - 1)
			case player > 5:
				bankerActs(player, banker, stood, weight*(left-1), left)
			default:
				for third := range 10 {
					drawn := weight * shoe[third]
					shoe[third]--
					bankerActs((player+third)%10, banker, third, drawn, left-1)
					shoe[third]++
				}
			}
		})
	})
	return ways
}

var eightDecks = [10]int{128, 32, 32, 32, 32, 32, 32, 32, 32, 32}

func TestTheBaselinesDoTheirWholeWork(t *testing.T) {
	won := 0
	for player, row := range baselineOdds(eightDecks) {
		for _, ways := range row[player+1:] {
			won += ways
		}
	}
	if won != 2292252566437888 {
		t.Errorf("Banker wins in %d ways", won)
	}
	coups, won := baselineDeal(5000)
	dealertest.Near(t, "Banker's share", float64(won)/float64(coups), 0.0008, 0.458597)
}
