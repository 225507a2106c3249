package sim

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"strings"

	"github.com/baccarat/baccarat/internal/tomlfile"
	"github.com/baccarat/baccarat/say"
)

// The limits of a system file.
const (
	maxStakes  = 10_000
	maxUnits   = 1_000_000_000_000_000 // above any table's maximum, even if a unit is a cent
	maxEntries = 1000
	maxAfter   = 50 // so that all entries have fewer letters than a pattern can number
)

const restart, stay = "restart", "stay"

// systemFile is a ladder of stakes, and where to place them.
type systemFile struct {
	tomlfile.File
	stakes    []int64 // in hundredths of a unit
	win, loss int     // steps along the stakes; a restart goes back past all of them
	end       string
	bet       []entry
}

// entry backs a wager when the shoe's winners end in some letters, which are P and B.
type entry struct {
	after, on string
	key       string // of on, in the file
}

// ReadSystem reads a system from TOML, such as:
//
//	stakes = [1, 3, 2, 4]  # in units; a session starts on the first
//	win = 1                # steps along the stakes (negative goes back), or "restart"
//	loss = "restart"
//	end = "restart"        # past the last stake: "restart" (the default) or "stay"
//	bet = [{ after = "BB", on = "player" }, { after = "PP", on = "banker" }]
//
// The first entry of bet whose after matches the end of this shoe's winners, ties dropped,
// says where to stake, and with no match the coup is sat out. Without bet, every coup is
// staked on the plan's wager. An error has the name as its File, and a Line.
func ReadSystem(name string, r io.Reader) (System, error) {
	file, err := tomlfile.Read(name, r)
	if err != nil {
		return System{}, err
	}
	entries, err := file.Entries()
	if err != nil {
		return System{}, err
	}
	f := &systemFile{File: file, end: restart}
	if err := f.read(entries); err != nil {
		return System{}, file.Place(err)
	}
	return System{Name: name, file: f}, nil
}

func (f *systemFile) read(entries map[string]any) error {
	err := tomlfile.Keys{
		"stakes": f.readStakes,
		"win":    stepsInto(&f.win),
		"loss":   stepsInto(&f.loss),
		"end":    tomlfile.WordInto(&f.end),
		"bet":    tomlfile.TablesInto(&f.bet, "entries", readEntry),
	}.Read("", entries)
	switch {
	case err != nil:
		return err
	case f.stakes == nil:
		return &say.Error{Say: say.New("system.no-stakes"), Line: 1}
	case len(f.stakes) > 1 && (entries["win"] == nil || entries["loss"] == nil):
		return say.Fail("system.no-steps").At("stakes")
	case f.end != restart && f.end != stay:
		return say.Fail("rules.not-one-of", "value", f.end, "allowed", []string{restart, stay}).At("end")
	case entries["bet"] != nil && (len(f.bet) < 1 || len(f.bet) > maxEntries):
		return say.Fail("system.entry-count", "entries", len(f.bet), "max", maxEntries).At("bet")
	}
	return nil
}

func (f *systemFile) readStakes(key string, value any) error {
	items, ok := value.([]any)
	if !ok {
		return tomlfile.Mistyped(key, "stakes", value)
	}
	if len(items) < 1 || len(items) > maxStakes {
		return say.Fail("system.stake-count", "stakes", len(items), "max", maxStakes).At(key)
	}
	for i, item := range items {
		stake, err := readStake(fmt.Sprintf("%s[%d]", key, i+1), item)
		if err != nil {
			return err
		}
		f.stakes = append(f.stakes, stake)
	}
	return nil
}

func readStake(key string, value any) (hundredths int64, _ error) {
	switch units := value.(type) {
	case int64:
		if units > 0 && units <= maxUnits {
			return units * hundredthsInUnit, nil
		}
	case float64:
		if rounded := math.Round(units * hundredthsInUnit); units > 0 && units <= maxUnits && rounded/hundredthsInUnit == units {
			return int64(rounded), nil
		}
	default:
		return 0, tomlfile.Mistyped(key, "stake", value)
	}
	return 0, say.Fail("system.bad-stake", "value", fmt.Sprint(value), "max", int64(maxUnits)).At(key)
}

func stepsInto(steps *int) tomlfile.Setter {
	return func(key string, value any) error {
		if value == restart {
			*steps = -maxStakes
			return nil
		}
		n, ok := value.(int64)
		if !ok {
			return tomlfile.Mistyped(key, "steps", value)
		}
		*steps = int(min(max(n, -maxStakes), maxStakes)) // further steps end in the same place
		return nil
	}
}

func readEntry(path string, keys map[string]any) (entry, error) {
	e := entry{key: path + ".on"}
	err := tomlfile.Keys{"after": tomlfile.WordInto(&e.after), "on": tomlfile.WordInto(&e.on)}.Read(path+".", keys)
	typed := e.after
	e.after = strings.ToUpper(strings.Join(strings.Fields(typed), ""))
	switch {
	case e.on == "":
		err = cmp.Or[error](err, say.Fail("system.no-wager").At(path))
	case strings.Trim(e.after, "PB") != "":
		err = say.Fail("system.bad-after", "value", typed).At(path + ".after")
	case len(e.after) > maxAfter:
		err = say.Fail("system.long-after", "max", maxAfter).At(path + ".after")
	}
	return e, err
}
