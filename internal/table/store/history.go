package store

import (
	"cmp"
	"math"
	"time"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/internal/outlook"
	"github.com/baccarat/baccarat/internal/table/fair"
	"github.com/baccarat/baccarat/money"
)

// Shoe is a shoe that a table has committed to.
type Shoe struct {
	Number     int
	Commitment string
	// Proof, less its coups, is nil until the seed is revealed.
	Proof *fair.Proof
}

// Coup is a finished coup. Those of a shoe are numbered from 1, and committed in order.
type Coup struct {
	Shoe, Number int
	Cards        []card.Card
	// Result is nil if the coup was void.
	Result *game.Result
}

// Play is one person's part in a coup.
type Play struct {
	Player       string
	Shoe, Coup   int
	Payments     []game.Payment
	ExpectedCost outlook.Cost
}

// Sums adds up the payments.
func (p Play) Sums() (staked, net money.Amount) {
	for _, payment := range p.Payments {
		staked, net = staked+payment.Stake, net+payment.Net
	}
	return staked, net
}

// Sitting says that a person sat at a shoe.
type Sitting struct {
	Player string
	Shoe   int
}

// Page picks the newest items whose id is below Before, or the newest of all if it is zero.
type Page struct {
	Before int64
	Limit  int
}

// Below is above every id of the page.
func (p Page) Below() int64 { return cmp.Or(p.Before, math.MaxInt64) }

// Past is where and when a player met a shoe or a coup.
type Past struct {
	ID    int64     `json:"id"`
	At    time.Time `json:"at"`
	Table string    `json:"table"`
	Rules string    `json:"rules"`
	Shoe  int       `json:"shoe"`
}

// PastCoup is a coup on which a player had a stake.
type PastCoup struct {
	Past
	Coup         int            `json:"coup"`
	Result       game.Result    `json:"result"`
	Payments     []game.Payment `json:"payments"`
	Net          money.Amount   `json:"net"`
	ExpectedCost money.Amount   `json:"expected_cost"`
}

// PastShoe is a shoe at which a player sat.
type PastShoe struct {
	Past
	Coups      int    `json:"coups"`
	Commitment string `json:"commitment"`
	// Revealed is true once the proof can be had.
	Revealed bool `json:"revealed"`
}
