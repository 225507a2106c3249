// Package phrase is the catalogue of sentences, and words an id and its arguments
// by it. The page's lib/say.js does the same from the same catalogue.
// docs/phrases.md has the form of an entry.
package phrase

import (
	"embed"
	"encoding/json"
	"io/fs"
	"sync"
)

//go:embed en/*.json
var files embed.FS

// Catalogue has the entry for each id. Do not change it.
var Catalogue = sync.OnceValue(func() map[string]any {
	entries := map[string]any{}
	names, _ := fs.Glob(files, "en/*.json") // fails only on a malformed pattern
	for _, name := range names {
		data, _ := files.ReadFile(name)
		if err := json.Unmarshal(data, &entries); err != nil {
			panic(name + ": " + err.Error()) // embedded, and read by every test
		}
	}
	return entries
})

// JSON is the catalogue as the page loads it. Do not change it.
var JSON = sync.OnceValue(func() []byte {
	data, _ := json.Marshal(Catalogue()) // it came from JSON
	return data
})
