package lab

import (
	"cmp"
	"context"
	"math/big"

	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/typed"
	"github.com/baccarat/baccarat/money"
	"github.com/baccarat/baccarat/say"
	"github.com/baccarat/baccarat/solve"
)

// SolveRequest has the flags of baccarat solve.
type SolveRequest struct {
	Rules
	Decks      Typed `json:"decks,omitempty" doc:"1 to 12, or infinite to deal with replacement."`
	Knows      Typed `json:"knows,omitempty" doc:"Who looks at their two cards: totals (nobody), banker-cards or cards (both, the default)."`
	Commission Typed `json:"commission,omitempty" doc:"The house's rate on the banker's wins, as in 5%."`
	RightShare Typed `json:"right_share,omitempty" doc:"In banque, the part of all stakes that lies on the right, as in 2/3."`
}

// Solve gives best play in chemin de fer or banque.
func (l Lab) Solve(_ context.Context, r SolveRequest, _ Progress) (*solve.Solution, error) {
	rules, err := l.load(r.Rules, string(house.CheminDeFer))
	knows, share := solve.Cards, big.NewRat(1, 2)
	err = cmp.Or(err,
		read("decks", r.Decks, typed.SolverDecks, &rules.Decks),
		read("knows", r.Knows, typed.Knowledge, &knows),
		read("commission", r.Commission, money.ParseRate, &rules.Cagnotte),
		read("right_share", r.RightShare, typed.Share, &share),
	)
	switch {
	case err != nil:
		return nil, err
	case rules.Game == house.PuntoBanco:
		return nil, say.Fail("lab.no-choice").At("rules")
	case rules.Game == house.Banque:
		return solve.Banque(rules, share)
	case r.RightShare != "":
		return nil, say.Fail("lab.one-side").At("right_share")
	}
	return solve.CheminDeFer(rules, knows)
}
