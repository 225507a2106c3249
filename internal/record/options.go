package record

import (
	"maps"
	"slices"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/say"
)

// The limits of the reader.
const (
	maxLine     = 4 << 20 // bytes in a line of text, or in one JSON value
	maxLogLine  = 10_000
	maxDepth    = 32   // levels of JSON
	maxColumns  = 2000 // columns of a table, or keys of JSON
	maxWorkbook = 256 << 20

	// The reader learns a file's shape from this much of its start.
	sampleRows  = 1000
	sampleBytes = 256 << 10
)

// Options settle what a file leaves open. An ordinary file needs none. Errors
// call each by its flag.
type Options struct {
	// Encoding is a name such as "gb18030".
	Encoding string
	// Sheet is the one sheet of a workbook to read.
	Sheet string
	// Columns maps one of [ColumnRoles] to a header, a column's number or "none".
	Columns map[string]string
	// Words maps a file's own word or code to banker, player, tie or end.
	Words map[string]string
	// ShoePer is one of [ShoeUnits].
	ShoePer string
}

// What a shoe may take up. A block ends at an empty line.
const (
	perLine   = "line"
	perColumn = "column"
	perBlock  = "block"
	perFile   = "file"
)

// ShoeUnits lists the values of [Options.ShoePer].
func ShoeUnits() []string { return []string{perLine, perColumn, perBlock, perFile} }

// ColumnRoles lists the keys of [Options.Columns].
func ColumnRoles() []string { return slices.Clone(roleNames[:roleScore]) }

func (o Options) check() error {
	if o.ShoePer != "" && !slices.Contains(ShoeUnits(), o.ShoePer) {
		return say.Fail("record.unknown-shoe-unit", "unit", o.ShoePer, "known", ShoeUnits())
	}
	for _, name := range slices.Sorted(maps.Keys(o.Columns)) {
		if !slices.Contains(ColumnRoles(), name) {
			return say.Fail("record.unknown-role", "role", name, "known", ColumnRoles())
		}
	}
	meanings := []coup.Winner{coup.Banker, coup.Player, coup.Tie, endOfShoe}
	for _, word := range slices.Sorted(maps.Keys(o.Words)) {
		if !slices.Contains(meanings, coup.Winner(fold(o.Words[word]))) {
			return say.Fail("record.unknown-meaning", "word", word, "meaning", o.Words[word], "known", meanings)
		}
	}
	return nil
}
