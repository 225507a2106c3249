package sqlite

import "github.com/baccarat/baccarat/internal/table/store"

func (tx *transaction) saveHistory(c *store.Change) {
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
			table, coup.Shoe, coup.Number, tx.json(coup.Cards), squeeze(tx.json(coup.Result)))
	}
	for _, play := range c.Plays {
		tx.savePlay(table, play)
	}
	for _, sitting := range c.Sittings {
		tx.exec(`INSERT INTO sittings (at, player_id, table_id, shoe) VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING`, tx.now, sitting.Player, table, sitting.Shoe)
	}
}

func (tx *transaction) savePlay(table string, p store.Play) {
	staked, net := p.Sums()
	cost := float64(p.ExpectedCost)
	tx.exec(`INSERT INTO plays (at, player_id, table_id, shoe, coup, payments, net, expected_cost) VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
		tx.now, p.Player, table, p.Shoe, p.Coup, squeeze(tx.json(p.Payments)), int64(net), cost)
	tx.exec(`UPDATE players SET staked = staked + ?, net = net + ?, expected_cost = expected_cost + ? WHERE id = ?`, int64(staked), int64(net), cost, p.Player)
}

// Shoe is [store.Store.Shoe].
func (s *Store) Shoe(table string, number int) (store.Shoe, []store.Coup, error) {
	shoe, err := one(s.read, func(s *store.Shoe) []any { return []any{&s.Number, &s.Commitment, fromJSON{&s.Proof}} },
		`SELECT shoe, commitment, proof FROM shoes WHERE table_id = ? AND shoe = ?`, table, number)
	if err != nil {
		return store.Shoe{}, nil, err
	}
	coups, err := all(s.read, func(c *store.Coup) []any { return []any{&c.Shoe, &c.Number, fromJSON{&c.Cards}, fromJSON{&c.Result}} },
		`SELECT shoe, coup, cards, result FROM coups WHERE table_id = ? AND shoe = ? ORDER BY coup`, table, number)
	return shoe, coups, err
}

func pastColumns(p *store.Past, more ...any) []any {
	return append([]any{&p.ID, fromMillis{&p.At}, &p.Table, &p.Rules, &p.Shoe}, more...)
}

// PastCoups is [store.Store.PastCoups].
func (s *Store) PastCoups(player string, page store.Page) ([]store.PastCoup, error) {
	return all(s.read, func(c *store.PastCoup) []any {
		return pastColumns(&c.Past, &c.Coup, fromJSON{&c.Result}, fromJSON{&c.Payments}, &c.Net, &c.ExpectedCost)
	}, `SELECT p.id, p.at, p.table_id, t.rules, p.shoe, p.coup, c.result, p.payments, p.net, CAST(round(p.expected_cost) AS INTEGER)
		FROM plays p JOIN coups c USING (table_id, shoe, coup) JOIN tables t ON t.id = p.table_id
		WHERE p.player_id = ? AND p.id < ? ORDER BY p.id DESC LIMIT ?`, player, page.Below(), page.Limit)
}

// PastShoes is [store.Store.PastShoes].
func (s *Store) PastShoes(player string, page store.Page) ([]store.PastShoe, error) {
	return all(s.read, func(s *store.PastShoe) []any { return pastColumns(&s.Past, &s.Coups, &s.Commitment, &s.Revealed) },
		`SELECT p.id, p.at, p.table_id, t.rules, p.shoe,
			(SELECT count(*) FROM coups c WHERE c.table_id = p.table_id AND c.shoe = p.shoe), s.commitment, s.proof IS NOT NULL
		FROM sittings p JOIN shoes s USING (table_id, shoe) JOIN tables t ON t.id = p.table_id
		WHERE p.player_id = ? AND p.id < ? ORDER BY p.id DESC LIMIT ?`, player, page.Below(), page.Limit)
}
