package drill

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/money"
)

const naturalCell = "natural"

var stakes = []int32{10, 20, 25, 40, 50, 75, 100, 150, 200, 300}

// drawQuestions stops each coup before each of its moves. The answer is what the deal then did.
func drawQuestions(coups []coup.Coup) []Question {
	var questions []Question
	for _, c := range coups {
		player, banker := c.Player.Opening(), c.Banker.Opening()
		ask := func(cell, who string, shown, dealt coup.Hand, reasons ...string) {
			questions = append(questions, Question{
				Cell: cell, Ask: who, Player: shown, Banker: banker,
				Choices: []string{draw, stand}, Answer: moveOf(len(dealt) == 3, false), Reasons: reasons,
			})
		}
		reasons := c.Reasons()
		if c.Natural() {
			ask(naturalCell, "player", player, c.Player, count("Player", player), count("Banker", banker), reasons[0])
			continue
		}
		ask(playerCell(player.Total()), "player", player, c.Player, count("Player", player), reasons[0])
		ask(bankerCell(banker.Total(), c.Player.Third()), "banker", c.Player, c.Banker, count("Banker", banker), reasons[1], bankerRow(banker.Total()))
	}
	return questions
}

// bankerRow puts a whole row of the chart into words.
func bankerRow(total int) string {
	var draws, stands []string
	for third := range 10 {
		if coup.BankerDraws(total, third) {
			draws = append(draws, strconv.Itoa(third))
		} else {
			stands = append(stands, strconv.Itoa(third))
		}
	}
	rule := "draws against a third card of " + strings.Join(draws, ", ")
	switch {
	case len(draws) == 0:
		rule = "stands against any third card"
	case len(stands) == 0:
		rule = "draws against any third card"
	case len(stands) == 1:
		rule = "draws against any third card but " + stands[0]
	}
	return fmt.Sprintf("On %d Banker %s, and %ss if Player stood", total, rule, moveOf(coup.BankerDraws(total, coup.Stood), false))
}

// count shows the sum behind a total: "Player's 7 + 8 counts 5".
func count(name string, hand coup.Hand) string {
	values := make([]string, len(hand))
	for i, c := range hand {
		values[i] = strconv.Itoa(c.Value())
	}
	return fmt.Sprintf("%s's %s counts %d", name, strings.Join(values, " + "), hand.Total())
}

func winnerQuestions(coups []coup.Coup) []Question {
	var questions []Question
	for _, c := range coups {
		questions = append(questions, Question{
			Cell: fmt.Sprintf("%s-%d-cards", c.Winner(), len(c.Player)+len(c.Banker)), Ask: "winner", Player: c.Player, Banker: c.Banker,
			Choices: []string{string(coup.Player), string(coup.Tie), string(coup.Banker)}, Answer: string(c.Winner()),
			Reasons: []string{count("Player", c.Player), count("Banker", c.Banker), c.Verdict()},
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
			paid.Reason = "the stake is lost: " + paid.Reason
		}
		questions = append(questions, Question{
			Cell: fmt.Sprintf("%s-%s", wager, paid.Outcome), Ask: "pay", Player: c.Player, Banker: c.Banker,
			Wager: wager, Stake: stake, Answer: paid.Net().String(), Reasons: []string{c.Verdict(), paid.Reason},
		})
	}
	for i, q := range questions {
		for _, net := range results[q.Stake] {
			questions[i].Choices = append(questions[i].Choices, net.String())
		}
	}
	return questions, nil
}
