package house

import (
	"fmt"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// lineOf finds the line of a key such as wagers.tie.pays[1].odds, or else of the
// nearest table around it. It returns 0 if the file has neither. The decoder
// gives positions only for errors of syntax.
func lineOf(source, key string) int {
	offsets := keyOffsets{}
	var parser unstable.Parser
	parser.Reset([]byte(source))
	table, repeats := "", map[string]int{}
	for parser.NextExpression() {
		switch node := parser.Expression(); node.Kind {
		case unstable.KeyValue:
			offsets.addValue(offsets.addKey(table, node), node.Value())
		case unstable.Table:
			table = offsets.addKey("", node)
		case unstable.ArrayTable:
			table = offsets.addKey("", node)
			repeats[table]++
			table = fmt.Sprintf("%s[%d]", table, repeats[table])
		}
	}
	for ; key != ""; key = key[:max(strings.LastIndexAny(key, ".["), 0)] {
		if offset, found := offsets[key]; found {
			return 1 + strings.Count(source[:offset], "\n")
		}
	}
	return 0
}

type keyOffsets map[string]uint32

// addKey notes each part of a dotted key, and returns the whole path.
func (o keyOffsets) addKey(path string, node *unstable.Node) string {
	for parts := node.Key(); parts.Next(); {
		if _, found := o[path]; !found && path != "" {
			o[path] = parts.Node().Raw.Offset
		}
		path = strings.TrimPrefix(path+"."+string(parts.Node().Data), ".")
		if _, found := o[path]; !found {
			o[path] = parts.Node().Raw.Offset
		}
	}
	return path
}

func (o keyOffsets) addValue(path string, value *unstable.Node) {
	// Nothing in a rules file lies deeper, and paths grow with each level.
	if len(path) > 200 {
		return
	}
	children := value.Children()
	for i := 1; children.Next(); i++ {
		if child := children.Node(); child.Kind == unstable.KeyValue {
			o.addValue(o.addKey(path, child), child.Value())
		} else {
			o.addValue(fmt.Sprintf("%s[%d]", path, i), child)
		}
	}
}
