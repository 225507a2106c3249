// Package scoreboard sets out a shoe's roads with what is shown beside them.
package scoreboard

import (
	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/road"
)

// Tallied is the five roads as the page draws them.
type Tallied struct {
	*road.Board
	Counts Counts `json:"counts"`
	// Ask has the marks that a win by "player" or "banker" would add.
	Ask map[coup.Winner]road.Ask `json:"ask"`
}

// Counts tally a shoe.
type Counts struct {
	Player       int `json:"player"`
	Banker       int `json:"banker"`
	Tie          int `json:"tie"`
	PlayerPair   int `json:"player_pair"`
	BankerPair   int `json:"banker_pair"`
	Naturals     int `json:"naturals" doc:"The coups in which either hand had one."`
	PlayerStreak int `json:"player_streak" doc:"The longest. A tie does not end a streak."`
	BankerStreak int `json:"banker_streak"`
}

// Tally draws and counts some results. It must be told their naturals, which a result does not show.
func Tally(results []road.Result, naturals int) Tallied {
	b := road.New(results...)
	counts := Counts{
		Player: b.Count(coup.Player), Banker: b.Count(coup.Banker), Tie: b.Count(coup.Tie), Naturals: naturals,
		PlayerStreak: longestStreak(b, coup.Player), BankerStreak: longestStreak(b, coup.Banker),
	}
	for _, result := range results {
		if result.PlayerPair {
			counts.PlayerPair++
		}
		if result.BankerPair {
			counts.BankerPair++
		}
	}
	return Tallied{b, counts, Asks(b)}
}

// Asks gives the ask road for both hands.
func Asks(b *road.Board) map[coup.Winner]road.Ask {
	return map[coup.Winner]road.Ask{coup.Player: b.Ask(coup.Player), coup.Banker: b.Ask(coup.Banker)}
}

func longestStreak(b *road.Board, winner coup.Winner) (longest int) {
	streak := 0
	for _, win := range b.BigRoad {
		if streak++; win.Winner != winner {
			streak = 0
		}
		longest = max(longest, streak)
	}
	return longest
}
