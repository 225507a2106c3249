package server

import (
	"maps"
	"slices"

	"github.com/danielgtaylor/huma/v2"
)

// fitToPromises corrects what huma assumes, for the clients that are generated from
// the document: no list is ever null, and a later release may add a field to any reply.
// A request stays closed, so that a mistyped field is refused.
func fitToPromises(doc *huma.OpenAPI) {
	for _, item := range doc.Paths {
		for _, op := range []*huma.Operation{item.Get, item.Post, item.Put, item.Patch, item.Delete} {
			if op == nil {
				continue
			}
			if op.RequestBody != nil {
				fit(doc, op.RequestBody.Content, false)
			}
			for _, response := range op.Responses {
				fit(doc, response.Content, true)
			}
		}
	}
}

func fit(doc *huma.OpenAPI, content map[string]*huma.MediaType, isReply bool) {
	var pending []*huma.Schema
	for _, media := range content {
		pending = append(pending, media.Schema)
	}
	for done := map[*huma.Schema]bool{nil: true}; len(pending) > 0; pending = pending[1:] {
		s := pending[0]
		if done[s] {
			continue
		}
		done[s] = true
		if s.Type == huma.TypeArray {
			s.Nullable = false
		}
		if isReply && s.AdditionalProperties == false {
			s.AdditionalProperties = true
		}
		values, _ := s.AdditionalProperties.(*huma.Schema)
		pending = slices.AppendSeq(append(append(pending, s.AnyOf...), doc.Components.Schemas.SchemaFromRef(s.Ref), s.Items, values), maps.Values(s.Properties))
	}
}
