// Package tomlfile reads users' TOML files strictly, and gives each fault its line.
package tomlfile

import (
	"errors"
	"io"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/baccarat/baccarat/internal/text"
	"github.com/baccarat/baccarat/say"
)

// MaxSize is the most bytes in a file.
const MaxSize = 256 << 10

// File is the text of one file.
type File struct{ Name, Source string }

// Read takes the encodings and line ends that editors save.
func Read(name string, r io.Reader) (File, error) {
	source, err := text.ReadAll(r, MaxSize)
	if errors.Is(err, text.ErrTooLong) {
		err = say.Fail("file.too-long", "max", MaxSize)
	}
	if err != nil {
		return File{}, File{Name: name}.Place(err)
	}
	return File{name, strings.Join(text.Lines(source), "\n")}, nil
}

// Entries decodes the file. An error has its place.
func (f File) Entries() (entries map[string]any, err error) {
	if err = outlineOf(f.Source).err; err == nil {
		err = toml.Unmarshal([]byte(f.Source), &entries)
	}
	if err != nil {
		return nil, f.Place(err)
	}
	return entries, nil
}

// Place gives an error the file's name, and the line of its syntax or of its Field.
func (f File) Place(err error) error {
	fault, ours := errors.AsType[*say.Error](err)
	if syntax, ok := errors.AsType[*toml.DecodeError](err); ok {
		fault = say.Fail("rules.not-toml", "message", strings.TrimPrefix(err.Error(), "toml: "))
		fault.Line, fault.Column = syntax.Position()
	} else if !ours {
		fault = &say.Error{Say: say.Of(err), Err: err}
	} else if fault.Field != "" {
		fault.Line = outlineOf(f.Source).lineOf(fault.Field)
	}
	fault.File = f.Name
	return fault
}
