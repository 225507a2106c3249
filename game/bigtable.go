package game

import "github.com/baccarat/baccarat/say"

// passingShoe is who holds the shoe at the big table.
type passingShoe struct {
	// Holder is 0 while the croupier has the shoe, and at an empty table.
	Holder int `json:"holder,omitempty"`
	// Started is false until the first deal or pass. Till then the shoe is with
	// the lowest seat, in whatever order people sit down.
	Started bool `json:"started,omitempty"`
	// Passed are the seats that have passed since the last deal.
	Passed seatSet `json:"passed,omitempty"`
	// LastToPass is set while the croupier has the shoe because all have passed.
	LastToPass int `json:"last_to_pass,omitempty"`
}

func (p *passingShoe) dealt() { p.Started, p.Passed = true, 0 }

func (p *passingShoe) pass(t *Table) {
	p.Started = true
	p.Passed.add(p.Holder)
	t.tell(Event{Kind: EventPass, Seat: p.Holder}, say.New("shoe.passed", "seat", p.Holder))
	p.moveOn(t, p.Holder)
}

func (p *passingShoe) playerWon(t *Table) { p.moveOn(t, max(p.Holder, p.LastToPass)) }

func (p *passingShoe) advance(t *Table) {
	switch {
	case len(t.s.Seats) == 0:
		*p = passingShoe{}
	case !p.Started:
		p.moveOn(t, 0)
	case p.Holder != 0 && !t.present(p.Holder):
		p.moveOn(t, p.Holder)
	}
}

// moveOn gives the shoe to the next seat that has not passed, or else to the croupier.
func (p *passingShoe) moveOn(t *Table, after int) {
	before := p.Holder
	p.Holder, p.LastToPass = t.firstFrom(after+1, func(s *seat) bool { return !p.Passed.has(s.Number) }), 0
	if p.Holder == 0 {
		p.LastToPass = after
	}
	if p.Holder == 0 && p.Passed != 0 {
		t.tell(Event{Kind: EventOffer}, say.New("shoe.with-croupier"))
	} else if p.Holder != 0 && p.Holder != before {
		t.tell(Event{Kind: EventOffer, Seat: p.Holder}, say.New("shoe.goes-to", "seat", p.Holder))
	}
}
