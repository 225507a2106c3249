package payline

import (
	"slices"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/internal/ending"
)

// maxReadings lets any coup without suits be tried in full, and most that lack ranks too.
const maxReadings = 1 << 16

// CoupOf reads the facts that a finished coup's values decide.
func CoupOf(c coup.Coup) Coup {
	return Coup{ending.TotalsOf(c), c.Player.Opening().Total(), c.Banker.Opening().Total()}
}

// DealOf lays out a finished coup. A card that lacks a rank or suit gets the first that it may have.
func DealOf(c coup.Coup) Deal {
	d := Deal{Filled: FilledBy(ending.TotalsOf(c))}
	for place, dealt := range byPlace(c) {
		if dealt.Valid() {
			d.Piles[place] = PilesOf(dealt).First()
		}
	}
	return d
}

func byPlace(c coup.Coup) (cards [ending.CoupCards]card.Card) {
	for side, hand := range []coup.Hand{c.Player, c.Banker} {
		for i, dealt := range hand {
			cards[2*i+side] = dealt
		}
	}
	return cards
}

// Readings lists the lines that may be the first to match a finished coup, with -1 for none.
// There are several only where its cards lack ranks or suits. It gives up if they lack too much.
func (t *Table) Readings(c coup.Coup) (lines []int, complete bool) {
	open, deal := t.Open(CoupOf(c)), DealOf(c)
	if slices.Max(open) == 0 {
		return []int{-1}, true
	}
	var choices [ending.CoupCards][]ending.Pile
	readings := 1
	for place, dealt := range byPlace(c) {
		if !dealt.Valid() || t.Looked>>place&1 == 0 || PilesOf(dealt) == 1<<deal.Piles[place] {
			continue
		}
		for _, kind := range t.Kinds(dealt.Value()) {
			if may := kind & PilesOf(dealt); may != 0 {
				choices[place] = append(choices[place], may.First())
			}
		}
		readings *= len(choices[place])
	}
	if readings > maxReadings {
		return nil, false
	}
	for reading := range readings {
		for place, piles := range choices {
			if len(piles) > 0 {
				deal.Piles[place], reading = piles[reading%len(piles)], reading/len(piles)
			}
		}
		if line := t.Match(open, &deal); !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	return lines, true
}
