package bot

import (
	"slices"

	"github.com/baccarat/baccarat/game"
)

// againstBank plays chemin de fer and banque for the least that the table allows.
func (d *Driver) againstBank(v game.View) game.Command {
	wants := []game.Verb{game.Draw, game.Stand, game.Bank, game.Bid, game.Bet, game.Ready, game.Pass}
	for _, verb := range wants {
		i := slices.IndexFunc(v.Legal, func(a game.Action) bool { return a.Verb == verb })
		if i >= 0 && (verb != game.Bet || len(v.You.Stakes) == 0) && (verb != game.Bid || v.Bidder == 0) {
			return game.Command{Verb: verb, Wager: v.Legal[i].Wager, Amount: v.Legal[i].Min}
		}
	}
	return game.Command{Verb: game.Ready}
}
