package report

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/payline"
	"github.com/baccarat/baccarat/odds"
	"github.com/baccarat/baccarat/say"
)

// OddsQuery says which coup to price.
type OddsQuery struct {
	// Dealt has the zero Card for one that is not known.
	Seen, Dealt []card.Card
	// Removal adds the effects of removal.
	Removal bool
}

// Odds is the exact odds of the next coup.
type Odds struct {
	Decks  int                  `json:"decks"`
	Unseen int                  `json:"unseen"`
	Deals  Ways                 `json:"deals"`
	Ways   map[coup.Winner]Ways `json:"ways"`
	Wagers map[string]wagerOdds `json:"wagers"`
	// Unknown says why each wager that is not in Wagers is not.
	Unknown map[string]string `json:"unknown,omitempty"`
	// UnknownSay has the same reasons, each of which names its wager.
	UnknownSay []say.Phrase `json:"unknown_say,omitempty"`
	Warnings   []Warning    `json:"warnings,omitempty"`

	rules house.Rules
	dealt []card.Card
}

// Ways is a count that can pass 2^53, and so is a string in JSON.
type Ways int64

// MarshalText writes its digits.
func (w Ways) MarshalText() ([]byte, error) { return fmt.Append(nil, int64(w)), nil }

type wagerOdds struct {
	EV        string             `json:"ev"`
	HouseEdge float64            `json:"house_edge"`
	Stdev     float64            `json:"stdev"`
	HitRate   float64            `json:"hit_rate"`
	Win       Ways               `json:"win"`
	Push      Ways               `json:"push"`
	Lose      Ways               `json:"lose"`
	Lines     []lineOdds         `json:"lines"`
	Prizes    []prize            `json:"prizes"`
	EOR       map[string]float64 `json:"eor,omitempty"`

	edge *big.Rat
}

type lineOdds struct {
	Name string `json:"name,omitempty"`
	When string `json:"when"`
	// Odds is "lose", or as money.Odds writes them.
	Odds   string `json:"odds"`
	Ways   Ways   `json:"ways"`
	Chance string `json:"chance"`
}

// prize is the lines of one name, or a line with none. A wager's last is every other coup.
type prize struct {
	Name string `json:"name"`
	// Say is the Name of a prize that has none of its own.
	Say say.Phrase `json:"say,omitzero"`
	// Odds are as they were typed. Lines of one name may have several.
	Odds   []string `json:"odds"`
	Ways   Ways     `json:"ways"`
	Chance float64  `json:"chance"`
	// Return is its share of the wager's expected value.
	Return float64 `json:"return"`

	gained *big.Rat // by a stake of one on each of its ways
}

// NewOdds works out every wager of the rules. The context can end it between two of them.
func NewOdds(ctx context.Context, rules house.Rules, query OddsQuery) (*Odds, error) {
	calculator, err := odds.New(rules)
	if err != nil {
		return nil, err
	}
	next, err := calculator.MidCoup(query.Seen, query.Dealt)
	if err != nil {
		return nil, err
	}
	o := &Odds{
		Decks: rules.Decks, Unseen: next.Unseen(), Deals: Ways(next.Deals()), rules: rules, dealt: query.Dealt,
		Ways: map[coup.Winner]Ways{}, Wagers: map[string]wagerOdds{}, Unknown: map[string]string{},
	}
	for _, winner := range winners {
		o.Ways[winner] = Ways(next.Ways(winner))
	}
	for _, w := range rules.Wagers {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		switch figures, err := oddsOf(next, w, query.Removal); {
		case errors.Is(err, odds.ErrUnknown):
			o.Unknown[w.Name], o.UnknownSay = err.Error(), append(o.UnknownSay, say.Of(err))
		case err != nil:
			return nil, err
		default:
			o.Wagers[w.Name] = figures
		}
	}
	o.Warnings = slices.Collect(warnings(calculator, rules))
	return o, nil
}

var winners = []coup.Winner{coup.Banker, coup.Player, coup.Tie}

func oddsOf(next *odds.Coup, w house.Wager, withRemoval bool) (wagerOdds, error) {
	exact, err := next.Wager(w.Name)
	if err != nil {
		return wagerOdds{}, err
	}
	o := wagerOdds{
		EV: exact.EV.RatString(), edge: new(big.Rat).Neg(exact.EV), HitRate: float64(exact.Win) / float64(next.Deals()), Stdev: exact.Stdev,
		Win: Ways(exact.Win), Push: Ways(exact.Push), Lose: Ways(exact.Lose), EOR: map[string]float64{},
		Prizes: prizesOf(w, exact.Lines, next.Deals()),
	}
	o.HouseEdge, _ = o.edge.Float64()
	for i, line := range w.Pays {
		plain := payline.PlainOdds(line.Odds, line.Loses())
		o.Lines = append(o.Lines, lineOdds{line.Name(), line.When(), plain, Ways(exact.Lines[i]), big.NewRat(exact.Lines[i], next.Deals()).RatString()})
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

func prizesOf(w house.Wager, lines []int64, deals int64) (prizes []prize) {
	named, rest := map[string]int{}, deals
	for i, line := range w.Pays {
		at, known := named[line.Name()]
		if !known || line.Name() == "" {
			at, named[line.Name()] = len(prizes), len(prizes)
			prizes = append(prizes, prizeOf(line))
		}
		p, gain := &prizes[at], payline.Gain(line.Odds, line.Loses(), w.Commission)
		if !slices.Contains(p.Odds, line.OddsText()) {
			p.Odds = append(p.Odds, line.OddsText())
		}
		p.Ways, rest = p.Ways+Ways(lines[i]), rest-lines[i]
		p.gained.Add(p.gained, gain.Mul(gain, big.NewRat(lines[i], 1)))
	}
	other := say.New("odds.any-other")
	prizes = append(prizes, prize{Name: other.String(), Say: other, Odds: []string{payline.Lose}, Ways: Ways(rest), gained: big.NewRat(-rest, 1)})
	for i := range prizes {
		p := &prizes[i]
		p.Chance = float64(p.Ways) / float64(deals)
		p.Return, _ = new(big.Rat).Quo(p.gained, big.NewRat(deals, 1)).Float64()
	}
	return prizes
}

func prizeOf(line house.Line) prize {
	if line.Name() != "" {
		return prize{Name: line.Name(), gained: new(big.Rat)}
	}
	return prize{Name: line.When(), Say: line.Say(), gained: new(big.Rat)}
}
