package bot

import (
	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/money"
)

// punt gives a stake against the bank, or false to sit out or keep the one that
// is down. A bot never sits out while the bank has no stake to play for.
func (d *Driver) punt(v game.View) (game.Command, bool) {
	if len(v.You.Stakes) > 0 {
		return game.Command{}, false
	}
	wager := d.side(v.You.Number)
	if call, ok := d.call(v, wager); ok {
		return game.Command{Verb: call, Wager: wager}, true
	}
	bet, ok := v.Action(game.Bet, wager)
	room := money.Max
	if v.Banker != 0 {
		// Leave the other punters, people among them, their part of the bank.
		room = (v.Bank - staked(v)) / money.Amount(1+othersToSpeak(v))
	}
	if !ok || staked(v) > 0 && (room < bet.Min || d.chance(0.1)) {
		return game.Command{}, false
	}
	return sized(bet, min(d.part(v.You.Stack, 2, 8), room), d.rules.MinStake), true
}

// call now and then says banco or avec. It shuts others out, so the larger the
// table, the rarer it is for each bot.
func (d *Driver) call(v game.View, wager string) (game.Verb, bool) {
	affords := func(verb game.Verb, part money.Amount) bool {
		call, ok := v.Action(verb, wager)
		return ok && call.Stakes <= v.You.Stack/part
	}
	rarely := 0.2 / float64(max(len(v.Seats)-1, 1))
	switch {
	case v.Suivi == v.You.Number && affords(game.Banco, 3) && d.chance(0.6):
		return game.Banco, true
	case affords(game.Banco, 5) && d.chance(rarely):
		return game.Banco, true
	}
	return game.Avec, affords(game.Avec, 6) && staked(v) <= v.Bank/2 && d.chance(rarely)
}

// side is the wager to stake on. In banque it is mostly the side where the bot
// sits, whose cards it may hold.
func (d *Driver) side(seat int) string {
	switch {
	case d.rules.Game != house.Banque:
		return ""
	case d.chance(0.2):
		return game.Cheval
	case (game.SideOf(seat) == game.RightHand) == d.chance(0.9):
		return string(game.RightHand)
	}
	return string(game.LeftHand)
}

// staked is the sum of every seat's stakes.
func staked(v game.View) money.Amount {
	var sum money.Amount
	for _, seat := range v.Seats {
		for _, stake := range seat.Stakes {
			sum += stake.Amount
		}
	}
	return sum
}

// othersToSpeak counts the other punters who have neither staked nor sat out.
func othersToSpeak(v game.View) int {
	n := 0
	for _, seat := range v.Seats {
		if seat.Number != v.Banker && seat.Number != v.You.Number && !seat.Ready && len(seat.Stakes) == 0 {
			n++
		}
	}
	return n
}
