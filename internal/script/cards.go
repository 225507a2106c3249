package script

import (
	"errors"
	"slices"

	"go.starlark.net/starlark"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/internal/ending"
	"github.com/baccarat/baccarat/odds"
	"github.com/baccarat/baccarat/say"
)

func cardValue(c card.Card) starlark.Value { return starlark.String(c.String()) }

func handsValue(c coup.Coup) starlark.Value {
	return structOf(starlark.StringDict{
		"player": extend(new(starlark.Tuple), c.Player, cardValue), "banker": extend(new(starlark.Tuple), c.Banker, cardValue),
		"player_total": totalValue(c.Player), "banker_total": totalValue(c.Banker),
	})
}

func totalValue(hand coup.Hand) starlark.Value {
	if len(hand) == 0 {
		return starlark.None
	}
	return starlark.MakeInt(hand.Total())
}

func (v *view) chance(call arguments) (starlark.Value, error) {
	var winner string
	if err := call.unpack("winner", &winner); err != nil {
		return nil, err
	}
	if !slices.Contains(ending.Winners[:], coup.Winner(winner)) {
		return nil, say.Fail("script.not-a-winner", "value", winner)
	}
	return v.fromOdds(func(next *odds.Coup) (float64, error) {
		return float64(next.Ways(coup.Winner(winner))) / float64(next.Deals()), nil
	})
}

func (v *view) ev(call arguments) (starlark.Value, error) {
	var name string
	if err := call.unpack("wager", &name); err != nil {
		return nil, err
	}
	return v.fromOdds(func(next *odds.Coup) (float64, error) {
		wager, err := next.Wager(name)
		if err != nil {
			return 0, err
		}
		ev, _ := wager.EV.Float64()
		return ev, nil
	})
}

// fromOdds gives None for the last cards of a shoe, which should not end a long run.
func (v *view) fromOdds(figure func(*odds.Coup) (float64, error)) (starlark.Value, error) {
	next, err := v.table.Odds()
	if fault, ok := errors.AsType[*say.Error](err); ok && fault.Say.ID == "odds.too-few-cards" {
		return starlark.None, nil
	} else if err != nil {
		return nil, err
	}
	value, err := figure(next)
	return starlark.Float(value), err
}
