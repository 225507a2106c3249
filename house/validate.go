package house

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/internal/text"
	"github.com/baccarat/baccarat/money"
)

const (
	maxSeats  = 16
	maxWagers = 100
	maxLines  = 200
	maxAbout  = 200
	// minPlayed leaves room before the cut card for the longest burn and a coup.
	minPlayed = 20
)

// keyError is a fault in the value of one key, such as wagers.tie.pays[1].odds.
type keyError struct {
	key, cause string
}

func (e *keyError) Error() string { return e.key + ": " + e.cause }

func faultAt(key, format string, args ...any) error {
	return &keyError{key: key, cause: fmt.Sprintf(format, args...)}
}

// Validate reports the first key whose value a table cannot play by.
func (r Rules) Validate() error {
	err := cmp.Or(
		oneOf("game", r.Game, PuntoBanco, CheminDeFer, Banque),
		within("decks", r.Decks, 1, card.MaxDecks),
		within("seats", r.Seats, 1, maxSeats),
		within("cut", r.Cut, 0, r.Decks*card.DeckSize-minPlayed),
		checkAbout(r.About),
	)
	switch {
	case err != nil:
		return err
	case r.Game == PuntoBanco:
		return r.validatePuntoBanco()
	}
	return r.validateBank()
}

// checkAbout leaves in the invisible characters that join emoji and letters.
func checkAbout(about string) error {
	for _, r := range about {
		switch {
		case r == unicode.ReplacementChar:
			return faultAt("about", "has a character that could not be read; type it again, and save the file as UTF-8")
		case unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control):
			return faultAt("about", "must be one line of plain text, and has the control character %U; take it out", r)
		}
	}
	if length := utf8.RuneCountInString(about); length > maxAbout {
		return faultAt("about", "has %d characters; the limit is %d", length, maxAbout)
	}
	return nil
}

func (r Rules) validatePuntoBanco() error {
	err := cmp.Or(
		oneOf("dealer", r.Dealer, House, Players),
		positive("commission_step", r.CommissionStep),
		limits("side_min", "side_max", r.SideMin, r.SideMax),
	)
	switch {
	case err != nil:
		return err
	case r.PunterFive != "" || r.BankerDraw != "":
		return faultAt("game", "in punto banco both hands follow the chart, so punter_five and banker_draw must be empty")
	case len(r.Wagers) == 0 || len(r.Wagers) > maxWagers:
		return faultAt("wagers", `a table offers 1 to %d wagers, not %d; extends = "mini" brings the usual three`, maxWagers, len(r.Wagers))
	}
	seen := map[string]bool{}
	for _, w := range r.Wagers {
		if seen[strings.ToLower(w.Name)] {
			return faultAt("wagers."+w.Name, "another wager has this name, but for its letter case")
		}
		seen[strings.ToLower(w.Name)] = true
		if err := w.validate(); err != nil {
			return err
		}
	}
	return nil
}

var isWagerName = regexp.MustCompile(`^[\pL\pN][\pL\pM\pN_-]{0,39}$`).MatchString

func checkWagerName(name string) error {
	if !isWagerName(name) {
		return faultAt("wagers", "%s is no name for a wager; use up to 40 letters, digits, - and _, as in close-call", text.Quote(name))
	}
	return nil
}

func (w Wager) validate() error {
	key := "wagers." + w.Name
	err := cmp.Or(checkWagerName(w.Name), limits(key+".min", key+".max", w.Min, w.Max), share(key+".commission", w.Commission))
	if err != nil {
		return err
	}
	if len(w.Pays) == 0 || len(w.Pays) > maxLines {
		return faultAt(key+".pays", `a wager needs 1 to %d lines, as in pays = [{ winner = "tie", odds = "8:1" }]`, maxLines)
	}
	for i, line := range w.Pays {
		if _, ok := line.Odds.Pay(w.Max); !ok {
			return faultAt(fmt.Sprintf("%s.pays[%d].odds", key, i+1),
				"%s on the largest stake of %s cannot be paid; a win is at most %s", line.Odds, w.Max.Short(), money.Max.Short())
		}
	}
	return nil
}

func (r Rules) validateBank() error {
	err := cmp.Or(
		oneOf("bank", r.Bank, Players, House),
		positive("min_bank", r.MinBank),
		limits("min_stake", "max_stake", r.MinStake, cmp.Or(r.MaxStake, money.Max)),
		share("cagnotte", r.Cagnotte),
		oneOf("punter_five", r.PunterFive, FiveFree, FiveDraws),
		oneOf("banker_draw", r.BankerDraw, BankerChart, BankerTwoChoices, BankerFree),
	)
	switch {
	case err != nil:
		return err
	case len(r.Wagers) > 0:
		return faultAt("wagers", "belong to punto banco, not to %s", r.Game)
	case r.Bank == Players && r.Seats < 2:
		return faultAt("seats", "a banker needs a punter, so there must be at least 2")
	case r.Bank == Players && r.MinBank < 2*money.Cent:
		return faultAt("min_bank", "must be at least 0.02, so that half of it can be staked")
	case r.Game == Banque && r.Bank != Players:
		return faultAt("bank", `in banque a player always banks; use "players"`)
	case r.Game == Banque && r.BankerDraw != BankerFree:
		return faultAt("banker_draw", `in banque the banker is always free; use "free"`)
	case r.Bank == House && r.BankerDraw != BankerChart:
		return faultAt("banker_draw", `the house always follows the chart; use "chart", or bank = "players"`)
	case r.Bank == House && r.Cagnotte != 0:
		return faultAt("cagnotte", `the house takes none from its own bank; use "0%%", or bank = "players"`)
	}
	return nil
}

func oneOf[S ~string](key string, value S, allowed ...S) error {
	if slices.Contains(allowed, value) {
		return nil
	}
	return faultAt(key, "must be %s, not %s", text.List(allowed, "or"), text.Quote(string(value)))
}

func within(key string, value, low, high int) error {
	if value < low || value > high {
		return faultAt(key, "must be from %d to %d, not %d", low, high, value)
	}
	return nil
}

func positive(key string, amount money.Amount) error {
	if amount <= 0 || amount > money.Max {
		return faultAt(key, "must be from 0.01 to %s, not %s", money.Max.Short(), amount.Short())
	}
	return nil
}

func limits(minKey, maxKey string, low, high money.Amount) error {
	if err := cmp.Or(positive(minKey, low), positive(maxKey, high)); err != nil || low <= high {
		return err
	}
	return faultAt(minKey, "%s is above the maximum of %s; lower it or raise %s", low.Short(), high.Short(), maxKey)
}

func share(key string, rate money.Rate) error {
	if rate < 0 || rate >= money.Whole {
		return faultAt(key, "must be from 0%% to below 100%%, not %s", rate)
	}
	return nil
}
