// Package layout says how a table of rows holds its coups, and reads a row by that.
package layout

import (
	"slices"
	"strings"

	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/record/cell"
	"github.com/baccarat/baccarat/internal/text"
)

// Layout is all that a reader needs to know. Columns count from 1, and 0 is none.
type Layout struct {
	// Names has one for each column, empty where there is no header.
	Names []string
	// Kinds is what the coups have in each column, and 0 where they leave it empty.
	Kinds []cell.Kind
	// Header is the rows that name the columns, and Start the first row of coups, by their places in the sample.
	Header []int
	Start  int

	Columns Columns
	// Lists is nil where a row is one coup. Otherwise it says of each column whether it has results.
	Lists []bool
	// Singles says of each of those whether it has one result in a cell.
	Singles []bool
	// Words has the file's own, and what E means.
	Words    map[string]string
	Spelling []string
	ShoePer  string
	Order    string
	// Renumbered is set where each shoe numbers its coups from the start.
	Renumbered bool
}

// What a shoe may take up.
const (
	PerMark   = "mark"  // up to an end mark, a heading, or a change in the columns that number the coups
	PerBlock  = "block" // the same, or up to an empty row
	PerLine   = "line"
	PerColumn = "column"
	PerFile   = "file"
)

// The orders of a file.
const (
	OldestFirst     = "oldest-first"
	NewestFirst     = "newest-first"
	NewestCoupFirst = "newest-coup-first" // in each shoe, with the shoes in order
	NewestShoeFirst = "newest-shoe-first" // with each shoe's coups in order
)

// Spellings of cards and ticks that a cell alone does not show.
const (
	Plain      = "plain"
	Digits     = "digits"       // 105 is a hand of three cards
	ZeroPads   = "zero-pads"    // a third card of 0 is no card
	ZeroMayPad = "zero-may-pad" // a third card of 0 is no card unless the hand was due one
	CrossIsNo  = "cross-is-no"  // X stands beside O, and is no tick
)

// The values of a layout's settings.
var (
	ShoeUnits = []string{PerMark, PerBlock, PerLine, PerColumn, PerFile}
	Orders    = []string{OldestFirst, NewestFirst, NewestCoupFirst, NewestShoeFirst}
	Spellings = []string{Plain, Digits, ZeroPads, ZeroMayPad, CrossIsNo}
)

// CoupsBackwards reports whether each shoe lists its last coup first.
func (l *Layout) CoupsBackwards() bool { return l.Order == NewestFirst || l.Order == NewestCoupFirst }

// ShoesBackwards reports whether the last shoe comes first.
func (l *Layout) ShoesBackwards() bool { return l.Order == NewestFirst || l.Order == NewestShoeFirst }

// Role is what a column says about its coup.
type Role int

// The roles.
const (
	Table Role = iota
	Shoe
	NewShoe // ticks the first coup of each shoe
	Number
	CoupID // rows that follow each other with the same are one coup
	Event  // says whether a row is a bet or a result
	Winner
	// The roles of one hand stand in this order.
	Player
	Player1
	Player2
	Player3
	PlayerTotal
	PlayerPair
	PlayerWon
	Banker
	Banker1
	Banker2
	Banker3
	BankerTotal
	BankerPair
	BankerWon
	TieWon
	Pairs // names the hands that have one
	// Both totals in one cell, as in 7-5.
	Totals
	TotalsBankerFirst
	// Both hands in one cell, in the orders of [CardOrders].
	Cards
	CardsBankerFirst
	CardsDealt
	CardsThirdsLast
	// What the project's own record states.
	Game
	Decks
	PunterFive
	BankerDraw
	Side
	roles
)

// From a hand's own role, these lead to its others.
const (
	FirstCard = Player1 - Player
	ThirdCard = Player3 - Player
	ItsTotal  = PlayerTotal - Player
	ItsPair   = PlayerPair - Player
	ItsWin    = PlayerWon - Player
)

// RoleNames are what users call the roles.
var RoleNames = [roles]string{
	"table", "shoe", "new-shoe", "coup", "coup-id", "event", "winner",
	"player", "player-1", "player-2", "player-3", "player-total", "player-pair", "player-won",
	"banker", "banker-1", "banker-2", "banker-3", "banker-total", "banker-pair", "banker-won",
	"tie-won", "pairs", "totals", "totals-banker-first", "cards", "cards-banker-first", "cards-dealt", "cards-thirds-last",
	"game", "decks", "punter-five", "banker-draw", "side",
}

func (r Role) String() string { return RoleNames[r] }

// Hands are the roles of the two hands.
var Hands = []Role{Player, Banker}

// CardOrders are the ways in which the six cards of a coup are laid out. The first
// four are those of [Cards] and the roles after it.
var CardOrders = [][]Role{
	{Player1, Player2, Player3, Banker1, Banker2, Banker3},
	{Banker1, Banker2, Banker3, Player1, Player2, Player3},
	{Player1, Banker1, Player2, Banker2, Player3, Banker3},
	{Player1, Player2, Banker1, Banker2, Player3, Banker3},
	{Banker1, Player1, Banker2, Player2, Banker3, Player3},
	{Banker1, Banker2, Player1, Player2, Banker3, Player3},
}

// Settings are the values of the columns in which a record states its rules.
var Settings = map[Role][]string{
	Game:       {string(house.PuntoBanco), string(house.CheminDeFer), string(house.Banque)},
	PunterFive: {string(house.FiveFree), string(house.FiveDraws)},
	BankerDraw: {string(house.BankerChart), string(house.BankerTwoChoices), string(house.BankerFree)},
	Side:       {"right", "left"},
}

var hyphens = strings.NewReplacer(" ", "-", "_", "-")

// Setting spells a cell as [Settings] do.
func Setting(written string) string { return hyphens.Replace(text.Fold(written)) }

// Columns gives the column of each role.
type Columns [roles]int

// Has reports whether any of these roles has a column.
func (c *Columns) Has(roles ...Role) bool {
	return slices.ContainsFunc(roles, func(r Role) bool { return c[r] != 0 })
}

// Uses reports whether a column has a role.
func (c *Columns) Uses(column int) bool { return slices.Contains(c[:], column) }

// HasHand reports whether a hand has a column, or its cards have.
func (c *Columns) HasHand(hand Role) bool {
	return c.Has(hand, Cards, CardsBankerFirst, CardsDealt, CardsThirdsLast) || c.Has(hand+FirstCard) && c.Has(hand+FirstCard+1)
}

// HasCards reports whether both hands have columns.
func (c *Columns) HasCards() bool { return c.HasHand(Player) && c.HasHand(Banker) }

// HasTotals reports whether both totals have columns.
func (c *Columns) HasTotals() bool {
	return c.Has(PlayerTotal) && c.Has(BankerTotal) || c.Has(Totals, TotalsBankerFirst)
}

// HasWinner reports whether the winner is named or ticked.
func (c *Columns) HasWinner() bool { return c.Has(Winner, PlayerWon) }

// Decides reports whether cards or totals give the winner.
func (c *Columns) Decides() bool { return c.HasCards() || c.HasTotals() }
