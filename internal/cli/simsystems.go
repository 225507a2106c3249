package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/baccarat/baccarat/internal/text"
	"github.com/baccarat/baccarat/internal/typed"
	"github.com/baccarat/baccarat/sim"
)

func (f *simFlags) loadSystems() ([]sim.System, error) {
	var systems []sim.System
	printed := f.scriptPrinter()
	for _, list := range f.systems {
		names := []string{list}
		if _, err := os.Stat(list); err != nil { // a file's name may have a comma
			names = strings.Split(list, ",")
		}
		for _, name := range names {
			system, err := f.loadSystem(strings.TrimSpace(name), printed)
			if err != nil {
				return nil, err
			}
			systems = append(systems, system)
		}
	}
	return systems, nil
}

func (f *simFlags) loadSystem(name string, printed func(string)) (sim.System, error) {
	if system, ok := typed.System(name); ok {
		return system, nil
	}
	file, err := openSystem(name)
	if err != nil {
		return sim.System{}, fmt.Errorf("--system: %w", err)
	}
	defer file.Close()
	// Not only at the end, since some editors add .txt.
	if strings.Contains(strings.ToLower(filepath.Base(name)), ".toml") && filepath.Ext(name) != ".star" {
		return sim.ReadSystem(name, file)
	}
	return f.guard.Load(name, file, printed)
}

// scriptPrinter shows the first lines that scripts print: a run calls them millions of times.
func (f *simFlags) scriptPrinter() func(string) {
	const mostLines, mostLetters = 1000, 1000
	var mu sync.Mutex
	lines := 0
	return func(line string) {
		mu.Lock()
		defer mu.Unlock()
		if lines++; lines <= mostLines {
			fmt.Fprintln(f.cmd.ErrOrStderr(), text.Printable(fmt.Sprintf("%.*s", mostLetters, line)))
		} else if lines == mostLines+1 {
			fmt.Fprintf(f.cmd.ErrOrStderr(), "baccarat: only the first %s printed lines are shown\n", text.Count(mostLines))
		}
	}
}
