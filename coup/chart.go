package coup

import "github.com/baccarat/baccarat/say"

// Stood takes the place of the value of Player's third card when there is none.
const Stood = -1

// IsNatural reports whether a two-card total stops all drawing.
func IsNatural(total int) bool { return total >= 8 }

// PlayerDraws is the chart for Player's two-card total, when neither hand has a natural.
func PlayerDraws(total int) bool { return total <= 5 }

// BankerDraws is the chart for Banker's two-card total, when neither hand has a
// natural. third is the value of Player's third card, or [Stood].
func BankerDraws(total, third int) bool {
	switch {
	case third == Stood:
		return total <= 5
	case total <= 2:
		return true
	case total == 3:
		return third != 8
	case total == 4:
		return third >= 2 && third <= 7
	case total == 5:
		return third >= 4 && third <= 7
	case total == 6:
		return third == 6 || third == 7
	}
	return false
}

// Decision is one hand's moment to draw or stand.
type Decision struct {
	// Hand is [Player] or [Banker], and Total is that of its first two cards.
	Hand  Winner
	Total int
	// Third is, for Banker, the value of Player's third card or [Stood].
	Third int
}

// Draws is what the chart does.
func (d Decision) Draws() bool {
	if d.Hand == Player {
		return PlayerDraws(d.Total)
	}
	return BankerDraws(d.Total, d.Third)
}

// Say says what the chart does, and why.
func (d Decision) Say() say.Phrase {
	var third any
	if d.Hand != Player {
		third = d.Third
	}
	if d.Draws() {
		return say.New("coup.draws", "hand", d.Hand, "total", d.Total, "third", third)
	}
	return say.New("coup.stands", "hand", d.Hand, "total", d.Total, "third", third)
}

// PlayerReason is [Decision.Say] for Player, in English.
func PlayerReason(total int) string { return Decision{Hand: Player, Total: total}.Say().String() }

// BankerReason is [Decision.Say] for Banker, in English.
func BankerReason(total, third int) string { return Decision{Banker, total, third}.Say().String() }
