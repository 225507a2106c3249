package sim

import (
	"bytes"
	"embed"
	"slices"

	"github.com/baccarat/baccarat/money"
)

// System is a way to choose stakes: one of [BuiltIn], a file that [ReadSystem] has read, or your own.
type System struct {
	Name string
	// New makes the strategy for one session. Sessions are played on several
	// goroutines at once, so two strategies must share nothing that changes.
	// It is nil in a built-in system or a file, which plays a whole shoe at a time.
	New func() Strategy

	// A system that is no strategy has one of these.
	progression func() progression
	file        *systemFile
}

// Wagers lists those that a system file's bet names. It is empty where the plan's wager is backed.
func (s System) Wagers() (names []string) {
	for _, e := range s.entries() {
		if !slices.Contains(names, e.on) {
			names = append(names, e.on)
		}
	}
	return names
}

func (s System) entries() []entry {
	if s.file == nil {
		return nil
	}
	return s.file.bet
}

// newProgression is for a unit, and for stakes that are cut down to a maximum.
func (s System) newProgression(unit, maximum money.Amount) progression {
	if s.file != nil {
		return newLadder(s.file, unit, maximum)
	}
	return s.progression()
}

//go:embed systems/*.toml
var systemFiles embed.FS

// endless are the built-in systems that have no last stake, so that no file can say them.
var endless = map[string]func() progression{
	"fibonacci":  func() progression { return new(fibonacci) },
	"dalembert":  func() progression { return new(dalembert) },
	"labouchere": func() progression { return new(labouchere) },
	"oscar":      func() progression { return new(oscar) },
}

// Systems lists the names of the built-in systems.
func Systems() []string {
	return []string{"flat", "martingale", "paroli", "fibonacci", "dalembert", "labouchere", "1-3-2-6", "oscar"}
}

// BuiltIn finds one of [Systems].
func BuiltIn(name string) (System, bool) {
	if progression := endless[name]; progression != nil {
		return System{Name: name, progression: progression}, true
	}
	source, err := systemFiles.ReadFile("systems/" + name + ".toml")
	if err != nil {
		return System{}, false
	}
	system, err := ReadSystem(name, bytes.NewReader(source))
	return system, err == nil
}

// Source is the text of the system's file, or "" if it has none.
func (s System) Source() string {
	if s.file == nil {
		return ""
	}
	return s.file.Source
}
