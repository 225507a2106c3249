package house

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/baccarat/baccarat/money"
)

// TOML writes valid rules as a rules file that extends nothing.
func (r Rules) TOML() string {
	var b strings.Builder
	key := func(name string, value any) {
		switch v := value.(type) {
		case int, bool:
		case money.Amount:
			value = strconv.Quote(v.String())
			if v%100 == 0 {
				value = int64(v / 100)
			}
		default:
			value = quoted(fmt.Sprint(v))
		}
		fmt.Fprintf(&b, "%s = %v\n", name, value)
	}
	key("format", format)
	if r.About != "" {
		key("about", r.About)
	}
	key("game", r.Game)
	key("decks", r.Decks)
	key("seats", r.Seats)
	key("burn", r.Burn)
	key("cut", r.Cut)
	if r.Game != PuntoBanco {
		key("bank", r.Bank)
		key("min_bank", r.MinBank)
		key("min_stake", r.MinStake)
		key("max_stake", r.MaxStake)
		key("cagnotte", r.Cagnotte)
		key("punter_five", r.PunterFive)
		key("banker_draw", r.BankerDraw)
		return b.String()
	}
	key("dealer", r.Dealer)
	key("commission_step", r.CommissionStep)
	key("defer_commission", r.DeferCommission)
	key("side_min", r.SideMin)
	key("side_max", r.SideMax)
	for _, w := range r.Wagers {
		name := w.Name
		if !isBareKey(name) {
			name = `"` + name + `"`
		}
		fmt.Fprintf(&b, "\n[wagers.%s]\n", name)
		key("min", w.Min)
		key("max", w.Max)
		if w.Commission > 0 {
			key("commission", w.Commission)
		}
		b.WriteString("pays = [\n")
		for _, line := range w.Pays {
			fmt.Fprintf(&b, "  %s,\n", line.write(inTOML))
		}
		b.WriteString("]\n")
	}
	return b.String()
}

var isBareKey = regexp.MustCompile(`^[\w-]+$`).MatchString
