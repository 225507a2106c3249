package server

import (
	"cmp"
	"reflect"

	"github.com/baccarat/baccarat/internal/advice"
	"github.com/baccarat/baccarat/internal/api"
	"github.com/baccarat/baccarat/internal/table/room"
	"github.com/baccarat/baccarat/internal/table/store"
)

// AtTable is the input of a route under one table.
type AtTable struct {
	Table string `path:"id" doc:"The table's id."`
}

type openInput struct {
	Keyed
	Body *room.NewTable
}

type commandsInput struct {
	AtTable
	Keyed
	Body api.Commands
}

type reactionInput struct {
	AtTable
	Body struct {
		Reaction string `json:"reaction" doc:"applause, one-more, good-luck, so-close or thanks."`
	}
}

type offers struct {
	Rules []*room.Offer `json:"rules"`
}

type lobby struct {
	Tables []store.Listing `json:"tables"`
}

func (s *Server) tableRoutes() {
	registerJSON(s, s.route(anyone, "GET /rules", "rules", "The rules that a table can be opened with"),
		func(client, *struct{}) (offers, error) {
			all, err := s.api.Offers()
			return offers{Rules: all}, err
		})
	registerJSON(s, s.route(anyone, "GET /tables", "lobby", "The listed tables, the fullest first"),
		func(client, *struct{}) (lobby, error) {
			tables, err := s.api.Lobby()
			return lobby{Tables: tables}, err
		})
	registerReply[room.Opened](s, s.route(guests, "POST /tables", "open", "Open a table"),
		func(c client, in *openInput) (room.Reply, error) {
			if err := s.limits.tables.take(c.address); err != nil {
				return room.Reply{}, err
			}
			return s.api.OpenTable(in.caller(c), *cmp.Or(in.Body, &room.NewTable{}))
		})
	registerReply[room.View](s, s.route(anyone, "GET /tables/{id}", "view", "The table as the caller may see it"),
		func(c client, in *AtTable) (room.Reply, error) { return s.api.View(c.player, in.Table) })
	command := s.route(guests, "POST /tables/{id}/commands", "command", "Give a command, or several as one, and get the view after it")
	command.Responses["409"] = s.response("application/problem+json", reflect.TypeFor[errorModel]())
	command.Responses["409"].Description = "The table refuses a command."
	registerReply[room.View](s, command,
		func(c client, in *commandsInput) (room.Reply, error) {
			return s.api.Command(in.caller(c), in.Table, in.Body)
		})
	registerJSON(s, s.route(guests, "POST /tables/{id}/reactions", "react", "Show a reaction at the caller's seat"),
		func(c client, in *reactionInput) (room.Reaction, error) {
			return s.api.React(c.player, in.Table, in.Body.Reaction)
		})
	registerJSON(s, s.route(anyone, "GET /tables/{id}/rules", "table-rules", "The rules that the table opened with"),
		func(_ client, in *AtTable) (*room.Offer, error) { return s.api.Rules(in.Table) })
	registerJSON(s, s.route(guests, "GET /tables/{id}/advice", "advice", "The best move, when the caller is to draw or stand"),
		func(c client, in *AtTable) (advice.Advice, error) { return s.api.Advice(c.player, in.Table) })
}
