package house

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/internal/ending"
	"github.com/baccarat/baccarat/internal/tomlfile"
	"github.com/baccarat/baccarat/money"
)

// format is the version of the rules file that this release reads and writes.
const format = 1

// pending is rules while a chain of files is applied to them. It keeps what Rules
// drops: wagers that are off the table, and which limits were never stated.
type pending struct {
	Rules
	wagers map[string]*pendingWager
}

type pendingWager struct {
	Wager
	offered bool
}

// newPending gives the defaults of a game, for a file that extends nothing.
func newPending(game Game) pending {
	p := pending{Rules: Rules{Game: game}, wagers: map[string]*pendingWager{}}
	if game == PuntoBanco {
		p.Decks, p.Seats, p.Burn, p.Cut = 8, 7, true, 14
		p.Dealer, p.CommissionStep, p.SideMin, p.SideMax = House, money.Cent, money.Units(1), money.Units(500)
		return p
	}
	p.Bank, p.MinStake, p.PunterFive, p.BankerDraw = Players, money.Units(5), FiveFree, BankerFree
	p.Decks, p.Seats, p.Cut, p.MinBank = 6, 9, 7, money.Units(20)
	if game == Banque {
		p.Decks, p.Seats, p.Cut, p.MinBank = 3, 11, 10, money.Units(100)
	}
	return p
}

// apply restates the keys that one file gives.
func (p *pending) apply(entries map[string]any) error {
	// A later format may have keys that this release does not know, so it is checked first.
	if value, stated := entries["format"]; stated && value != int64(format) {
		return faultAt("format", "rules.format", "format", fmt.Sprint(value), "known", format)
	}
	game := cmp.Or(p.Game, PuntoBanco)
	if value, stated := entries["game"]; stated {
		if err := cmp.Or(tomlfile.WordInto(&game)("game", value), oneOf("game", game, PuntoBanco, CheminDeFer, Banque)); err != nil {
			return err
		}
	}
	p.becomes(game)
	p.About = ""
	if entries["bank"] == string(House) && game == CheminDeFer {
		// A player's freedom and cagnotte are not inherited by the house.
		p.BankerDraw, p.Cagnotte = BankerChart, 0
	}
	return p.keys().Read("", entries)
}

// becomes changes the game, and keeps the inherited keys that the new one has too.
func (p *pending) becomes(game Game) {
	switch old := p.Rules; {
	case old.Game == "":
		*p = newPending(game)
	case (old.Game == PuntoBanco) != (game == PuntoBanco):
		*p = newPending(game)
		p.Decks, p.Seats, p.Burn, p.Cut = old.Decks, old.Seats, old.Burn, old.Cut
	case old.Game != game && game == Banque:
		p.Bank, p.BankerDraw = Players, BankerFree
	}
	p.Game = game
}

func (p *pending) keys() tomlfile.Keys {
	readEarlier := func(string, any) error { return nil }
	k := tomlfile.Keys{
		"format": readEarlier, "extends": readEarlier, "game": readEarlier,
		"about": tomlfile.WordInto(&p.About),
		"decks": tomlfile.NumberInto(&p.Decks),
		"seats": tomlfile.NumberInto(&p.Seats),
		"burn":  tomlfile.TruthInto(&p.Burn),
		"cut":   tomlfile.NumberInto(&p.Cut),
	}
	if p.Game == PuntoBanco {
		k["dealer"] = tomlfile.WordInto(&p.Dealer)
		k["commission_step"] = amountInto(&p.CommissionStep)
		k["defer_commission"] = tomlfile.TruthInto(&p.DeferCommission)
		k["side_min"] = amountInto(&p.SideMin)
		k["side_max"] = amountInto(&p.SideMax)
		k["wagers"] = p.readWagers
		return k
	}
	k["bank"] = tomlfile.WordInto(&p.Bank)
	k["min_bank"] = amountInto(&p.MinBank)
	k["min_stake"] = amountInto(&p.MinStake)
	k["max_stake"] = amountInto(&p.MaxStake)
	k["cagnotte"] = tomlfile.ParsedInto(&p.Cagnotte, money.ParseRate)
	k["punter_five"] = tomlfile.WordInto(&p.PunterFive)
	k["banker_draw"] = tomlfile.WordInto(&p.BankerDraw)
	return k
}

func (p *pending) readWagers(key string, value any) error {
	tables, ok := value.(map[string]any)
	if !ok {
		return tomlfile.Mistyped(key, "wagers", value)
	}
	for _, name := range slices.Sorted(maps.Keys(tables)) {
		if err := checkWagerName(name); err != nil {
			return err
		}
		if err := p.readWager(key+"."+name, name, tables[name]); err != nil {
			return err
		}
	}
	return nil
}

func (p *pending) readWager(key, name string, value any) error {
	entries, ok := value.(map[string]any)
	if !ok {
		return tomlfile.Mistyped(key, "wager", value)
	}
	w := p.wagers[name]
	if w == nil {
		w = &pendingWager{Wager: Wager{Name: name}, offered: true}
		p.wagers[name] = w
	}
	// Zero stands for a limit that was never stated, so a stated one is checked here.
	limitInto := func(field *money.Amount) tomlfile.Setter {
		return func(key string, value any) error {
			return cmp.Or(amountInto(field)(key, value), positive(key, *field))
		}
	}
	k := tomlfile.Keys{
		"pays":       tomlfile.TablesInto(&w.Pays, "lines", readLine),
		"commission": tomlfile.ParsedInto(&w.Commission, money.ParseRate),
		"min":        limitInto(&w.Min),
		"max":        limitInto(&w.Max),
		"offered":    tomlfile.TruthInto(&w.offered),
	}
	if err := k.Read(key+".", entries); err != nil || w.Pays != nil {
		return err
	}
	standard, ok := standardWagers()[name].(map[string]any)
	if !ok {
		return faultAt(key, "rules.needs-lines")
	}
	return cmp.Or(k.Read(key+".", standard), k.Read(key+".", entries))
}

// rules gives the finished rules.
func (p *pending) rules() (Rules, error) {
	r := p.Rules
	for _, w := range p.wagers {
		if w.offered {
			wager := w.Wager
			wager.Min, wager.Max = cmp.Or(w.Min, r.SideMin), cmp.Or(w.Max, r.SideMax)
			r.Wagers = append(r.Wagers, wager)
		}
	}
	place := func(w Wager) int {
		if i := slices.Index(ending.Winners[:], coup.Winner(w.Name)); i >= 0 {
			return i
		}
		return len(ending.Winners)
	}
	slices.SortFunc(r.Wagers, func(a, b Wager) int { return cmp.Or(place(a)-place(b), cmp.Compare(a.Name, b.Name)) })
	return r, r.Validate()
}

func amountInto(field *money.Amount) tomlfile.Setter { return tomlfile.ParsedInto(field, money.Parse) }
