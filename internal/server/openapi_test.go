package server_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/baccarat/baccarat/internal/server"
	"github.com/baccarat/baccarat/internal/server/servertest"
)

type jsonSchema struct {
	Ref        string `json:"$ref"`
	Type       any
	Required   []string
	Properties map[string]jsonSchema
	Items      *jsonSchema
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
	types := map[string][]string{"string": {"string"}, "bool": {"boolean"}, "float64": {"number", "integer"},
		"[]interface {}": {"array"}, "map[string]interface {}": {"object"}, "<nil>": {"null"}}[fmt.Sprintf("%T", value)]
	if !slices.ContainsFunc(types, func(name string) bool { return strings.Contains(fmt.Sprint(schema.Type), name) }) {
		t.Errorf("%s is %v, and the document says %v", where, value, schema.Type)
		return
	}
	switch value := value.(type) {
	case []any:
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
			}
		}
	}
}

func TestRepliesAreAsTheOpenAPIDocumentSays(t *testing.T) {
	ada := servertest.Join(t, servertest.Start(t, server.Options{}), "Ada")
	doc := servertest.Decode[openAPI](t, ada.Call("GET /openapi.json", ""))
	table := ada.Open(`{"rules":"side-bets","pace":"instant","listed":true,"bots":2}`)
	ada.Do(table, `{"commands":[{"verb":"word","word":"luck"},{"verb":"sit"}`+strings.Repeat(`,{"verb":"bet","wager":"tie","amount":"1"},{"verb":"deal"}`, 30)+`]}`)
	check := func(route string) {
		schema := doc.Paths[route]["get"].Responses["200"].Content["application/json"].Schema
		path := strings.NewReplacer("/api/v1/tables/{id}", table, "{shoe}", "1").Replace(route)
		doc.conform(t, route, schema, servertest.Decode[any](t, ada.Call("GET "+path, "")))
	}
	for _, route := range []string{"/session", "/me", "/me/coups", "/me/shoes", "/rules", "/tables", "/tables/{id}", "/tables/{id}/rules"} {
		check("/api/v1" + route)
	}
	ada.Do(table, `{"verb":"close"}`)
	check("/healthz")
	check("/api/v1/tables/{id}/shoes/{shoe}/proof")
	next := follow(t, ada, table+"/events?after=0")
	for m, more := next(); more; m, more = next() {
		schema := doc.Paths["/api/v1/tables/{id}/events"]["get"].Responses["200"].Content["text/event-stream"].Schema
		doc.conform(t, "event", schema, servertest.Decode[any](t, servertest.Response{Status: 200, Body: m.Data}))
	}
}
