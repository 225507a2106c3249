package server

import (
	"net/http"
	"slices"
	"sync"

	"github.com/baccarat/baccarat/internal/drill"
	"github.com/baccarat/baccarat/internal/table/room"
	"github.com/baccarat/baccarat/say"
)

type chartInput struct {
	Rules string `query:"rules" default:"mini" doc:"The name of any rules on offer."`
}

type questionInput struct {
	Topic string `query:"topic" default:"draw" doc:"draw, winner or pay."`
	Cell  string `query:"cell" doc:"The case to ask about. Without it, one is picked at random."`
}

// theDrill is dealt when it is first wanted, so that the server starts at once.
var theDrill = sync.OnceValues(drill.New)

func (s *Server) learnRoutes() {
	registerJSON(s, s.route(anyone, "GET /learn/chart", "chart", "The drawing chart, with the freedoms of some rules"),
		func(_ client, in *chartInput) (drill.Chart, error) {
			offers := s.hall.Offers()
			i := slices.IndexFunc(offers, func(o *room.Offer) bool { return o.Name == in.Rules })
			if i < 0 {
				return drill.Chart{}, problem(http.StatusUnprocessableEntity, "host.no-rules", "rules", in.Rules, "offered", nil)
			}
			return drill.ChartOf(offers[i].Rules), nil
		})
	registerJSON(s, s.route(anyone, "GET /learn/question", "question", "A question of the drill, with its answer and the reasons"),
		func(_ client, in *questionInput) (drill.Question, error) {
			d, err := theDrill()
			if err != nil {
				return drill.Question{}, err
			}
			question, err := d.Ask(in.Topic, in.Cell)
			if err != nil {
				return question, room.Refuse(room.Invalid, say.Of(err))
			}
			return question, nil
		})
}
