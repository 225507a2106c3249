package server

import (
	"context"
	"net/http"
	"path"
	"reflect"
	"strconv"
	"strings"
	"sync"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/adapters/humago"

	"github.com/baccarat/baccarat/internal/table/room"
	"github.com/baccarat/baccarat/internal/text"
)

const apiRoot = "/api/v1"

func newHuma(mux *http.ServeMux) huma.API {
	config := huma.DefaultConfig("baccarat", "1")
	config.Info.Description = "Tables of baccarat for play money. Money is a string with two decimals, and a card is a string like Th. " +
		"Later releases may add fields and kinds of event."
	// Its own docs page loads from another host, and its hook adds $schema to every reply.
	config.DocsPath, config.SchemasPath, config.CreateHooks = "", "", nil
	config.Transformers = []huma.Transformer{spellOut}
	config.Components.Schemas = huma.NewMapRegistry("#/components/schemas/", schemaName)
	describeForms(config)
	config.Components.SecuritySchemes = map[string]*huma.SecurityScheme{
		"token":  {Type: "http", Scheme: "bearer"},
		"cookie": {Type: "apiKey", In: "cookie", Name: cookieName, Description: "The token, in a cookie whose name is this or starts with it."},
	}
	return humago.New(mux, config)
}

// schemaName tells apart the types of the library and of its reports that share a name, such as Result.
func schemaName(t reflect.Type, hint string) string {
	name := huma.DefaultSchemaNamer(t, hint)
	for t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	pkg := path.Base(t.PkgPath())
	isOwn := strings.Contains(t.PkgPath(), "/internal/") && pkg != "report" && pkg != "audit"
	if t.PkgPath() == "" || isOwn || strings.Contains(t.PkgPath(), "/huma/") {
		return text.Capital(name)
	}
	return text.Capital(pkg) + text.Capital(name)
}

// access is who may use a route.
type access bool

const (
	anyone access = false
	guests access = true
)

// route describes an operation, as in "GET /me".
func (s *Server) route(who access, pattern, id, summary string) huma.Operation {
	method, route, _ := strings.Cut(pattern, " ")
	op := huma.Operation{
		Method: method, Path: apiRoot + route, OperationID: id, Summary: summary, MaxBodyBytes: maxBodyBytes + 1, // huma's bound is exclusive
		Security: []map[string][]string{{"token": {}}, {"cookie": {}}}, Responses: map[string]*huma.Response{},
	}
	if who == guests {
		op.Middlewares = huma.Middlewares{needGuest}
	} else {
		op.Security = append(op.Security, map[string][]string{})
	}
	op.Responses["default"] = s.response("application/problem+json", reflect.TypeFor[errorModel]())
	op.Responses["default"].Description = "A problem document, whose detail says what to do."
	return op
}

func (s *Server) response(contentType string, body reflect.Type) *huma.Response {
	schema := s.huma.OpenAPI().Components.Schemas.Schema(body, true, "")
	return &huma.Response{Description: "OK", Content: map[string]*huma.MediaType{contentType: {Schema: schema}}}
}

func needGuest(ctx huma.Context, next func(huma.Context)) {
	if clientOf(ctx.Context()).player != "" {
		next(ctx)
		return
	}
	_, w := humago.Unwrap(ctx)
	writeProblem(w, problem(http.StatusUnauthorized, "request.no-guest"))
}

// register adds a route whose errors become problem documents.
func register[In, Out any](s *Server, op huma.Operation, handle func(client, *In) (*Out, error)) {
	huma.Register(s.huma, op, func(ctx context.Context, in *In) (*Out, error) {
		out, err := handle(clientOf(ctx), in)
		if err != nil {
			return nil, s.problemOf(err)
		}
		return out, nil
	})
}

type output[T any] struct{ Body T }

// registerJSON adds a route that answers with a value.
func registerJSON[In, Body any](s *Server, op huma.Operation, handle func(client, *In) (Body, error)) {
	register(s, op, func(c client, in *In) (*output[Body], error) {
		body, err := handle(c, in)
		return &output[Body]{Body: body}, err
	})
}

var buffers = sync.Pool{New: func() any { return new([]byte) }}

// registerReply adds a route that answers with a Body that the room has encoded,
// because it has to give the same bytes again.
func registerReply[Body, In any](s *Server, op huma.Operation, handle func(client, *In) (room.Reply, error)) {
	op.Responses["200"] = s.response("application/json", reflect.TypeFor[Body]())
	register(s, op, func(c client, in *In) (*huma.StreamResponse, error) {
		reply, err := handle(c, in)
		return &huma.StreamResponse{Body: func(ctx huma.Context) {
			buffer := buffers.Get().(*[]byte)
			defer buffers.Put(buffer)
			*buffer = append(reply.AppendTo((*buffer)[:0]), '\n')
			ctx.SetHeader("Content-Type", "application/json")
			ctx.SetHeader("Content-Length", strconv.Itoa(len(*buffer)))
			ctx.SetStatus(http.StatusOK)
			_, _ = ctx.BodyWriter().Write(*buffer) // fails only if the client has gone
		}}, err
	})
}

// Keyed is the input of a request that can be retried safely.
type Keyed struct {
	Key string `header:"Idempotency-Key" maxLength:"255" doc:"A repeat with the same key, within a day, acts once and gets the first reply."`
}

func (k Keyed) caller(c client) room.Caller { return room.Caller{Player: c.player, Key: k.Key} }

type health struct {
	Status string `json:"status"`
}

func (s *Server) serviceRoutes() {
	op := s.route(anyone, "GET /", "health", "Whether the server is up")
	op.Path, op.Security = "/healthz", nil
	registerJSON(s, op, func(client, *struct{}) (health, error) { return health{Status: "ok"}, nil })
}
