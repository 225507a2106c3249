// Package phrase has a catalogue of sentences for each language, and words an id and its arguments
// by one. The page's lib/say.js does the same from the same catalogues.
// docs/phrases.md has the form of an entry.
package phrase

import (
	"cmp"
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"sync"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

// Each language is a folder that is named by its tag. English is embedded apart, so that a
// program that speaks only English, as the site's engine does, is linked without the rest.
var (
	//go:embed en/*.json
	englishFiles embed.FS
	//go:embed */*.json */page/*.json
	allFiles embed.FS
)

// Language is a catalogue. Do not change it.
type Language struct {
	Tag     string
	Entries map[string]any
	// plural names the form that goes with a number.
	plural func(int) string
}

// English is the language of whatever names no other.
var English = sync.OnceValue(func() *Language {
	return &Language{"en", entriesOf[any](englishFiles, "en"), func(n int) string {
		if n == 1 {
			return "one"
		}
		return "other"
	}}
})

// Tags lists the languages, with English first.
func Tags() []string {
	tags := []string{"en"}
	folders, _ := allFiles.ReadDir(".") // it is embedded
	for _, folder := range folders {
		if folder.Name() != "en" {
			tags = append(tags, folder.Name())
		}
	}
	return tags
}

var pluralForms = map[plural.Form]string{plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many"}

// Load reads the language of one of [Tags].
func Load(tag string) *Language {
	rules := language.Make(tag)
	return &Language{tag, entriesOf[any](allFiles, tag), func(n int) string {
		return cmp.Or(pluralForms[plural.Cardinal.MatchPlural(rules, max(n, -n), 0, 0, 0, 0)], "other")
	}}
}

func entriesOf[Entry any](files fs.FS, folder string, but ...string) map[string]Entry {
	entries := map[string]Entry{}
	names, _ := fs.Glob(files, folder+"/*.json") // fails only on a malformed pattern
	for _, name := range names {
		if slices.Contains(but, path.Base(name)) {
			continue
		}
		data, _ := fs.ReadFile(files, name)
		if err := json.Unmarshal(data, &entries); err != nil {
			panic(fmt.Sprintf("%s: %v", name, err)) // embedded, and read by the tests
		}
	}
	return entries
}

// ForPage gives the files that the page loads from phrases/: each language with the page's own
// words under "page", and the names of the languages.
func ForPage() map[string][]byte {
	files, names := map[string][]byte{}, map[string]any{}
	for _, tag := range Tags() {
		entries := entriesOf[any](allFiles, tag, "terminal.json")
		// The page shows a group's members in their order, so they stay as they were written.
		entries["page"], names[tag] = entriesOf[json.RawMessage](allFiles, tag+"/page"), entries["language.name"]
		files[tag+".json"], _ = json.Marshal(entries) // it came from JSON
	}
	files["languages.json"], _ = json.Marshal(names)
	return files
}
