package lab

import (
	"cmp"
	"encoding/json"

	"github.com/baccarat/baccarat/say"
)

// Typed is a setting as a flag takes it. In JSON it may also be a number, which so never passes through a float.
type Typed string

// UnmarshalJSON takes a string, or any other value as it is written.
func (t *Typed) UnmarshalJSON(data []byte) error {
	if data[0] == '"' || string(data) == "null" {
		return json.Unmarshal(data, (*string)(t))
	}
	*t = Typed(data)
	return nil
}

// read leaves the value alone where nothing was typed.
func read[T any](field string, typed Typed, parse func(string) (T, error), into *T) error {
	if typed == "" {
		return nil
	}
	value, err := parse(string(typed))
	*into = value
	return inField(field, err)
}

// optional makes a parser for a setting that is nil unless it is given.
func optional[T any](parse func(string) (T, error)) func(string) (*T, error) {
	return func(typed string) (*T, error) {
		value, err := parse(typed)
		return &value, err
	}
}

func inField(field string, err error) error {
	if err == nil {
		return nil
	}
	return &say.Error{Say: say.Of(err), Field: field, Err: err}
}

// counted gives a count that is from 1 to its limit, or the usual one if it is left out.
func counted(field string, given *int64, usual, most int64) (int64, error) {
	n := *cmp.Or(given, &usual)
	if n < 1 || n > most {
		return 0, say.Fail("sim.count-range", "value", n, "max", most).At(field)
	}
	return n, nil
}

// setting says whether a field of a request was given.
type setting struct {
	field string
	given bool
}

// without refuses the first of some settings that does not go with a field.
func without(field string, others ...setting) error {
	for _, other := range others {
		if other.given {
			return say.Fail("lab.not-with", "other", field).At(other.field)
		}
	}
	return nil
}
