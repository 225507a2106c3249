package sim

import (
	"errors"
	"maps"
	"slices"

	"go.starlark.net/starlark"
	"go.starlark.net/starlarkstruct"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/money"
	"github.com/baccarat/baccarat/road"
)

// view is the table as a script sees it. It holds nothing of the coup to come.
type view struct {
	table  *table
	purse  *purse
	memory *starlark.Dict
	paid   payment // in the latest coup

	// The rest is of this shoe. The scoreboards are kept only once a script reads them.
	finishes   []finish
	results    starlark.Tuple
	lastWinner uint8
	board      *road.Board
	roads      [roadCount]starlark.Tuple
}

const (
	beadPlate = iota
	bigRoad
	bigEyeBoy
	smallRoad
	cockroachPig
	roadCount
)

var winnerValues = [...]starlark.Value{playerWins: starlark.String(coup.Player), bankerWins: starlark.String(coup.Banker), tied: starlark.String(coup.Tie)}

func (v *view) sit() { v.memory, v.paid = new(starlark.Dict), payment{} }

// newShoe makes new tuples, as the script may have kept the old ones.
func (v *view) newShoe() {
	v.finishes, v.results, v.lastWinner = v.finishes[:0], nil, tied
	v.board, v.roads = nil, [roadCount]starlark.Tuple{}
}

func (v *view) see(f finish, paid payment) {
	winner := theChart().winner[uint8(f)]
	v.finishes, v.results = append(v.finishes, f), append(v.results, winnerValues[winner])
	v.lastWinner, v.paid = lastWinnerAfter[v.lastWinner][winner], paid
}

// wager is the one that the plan backs next, or nil.
func (v *view) wager() *wager { return v.table.after[v.lastWinner] }

var viewFields = map[string]func(*view) starlark.Value{
	"chips":    func(v *view) starlark.Value { return amountValue(v.purse.chips) },
	"bankroll": func(v *view) starlark.Value { return amountValue(v.table.Bankroll) },
	"unit":     func(v *view) starlark.Value { return amountValue(v.table.Unit) },
	"minimum":  func(v *view) starlark.Value { return amountValue(v.table.minimum) },
	"coups":    func(v *view) starlark.Value { return starlark.MakeInt(v.purse.coups) },
	"staked":   func(v *view) starlark.Value { return amountValue(v.paid.staked) },
	"net":      func(v *view) starlark.Value { return amountValue(v.paid.net) },
	"outcome":  (*view).outcome,
	"memory":   func(v *view) starlark.Value { return v.memory },
	"results":  func(v *view) starlark.Value { return slices.Clip(v.results) },

	"bead_plate":    (*view).beadPlate,
	"big_road":      (*view).bigRoad,
	"big_eye_boy":   func(v *view) starlark.Value { return v.marks(bigEyeBoy, v.scoreboards().BigEyeBoy) },
	"small_road":    func(v *view) starlark.Value { return v.marks(smallRoad, v.scoreboards().SmallRoad) },
	"cockroach_pig": func(v *view) starlark.Value { return v.marks(cockroachPig, v.scoreboards().CockroachPig) },
	"ask_player":    func(v *view) starlark.Value { return v.ask(coup.Player) },
	"ask_banker":    func(v *view) starlark.Value { return v.ask(coup.Banker) },
}

// amountValue is an int where it can be: Starlark is slow to compare a float with one.
func amountValue(a money.Amount) starlark.Value {
	if a%centsInUnit == 0 {
		return starlark.MakeInt64(int64(a / centsInUnit))
	}
	return starlark.Float(float64(a) / centsInUnit)
}

func (v *view) outcome() starlark.Value {
	switch {
	case v.paid.bets == 0:
		return starlark.None
	case v.paid.net > 0:
		return starlark.String(house.Win)
	case v.paid.net < 0:
		return starlark.String(house.Lose)
	}
	return starlark.String(house.Push)
}

func (v *view) scoreboards() *road.Board {
	if v.board == nil {
		v.board = road.New()
	}
	for _, f := range v.finishes[len(v.board.BeadPlate):] {
		facts := theChart().facts(f)
		v.board.Add(road.Result{
			Winner:     coup.Compare(facts.PlayerTotal, facts.BankerTotal),
			PlayerPair: facts.PlayerPair != house.NoPair, BankerPair: facts.BankerPair != house.NoPair,
		})
	}
	return v.board
}

func (v *view) beadPlate() starlark.Value {
	return extend(&v.roads[beadPlate], v.scoreboards().BeadPlate, cellValue)
}

// bigRoad does not keep its latest cell, which a tie may yet change.
func (v *view) bigRoad() starlark.Value {
	cells := v.scoreboards().BigRoad
	settled := extend(&v.roads[bigRoad], cells[:max(0, len(cells)-1)], cellValue)
	return extend(&settled, cells, cellValue)
}

func (v *view) marks(which int, marks []road.Mark) starlark.Value {
	return extend(&v.roads[which], marks, func(m road.Mark) starlark.Value {
		return structOf(starlark.StringDict{"col": starlark.MakeInt(m.Col), "row": starlark.MakeInt(m.Row), "color": starlark.String(m.Color)})
	})
}

// extend brings a tuple up to date with a list that only grows.
func extend[T any](tuple *starlark.Tuple, items []T, value func(T) starlark.Value) starlark.Tuple {
	for _, item := range items[len(*tuple):] {
		*tuple = append(*tuple, value(item))
	}
	return slices.Clip(*tuple)
}

func cellValue(c road.Cell) starlark.Value {
	return structOf(starlark.StringDict{
		"col": starlark.MakeInt(c.Col), "row": starlark.MakeInt(c.Row), "winner": starlark.String(c.Winner), "ties": starlark.MakeInt(c.Ties),
		"player_pair": starlark.Bool(c.PlayerPair), "banker_pair": starlark.Bool(c.BankerPair),
	})
}

func structOf(fields starlark.StringDict) starlark.Value {
	return starlarkstruct.FromStringDict(starlarkstruct.Default, fields)
}

func (v *view) ask(winner coup.Winner) starlark.Value {
	ask := v.scoreboards().Ask(winner)
	return starlark.Tuple{starlark.String(ask.BigEyeBoy), starlark.String(ask.SmallRoad), starlark.String(ask.CockroachPig)}
}

// Attr and the methods below make a view a [starlark.HasAttrs].
func (v *view) Attr(name string) (starlark.Value, error) {
	if field := viewFields[name]; field != nil {
		return field(v), nil
	}
	return nil, nil
}

func (*view) AttrNames() []string   { return slices.Sorted(maps.Keys(viewFields)) }
func (*view) String() string        { return "table" }
func (*view) Type() string          { return "table" }
func (*view) Freeze()               {}
func (*view) Truth() starlark.Bool  { return true }
func (*view) Hash() (uint32, error) { return 0, errors.New("unhashable type: table") }
