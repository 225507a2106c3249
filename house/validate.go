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
	"github.com/baccarat/baccarat/money"
	"github.com/baccarat/baccarat/say"
)

const (
	maxSeats  = 16
	maxWagers = 100
	maxLines  = 200
	maxAbout  = 200
	// minPlayed leaves room before the cut card for the longest burn and a coup.
	minPlayed = 20
)

// faultAt is a fault in the value of one key, such as wagers.tie.pays[1].odds.
func faultAt(key, id string, args ...any) error { return say.Fail(id, args...).At(key) }

// underKey makes the fault of a parser, or of another file, that of a key.
func underKey(key string, err error) error { return &say.Error{Say: say.Of(err), Field: key} }

// Validate reports the first key whose value a table cannot play by, as a [*say.Error].
func (r Rules) Validate() error {
	err := cmp.Or(
		oneOf("game", r.Game, PuntoBanco, CheminDeFer, Banque),
		within("decks", r.Decks, 1, card.MaxDecks),
		within("seats", r.Seats, 1, maxSeats),
		within("cut", r.Cut, 0, r.Decks*card.DeckSize-minPlayed),
		checkPlainText("about", r.About, maxAbout),
	)
	switch {
	case err != nil:
		return err
	case r.Game == PuntoBanco:
		return r.validatePuntoBanco()
	}
	return r.validateBank()
}

// checkPlainText leaves in the invisible characters that join emoji and letters.
func checkPlainText(key, s string, most int) error {
	for _, r := range s {
		switch {
		case r == unicode.ReplacementChar:
			return faultAt(key, "rules.about-unreadable")
		case unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control):
			return faultAt(key, "rules.about-control", "code", fmt.Sprintf("%U", r))
		}
	}
	if length := utf8.RuneCountInString(s); length > most {
		return faultAt(key, "rules.about-too-long", "length", length, "max", most)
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
		return faultAt("game", "rules.chart-only")
	case len(r.Wagers) == 0 || len(r.Wagers) > maxWagers:
		return faultAt("wagers", "rules.wager-count", "wagers", len(r.Wagers), "max", maxWagers)
	}
	seen := map[string]bool{}
	for _, w := range r.Wagers {
		if seen[strings.ToLower(w.Name)] {
			return faultAt("wagers."+w.Name, "rules.wager-twice")
		}
		seen[strings.ToLower(w.Name)] = true
		if err := w.validate(); err != nil {
			return err
		}
	}
	return nil
}

// wagerLetters leaves the length out, which would take milliseconds of every start to compile.
var wagerLetters = regexp.MustCompile(`^[\pL\pN][\pL\pM\pN_-]*$`)

func isWagerName(name string) bool {
	const mostLetters = 40
	return wagerLetters.MatchString(name) && utf8.RuneCountInString(name) <= mostLetters
}

func checkWagerName(name string) error {
	if !isWagerName(name) {
		return faultAt("wagers", "rules.wager-name", "name", name)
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
		return faultAt(key+".pays", "rules.line-count", "max", maxLines)
	}
	for i, line := range w.Pays {
		if _, ok := line.Odds.Pay(w.Max); !ok {
			return faultAt(fmt.Sprintf("%s.pays[%d].odds", key, i+1), "rules.unpayable", "odds", line.OddsText(), "stake", w.Max, "max", money.Max)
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
		return faultAt("wagers", "rules.wagers-elsewhere", "game", r.Game)
	case r.Bank == Players && r.Seats < 2:
		return faultAt("seats", "rules.needs-punter")
	case r.Bank == Players && r.MinBank < 2*money.Cent:
		return faultAt("min_bank", "rules.bank-too-small")
	case r.Game == Banque && r.Bank != Players:
		return faultAt("bank", "rules.banque-bank")
	case r.Game == Banque && r.BankerDraw != BankerFree:
		return faultAt("banker_draw", "rules.banque-draw")
	case r.Bank == House && r.BankerDraw != BankerChart:
		return faultAt("banker_draw", "rules.house-draw")
	case r.Bank == House && r.Cagnotte != 0:
		return faultAt("cagnotte", "rules.house-cagnotte")
	}
	return nil
}

func oneOf[S ~string](key string, value S, allowed ...S) error {
	if slices.Contains(allowed, value) {
		return nil
	}
	return faultAt(key, "rules.not-one-of", "value", value, "allowed", allowed)
}

func within(key string, value, low, high int) error {
	if value < low || value > high {
		return faultAt(key, "rules.number-range", "value", value, "min", low, "max", high)
	}
	return nil
}

func positive(key string, amount money.Amount) error {
	if amount <= 0 || amount > money.Max {
		return faultAt(key, "rules.amount-range", "amount", amount, "max", money.Max)
	}
	return nil
}

func limits(minKey, maxKey string, low, high money.Amount) error {
	if err := cmp.Or(positive(minKey, low), positive(maxKey, high)); err != nil || low <= high {
		return err
	}
	return faultAt(minKey, "rules.min-above-max", "min", low, "max", high, "max_key", maxKey)
}

func share(key string, rate money.Rate) error {
	if rate < 0 || rate >= money.Whole {
		return faultAt(key, "rules.rate-range", "rate", rate)
	}
	return nil
}
