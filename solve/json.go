package solve

import (
	"cmp"
	"encoding/json"
	"math/big"
	"strconv"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/money"
)

type solutionJSON struct {
	PunterValue *big.Rat `json:"punter_value"`
	BankerValue *big.Rat `json:"banker_value"`

	Game house.Game `json:"game"`
	// Decks is null for a shoe that is dealt with replacement.
	Decks      *int             `json:"decks"`
	Knows      Knowledge        `json:"knows"`
	Commission money.Rate       `json:"commission"`
	PunterFive house.PunterFive `json:"punter_five"`
	BankerDraw house.BankerDraw `json:"banker_draw"`
	RightShare *big.Rat         `json:"right_share,omitempty"`

	Habits []habitJSON  `json:"habits"`
	Plans  []planJSON   `json:"plans,omitempty"`
	Punter []choiceJSON `json:"punter"`
	Banker []choiceJSON `json:"banker"`
}

type habitJSON struct {
	Always      string   `json:"always"`
	Cost        *big.Rat `json:"cost"`
	CostIfKnown *big.Rat `json:"cost_if_known"`
}

type planJSON struct {
	Right  string   `json:"right"`
	Left   string   `json:"left"`
	Chance *big.Rat `json:"chance"`
}

type choiceJSON struct {
	Side    string   `json:"side,omitempty"`
	Total   int      `json:"total"`
	Values  []int    `json:"values,omitempty"`
	Third   string   `json:"third,omitempty"`
	Right   string   `json:"right,omitempty"`
	Left    string   `json:"left,omitempty"`
	Draw    *big.Rat `json:"draw"`
	Cost    *big.Rat `json:"cost,omitempty"`
	Departs bool     `json:"departs"`
}

func newChoiceJSON(h Holding, c Choice) choiceJSON {
	j := choiceJSON{Total: h.Total, Draw: c.Draw, Cost: c.Cost, Departs: c.Departs}
	if h.ByCards {
		j.Values = h.Values[:]
	}
	return j
}

var sideNames = [...]string{Right: "right", Left: "left"}

func move(draws bool) string { return map[bool]string{true: "draw", false: "stand"}[draws] }

func label(third int) string {
	return cmp.Or(map[int]string{coup.Stood: "stood", Out: "out"}[third], strconv.Itoa(third))
}

// MarshalJSON writes the values, the game and both strategies, as docs/solver.md
// describes them.
func (s *Solution) MarshalJSON() ([]byte, error) {
	banque := s.Rules.Game == house.Banque
	j := solutionJSON{
		PunterValue: s.PunterValue, BankerValue: s.BankerValue,
		Game: s.Rules.Game, Knows: s.Knows, Commission: s.Rules.Cagnotte,
		PunterFive: s.Rules.PunterFive, BankerDraw: s.Rules.BankerDraw,
		Habits: []habitJSON{}, Punter: []choiceJSON{},
	}
	if s.Rules.Decks != Infinite {
		j.Decks = &s.Rules.Decks
	}
	if banque {
		j.RightShare = s.RightShare
	}
	for _, h := range s.Habits {
		j.Habits = append(j.Habits, habitJSON{move(h.Draws), h.Unnoticed, h.Noticed})
	}
	for _, plan := range s.Plans {
		j.Plans = append(j.Plans, planJSON{move(plan.Draws[Right]), move(plan.Draws[Left]), plan.Chance})
	}
	for _, c := range s.Punter {
		choice := newChoiceJSON(c.Holding, c.Choice)
		if banque {
			choice.Side = sideNames[c.Side]
		}
		j.Punter = append(j.Punter, choice)
	}
	for _, at := range s.Spots() {
		choice := newChoiceJSON(at.Holding, s.Banker[at])
		if banque {
			choice.Right, choice.Left = label(at.Thirds[Right]), label(at.Thirds[Left])
		} else {
			choice.Third = label(at.Thirds[Right])
		}
		j.Banker = append(j.Banker, choice)
	}
	return json.Marshal(j)
}
