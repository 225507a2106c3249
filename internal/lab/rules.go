package lab

import (
	"cmp"
	"slices"

	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/ending"
	"github.com/baccarat/baccarat/internal/payline"
	"github.com/baccarat/baccarat/internal/pricing"
	"github.com/baccarat/baccarat/say"
)

// Rules names the rules of a request.
type Rules struct {
	Name string `json:"rules,omitempty" doc:"The name of any rules on offer."`
	File string `json:"rules_file,omitempty" doc:"The text of a rules file, in place of rules. It may extend only rules on offer."`
}

// Shoe is rules with the size of their shoe.
type Shoe struct {
	Rules
	Decks *int `json:"decks,omitempty" doc:"1 to 12. Without it, as the rules say."`
}

func (l Lab) load(r Rules, usual string) (house.Rules, error) {
	if r.File != "" {
		if err := without("rules_file", setting{"rules", r.Name != ""}); err != nil {
			return house.Rules{}, err
		}
		return house.ParseAmong("rules_file", []byte(r.File), l.Own)
	}
	name, offered := cmp.Or(r.Name, usual), house.Presets()
	for _, own := range l.Own {
		if own.Name == name {
			return own.Clone(), nil
		}
		offered = append(offered, own.Name)
	}
	rules, err := house.Preset(name)
	if err != nil {
		return rules, say.Fail("host.no-rules", "rules", name, "offered", offered).At("rules")
	}
	return rules, nil
}

// loadShoe takes the cut with the decks, since each bounds the other.
func (l Lab) loadShoe(s Shoe, cut *int) (house.Rules, error) {
	rules, err := l.load(s.Rules, house.Presets()[0])
	if err != nil {
		return rules, err
	}
	rules.Decks, rules.Cut = *cmp.Or(s.Decks, &rules.Decks), *cmp.Or(cut, &rules.Cut)
	return rules, rules.Validate()
}

// affordable refuses the first of some wagers with which those on cards come to cost too much.
func affordable(rules house.Rules, wagers ...string) error {
	left := mostOnCards
	for _, w := range rules.Wagers {
		if !w.NeedsCards() || !slices.Contains(wagers, w.Name) {
			continue
		}
		plan, err := pricing.New(payline.NewTable(w.Pays), ending.FullShoe(rules.Decks), pricing.Known{}, left)
		if err != nil {
			return say.Fail("lab.costly", "wager", w.Name)
		}
		left = pricing.Cost{Making: left.Making - plan.Cost.Making, Running: left.Running - plan.Cost.Running}
	}
	return nil
}
