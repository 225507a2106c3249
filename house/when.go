package house

import (
	"encoding/json"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/internal/payline"
	"github.com/baccarat/baccarat/say"
)

// unsaid is a copy of a line's terms. A clause that covers a fact takes it out.
type unsaid struct{ payline.Terms }

// Say says when the line matches.
func (l Line) Say() say.Phrase {
	var clauses []say.Phrase
	rest := unsaid{payline.Of(l)}
	for fact := range payline.FactCount {
		if rest.Allowed[fact] != 0 {
			clauses = append(clauses, rest.clause(fact))
		}
	}
	for _, condition := range rest.Holds() {
		clauses = append(clauses, sayCondition(condition))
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

func (l *unsaid) clause(fact int) say.Phrase {
	switch fact {
	case payline.Winner:
		return l.winnerClause()
	case payline.Margin:
		return say.New("when.margin", "margin", l.take(fact))
	case payline.PlayerTotal, payline.PlayerCards:
		return say.New("when.hand", "hand", coup.Player, "total", l.take(payline.PlayerTotal), "cards", l.take(payline.PlayerCards))
	case payline.BankerTotal, payline.BankerCards:
		return say.New("when.hand", "hand", coup.Banker, "total", l.take(payline.BankerTotal), "cards", l.take(payline.BankerCards))
	case payline.Cards:
		return say.New("when.cards", "cards", l.take(fact))
	case payline.Natural:
		return say.New("when.natural", "natural", l.take(fact))
	case payline.PlayerPair:
		return say.New("when.pair", "hand", coup.Player, "pair", l.take(fact))
	case payline.BankerPair:
		return say.New("when.pair", "hand", coup.Banker, "pair", l.take(fact))
	case payline.PlayerStart:
		return say.New("when.start", "hand", coup.Player, "total", l.take(fact))
	case payline.BankerStart:
		return say.New("when.start", "hand", coup.Banker, "total", l.take(fact))
	}
	return say.New("when.twin-pairs", "twin_pairs", l.take(fact))
}

// The values of the fact winner, and of one that is true or false, as masks.
const (
	playerWins, bankerWins, handsTie = 1, 2, 4
	isTrue                           = 2
)

// winnerClause takes in what can be said of the win in one breath.
func (l *unsaid) winnerClause() say.Phrase {
	winners := l.Allowed[payline.Winner]
	winner := l.take(payline.Winner)
	var total, cards, natural any
	switch winners {
	case playerWins:
		total, cards = l.take(payline.PlayerTotal), l.take(payline.PlayerCards)
	case bankerWins:
		total, cards = l.take(payline.BankerTotal), l.take(payline.BankerCards)
	case handsTie:
		if total = l.take(payline.PlayerTotal); total == nil {
			total = l.take(payline.BankerTotal)
		}
	case playerWins | bankerWins:
	default:
		return say.New("when.result", "winner", winner)
	}
	margin := l.take(payline.Margin)
	if l.Allowed[payline.Natural] == isTrue && total == nil && cards == nil {
		natural = l.take(payline.Natural)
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
func (l *unsaid) take(fact int) any {
	if l.Allowed[fact] == 0 {
		return nil
	}
	value := json.RawMessage(literal(payline.Facts[fact], l.Allowed[fact]))
	l.Allowed[fact] = 0
	return value
}

func sayCondition(c payline.Condition) say.Phrase {
	in, same, counts := namesIn(placeNames, c.In), namesIn(likenessNames, c.Same), numbersIn(c.Counts)
	switch {
	case c.In.Size() == 1 && c.Counts.Has(1) && !c.Counts.Has(0):
		return say.New("when.card-is", "in", in, "of", sayOneCard(c.Of))
	case c.In.Size() == 1 && c.Counts.Has(0) && !c.Counts.Has(1):
		return say.New("when.card-is-not", "in", in, "of", sayOneCard(c.Of))
	case c.Counts == payline.OneOrMore:
		return say.New("when.holds-any", "in", in, "of", sayKinds(c.Of, false), "any", true)
	case c.Counts == 1<<0:
		return say.New("when.holds-any", "in", in, "of", sayKinds(c.Of, true), "any", false)
	case c.Same != 0 && (c.Counts.Has(0) || c.Counts.Has(1)):
		return say.New("when.largest-group", "in", in, "of", sayKinds(c.Of, true), "same", same, "count", counts)
	}
	return say.New("when.holds", "in", in, "of", sayKinds(c.Of, c.Counts != 1<<1), "same", same, "count", counts)
}

// sayKinds words the cards that are counted, as in "9s" and "red cards".
func sayKinds(piles payline.Piles, many bool) (kinds []say.Phrase) {
	for _, kind := range kindsIn(piles) {
		if c, err := card.Parse(kind); err == nil {
			kinds = append(kinds, say.New("when.rank", "rank", c.Rank.String(), "suit", c.Suit.String(), "many", many))
		} else {
			kinds = append(kinds, say.New("when.kind", "kind", kind, "many", many))
		}
	}
	return kinds
}

// sayOneCard words what a card may be, as in "an 8" and "a red card". It gives none for any card.
func sayOneCard(piles payline.Piles) (kinds []say.Phrase) {
	for _, kind := range kindsIn(piles) {
		if c, err := card.Parse(kind); err == nil {
			kinds = append(kinds, say.New("card.name", "card", c))
		} else if kind != anyCard {
			kinds = append(kinds, say.New("when.one-of-kind", "kind", kind))
		}
	}
	return kinds
}
