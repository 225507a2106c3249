package lab

import (
	"cmp"
	"context"
	"encoding/csv"
	"slices"
	"strconv"
	"strings"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/audit"
	"github.com/baccarat/baccarat/internal/record/layout"
	"github.com/baccarat/baccarat/internal/report"
	"github.com/baccarat/baccarat/internal/scoreboard"
	"github.com/baccarat/baccarat/record"
	"github.com/baccarat/baccarat/road"
	"github.com/baccarat/baccarat/say"
)

// ScorecardRequest is one shoe of punto banco as somebody has noted it.
type ScorecardRequest struct {
	Shoe
	Recorded RecordedCoups `json:"recorded"`
}

// Scorecard is all that follows from its coups.
type Scorecard struct {
	Roads  scoreboard.Tallied `json:"roads"`
	Faults []audit.Fault      `json:"faults"`
	CSV    string             `json:"csv" doc:"The project's own record."`
}

// Scorecard draws a shoe's roads, and finds its misdealt coups.
func (l Lab) Scorecard(_ context.Context, r ScorecardRequest, _ Progress) (Scorecard, error) {
	rules, err := l.loadShoe(r.Shoe, nil)
	if err == nil && rules.Game != house.PuntoBanco {
		err = say.Fail("solve.other-game", "game", rules.Game, "wanted", house.PuntoBanco).At("rules")
	}
	entries, entriesErr := r.Recorded.entries()
	if err = cmp.Or(err, entriesErr); err != nil {
		return Scorecard{}, err
	}
	var results []road.Result
	checks, naturals := audit.New(rules), 0
	for _, e := range entries {
		if results = append(results, report.ResultOf(e)); e.Cards.Natural() {
			naturals++
		}
		if err := checks.Add(e); err != nil {
			return Scorecard{}, err
		}
	}
	found, err := checks.Finish(record.Reading{Marked: true})
	return Scorecard{Roads: scoreboard.Tally(results, naturals), Faults: found.Faults, CSV: asRecord(rules, entries)}, err
}

// asRecord adds columns for the pairs and totals that the cards do not show, if there are any.
func asRecord(rules house.Rules, entries []record.Entry) string {
	header, stated := layout.OwnColumns(rules)
	withPairs := slices.ContainsFunc(entries, func(e record.Entry) bool {
		return e.PlayerPair != e.Cards.Player.Pair() || e.BankerPair != e.Cards.Banker.Pair()
	})
	withTotals := slices.ContainsFunc(entries, func(e record.Entry) bool { return max(e.PlayerTotal, e.BankerTotal) != record.NoTotal })
	if withPairs {
		header = append(header, "player_pair", "banker_pair")
	}
	if withTotals {
		header = append(header, "player_total", "banker_total")
	}
	rows, ticks := [][]string{header}, map[bool]string{true: "yes", false: "no"}
	for _, e := range entries {
		row := append([]string{"1", strconv.Itoa(e.Number), e.Cards.Player.String(), e.Cards.Banker.String(), string(e.Winner())}, stated...)
		if withPairs {
			row = append(row, ticks[e.PlayerPair], ticks[e.BankerPair])
		}
		if withTotals {
			row = append(row, totalCell(e.PlayerTotal), totalCell(e.BankerTotal))
		}
		rows = append(rows, row)
	}
	var file strings.Builder
	_ = csv.NewWriter(&file).WriteAll(rows) // a Builder takes everything
	return file.String()
}

func totalCell(total int) string {
	if total == record.NoTotal {
		return ""
	}
	return strconv.Itoa(total)
}

// Standing is how a coup stands by the chart, while its cards are being noted.
type Standing struct {
	PlayerTotal int         `json:"player_total"`
	BankerTotal int         `json:"banker_total"`
	Due         coup.Winner `json:"due,omitempty" doc:"The hand that takes the next card, if any does."`
	Winner      coup.Winner `json:"winner,omitempty" doc:"Once no card is due."`
}

// Standing follows some cards as far as they go.
func (Lab) Standing(_ context.Context, h Hands, _ Progress) (Standing, error) {
	c, err := h.cards()
	s := Standing{PlayerTotal: c.Player.Total(), BankerTotal: c.Banker.Total(), Due: c.Due()}
	if s.Due == "" {
		s.Winner = c.Winner()
	}
	return s, err
}
