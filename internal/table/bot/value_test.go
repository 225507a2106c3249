package bot

import (
	"math"
	"testing"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/money"
	"github.com/baccarat/baccarat/solve"
)

type sample struct{ n, sum, squares float64 }

func (s *sample) add(x float64) { s.n, s.sum, s.squares = s.n+1, s.sum+x, s.squares+x*x }

// errorsFrom is how many standard errors the mean lies from want.
func (s *sample) errorsFrom(t *testing.T, want float64) float64 {
	mean := s.sum / s.n
	standardError := math.Sqrt((s.squares/s.n - mean*mean) / s.n)
	t.Logf("%.5f ± %.5f over %.0f, against %.5f", mean, standardError, s.n, want)
	return math.Abs(mean-want) / standardError
}

func punterValue(rules house.Rules) float64 {
	value, _ := must(solve.CheminDeFer(rules, solve.Cards)).PunterValue.Float64()
	return value
}

// longGame plays two bots against each other, with each draw or stand passed
// through meddle. It gives the distance of the punter's result from the solver's
// value in standard errors, measured in two ways. The plain mean is mostly the
// luck of the cards. The second takes that out by comparing each coup with what
// the chart would have made of the same cards, and is many times as sharp.
func longGame(t *testing.T, coups int, meddle func(game.View, game.Verb) game.Verb) (plain, paired float64) {
	rules := preset("chemin-de-fer-classic")
	wins := map[coup.Winner]float64{coup.Player: 1, coup.Banker: -1}
	var results, overChart sample
	var byChart coup.Coup
	s := sit(t, rules, 0, 2)
	s.hear = func(e game.Event) {
		if e.Kind == game.EventPayment && e.Wager != game.BankWager {
			won := float64(e.Payment.Net) / float64(e.Payment.Stake)
			results.add(won)
			overChart.add(won - wins[byChart.Winner()])
		}
	}
	for s.coups < coups {
		move, _ := s.next()
		switch move.Command.Verb {
		case game.Deal:
			byChart = must(coup.Deal(&card.Shoe{Cards: s.shoe.Cards[len(s.shoe.Cards)-s.View(0).Shoe.Left:]}))
		case game.Draw, game.Stand:
			if meddle != nil {
				move.Command.Verb = meddle(s.View(move.Seat), move.Command.Verb)
			}
		}
		s.say(move.Seat, move.Command)
	}
	chart := rules
	chart.PunterFive, chart.BankerDraw = house.FiveDraws, house.BankerChart
	return results.errorsFrom(t, punterValue(rules)), overChart.errorsFrom(t, punterValue(rules)-punterValue(chart))
}

const tolerance = 3.5 // standard errors

func TestALongGameBetweenBotsLandsOnTheSolversValue(t *testing.T) {
	t.Parallel()
	if plain, paired := longGame(t, 20_000, nil); plain > tolerance || paired > tolerance {
		t.Errorf("the result is %.1f and %.1f standard errors from the solver's value", plain, paired)
	}
}

func TestALongGameShowsUpABankerWhoDrawsOnEverySix(t *testing.T) {
	t.Parallel()
	_, paired := longGame(t, 15_000, func(v game.View, move game.Verb) game.Verb {
		if v.Banker == v.You.Number && *v.Hands[1].Total == 6 {
			return game.Draw
		}
		return move
	})
	if paired < tolerance {
		t.Errorf("the result is only %.1f standard errors from the solver's value", paired)
	}
}

func stacked(t *testing.T, name, cards string) *sitting {
	s := sit(t, preset(name), 0, 3)
	must(s.Load(card.Stack(must(card.ParseList(cards))...)))
	return s
}

const repeats = 4000

// moveRates shows the bots the same views in many coups, and gives how often they make each set of moves.
func moveRates(d *Driver, views ...game.View) map[[2]game.Verb]float64 {
	often := map[[2]game.Verb]float64{}
	for n := range repeats {
		var moves [2]game.Verb
		for i, v := range views {
			v.Shoe.Number, v.Shoe.Coups = n/50, n%50
			moves[i] = d.answer(v).Verb
		}
		often[moves] += 1.0 / repeats
	}
	return often
}

func wantOften(t *testing.T, what string, got, want float64) {
	t.Helper()
	if math.Abs(got-want) > tolerance*math.Sqrt(want*(1-want)/repeats) {
		t.Errorf("%s %.3f of the time, want %.3f", what, got, want)
	}
}

func TestBotsMixWhereTheSolutionDoes(t *testing.T) {
	s := stacked(t, "chemin-de-fer-classic", "A K 4 6 K K")
	s.say(1, game.Command{Verb: game.Bank, Amount: money.Units(100)})
	s.say(2, game.Command{Verb: game.Banco})
	s.say(1, game.Command{Verb: game.Deal})
	wantOften(t, "the punter draws on 1+4", moveRates(s.driver, s.View(2))[[2]game.Verb{game.Draw}], 221683.0/364176)
	s.say(2, game.Command{Verb: game.Stand})
	wantOften(t, "the banker draws on 0+6", moveRates(s.driver, s.View(1))[[2]game.Verb{game.Draw}], 18885571.0/36781056)
}

func TestTheTwoPuntersOfBanqueKeepToOnePlan(t *testing.T) {
	s := stacked(t, "banque", "K K K 5 5 7")
	s.say(3, game.Command{Verb: game.Bid, Amount: money.Units(100)})
	s.say(1, game.Command{Verb: game.Pass})
	s.say(2, game.Command{Verb: game.Pass})
	s.say(1, game.Command{Verb: game.Bet, Wager: "right", Amount: money.Units(10)})
	s.say(2, game.Command{Verb: game.Bet, Wager: "left", Amount: money.Units(10)})
	s.say(3, game.Command{Verb: game.Deal})
	right := s.View(1)
	s.say(1, game.Command{Verb: game.Stand})
	often := moveRates(s.driver, right, s.View(2))
	wantOften(t, "both draw", often[[2]game.Verb{game.Draw, game.Draw}], 323.0/543)
	wantOften(t, "only the left draws", often[[2]game.Verb{game.Stand, game.Draw}], 110.0/543)
	wantOften(t, "both stand", often[[2]game.Verb{game.Stand, game.Stand}], 0)
}
