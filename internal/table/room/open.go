package room

import (
	"cmp"
	"strings"

	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/internal/table/store"
)

// NewTable asks for a table.
type NewTable struct {
	Rules  string `json:"rules,omitempty" doc:"The name of a preset or of the operator's rules; mini if left out."`
	Pace   string `json:"pace,omitempty" doc:"live (the default), or instant, which has no pauses and no timers."`
	Name   string `json:"name,omitempty" doc:"What the lobby calls the table."`
	Listed bool   `json:"listed,omitempty" doc:"Show it in the lobby. Otherwise only its id leads to it."`
	Bots   int    `json:"bots,omitempty"`
}

// Opened names a new table.
type Opened struct {
	ID string `json:"id"`
}

// OpenTable opens a table, commits to its first shoe, and returns [Opened].
func (h *Hall) OpenTable(caller Caller, asked NewTable) (Reply, error) {
	return h.once(caller, []any{"open", asked}, func(player store.Player, receipt *store.Receipt) (Reply, error) {
		d, err := h.draftTable(player.ID, asked)
		if err != nil {
			return Reply{}, err
		}
		h.opening.Lock()
		defer h.opening.Unlock()
		switch total, own, err := h.store.CountOpen(player.ID); {
		case err != nil:
			return Reply{}, err
		case own >= maxOwnTables:
			return Reply{}, refuse(OverLimit, "host.own-tables", "tables", own)
		case total >= maxOpenTables:
			return Reply{}, refuse(OverLimit, "host.all-tables", "tables", total)
		}
		reply := answer(&d.change, receipt, Opened{ID: d.room.ID})
		return reply, d.save()
	})
}

func (h *Hall) draftTable(opener string, asked NewTable) (*draft, error) {
	offer, err := h.Offer(cmp.Or(asked.Rules, h.offers[0].name))
	if err != nil {
		return nil, err
	}
	listing := store.Listing{
		ID: newID(), Name: strings.TrimSpace(asked.Name), Rules: offer.Name, Game: offer.Game,
		Pace: cmp.Or(asked.Pace, Live), SeatCount: offer.Seats,
	}
	switch {
	case listing.Pace != Live && listing.Pace != Instant:
		return nil, refuse(Invalid, "host.pace", "pace", listing.Pace)
	case asked.Bots < 0 || asked.Bots > offer.Seats:
		return nil, refuse(Invalid, "host.bots", "bots", asked.Bots, "max", offer.Seats)
	case listing.Name != "":
		if err := checkText("name", listing.Name, MaxName); err != nil {
			return nil, err
		}
	}
	table, err := game.New(offer.Rules)
	if err != nil {
		return nil, err
	}
	r := h.newRoom(store.Table{Listing: listing, Opener: opener, Listed: asked.Listed}, offer)
	d := r.draftOf(&state{table: table, saved: saved{Format: savedFormat}})
	d.reseated = true
	d.seal(1)
	for range asked.Bots {
		if err := d.addBot(0); err != nil {
			return nil, err
		}
	}
	return d, nil
}

// Lobby returns the listed tables that are open.
func (h *Hall) Lobby() ([]store.Listing, error) { return h.store.Lobby(maxLobby) }
