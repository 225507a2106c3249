package fair

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/text"
)

var games = []house.Game{house.PuntoBanco, house.CheminDeFer, house.Banque}

// verifyGame wants one game that groups all the cards into the proof's coups.
// Where none is named any will do, and the error is that of the one that got furthest.
func (p Proof) verifyGame(shoe card.Shoe, kept house.Game) error {
	if p.Game != "" && kept != "" && p.Game != kept {
		return fmt.Errorf("the proof is of %s, but you saw %s", p.Game, kept)
	}
	if game := cmp.Or(p.Game, kept); game != "" {
		_, err := p.dealAs(game, shoe)
		return err
	}
	furthest, fault := -1, error(nil)
	for _, game := range games {
		dealt, err := p.dealAs(game, shoe)
		if err == nil {
			return nil
		}
		if dealt > furthest {
			furthest, fault = dealt, err
		}
	}
	return fmt.Errorf("no game deals these coups: %w", fault)
}

// dealAs returns how many of the coups a game can deal, and why it cannot deal the next.
func (p Proof) dealAs(game house.Game, shoe card.Shoe) (int, error) {
	ended := false
	for i, c := range p.Coups {
		// Punto banco deals one more coup once the cut card is out, and the other games none.
		if ended || shoe.AtCut(p.Cut) && game != house.PuntoBanco {
			return i, fmt.Errorf("coup %d was dealt after the cut card had ended the shoe", c.Number)
		}
		least, most := sizes(game, shoe)
		size, left := len(c.Cards), len(shoe.Cards)
		if size < min(least, left) || size > min(most, left) {
			return i, fmt.Errorf("coup %d has %s, which %s cannot deal from there", c.Number, text.Plural(size, "card"), game)
		}
		void := size < least
		ended, shoe.Cards = void || shoe.AtCut(p.Cut), shoe.Cards[size:]
	}
	return len(p.Coups), nil
}

// sizes bounds the number of cards that the next coup wants, with every choice that a
// house may allow. A coup that wants more than are left takes those, and is void.
func sizes(game house.Game, shoe card.Shoe) (least, most int) {
	if game == house.PuntoBanco {
		c, err := coup.Deal(&shoe)
		size := len(c.Player) + len(c.Banker)
		if err != nil {
			size++
		}
		return size, size
	}
	hands := make([]coup.Hand, 2)
	if game == house.Banque {
		hands = make([]coup.Hand, 3)
	}
	least, most = 2*len(hands), 2*len(hands)
	for i, c := range shoe.Cards[:min(least, len(shoe.Cards))] {
		hands[i%len(hands)] = append(hands[i%len(hands)], c)
	}
	banker, playing := hands[len(hands)-1], slices.DeleteFunc(hands[:len(hands)-1], coup.Hand.Natural)
	if banker.Natural() || len(playing) == 0 {
		return least, most
	}
	for _, side := range playing {
		draw, stand := house.Rules{PunterFive: house.FiveFree}.PunterMay(side.Total())
		if !stand {
			least++
		}
		if draw {
			most++
		}
	}
	return least, most + 1 // the banker may be free
}
