package room

import (
	"testing"

	"github.com/baccarat/baccarat/internal/scoreboard"
)

func TestTheCountsOfAShoeOutlastItsEndAndARestart(t *testing.T) {
	const tiedNaturals, playerPair = "8h 8s Kd Qc ", "3h Ks 3d 5c 5d "
	s := newSalon(t, stacked(t, bankerWins+tiedNaturals+bankerWins+playerPair+bankerWins))
	ada, _ := s.seat(NewTable{Pace: Instant}, 1)
	counts := scoreboard.Counts{Banker: 2, Tie: 1, Player: 1, PlayerPair: 1, Naturals: 3, BankerStreak: 2, PlayerStreak: 1}
	want(t, "counts", s.say(ada, "deal, deal, deal, deal").Scoreboards[0].Counts, counts)

	s.sql(`UPDATE table_states SET room = CAST(json_remove(CAST(room AS TEXT), '$.naturals') AS BLOB)`) // as the first release saved it
	s.restart()
	want(t, "counts after a restart", s.view(ada).Scoreboards[0].Counts, counts)

	want(t, "counts of the next shoe", s.say(ada, "deal, deal").Scoreboards[0].Counts, scoreboard.Counts{})
	finished, err := s.Scoreboards(s.table, 1)
	must(t, err)
	counts.Banker, counts.Naturals = 3, 4
	want(t, "counts of the finished shoe", finished[0].Counts, counts)
	_, err = s.Scoreboards(s.table, 9)
	wantRefusal(t, err, NotFound, "no shoe 9")
}
