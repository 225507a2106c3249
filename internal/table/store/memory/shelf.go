package memory

import (
	"crypto/rand"
	"errors"
	"maps"
)

// format goes up when an older release could no longer read the [Records].
const format = 1

// Shelf keeps records beyond a process, as a browser's storage does. Several stores may be on one
// shelf. Each write gives it a new revision, and is made only by a store that has read the last.
type Shelf interface {
	// Revision is "" for an empty shelf.
	Revision() (string, error)
	Read() (revision string, _ Records, _ error)
	// Write makes all of the changes or none. It fails with [ErrStale] unless the shelf is at from.
	Write(from, to string, changes Records) error
}

// ErrStale means that another store has written to the shelf. [Store.Reload] catches up.
var ErrStale = errors.New("another has written to the shelf")

// Trouble is why a store's changes are not reaching its shelf. It goes on in memory.
type Trouble string

// The troubles.
const (
	// Unwritten ends with the next write that the shelf takes, which has all that it missed.
	Unwritten Trouble = "unwritten"
	// These two last, so that what could not be read is never written over.
	Unread Trouble = "unread"
	Newer  Trouble = "newer"
)

type shelved struct {
	shelf     Shelf // nil for a store that lives in memory alone
	revision  string
	unwritten Records
	trouble   Trouble
	troubled  func(Trouble)
}

// On reads a store from a shelf. troubled hears of each change of trouble, with "" for its end.
func On(shelf Shelf, troubled func(Trouble)) *Store {
	s := &Store{shelved: shelved{shelf: shelf, troubled: troubled}}
	s.Reload()
	return s
}

// Stale reports whether another store has written since this one read.
func (s *Store) Stale() bool {
	s.mu.RLock()
	defer s.mu.RUnlock()
	if s.shelf == nil {
		return false
	}
	revision, err := s.shelf.Revision()
	return err == nil && revision != s.revision
}

// Reload takes what is on the shelf in place of what the store holds.
func (s *Store) Reload() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.shelf == nil {
		return
	}
	revision, records, err := s.shelf.Read()
	stored, formatErr := get[int](records, "format")
	switch {
	case err != nil || len(records) > 0 && formatErr != nil:
		s.shelf = nil
		s.setTrouble(Unread)
	case stored > format:
		s.shelf = nil
		s.setTrouble(Newer)
	default:
		s.all, s.revision, s.unwritten = sortedOf(records), revision, Records{}
		s.setTrouble("")
	}
}

func (s *shelved) setTrouble(trouble Trouble) {
	if trouble != s.trouble {
		s.trouble = trouble
		s.troubled(trouble)
	}
}

// keep fails only for a stale store, and then changes nothing.
func (s *Store) keep(changes Records) error {
	if s.shelf != nil && len(changes) > 0 {
		all, revision := maps.Clone(s.unwritten), rand.Text()
		maps.Copy(all, changes)
		all.put("format", format)
		switch err := s.shelf.Write(s.revision, revision, all); {
		case errors.Is(err, ErrStale):
			return err
		case err != nil:
			s.unwritten = all
			s.setTrouble(Unwritten)
		default:
			s.revision, s.unwritten = revision, Records{}
			s.setTrouble("")
		}
	}
	s.all.apply(changes)
	return nil
}
