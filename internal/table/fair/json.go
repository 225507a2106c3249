package fair

import (
	"encoding/json"
	"fmt"
	"strings"
)

// object is a JSON object that is read field by field, so that a missing one is
// named, and "Words" cannot stand in for "words" as it would in a struct.
type object map[string]json.RawMessage

type field struct {
	name   string
	into   any
	needed bool
}

func needed(name string, into any) field { return field{name, into, true} }

func optional(name string, into any) field { return field{name, into, false} }

func (o object) read(fields ...field) error {
	for _, f := range fields {
		if value := o[f.name]; value != nil && string(value) != "null" {
			if err := json.Unmarshal(value, f.into); err != nil {
				return fmt.Errorf("%q is damaged (%w)", f.name, err)
			}
		} else if f.needed {
			return fmt.Errorf("there is no %q", f.name)
		}
	}
	return nil
}

// shadowedKey reads a value that is valid JSON. It returns the first key that an
// object in it has twice, in any letter case, or "" if there is none.
func shadowedKey(d *json.Decoder) string {
	d.UseNumber() // so that no token of valid JSON is an error
	opening, _ := d.Token()
	if _, nested := opening.(json.Delim); !nested {
		return ""
	}
	seen := map[string]bool{}
	for d.More() {
		if opening == json.Delim('{') {
			key, _ := d.Token()
			folded := strings.ToLower(strings.ToUpper(fmt.Sprint(key)))
			if seen[folded] && folded != "" {
				return folded
			}
			seen[folded] = true
		}
		if key := shadowedKey(d); key != "" {
			return key
		}
	}
	_, _ = d.Token() // the closing bracket
	return ""
}
