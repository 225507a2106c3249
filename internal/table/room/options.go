package room

import (
	"cmp"
	"log/slog"
	"time"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/money"
)

// The limits, which docs/server.md lists.
const (
	MaxName     = 32 // characters, of a player or a table
	MaxWord     = 64 // characters
	MaxCommands = 64 // in one request

	maxWords       = 100 // in one shoe; watchers may fill half
	maxOpenTables  = 20_000
	maxOwnTables   = 500
	maxLobby       = 200
	receiptsLast   = 24 * time.Hour
	startingWallet = 10_000 * 100 * money.Cent
	brokeBelow     = 100 * 100 * money.Cent
)

// Options set up a [Hall]. The zero value of each is its default.
type Options struct {
	// Rules are offered beside the presets, by their names.
	Rules []house.Rules
	Log   *slog.Logger

	// Betting and Decision are how long a live table waits for a person who has company.
	Betting, Decision time.Duration
	// Pause is the time between the bots' moves at a live table.
	Pause time.Duration
	// Idle cashes out a silent person who holds up others; Abandoned, any silent person.
	Idle, Abandoned time.Duration
	// Empty closes a table where no person sits.
	Empty time.Duration

	// Seed and Shuffle let a test fix the cards.
	Seed    func() card.Seed
	Shuffle func(decks int, seed card.Seed) (card.Shoe, error)
}

func (o Options) withDefaults() Options {
	o.Log = cmp.Or(o.Log, slog.New(slog.DiscardHandler))
	o.Betting = cmp.Or(o.Betting, 30*time.Second)
	o.Decision = cmp.Or(o.Decision, 30*time.Second)
	o.Pause = cmp.Or(o.Pause, 700*time.Millisecond)
	o.Idle = cmp.Or(o.Idle, 10*time.Minute)
	o.Abandoned = cmp.Or(o.Abandoned, 2*time.Hour)
	o.Empty = cmp.Or(o.Empty, 24*time.Hour)
	if o.Seed == nil {
		o.Seed = card.NewSeed
	}
	if o.Shuffle == nil {
		o.Shuffle = card.Shuffle
	}
	return o
}
