package card

// Shoe is the cards that are still to be dealt.
type Shoe struct {
	// Cards are in dealing order. Drawing never changes the array behind them,
	// so a copy of a Shoe deals on by itself.
	Cards []Card `json:"cards"`
	// Stacked marks a shoe of chosen cards, which has no burn and no cut card.
	Stacked bool `json:"stacked,omitempty"`
}

// Stack makes a shoe of just these cards, dealt in this order.
func Stack(cards ...Card) Shoe {
	return Shoe{Cards: cards, Stacked: true}
}

// Draw deals the next card. It reports false when the shoe is empty.
func (s *Shoe) Draw() (Card, bool) {
	if len(s.Cards) == 0 {
		return Card{}, false
	}
	c := s.Cards[0]
	s.Cards = s.Cards[1:]
	return c, true
}

// Burn shows the first card and discards as many more as it counts, face down.
// Tens and court cards burn ten.
func (s *Shoe) Burn() (shown Card, burned int) {
	shown, _ = s.Draw()
	burned = min(int(min(shown.Rank, Ten)), len(s.Cards))
	s.Cards = s.Cards[burned:]
	return shown, burned
}

// AtCut reports whether the shoe has reached a cut card that stands before its
// last cut cards.
func (s Shoe) AtCut(cut int) bool {
	return !s.Stacked && len(s.Cards) <= cut
}
