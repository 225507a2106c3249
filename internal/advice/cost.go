package advice

import (
	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/outlook"
	"github.com/baccarat/baccarat/money"
	"github.com/baccarat/baccarat/solve"
)

// punterWins is what a unit on a side wins.
var punterWins = map[coup.Winner]float64{coup.Player: 1, coup.Tie: 0, coup.Banker: -1}

// Costs gives what each seat's stake or bank was expected to lose on a coup,
// cagnotte included, with best play all round. payments are all of that coup's;
// their outcomes play no part. A cost below zero is an expected gain. There are
// none in punto banco.
func Costs(rules house.Rules, payments []game.Payment) map[int]outlook.Cost {
	var all stakes
	for _, p := range payments {
		if p.Wager != game.BankWager {
			all.add(p.Wager, p.Stake)
		}
	}
	s, err := solution(rules, all)
	if err != nil {
		return nil
	}
	costs := map[int]outlook.Cost{}
	for _, p := range payments {
		if p.Wager == game.BankWager {
			kept := 1 - float64(rules.Cagnotte)/float64(money.Whole)
			costs[p.Seat] += expect(s, all, func(won float64) float64 { return max(won, won*kept) })
		} else {
			var own stakes
			own.add(p.Wager, p.Stake)
			costs[p.Seat] += expect(s, own, func(won float64) float64 { return -won })
		}
	}
	return costs
}

// expect averages a loss, which depends on what the stakes win, over the ends of a coup.
func expect(s *solve.Solution, on stakes, loss func(won float64) float64) outlook.Cost {
	winners := []coup.Winner{coup.Player, coup.Tie, coup.Banker}
	sum := 0.0
	for _, right := range winners {
		for _, left := range winners {
			sum += float(s.Chance(right, left)) * loss(on[solve.Right]*punterWins[right]+on[solve.Left]*punterWins[left])
		}
	}
	return outlook.Cost(sum)
}
