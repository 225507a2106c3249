package house

import (
	"cmp"
	"maps"
	"slices"

	"github.com/baccarat/baccarat/money"
)

// format is the version of the rules file that this release reads and writes.
const format = 1

// draft is rules while a chain of files is applied to them. It keeps what Rules
// drops: wagers that are off the table, and which limits were never stated.
type draft struct {
	Rules
	wagers map[string]*draftWager
}

type draftWager struct {
	Wager
	offered bool
}

// newDraft gives the defaults of a game, for a file that extends nothing.
func newDraft(game Game) draft {
	d := draft{Rules: Rules{Game: game}, wagers: map[string]*draftWager{}}
	if game == PuntoBanco {
		d.Decks, d.Seats, d.Burn, d.Cut = 8, 7, true, 14
		d.Dealer, d.CommissionStep, d.SideMin, d.SideMax = House, money.Cent, money.Units(1), money.Units(500)
		return d
	}
	d.Bank, d.MinStake, d.PunterFive, d.BankerDraw = Players, money.Units(5), FiveFree, BankerFree
	d.Decks, d.Seats, d.Cut, d.MinBank = 6, 9, 7, money.Units(20)
	if game == Banque {
		d.Decks, d.Seats, d.Cut, d.MinBank = 3, 11, 10, money.Units(100)
	}
	return d
}

// apply restates the keys that one file gives.
func (d *draft) apply(entries map[string]any) error {
	// A later format may have keys that this release does not know, so it is checked first.
	if value, stated := entries["format"]; stated && value != int64(format) {
		return faultAt("format", "this release reads format %d, not %v; a later format needs a later release", format, value)
	}
	game := cmp.Or(d.Game, PuntoBanco)
	if value, stated := entries["game"]; stated {
		if err := cmp.Or(wordInto(&game)("game", value), oneOf("game", game, PuntoBanco, CheminDeFer, Banque)); err != nil {
			return err
		}
	}
	d.becomes(game)
	d.About = ""
	if entries["bank"] == string(House) && game == CheminDeFer {
		// A player's freedom and cagnotte are not inherited by the house.
		d.BankerDraw, d.Cagnotte = BankerChart, 0
	}
	return d.keys().read("", entries)
}

// becomes changes the game, and keeps the inherited keys that the new one has too.
func (d *draft) becomes(game Game) {
	switch old := d.Rules; {
	case old.Game == "":
		*d = newDraft(game)
	case (old.Game == PuntoBanco) != (game == PuntoBanco):
		*d = newDraft(game)
		d.Decks, d.Seats, d.Burn, d.Cut = old.Decks, old.Seats, old.Burn, old.Cut
	case old.Game != game && game == Banque:
		d.Bank, d.BankerDraw = Players, BankerFree
	}
	d.Game = game
}

func (d *draft) keys() keys {
	readEarlier := func(string, any) error { return nil }
	k := keys{
		"format": readEarlier, "extends": readEarlier, "game": readEarlier,
		"about": wordInto(&d.About),
		"decks": numberInto(&d.Decks),
		"seats": numberInto(&d.Seats),
		"burn":  truthInto(&d.Burn),
		"cut":   numberInto(&d.Cut),
	}
	if d.Game == PuntoBanco {
		k["dealer"] = wordInto(&d.Dealer)
		k["commission_step"] = amountInto(&d.CommissionStep)
		k["defer_commission"] = truthInto(&d.DeferCommission)
		k["side_min"] = amountInto(&d.SideMin)
		k["side_max"] = amountInto(&d.SideMax)
		k["wagers"] = d.readWagers
		return k
	}
	k["bank"] = wordInto(&d.Bank)
	k["min_bank"] = amountInto(&d.MinBank)
	k["min_stake"] = amountInto(&d.MinStake)
	k["max_stake"] = amountInto(&d.MaxStake)
	k["cagnotte"] = parsedInto(&d.Cagnotte, money.ParseRate)
	k["punter_five"] = wordInto(&d.PunterFive)
	k["banker_draw"] = wordInto(&d.BankerDraw)
	return k
}

func (d *draft) readWagers(key string, value any) error {
	tables, ok := value.(map[string]any)
	if !ok {
		return mistyped(key, "tables such as [wagers.tie]", value)
	}
	for _, name := range slices.Sorted(maps.Keys(tables)) {
		if err := checkWagerName(name); err != nil {
			return err
		}
		if err := d.readWager(key+"."+name, name, tables[name]); err != nil {
			return err
		}
	}
	return nil
}

func (d *draft) readWager(key, name string, value any) error {
	entries, ok := value.(map[string]any)
	if !ok {
		return mistyped(key, "a table such as ["+key+"]", value)
	}
	w := d.wagers[name]
	if w == nil {
		w = &draftWager{Wager: Wager{Name: name}, offered: true}
		d.wagers[name] = w
	}
	// Zero stands for a limit that was never stated, so a stated one is checked here.
	limitInto := func(field *money.Amount) setter {
		return func(key string, value any) error {
			return cmp.Or(amountInto(field)(key, value), positive(key, *field))
		}
	}
	k := keys{
		"pays":       linesInto(&w.Pays),
		"commission": parsedInto(&w.Commission, money.ParseRate),
		"min":        limitInto(&w.Min),
		"max":        limitInto(&w.Max),
		"offered":    truthInto(&w.offered),
	}
	if err := k.read(key+".", entries); err != nil || w.Pays != nil {
		return err
	}
	standard, ok := standardWagers()[name].(map[string]any)
	if !ok {
		return faultAt(key, `is not inherited and not a standard wager, so it needs lines, as in pays = [{ winner = "tie", odds = "8:1" }]`)
	}
	return cmp.Or(k.read(key+".", standard), k.read(key+".", entries))
}

// rules gives the finished rules.
func (d *draft) rules() (Rules, error) {
	r := d.Rules
	for _, w := range d.wagers {
		if w.offered {
			wager := w.Wager
			wager.Min, wager.Max = cmp.Or(w.Min, r.SideMin), cmp.Or(w.Max, r.SideMax)
			r.Wagers = append(r.Wagers, wager)
		}
	}
	place := func(w Wager) int {
		if i := slices.Index(winnerWords, w.Name); i >= 0 {
			return i
		}
		return len(winnerWords)
	}
	slices.SortFunc(r.Wagers, func(a, b Wager) int { return cmp.Or(place(a)-place(b), cmp.Compare(a.Name, b.Name)) })
	return r, r.Validate()
}
