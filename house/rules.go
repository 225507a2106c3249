// Package house holds house rules and wagers as data: the presets, users' own
// rules files, and what a wager pays on a coup.
package house

import (
	"slices"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/money"
	"github.com/baccarat/baccarat/say"
)

// Game is a form of baccarat.
type Game string

// The three games.
const (
	PuntoBanco  Game = "punto-banco"
	CheminDeFer Game = "chemin-de-fer"
	Banque      Game = "banque"
)

// Party is who deals or who banks.
type Party string

// The house, or the people at the table.
const (
	House   Party = "house"
	Players Party = "players"
)

// PunterFive is what a punter may do on a total of 5.
type PunterFive string

// The settings of punter_five.
const (
	FiveFree  PunterFive = "free"
	FiveDraws PunterFive = "draw"
)

// BankerDraw is how free the banker is.
type BankerDraw string

// The settings of banker_draw.
const (
	BankerChart      BankerDraw = "chart"
	BankerTwoChoices BankerDraw = "two-choices"
	BankerFree       BankerDraw = "free"
)

// Rules are the rules of one table, with everything inherited filled in. Start
// from [Preset], [Load] or [Parse]. The fields are the keys of a rules file.
type Rules struct {
	// Name is the preset's name, or the file's without its extension.
	Name string `json:"name"`
	// About describes the rules in a line. It is not inherited.
	About string `json:"about,omitempty"`
	Game  Game   `json:"game"`
	Decks int    `json:"decks"`
	Seats int    `json:"seats"`
	Burn  bool   `json:"burn"`
	// Cut is the number of cards behind the cut card or stop card.
	Cut int `json:"cut"`

	// Punto banco.
	Dealer          Party        `json:"dealer,omitempty"`
	CommissionStep  money.Amount `json:"commission_step,omitempty"`
	DeferCommission bool         `json:"defer_commission,omitempty"`
	// SideMin and SideMax are the limits of a wager that states none.
	SideMin money.Amount `json:"side_min,omitempty"`
	SideMax money.Amount `json:"side_max,omitempty"`
	// Wagers are the ones on offer: player, banker and tie, then the rest by name.
	Wagers []Wager `json:"wagers,omitempty"`

	// Chemin de fer and banque.
	Bank     Party        `json:"bank,omitempty"`
	MinBank  money.Amount `json:"min_bank,omitempty"`
	MinStake money.Amount `json:"min_stake,omitempty"`
	// MaxStake is zero where there is no limit.
	MaxStake   money.Amount `json:"max_stake,omitempty"`
	Cagnotte   money.Rate   `json:"cagnotte,omitempty"`
	PunterFive PunterFive   `json:"punter_five,omitempty"`
	BankerDraw BankerDraw   `json:"banker_draw,omitempty"`
}

// Wager finds a wager by name. The error lists the ones on offer.
func (r Rules) Wager(name string) (Wager, error) {
	if i := slices.IndexFunc(r.Wagers, func(w Wager) bool { return w.Name == name }); i >= 0 {
		return r.Wagers[i], nil
	}
	if len(r.Wagers) == 0 {
		return Wager{}, say.Fail("rules.no-wagers", "game", r.Game)
	}
	names := make([]string, len(r.Wagers))
	for i, w := range r.Wagers {
		names[i] = w.Name
	}
	return Wager{}, say.Fail("rules.unknown-wager", "wager", name, "wagers", names)
}

// MinMainStake is the least that a seat needs to go on playing: the minimum on
// the first wager, or on a stake against the bank.
func (r Rules) MinMainStake() money.Amount {
	if len(r.Wagers) > 0 {
		return r.Wagers[0].Min
	}
	return r.MinStake
}

// May gives the moves that the rules leave open in a decision.
func (r Rules) May(d coup.Decision) (draw, stand bool) {
	if d.Hand == coup.Player {
		return r.PunterMay(d.Total)
	}
	return r.BankerMay(d.Total, d.Third)
}

// PunterMay gives the moves open to the Player or punters' hand on a two-card
// total, when no natural has stopped the drawing.
func (r Rules) PunterMay(total int) (draw, stand bool) {
	draw = coup.PlayerDraws(total)
	return draw, !draw || total == 5 && r.PunterFive == FiveFree
}

// BankerMay gives the moves open to the banker on a two-card total, when no
// natural has stopped the drawing. third is the value of the other hand's third
// card, or [coup.Stood].
func (r Rules) BankerMay(total, third int) (draw, stand bool) {
	twoChoices := total == 3 && third == 9 || total == 5 && third == 4
	if r.BankerDraw == BankerFree || r.BankerDraw == BankerTwoChoices && twoChoices {
		return true, true
	}
	draw = coup.BankerDraws(total, third)
	return draw, !draw
}

// Clone returns rules that share no memory with r.
func (r Rules) Clone() Rules {
	r.Wagers = slices.Clone(r.Wagers)
	for i := range r.Wagers {
		r.Wagers[i].Pays = slices.Clone(r.Wagers[i].Pays)
	}
	return r
}
