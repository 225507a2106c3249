package house

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/baccarat/baccarat/internal/tomlfile"
	"github.com/baccarat/baccarat/say"
)

const maxExtends = 8

// file is the text of one rules file.
type file struct {
	tomlfile.File
	onDisk bool    // only then may it extend another file
	others []Rules // which it may extend besides the presets
}

// Load returns the preset of that name, in any letter case, or else reads the rules
// file at that path. The file may extend a preset, or another file by a path from
// its own folder.
func Load(presetOrPath string) (Rules, error) {
	f, err := open(presetOrPath, "")
	if err != nil {
		return Rules{}, err
	}
	return f.rules(strings.TrimSuffix(filepath.Base(f.Name), filepath.Ext(f.Name)))
}

// Parse reads a rules file from memory and gives the rules that name. The file
// may extend only a preset, so Parse never touches the disk.
func Parse(name string, source []byte) (Rules, error) { return ParseAmong(name, source, nil) }

// ParseAmong is [Parse] for a file that may also extend one of some other rules, by its Name.
func ParseAmong(name string, source []byte, others []Rules) (Rules, error) {
	f, err := read(name, strings.NewReader(string(source)))
	if err != nil {
		return Rules{}, err
	}
	f.others = others
	return f.rules(name)
}

func open(name, dir string) (file, error) {
	preset, isPreset := presetNamed(name)
	if isPreset && preset == name {
		return presetFile(preset)
	}
	path := name
	if dir != "" && !filepath.IsAbs(name) {
		path = filepath.Join(dir, name)
	}
	if info, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) || err == nil && info.IsDir() {
		if isPreset { // in another letter case, which a file of just that name comes before
			return presetFile(preset)
		}
		return file{}, say.Fail("rules.not-found", "name", name, "presets", Presets())
	}
	r, err := os.Open(path)
	if err != nil {
		return file{}, err
	}
	defer r.Close()
	f, err := read(path, r)
	f.onDisk = true
	return f, err
}

func read(name string, r io.Reader) (file, error) {
	f, err := tomlfile.Read(name, r)
	return file{File: f}, err
}

func (f file) rules(name string) (Rules, error) {
	var p pending
	if err := f.applyTo(&p, 0); err != nil {
		return Rules{}, err
	}
	p.Name = name
	r, err := p.rules()
	if err != nil {
		return Rules{}, f.Place(err)
	}
	return r, nil
}

// applyTo applies the files that f extends, and then f.
func (f file) applyTo(p *pending, depth int) error {
	entries, err := f.Entries()
	if err != nil {
		return err
	}
	if value, stated := entries["extends"]; stated {
		parent, err := f.parent(value, depth)
		if err != nil {
			return f.Place(err)
		}
		if err := parent.applyTo(p, depth+1); err != nil {
			return err
		}
	}
	if err := p.apply(entries); err != nil {
		return f.Place(err)
	}
	return nil
}

func (f file) parent(value any, depth int) (parent file, err error) {
	var name string
	if err := tomlfile.WordInto(&name)("extends", value); err != nil {
		return file{}, err
	}
	switch other := slices.IndexFunc(f.others, func(r Rules) bool { return r.Name == name }); {
	case depth == maxExtends:
		err = say.Fail("rules.circle", "max", maxExtends)
	case other >= 0:
		parent = file{File: tomlfile.File{Name: name, Source: f.others[other].TOML()}}
	case f.onDisk:
		parent, err = open(name, filepath.Dir(f.Name))
	default:
		parent, err = presetFile(name)
	}
	if err != nil {
		return file{}, underKey("extends", err)
	}
	return parent, nil
}
