package api

import (
	"sync"

	"github.com/baccarat/baccarat/internal/drill"
	"github.com/baccarat/baccarat/internal/table/room"
	"github.com/baccarat/baccarat/say"
)

// Chart gives the drawing chart, with the freedoms of some rules on offer.
func (a *API) Chart(rules string) (drill.Chart, error) {
	offer, err := a.Offer(rules)
	if err != nil {
		return drill.Chart{}, err
	}
	return drill.ChartOf(offer.Rules), nil
}

// theDrill is dealt when it is first wanted, so that the server starts at once.
var theDrill = sync.OnceValues(drill.New)

// Question gives a question of the drill, as [drill.Drill.Ask] does.
func (*API) Question(topic, cell string) (drill.Question, error) {
	d, err := theDrill()
	if err != nil {
		return drill.Question{}, err
	}
	question, err := d.Ask(topic, cell)
	if err != nil {
		return question, room.Refuse(room.Invalid, say.Of(err))
	}
	return question, nil
}
