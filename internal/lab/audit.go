package lab

import (
	"context"

	"github.com/baccarat/baccarat/internal/audit"
	"github.com/baccarat/baccarat/internal/report"
	"github.com/baccarat/baccarat/record"
	"github.com/baccarat/baccarat/say"
)

// AuditRequest has a file, and the flags of baccarat audit.
type AuditRequest struct {
	Shoe
	Record
	Reading bool `json:"reading,omitempty" doc:"Add how the record was read, and its coups."`
}

// Audited is the outcome of an audit.
type Audited struct {
	audit.Report
	Reading *Reading `json:"reading,omitempty"`
}

// Reading is how a record was read.
type Reading struct {
	Layouts []Layout `json:"layouts" doc:"One, or one for each sheet where they differ."`
	// Notes tell what was read and what was passed over.
	Notes []say.Phrase   `json:"notes_say"`
	Shoes []RecordedShoe `json:"shoes" doc:"The coups that have a winner. In banque each side of a shoe stands apart."`
}

// RecordedShoe is one shoe of a record.
type RecordedShoe struct {
	Shoe  int            `json:"shoe"`
	Side  string         `json:"side,omitempty"`
	Coups []RecordedCoup `json:"coups"`
}

// Audit checks a record against the rules and the odds.
func (l Lab) Audit(ctx context.Context, r AuditRequest, _ Progress) (Audited, error) {
	rules, err := l.loadShoe(r.Shoe, nil)
	if err != nil {
		return Audited{}, err
	}
	checks, kept := audit.New(rules), Reading{Layouts: []Layout{}, Shoes: []RecordedShoe{}}
	checks.OwnRules, checks.OwnDecks = r.Rules != Rules{}, r.Decks != nil
	reading, err := r.read(ctx, maxAuditedCoups, func(e record.Entry) error {
		if r.Reading && e.Winner() != "" {
			kept.add(e)
		}
		return checks.Add(e)
	})
	if err != nil {
		return Audited{}, err
	}
	found, err := checks.Finish(reading)
	found.Faults = found.Faults[:min(len(found.Faults), maxListedFaults)]
	if !r.Reading {
		return Audited{Report: found}, err
	}
	for _, options := range reading.Layouts {
		kept.Layouts = append(kept.Layouts, Layout(options))
	}
	kept.Notes = reading.Say()
	return Audited{found, &kept}, err
}

func (r *Reading) add(e record.Entry) {
	i := len(r.Shoes) - 1
	for i >= 0 && r.Shoes[i].Shoe == e.Shoe && r.Shoes[i].Side != e.Side {
		i--
	}
	if i < 0 || r.Shoes[i].Shoe != e.Shoe {
		i, r.Shoes = len(r.Shoes), append(r.Shoes, RecordedShoe{Shoe: e.Shoe, Side: e.Side})
	}
	r.Shoes[i].Coups = append(r.Shoes[i].Coups, recordedCoupOf(e))
}

// RoadsRequest has what baccarat roads takes.
type RoadsRequest struct {
	Typed string `json:"results,omitempty" doc:"Typed results, as in BBPT. A record may stand in their place."`
	Results
}

// Drawn has the line that the command prints for each shoe.
type Drawn struct {
	Shoes []*report.ShoeRoads `json:"shoes"`
}

// Roads draws the scoreboards of each shoe.
func (Lab) Roads(ctx context.Context, r RoadsRequest, _ Progress) (Drawn, error) {
	var roads report.Roads
	shoes := []*report.ShoeRoads{}
	err := r.each(ctx, "results", r.Typed, func(e record.Entry) error {
		if roads.EndedBy(e) {
			shoes = append(shoes, roads.End()...)
		}
		roads.Add(e)
		return nil
	})
	return Drawn{append(shoes, roads.End()...)}, err
}
