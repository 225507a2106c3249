package room

import (
	"fmt"
	"slices"
	"sync"

	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/outlook"
	"github.com/baccarat/baccarat/internal/payline"
	"github.com/baccarat/baccarat/internal/text"
	"github.com/baccarat/baccarat/say"
)

// Offer is a set of rules, with what a page needs to explain them.
type Offer struct {
	house.Rules
	// PayTables has each wager's lines.
	PayTables map[string][]PayLine `json:"pay_tables"`
	// Odds are those of a fresh shoe, in punto banco.
	Odds *outlook.Outlook `json:"odds,omitempty"`
	// SeatSides has the side of each seat from the first, in banque.
	SeatSides []game.HandName `json:"seat_sides,omitempty"`

	source *outlook.Source // nil in the games with choices
	toml   string
}

// PayLine is a line of a pay table.
type PayLine struct {
	// When is Say in English.
	When string     `json:"when"`
	Say  say.Phrase `json:"say"`
	// Name is the prize's, if it has one.
	Name string `json:"name,omitempty"`
	// Odds are "lose", "push" or two whole numbers, and OddsText is how they were typed.
	Odds     string `json:"odds"`
	OddsText string `json:"odds_text"`
}

func newOffer(rules house.Rules) (*Offer, error) {
	o := &Offer{Rules: rules, PayTables: map[string][]PayLine{}, toml: rules.TOML()}
	if rules.Game == house.Banque {
		for seat := 1; seat <= rules.Seats; seat++ {
			o.SeatSides = append(o.SeatSides, game.SideOf(seat))
		}
	}
	if rules.Game != house.PuntoBanco {
		return o, nil
	}
	for _, wager := range rules.Wagers {
		for _, line := range wager.Pays {
			o.PayTables[wager.Name] = append(o.PayTables[wager.Name], PayLine{When: line.When(), Say: line.Say(), Name: line.Name(), Odds: payline.PlainOdds(line.Odds, line.Loses()), OddsText: line.OddsText()})
		}
	}
	var err error
	if o.source, err = outlook.New(rules); err != nil {
		return nil, err
	}
	fresh, err := o.source.Next(nil)
	o.Odds = &fresh
	return o, err
}

// listed is an offer that is made when it is first wanted, since pricing all the presets would double the time to start.
type listed struct {
	name  string
	offer func() (*Offer, error)
}

// listOffers makes the operator's own at once, so that a fault in one stops the start.
func listOffers(own []house.Rules) (all []listed, _ error) {
	for _, name := range house.Presets() {
		all = append(all, listed{name, sync.OnceValues(func() (*Offer, error) {
			rules, err := house.Preset(name)
			if err != nil {
				return nil, err
			}
			return newOffer(rules)
		})})
	}
	for _, rules := range own {
		if slices.ContainsFunc(all, func(l listed) bool { return l.name == rules.Name }) {
			return nil, fmt.Errorf("two sets of rules are named %s; rename the file", text.Quote(rules.Name))
		}
		offer, err := newOffer(rules)
		if err != nil {
			return nil, fmt.Errorf("rules %s: %w", text.Quote(rules.Name), err)
		}
		all = append(all, listed{rules.Name, func() (*Offer, error) { return offer, nil }})
	}
	return all, nil
}

// Offers returns the rules that a table can be opened with. Do not change them.
func (h *Hall) Offers() (offers []*Offer, _ error) {
	for _, l := range h.offers {
		offer, err := l.offer()
		if err != nil {
			return nil, err
		}
		offers = append(offers, offer)
	}
	return offers, nil
}

// Offer finds one of [Hall.Offers] by its name.
func (h *Hall) Offer(name string) (*Offer, error) {
	var names []string
	for _, l := range h.offers {
		if l.name == name {
			return l.offer()
		}
		names = append(names, l.name)
	}
	return nil, refuse(Invalid, "host.no-rules", "rules", name, "offered", names)
}

// offerOf shares an offer with a saved table, which keeps the rules that it opened with.
func (h *Hall) offerOf(rules house.Rules) (*Offer, error) {
	if offer, err := h.Offer(rules.Name); err == nil && offer.toml == rules.TOML() {
		return offer, nil
	}
	return newOffer(rules)
}
