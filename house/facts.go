package house

import (
	"github.com/baccarat/baccarat/internal/ending"
	"github.com/baccarat/baccarat/internal/payline"
)

// Pair says whether a hand's first two cards have one rank, and one suit.
type Pair uint8

// The values of the facts player_pair and banker_pair.
const (
	NoPair       = Pair(ending.NoPair)
	UnsuitedPair = Pair(ending.UnsuitedPair)
	SuitedPair   = Pair(ending.SuitedPair)
)

// Facts are how a coup ended, without its cards.
type Facts struct {
	PlayerTotal, BankerTotal int
	PlayerCards, BankerCards int
	PlayerPair, BankerPair   Pair
	// TwinPairs is true when both hands have a pair, and of one rank.
	TwinPairs bool
}

func (f Facts) coup() payline.Coup {
	return payline.Coup{Facts: ending.Facts{
		PlayerTotal: f.PlayerTotal, BankerTotal: f.BankerTotal, PlayerCards: f.PlayerCards, BankerCards: f.BankerCards,
		PlayerPair: ending.Pair(f.PlayerPair), BankerPair: ending.Pair(f.BankerPair), TwinPairs: f.TwinPairs,
	}}
}
