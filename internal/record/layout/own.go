package layout

import (
	"strconv"

	"github.com/baccarat/baccarat/house"
)

// usualDecks is the size of the shoe in a record that does not state one.
const usualDecks = 8

// OwnColumns gives the header of the project's own record, and the cells after the winner that state the rules.
func OwnColumns(rules house.Rules) (header, stated []string) {
	header = []string{"shoe", "coup", "player", "banker", "winner"}
	if rules.Game != house.PuntoBanco || rules.Decks != usualDecks {
		header, stated = append(header, "game", "decks"), []string{string(rules.Game), strconv.Itoa(rules.Decks)}
	}
	if rules.Game != house.PuntoBanco {
		header, stated = append(header, "punter_five", "banker_draw"), append(stated, string(rules.PunterFive), string(rules.BankerDraw))
	}
	return header, stated
}
