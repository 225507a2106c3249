// Package api is the operations of the API, apart from how they are reached. The server
// puts them on HTTP; anything else can call them on any store, and they build for the browser.
//
// What a caller did wrong is a [*room.Refusal]. Any other error is a fault.
package api

import (
	"errors"

	"github.com/baccarat/baccarat/internal/lab"
	"github.com/baccarat/baccarat/internal/table/room"
	"github.com/baccarat/baccarat/internal/table/store"
	"github.com/baccarat/baccarat/say"
)

// API has the hall's operations, and adds those that read a request's body, the history
// or the drill, and those of the Lab. It is safe for concurrent use.
type API struct {
	*room.Hall
	Lab   lab.Lab
	store store.Store
}

// Open takes up the store's tables. Close the API before the store.
func Open(s store.Store, options room.Options) (*API, error) {
	hall, err := room.Open(s, options)
	if err != nil {
		return nil, err
	}
	return &API{Hall: hall, Lab: lab.Lab{Own: options.Rules}, store: s}, nil
}

// Authenticate returns the id of the player who holds a token, or "" if nobody does.
func (a *API) Authenticate(token string) (string, error) {
	player, err := a.store.Authenticate(token)
	if errors.Is(err, store.ErrNotFound) {
		return "", nil
	}
	return player, err
}

// Status is the HTTP status of a kind of refusal.
func Status(kind room.Kind) int {
	return map[room.Kind]int{room.NoGuest: 401, room.Forbidden: 403, room.NotFound: 404, room.Refused: 409, room.Invalid: 422, room.OverLimit: 429}[kind]
}

func invalid(id string, args ...any) error { return room.Refuse(room.Invalid, say.New(id, args...)) }
