package room

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/baccarat/baccarat/internal/store"
)

// Stream is one reader's place in a table's events. The reader fetches them, and
// the table never waits for it. It is not safe for concurrent use.
type Stream struct {
	room   *room
	player string
	after  int64
	state  *state   // at the last Read
	shown  *figures // whose scoreboards the reader has had
}

// backlog is how many past events a reader gets who names none to start after.
const backlog = 100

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

// Read hands over some or all of the unread events, each an [Event] as JSON.
func (s *Stream) Read(take func(id int64, event []byte)) error {
	s.state = s.room.current()
	if s.CaughtUp() {
		return nil
	}
	commits := s.state.recent
	if len(commits) == 0 || commits[0].First > s.after+1 {
		var err error
		if commits, err = s.room.hall.store.Events(s.room.ID, s.after, s.state.lastEvent); err != nil {
			return err
		}
	}
	first := slices.IndexFunc(commits, func(e store.Events) bool { return e.Last > s.after })
	if first < 0 {
		return fmt.Errorf("table %s has lost the events after %d", ShortID(s.room.ID), s.after)
	}
	for _, commit := range commits[first:] {
		id := commit.First
		for line := range bytes.Lines(commit.Lines) {
			if id > s.after {
				take(id, line[:len(line)-1])
				s.after = id
			}
			id++
		}
	}
	return nil
}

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
