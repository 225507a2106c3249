package server

import (
	"reflect"

	"github.com/danielgtaylor/huma/v2"

	"github.com/baccarat/baccarat/count"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/lab"
	"github.com/baccarat/baccarat/internal/report"
	"github.com/baccarat/baccarat/say"
	"github.com/baccarat/baccarat/sim"
	"github.com/baccarat/baccarat/solve"
)

// describeForms gives the form in JSON of each type that writes itself.
func describeForms(config huma.Config) {
	describeAs[house.Line, map[string]any](config)
	describeAs[say.Phrase, phraseSchema](config)
	describeAs[lab.Typed, typedSchema](config)
	describeAs[sim.Figure, figureSchema](config)
	describeAs[uint64, string](config) // a seed
	describeAs[count.Tags, tagsSchema](config)
	describeAs[report.Ways, string](config)
	describeAs[solve.Solution, solutionSchema](config)
	describeAs[huma.ErrorModel, errorModel](config)
}

func describeAs[T, Form any](config huma.Config) {
	config.Components.Schemas.RegisterTypeAlias(reflect.TypeFor[T](), reflect.TypeFor[Form]())
}

type phraseSchema struct {
	ID   string         `json:"id" doc:"Kept from release to release. /phrases/en.json has its sentence."`
	Args map[string]any `json:"args"`
}

type typedSchema string

// Schema is for huma. It names no type, so that a string or a number will do.
func (typedSchema) Schema(huma.Registry) *huma.Schema { return &huma.Schema{} }

type figureSchema float64

// Schema is for huma.
func (figureSchema) Schema(huma.Registry) *huma.Schema {
	return &huma.Schema{Type: huma.TypeNumber, Nullable: true, Description: "Null where the sample cannot give it."}
}

type tagsSchema [len(count.Tags{})]float64

// Schema is for huma. It is the one list that may be null.
func (t tagsSchema) Schema(huma.Registry) *huma.Schema {
	list := &huma.Schema{Type: huma.TypeArray, Items: &huma.Schema{Type: huma.TypeNumber}, MinItems: new(len(t)), MaxItems: new(len(t))}
	return &huma.Schema{AnyOf: []*huma.Schema{list, {Type: "null"}}, Description: "Null in a perfect count."}
}

type solutionSchema struct {
	PunterValue string `json:"punter_value" doc:"Per unit staked. Every value, chance and cost is a fraction in lowest terms."`
	BankerValue string `json:"banker_value"`
	Game        string `json:"game"`
	Decks       *int   `json:"decks" doc:"Null for a shoe that is dealt with replacement."`
	Knows       string `json:"knows"`
	Commission  string `json:"commission"`
	PunterFive  string `json:"punter_five"`
	BankerDraw  string `json:"banker_draw"`
	RightShare  string `json:"right_share,omitempty"`

	Habits []habitSchema `json:"habits"`
	Plans  []planSchema  `json:"plans,omitempty"`
	Punter []moveSchema  `json:"punter"`
	Banker []moveSchema  `json:"banker"`
}

type habitSchema struct {
	Always      string `json:"always" doc:"draw or stand, on every 5."`
	Cost        string `json:"cost"`
	CostIfKnown string `json:"cost_if_known"`
}

type planSchema struct {
	Right  string `json:"right"`
	Left   string `json:"left"`
	Chance string `json:"chance"`
}

type moveSchema struct {
	Side    string `json:"side,omitempty"`
	Total   int    `json:"total"`
	Values  []int  `json:"values,omitempty" doc:"Those of the two cards, where they count."`
	Third   string `json:"third,omitempty" doc:"The value of the punter's third card, or stood."`
	Right   string `json:"right,omitempty" doc:"The same in banque, or out for a side with a natural or no stake."`
	Left    string `json:"left,omitempty"`
	Draw    string `json:"draw" doc:"The chance of drawing."`
	Cost    string `json:"cost,omitempty" doc:"What the other move loses, unless the rules forbid it."`
	Departs bool   `json:"departs" doc:"From the punto banco chart."`
}
