package room

import (
	"bytes"
	"fmt"

	"github.com/baccarat/baccarat/internal/table/store"
)

// Stream is one reader's place in a table's events. The reader fetches them, and
// the table never waits for it. It is not safe for concurrent use.
type Stream struct {
	room   *room
	player string
	after  int64
	state  *state   // at the last Read
	shown  *figures // whose scoreboards the reader has had

	lastReaction int64
}

const (
	// backlog is how many past events a reader gets who names none to start after.
	backlog = 100
	// burstBytes bounds what a reader who stops reading holds in memory, whatever the history.
	burstBytes = 32 << 10
)

// Watch opens a stream of the events after one. If after is below zero, it starts with the latest few.
func (h *Hall) Watch(player, table string, after int64) (*Stream, error) {
	r, err := h.enter(table)
	if err != nil {
		return nil, err
	}
	s := r.current()
	if after < 0 {
		after = max(s.lastEvent-backlog, 0)
	}
	after = min(after, s.lastEvent) // larger ones come after a restore from a backup
	r.watchers.Add(1)
	r.setAlarm()
	return &Stream{room: r, player: player, after: after, state: s}, nil
}

// Close lets the table rest, if this was its last user.
func (s *Stream) Close() {
	s.room.watchers.Add(-1)
	s.room.hall.exit(s.room)
}

// Read hands over the next of the unread events, up to about [burstBytes] of them. Each is
// an [Event] as JSON, which take must copy to keep.
func (s *Stream) Read(take func(id int64, event []byte)) error {
	s.state = s.room.current()
	if s.CaughtUp() {
		return nil
	}
	taken := 0
	read := func(commit store.Events) (more bool) {
		id := commit.First
		for line := range bytes.Lines(commit.Lines) {
			if id > s.after && taken < burstBytes {
				take(id, line[:len(line)-1])
				s.after, taken = id, taken+len(line)
			}
			id++
		}
		return taken < burstBytes
	}
	if recent := s.state.recent; len(recent) > 0 && recent[0].First <= s.after+1 {
		for _, commit := range recent {
			if commit.Last > s.after && !read(commit) {
				break
			}
		}
		return nil
	}
	err := s.room.hall.store.Events(s.room.ID, s.after, s.state.lastEvent, read)
	if err == nil && taken == 0 {
		return fmt.Errorf("table %s has lost the events after %d", ShortID(s.room.ID), s.after)
	}
	return err
}

// Last is the id of the last event that the reader has had.
func (s *Stream) Last() int64 { return s.after }

// CaughtUp reports whether the last Read left nothing unread.
func (s *Stream) CaughtUp() bool { return s.after >= s.state.lastEvent }

// Ended reports whether no event will ever follow.
func (s *Stream) Ended() bool { return s.CaughtUp() && s.state.Closed }

// Changed is closed once the table has changed since the last Read.
func (s *Stream) Changed() <-chan struct{} { return s.state.changed }

// View returns the reader's view as of the last Read. It leaves out scoreboards
// that an earlier one has given.
func (s *Stream) View() (Reply, error) {
	reply, err := s.room.look(s.state, s.player)
	if s.shown == s.state.figures {
		reply.boards = nil
	}
	s.shown = s.state.figures
	return reply, err
}
