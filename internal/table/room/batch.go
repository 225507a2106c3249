package room

import (
	"errors"
	"slices"

	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/internal/table/store"
	"github.com/baccarat/baccarat/say"
)

// Do carries out a batch of a player's commands, and returns the view after them.
//
// A batch acts whole or not at all, except that a card once drawn or shown stays
// so. Otherwise "bet 100, deal, bet 1000" would be undone just when the first
// stake lost, and its refusal would tell the cards that come next. So a refusal
// keeps the batch up to the last command that touched a card, and counts those
// commands in [Refusal.Applied].
func (h *Hall) Do(caller Caller, table string, commands ...Command) (Reply, error) {
	if len(commands) == 0 || len(commands) > MaxCommands {
		return Reply{}, refuse(Invalid, "batch.size", "commands", len(commands), "max", MaxCommands)
	}
	return h.once(caller, []any{"commands", table, commands}, func(player store.Player, receipt *store.Receipt) (Reply, error) {
		act := func(d *draft) error { return d.batch(player, commands) }
		return visit(h, table, func(r *room) (Reply, error) { return r.submit(&job{act: act, player: player.ID, receipt: receipt}) })
	})
}

func (d *draft) batch(player store.Player, commands []Command) error {
	var kept *draft
	applied := 0
	for i, c := range commands {
		before := len(d.events)
		err := d.command(player, c)
		if refusal, ok := errors.AsType[*Refusal](err); ok && kept != nil {
			*d = *kept
			why := say.New("batch.kept", "applied", applied, "refused", i+1, "why", refusal.Say)
			return &Refusal{Kind: Refused, Reason: why.String(), Say: why, Applied: applied}
		}
		if err != nil {
			return err
		}
		if i+1 < len(commands) && slices.ContainsFunc(d.events[before:], touchesACard) {
			kept, applied = d.fork(), i+1
		}
	}
	return nil
}

// touchesACard is true of an event that draws a card, shows one, or tells of one.
// The croupier stands by the chart, so that call tells of a hand that is face down.
func touchesACard(e Event) bool {
	return e.Kind == game.EventCard || len(e.Cards) > 0 || e.Kind == game.EventStand && e.Seat == 0
}

// stands reports whether a job that ended so has changed its draft for good.
func stands(err error) bool {
	refusal, refused := errors.AsType[*Refusal](err)
	return err == nil || refused && refusal.Applied > 0
}
