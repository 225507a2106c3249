package room

import (
	"cmp"
	"encoding/json"
	"slices"
	"sync"

	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/internal/outlook"
)

// Reply is a JSON object. If it is a [View], it is in parts, which viewers share: its common
// fields until the next change, and its scoreboards until the next coup.
type Reply struct {
	body, common    []byte
	results, boards []byte
}

// AppendTo adds the whole reply to a buffer.
func (r Reply) AppendTo(buffer []byte) []byte {
	const key = `,"scoreboards":`
	buffer = append(slices.Grow(buffer, len(r.body)+len(r.common)+len(key)+len(r.boards)), r.body...)
	if r.common != nil {
		buffer = append(append(buffer[:len(buffer)-1], ','), r.common[1:]...)
	}
	if r.boards != nil {
		buffer = append(append(append(buffer[:len(buffer)-1], key...), r.boards...), '}')
	}
	return buffer
}

// commonFields are most of a [View], and are the same for every viewer of a state.
type commonFields struct {
	Seats    []Occupant       `json:"seats"`
	Last     *game.Result     `json:"last,omitempty"`
	Payments []game.Payment   `json:"payments,omitempty"`
	Odds     *outlook.Outlook `json:"odds,omitempty"`
}

// ownFields hides the one of those that a view writes even if it is empty.
type ownFields struct {
	*View
	Seats *struct{} `json:"seats,omitempty"`
}

// commonJSON has them encoded once, for the viewer who comes first.
type commonJSON struct {
	once sync.Once
	data []byte
	err  error
}

// encode takes a view without the common fields that the room adds, and leaves the scoreboards to its caller.
func (c *commonJSON) encode(s *state, v *View) (Reply, error) {
	c.once.Do(func() { c.data, c.err = json.Marshal(s.commonFields(v.View)) })
	v.Last, v.Payments = nil, nil
	own, err := json.Marshal(ownFields{View: v})
	return Reply{body: own, common: c.data}, cmp.Or(err, c.err)
}
