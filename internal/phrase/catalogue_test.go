package phrase

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"
)

// eachLanguage has a subtest for each tag.
func eachLanguage(t *testing.T, test func(t *testing.T, tag string)) {
	for _, tag := range Tags() {
		t.Run(tag, func(t *testing.T) { test(t, tag) })
	}
}

// pageEntries has the page's words by their paths, such as table.limits(range).
func pageEntries(tag string) map[string]any {
	flat := map[string]any{}
	var add func(path string, entry any)
	add = func(path string, entry any) {
		if group, ok := entry.(map[string]any); ok && !strings.HasSuffix(path, ")") {
			for key, member := range group {
				add(path+"."+key, member)
			}
		} else if list, ok := entry.([]any); ok {
			for i, item := range list {
				add(fmt.Sprint(path, ".", i), item)
			}
		} else {
			flat[path] = entry
		}
	}
	add("page", entriesOf[any](allFiles, tag+"/page"))
	return flat
}

func pageArguments(path string) []string {
	_, names, _ := strings.Cut(strings.TrimSuffix(path, ")"), "(")
	return strings.Split(names, ", ")
}

// placeholders yields the name, the kind and the join of each.
func placeholders(sentence string) (all [][]string) {
	for sentence != "" {
		var placeholder string
		if _, placeholder, sentence = cutPlaceholder(sentence); placeholder != "" {
			all = append(all, strings.Split(strings.ToLower(placeholder)+"::", ":")[:3])
		}
	}
	return all
}

// checker follows entries into their variants, parts and terms.
type checker struct {
	*testing.T
	entries map[string]any
	reached map[string]bool
}

func (c checker) entry(at, id string, args []string) {
	if c.reached[id] = true; c.entries[id] == nil {
		c.Errorf("%s: %s has no sentence", at, id)
	}
	if list, ok := c.entries[id].([]any); ok != strings.HasPrefix(id, "join.") || ok && len(list) != 2 {
		c.Errorf("%s: a join, and nothing else, is a list of two", id)
	}
	c.variant(id, c.entries[id], args)
}

func (c checker) variant(at string, entry any, args []string) {
	variants, _ := entry.(map[string]any)
	if by, _ := variants["?"].(string); variants != nil && (!slices.Contains(args, by) || variants["other"] == nil) {
		c.Errorf("%s goes by %q, so it needs that argument and the variant other", at, by)
	}
	for key, variant := range variants {
		if key != "?" {
			c.variant(at, variant, args)
		}
	}
	sentence, _ := entry.(string)
	if stop, _ := c.entries["full-stop"].(string); sentence != stop && !strings.HasPrefix(at, "page.") && strings.HasSuffix(sentence, stop) {
		c.Errorf("%s has a full stop, which is for its reader to add", at)
	}
	for _, parts := range placeholders(sentence) {
		name, kind, join := parts[0], parts[1], parts[2]
		if strings.Contains(name, ".") {
			c.entry(at, name, args)
		} else if !slices.Contains(args, name) {
			c.Errorf("%s needs the argument %s", at, name)
		}
		if join != "" {
			c.entry(at, "join."+join, nil)
		}
		c.kind(at, kind)
	}
}

// formats are the kinds that code writes, with no term.
var formats = []string{"quote", "count", "decimal", "money", "percent", "fine-percent", "finest-percent", "rate"}

func (c checker) kind(at, kind string) {
	switch {
	case kind == "" || slices.Contains(formats, kind):
	case kind == "card":
		c.entry(at, "term.card", []string{"rank", "suit"})
	case kind == "odds":
		c.entry(at, "term.odds", []string{"it", "wins", "stake"})
	default:
		c.entry(at, "term."+kind, []string{"it"})
	}
}

func TestEveryIDHasItsSentenceAndEverySentenceItsID(t *testing.T) {
	all := append(uses(t), termsOfPage(t)...)
	eachLanguage(t, func(t *testing.T, tag string) {
		c := checker{t, Load(tag).Entries, map[string]bool{}}
		for id := range strings.FieldsSeq("language.name number.group number.point number.percent full-stop quotes join.and join.commas join.clauses join.sentences") {
			c.entry("every language", id, []string{"it"})
		}
		for _, u := range all {
			switch {
			case u.kind != "":
				c.kind(u.at, u.kind)
			case !u.compares:
				c.entry(u.at, u.id, u.args)
			case c.entries[u.id] == nil:
				t.Errorf("%s: no phrase has the id %s", u.at, u.id)
			}
		}
		for path, entry := range pageEntries(tag) {
			c.variant(path, entry, pageArguments(path))
		}
		for _, id := range slices.Sorted(maps.Keys(c.entries)) {
			if !c.reached[id] {
				t.Errorf("nothing says %s", id)
			}
		}
	})
}

func TestEveryFileIsJSONAndNoIDHasTwoSentences(t *testing.T) {
	eachLanguage(t, func(t *testing.T, tag string) {
		for _, folder := range []string{tag, tag + "/page"} {
			seen := map[string]bool{}
			names, _ := fs.Glob(allFiles, folder+"/*.json")
			for _, name := range names {
				data, _ := allFiles.ReadFile(name)
				if err := json.Unmarshal(data, new(any)); err != nil {
					t.Errorf("%s: %v", name, err)
				}
				for id := range gjson.ParseBytes(data).ForEach {
					if seen[id.Str] {
						t.Errorf("%s gives %s again", name, id.Str)
					}
					seen[id.Str] = true
				}
			}
		}
	})
}
