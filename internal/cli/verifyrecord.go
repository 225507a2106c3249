package cli

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/table/fair"
	"github.com/baccarat/baccarat/internal/text"
	"github.com/baccarat/baccarat/record"
)

// maxSeenRows is far more than one shoe has, even with a row for each stake.
const maxSeenRows = 20_000

// readSeen reads the coups of the proof's shoe from a record, and the game if it states one.
func readSeen(cmd *cobra.Command, path string, proof fair.Proof) (house.Game, []fair.Coup, error) {
	rows, err := rowsOfShoe(cmd, path, proof.Shoe)
	if errors.Is(err, record.ErrNoCoups) && len(proof.Coups) == 0 {
		return "", nil, nil // the record of a shoe that was never begun
	}
	if err != nil {
		return "", nil, err
	}
	stated := rows[0].Rules.Game
	var coups []fair.Coup
	for len(rows) > 0 {
		sides := 1
		if rows[0].Side != "" {
			sides = min(2, len(rows))
		}
		seen, err := seenCoup(rows[:sides])
		if err != nil {
			return "", nil, fmt.Errorf("%s: %s: %w", path, rows[0].Place(), err)
		}
		coups, rows = append(coups, seen), rows[sides:]
	}
	// The page's download of a player's coups has a row for each stake.
	repeated := func(a, b fair.Coup) bool {
		return a.Number != 0 && a.Number == b.Number && slices.Equal(a.Cards, b.Cards)
	}
	return stated, slices.CompactFunc(coups, repeated), nil
}

// rowsOfShoe gives all the rows of a record of one shoe, and of a longer one those of the numbered shoe.
func rowsOfShoe(cmd *cobra.Command, path string, shoe int) ([]record.Entry, error) {
	var first, numbered []record.Entry
	reading, err := (&recordFlags{cmd: cmd}).read(path, func(e record.Entry) error {
		if e.Shoe == 1 {
			first = append(first, e)
		}
		if cmp.Or(e.OwnShoe, e.Shoe) == shoe {
			numbered = append(numbered, e)
		}
		if max(len(first), len(numbered)) > maxSeenRows {
			return fmt.Errorf("%s: one shoe has more than the limit of %s rows; mark where its shoes end", e.Place(), text.Count(maxSeenRows))
		}
		return nil
	})
	switch {
	case err != nil || reading.Shoes == 1:
		return first, err
	case len(numbered) == 0:
		return nil, fmt.Errorf("%s has %d shoes, and none is numbered %d as the proof is; give the rows of that shoe alone", path, reading.Shoes, shoe)
	}
	return numbered, nil
}

// seenCoup puts the cards of one row, or in banque of two, in dealing order.
func seenCoup(rows []record.Entry) (fair.Coup, error) {
	var hands []coup.Hand
	for _, e := range rows {
		switch {
		case e.Unreadable != nil:
			return fair.Coup{}, e.Unreadable
		case !e.HasCards():
			return fair.Coup{}, errors.New("a proof is compared card by card, so each hand needs its two or three cards")
		case e.Winner() != e.Due():
			return fair.Coup{}, errors.New("the winner is not the one that the cards give; baccarat audit says more")
		case e.Side == string(game.RightHand):
			hands = slices.Insert(hands, 0, e.Cards.Player)
		default:
			hands = append(hands, e.Cards.Player)
		}
	}
	one, other := rows[0], rows[len(rows)-1]
	if one.Side != "" && (one.Side == other.Side || one.OwnNumber != other.OwnNumber || !slices.Equal(one.Cards.Banker, other.Cards.Banker)) {
		return fair.Coup{}, errors.New("a coup of banque needs a row for each side, with the same banker's hand")
	}
	hands = append(hands, one.Cards.Banker)
	var cards []card.Card
	for round := range 3 {
		for _, hand := range hands {
			if round < len(hand) {
				cards = append(cards, hand[round])
			}
		}
	}
	return fair.Coup{Number: one.OwnNumber, Cards: cards}, nil
}
