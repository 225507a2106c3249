package server

import "github.com/baccarat/baccarat/internal/drill"

type chartInput struct {
	Rules string `query:"rules" default:"mini" doc:"The name of any rules on offer."`
}

type questionInput struct {
	Topic string `query:"topic" default:"draw" doc:"draw, winner or pay."`
	Cell  string `query:"cell" doc:"The case to ask about. Without it, one is picked at random."`
}

func (s *Server) learnRoutes() {
	registerJSON(s, s.route(anyone, "GET /learn/chart", "chart", "The drawing chart, with the freedoms of some rules"),
		func(_ client, in *chartInput) (drill.Chart, error) { return s.api.Chart(in.Rules) })
	registerJSON(s, s.route(anyone, "GET /learn/question", "question", "A question of the drill, with its answer and the reasons"),
		func(_ client, in *questionInput) (drill.Question, error) { return s.api.Question(in.Topic, in.Cell) })
}
