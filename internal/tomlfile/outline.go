package tomlfile

import (
	"fmt"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/baccarat/baccarat/say"
)

// The time and memory that keys take grow with the square of these, so they are
// checked before a file is decoded. A wager with the longest name fits the first.
const (
	maxKeyBytes  = 250 // of a whole path, such as wagers.tie.pays[1].odds
	maxTableKeys = 1000
)

// outline is where a file's keys stand. The decoder gives positions only for errors of syntax.
type outline struct {
	source  string
	offsets map[string]uint32 // by path
	sizes   map[string]int    // the keys of each table
	repeats map[string]int    // the tables so far of each list of them
	latest  uint32
	// err is the first limit that the file passes. Nothing is added after it.
	err error
}

// outlineOf stops at an error of syntax, which it leaves to the decoder.
func outlineOf(source string) *outline {
	o := &outline{source: source, offsets: map[string]uint32{}, sizes: map[string]int{}, repeats: map[string]int{}}
	var parser unstable.Parser
	parser.Reset([]byte(source))
	table := ""
	for o.err == nil && parser.NextExpression() {
		switch node := parser.Expression(); node.Kind {
		case unstable.KeyValue:
			o.addValue(o.addKey(table, node), node.Value())
		case unstable.Table:
			table = o.addKey("", node)
		case unstable.ArrayTable:
			table = o.addKey("", node)
			o.repeats[table]++
			table = o.latestOf(table)
		}
	}
	return o
}

// lineOf finds the line of a key such as wagers.tie.pays[1].odds, or else of the
// nearest table around it. It returns 0 if the file has neither.
func (o *outline) lineOf(key string) int {
	for ; key != ""; key = key[:max(strings.LastIndexAny(key, ".["), 0)] {
		if offset, found := o.offsets["."+key]; found {
			return o.lineAt(offset)
		}
	}
	return 0
}

func (o *outline) lineAt(offset uint32) int { return 1 + strings.Count(o.source[:offset], "\n") }

// addKey notes each part of a dotted key, and returns the whole path, with a dot before each part.
func (o *outline) addKey(path string, node *unstable.Node) string {
	for parts := node.Key(); o.fits(path) && parts.Next(); {
		table := o.latestOf(path)
		path, o.latest = table+"."+string(parts.Node().Data), parts.Node().Raw.Offset
		o.note(table)
		if o.note(path) {
			if o.sizes[table]++; o.sizes[table] > maxTableKeys {
				o.stop(say.New("rules.too-many-keys", "max", maxTableKeys))
			}
		}
	}
	return path
}

// latestOf gives the table that a path stands for: in a list of tables, the latest.
func (o *outline) latestOf(path string) string {
	if n := o.repeats[path]; n > 0 {
		return fmt.Sprintf("%s[%d]", path, n)
	}
	return path
}

// note reports whether a path is new.
func (o *outline) note(path string) bool {
	_, found := o.offsets[path]
	if !found {
		o.offsets[path] = o.latest
	}
	return !found
}

func (o *outline) addValue(path string, value *unstable.Node) {
	children := value.Children()
	for i := 1; o.fits(path) && children.Next(); i++ {
		if child := children.Node(); child.Kind == unstable.KeyValue {
			o.addValue(o.addKey(path, child), child.Value())
		} else {
			item := fmt.Sprintf("%s[%d]", path, i)
			if child.Raw.Length > 0 { // a list may take several lines
				o.offsets[item] = child.Raw.Offset
			}
			o.addValue(item, child)
		}
	}
}

func (o *outline) fits(path string) bool {
	if o.err == nil && len(path) > len(".")+maxKeyBytes {
		o.stop(say.New("rules.key-too-long", "key", path[1:], "max", maxKeyBytes))
	}
	return o.err == nil
}

func (o *outline) stop(limit say.Phrase) { o.err = &say.Error{Say: limit, Line: o.lineAt(o.latest)} }
