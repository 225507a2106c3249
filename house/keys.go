package house

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"

	"github.com/baccarat/baccarat/money"
)

// setter stores the value that a rules file gives to a key.
type setter func(key string, value any) error

// keys are the keys that one table of a rules file may have.
type keys map[string]setter

func (k keys) read(prefix string, entries map[string]any) error {
	for _, name := range slices.Sorted(maps.Keys(entries)) {
		set, known := k[name]
		if !known {
			return unknownKey(prefix+name, name, slices.Sorted(maps.Keys(k)))
		}
		if err := set(prefix+name, entries[name]); err != nil {
			return err
		}
	}
	return nil
}

func unknownKey(key, name string, known []string) error {
	return faultAt(key, "rules.unknown-key", "key", name, "keys", known)
}

// mistyped takes a kind of value that the catalogue's part.wanted knows.
func mistyped(key, want string, value any) error {
	got, shown := "other", fmt.Sprint(value)
	switch value.(type) {
	case map[string]any:
		got, shown = "table", ""
	case []any:
		got, shown = "list", ""
	case string:
		got = "text"
	}
	return faultAt(key, "rules.mistyped", "key", key, "want", want, "got", got, "value", shown)
}

func wordInto[S ~string](field *S) setter {
	return func(key string, value any) error {
		s, ok := value.(string)
		if !ok {
			return mistyped(key, "text", value)
		}
		*field = S(s)
		return nil
	}
}

func numberInto(field *int) setter {
	return func(key string, value any) error {
		n, ok := value.(int64)
		if !ok {
			return mistyped(key, "number", value)
		}
		if n < math.MinInt32 || n > math.MaxInt32 {
			return faultAt(key, "rules.far-out", "value", n)
		}
		*field = int(n)
		return nil
	}
}

func truthInto(field *bool) setter {
	return func(key string, value any) error {
		b, ok := value.(bool)
		if !ok {
			return mistyped(key, "truth", value)
		}
		*field = b
		return nil
	}
}

// parsedInto reads a number or a text by the parser that reads it everywhere else.
func parsedInto[T any](field *T, parse func(string) (T, error)) setter {
	return func(key string, value any) error {
		var typed string
		switch value := value.(type) {
		case string, int64:
			typed = fmt.Sprint(value)
		case float64:
			typed = strconv.FormatFloat(value, 'f', -1, 64)
		default:
			return mistyped(key, "number-or-text", value)
		}
		parsed, err := parse(typed)
		if err != nil {
			return underKey(key, err)
		}
		*field = parsed
		return nil
	}
}

func amountInto(field *money.Amount) setter { return parsedInto(field, money.Parse) }

func linesInto(field *[]Line) setter {
	return func(key string, value any) error {
		items, ok := value.([]any)
		if !ok {
			return mistyped(key, "lines", value)
		}
		*field = make([]Line, len(items))
		for i, item := range items {
			entries, ok := item.(map[string]any)
			if !ok {
				return mistyped(key, "lines", item)
			}
			line, err := readLine(fmt.Sprintf("%s[%d]", key, i+1), entries)
			if err != nil {
				return err
			}
			(*field)[i] = line
		}
		return nil
	}
}
