package house

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/baccarat/baccarat/internal/text"
)

// When says in plain words when the line matches: "Banker wins with a three-card 7".
func (l Line) When() string {
	var clauses []string
	// A clause that covers a fact takes it out of this copy of the line.
	for fact := range factCount {
		if l.allowed[fact] != 0 {
			clauses = append(clauses, l.clause(fact))
		}
	}
	if len(clauses) == 0 {
		return "any coup is dealt"
	}
	return text.List(clauses, "and")
}

func (l *Line) clause(fact int) string {
	switch fact {
	case factWinner:
		return l.winnerClause()
	case factMargin:
		return "the totals differ by " + l.take(fact)
	case factPlayerTotal, factPlayerCards:
		return "Player has " + l.takeHand(factPlayerTotal, factPlayerCards)
	case factBankerTotal, factBankerCards:
		return "Banker has " + l.takeHand(factBankerTotal, factBankerCards)
	case factCards:
		return "the coup takes " + l.take(fact) + " cards"
	case factNatural:
		return l.takePhrases(fact, "there is no natural", "there is a natural")
	case factPlayerPair:
		return "Player has " + l.takePair(fact)
	case factBankerPair:
		return "Banker has " + l.takePair(fact)
	}
	return l.takePhrases(fact, "the hands have no pairs of one rank", "both hands have a pair of one rank")
}

func (l *Line) winnerClause() string {
	var clause, link, detail string
	switch winners := l.takePhrases(factWinner, winnerWords...); winners {
	case "player":
		clause, link, detail = "Player wins", " with ", l.takeHand(factPlayerTotal, factPlayerCards)
	case "banker":
		clause, link, detail = "Banker wins", " with ", l.takeHand(factBankerTotal, factBankerCards)
	case "player or banker":
		clause = "either hand wins"
	case "tie":
		if detail = l.take(factPlayerTotal); detail == "" {
			detail = l.take(factBankerTotal)
		}
		clause, link = "the hands tie", " on "
	default:
		return "the result is " + winners
	}
	if detail != "" {
		clause += link + detail
	}
	if margin := l.take(factMargin); margin != "" {
		clause += " by " + margin
	}
	if l.allowed[factNatural] == 1<<truth(true) && detail == "" {
		l.allowed[factNatural] = 0
		clause += " with a natural"
	}
	return clause
}

// take writes a fact's numbers, as in "5 or 6", and takes the fact out of the line.
func (l *Line) take(fact int) string {
	var numbers []string
	for _, v := range l.values(fact) {
		numbers = append(numbers, strconv.Itoa(v))
	}
	l.allowed[fact] = 0
	return text.List(numbers, "or")
}

// takePhrases is take with a phrase for each value.
func (l *Line) takePhrases(fact int, phrases ...string) string {
	var chosen []string
	for _, v := range l.values(fact) {
		chosen = append(chosen, phrases[v])
	}
	l.allowed[fact] = 0
	return text.List(chosen, "or")
}

func (l *Line) takeHand(totalFact, cardsFact int) string {
	total, cards := l.take(totalFact), l.takePhrases(cardsFact, "", "", "two", "three")
	switch {
	case cards == "":
		return total
	case total == "":
		return cards + " cards"
	}
	return fmt.Sprintf("a %s-card %s", strings.Replace(cards, " or", "- or", 1), total)
}

func (l *Line) takePair(fact int) string {
	if slices.Equal(l.values(fact), []int{int(UnsuitedPair), int(SuitedPair)}) {
		return "a pair"
	}
	return l.takePhrases(fact, "no pair", "a pair of two suits", "a pair of one suit")
}
