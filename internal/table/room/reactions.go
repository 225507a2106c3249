package room

import (
	"slices"
	"sync"
	"time"
)

// Gestures are all that a person can say to a table. There is no free text.
var Gestures = []string{"applause", "one-more", "good-luck", "so-close", "thanks"}

const (
	// reactionGap is the least time between two reactions of one player at a table.
	reactionGap = 2 * time.Second
	// reactionLasts is how long a reaction is given to a reader who has not had it.
	reactionLasts = 4 * time.Second
)

// Reaction is a gesture at a seat. It is no event: it has no id, and is never stored.
type Reaction struct {
	Seat     int       `json:"seat"`
	Reaction string    `json:"reaction"`
	At       time.Time `json:"at"`

	player string
	serial int64
}

// reactions are those of a table's last few seconds.
type reactions struct {
	mu     sync.Mutex
	recent []Reaction // replaced and never changed, for readers share it
	serial int64
	added  chan struct{} // closed at the next one; nil until somebody waits
}

// React shows one of the [Gestures] at a player's seat.
func (h *Hall) React(player, table, gesture string) (Reaction, error) {
	if !slices.Contains(Gestures, gesture) {
		return Reaction{}, refuse(Invalid, "reaction.unknown", "typed", gesture, "offered", Gestures)
	}
	return visit(h, table, func(r *room) (Reaction, error) {
		seat := r.current().seatOf(player)
		if seat == 0 {
			return Reaction{}, refuse(Refused, "reaction.no-seat")
		}
		return r.reactions.add(Reaction{Seat: seat, Reaction: gesture, At: time.Now(), player: player})
	})
}

func (rs *reactions) add(made Reaction) (Reaction, error) {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	if slices.ContainsFunc(rs.recent, func(r Reaction) bool { return r.player == made.player && made.At.Sub(r.At) < reactionGap }) {
		return Reaction{}, refuse(OverLimit, "reaction.too-soon", "seconds", int(reactionGap.Seconds()))
	}
	rs.serial++
	made.serial = rs.serial
	rs.recent = append(slices.DeleteFunc(slices.Clone(rs.recent), Reaction.isOver), made)
	if rs.added != nil {
		close(rs.added)
		rs.added = nil
	}
	return made, nil
}

func (r Reaction) isOver() bool { return time.Since(r.At) > reactionLasts }

// Reactions hands over those that the reader has not had, as JSON. The channel is closed when there are more.
func (s *Stream) Reactions(take func(reaction []byte)) (more <-chan struct{}) {
	rs := &s.room.reactions
	rs.mu.Lock()
	if rs.added == nil {
		rs.added = make(chan struct{})
	}
	recent, more := rs.recent, rs.added
	rs.mu.Unlock()
	for _, r := range recent {
		if r.serial > s.lastReaction && !r.isOver() {
			s.lastReaction = r.serial
			take(mustJSON(r))
		}
	}
	return more
}
