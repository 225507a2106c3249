package lab

import (
	"cmp"
	"context"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/report"
	"github.com/baccarat/baccarat/internal/typed"
)

// OddsRequest has the flags of baccarat odds.
type OddsRequest struct {
	Shoe
	Seen  string `json:"seen,omitempty" doc:"The cards that have left the shoe, as in 8 8 Kh."`
	Dealt string `json:"dealt,omitempty" doc:"The coup's first cards in dealing order, with ? for one that is not known."`
	Wager string `json:"wager,omitempty" doc:"Give only this wager."`
	EOR   bool   `json:"eor,omitempty" doc:"Add the effects of removal."`
}

// Odds gives the exact odds of the next coup.
func (l Lab) Odds(ctx context.Context, r OddsRequest, _ Progress) (*report.Odds, error) {
	rules, err := l.loadShoe(r.Shoe, nil)
	query := report.OddsQuery{Removal: r.EOR}
	if err = cmp.Or(err, read("seen", Typed(r.Seen), card.ParseList, &query.Seen), read("dealt", Typed(r.Dealt), typed.Dealt, &query.Dealt)); err != nil {
		return nil, err
	}
	if r.Wager != "" {
		w, err := rules.Wager(r.Wager)
		if err != nil {
			return nil, inField("wager", err)
		}
		rules.Wagers = []house.Wager{w}
	}
	var names []string
	for _, w := range rules.Wagers {
		names = append(names, w.Name)
	}
	if err := affordable(rules, names...); err != nil {
		return nil, err
	}
	return report.NewOdds(ctx, rules, query)
}
