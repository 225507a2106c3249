package server_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/server"
	"github.com/baccarat/baccarat/internal/server/servertest"
	"github.com/baccarat/baccarat/internal/table/room"
)

type jsonSchema struct {
	Ref        string `json:"$ref"`
	Type       any
	Required   []string
	Properties map[string]jsonSchema
	Items      *jsonSchema
	AnyOf      []jsonSchema
	// AdditionalProperties is false where unknown fields are forbidden.
	AdditionalProperties any
}

type openAPI struct {
	Paths map[string]map[string]struct {
		Responses map[string]struct {
			Content map[string]struct{ Schema jsonSchema }
		}
	}
	Components struct{ Schemas map[string]jsonSchema }
}

// conform reports each field of a value that the schema lacks, mistypes or wrongly requires.
func (doc openAPI) conform(t *testing.T, where string, schema jsonSchema, value any) {
	if schema.Ref != "" {
		schema = doc.Components.Schemas[strings.TrimPrefix(schema.Ref, "#/components/schemas/")]
	}
	if len(schema.AnyOf) == 2 { // something, or null
		schema = schema.AnyOf[map[bool]int{true: 1}[value == nil]]
	}
	types := map[string][]string{"string": {"string"}, "bool": {"boolean"}, "float64": {"number", "integer"},
		"[]interface {}": {"array"}, "map[string]interface {}": {"object"}, "<nil>": {"null"}}[fmt.Sprintf("%T", value)]
	if !slices.ContainsFunc(types, func(name string) bool { return strings.Contains(fmt.Sprint(schema.Type), name) }) {
		t.Errorf("%s is %v, and the document says %v", where, value, schema.Type)
		return
	}
	if schema.AdditionalProperties == false {
		t.Errorf("%s may gain no field", where)
	}
	switch value := value.(type) {
	case []any:
		if schema.Type != "array" {
			t.Errorf("%s is a list, and the document says %v", where, schema.Type)
		}
		for _, item := range value {
			doc.conform(t, where+"[]", *schema.Items, item)
		}
	case map[string]any:
		for _, name := range schema.Required {
			if _, ok := value[name]; !ok {
				t.Errorf("%s lacks %s", where, name)
			}
		}
		for name, field := range value {
			if schema.Properties != nil {
				doc.conform(t, where+"."+name, schema.Properties[name], field)
			} else if values, ok := schema.AdditionalProperties.(map[string]any); ok && len(values) > 0 {
				written, _ := json.Marshal(values)
				doc.conform(t, where+"."+name, servertest.Decode[jsonSchema](t, servertest.Response{Status: 200, Body: string(written)}), field)
			}
		}
	}
}

func TestRepliesAreAsTheOpenAPIDocumentSays(t *testing.T) {
	// With no cut, a shoe may end in a coup that has no cards.
	thin, _ := house.Parse("thin", []byte("extends = 'mini'\ndecks = 1\ncut = 0"))
	ada := servertest.Join(t, servertest.Start(t, server.Options{Room: room.Options{Rules: []house.Rules{thin}}}), "Ada")
	doc := servertest.Decode[openAPI](t, ada.Call("GET /openapi.json", ""))
	var table string
	check := func(routes ...string) {
		for _, route := range routes {
			schema := doc.Paths[route]["get"].Responses["200"].Content["application/json"].Schema
			path := strings.NewReplacer("/api/v1/tables/{id}", table, "{shoe}", "1").Replace(route)
			doc.conform(t, route, schema, servertest.Decode[any](t, ada.Call("GET "+path, "")))
		}
	}
	const view = "/api/v1/tables/{id}"
	everyList := func() {
		check("/api/v1/session", "/api/v1/me", "/api/v1/me/coups", "/api/v1/me/shoes", "/api/v1/tables")
	}
	everyList()
	check("/healthz", "/api/v1/rules", "/api/v1/learn/chart", "/api/v1/learn/question")
	for _, rules := range []string{"side-bets", "big-table", "chemin-de-fer", "banque", "basic", "thin"} {
		table = ada.Open(`{"rules":"` + rules + `","pace":"instant","listed":true,"bots":2}`)
		check(view, view+"/rules")
		for v := ada.Do(table, `{"commands":[{"verb":"word","word":"luck"},{"verb":"sit"}]}`); v.Shoe.Coups < 12 && v.Shoe.Number < 2; {
			v = ada.Do(table, servertest.PlainMove(v))
			check(view)
		}
		everyList()
		ada.Do(table, `{"verb":"close"}`)
		check(view, view+"/shoes/{shoe}/proof")
		next := follow(t, ada, table+"/events?after=0")
		for m, more := next(); more; m, more = next() {
			schema := doc.Paths[view+"/events"]["get"].Responses["200"].Content["text/event-stream"].Schema
			doc.conform(t, "event", schema, servertest.Decode[any](t, servertest.Response{Status: 200, Body: m.Data}))
		}
	}
	refusal := ada.Call("POST "+table+"/commands", `{"verb":"deal"}`)
	refusal.Status = 200
	for _, status := range []string{"409", "default"} {
		doc.conform(t, status, doc.Paths[view+"/commands"]["post"].Responses[status].Content["application/problem+json"].Schema, servertest.Decode[any](t, refusal))
	}
}

func TestTheLabsRepliesAreAsTheOpenAPIDocumentSays(t *testing.T) {
	anybody := &servertest.Client{T: t, URL: servertest.Start(t, server.Options{})}
	doc := servertest.Decode[openAPI](t, anybody.Call("GET /openapi.json", ""))
	for _, c := range []struct {
		route, body string
		form        int
	}{
		{"odds", `{"rules":"side-bets","seen":"K","eor":true}`, 0},
		{"odds", `{"rules_file":"[wagers.tie]\npays = [{ winner = 'tie', odds = '10:1' }]"}`, 0},
		{"solve", `{"rules":"chemin-de-fer-classic"}`, 0},
		{"solve", `{"rules":"banque"}`, 0},
		{"count", `{"wager":"dragon-7","rules":"ez","shoes":20,"ramp":"4:1"}`, 0},
		{"count", `{"wager":"banker","shoes":1,"perfect":true}`, 0},
		{"audit", `{"record":"player,banker,winner\nKh 5d,Ks 6c,banker","reading":true}`, 0},
		{"roads", `{"results":"TBBPPBPB"}`, 0},
		{"scorecard", `{"recorded":[{"player":"K 5","banker":"K 6"}]}`, 0},
		{"scorecard", `{"recorded":[]}`, 0},
		{"scorecard/coup", `{"player":"K 5"}`, 0},
		{"sim", `{"shoes":1}`, 0},
		{"sim", `{"sessions":1,"bands":true}`, 1},
		{"sim", `{"exact":true,"coups":3,"bands":true}`, 2},
		{"sim", `{"replay":"BP"}`, 3},
	} {
		schema := doc.Paths["/api/v1/"+c.route]["post"].Responses["200"].Content["application/json"].Schema
		if schema.AnyOf != nil {
			schema = schema.AnyOf[c.form]
		}
		doc.conform(t, c.route, schema, servertest.Decode[any](t, anybody.Call("POST /api/v1/"+c.route, c.body)))
	}
}
