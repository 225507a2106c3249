package house

import (
	"embed"
	"slices"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"

	"github.com/baccarat/baccarat/internal/tomlfile"
	"github.com/baccarat/baccarat/say"
)

var (
	//go:embed presets/*.toml
	presetFiles embed.FS
	//go:embed wagers.toml
	wagersFile []byte
)

// Presets lists the names of the built-in rules, the default first.
func Presets() []string {
	return []string{"mini", "big-table", "ez", "no-commission", "side-bets", "every-wager", "chemin-de-fer", "chemin-de-fer-classic", "banque", "basic"}
}

// Preset returns the built-in rules of that name, in any letter case. It never
// reads a user's file.
func Preset(name string) (Rules, error) {
	file, err := presetFile(name)
	if err != nil {
		return Rules{}, err
	}
	return file.rules(file.Name)
}

func presetNamed(typed string) (name string, ok bool) {
	name = strings.ToLower(typed)
	return name, slices.Contains(Presets(), name)
}

func presetFile(typed string) (file, error) {
	name, ok := presetNamed(typed)
	if !ok {
		return file{}, say.Fail("rules.no-preset", "name", typed, "presets", Presets())
	}
	source, err := presetFiles.ReadFile("presets/" + name + ".toml")
	return file{File: tomlfile.File{Name: name, Source: string(source)}}, err
}

// standardWagers are the pay tables that a rules file gets by naming them.
var standardWagers = sync.OnceValue(func() map[string]any {
	var wagers map[string]any
	if err := toml.Unmarshal(wagersFile, &wagers); err != nil {
		panic(err) // embedded, and read by every test of a preset
	}
	return wagers
})
