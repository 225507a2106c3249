package record

import (
	"slices"
	"strconv"
	"strings"
)

// findShoes finds the column that names the shoe, and the one that numbers its coups.
func (t *table) findShoes() {
	t.take(roleShoe, best(t.free(namesShoes), exactness))
	numbers := t.free(func(c column) bool {
		named := c.has(tagCoup|tagHand) && c.only(tagCoup|tagHand|tagID) && c.holds(kindNumber) && !countsShoes(c)
		return !c.has(tagAside|tagOutcome) && (countsCoups(c) || named && !runsBackwards(c))
	})
	t.take(roleCoup, best(numbers, func(c column) int { return min(restarts(c), 1) }))
	if t.numbersRestart = t.layout.has(roleCoup) && restarts(t.columns[t.layout[roleCoup]]) > 0; !t.numbersRestart {
		t.take(roleShoe, t.free(func(c column) bool { return !c.has(tagAside|tagOutcome|tagWin) && countsShoes(c) }))
	}
	if t.layout.has(roleShoe) {
		c := t.columns[t.layout[roleShoe]]
		t.shoeIsFlag = c.holdsTicksOnly() && strings.Contains(fold(c.name), "new")
	}
	if t.ShoePer == "" && !t.layout.has(roleShoe) && !t.layout.has(roleCoup) && t.inBlocks() {
		t.note("shoes by empty rows")
		t.blocks = true
	}
	if len(t.free(func(c column) bool { return c.has(tagCoup|tagHand|tagID) && runsBackwards(c) })) > 0 {
		t.note("the rows in the file's order, though their numbers run backwards")
	}
}

// inBlocks reports whether empty rows part the sample into runs as long as shoes.
// A stray empty row does not.
func (t *table) inBlocks() bool {
	const shortestShoe = 20
	var sizes []int
	size := 0
	for _, r := range t.sample {
		switch {
		case r.line < t.first:
		case !r.empty():
			size++
		case size > 0:
			sizes, size = append(sizes, size), 0
		}
	}
	if size >= shortestShoe {
		sizes = append(sizes, size)
	}
	return len(sizes) > 1 && slices.Min(sizes) >= shortestShoe && slices.Max(sizes) <= longestShoe
}

func namesShoes(c column) bool {
	return c.has(tagShoe) && !c.has(tagAside|tagCard|tagOutcome|tagWin) && (!c.holds(kindResult|kindList) || isSteady(c)) &&
		(c.only(tagShoe|tagID) || c.only(tagShoe|tagID|tagUnknown) && !countsCoups(c))
}

// isSteady tells shoes that are named A and B from results, which change often.
func isSteady(c column) bool { return 10*len(slices.Compact(slices.Clone(c.values))) < len(c.values) }

// steps counts the values that are this much more than the one before.
func steps(c column, by int) int {
	return countPairs(c, func(before, after int) bool { return after-before == by })
}

func runsBackwards(c column) bool { return 2*steps(c, -1) > len(c.values) }

func restarts(c column) int {
	return countPairs(c, func(before, after int) bool { return after < before })
}

func countPairs(c column, test func(before, after int) bool) int {
	n, before, started := 0, 0, false
	for _, value := range c.values {
		if after, ok := trailingNumber(value); ok {
			if started && test(before, after) {
				n++
			}
			before, started = after, true
		}
	}
	return n
}

// trailingNumber reads 12, "Round 12" and "S12", and no date or time.
func trailingNumber(cell string) (int, bool) {
	if n, ok := serial(cell); ok {
		return n, true
	}
	if words := splitWords(cell); len(words) == 2 && !isDigits(words[0]) {
		return wholeNumber(words[1])
	}
	return 0, false
}

// countsCoups reports whether a column goes up by one on nearly every row.
func countsCoups(c column) bool {
	return len(c.values) > 1 && 10*steps(c, 1) >= 7*(len(c.values)-1)
}

// countsShoes reports whether a column stays the same for many rows, and then goes up by one.
func countsShoes(c column) bool {
	ups := steps(c, 1)
	return ups > 0 && steps(c, 0) >= 5*ups && steps(c, 0)+ups >= len(c.values)-1-fewResults && restarts(c) == 0
}

// serial reads the number of a coup or a shoe: 12, #12 or "Round 12".
func serial(cell string) (int, bool) {
	if n, ok := wholeNumber(cell); ok || cell == "" {
		return n, ok
	}
	l := labelOf(cell)
	return l.number, l.has(tagNumber) && l.only(tagNumber|tagCoup|tagHand|tagShoe|tagID)
}

// followShoe ends the shoe when its name changes or the coup numbers start again.
// A row that makes no sense may give the shoe's number, but no other name for it.
// It returns the row's own number for its coup, or 0.
func (t *table) followShoe(r row, makesSense bool) (number int) {
	goesOn := false
	if n, ok := serial(r.cell(t.layout[roleCoup])); ok {
		if n < t.number && (n <= 1 || !t.layout.has(roleShoe) && 2*n < t.number) {
			t.endShoe()
		}
		goesOn, t.number, number = t.numbersRestart && n == t.number+1, n, n
	}
	shoe := r.cell(t.layout[roleShoe])
	if t.shoeIsFlag {
		if ticks[fold(shoe)] {
			t.endShoe()
		}
		return number
	}
	n, numbered := serial(shoe)
	if numbered && !isDigits(shoe) {
		shoe = strconv.Itoa(n)
	}
	if !isBlank(shoe) && (numbered || makesSense) {
		if t.shoe != "" && shoe != t.shoe && !goesOn { // where the numbers go on, the name is mistyped
			t.endShoe()
		}
		t.shoe = shoe
	}
	return number
}
