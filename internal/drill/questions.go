package drill

import (
	"fmt"
	"slices"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/money"
	"github.com/baccarat/baccarat/say"
)

const naturalCell = "natural"

var stakes = []int32{10, 20, 25, 40, 50, 75, 100, 150, 200, 300}

// drawQuestions stops each coup before each of its moves. The answer is what the deal then did.
func drawQuestions(coups []coup.Coup) []Question {
	var questions []Question
	for _, c := range coups {
		player, banker := c.Player.Opening(), c.Banker.Opening()
		ask := func(cell string, who coup.Winner, shown coup.Hand, drew bool, reasons ...say.Phrase) {
			questions = append(questions, Question{
				Cell: cell, Ask: string(who), Player: shown, Banker: banker,
				Choices: []string{draw, stand}, Answer: moveOf(drew, false), ReasonsSay: reasons,
			})
		}
		if c.Natural() {
			ask(naturalCell, coup.Player, player, false, count(coup.Player, player), count(coup.Banker, banker), c.SayReasons()[0])
		}
		for d := range c.Decisions() {
			if d.Hand == coup.Player {
				ask(playerCell(d.Total), d.Hand, player, c.Drew(d), count(d.Hand, player), d.Say())
			} else {
				ask(bankerCell(d.Total, d.Third), d.Hand, c.Player, c.Drew(d), count(d.Hand, banker), d.Say(), bankerRow(d.Total))
			}
		}
	}
	return questions
}

// bankerRow says a whole row of the chart.
func bankerRow(total int) say.Phrase {
	var draws, stands []int
	for third := range 10 {
		if coup.BankerDraws(total, third) {
			draws = append(draws, third)
		} else {
			stands = append(stands, third)
		}
	}
	id, thirds := "drill.draws-against", draws
	switch {
	case len(draws) == 0:
		id = "drill.always-stands"
	case len(stands) <= 1:
		id, thirds = "drill.draws-unless", stands
	}
	return say.New(id, "total", total, "thirds", thirds, "after_stand", moveOf(coup.BankerDraws(total, coup.Stood), false))
}

// count shows the sum behind a total: "Player's 7 + 8 counts 5".
func count(name coup.Winner, hand coup.Hand) say.Phrase {
	values := make([]int, len(hand))
	for i, c := range hand {
		values[i] = c.Value()
	}
	return say.New("drill.count", "hand", name, "values", values, "total", hand.Total())
}

func winnerQuestions(coups []coup.Coup) []Question {
	var questions []Question
	for _, c := range coups {
		questions = append(questions, Question{
			Cell: fmt.Sprintf("%s-%d-cards", c.Winner(), len(c.Player)+len(c.Banker)), Ask: "winner", Player: c.Player, Banker: c.Banker,
			Choices: []string{string(coup.Player), string(coup.Tie), string(coup.Banker)}, Answer: string(c.Winner()),
			ReasonsSay: []say.Phrase{count(coup.Player, c.Player), count(coup.Banker, c.Banker), c.SayVerdict()},
		})
	}
	return questions
}

// payQuestions stakes each coup on one wager. The choices are every result that
// a stake of that size has on any wager.
func payQuestions(rules house.Rules, coups []coup.Coup) ([]Question, error) {
	var questions []Question
	results := map[money.Amount][]money.Amount{}
	for i, c := range coups {
		wager, stake := rules.Wagers[i%len(rules.Wagers)].Name, money.Units(stakes[i%len(stakes)])
		paid, err := rules.Settle(wager, stake, c)
		if err != nil {
			return nil, err
		}
		if at, found := slices.BinarySearch(results[stake], paid.Net()); !found {
			results[stake] = slices.Insert(results[stake], at, paid.Net())
		}
		if paid.Outcome == house.Lose {
			paid.Say = say.New("drill.lost", "why", paid.Say)
		}
		questions = append(questions, Question{
			Cell: fmt.Sprintf("%s-%s", wager, paid.Outcome), Ask: "pay", Player: c.Player, Banker: c.Banker,
			Wager: wager, Stake: stake, Answer: paid.Net().String(), ReasonsSay: []say.Phrase{c.SayVerdict(), paid.Say},
		})
	}
	for i, q := range questions {
		for _, net := range results[q.Stake] {
			questions[i].Choices = append(questions[i].Choices, net.String())
		}
	}
	return questions, nil
}
