package sqlite

import (
	"crypto/sha256"
	"sync"

	"github.com/baccarat/baccarat/internal/table/store"
)

// maxCached bounds the players that are kept in memory.
const maxCached = 100_000

// A token is random and long, so a plain hash is as good as a slow one.
type tokenHash [sha256.Size]byte

func hashToken(token string) tokenHash { return sha256.Sum256([]byte(token)) }

// playerCache spares each request and each view a query. A player is read while
// it is locked and forgotten after a commit, so an acknowledged change always shows.
type playerCache struct {
	sync.Mutex
	byID    map[string]store.Player
	byToken map[tokenHash]string
}

func (c *playerCache) forget(ids []string) {
	c.Lock()
	defer c.Unlock()
	for _, id := range ids {
		delete(c.byID, id)
	}
}

func cached[K comparable, V any](c *playerCache, values *map[K]V, key K, read func() (V, error)) (V, error) {
	c.Lock()
	defer c.Unlock()
	if value, ok := (*values)[key]; ok {
		return value, nil
	}
	value, err := read()
	if err != nil {
		return value, err
	}
	if *values == nil || len(*values) >= maxCached {
		*values = map[K]V{}
	}
	(*values)[key] = value
	return value, nil
}

// Authenticate is [store.Store.Authenticate].
func (s *Store) Authenticate(token string) (string, error) {
	hash := hashToken(token)
	return cached(&s.players, &s.players.byToken, hash, func() (string, error) {
		return one(s.read, single[string], `SELECT id FROM players WHERE token_hash = ?`, hash[:])
	})
}

// Player is [store.Store.Player].
func (s *Store) Player(id string) (store.Player, error) {
	return cached(&s.players, &s.players.byID, id, func() (store.Player, error) {
		return one(s.read, playerColumns, `SELECT id, name, balance FROM players WHERE id = ?`, id)
	})
}

func playerColumns(p *store.Player) []any { return []any{&p.ID, &p.Name, &p.Balance} }

// Standing reads past the cache, so it is never older than an earlier read of the seats.
func (s *Store) Standing(id string) (store.Standing, error) {
	return one(s.read, func(p *store.Standing) []any {
		return append(playerColumns(&p.Player), &p.Staked, &p.Net, &p.ExpectedCost)
	},
		`SELECT id, name, balance, staked, net, expected_cost FROM players WHERE id = ?`, id)
}

func (tx *transaction) join(g *store.Guest) {
	hash := hashToken(g.Token)
	tx.exec(`INSERT INTO players (id, name, token_hash, joined_at) VALUES (?, ?, ?, ?)`, g.ID, g.Name, hash[:], tx.now)
}

func (tx *transaction) rename(p *store.Player) {
	tx.touched = append(tx.touched, p.ID)
	tx.exec(`UPDATE players SET name = ? WHERE id = ?`, p.Name, p.ID)
}
