package tomlfile

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"

	"github.com/baccarat/baccarat/say"
)

// Setter stores the value that a file gives to a key.
type Setter func(key string, value any) error

// Keys are the keys that one table of a file may have.
type Keys map[string]Setter

// Read stores each entry, and refuses any other key. prefix is the path of their table, with its dot.
func (k Keys) Read(prefix string, entries map[string]any) error {
	for _, name := range slices.Sorted(maps.Keys(entries)) {
		set, known := k[name]
		if !known {
			return UnknownKey(prefix+name, name, slices.Sorted(maps.Keys(k)))
		}
		if err := set(prefix+name, entries[name]); err != nil {
			return err
		}
	}
	return nil
}

// UnknownKey refuses a key, of which name is the last part.
func UnknownKey(key, name string, known []string) error {
	return say.Fail("rules.unknown-key", "key", name, "keys", known).At(key)
}

// Mistyped takes a kind of value that the catalogue's part.wanted knows.
func Mistyped(key, want string, value any) error {
	got, shown := "other", fmt.Sprint(value)
	switch value.(type) {
	case map[string]any:
		got, shown = "table", ""
	case []any:
		got, shown = "list", ""
	case string:
		got = "text"
	}
	return say.Fail("rules.mistyped", "key", key, "want", want, "got", got, "value", shown).At(key)
}

// WordInto reads text.
func WordInto[S ~string](field *S) Setter {
	return func(key string, value any) error {
		s, ok := value.(string)
		if !ok {
			return Mistyped(key, "text", value)
		}
		*field = S(s)
		return nil
	}
}

// NumberInto reads a whole number.
func NumberInto(field *int) Setter {
	return func(key string, value any) error {
		n, ok := value.(int64)
		if !ok {
			return Mistyped(key, "number", value)
		}
		if n < math.MinInt32 || n > math.MaxInt32 {
			return say.Fail("rules.far-out", "value", n).At(key)
		}
		*field = int(n)
		return nil
	}
}

// TruthInto reads true or false.
func TruthInto(field *bool) Setter {
	return func(key string, value any) error {
		b, ok := value.(bool)
		if !ok {
			return Mistyped(key, "truth", value)
		}
		*field = b
		return nil
	}
}

// ParsedInto reads a number or a text by the parser that reads it everywhere else.
func ParsedInto[T any](field *T, parse func(string) (T, error)) Setter {
	return func(key string, value any) error {
		var typed string
		switch value := value.(type) {
		case string, int64:
			typed = fmt.Sprint(value)
		case float64:
			typed = strconv.FormatFloat(value, 'f', -1, 64)
		default:
			return Mistyped(key, "number-or-text", value)
		}
		parsed, err := parse(typed)
		if err != nil {
			return &say.Error{Say: say.Of(err), Field: key}
		}
		*field = parsed
		return nil
	}
}

// TablesInto reads a list of tables, each under a path such as pays[1]. want is as for [Mistyped].
func TablesInto[T any](field *[]T, want string, read func(path string, entries map[string]any) (T, error)) Setter {
	return func(key string, value any) (err error) {
		items, ok := value.([]any)
		if !ok {
			return Mistyped(key, want, value)
		}
		*field = make([]T, len(items))
		for i := 0; i < len(items) && err == nil; i++ {
			entries, ok := items[i].(map[string]any)
			if !ok {
				return Mistyped(key, want, items[i])
			}
			(*field)[i], err = read(fmt.Sprintf("%s[%d]", key, i+1), entries)
		}
		return err
	}
}
