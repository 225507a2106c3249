package api

import (
	"strings"

	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/internal/lab"
	"github.com/baccarat/baccarat/internal/table/room"
	"github.com/baccarat/baccarat/money"
)

// Command is one command as a client sends it.
type Command struct {
	Verb   string    `json:"verb,omitempty" doc:"One of the verbs in the view's legal list."`
	Wager  string    `json:"wager,omitempty" doc:"A wager's name in punto banco; right, left or cheval in banque."`
	Amount lab.Typed `json:"amount,omitempty" doc:"An amount like \"25\" or \"12.50\". A JSON number will do too."`
	Seat   int       `json:"seat,omitempty" doc:"For sit, add-bot and remove-bot; any that will do if left out."`
	Word   string    `json:"word,omitempty" doc:"For the verb word: 1 to 64 characters to mix into the next shoe."`
	Shoe   int       `json:"shoe,omitempty" doc:"For the verb word: refuse it unless this is the next shoe."`
}

// Commands is one command, or a batch.
type Commands struct {
	Command
	Commands []Command `json:"commands,omitempty" doc:"In place of one command: up to 64, of which all act or none, except that a card once drawn or shown stays so."`
}

// Command carries out what a player has sent, and returns the view after it.
func (a *API) Command(caller room.Caller, table string, body Commands) (room.Reply, error) {
	list, err := body.read()
	if err != nil {
		return room.Reply{}, err
	}
	return a.Do(caller, table, list...)
}

func (body Commands) read() ([]room.Command, error) {
	sent := body.Commands
	if sent == nil {
		sent = []Command{body.Command}
	} else if body.Command != (Command{}) {
		return nil, invalid("request.both-forms")
	}
	list := make([]room.Command, len(sent))
	for i, c := range sent {
		list[i] = room.Command{Verb: game.Verb(strings.ToLower(c.Verb)), Wager: c.Wager, Seat: c.Seat, Word: c.Word, Shoe: c.Shoe}
		if c.Verb == "" {
			return nil, invalid("request.needs-verb")
		}
		if c.Amount != "" {
			amount, err := money.Parse(string(c.Amount))
			if err != nil {
				return nil, invalid("error.in-field", "field", "amount", "cause", err)
			}
			list[i].Amount = &amount
		}
	}
	return list, nil
}
