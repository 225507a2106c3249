package record

import (
	"cmp"
	"slices"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/record/cell"
	"github.com/baccarat/baccarat/internal/record/layout"
	"github.com/baccarat/baccarat/internal/record/source"
	"github.com/baccarat/baccarat/say"
)

// Stated is what a record says of its own rules. A zero field is not stated.
type Stated struct {
	Game       house.Game
	Decks      int
	PunterFive house.PunterFive
	BankerDraw house.BankerDraw
}

// Over returns the rules with the stated ones put in their place. Another game
// brings the decks and freedoms of its usual preset.
func (s Stated) Over(rules house.Rules) (house.Rules, error) {
	if s.Game != "" && s.Game != rules.Game {
		name := string(s.Game)
		if s.Game == house.PuntoBanco {
			name = house.Presets()[0]
		}
		var err error
		if rules, err = house.Preset(name); err != nil {
			return rules, err
		}
	}
	rules.Decks = cmp.Or(s.Decks, rules.Decks)
	rules.PunterFive = cmp.Or(s.PunterFive, rules.PunterFive)
	rules.BankerDraw = cmp.Or(s.BankerDraw, rules.BankerDraw)
	return rules, nil
}

// readRules reads the columns in which a record states its rules and its side.
func (s *sheet) readRules(row source.Row, e *Entry) (problem error) {
	setting := func(role layout.Role) string {
		written := row.Cell(s.Columns[role])
		if cell.Blank(written) {
			return ""
		}
		allowed := layout.Settings[role]
		if i := slices.Index(allowed, layout.Setting(written)); i >= 0 {
			return allowed[i]
		}
		problem = say.Fail("row.setting", "column", s.Names[s.Columns[role]-1], "cell", cell.Quotable(written), "allowed", allowed)
		return ""
	}
	e.Side = setting(layout.Side)
	e.Rules = Stated{
		Game:       house.Game(setting(layout.Game)),
		PunterFive: house.PunterFive(setting(layout.PunterFive)),
		BankerDraw: house.BankerDraw(setting(layout.BankerDraw)),
	}
	if written := row.Cell(s.Columns[layout.Decks]); !cell.Blank(written) {
		n, ok := cell.Number(written)
		if !ok || n < 1 || n > card.MaxDecks {
			return say.Fail("row.decks", "cell", cell.Quotable(written), "max", card.MaxDecks)
		}
		e.Rules.Decks = n
	}
	return problem
}
