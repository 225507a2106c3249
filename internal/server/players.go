package server

import (
	"net/http"

	"github.com/baccarat/baccarat/internal/api"
	"github.com/baccarat/baccarat/internal/table/room"
	"github.com/baccarat/baccarat/internal/table/store"
)

type naming struct {
	Name string `json:"name" doc:"1 to 32 characters."`
}

type nameInput struct{ Body naming }

type guestOutput struct {
	Cookies []http.Cookie `header:"Set-Cookie"`
	Body    room.Guest
}

type session struct {
	Address string        `json:"address" doc:"The base URL to give to friends, if the server has one."`
	Player  *room.Profile `json:"player,omitempty"`
}

type pageInput struct {
	Before int64 `query:"before" minimum:"0" doc:"The id of the last item of the page before."`
	Limit  int   `query:"limit" minimum:"1" maximum:"500" default:"50"`
}

func (s *Server) playerRoutes() {
	register(s, s.route(anyone, "POST /players", "join", "Become a guest, with a token and a wallet of 10,000"), s.join)
	registerJSON(s, s.route(anyone, "GET /session", "session", "Who the caller is, if anyone"), s.session)
	registerJSON(s, s.route(guests, "GET /me", "me", "The caller's wallet, seats and results"),
		func(c client, _ *struct{}) (room.Profile, error) { return s.api.Profile(c.player) })
	registerJSON(s, s.route(guests, "PATCH /me", "rename", "Change the name that the caller next sits down with"),
		func(c client, in *nameInput) (room.Profile, error) {
			if err := s.api.Rename(c.player, in.Body.Name); err != nil {
				return room.Profile{}, err
			}
			return s.api.Profile(c.player)
		})
	registerReply[room.Profile](s, s.route(guests, "POST /me/refill", "refill", "Bring a player who has too little to play on back to 10,000"),
		func(c client, in *Keyed) (room.Reply, error) { return s.api.Refill(in.caller(c)) })
	registerJSON(s, s.route(guests, "GET /me/coups", "past-coups", "The coups on which the caller had a stake, the newest first"),
		func(c client, in *pageInput) (api.PastCoups, error) {
			return s.api.PastCoups(c.player, store.Page(*in))
		})
	registerJSON(s, s.route(guests, "GET /me/shoes", "past-shoes", "The shoes at which the caller sat, the newest first"),
		func(c client, in *pageInput) (api.PastShoes, error) {
			return s.api.PastShoes(c.player, store.Page(*in))
		})
}

func (s *Server) join(c client, in *nameInput) (*guestOutput, error) {
	if err := s.limits.guests.take(c.address); err != nil {
		return nil, err
	}
	guest, err := s.api.Join(in.Body.Name)
	return &guestOutput{Body: guest, Cookies: c.cookiesForNew(guest.ID, guest.Token)}, err
}

func (s *Server) session(c client, _ *struct{}) (session, error) {
	if c.player == "" {
		return session{Address: s.options.Address}, nil
	}
	profile, err := s.api.Profile(c.player)
	return session{Address: s.options.Address, Player: &profile}, err
}
