package bot

import (
	"math/rand/v2"
	"slices"

	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/internal/advice"
)

// againstBank plays chemin de fer and banque. Only the drawing is solved. The
// chances and shares below are a matter of taste, set to make a lively table.
func (d *Driver) againstBank(v game.View) game.Command {
	switch {
	case v.Phase == game.Playing:
		return d.drawOrStand(v)
	case v.Phase == game.Offering:
		return d.answerOffer(v)
	case v.Phase == game.Auction:
		return d.bid(v)
	case v.Banker == v.You.Number:
		return d.keepBank(v)
	}
	if call, ok := d.punt(v); ok {
		return call
	}
	return game.Command{Verb: game.Ready}
}

func (d *Driver) drawOrStand(v game.View) game.Command {
	// The punters of a coup share one random number, which the banker does not
	// know. It stands for the plan that they agree on beforehand in banque.
	luck := rand.New(rand.NewPCG(d.pact, uint64(v.Shoe.Number)<<32|uint64(v.Shoe.Coups)))
	if v.Banker == v.You.Number {
		luck = d.random
	}
	best, _ := advice.Best(d.rules, v) // the table waits for this seat, so there is a move
	return game.Command{Verb: best.Pick(luck.Float64())}
}

// answerOffer nearly always starts a bank, and takes over a passed one that it can well afford.
func (d *Driver) answerOffer(v game.View) game.Command {
	bank, ok := v.Action(game.Bank, "")
	passed := v.Bank > 0
	if ok && (!passed && d.chance(0.9) || passed && v.Bank <= v.You.Stack/4 && d.chance(0.5)) {
		return sized(bank, d.part(v.You.Stack, 6, 16), d.rules.MinStake)
	}
	return game.Command{Verb: game.Pass}
}

// bid always opens an auction, so that it need not start again. A raise is a
// tenth or more and stops at two fifths of the bot's chips, so it soon ends.
func (d *Driver) bid(v game.View) game.Command {
	bid, ok := v.Action(game.Bid, "")
	raise := d.part(v.Bank, 110, 140) + d.rules.MinStake
	switch {
	case ok && v.Bidder == 0:
		return sized(bid, d.part(v.You.Stack, 10, 20), d.rules.MinStake)
	case ok && max(raise, bid.Min) <= v.You.Stack/5*2 && d.chance(0.45):
		return sized(bid, raise, d.rules.MinStake)
	}
	return game.Command{Verb: game.Pass}
}

// keepBank now and then retires on a win, once the bank is much of what the bot has.
func (d *Driver) keepBank(v game.View) game.Command {
	won := slices.ContainsFunc(v.Payments, func(p game.Payment) bool {
		return p.Seat == v.Banker && p.Wager == game.BankWager && p.Net > 0
	})
	if won && staked(v) == 0 && v.Bank > v.You.Stack/2 && d.chance(0.3) {
		return game.Command{Verb: game.Pass}
	}
	return game.Command{Verb: game.Ready}
}
