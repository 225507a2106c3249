package server

import (
	"reflect"

	"github.com/baccarat/baccarat/internal/qr"
	"github.com/baccarat/baccarat/internal/table/room"
	"github.com/baccarat/baccarat/say"
)

type qrInput struct {
	Link string `query:"link" doc:"1 to 400 bytes."`
}

type picture struct {
	Type string `header:"Content-Type"`
	Body []byte
}

func (s *Server) qrRoute() {
	op := s.route(anyone, "GET /qr", "qr", "The QR code of an invitation link")
	op.Responses["200"] = s.response("image/svg+xml", reflect.TypeFor[string]())
	register(s, op, func(_ client, in *qrInput) (*picture, error) {
		code, err := qr.Of(in.Link)
		if err != nil {
			return nil, room.Refuse(room.Invalid, say.Of(err))
		}
		return &picture{Type: "image/svg+xml", Body: code.SVG()}, nil
	})
}
