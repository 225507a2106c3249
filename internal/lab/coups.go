package lab

import (
	"bytes"
	"cmp"
	"encoding/json"
	"slices"

	"github.com/tidwall/gjson"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/internal/ending"
	"github.com/baccarat/baccarat/internal/report"
	"github.com/baccarat/baccarat/record"
	"github.com/baccarat/baccarat/say"
)

// Hands are the cards of a coup.
type Hands struct {
	Player string `json:"player,omitempty" doc:"The cards, as in Kh 5d or K 5."`
	Banker string `json:"banker,omitempty"`
}

func (h Hands) cards() (c coup.Coup, err error) {
	err = cmp.Or(read("player", Typed(h.Player), parseHand, &c.Player), read("banker", Typed(h.Banker), parseHand, &c.Banker))
	return c, err
}

func parseHand(typed string) (coup.Hand, error) {
	cards, err := card.ParseList(typed)
	if len(cards) > ending.CoupCards {
		return nil, say.Fail("lab.big-hand", "cards", len(cards))
	}
	return cards, err
}

// RecordedCoup is as much of one coup as somebody noted.
type RecordedCoup struct {
	Winner coup.Winner `json:"winner,omitempty" doc:"banker, player or tie. Without it, as the cards or totals give it."`
	Hands
	PlayerPair  bool `json:"player_pair,omitempty"`
	BankerPair  bool `json:"banker_pair,omitempty"`
	PlayerTotal *int `json:"player_total,omitempty" doc:"For a coup with no cards."`
	BankerTotal *int `json:"banker_total,omitempty"`
}

func recordedCoupOf(e record.Entry) RecordedCoup {
	c := RecordedCoup{Winner: e.Winner(), Hands: Hands{e.Cards.Player.String(), e.Cards.Banker.String()}, PlayerPair: e.PlayerPair, BankerPair: e.BankerPair}
	if !e.HasCards() {
		c.PlayerTotal, c.BankerTotal = report.KnownTotal(e.PlayerTotal), report.KnownTotal(e.BankerTotal)
	}
	return c
}

func (c RecordedCoup) entry(number int) (record.Entry, error) {
	cards, err := c.cards()
	e := record.Entry{
		Number: number, Line: number, Shoe: 1, Recorded: c.Winner, Cards: cards,
		PlayerPair: c.PlayerPair || cards.Player.Pair(), BankerPair: c.BankerPair || cards.Banker.Pair(),
		PlayerTotal: max(*cmp.Or(c.PlayerTotal, new(record.NoTotal)), record.NoTotal),
		BankerTotal: max(*cmp.Or(c.BankerTotal, new(record.NoTotal)), record.NoTotal),
	}
	if err == nil && !slices.Contains(ending.Winners[:], e.Winner()) {
		err = say.Fail("rules.not-one-of", "value", c.Winner, "allowed", ending.Winners).At("winner")
	}
	return e, err
}

// RecordedCoups are those of one shoe.
type RecordedCoups []RecordedCoup

// UnmarshalJSON stops at the limit, since a coup takes much more memory than {} does.
func (coups *RecordedCoups) UnmarshalJSON(data []byte) error {
	if gjson.GetBytes(data, "#").Int() > maxScoredCoups {
		return say.Fail("lab.long-shoe", "max", maxScoredCoups).At("recorded")
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	return decoder.Decode((*[]RecordedCoup)(coups))
}

func (coups RecordedCoups) entries() (entries []record.Entry, _ error) {
	for i, c := range coups {
		e, err := c.entry(i + 1)
		if err != nil {
			return nil, say.Fail("lab.in-coup", "coup", i+1, "cause", err)
		}
		entries = append(entries, e)
	}
	return entries, nil
}
