package layout

import (
	"cmp"
	"slices"
	"strings"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/internal/record/cell"
	"github.com/baccarat/baccarat/internal/record/label"
	"github.com/baccarat/baccarat/internal/record/source"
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

// Unreadable is a row of which nothing could be read.
func Unreadable(problem error) Coup {
	c := NoCoup
	c.Problem = problem
	return c
}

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

// Sound reports whether all of the row could be read, and its cards or totals give a winner.
func (c *Coup) Sound() bool { return c.Problem == nil && c.Due() != "" }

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

func (l *Layout) tickIn(r source.Row, role Role) string {
	written := r.Cell(l.Columns[role])
	if cell.IsCross(written) && slices.Contains(l.Spelling, CrossIsNo) {
		return "no"
	}
	return written
}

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
		written := l.tickIn(r, tick.Role)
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
		written := l.tickIn(r, role)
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
