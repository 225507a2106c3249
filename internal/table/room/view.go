package room

import (
	"cmp"
	"slices"
	"time"

	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/advice"
	"github.com/baccarat/baccarat/internal/outlook"
	"github.com/baccarat/baccarat/money"
	"github.com/baccarat/baccarat/say"
)

// View is all that one caller may know of a table: the game's view for their
// seat, with names in it, and what the room adds.
type View struct {
	ID        string     `json:"id"`
	Name      string     `json:"name"`
	Rules     string     `json:"rules"`
	Game      house.Game `json:"game"`
	Pace      string     `json:"pace"`
	Listed    bool       `json:"listed"`
	Closed    bool       `json:"closed"`
	SeatCount int        `json:"seat_count"`
	// LastEvent is the id of the last event that the view includes.
	LastEvent int64 `json:"last_event"`
	game.View
	You   *Occupant  `json:"you,omitempty"`
	Seats []Occupant `json:"seats"`
	// Wallet is nil for a watcher who is not a guest.
	Wallet      *money.Amount    `json:"wallet,omitempty"`
	Timer       *Timer           `json:"timer,omitempty"`
	Fair        Fair             `json:"fair"`
	Odds        *outlook.Outlook `json:"odds,omitempty"`
	Scoreboards []Scoreboard     `json:"scoreboards,omitempty"`
}

// Occupant is a seat and who is in it.
type Occupant struct {
	game.Seat
	Name string `json:"name"`
	Bot  bool   `json:"bot,omitempty"`
	Away bool   `json:"away,omitempty" doc:"The table does not wait for them, until their next command."`
	// ExpectedCost is what the stakes of this sitting were expected to lose.
	ExpectedCost money.Amount `json:"expected_cost"`
}

// Timer is the time that the waiting seats have.
type Timer struct {
	Kind    string    `json:"kind" enum:"betting,decision"`
	EndsAt  time.Time `json:"ends_at"`
	TotalMS int64     `json:"total_ms"`
	LeftMS  int64     `json:"left_ms"`
}

// Fair has the shoes whose seeds are still secret.
type Fair struct {
	Current *Commitment `json:"current,omitempty"`
	Next    *Commitment `json:"next,omitempty"`
}

// Commitment is what a player keeps, to verify a shoe later.
type Commitment struct {
	Shoe       int      `json:"shoe"`
	Commitment string   `json:"commitment"`
	Words      []string `json:"words"`
	YourWord   string   `json:"your_word,omitempty"`
}

// View returns a player's [View] of a table. An empty player is a watcher who is not a guest.
func (h *Hall) View(player, table string) (Reply, error) {
	return visit(h, table, func(r *room) (Reply, error) { return r.look(r.current(), player) })
}

func (r *room) look(s *state, player string) (Reply, error) {
	if player == "" {
		return r.reply(s, "", 0)
	}
	p, err := r.hall.store.Player(player)
	if err != nil {
		return Reply{}, err
	}
	return r.reply(s, player, p.Balance)
}

func (r *room) reply(s *state, player string, wallet money.Amount) (Reply, error) {
	seat := s.seatOf(player)
	v := View{
		ID: r.ID, Name: r.Name, Rules: r.Rules, Game: r.Game, Pace: r.Pace, Listed: r.Listed, Closed: s.Closed,
		SeatCount: r.SeatCount, LastEvent: s.lastEvent, View: s.table.View(seat),
		Timer: r.timer(s), Fair: Fair{Current: s.Current.shownTo(player), Next: s.Next.shownTo(player)},
	}
	if v.View.You != nil {
		v.You = new(s.named(*v.View.You))
	}
	if player != "" {
		v.Wallet, v.Legal = &wallet, r.legal(s, player, v.Legal, wallet)
	}
	if s.Closed {
		v.ask(say.New("table.closed"))
	} else if v.Phase == game.Betting && v.Banker != 0 && len(v.Waiting) == 0 && r.live() {
		v.ask(say.New("prompt.no-stakes", "prompt", v.PromptSay))
	}
	reply, err := cmp.Or(s.common, new(commonJSON)).encode(s, &v)
	reply.results, reply.boards = s.figures.results(), s.figures.boards()
	return reply, err
}

func (s *state) named(seat game.Seat) Occupant {
	o := s.at(seat.Number)
	return Occupant{Seat: seat, Name: o.Name, Bot: !o.isPerson(), Away: o.isAway(), ExpectedCost: o.ExpectedCost.Amount()}
}

func (s *state) commonFields(v game.View) commonFields {
	c := commonFields{Seats: make([]Occupant, len(v.Seats)), Last: v.Last, Odds: s.figures.odds()}
	for i, seat := range v.Seats {
		c.Seats[i] = s.named(seat)
	}
	// What the last occupant of a seat won or lost is not the new one's.
	c.Payments = slices.DeleteFunc(v.Payments, func(p game.Payment) bool { return s.at(p.Seat).Newcomer })
	return c
}

func (v *View) ask(prompt say.Phrase) { v.PromptSay, v.Prompt = prompt, prompt.Sentence() }

// legal fits the game's actions to the wallet, and adds the room's.
func (r *room) legal(s *state, player string, actions []game.Action, wallet money.Amount) []game.Action {
	if s.Closed {
		return actions
	}
	free := s.freeSeats(r.SeatCount)
	if s.seatOf(player) == 0 && len(free) > 0 {
		actions = s.table.Legal(free[0])
	}
	for i, a := range actions {
		if a.Verb == game.Sit || a.Verb == game.Buy {
			actions[i].Max = min(a.Max, wallet)
		}
	}
	actions = slices.DeleteFunc(actions, func(a game.Action) bool { return a.Max < a.Min })
	allow := func(verb game.Verb, allowed bool) {
		if allowed {
			actions = append(actions, game.Action{Verb: verb})
		}
	}
	allow(AddBot, r.mayChangeBots(s, player) && len(free) > 0)
	allow(RemoveBot, r.mayChangeBots(s, player) && s.removableBot(0) != 0)
	allow(AddWord, s.mayAddWord(player) == nil)
	allow(Back, s.at(s.seatOf(player)).isAway())
	allow(Close, r.mayClose(s, player) == nil)
	return actions
}

func (r *room) timer(s *state) *Timer {
	if s.deadline.IsZero() {
		return nil
	}
	kind := "decision"
	if s.question.phase == game.Betting {
		kind = "betting"
	}
	return &Timer{
		Kind: kind, EndsAt: s.deadline.UTC().Truncate(time.Millisecond),
		TotalMS: r.timerLength(s.question).Milliseconds(), LeftMS: max(time.Until(s.deadline).Milliseconds(), 0),
	}
}

func (s *sealedShoe) shownTo(player string) *Commitment {
	if s == nil {
		return nil
	}
	c := &Commitment{Shoe: s.Number, Commitment: s.Commitment, Words: s.words()}
	if i := s.wordOf(player); i >= 0 {
		c.YourWord = s.Words[i].Text
	}
	return c
}

// Advice returns the best move for a player who has to draw or stand.
func (h *Hall) Advice(player, table string) (advice.Advice, error) {
	return visit(h, table, func(r *room) (advice.Advice, error) {
		s := r.current()
		best, ok := advice.Best(r.offer.Rules, s.table.View(s.seatOf(player)))
		if !ok {
			return best, refuse(Refused, "advice.not-your-turn")
		}
		return best, nil
	})
}

// Rules returns the rules that a table opened with.
func (h *Hall) Rules(table string) (*Offer, error) {
	return visit(h, table, func(r *room) (*Offer, error) { return r.offer, nil })
}
