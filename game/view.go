package game

import (
	"slices"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/money"
	"github.com/baccarat/baccarat/road"
	"github.com/baccarat/baccarat/say"
)

// View is all that one seat may know. It shares no memory with the table.
type View struct {
	Phase Phase `json:"phase"`
	// PromptSay says what the table waits for, and Prompt is the same in English.
	// Waiting lists those seats.
	Prompt    string     `json:"prompt"`
	PromptSay say.Phrase `json:"prompt_say"`
	Waiting   []int      `json:"waiting"`
	// You is nil for a spectator.
	You   *Seat    `json:"you,omitempty"`
	Legal []Action `json:"legal"`
	Seats []Seat   `json:"seats"`
	// Dealer holds the shoe and says deal. It is 0 where the croupier holds it.
	Dealer int `json:"dealer,omitempty"`
	// Banker is the seat that banks. While a banker is sought, Bank is the size on
	// offer or the highest bid, and Bidder is who made that bid.
	Banker int          `json:"banker,omitempty"`
	Bank   money.Amount `json:"bank,omitempty"`
	Bidder int          `json:"bidder,omitempty"`
	// Suivi is the seat whose banco would come first in chemin de fer.
	Suivi int `json:"suivi,omitempty"`
	// House is what the house has won at this table.
	House money.Amount `json:"house"`
	Shoe  ShoeView     `json:"shoe"`
	// Hands are those of the coup under way or else the last one, the banker's last.
	Hands []Hand `json:"hands"`
	// Last and Payments tell of the last coup, until the next deal.
	Last     *Result   `json:"last,omitempty"`
	Payments []Payment `json:"payments,omitempty"`
	// Scoreboards has one entry, or right and left in banque. Like Shoe.Seen it
	// grows with the shoe and follows from the events, so JSON leaves it out.
	Scoreboards []Scoreboard `json:"-"`
}

// Action finds a verb among the legal actions, with its wager or "" for none.
func (v View) Action(verb Verb, wager string) (Action, bool) {
	i := slices.IndexFunc(v.Legal, func(a Action) bool { return a.Verb == verb && a.Wager == wager })
	if i < 0 {
		return Action{}, false
	}
	return v.Legal[i], true
}

// Seat is an occupied seat.
type Seat struct {
	Number int `json:"seat"`
	// Stack is the chips that are neither staked nor in the bank.
	Stack money.Amount `json:"stack"`
	// Owed is deferred commission.
	Owed money.Amount `json:"owed,omitempty"`
	// Net is all that the seat has, less what it owes and what it bought.
	Net     money.Amount `json:"net"`
	Stakes  []Stake      `json:"stakes"`
	Ready   bool         `json:"ready"`
	Leaving bool         `json:"leaving,omitempty"`
}

// ShoeView is what everyone knows of the shoe. It stands still during a coup.
type ShoeView struct {
	Number int `json:"number"`
	// Coups counts those begun in this shoe.
	Coups int `json:"coups"`
	Size  int `json:"size"`
	Left  int `json:"left"`
	// Cut is the number of cards behind the cut card; a stacked shoe has none.
	Cut      int  `json:"cut"`
	Stacked  bool `json:"stacked,omitempty"`
	Finished bool `json:"finished,omitempty"`
	// Seen is the shown burn card and the cards of the finished coups.
	Seen []card.Card `json:"-"`
}

// Scoreboard is one side's results in this shoe; [road.New] draws them.
type Scoreboard struct {
	Side    HandName
	Results []road.Result
}

// Hand is a hand as one seat sees it.
type Hand struct {
	Name HandName `json:"name"`
	// Holder turns or plays the hand. It is 0 for the croupier.
	Holder int         `json:"holder,omitempty"`
	Cards  []TableCard `json:"cards"`
	// Total is nil unless the viewer can see every card.
	Total *int `json:"total,omitempty"`
	// Done is true once the hand has drawn, stood or shown a natural.
	Done bool `json:"done,omitempty"`
}

// TableCard is a card on the felt. Card is zero if the viewer may not see it.
type TableCard struct {
	Card   card.Card `json:"card,omitzero"`
	FaceUp bool      `json:"face_up"`
}

// View returns what a seat may see. Any number but an occupied seat's, such as
// 0, gives a spectator's view.
func (t *Table) View(number int) View {
	v := View{
		Phase: t.s.Phase, Waiting: []int{}, Legal: t.Legal(number), Seats: make([]Seat, 0, len(t.s.Seats)), Hands: make([]Hand, 0, len(t.s.Hands)),
		Banker: t.s.Banker, Bank: t.s.Bank, House: t.s.House, Shoe: t.shoeView(),
		Last: t.s.Last.clone(), Payments: slices.Clone(t.s.Payments),
	}
	for _, s := range t.s.Seats {
		v.Seats = append(v.Seats, t.seatView(s))
		if s.Number == number {
			you := t.seatView(s)
			v.You = &you
		}
		if t.s.Phase == Betting && !s.Ready {
			v.Waiting = append(v.Waiting, s.Number)
		}
	}
	for _, h := range t.s.Hands {
		v.Hands = append(v.Hands, h.view(v.You != nil && h.Holder == number))
	}
	for _, side := range t.machine.sides() {
		v.Scoreboards = append(v.Scoreboards, Scoreboard{Side: side, Results: slices.Clone(t.s.Results[side])})
	}
	t.machine.describe(t, &v)
	v.Prompt = v.PromptSay.Sentence()
	return v
}

func (t *Table) seatView(s seat) Seat {
	view := Seat{Number: s.Number, Stack: s.Stack, Owed: s.Owed, Net: s.Stack - s.Owed - s.BuyIn, Stakes: []Stake{}, Ready: s.Ready, Leaving: s.Leaving}
	for _, stake := range t.s.Stakes {
		if stake.Seat == s.Number {
			view.Stakes = append(view.Stakes, stake)
			view.Net += stake.Amount
		}
	}
	if t.s.Banker == s.Number {
		view.Net += t.s.Bank
	}
	return view
}

func (t *Table) shoeView() ShoeView {
	view := ShoeView{
		Number: t.s.ShoeNumber, Coups: t.s.Coups, Size: t.s.ShoeSize, Left: len(t.s.Shoe.Cards) + len(t.s.Dealt),
		Stacked: t.s.Shoe.Stacked, Finished: !t.s.ShoeOpen, Seen: slices.Clone(t.s.Seen),
	}
	if !view.Stacked {
		view.Cut = t.rules.Cut
	}
	return view
}

func (h hand) view(holder bool) Hand {
	view := Hand{Name: h.Name, Holder: h.Holder, Cards: make([]TableCard, 0, len(h.Cards)), Done: h.Done}
	for i, c := range h.Cards {
		placed := TableCard{FaceUp: h.FaceUp[i]}
		if placed.FaceUp || holder {
			placed.Card = c
		}
		view.Cards = append(view.Cards, placed)
	}
	if holder || !h.faceDown() {
		view.Total = new(h.Cards.Total())
	}
	return view
}
