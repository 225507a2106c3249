package house

import (
	"encoding/json"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/say"
)

// Say says when the line matches.
func (l Line) Say() say.Phrase {
	var clauses []say.Phrase
	// A clause that covers a fact takes it out of this copy of the line.
	for fact := range factCount {
		if l.allowed[fact] != 0 {
			clauses = append(clauses, l.clause(fact))
		}
	}
	switch len(clauses) {
	case 0:
		return say.New("when.always")
	case 1:
		return clauses[0]
	}
	return say.New("when.all", "clauses", clauses)
}

// When is [Line.Say] in English: "Banker wins with a three-card 7".
func (l Line) When() string { return l.Say().String() }

func (l *Line) clause(fact int) say.Phrase {
	switch fact {
	case factWinner:
		return l.winnerClause()
	case factMargin:
		return say.New("when.margin", "margin", l.take(fact))
	case factPlayerTotal, factPlayerCards:
		return say.New("when.hand", "hand", coup.Player, "total", l.take(factPlayerTotal), "cards", l.take(factPlayerCards))
	case factBankerTotal, factBankerCards:
		return say.New("when.hand", "hand", coup.Banker, "total", l.take(factBankerTotal), "cards", l.take(factBankerCards))
	case factCards:
		return say.New("when.cards", "cards", l.take(fact))
	case factNatural:
		return say.New("when.natural", "natural", l.take(fact))
	case factPlayerPair:
		return say.New("when.pair", "hand", coup.Player, "pair", l.take(fact))
	case factBankerPair:
		return say.New("when.pair", "hand", coup.Banker, "pair", l.take(fact))
	}
	return say.New("when.twin-pairs", "twin_pairs", l.take(fact))
}

// The values of the fact winner, as masks.
const playerWins, bankerWins, handsTie = 1, 2, 4

// winnerClause takes in what can be said of the win in one breath.
func (l *Line) winnerClause() say.Phrase {
	winners := l.allowed[factWinner]
	winner := l.take(factWinner)
	var total, cards, natural any
	switch winners {
	case playerWins:
		total, cards = l.take(factPlayerTotal), l.take(factPlayerCards)
	case bankerWins:
		total, cards = l.take(factBankerTotal), l.take(factBankerCards)
	case handsTie:
		if total = l.take(factPlayerTotal); total == nil {
			total = l.take(factBankerTotal)
		}
	case playerWins | bankerWins:
	default:
		return say.New("when.result", "winner", winner)
	}
	margin := l.take(factMargin)
	if l.allowed[factNatural] == 1<<truth(true) && total == nil && cards == nil {
		natural = l.take(factNatural)
	}
	switch winners {
	case handsTie:
		return say.New("when.tie", "total", total, "margin", margin, "natural", natural)
	case playerWins | bankerWins:
		return say.New("when.either-wins", "margin", margin, "natural", natural)
	}
	return say.New("when.wins", "winner", winner, "total", total, "cards", cards, "margin", margin, "natural", natural)
}

// take takes a fact out of the line, and gives it as a rules file has it, or nil.
func (l *Line) take(fact int) any {
	if l.allowed[fact] == 0 {
		return nil
	}
	value := json.RawMessage(l.literal(fact))
	l.allowed[fact] = 0
	return value
}
