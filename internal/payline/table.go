package payline

import (
	"slices"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/internal/ending"
)

// Table is a wager's lines, set out to be matched often. It is safe for concurrent use.
//
// A coup is matched in two steps. The values of its cards leave some lines [Open], and
// the counts of the table's Measures choose the first of those that holds.
type Table struct {
	// Measures are all that the lines take, each once. Pairs are measured too.
	Measures []Measure
	// Looked are the places that some measure is taken in.
	Looked Places
	// Needed are the places whose values can decide the line.
	Needed Places

	lines []tableLine
	// These are the measures that tell pairs, or -1 where no line asks.
	paired, suited [2]int
	twins          int
	// asked has the counts that are asked of each measure.
	asked [][]Counts
}

type tableLine struct {
	Terms
	tests []test
}

type test struct {
	measure int
	counts  Counts
}

// NewTable takes a wager's Pays.
func NewTable[L Line](lines []L) *Table {
	t := &Table{paired: [2]int{-1, -1}, suited: [2]int{-1, -1}, twins: -1}
	numbers := map[Measure]int{}
	ask := func(m Measure, counts Counts) int {
		if _, known := numbers[m]; !known {
			numbers[m], t.Measures, t.asked = len(t.Measures), append(t.Measures, m), append(t.asked, nil)
			t.Looked |= m.In
		}
		t.asked[numbers[m]] = append(t.asked[numbers[m]], counts)
		return numbers[m]
	}
	for _, sealed := range lines {
		line := tableLine{Terms: Of(sealed)}
		for _, c := range line.Holds() {
			line.tests = append(line.tests, test{ask(c.Measure, c.Counts), c.Counts})
		}
		for hand, in := range []Places{PlayerOpening, BankerOpening} {
			if line.Allowed[PlayerPair+hand] != 0 {
				t.paired[hand] = ask(Measure{EveryCard, in, ByRank}, 1<<2)
			}
			if line.tellsSuitedPairs(PlayerPair + hand) {
				t.suited[hand] = ask(Measure{EveryCard, in, ByRank | BySuit}, 1<<2)
			}
			if line.Allowed[PlayerStart+hand] != 0 {
				t.Needed |= in
			}
		}
		if line.Allowed[TwinPairs] != 0 {
			t.twins = ask(Measure{EveryCard, Openings, ByRank}, 1<<4)
		}
		if slices.Max(line.Allowed[:Natural+1]) != 0 {
			t.Needed = Everywhere
		}
		t.lines = append(t.lines, line)
	}
	// Whether a third card is drawn depends on all the cards before it.
	if t.Needed |= t.Looked; t.Needed&Banker3 != 0 {
		t.Needed = Everywhere
	} else if t.Needed&Player3 != 0 {
		t.Needed |= Openings
	}
	return t
}

// Lines counts the lines.
func (t *Table) Lines() int { return len(t.lines) }

// ByFacts gives the first line that matches, or -1, where no line needs cards.
func (t *Table) ByFacts(f ending.Facts) int {
	for i := range t.lines {
		if t.lines[i].Allows(Coup{Facts: f}) {
			return i
		}
	}
	return -1
}

// Size counts the lines and their conditions, which is the most work that [Table.First] does.
func (t *Table) Size() int {
	size := len(t.lines)
	for _, line := range t.lines {
		size += len(line.tests)
	}
	return size
}

// Open has, for each line, a bit for each [ending.Pairs] with which its facts hold.
type Open []uint16

// Open reads all of a coup but its pairs.
func (t *Table) Open(c Coup) Open {
	open := make(Open, len(t.lines))
	for i := range t.lines {
		line := &t.lines[i]
		if line.Allowed[PlayerPair]|line.Allowed[BankerPair]|line.Allowed[TwinPairs] == 0 {
			open[i] = uint16(-truth(line.Allows(c)))
			continue
		}
		for pairs := range ending.PairsCount {
			c.Facts = c.With(pairs)
			open[i] |= uint16(truth(line.Allows(c))) << pairs
		}
	}
	return open
}

// OpenAt is [Table.Open] by a coup's totals and each hand's start.
func (t *Table) OpenAt(totals ending.Totals, player, banker int) Open {
	return t.Open(Coup{ending.TheChart().Facts(ending.Of(totals, 0)), player, banker})
}

// First gives the first open line that holds, or -1. count gives that of one of the Measures.
func (t *Table) First(open Open, count func(measure int) uint8) int {
	pairs := t.pairs(count)
lines:
	for i, allowed := range open {
		if allowed>>pairs&1 == 0 {
			continue
		}
		for _, test := range t.lines[i].tests {
			if !test.counts.Has(count(test.measure)) {
				continue lines
			}
		}
		return i
	}
	return -1
}

// Match is [Table.First] for actual cards.
func (t *Table) Match(open Open, d *Deal) int {
	return t.First(open, func(measure int) uint8 { return t.Measures[measure].Count(d) })
}

// pairs is true as far as any line asks.
func (t *Table) pairs(count func(measure int) uint8) ending.Pairs {
	comesTo := func(measure int, n uint8) bool { return measure >= 0 && count(measure) == n }
	twins := comesTo(t.twins, 4)
	var hands [2]ending.Pair
	for hand := range hands {
		if twins || comesTo(t.paired[hand], 2) {
			hands[hand] = ending.UnsuitedPair + ending.Pair(truth(comesTo(t.suited[hand], 2)))
		}
	}
	if twins {
		return ending.Twins(hands[0], hands[1])
	}
	return ending.Apart(hands[0], hands[1])
}

// Lowest gives the lowest count of a measure that no line tells from n.
func (t *Table) Lowest(measure int, n uint8) uint8 {
	for lowest := uint8(0); ; lowest++ {
		if !slices.ContainsFunc(t.asked[measure], func(c Counts) bool { return c.Has(lowest) != c.Has(n) }) {
			return lowest
		}
	}
}

// Kinds splits the cards of one value into sets that no measure tells apart, lowest pile first.
func (t *Table) Kinds(value int) []Piles {
	var kinds []Piles
	for p := range ending.PilesOf(ending.OfValue(value)) {
		if i := slices.IndexFunc(kinds, func(kind Piles) bool { return t.alike(kind.First(), p) }); i >= 0 {
			kinds[i] |= 1 << p
		} else {
			kinds = append(kinds, 1<<p)
		}
	}
	return kinds
}

// TellsApart reports whether a measure tells apart the piles that a card may be from.
func (t *Table) TellsApart(c card.Card) bool {
	for p := range ending.PilesOf(c) {
		if !t.alike(PilesOf(c).First(), p) {
			return true
		}
	}
	return false
}

func (t *Table) alike(a, b ending.Pile) bool {
	return !slices.ContainsFunc(t.Measures, func(m Measure) bool {
		rankA, suitA := m.Same.Group(a)
		rankB, suitB := m.Same.Group(b)
		return m.Of.Has(a) != m.Of.Has(b) || m.Of.Has(a) && (rankA != rankB || suitA != suitB)
	})
}
