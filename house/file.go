package house

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/baccarat/baccarat/internal/text"
	"github.com/baccarat/baccarat/say"
)

const (
	maxFileSize = 256 << 10
	maxExtends  = 8
)

// file is the text of one rules file.
type file struct {
	name   string
	source string
	onDisk bool // only then may it extend another file
}

// Load returns the preset of that name, in any letter case, or else reads the rules
// file at that path. The file may extend a preset, or another file by a path from
// its own folder.
func Load(presetOrPath string) (Rules, error) {
	f, err := open(presetOrPath, "")
	if err != nil {
		return Rules{}, err
	}
	return f.rules(strings.TrimSuffix(filepath.Base(f.name), filepath.Ext(f.name)))
}

// Parse reads a rules file from memory and gives the rules that name. The file
// may extend only a preset, so Parse never touches the disk.
func Parse(name string, source []byte) (Rules, error) {
	f, err := read(name, strings.NewReader(string(source)))
	if err != nil {
		return Rules{}, err
	}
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
	source, err := text.ReadAll(r, maxFileSize)
	if errors.Is(err, text.ErrTooLong) {
		err = say.Fail("file.too-long", "max", maxFileSize)
	}
	if err != nil {
		return file{}, file{name: name}.place(err)
	}
	return file{name: name, source: strings.Join(text.Lines(source), "\n")}, nil
}

func (f file) rules(name string) (Rules, error) {
	var p pending
	if err := f.applyTo(&p, 0); err != nil {
		return Rules{}, err
	}
	p.Name = name
	r, err := p.rules()
	if err != nil {
		return Rules{}, f.place(err)
	}
	return r, nil
}

// applyTo applies the files that f extends, and then f.
func (f file) applyTo(p *pending, depth int) error {
	if err := outlineOf(f.source).err; err != nil {
		return f.place(err)
	}
	var entries map[string]any
	if err := toml.Unmarshal([]byte(f.source), &entries); err != nil {
		return f.place(err)
	}
	if value, stated := entries["extends"]; stated {
		parent, err := f.parent(value, depth)
		if err != nil {
			return f.place(err)
		}
		if err := parent.applyTo(p, depth+1); err != nil {
			return err
		}
	}
	if err := p.apply(entries); err != nil {
		return f.place(err)
	}
	return nil
}

func (f file) parent(value any, depth int) (parent file, err error) {
	var name string
	if err := wordInto(&name)("extends", value); err != nil {
		return file{}, err
	}
	switch {
	case depth == maxExtends:
		err = say.Fail("rules.circle", "max", maxExtends)
	case f.onDisk:
		parent, err = open(name, filepath.Dir(f.name))
	default:
		parent, err = presetFile(name)
	}
	if err != nil {
		return file{}, underKey("extends", err)
	}
	return parent, nil
}

// place gives an error the file's name, and the line where it is known.
func (f file) place(err error) error {
	fault, ours := errors.AsType[*say.Error](err)
	if syntax, ok := errors.AsType[*toml.DecodeError](err); ok {
		fault = say.Fail("rules.not-toml", "message", strings.TrimPrefix(err.Error(), "toml: "))
		fault.Line, fault.Column = syntax.Position()
	} else if !ours {
		fault = &say.Error{Say: say.Of(err), Err: err}
	} else if fault.Field != "" {
		fault.Line = outlineOf(f.source).lineOf(fault.Field)
	}
	fault.File = f.name
	return fault
}
