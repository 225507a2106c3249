package coup

import "fmt"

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

// PlayerReason says what the chart has Player do, and why.
func PlayerReason(total int) string {
	return fmt.Sprintf("Player has %d, so Player %s", total, move(PlayerDraws(total)))
}

// BankerReason says what the chart has Banker do, and why.
func BankerReason(total, third int) string {
	seen := fmt.Sprintf("Player's third card is a %d", third)
	switch third {
	case Stood:
		seen = "Player stood"
	case 0:
		seen = "Player's third card is a ten-value card"
	case 1:
		seen = "Player's third card is an ace"
	case 8:
		seen = "Player's third card is an 8"
	}
	return fmt.Sprintf("Banker has %d and %s, so Banker %s", total, seen, move(BankerDraws(total, third)))
}

func move(draws bool) string {
	if draws {
		return "draws"
	}
	return "stands"
}
