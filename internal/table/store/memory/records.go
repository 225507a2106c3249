package memory

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/baccarat/baccarat/internal/table/store"
)

// Records are all that a store holds: JSON under keys. Their keys, and the names of their
// fields, are the form in which a [Shelf] keeps them.
//
//	format                               the number of this form
//	last-id                              that of the latest play or sitting
//	player/ID                            a store.Standing
//	token/HASH                           a player's id
//	receipt/PLAYER/KEY                   a receipt
//	table/ID, state/ID                   a table, a store.State
//	events/TABLE/LAST                    the store.Events of one commit
//	shoe/TABLE/SHOE                      a store.Shoe
//	coup/TABLE/SHOE/NUMBER               a store.Coup
//	play/PLAYER/ID/TABLE/SHOE            a play
//	sitting/PLAYER/ID/TABLE/SHOE         a store.Past
//
// Among changes, "" deletes a record.
type Records map[string]string

type table struct {
	store.Table
	ChangedAt time.Time
}

type play struct {
	Past store.Past
	Play store.Play
}

type receipt struct {
	store.Receipt
	At time.Time
}

// keyOf pads numbers, so that keys sort as they do.
func keyOf(parts ...any) string {
	written := make([]string, len(parts))
	for i, part := range parts {
		if text, ok := part.(string); ok {
			written[i] = text
		} else {
			written[i] = fmt.Sprintf("%012d", part)
		}
	}
	return strings.Join(written, "/")
}

func (r Records) put(key string, value any) {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err) // a table has encoded all of it for its events already
	}
	r[key] = string(data)
}

func get[T any](r Records, key string) (value T, _ error) {
	data := r[key]
	if data == "" {
		return value, store.ErrNotFound
	}
	if err := json.Unmarshal([]byte(data), &value); err != nil {
		return value, fmt.Errorf("the record %s is damaged: %w", key, err)
	}
	return value, nil
}

func getAll[T any](r Records, keys []string) (values []T, err error) {
	for _, key := range keys {
		value, err := get[T](r, key)
		if err != nil {
			return nil, err
		}
		values = append(values, value)
	}
	return values, nil
}

// sorted are records that can be read in the order of their keys.
type sorted struct {
	Records
	keys []string
}

func sortedOf(r Records) sorted { return sorted{r, slices.Sorted(maps.Keys(r))} }

func (s *sorted) apply(changes Records) {
	if s.Records == nil {
		s.Records = Records{}
	}
	for key, value := range changes {
		i, known := slices.BinarySearch(s.keys, key)
		if s.Records[key] = value; value == "" {
			delete(s.Records, key)
		}
		if known && value == "" {
			s.keys = slices.Delete(s.keys, i, i+1)
		} else if !known && value != "" {
			s.keys = slices.Insert(s.keys, i, key)
		}
	}
}

// under lists the keys that go on from some parts. The list lasts until the next change.
func (s *sorted) under(parts ...any) []string {
	first, _ := slices.BinarySearch(s.keys, keyOf(parts...)+"/")
	end, _ := slices.BinarySearch(s.keys, keyOf(parts...)+string('/'+1))
	return s.keys[first:end:end]
}
