package sim

import (
	"slices"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/internal/dealer"
	"github.com/baccarat/baccarat/internal/ending"
)

// pattern says which wager to back after the winners of a shoe so far.
//
// It keeps only as many of them as could begin an entry. For the entries BB and PB its
// states are "", B, BB, P and PB, and from PB a win for Banker leads to BB.
type pattern struct {
	states []patternState // a shoe starts in the first
	wagers []*dealer.Wager
}

type patternState struct {
	next  [4]uint16 // by the coup's winner
	wager uint8
}

// sitOut is the first of every pattern's wagers. It has no name, and every coup is a push to it.
var sitOut = new(dealer.Wager)

var letters = [...]string{ending.PlayerWins: "P", ending.BankerWins: "B"}

// newPattern takes entries that name wagers, and the wagers.
func newPattern(entries []entry, wagers map[string]*dealer.Wager) *pattern {
	histories, numbers, firstEntry := []string{""}, map[string]int{"": 0}, map[string]int{}
	for i, e := range slices.Backward(entries) {
		firstEntry[e.after] = i
		for start := e.after; start != "" && numbers[start] == 0; start = start[:len(start)-1] {
			numbers[start], histories = len(histories), append(histories, start)
		}
	}
	p := &pattern{states: make([]patternState, len(histories)), wagers: []*dealer.Wager{sitOut}}
	for i, history := range histories {
		state, first := &p.states[i], len(entries)
		state.next[ending.Tie] = uint16(i)
		for winner, letter := range letters {
			longer := history + letter
			for longer != "" && numbers[longer] == 0 {
				longer = longer[1:]
			}
			state.next[winner] = uint16(numbers[longer])
		}
		for from := range len(history) + 1 {
			if n, matches := firstEntry[history[from:]]; matches {
				first = min(first, n)
			}
		}
		if first < len(entries) {
			state.wager = p.number(wagers[entries[first].on])
		}
	}
	return p
}

func (p *pattern) number(w *dealer.Wager) uint8 {
	if !slices.Contains(p.wagers, w) {
		p.wagers = append(p.wagers, w)
	}
	return uint8(slices.Index(p.wagers, w))
}

// fixed is true where one wager is backed on every coup.
func (p *pattern) fixed() bool { return len(p.states) == 1 }

// byHands writes an entry on [Follow] or [Oppose] as entries on the two hands.
func (e entry) byHands() (entries []entry) {
	hands := [...]coup.Winner{ending.PlayerWins: coup.Player, ending.BankerWins: coup.Banker}
	if e.on == Oppose {
		slices.Reverse(hands[:])
	}
	for winner, letter := range letters {
		if e.after == "" {
			entries = append(entries, entry{after: letter, on: string(hands[winner])})
		} else if e.after[len(e.after)-1:] == letter {
			entries = append(entries, entry{after: e.after, on: string(hands[winner])})
		}
	}
	return entries
}
