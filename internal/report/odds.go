package report

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/text"
	"github.com/baccarat/baccarat/money"
	"github.com/baccarat/baccarat/odds"
)

// Odds is the exact odds of the next coup.
type Odds struct {
	Unseen int                  `json:"unseen"`
	Deals  ways                 `json:"deals"`
	Ways   map[coup.Winner]ways `json:"ways"`
	Wagers map[string]wagerOdds `json:"wagers"`
	// Unknown says why each wager that is not in Wagers is not.
	Unknown map[string]string `json:"unknown,omitempty"`

	rules house.Rules
}

// ways is a count that can pass 2^53, and so is a string in JSON.
type ways int64

func (w ways) MarshalText() ([]byte, error) { return fmt.Append(nil, int64(w)), nil }

type wagerOdds struct {
	EV        string             `json:"ev"`
	HouseEdge float64            `json:"house_edge"`
	Stdev     float64            `json:"stdev"`
	Win       ways               `json:"win"`
	Push      ways               `json:"push"`
	Lose      ways               `json:"lose"`
	Lines     []lineOdds         `json:"lines"`
	EOR       map[string]float64 `json:"eor,omitempty"`

	edge *big.Rat
}

type lineOdds struct {
	When   string     `json:"when"`
	Odds   money.Odds `json:"odds"`
	Ways   ways       `json:"ways"`
	Chance string     `json:"chance"`
}

// NewOdds works out every wager of the rules and, if asked, its effects of removal.
func NewOdds(rules house.Rules, seen []card.Card, withRemoval bool) (*Odds, error) {
	calculator, err := odds.New(rules)
	if err != nil {
		return nil, err
	}
	next, err := calculator.Next(seen...)
	if err != nil {
		return nil, err
	}
	o := &Odds{
		Unseen: next.Unseen(), Deals: ways(next.Deals()), rules: rules,
		Ways: map[coup.Winner]ways{}, Wagers: map[string]wagerOdds{}, Unknown: map[string]string{},
	}
	for _, winner := range winners {
		o.Ways[winner] = ways(next.Ways(winner))
	}
	for _, w := range rules.Wagers {
		switch figures, err := oddsOf(next, w, withRemoval); {
		case errors.Is(err, odds.ErrUnknown):
			o.Unknown[w.Name] = err.Error()
		case err != nil:
			return nil, err
		default:
			o.Wagers[w.Name] = figures
		}
	}
	return o, nil
}

var winners = []coup.Winner{coup.Banker, coup.Player, coup.Tie}

func oddsOf(next *odds.Coup, w house.Wager, withRemoval bool) (wagerOdds, error) {
	exact, err := next.Wager(w.Name)
	if err != nil {
		return wagerOdds{}, err
	}
	o := wagerOdds{
		EV: exact.EV.RatString(), edge: new(big.Rat).Neg(exact.EV), Stdev: exact.Stdev,
		Win: ways(exact.Win), Push: ways(exact.Push), Lose: ways(exact.Lose), EOR: map[string]float64{},
	}
	o.HouseEdge, _ = o.edge.Float64()
	for i, n := range exact.Lines {
		o.Lines = append(o.Lines, lineOdds{w.Pays[i].When(), w.Pays[i].Odds, ways(n), big.NewRat(n, next.Deals()).RatString()})
	}
	if !withRemoval {
		return o, nil
	}
	effects, err := next.Removal(w.Name)
	for rank, effect := range effects {
		o.EOR[rank.String()], _ = effect.Float64()
	}
	return o, err
}

func (o *Odds) chance(n ways) string { return percent(float64(n) / float64(o.Deals)) }

// Text gives the winners' chances, a summary of the wagers, and then each in full.
func (o *Odds) Text() string {
	var p page
	p.paragraph("The next coup under %s, with %s unseen", shoeOf(o.rules), text.Plural(o.Unseen, "card"))
	rows := [][]string{{"Winner", "Chance", "Ways"}}
	for _, winner := range winners {
		rows = append(rows, []string{text.Capital(winner), o.chance(o.Ways[winner]), text.Count(o.Ways[winner])})
	}
	p.table(append(rows, []string{"All", "", text.Count(o.Deals)}))

	rows = [][]string{{"Wager", "House edge", "Wins", "Pushes", "Std dev"}}
	for _, w := range o.rules.Wagers {
		if f, ok := o.Wagers[w.Name]; ok {
			rows = append(rows, []string{w.Name, percent(f.HouseEdge), o.chance(f.Win), o.chance(f.Push), fmt.Sprintf("%.5f", f.Stdev)})
		} else {
			rows = append(rows, []string{w.Name, "not known"})
		}
	}
	p.table(rows)
	for _, w := range o.rules.Wagers {
		if f, ok := o.Wagers[w.Name]; ok {
			o.writeWager(&p, w, f)
		}
	}
	return p.String()
}

func (o *Odds) writeWager(p *page, w house.Wager, f wagerOdds) {
	p.gap()
	p.line("%s: house edge %s", w.Name, f.edge.RatString())
	for _, line := range f.Lines {
		p.line("  %9s  %7s  %s", o.chance(line.Ways), line.Odds, line.When)
	}
	p.line("  %9s  %7s  any other coup", o.chance(f.Lose), "loses")
	if w.Commission > 0 {
		p.line("  A win pays %s commission.", w.Commission)
	}
	if len(f.EOR) == 0 {
		return
	}
	p.line("  Effects of removal, in percent of the stake:")
	var cells []string
	for rank := card.Ace; rank <= card.King; rank++ {
		if effect, ok := f.EOR[rank.String()]; ok {
			cells = append(cells, fmt.Sprintf("%s %+9.5f", rank, 100*effect))
		}
	}
	for row := range slices.Chunk(cells, 5) {
		p.line("    %s", strings.Join(row, "    "))
	}
}
