package script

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
	"github.com/baccarat/baccarat/sim"
)

// view is a [sim.Table] as a script sees it.
type view struct {
	table  *sim.Table
	memory *starlark.Dict

	// These are of this shoe, and are kept only once a script reads them.
	results, hands, seen starlark.Tuple
	board                *road.Board
	roads                [roadCount]starlark.Tuple
}

const centsInUnit = 100

const (
	beadPlate = iota
	bigRoad
	bigEyeBoy
	smallRoad
	cockroachPig
	roadCount
)

// turnTo makes new tuples for a new shoe, as the script may have kept the old ones.
func (v *view) turnTo(t *sim.Table) {
	if v.table = t; len(t.Results()) == 0 {
		*v = view{table: t, memory: v.memory}
	}
}

var viewFields = map[string]func(*view) starlark.Value{
	"chips":    func(v *view) starlark.Value { return amountValue(v.table.Chips()) },
	"bankroll": func(v *view) starlark.Value { return amountValue(v.table.Bankroll()) },
	"unit":     func(v *view) starlark.Value { return amountValue(v.table.Unit()) },
	"minimum":  func(v *view) starlark.Value { return amountValue(v.table.Minimum()) },
	"coups":    func(v *view) starlark.Value { return starlark.MakeInt(v.table.Coups()) },
	"staked":   func(v *view) starlark.Value { staked, _ := v.table.Last(); return amountValue(staked) },
	"net":      func(v *view) starlark.Value { _, net := v.table.Last(); return amountValue(net) },
	"outcome":  (*view).outcome,
	"memory":   func(v *view) starlark.Value { return v.memory },
	"results": func(v *view) starlark.Value {
		return extend(&v.results, v.table.Results(), func(r road.Result) starlark.Value { return starlark.String(r.Winner) })
	},

	"hands":  func(v *view) starlark.Value { return extend(&v.hands, v.table.Hands(), handsValue) },
	"seen":   func(v *view) starlark.Value { return extend(&v.seen, v.table.Seen(), cardValue) },
	"chance": method("chance", (*view).chance),
	"ev":     method("ev", (*view).ev),
	"leave":  method("leave", (*view).leave),

	"bead_plate":    (*view).beadPlate,
	"big_road":      (*view).bigRoad,
	"big_eye_boy":   func(v *view) starlark.Value { return v.marks(bigEyeBoy, v.scoreboards().BigEyeBoy) },
	"small_road":    func(v *view) starlark.Value { return v.marks(smallRoad, v.scoreboards().SmallRoad) },
	"cockroach_pig": func(v *view) starlark.Value { return v.marks(cockroachPig, v.scoreboards().CockroachPig) },
	"ask_player":    func(v *view) starlark.Value { return v.ask(coup.Player) },
	"ask_banker":    func(v *view) starlark.Value { return v.ask(coup.Banker) },
}

// arguments are those of one call.
type arguments struct {
	method string
	args   starlark.Tuple
	kwargs []starlark.Tuple
}

func (a arguments) unpack(pairs ...any) error {
	return starlark.UnpackArgs(a.method, a.args, a.kwargs, pairs...)
}

func method(name string, do func(*view, arguments) (starlark.Value, error)) func(*view) starlark.Value {
	return func(v *view) starlark.Value {
		return starlark.NewBuiltin(name, func(_ *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
			return do(v, arguments{name, args, kwargs})
		})
	}
}

func (v *view) leave(call arguments) (starlark.Value, error) {
	v.table.Leave()
	return starlark.None, call.unpack()
}

// amountValue is an int where it can be: Starlark is slow to compare a float with one.
func amountValue(a money.Amount) starlark.Value {
	if a%centsInUnit == 0 {
		return starlark.MakeInt64(int64(a / centsInUnit))
	}
	return starlark.Float(float64(a) / centsInUnit)
}

func (v *view) outcome() starlark.Value {
	switch staked, net := v.table.Last(); {
	case staked == 0:
		return starlark.None
	case net > 0:
		return starlark.String(house.Win)
	case net < 0:
		return starlark.String(house.Lose)
	}
	return starlark.String(house.Push)
}

func (v *view) scoreboards() *road.Board {
	if v.board == nil {
		v.board = road.New()
	}
	for _, result := range v.table.Results()[len(v.board.BeadPlate):] {
		v.board.Add(result)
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
