package server

import (
	"encoding/json"
	"net/http"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/internal/table/room"
	"github.com/baccarat/baccarat/money"
)

// Command is one command as a client sends it.
type Command struct {
	Verb   string      `json:"verb,omitempty" doc:"One of the verbs in the view's legal list."`
	Wager  string      `json:"wager,omitempty" doc:"A wager's name in punto banco; right, left or cheval in banque."`
	Amount typedAmount `json:"amount,omitempty"`
	Seat   int         `json:"seat,omitempty" doc:"For sit, add-bot and remove-bot; any that will do if left out."`
	Word   string      `json:"word,omitempty" doc:"For the verb word: 1 to 64 characters to mix into the next shoe."`
}

type commands struct {
	Command
	Commands []Command `json:"commands,omitempty" doc:"In place of one command: up to 64, of which all act or none, except that a card once drawn or shown stays so."`
}

// typedAmount is an amount as it was sent, so that a number never passes through a float.
type typedAmount string

func (a *typedAmount) UnmarshalJSON(data []byte) error {
	if data[0] == '"' || string(data) == "null" {
		return json.Unmarshal(data, (*string)(a))
	}
	*a = typedAmount(data)
	return nil
}

// Schema is for huma.
func (typedAmount) Schema(huma.Registry) *huma.Schema {
	return &huma.Schema{Description: `An amount like "25" or "12.50". A JSON number will do too.`, Examples: []any{"25.00"}}
}

func (body commands) read() ([]room.Command, error) {
	sent := body.Commands
	if sent == nil {
		sent = []Command{body.Command}
	} else if body.Command != (Command{}) {
		return nil, problem(http.StatusUnprocessableEntity, "request.both-forms")
	}
	list := make([]room.Command, len(sent))
	for i, c := range sent {
		list[i] = room.Command{Verb: game.Verb(strings.ToLower(c.Verb)), Wager: c.Wager, Seat: c.Seat, Word: c.Word}
		if c.Verb == "" {
			return nil, problem(http.StatusUnprocessableEntity, "request.needs-verb")
		}
		if c.Amount != "" {
			amount, err := money.Parse(string(c.Amount))
			if err != nil {
				return nil, problem(http.StatusUnprocessableEntity, "error.in-field", "field", "amount", "cause", err)
			}
			list[i].Amount = &amount
		}
	}
	return list, nil
}
