// Package memorytest has a shelf for tests.
package memorytest

import (
	"maps"
	"sync"

	"github.com/baccarat/baccarat/internal/table/store/memory"
)

// Shelf is a [memory.Shelf] that is empty at its zero value.
type Shelf struct {
	mu       sync.Mutex
	revision string
	Records  memory.Records
	// These make it fail. Set them while no store is at work.
	ReadError, WriteError error
}

// Revision is [memory.Shelf.Revision].
func (s *Shelf) Revision() (string, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.revision, s.ReadError
}

// Read is [memory.Shelf.Read].
func (s *Shelf) Read() (string, memory.Records, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.revision, maps.Clone(s.Records), s.ReadError
}

// Write is [memory.Shelf.Write].
func (s *Shelf) Write(from, to string, changes memory.Records) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.WriteError != nil {
		return s.WriteError
	} else if from != s.revision {
		return memory.ErrStale
	}
	all := memory.Records{}
	maps.Copy(all, s.Records)
	maps.Copy(all, changes)
	maps.DeleteFunc(all, func(_, value string) bool { return value == "" })
	s.revision, s.Records = to, all
	return nil
}
