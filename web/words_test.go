package web_test

import (
	"io/fs"
	"regexp"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/baccarat/baccarat/internal/phrase"
	"github.com/baccarat/baccarat/web"
)

var (
	alias    = regexp.MustCompile(`const (\w+) = (text[.\w]*);`)
	unpacked = regexp.MustCompile(`const \{ (\w+) \} = (text[.\w]*);`)
	comments = regexp.MustCompile(`(?s)/\*.*?\*/|(?m)^import .*?;$|^ *// [^\n]*`)
)

// pathsUsed lists what a script takes from the page's text, by its own names for parts of it too.
func pathsUsed(source string) (paths []string) {
	source, names := comments.ReplaceAllString(source, ""), map[string]string{"text": "text"}
	for _, found := range unpacked.FindAllStringSubmatch(source, -1) {
		paths = append(paths, found[2]+"."+found[1])
	}
	for _, found := range alias.FindAllStringSubmatch(source, -1) {
		names[found[1]], paths = found[2], append(paths, "const "+found[2])
	}
	source = alias.ReplaceAllString(unpacked.ReplaceAllString(source, ""), "")
	for name, path := range names {
		for _, found := range regexp.MustCompile(`(?:[^\w.]|\.\.\.)`+name+`((?:\.\w+)+)`).FindAllStringSubmatch(source, -1) {
			paths = append(paths, path+found[1])
		}
	}
	return paths
}

// The type checker finds a message that is missing.
func TestAScriptUsesEachOfThePagesMessages(t *testing.T) {
	used := map[string]bool{}
	must(t, fs.WalkDir(web.Files, "js", func(name string, _ fs.DirEntry, err error) error {
		source, _ := fs.ReadFile(web.Files, name) // a folder has none
		for _, path := range pathsUsed(string(source)) {
			used[path] = true
		}
		return err
	}))
	var check func(path string, group gjson.Result)
	check = func(path string, group gjson.Result) {
		for key, member := range group.ForEach {
			name, _, isFunction := strings.Cut(path+"."+key.Str, "(")
			switch {
			case used[name] || used[name+".map"]:
			case member.IsObject() && !isFunction:
				check(name, member)
			case !used["const "+name]:
				t.Errorf("no script uses %s", name)
			}
		}
	}
	check("text", gjson.GetBytes(phrase.ForPage()["en.json"], "page"))
}
