// Package say holds what the library has to say as facts, apart from words.
//
// Every event, refusal, prompt, reason and error comes as a [Phrase]: an id and
// typed arguments. A program tells phrases apart by their ids, which are kept
// from release to release. Their English is not.
package say

import (
	"bytes"
	"encoding"
	"encoding/json"
	"reflect"
	"strconv"

	"github.com/baccarat/baccarat/internal/phrase"
	"github.com/baccarat/baccarat/internal/text"
)

// Phrase is something to be said. In JSON it is an id and its arguments:
//
//	{"id":"coup.draws","args":{"hand":"player","total":3}}
//
// A Phrase never changes, and two that were made alike are ==. The zero Phrase says
// nothing: it is what data stored by the first release has.
type Phrase struct {
	ID string
	// args is a JSON object, which keeps a Phrase comparable and the same after storage.
	args string
}

// maxText is the most characters that an argument keeps of a user's text.
const maxText = 1000

// New makes a phrase of an id and its arguments, which are names and values by
// turns. An argument that is nil, "" or the zero Phrase is left out.
func New(id string, args ...any) Phrase {
	object := append(make([]byte, 0, 256), '{')
	for ; len(args) >= 2; args = args[2:] {
		name, _ := args[0].(string)
		value, more := args[1], object
		if err, ok := value.(error); ok {
			value = Of(err)
		}
		if len(more) > len("{") {
			more = append(more, ',')
		}
		more = append(appendText(more, name), ':')
		if withValue := appendValue(more, value); len(withValue) > len(more) {
			object = withValue
		}
	}
	return Phrase{ID: id, args: string(append(object, '}'))}
}

// appendValue adds nothing for a value that is left out. The common types go past
// [json.Marshal], because a table makes dozens of phrases for each view.
func appendValue(data []byte, value any) []byte {
	v := reflect.ValueOf(value)
	if value == nil || v.Kind() == reflect.Pointer && v.IsNil() {
		return data
	}
	switch value := value.(type) {
	case int:
		return strconv.AppendInt(data, int64(value), 10)
	case Phrase:
		if value.ID == "" {
			return data
		}
		return value.appendJSON(data)
	case encoding.TextMarshaler:
		if written, err := value.MarshalText(); err == nil {
			return appendText(data, string(written))
		}
		return data
	}
	if v.Kind() == reflect.String {
		if v.Len() == 0 {
			return data
		}
		return appendText(data, text.Clip(v.String(), maxText))
	}
	if encoded, err := json.Marshal(value); err == nil && string(encoded) != "null" {
		return append(data, encoded...)
	}
	return data
}

func appendText(data []byte, s string) []byte {
	for _, c := range []byte(s) {
		if c < ' ' || c > '~' || c == '"' || c == '\\' || c == '<' || c == '>' || c == '&' {
			escaped, _ := json.Marshal(string([]byte(s))) // a string always encodes; the copy keeps s off the heap
			return append(data, escaped...)
		}
	}
	return append(append(append(data, '"'), s...), '"')
}

func (p Phrase) appendJSON(data []byte) []byte {
	data = append(appendText(append(data, `{"id":`...), p.ID), `,"args":`...)
	return append(append(data, p.object()...), '}')
}

func (p Phrase) object() string {
	if p.args == "" {
		return "{}"
	}
	return p.args
}

// Args reads the arguments into a struct or a map, as [json.Unmarshal] does.
func (p Phrase) Args(into any) error { return json.Unmarshal([]byte(p.object()), into) }

// MarshalJSON writes the id and the arguments.
func (p Phrase) MarshalJSON() ([]byte, error) {
	return p.appendJSON(make([]byte, 0, len(`{"id":"","args":{}}`)+len(p.ID)+len(p.args))), nil
}

// UnmarshalJSON reads what MarshalJSON writes.
func (p *Phrase) UnmarshalJSON(data []byte) error {
	var read struct {
		ID   string          `json:"id"`
		Args json.RawMessage `json:"args"`
	}
	if err := json.Unmarshal(data, &read); err != nil || read.ID == "" {
		return err
	}
	var args bytes.Buffer
	_ = json.Compact(&args, read.Args) // fails only where there are none
	*p = Phrase{ID: read.ID, args: args.String()}
	return nil
}

// String words the phrase in English, as a clause for anybody.
func (p Phrase) String() string { return Reader{}.Clause(p) }

// Sentence is [Phrase.String] with a capital and a full stop.
func (p Phrase) Sentence() string { return Reader{}.Sentence(p) }

// Reader is somebody to whom phrases are read.
type Reader struct {
	// You is the reader's own seat, which is spoken to as "you", or 0.
	You int
	// Names take the place of the numbers of seats.
	Names map[int]string
}

// Clause words a phrase so that it can stand inside a sentence.
func (r Reader) Clause(p Phrase) string { return r.english().Clause(p.ID, p.args) }

// Sentence words a phrase with a capital and a full stop.
func (r Reader) Sentence(p Phrase) string { return r.english().Sentence(p.ID, p.args) }

func (r Reader) english() phrase.Reader { return phrase.Reader{You: r.You, Names: r.Names} }
