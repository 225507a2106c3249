package record

import (
	"cmp"
	"slices"
	"strings"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/say"
)

// role is what a column of a table says about its coup.
type role int

const (
	roleShoe role = iota
	roleCoup
	roleWinner
	// The roles of one hand stand in this order.
	rolePlayer
	rolePlayer1
	rolePlayer2
	rolePlayer3
	rolePlayerTotal
	roleBanker
	roleBanker1
	roleBanker2
	roleBanker3
	roleBankerTotal
	// A score is both totals in one cell, as in 7-5.
	roleScore
	roleScoreBankerFirst
	// A scorecard may have a column for each outcome, and tick one.
	rolePlayerWon
	roleBankerWon
	roleTieWon
	roleGame
	roleDecks
	rolePunterFive
	roleBankerDraw
	roleSide
	roles
)

// From a hand's own role, these lead to its others.
const (
	firstCard = rolePlayer1 - rolePlayer
	thirdCard = rolePlayer3 - rolePlayer
	handTotal = rolePlayerTotal - rolePlayer
)

var roleNames = [roles]string{
	"shoe", "coup", "winner",
	"player", "player-1", "player-2", "player-3", "player-total",
	"banker", "banker-1", "banker-2", "banker-3", "banker-total",
	"totals with Player first", "totals with Banker first", "Player's wins", "Banker's wins", "ties",
	"game", "decks", "punter_five", "banker_draw", "side",
}

var hands = []role{rolePlayer, roleBanker}

func sideOf(hand role) tag {
	if hand == rolePlayer {
		return tagPlayer
	}
	return tagBanker
}

const noColumn = -1

// layout gives the column of each role.
type layout [roles]int

func emptyLayout() layout {
	var l layout
	for r := range l {
		l[r] = noColumn
	}
	return l
}

func (l *layout) has(r role) bool { return l[r] != noColumn }

func (l *layout) uses(c column) bool { return slices.Contains(l[:], c.index) }

func (l *layout) hasHand(hand role) bool {
	return l.has(hand) || l.has(hand+firstCard) && l.has(hand+firstCard+1)
}

func (l *layout) hasCards() bool { return l.hasHand(rolePlayer) && l.hasHand(roleBanker) }

func (l *layout) hasTotals() bool {
	return l.has(rolePlayerTotal) && l.has(roleBankerTotal) || l.has(roleScore) || l.has(roleScoreBankerFirst)
}

func (l *layout) hasWinner() bool { return l.has(roleWinner) || l.has(rolePlayerWon) }

// with returns the layout with these columns in these roles.
func (l *layout) with(roles []role, columns ...column) layout {
	next := *l
	for i, r := range roles {
		next[r] = columns[i].index
	}
	return next
}

// readCoup reads the cards, totals and winner of a row by a layout.
func (t *table) readCoup(l *layout, r row) Entry {
	e := newEntry(r.line)
	var problems [4]error
	e.Cards.Player, e.PlayerTotal, problems[0] = t.readSide(l, r, rolePlayer)
	e.Cards.Banker, e.BankerTotal, problems[1] = t.readSide(l, r, roleBanker)
	if problems[0] != nil && e.Cards.Player == nil || problems[1] != nil && e.Cards.Banker == nil {
		e.Cards = coup.Coup{}
	}
	unsuitAces(e.Cards)
	if t.zeroMayPad {
		e.Cards = withoutIdleZeros(e.Cards)
	}
	if cell := r.cell(l[roleScore]); !isBlank(cell) {
		e.PlayerTotal, e.BankerTotal, problems[2] = readScore(cell)
	}
	if cell := r.cell(l[roleScoreBankerFirst]); !isBlank(cell) {
		e.BankerTotal, e.PlayerTotal, problems[2] = readScore(cell)
	}
	e.Recorded, problems[3] = t.readWinner(l, r)
	e.Unreadable = cmp.Or(problems[:]...)
	return e
}

func (t *table) readSide(l *layout, r row, hand role) (cards coup.Hand, total int, problem error) {
	total = NoTotal
	name := roleNames[hand]
	if cell := r.cell(l[hand]); !isBlank(cell) {
		var ok bool
		if cards, total, ok = t.readHandCell(cell); !ok {
			return nil, NoTotal, say.Fail("row.hand", "hand", name, "cell", quotable(cell))
		}
	}
	// A column for the third card may repeat what the hand's own column holds.
	for n := len(cards); n < 3; n++ {
		cell := r.cell(l[hand+firstCard+role(n)])
		if isPadding(cell) || n == 2 && t.zeroPads && isZero(cell) {
			continue
		}
		c, ok := readCard(cell)
		if !ok {
			return nil, NoTotal, say.Fail("row.card", "hand", name, "cell", quotable(cell))
		}
		if n == 2 && len(cards) < 2 {
			return nil, NoTotal, say.Fail("row.lone-third", "hand", name)
		}
		cards = append(cards, c)
	}
	if cell := r.cell(l[hand+handTotal]); !isBlank(cell) {
		n, ok := wholeNumber(cell)
		if !ok {
			return cards, NoTotal, say.Fail("row.total", "hand", name, "cell", quotable(cell))
		}
		total = n
	}
	return cards, total, nil
}

// readHandCell is [readHand], with the spellings that only a hand's own column allows.
func (t *table) readHandCell(cell string) (cards coup.Hand, total int, ok bool) {
	if t.digitsAreCards && isDigits(cell) {
		cell = strings.Join(strings.Split(cell, ""), " ")
	}
	if cards, total, ok = readHand(cell); ok {
		return cards, total, true
	}
	typed, dated := undated(cell)
	if !dated {
		return nil, NoTotal, false
	}
	t.note("a date among the hands as the two cards that a spreadsheet took for one")
	return readHand(typed)
}

func isZero(cell string) bool {
	n, ok := wholeNumber(cell)
	return ok && n == 0
}

func readScore(cell string) (first, second int, problem error) {
	if digits := splitWords(cell); len(digits) == 2 && len(digits[0]+digits[1]) == 2 && isDigits(digits[0]+digits[1]) && !strings.Contains(cell, ".") {
		return int(digits[0][0] - '0'), int(digits[1][0] - '0'), nil
	}
	return NoTotal, NoTotal, say.Fail("row.score", "cell", quotable(cell))
}

var tickRoles = []struct {
	role   role
	tag    tag
	winner coup.Winner
}{{rolePlayerWon, tagPlayer, coup.Player}, {roleBankerWon, tagBanker, coup.Banker}, {roleTieWon, tagTie, coup.Tie}}

func (t *table) readWinner(l *layout, r row) (winner coup.Winner, problem error) {
	if cell := r.cell(l[roleWinner]); !isBlank(cell) {
		if winner = t.result(cell); !isWinner(winner) {
			return "", notAWinner(cell)
		}
		return winner, nil
	}
	noes := 0
	for _, tick := range tickRoles {
		cell := r.cell(l[tick.role])
		if isBlank(cell) {
			continue
		}
		switch yes, known := ticks[fold(cell)]; {
		case known && !yes:
			noes++
		case !known && t.result(cell) != tick.winner:
			return "", say.Fail("row.tick", "cell", quotable(cell))
		case winner != "":
			return "", say.Fail("row.two-ticks")
		default:
			winner = tick.winner
		}
	}
	if noes == 2 && !l.has(roleTieWon) {
		winner = coup.Tie
	}
	return winner, nil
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
