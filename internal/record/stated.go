package record

import (
	"cmp"
	"slices"
	"strings"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/house"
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

// settings are the values of the columns in which a record states its rules.
var settings = map[role][]string{
	roleGame:       {string(house.PuntoBanco), string(house.CheminDeFer), string(house.Banque)},
	rolePunterFive: {string(house.FiveFree), string(house.FiveDraws)},
	roleBankerDraw: {string(house.BankerChart), string(house.BankerTwoChoices), string(house.BankerFree)},
	roleSide:       {"right", "left"},
}

var hyphens = strings.NewReplacer(" ", "-", "_", "-")

func settingOf(cell string) string { return hyphens.Replace(fold(cell)) }

func (t *table) readRules(r row, e *Entry) (problem error) {
	setting := func(of role) string {
		cell := r.cell(t.layout[of])
		if isBlank(cell) {
			return ""
		}
		if !slices.Contains(settings[of], settingOf(cell)) {
			problem = say.Fail("row.setting", "column", roleNames[of], "cell", quotable(cell), "allowed", settings[of])
			return ""
		}
		return settingOf(cell)
	}
	e.Side = setting(roleSide)
	e.Rules = Stated{
		Game:       house.Game(setting(roleGame)),
		PunterFive: house.PunterFive(setting(rolePunterFive)),
		BankerDraw: house.BankerDraw(setting(roleBankerDraw)),
	}
	if cell := r.cell(t.layout[roleDecks]); !isBlank(cell) {
		n, ok := wholeNumber(cell)
		if !ok || n < 1 || n > card.MaxDecks {
			return say.Fail("row.decks", "cell", quotable(cell), "max", card.MaxDecks)
		}
		e.Rules.Decks = n
	}
	return problem
}
