package bot

import (
	"slices"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/game"
)

// puntoBanco backs a hand at random with a small part of the bot's chips, and
// now and then a side bet. No choice here is better than chance.
func (d *Driver) puntoBanco(v game.View) game.Command {
	if v.Phase == game.Playing {
		return game.Command{Verb: game.Turn}
	}
	isMain := func(a game.Action) bool { return a.Wager == string(coup.Player) || a.Wager == string(coup.Banker) }
	bets := slices.DeleteFunc(slices.Clone(v.Legal), func(a game.Action) bool {
		return a.Verb != game.Bet || isMain(a) != (len(v.You.Stakes) == 0)
	})
	switch {
	case len(bets) == 0:
	case len(v.You.Stakes) == 0 && d.chance(0.9):
		bet := bets[d.random.IntN(len(bets))]
		return sized(bet, d.part(v.You.Stack, 2, 8), bet.Min)
	case len(v.You.Stakes) == 1 && d.chance(0.15):
		bet := bets[d.random.IntN(len(bets))]
		return sized(bet, v.You.Stakes[0].Amount/5, bet.Min)
	}
	return game.Command{Verb: game.Ready}
}
