package game

import (
	"slices"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/say"
)

const maxStacked = 10_000

// isWhole reports whether a shoe holds every card once for each deck.
func isWhole(shoe card.Shoe, decks int) bool {
	copies := map[card.Card]int{}
	for _, c := range shoe.Cards {
		if copies[c]++; copies[c] > decks || c.Suit == 0 || c.Rank == card.TenValue {
			return false
		}
	}
	return len(shoe.Cards) == decks*card.DeckSize
}

func (t *Table) openShoe(shoe card.Shoe) {
	shoe.Cards = slices.Clone(shoe.Cards)
	t.s.Shoe, t.s.ShoeOpen, t.s.ShoeSize = shoe, true, len(shoe.Cards)
	t.s.ShoeNumber++
	t.s.Coups, t.s.Seen, t.s.Results = 0, nil, nil
	switch began := (Event{Kind: EventShoe}); {
	case shoe.Stacked:
		t.tell(began, say.New("shoe.stacked", "shoe", t.s.ShoeNumber, "cards", len(shoe.Cards)))
	case t.rules.Burn:
		shown, burned := t.s.Shoe.Burn()
		t.s.Seen, began.Cards = []card.Card{shown}, []card.Card{shown}
		t.tell(began, say.New("shoe.burned", "shoe", t.s.ShoeNumber, "decks", t.rules.Decks, "card", shown, "burned", burned))
	default:
		t.tell(began, say.New("shoe.shuffled", "shoe", t.s.ShoeNumber, "decks", t.rules.Decks))
	}
}

func (t *Table) closeShoe() {
	t.s.ShoeOpen = false
	t.tell(Event{Kind: EventShoeEnd}, say.New("shoe.finished", "shoe", t.s.ShoeNumber))
	for _, s := range t.s.Seats {
		t.collectCommission(s.Number)
	}
}

// mayDeal is what every game asks of a deal. dealer is 0 where any seat may say it.
func (t *Table) mayDeal(seat, dealer int) error {
	switch err := t.during(Betting); {
	case err != nil:
		return err
	case dealer != 0 && seat != dealer:
		return refuse("refuse.not-dealer", "dealer", dealer)
	case !t.s.ShoeOpen && t.s.Shoe.Stacked:
		return refuse("refuse.stack-finished")
	case !t.s.ShoeOpen:
		return refuse("refuse.no-shoe")
	}
	return nil
}
