package room

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/internal/table/store"
	"github.com/baccarat/baccarat/internal/text"
	"github.com/baccarat/baccarat/money"
	"github.com/baccarat/baccarat/say"
)

// The verbs that the room adds to the game's.
const (
	AddBot    game.Verb = "add-bot"
	RemoveBot game.Verb = "remove-bot"
	AddWord   game.Verb = "word"
	Back      game.Verb = "back"
	Close     game.Verb = "close"
)

// Command is what a player asks of a table.
type Command struct {
	Verb  game.Verb `json:"verb"`
	Wager string    `json:"wager,omitempty"`
	// Amount is nil if none is given, which for sit means one that suits the table.
	Amount *money.Amount `json:"amount,omitempty"`
	// Seat chooses one for sit, add-bot and remove-bot.
	Seat int    `json:"seat,omitempty"`
	Word string `json:"word,omitempty"`
	// Shoe, if given, is the only one that the word may go into.
	Shoe int `json:"shoe,omitempty"`
}

func (d *draft) command(player store.Player, c Command) error {
	if d.Closed {
		return refuse(Refused, "host.closed")
	}
	seat := d.seatOf(player.ID)
	if err := c.checkFields(seat); err != nil {
		return err
	}
	d.hear(seat)
	switch c.Verb {
	case game.Sit:
		return d.sit(player, c)
	case AddWord:
		return d.addWord(player, c)
	case AddBot, RemoveBot:
		return d.changeBots(player.ID, c)
	case Close:
		if err := d.room.mayClose(&d.state, player.ID); err != nil {
			return err
		}
		return d.close()
	}
	if seat == 0 {
		return refuse(Refused, "host.no-seat", "verb", c.Verb)
	}
	return d.play(seat, game.Command{Verb: c.Verb, Wager: c.Wager, Amount: *cmp.Or(c.Amount, new(money.Amount))})
}

// checkFields refuses a field that the verb would pass over.
func (c Command) checkFields(own int) error {
	forBots := c.Verb == AddBot || c.Verb == RemoveBot
	switch {
	case c.Seat != 0 && c.Seat != own && c.Verb != game.Sit && !forBots:
		return refuse(Forbidden, "host.not-your-seat", "seat", c.Seat, "verb", c.Verb)
	case (c.Word != "" || c.Shoe != 0) && c.Verb != AddWord:
		return refuse(Invalid, "host.takes-no-word", "verb", c.Verb)
	case (c.Wager != "" || c.Amount != nil) && (forBots || c.Verb == AddWord || c.Verb == Back || c.Verb == Close):
		return refuse(Invalid, "host.takes-no-stake", "verb", c.Verb)
	}
	return nil
}

// play gives a seated person's command to the game.
func (d *draft) play(seat int, c game.Command) error {
	switch {
	case c.Verb == Back: // to be heard is all that it does
		return nil
	case c.Verb == game.Buy:
		if err := d.afford(d.at(seat).Player, c.Amount); err != nil {
			return err
		}
	case c.Verb != game.Deal:
	case d.table.View(0).Phase != game.Betting: // the game refuses it
	case d.room.live():
		c.Verb = game.Ready
	default:
		// An instant table deals at once, even if a bot holds the shoe.
		if dealer := d.table.View(0).Dealer; slices.Contains(d.bots(), dealer) {
			seat = dealer
		}
	}
	return d.apply(seat, c)
}

func (d *draft) afford(player string, amount money.Amount) error {
	wallet, err := d.wallet(player)
	if err == nil && amount > wallet {
		return refuse(Refused, "wallet.short", "amount", amount, "wallet", wallet)
	}
	return err
}

func (d *draft) sit(player store.Player, c Command) error {
	if seat := d.seatOf(player.ID); d.at(seat).Leaving {
		return refuse(Refused, "host.leaving", "seat", seat)
	} else if seat != 0 {
		return refuse(Refused, "host.seated", "seat", seat)
	}
	wallet, err := d.wallet(player.ID)
	if err != nil {
		return err
	}
	if wallet == 0 {
		return refuse(Refused, "wallet.empty")
	}
	chips := *cmp.Or(c.Amount, new(min(wallet, d.room.driver.Bankroll())))
	if err := d.afford(player.ID, chips); err != nil {
		return err
	}
	seat, err := d.pickSeat(c.Seat, slices.Min)
	if err != nil {
		return err
	}
	if d.people() == 1 {
		// Whoever has waited for company was holding nobody up.
		d.wakeEveryone()
	}
	person := occupant{Seat: seat, Player: player.ID, Name: player.Name, active: d.now}
	d.noteSitting(person)
	return d.occupy(person, game.Command{Verb: game.Sit, Wager: c.Wager, Amount: chips})
}

func (d *draft) pickSeat(chosen int, pick func([]int) int) (int, error) {
	switch free := d.freeSeats(d.room.SeatCount); {
	case len(free) == 0:
		return 0, refuse(Refused, "host.full", "seats", d.room.SeatCount)
	case chosen == 0:
		return pick(free), nil
	case d.at(chosen).Seat != 0:
		return 0, refuse(Refused, "refuse.seat-taken", "seat", chosen, "free", pick(free))
	}
	return chosen, nil
}

func (d *draft) occupy(o occupant, sit game.Command) error {
	o.Name, o.Newcomer = d.distinct(o.Name), true
	d.Occupants, d.reseated = append(d.Occupants, o), true
	slices.SortFunc(d.Occupants, func(a, b occupant) int { return a.Seat - b.Seat })
	return d.apply(o.Seat, sit)
}

// distinct numbers a name that somebody at the table has already: Kim, then Kim 2.
func (s *state) distinct(name string) string {
	plain := func(name string) string { return strings.Join(strings.Fields(text.Fold(text.Clean(name))), " ") }
	letters := []rune(name)
	for n := 2; s.find(func(o occupant) bool { return plain(o.Name) == plain(name) }).Seat != 0; n++ {
		number := fmt.Sprintf(" %d", n)
		name = string(letters[:min(len(letters), MaxName-len(number))]) + number
	}
	return name
}

func (r *room) mayChangeBots(s *state, player string) bool {
	return player == r.Opener || s.seatOf(player) != 0
}

func (d *draft) changeBots(player string, c Command) error {
	if !d.room.mayChangeBots(&d.state, player) {
		return refuse(Forbidden, "host.not-your-bots", "verb", c.Verb)
	}
	if c.Verb == AddBot {
		return d.addBot(c.Seat)
	}
	bot := d.removableBot(c.Seat)
	if bot == 0 {
		return refuse(Refused, "host.no-bot")
	}
	return d.apply(bot, game.Command{Verb: game.Leave})
}

// addBot fills the table from the top, which leaves the first seats to people.
func (d *draft) addBot(chosen int) error {
	seat, err := d.pickSeat(chosen, slices.Max)
	if err != nil {
		return err
	}
	return d.occupy(occupant{Seat: seat, Name: fmt.Sprintf("Bot %d", seat)}, game.Command{Verb: game.Sit, Amount: d.room.driver.Bankroll()})
}

// removableBot is the seat of the chosen bot, or of any if none is chosen, or 0.
func (s *state) removableBot(chosen int) int {
	return s.find(func(o occupant) bool { return !o.isPerson() && !o.Leaving && (chosen == 0 || o.Seat == chosen) }).Seat
}

func (r *room) mayClose(s *state, player string) error {
	if player != r.Opener {
		return refuse(Forbidden, "host.not-opener")
	}
	if other := s.find(func(o occupant) bool { return o.isPerson() && o.Player != player && !o.Leaving }); other.Seat != 0 {
		return refuse(Refused, "host.occupied", "seat", other.Seat)
	}
	return nil
}

// close lets everyone leave, which finishes any coup, and reveals the seeds.
func (d *draft) close() error {
	d.Closed, d.reseated = true, true
	for _, o := range slices.Clone(d.Occupants) {
		if !o.Leaving {
			if err := d.apply(o.Seat, game.Command{Verb: game.Leave}); err != nil {
				return err
			}
		}
	}
	d.revealCurrent()
	d.reveal(d.Next)
	d.Next = nil
	d.tell(eventOf(Closed, 0, say.New("table.closed")))
	return nil
}

func (d *draft) closeIfDeserted() error {
	if d.Closed || d.room.attended(&d.state) {
		return nil
	}
	return d.close()
}
