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

// Coup is a finished coup.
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

// Sitting says that a person sat at a shoe.
type Sitting struct {
	Player string
	Shoe   int
}

func (tx *transaction) saveHistory(c *Change) {
	table := c.State.Table
	for _, shoe := range c.Shoes {
		var proof any
		if shoe.Proof != nil {
			proof = tx.json(shoe.Proof)
		}
		tx.exec(`INSERT INTO shoes (table_id, shoe, commitment, proof) VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET proof = excluded.proof`,
			table, shoe.Number, shoe.Commitment, proof)
	}
	for _, coup := range c.Coups {
		tx.exec(`INSERT INTO coups (table_id, shoe, coup, cards, result) VALUES (?, ?, ?, ?, ?)`,
			table, coup.Shoe, coup.Number, tx.json(coup.Cards), tx.json(coup.Result))
	}
	for _, play := range c.Plays {
		tx.savePlay(table, play)
	}
	for _, sitting := range c.Sittings {
		tx.exec(`INSERT INTO sittings (at, player_id, table_id, shoe) VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING`, tx.now, sitting.Player, table, sitting.Shoe)
	}
}

func (tx *transaction) savePlay(table string, p Play) {
	var staked, net int64
	for _, payment := range p.Payments {
		staked += int64(payment.Stake)
		net += int64(payment.Net)
	}
	cost := float64(p.ExpectedCost)
	tx.exec(`INSERT INTO plays (at, player_id, table_id, shoe, coup, payments, net, expected_cost) VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
		tx.now, p.Player, table, p.Shoe, p.Coup, tx.json(p.Payments), net, cost)
	tx.exec(`UPDATE players SET staked = staked + ?, net = net + ?, expected_cost = expected_cost + ? WHERE id = ?`, staked, net, cost, p.Player)
}

// Shoe finds one of a table's shoes.
func (s *Store) Shoe(table string, number int) (Shoe, error) {
	return one(s.read, func(s *Shoe) []any { return []any{&s.Number, &s.Commitment, fromJSON{&s.Proof}} },
		`SELECT shoe, commitment, proof FROM shoes WHERE table_id = ? AND shoe = ?`, table, number)
}

// Coups returns the finished coups of a shoe, in order.
func (s *Store) Coups(table string, shoe int) ([]Coup, error) {
	return all(s.read, func(c *Coup) []any { return []any{&c.Shoe, &c.Number, fromJSON{&c.Cards}, fromJSON{&c.Result}} },
		`SELECT shoe, coup, cards, result FROM coups WHERE table_id = ? AND shoe = ? ORDER BY coup`, table, shoe)
}

// Page picks the newest rows whose id is below Before, or the newest of all if it is zero.
type Page struct {
	Before int64
	Limit  int
}

func (p Page) below() int64 { return cmp.Or(p.Before, math.MaxInt64) }

// Past is where and when a player met a shoe or a coup.
type Past struct {
	ID    int64     `json:"id"`
	At    time.Time `json:"at"`
	Table string    `json:"table"`
	Rules string    `json:"rules"`
	Shoe  int       `json:"shoe"`
}

func (p *Past) columns(more ...any) []any {
	return append([]any{&p.ID, fromMillis{&p.At}, &p.Table, &p.Rules, &p.Shoe}, more...)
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

// PastCoups returns a page of a player's coups.
func (s *Store) PastCoups(player string, page Page) ([]PastCoup, error) {
	return all(s.read, func(c *PastCoup) []any {
		return c.columns(&c.Coup, fromJSON{&c.Result}, fromJSON{&c.Payments}, &c.Net, &c.ExpectedCost)
	}, `SELECT p.id, p.at, p.table_id, t.rules, p.shoe, p.coup, c.result, p.payments, p.net, CAST(round(p.expected_cost) AS INTEGER)
		FROM plays p JOIN coups c USING (table_id, shoe, coup) JOIN tables t ON t.id = p.table_id
		WHERE p.player_id = ? AND p.id < ? ORDER BY p.id DESC LIMIT ?`, player, page.below(), page.Limit)
}

// PastShoe is a shoe at which a player sat.
type PastShoe struct {
	Past
	Coups      int    `json:"coups"`
	Commitment string `json:"commitment"`
	// Revealed is true once the proof can be had.
	Revealed bool `json:"revealed"`
}

// PastShoes returns a page of a player's shoes.
func (s *Store) PastShoes(player string, page Page) ([]PastShoe, error) {
	return all(s.read, func(s *PastShoe) []any { return s.columns(&s.Coups, &s.Commitment, &s.Revealed) },
		`SELECT p.id, p.at, p.table_id, t.rules, p.shoe,
			(SELECT count(*) FROM coups c WHERE c.table_id = p.table_id AND c.shoe = p.shoe), s.commitment, s.proof IS NOT NULL
		FROM sittings p JOIN shoes s USING (table_id, shoe) JOIN tables t ON t.id = p.table_id
		WHERE p.player_id = ? AND p.id < ? ORDER BY p.id DESC LIMIT ?`, player, page.below(), page.Limit)
}
