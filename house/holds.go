package house

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/internal/ending"
	"github.com/baccarat/baccarat/internal/payline"
	"github.com/baccarat/baccarat/internal/tomlfile"
)

// This file reads and writes the conditions on the cards. Each of their keys is a set.

type set interface{ ~uint8 | ~uint16 | ~uint64 }

// named is a word of a rules file, and the set that it stands for. In a list of them the larger come first.
type named[S set] struct {
	name string
	set  S
}

var (
	placeNames = []named[payline.Places]{
		{"player", payline.PlayerHand}, {"player-start", payline.PlayerOpening},
		{"player-1", payline.Player1}, {"player-2", payline.Player2}, {"player-3", payline.Player3},
		{"banker", payline.BankerHand}, {"banker-start", payline.BankerOpening},
		{"banker-1", payline.Banker1}, {"banker-2", payline.Banker2}, {"banker-3", payline.Banker3},
	}
	likenessNames = []named[payline.Likeness]{{"rank", payline.ByRank}, {"value", payline.ByValue}, {"suit", payline.BySuit}, {"color", payline.ByColor}}
	suitNames     = []named[payline.Piles]{
		{"red", suitPiles(card.Diamonds) | suitPiles(card.Hearts)}, {"black", suitPiles(card.Clubs) | suitPiles(card.Spades)},
		{"clubs", suitPiles(card.Clubs)}, {"diamonds", suitPiles(card.Diamonds)}, {"hearts", suitPiles(card.Hearts)}, {"spades", suitPiles(card.Spades)},
	}
	countFact = payline.Fact{High: ending.CoupCards}
)

func suitPiles(suit card.Suit) (piles payline.Piles) {
	for rank := card.Ace; rank <= card.King; rank++ {
		piles |= payline.PilesOf(card.Card{Rank: rank, Suit: suit})
	}
	return piles
}

// setInto reads one value, or a list of them, as the union of their sets.
func setInto[S set](field *S, read func(key, word string) (S, error)) tomlfile.Setter {
	return func(key string, value any) error {
		items := asList(value)
		if len(items) == 0 {
			return faultAt(key, "rules.empty-list")
		}
		*field = 0
		for _, item := range items {
			more, err := read(key, fmt.Sprint(item))
			if err != nil {
				return err
			}
			*field |= more
		}
		return nil
	}
}

func asList(value any) []any {
	if items, isList := value.([]any); isList {
		return items
	}
	return []any{value}
}

func byName[S set](names []named[S]) func(key, word string) (S, error) {
	return func(key, word string) (S, error) {
		var known []string
		for _, n := range names {
			if known = append(known, n.name); n.name == word {
				return n.set, nil
			}
		}
		return 0, oneOf(key, word, known...)
	}
}

func readKind(key, word string) (payline.Piles, error) {
	if piles, err := byName(suitNames)(key, strings.ToLower(word)); err == nil {
		return piles, nil
	}
	c, err := card.Parse(word)
	if err != nil {
		return 0, faultAt(key, "rules.not-a-kind", "value", word)
	}
	return payline.PilesOf(c), nil
}

func conditionsInto(terms *payline.Terms) tomlfile.Setter {
	return func(key string, value any) error {
		items := asList(value)
		if len(items) == 0 || len(items) > payline.MaxConditions {
			return faultAt(key, "rules.condition-count", "max", payline.MaxConditions)
		}
		conditions := make([]payline.Condition, len(items))
		for i, item := range items {
			entries, ok := item.(map[string]any)
			if !ok {
				return tomlfile.Mistyped(key, "conditions", item)
			}
			if err := conditionKeys(&conditions[i]).Read(fmt.Sprintf("%s[%d].", key, i+1), entries); err != nil {
				return err
			}
		}
		terms.Hold(conditions)
		return nil
	}
}

// conditionKeys starts c from what each key says when it is left out.
func conditionKeys(c *payline.Condition) tomlfile.Keys {
	c.In, c.Of, c.Counts = payline.Everywhere, payline.EveryCard, payline.OneOrMore
	return tomlfile.Keys{
		"in":   setInto(&c.In, byName(placeNames)),
		"of":   setInto(&c.Of, readKind),
		"same": setInto(&c.Same, byName(likenessNames)),
		"count": setInto(&c.Counts, func(key, word string) (payline.Counts, error) {
			mask, err := readFact(countFact, key, word)
			return payline.Counts(mask), err
		}),
	}
}

// namesIn covers a set with as few names as come first.
func namesIn[S set](names []named[S], whole S) (in []string) {
	rest := whole
	for _, n := range names {
		if n.set&^whole == 0 && n.set&rest != 0 {
			in, rest = append(in, n.name), rest&^n.set
		}
	}
	return in
}

// anyCard is what [kindsIn] gives for the whole deck. A rules file leaves the key out.
const anyCard = "any"

// kindsIn covers a set of cards with colours, suits, ranks and single cards.
func kindsIn(piles payline.Piles) []string {
	names := slices.Concat([]named[payline.Piles]{{anyCard, payline.EveryCard}}, suitNames)
	for suit := card.Suit(0); suit <= card.Spades; suit++ {
		for rank := card.Ace; rank <= card.King; rank++ {
			c := card.Card{Rank: rank, Suit: suit}
			names = append(names, named[payline.Piles]{c.String(), payline.PilesOf(c)})
		}
	}
	return namesIn(names, piles)
}

func writeCondition(s syntax, c payline.Condition) string {
	words := func(stated bool, names []string) string {
		if !stated {
			return ""
		}
		for i := range names {
			names[i] = strconv.Quote(names[i])
		}
		return oneOrList(names)
	}
	count := ""
	if c.Counts != payline.OneOrMore {
		count = literal(countFact, uint16(c.Counts))
	}
	return s.write(
		"in", words(c.In != payline.Everywhere, namesIn(placeNames, c.In)),
		"of", words(c.Of != payline.EveryCard, kindsIn(c.Of)),
		"same", words(c.Same != 0, namesIn(likenessNames, c.Same)),
		"count", count,
	)
}
