package drill

import (
	"maps"
	"math/rand/v2"
	"slices"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/text"
	"github.com/baccarat/baccarat/money"
	"github.com/baccarat/baccarat/say"
)

// Question is a question on a coup of mini-baccarat, with its answer.
type Question struct {
	Cell string `json:"cell" doc:"The case that the question tests. Ask for it again to return to a mistake."`
	Ask  string `json:"ask" enum:"player,banker,winner,pay" doc:"Whether that hand draws, who wins, or what the stake gains."`
	// Player and Banker are the cards that are out when the question is asked.
	Player  coup.Hand    `json:"player"`
	Banker  coup.Hand    `json:"banker"`
	Wager   string       `json:"wager,omitempty"`
	Stake   money.Amount `json:"stake,omitempty"`
	Choices []string     `json:"choices"`
	Answer  string       `json:"answer"`
	// Reasons are ReasonsSay in English.
	Reasons    []string     `json:"reasons"`
	ReasonsSay []say.Phrase `json:"reasons_say"`
}

// Drill sets questions. It is safe for concurrent use.
type Drill struct {
	// topics holds a few questions for each cell of each topic.
	topics map[string]map[string][]Question
	// cells lists a topic's cells, the harder ones more than once.
	cells map[string][]string
}

const (
	// shoes is enough for the rarest cell of the chart to come up dozens of times.
	shoes = 100
	// examples is how many questions a cell keeps.
	examples = 24
	// emphasis is how much more often a hard cell is asked.
	emphasis = 4
)

// New deals the coups that the questions are about. They are the same every time.
func New() (*Drill, error) {
	rules, err := house.Preset("mini")
	if err != nil {
		return nil, err
	}
	coups, err := dealShoes(rules.Decks)
	if err != nil {
		return nil, err
	}
	payments, err := payQuestions(rules, coups)
	if err != nil {
		return nil, err
	}
	d := &Drill{topics: map[string]map[string][]Question{}, cells: map[string][]string{}}
	d.add("draw", drawQuestions(coups))
	d.add("winner", winnerQuestions(coups))
	d.add("pay", payments)
	d.stress(ChartOf(rules))
	return d, nil
}

func dealShoes(decks int) ([]coup.Coup, error) {
	var coups []coup.Coup
	for number := range byte(shoes) {
		shoe, err := card.Shuffle(decks, card.Seed{number})
		if err != nil {
			return nil, err
		}
		for c, void := coup.Deal(&shoe); void == nil; c, void = coup.Deal(&shoe) {
			coups = append(coups, c)
		}
	}
	return coups, nil
}

func (d *Drill) add(topic string, questions []Question) {
	byCell := map[string][]Question{}
	for _, q := range questions {
		if len(byCell[q.Cell]) < examples {
			byCell[q.Cell] = append(byCell[q.Cell], q)
		}
	}
	d.topics[topic], d.cells[topic] = byCell, slices.Sorted(maps.Keys(byCell))
}

// stress favours what has to be learnt by heart: naturals, Player's rule, and
// the rows where Banker's move depends on the third card.
func (d *Drill) stress(chart Chart) {
	hard := append([]Square{{Cell: naturalCell}}, chart.Player...)
	for _, row := range chart.Banker {
		if slices.ContainsFunc(row, func(s Square) bool { return s.Move != row[0].Move }) {
			hard = append(hard, row...)
		}
	}
	for _, square := range slices.Repeat(hard, emphasis-1) {
		d.cells["draw"] = append(d.cells["draw"], square.Cell)
	}
}

// Ask picks a question on a topic: draw, winner or pay. It tests the given
// cell, or any if that is empty.
func (d *Drill) Ask(topic, cell string) (Question, error) {
	cells, ok := d.cells[topic]
	if !ok {
		return Question{}, say.Fail("drill.unknown-topic", "topic", topic, "topics", slices.Sorted(maps.Keys(d.cells)))
	}
	if cell == "" {
		cell = pick(cells)
	}
	questions, ok := d.topics[topic][cell]
	if !ok {
		return Question{}, say.Fail("drill.unknown-cell", "topic", topic, "cell", cell, "example", cells[0])
	}
	q := pick(questions)
	q.Reasons = text.Strings(q.ReasonsSay)
	return q, nil
}

func pick[T any](list []T) T { return list[rand.N(len(list))] }
