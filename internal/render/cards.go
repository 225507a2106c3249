package render

import (
	"strings"

	"github.com/baccarat/baccarat/card"
)

// CardSize is a card's width and height in characters, with its border.
type CardSize struct {
	Width, Height int
}

// The sizes that cards are drawn in. Only large ones have room for their pips.
var (
	NarrowCard = CardSize{5, 5}
	SmallCard  = CardSize{7, 5}
	LargeCard  = CardSize{11, 9}
)

// A card is paper in any theme, so its colours are fixed ones.
const (
	blackOnPaper Style = "38;5;16;48;5;231"
	redOnPaper   Style = "38;5;160;48;5;231"
	paperEdge    Style = "38;5;250;48;5;231"
	cardBack     Style = "38;5;180;48;5;88"
)

var suitSigns = map[card.Suit]string{card.Clubs: "♣", card.Diamonds: "♦", card.Hearts: "♥", card.Spades: "♠"}

// pips are the five rows in the middle of a large card, from ace to king.
var pips = [...]string{
	1:          "     |     |  x  |     |     ",
	2:          "  x  |     |     |     |  x  ",
	3:          "  x  |     |  x  |     |  x  ",
	4:          "x   x|     |     |     |x   x",
	5:          "x   x|     |  x  |     |x   x",
	6:          "x   x|     |x   x|     |x   x",
	7:          "x   x|  x  |x   x|     |x   x",
	8:          "x   x|  x  |x   x|  x  |x   x",
	9:          "x   x|x   x|  x  |x   x|x   x",
	card.Ten:   "x   x|x x x|     |x x x|x   x",
	card.Jack:  "┌───┐|│x  │|│ J │|│  x│|└───┘",
	card.Queen: "┌───┐|│x  │|│ Q │|│  x│|└───┘",
	card.King:  "┌───┐|│x  │|│ K │|│  x│|└───┘",

	card.TenValue: "     |     |  ?  |     |     ",
}

// Card draws a card, or its back if it is the zero Card.
func (k Ink) Card(c card.Card, size CardSize) []string {
	inner := size.Width - 2
	if !c.Valid() {
		return k.framed(cardBack, cardBack, filled("▒", size))
	}
	rank, sign := c.Rank.String(), suitSigns[c.Suit]
	if c.Rank == card.Ten {
		rank = "10"
	}
	middle := []string{Fit(sign, 1)}
	if size == LargeCard {
		middle = strings.Split(strings.ReplaceAll(pips[c.Rank], "x", Fit(sign, 1)), "|")
	}
	rows := []string{Fit(rank, inner)}
	for _, row := range middle {
		margin := strings.Repeat(" ", (inner-len([]rune(row)))/2)
		rows = append(rows, margin+row+margin)
	}
	rows = append(rows, strings.Repeat(" ", inner-len(rank))+rank)
	if c.Suit == card.Hearts || c.Suit == card.Diamonds {
		return k.framed(paperEdge, redOnPaper, rows)
	}
	return k.framed(paperEdge, blackOnPaper, rows)
}

// CardPlace draws the mark on the felt where a card will go.
func (k Ink) CardPlace(size CardSize) []string {
	return k.framed(Faint, Plain, filled(" ", size))
}

func filled(with string, size CardSize) []string {
	rows := make([]string, size.Height-2)
	for i := range rows {
		rows[i] = strings.Repeat(with, size.Width-2)
	}
	return rows
}

func (k Ink) framed(edge, face Style, rows []string) []string {
	rule := strings.Repeat("─", len([]rune(rows[0])))
	lines := []string{k.Paint(edge, "╭"+rule+"╮")}
	for _, row := range rows {
		lines = append(lines, k.Paint(edge, "│")+k.Paint(face, row)+k.Paint(edge, "│"))
	}
	return append(lines, k.Paint(edge, "╰"+rule+"╯"))
}
