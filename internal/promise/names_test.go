package promise

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/baccarat/baccarat/internal/phrase"
	"github.com/baccarat/baccarat/internal/server"
	"github.com/baccarat/baccarat/internal/server/servertest"
	"github.com/baccarat/baccarat/web"
)

// names is what a program may rely on, a line for each thing. A later build has all the lines of a release.
type names map[string]bool

func (n names) add(format string, args ...any) { n[fmt.Sprintf(format, args...)] = true }

func namesOfThisBuild(t *testing.T) names {
	n := names{}
	n.addLibrary(t)
	n.addCommand(t)
	n.addOutputs(t)
	n.addRoutes(t)
	n.addPhrases()
	return n
}

// addPhrases leaves out the terminal's own words and the pieces of the catalogue, whose ids no program is sent.
func (n names) addPhrases() {
	for key := range gjson.ParseBytes(phrase.ForPage()["en.json"]).ForEach {
		id := key.Str
		if kind, _, dotted := strings.Cut(id, "."); dotted && !slices.Contains([]string{"part", "term", "join", "number", "language"}, kind) {
			n.add("%s is a phrase", id)
		}
	}
}

func recordNames(t *testing.T, release string) {
	write(t, []byte(strings.Join(slices.Sorted(maps.Keys(namesOfThisBuild(t))), "\n")+"\n"), release, "names.txt")
}

func TestEveryReleasedCommandFlagFieldAndRouteIsStillThere(t *testing.T) {
	now := namesOfThisBuild(t)
	eachRelease(t, func(t *testing.T, release string) {
		for line := range strings.Lines(string(read(t, release, "names.txt"))) {
			if line = strings.TrimSpace(line); !now[line] {
				t.Errorf("no longer so: %s", line)
			}
		}
	})
}

type schema struct {
	Ref                  string `json:"$ref"`
	Type                 any
	Required             []string
	Properties           map[string]schema
	Items                *schema
	AdditionalProperties *schema
}

type content map[string]struct{ Schema schema }

type openAPI struct {
	Paths map[string]map[string]struct {
		Parameters  []struct{ In, Name string }
		RequestBody struct{ Content content }
		Responses   map[string]struct{ Content content }
	}
	Components struct{ Schemas map[string]schema }
}

func (n names) addRoutes(t *testing.T) {
	c := servertest.Client{T: t, URL: servertest.Start(t, server.Options{Page: web.Files})}
	for _, route := range []string{"GET /", "GET /t/id", "GET /openapi.json", "GET /openapi.yaml", "GET /openapi-3.0.json", "GET /openapi-3.0.yaml"} {
		n.add("%s gives %d", route, c.Call(route, "").Status)
	}
	reply := c.Call("GET /openapi.json", "")
	// Only a schema for the other fields matters here, not whether there may be any.
	reply.Body = strings.NewReplacer(`"additionalProperties":false`, `"additionalProperties":null`, `"additionalProperties":true`, `"additionalProperties":null`).Replace(reply.Body)
	doc := servertest.Decode[openAPI](t, reply)
	for path, methods := range doc.Paths {
		for method, op := range methods {
			route := strings.ToUpper(method) + " " + path
			n.add("%s", route)
			for _, p := range op.Parameters {
				n.add("%s takes %s in its %s", route, p.Name, p.In)
			}
			for _, body := range op.RequestBody.Content {
				n.addSchema(doc, route+" takes ", body.Schema, false)
			}
			for status, response := range op.Responses {
				for _, body := range response.Content {
					n.addSchema(doc, route+" "+status+" gives ", body.Schema, true)
				}
			}
		}
	}
}

// addSchema also notes the fields that a reply always has, and those that a request may leave out.
func (n names) addSchema(doc openAPI, at string, s schema, isReply bool) {
	if s.Ref != "" {
		s = doc.Components.Schemas[strings.TrimPrefix(s.Ref, "#/components/schemas/")]
	}
	for name, field := range s.Properties {
		switch required := slices.Contains(s.Required, name); {
		case isReply && required:
			n.add("%s.%s always", at, name)
		case !isReply && !required:
			n.add("%s.%s or not", at, name)
		}
		n.addSchema(doc, at+"."+name, field, isReply)
	}
	switch {
	case s.Items != nil:
		n.addSchema(doc, at+"[]", *s.Items, isReply)
	case s.AdditionalProperties != nil:
		n.addSchema(doc, at+".*", *s.AdditionalProperties, isReply)
	case s.Properties == nil && s.Type != nil:
		n.add("%s: %v", at, s.Type)
	case s.Properties == nil:
		n.add("%s", at)
	}
}
