package room

import (
	"crypto/rand"
	"strings"

	"github.com/baccarat/baccarat/internal/table/store"
	"github.com/baccarat/baccarat/money"
)

// newID has 128 bits that nobody can guess.
func newID() string { return strings.ToLower(rand.Text()) }

// Guest is a new player. The token is shown this once.
type Guest struct {
	ID    string `json:"id"`
	Name  string `json:"name"`
	Token string `json:"token"`
}

// Profile is a player's wallet, seats and results.
type Profile struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Balance is the wallet alone.
	Balance   money.Amount `json:"balance"`
	AtTables  money.Amount `json:"at_tables"`
	CanRefill bool         `json:"can_refill"`
	// These three sum every stake that the player has had settled.
	Staked       money.Amount `json:"staked"`
	Net          money.Amount `json:"net"`
	ExpectedCost money.Amount `json:"expected_cost"`
	Tables       []Place      `json:"tables"`

	// brokeBelow is the least in all with which the player can play on, wherever they sit.
	brokeBelow money.Amount
}

// Place is a table where a player sits. Chips counts their stakes and their bank too.
type Place struct {
	ID      string       `json:"id"`
	Name    string       `json:"name"`
	Rules   string       `json:"rules"`
	Seat    int          `json:"seat"`
	Chips   money.Amount `json:"chips"`
	Leaving bool         `json:"leaving,omitempty" doc:"The seat is cashed out when its coup ends."`

	needs money.Amount
}

// Join makes a player with a full wallet.
func (h *Hall) Join(name string) (Guest, error) {
	guest := Guest{ID: newID(), Name: strings.TrimSpace(name), Token: rand.Text()}
	if err := checkText("name", guest.Name, MaxName); err != nil {
		return Guest{}, err
	}
	return guest, h.commit(&store.Change{
		Joined:  &store.Guest{ID: guest.ID, Name: guest.Name, Token: guest.Token},
		Entries: []store.Entry{{Reason: "welcome", From: store.Cashier, To: store.Wallet(guest.ID), Amount: startingWallet}},
	})
}

// Rename gives a player the name for the next time that they sit down.
func (h *Hall) Rename(player, name string) error {
	name = strings.TrimSpace(name)
	if err := checkText("name", name, MaxName); err != nil {
		return err
	}
	return h.commit(&store.Change{Renamed: &store.Player{ID: player, Name: name}})
}

// Profile returns a player's profile.
func (h *Hall) Profile(player string) (Profile, error) {
	tables, err := h.store.Tables(store.Filter{Player: player})
	if err != nil {
		return Profile{}, err
	}
	profile, allCounted := Profile{ID: player, Tables: []Place{}, brokeBelow: brokeBelow}, true
	for _, id := range tables {
		if place, err := visit(h, id, func(r *room) (Place, error) { return r.placeOf(player), nil }); err != nil {
			h.options.Log.Error("a player's table cannot be read", "error", err)
			allCounted = false
		} else if place.Seat != 0 {
			profile.Tables = append(profile.Tables, place)
			profile.AtTables += place.Chips
			if place.needs <= startingWallet { // or else a refill would not help
				profile.brokeBelow = max(profile.brokeBelow, place.needs)
			}
		}
	}
	// The wallet is read last, so that chips on their way back to it cannot be missed.
	p, err := h.store.Standing(player)
	err = orNoGuest(err)
	profile.Staked, profile.Net, profile.ExpectedCost = p.Staked, p.Net, p.ExpectedCost.Amount()
	profile.Name, profile.Balance, profile.CanRefill = p.Name, p.Balance, allCounted && p.Balance+profile.AtTables < profile.brokeBelow
	return profile, err
}

func (r *room) placeOf(player string) Place {
	s := r.current()
	place := Place{ID: r.ID, Name: r.Name, Rules: r.Rules, Seat: s.seatOf(player), needs: r.driver.Needs()}
	v := s.table.View(place.Seat)
	if v.You == nil {
		return place
	}
	place.Chips, place.Leaving = v.You.Stack-v.You.Owed, v.You.Leaving
	for _, stake := range v.You.Stakes {
		place.Chips += stake.Amount
	}
	if v.Banker == place.Seat {
		place.Chips += v.Bank
	}
	return place
}

// Refill brings a broke player back to what they started with, and returns their [Profile].
func (h *Hall) Refill(caller Caller) (Reply, error) {
	return h.once(caller, "refill", func(player store.Player, receipt *store.Receipt) (Reply, error) {
		profile, err := h.Profile(player.ID)
		if err != nil {
			return Reply{}, err
		}
		has := profile.Balance + profile.AtTables
		if !profile.CanRefill {
			return Reply{}, refuse(Refused, "wallet.not-broke", "below", profile.brokeBelow, "chips", has)
		}
		refill := store.Entry{Reason: "refill", From: store.Cashier, To: store.Wallet(player.ID), Amount: startingWallet - has}
		profile.Balance, profile.CanRefill = profile.Balance+refill.Amount, false
		change := &store.Change{Entries: []store.Entry{refill}}
		reply := answer(change, receipt, profile)
		return reply, h.commit(change)
	})
}
