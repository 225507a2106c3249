package server

import (
	"bytes"
	"fmt"
	"reflect"

	"github.com/baccarat/baccarat/internal/table/fair"
	"github.com/baccarat/baccarat/internal/table/room"
)

type shoeInput struct {
	AtTable
	Shoe int `path:"shoe" doc:"The shoe's number at that table, from 1."`
}

type shoeScoreboards struct {
	Scoreboards []room.Scoreboard `json:"scoreboards"`
}

type download[T any] struct {
	Type        string `header:"Content-Type"`
	Disposition string `header:"Content-Disposition"`
	Body        T
}

func (in *shoeInput) attachment(extension string) string {
	return fmt.Sprintf(`attachment; filename="baccarat-%s-shoe-%d.%s"`, room.ShortID(in.Table), in.Shoe, extension)
}

func (s *Server) shoeRoutes() {
	register(s, s.route(anyone, "GET /tables/{id}/shoes/{shoe}/proof", "proof", "The proof of a shoe that has ended, for baccarat verify"),
		func(_ client, in *shoeInput) (*download[*fair.Proof], error) {
			proof, err := s.api.Proof(in.Table, in.Shoe)
			return &download[*fair.Proof]{Type: "application/json", Disposition: in.attachment("json"), Body: proof}, err
		})
	registerJSON(s, s.route(anyone, "GET /tables/{id}/shoes/{shoe}/scoreboards", "scoreboards", "The scoreboards of a shoe so far"),
		func(_ client, in *shoeInput) (shoeScoreboards, error) {
			boards, err := s.api.Scoreboards(in.Table, in.Shoe)
			return shoeScoreboards{Scoreboards: boards}, err
		})
	op := s.route(anyone, "GET /tables/{id}/shoes/{shoe}/record", "record", "The coups of a shoe so far, for baccarat audit")
	op.Responses["200"] = s.response("text/csv", reflect.TypeFor[string]())
	register(s, op, func(_ client, in *shoeInput) (*download[[]byte], error) {
		var record bytes.Buffer
		err := s.api.Record(&record, in.Table, in.Shoe)
		return &download[[]byte]{Type: "text/csv; charset=utf-8", Disposition: in.attachment("csv"), Body: record.Bytes()}, err
	})
}
