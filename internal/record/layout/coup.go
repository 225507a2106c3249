package layout

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/internal/record/cell"
	"github.com/baccarat/baccarat/internal/record/label"
	"github.com/baccarat/baccarat/internal/record/source"
	"github.com/baccarat/baccarat/internal/text"
	"github.com/baccarat/baccarat/say"
)

// Coup is what one row says, right or wrong.
type Coup struct {
	Cards                    coup.Coup
	PlayerTotal, BankerTotal int
	Recorded                 coup.Winner
	// Pairs has the sides that the row flags.
	Pairs label.Tag
	// Dated is set where a hand had become a date.
	Dated bool
	// Problem is the first thing that could not be read. The other fields hold the rest.
	Problem error
}

// NoCoup is what an empty row says.
var NoCoup = Coup{PlayerTotal: cell.NoTotal, BankerTotal: cell.NoTotal}

func whole(h coup.Hand) bool { return len(h) == 2 || len(h) == 3 }

// HasCards reports whether both hands have two or three cards.
func (c *Coup) HasCards() bool { return whole(c.Cards.Player) && whole(c.Cards.Banker) }

// Played reports whether the row has any winner, card or total.
func (c *Coup) Played() bool {
	return c.Recorded != "" || len(c.Cards.Player)+len(c.Cards.Banker) > 0 || c.PlayerTotal != cell.NoTotal || c.BankerTotal != cell.NoTotal
}

// Due is the winner that the cards give, or else the totals, or else empty.
func (c *Coup) Due() coup.Winner {
	if c.HasCards() {
		// A card drawn after a natural is one fault, not a wrong winner as well.
		return coup.Compare(c.Cards.Player.Total(), c.Cards.Banker.Total())
	}
	return c.DueByTotals()
}

// DueByTotals is the winner that the recorded totals give, or empty.
func (c *Coup) DueByTotals() coup.Winner {
	if c.PlayerTotal == cell.NoTotal || c.BankerTotal == cell.NoTotal {
		return ""
	}
	return coup.Compare(c.PlayerTotal%10, c.BankerTotal%10)
}

func (c *Coup) fail(problem error) { c.Problem = cmp.Or(c.Problem, problem) }

// Read reads the cards, totals, winner and pairs of a row.
func (l *Layout) Read(r source.Row, words cell.Lexicon) Coup {
	c := NoCoup
	var playerOK, bankerOK bool
	c.Cards.Player, c.PlayerTotal, playerOK = l.readSide(r, Player, &c)
	c.Cards.Banker, c.BankerTotal, bankerOK = l.readSide(r, Banker, &c)
	if !playerOK || !bankerOK {
		c.Cards = coup.Coup{}
	}
	for _, role := range []Role{Totals, TotalsBankerFirst} {
		written := r.Cell(l.Columns[role])
		switch first, second, ok := cell.Score(written); {
		case cell.Blank(written):
		case !ok:
			c.fail(say.Fail("row.score", "cell", cell.Quotable(written)))
		case role == Totals:
			c.PlayerTotal, c.BankerTotal = first, second
		default:
			c.BankerTotal, c.PlayerTotal = first, second
		}
	}
	l.readWinner(r, words, &c)
	for role := Cards; role <= CardsThirdsLast; role++ {
		if written := r.Cell(l.Columns[role]); !cell.Blank(written) {
			l.readBothHands(written, CardOrders[role-Cards], &c)
		}
	}
	unsuitAces(c.Cards)
	if slices.Contains(l.Spelling, ZeroMayPad) {
		c.Cards = withoutIdleZeros(c.Cards)
	}
	l.readPairs(r, &c)
	return c
}

// readSide reports whether the hand's cards could be read.
func (l *Layout) readSide(r source.Row, hand Role, c *Coup) (cards coup.Hand, total int, ok bool) {
	total = cell.NoTotal
	if written := r.Cell(l.Columns[hand]); !cell.Blank(written) {
		if cards, total, ok = l.readHand(written, c); !ok {
			c.fail(say.Fail("row.hand", "hand", hand.String(), "cell", cell.Quotable(written)))
			return nil, cell.NoTotal, false
		}
	}
	// A column for the third card may repeat what the hand's own column holds.
	for n := len(cards); n < 3; n++ {
		written := r.Cell(l.Columns[hand+FirstCard+Role(n)])
		if cell.Padding(written) || n == 2 && slices.Contains(l.Spelling, ZeroPads) && cell.Zero(written) {
			continue
		}
		drawn, ok := cell.Card(written)
		if !ok {
			c.fail(say.Fail("row.card", "hand", hand.String(), "cell", cell.Quotable(written)))
		} else if ok = n < 2 || len(cards) == 2; !ok {
			c.fail(say.Fail("row.lone-third", "hand", hand.String()))
		}
		if cards = append(cards, drawn); !ok {
			return nil, cell.NoTotal, false
		}
	}
	if written := r.Cell(l.Columns[hand+ItsTotal]); !cell.Blank(written) {
		if total, ok = cell.Number(written); !ok {
			c.fail(say.Fail("row.total", "hand", hand.String(), "cell", cell.Quotable(written)))
			total = cell.NoTotal
		}
	}
	return cards, total, true
}

// readHand is [cell.Hand], with the spellings that only a hand's own column allows.
func (l *Layout) readHand(written string, c *Coup) (cards coup.Hand, total int, ok bool) {
	if slices.Contains(l.Spelling, Digits) && text.IsDigits(written) {
		written = strings.Join(strings.Split(written, ""), " ")
	}
	if cards, total, ok = cell.Hand(written); ok {
		return cards, total, true
	}
	if written, ok = cell.Undated(written); ok {
		c.Dated = true
		return cell.Hand(written)
	}
	return nil, cell.NoTotal, false
}

// betweenHands matches what may part two hands in a cell.
var betweenHands = regexp.MustCompile(`(?i)[|/;:]|\bvs?\b\.?| - |\] ?,? ?\[|-`)

// BothHands reads a cell with the cards of a whole coup. first is how many stand
// before a mark that parts the hands, or 0.
func BothHands(written string) (cards coup.Hand, first int, ok bool) {
	if parts := betweenHands.Split(written, 3); len(parts) == 2 {
		one, _, _ := cell.Hand(parts[0])
		other, _, _ := cell.Hand(parts[1])
		return slices.Concat(one, other), len(one), whole(one) && whole(other)
	}
	cards, _, ok = cell.Hand(written)
	return cards, 0, ok && len(cards) >= 4 && len(cards) <= 6
}

// readBothHands deals a cell's cards to the hands. Five can be dealt in two ways. The way
// that the row's own totals bear out comes first, so that a wrong draw shows as one.
func (l *Layout) readBothHands(written string, order []Role, c *Coup) {
	cards, first, ok := BothHands(written)
	if !ok {
		c.fail(say.Fail("row.both-hands", "cell", cell.Quotable(written)))
		return
	}
	best := -1
	for _, undrawn := range map[int][][]Role{4: {{Player3, Banker3}}, 5: {{Banker3}, {Player3}}, 6: {nil}}[len(cards)] {
		var way coup.Coup
		places := slices.DeleteFunc(slices.Clone(order), func(r Role) bool { return slices.Contains(undrawn, r) })
		for i, place := range places {
			if place < Banker {
				way.Player = append(way.Player, cards[i])
			} else {
				way.Banker = append(way.Banker, cards[i])
			}
		}
		if rank := Rank(first > 0 && (places[first-1] < Banker) != (places[first] < Banker),
			way.Player.Total() == c.PlayerTotal && way.Banker.Total() == c.BankerTotal, FollowsChart(way), way.Winner() == c.Recorded); rank > best {
			c.Cards, best = way, rank
		}
	}
}

// Rank orders things by tests, of which each outweighs all that follow it.
func Rank(tests ...bool) (rank int) {
	for _, passed := range tests {
		if rank *= 2; passed {
			rank++
		}
	}
	return rank
}

// Ticks gives the role of the column that ticks each outcome.
var Ticks = []struct {
	Role Role
	Tag  label.Tag
}{{PlayerWon, label.Player}, {BankerWon, label.Banker}, {TieWon, label.Tie}}

func (l *Layout) readWinner(r source.Row, words cell.Lexicon, c *Coup) {
	if written := r.Cell(l.Columns[Winner]); !cell.Blank(written) {
		if words.IsResult(written) {
			c.Recorded, c.Pairs = words.Result(written), cell.PairsBeside(written)
		} else {
			c.fail(cell.NotAWinner(written))
		}
		return
	}
	var ticked coup.Winner
	noes := 0
	for _, tick := range Ticks {
		written := r.Cell(l.Columns[tick.Role])
		switch yes, known := cell.Tick(written); {
		case cell.Blank(written):
		case known && !yes:
			noes++
		case !known && words.Result(written) != cell.Outcomes[tick.Tag]:
			c.fail(say.Fail("row.tick", "cell", cell.Quotable(written)))
			return
		case ticked != "":
			c.fail(say.Fail("row.two-ticks"))
			return
		default:
			ticked = cell.Outcomes[tick.Tag]
		}
	}
	if c.Recorded = ticked; noes == 2 && !l.Columns.Has(TieWon) {
		c.Recorded = coup.Tie
	}
}

// SideOf gives the tag of a hand's role.
func SideOf(hand Role) label.Tag {
	if hand == Player {
		return label.Player
	}
	return label.Banker
}

// PairFlag reads the cell that says whether one hand has a pair: a tick, or a word such as "Pair" or "PP".
func PairFlag(written string) (yes, ok bool) {
	if yes, ok = cell.Tick(written); ok || cell.Blank(written) {
		return yes, true
	}
	l := label.Of(written)
	yes = l.Has(label.Pair|label.Side) && l.Only(label.Pair|label.Side) || strings.EqualFold(written, "pp") || strings.EqualFold(written, "bp")
	return yes, yes
}

func (l *Layout) readPairs(r source.Row, c *Coup) {
	for _, role := range []Role{PlayerPair, BankerPair, Pairs} {
		written := r.Cell(l.Columns[role])
		if written == "" {
			continue
		}
		sides, ok := cell.Pairs(written)
		if role != Pairs {
			var yes bool
			if yes, ok = PairFlag(written); yes {
				sides = SideOf(role - ItsPair)
			} else {
				sides = 0
			}
		}
		if c.Pairs |= sides; !ok {
			c.fail(say.Fail("row.pair", "cell", cell.Quotable(written)))
		}
	}
}

// dueCards gives the number of cards that the chart has each hand end with.
func dueCards(c coup.Coup) (player, banker int) {
	player, banker = 2, 2
	for d := range c.Decisions() {
		if d.Hand == coup.Player && d.Draws() {
			player = 3
		}
		if player == 2 {
			d.Third = coup.Stood // whatever lies in its place is no third card
		}
		if d.Hand == coup.Banker && d.Draws() {
			banker = 3
		}
	}
	return player, banker
}

// FollowsChart reports whether each hand drew as punto banco has it.
func FollowsChart(c coup.Coup) bool {
	player, banker := dueCards(c)
	return player == len(c.Player) && banker == len(c.Banker)
}

// withoutIdleZeros drops a third card of 0 from a hand that was not due to draw.
func withoutIdleZeros(c coup.Coup) coup.Coup {
	player, banker := dueCards(c)
	if player == 2 && c.Player.Third() == 0 {
		c.Player = c.Player.Opening()
	}
	if banker == 2 && c.Banker.Third() == 0 {
		c.Banker = c.Banker.Opening()
	}
	return c
}

// unsuitAces mends "As", which is French and Spanish for an ace: it is the ace of
// spades only in a coup whose other cards have suits.
func unsuitAces(c coup.Coup) {
	suited := func(c card.Card) bool { return c.Suit != 0 && c != card.Card{Rank: card.Ace, Suit: card.Spades} }
	if slices.ContainsFunc(c.Player, suited) || slices.ContainsFunc(c.Banker, suited) {
		return
	}
	for _, hand := range []coup.Hand{c.Player, c.Banker} {
		for i := range hand {
			hand[i].Suit = 0
		}
	}
}

var hyphens = strings.NewReplacer(" ", "-", "_", "-")

// Setting spells a cell as [Settings] do.
func Setting(written string) string { return hyphens.Replace(text.Fold(written)) }
