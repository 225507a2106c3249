package game

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/baccarat/baccarat/house"
)

// snapshotFormat goes up when an older release could no longer play on from a
// snapshot. Restore reads every format up to it.
const snapshotFormat = 1

type snapshot struct {
	Format int             `json:"format"`
	Rules  json.RawMessage `json:"rules"`
	Table  *state          `json:"table"`
	Game   any             `json:"game"`
}

// Snapshot saves the table, in mid-coup too, with its rules. It holds the order
// of the shoe and every hidden card, so keep it from the players.
func (t *Table) Snapshot() ([]byte, error) {
	return json.Marshal(snapshot{Format: snapshotFormat, Rules: t.rulesJSON, Table: &t.s, Game: t.machine})
}

// Restore opens a snapshot that this or an earlier release saved.
func Restore(data []byte) (*Table, error) {
	t, err := restore(data)
	if err != nil {
		return nil, fmt.Errorf("restoring a table: %w", err)
	}
	return t, nil
}

func restore(data []byte) (*Table, error) {
	var head struct {
		Format int             `json:"format"`
		Rules  json.RawMessage `json:"rules"`
	}
	if err := json.Unmarshal(data, &head); err != nil {
		return nil, err
	}
	if head.Format != snapshotFormat {
		return nil, fmt.Errorf("the snapshot has format %d, and this release reads format %d", head.Format, snapshotFormat)
	}
	var rules house.Rules
	if err := json.Unmarshal(head.Rules, &rules); err != nil {
		return nil, err
	}
	t, err := New(rules)
	if err != nil {
		return nil, err
	}
	t.s = state{}
	if err := json.Unmarshal(data, &snapshot{Table: &t.s, Game: t.machine}); err != nil {
		return nil, err
	}
	if !t.seatsAreSound() || !t.handsAreSound() || !t.machine.sound(t) {
		return nil, errors.New("the snapshot is damaged: no table can be in this state")
	}
	return t, nil
}

func (t *Table) seatsAreSound() bool {
	previous := 0
	for _, s := range t.s.Seats {
		if s.Number <= previous || s.Number > t.rules.Seats || s.Owed < 0 || s.Stack < s.Owed || s.BuyIn < 0 {
			return false
		}
		previous = s.Number
	}
	badStake := func(s Stake) bool { return s.Amount <= 0 || t.seat(s.Seat).Number == 0 }
	return t.s.Bank >= 0 && t.seat(t.s.Banker).Number == t.s.Banker && !slices.ContainsFunc(t.s.Stakes, badStake)
}

func (t *Table) handsAreSound() bool {
	playing := t.s.Phase == Playing
	names := append(t.machine.sides(), BankerHand)
	if (playing || len(t.s.Hands) > 0) && !slices.EqualFunc(t.s.Hands, names, func(h hand, name HandName) bool { return h.Name == name }) {
		return false
	}
	return !slices.ContainsFunc(t.s.Hands, func(h hand) bool {
		return len(h.Cards) > 3 || playing && (len(h.Cards) < 2 || len(h.Cards) == 3 && !h.Done)
	})
}

// bankIsSound holds for chemin de fer and banque, where seeking is the phase with no banker.
func (t *Table) bankIsSound(seeking Phase) bool {
	if t.s.Phase == seeking {
		return t.s.Banker == 0 && len(t.s.Stakes) == 0 && t.rules.Bank == house.Players
	}
	banked := t.s.Bank > 1 && t.s.Banker != 0
	return banked == (t.rules.Bank == house.Players) &&
		(t.s.Phase == Betting || t.s.Phase == Playing && t.toAct() != nil && len(t.s.Stakes) > 0)
}

func (p *puntoBanco) sound(t *Table) bool {
	return t.s.Phase == Betting || t.s.Phase == Playing && p.toTurn(t) != nil
}

func (*cheminDeFer) sound(t *Table) bool { return t.bankIsSound(Offering) }

func (*banque) sound(t *Table) bool { return t.bankIsSound(Auction) }
