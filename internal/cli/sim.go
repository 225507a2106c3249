package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/spf13/cobra"

	"github.com/baccarat/baccarat/internal/report"
	"github.com/baccarat/baccarat/internal/script"
	"github.com/baccarat/baccarat/internal/text"
	"github.com/baccarat/baccarat/money"
	"github.com/baccarat/baccarat/sim"
)

type simFlags struct {
	*runFlags
	records                        *recordFlags
	guard                          script.Guard
	shoes, sessions                int64
	systems                        []string
	wager, svg, replay             string
	coups                          int
	unit, bankroll, maxBet, target *money.Amount
}

// sessionFlags are those that ask for sessions and not for plain shoes.
var sessionFlags = []string{"sessions", "system", "unit", "bankroll", "coups", "max-bet", "target", "svg"}

func simCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "sim",
		Short: "Deal many shoes, to see what a wager or a betting system does",
		Long: `Deal many punto banco shoes, with burn and cut card.

--shoes stakes one unit on every coup. --sessions plays betting systems until
they are ruined, reach their target or run out of coups. --replay plays them
once over recorded coups.

A system is a Starlark file of your own, or one of these:
  ` + strings.Join(sim.Systems(), ", ") + `

Ctrl-C reports on what has been dealt so far.`,
		Example: `  baccarat sim --shoes 1000000 --wager tie
  baccarat sim --system martingale --unit 10 --bankroll 1000 --coups 500
  baccarat sim --system flat,paroli,oscar --wager follow --svg bands.svg
  baccarat sim --system examples/follow-the-dragon.star --sessions 2000
  baccarat sim --replay my-shoes.csv --system martingale --unit 10`,
		Args: noArgs,
	}
	f := &simFlags{
		runFlags: addRunFlags(cmd),
		records:  addRecordFlags(cmd),
		unit:     addAmountFlag(cmd, "unit", 0, "a system's smallest stake (default: the table's minimum)"),
		bankroll: addAmountFlag(cmd, "bankroll", 0, "the chips that a session starts with (default: 100 units)"),
		maxBet:   addAmountFlag(cmd, "max-bet", 0, "the largest stake (default: the table's maximum)"),
		target:   addAmountFlag(cmd, "target", 0, "end a session once its chips come to this much"),
	}
	f.records.addSkipFlag()
	cmd.Flags().Int64Var(&f.shoes, "shoes", 1_000_000, "stake one unit on every coup of `N` shoes")
	cmd.Flags().Int64Var(&f.sessions, "sessions", 10_000, "play `N` sessions of each system")
	cmd.Flags().StringArrayVar(&f.systems, "system", []string{"flat"}, "a system (`NAME|FILE.star`); give several, apart by commas, to compare them")
	cmd.Flags().StringVar(&f.wager, "wager", "banker", "the wager's `NAME`; a system may also follow or oppose the last winner")
	cmd.Flags().IntVar(&f.coups, "coups", 200, "end a session after `N` coups; a replay goes to the end unless this is given")
	cmd.Flags().StringVar(&f.svg, "svg", "", "draw the percentile bands of the chips in this `FILE`")
	cmd.Flags().StringVar(&f.replay, "replay", "", "play over the coups recorded in this `FILE` (- for standard input)")
	// These fail only for a flag that is not there.
	_ = cmd.RegisterFlagCompletionFunc("wager", completeWagers(f.rules, sim.Follow, sim.Oppose))
	_ = cmd.RegisterFlagCompletionFunc("system", cobra.FixedCompletions(sim.Systems(), cobra.ShellCompDirectiveDefault))
	cmd.RunE = func(*cobra.Command, []string) error {
		if f.given("replay") {
			return f.playRecord()
		}
		if err := f.refuse("says how to read a record; give --replay FILE too", append([]string{"skip-unreadable"}, layoutFlags...)...); err != nil {
			return err
		}
		if !f.given("shoes") && (f.followsWinner() || slices.ContainsFunc(sessionFlags, f.given)) {
			return f.playSessions()
		}
		return f.dealShoes()
	}
	return cmd
}

func (f *simFlags) followsWinner() bool { return f.wager == sim.Follow || f.wager == sim.Oppose }

func (f *simFlags) dealShoes() error {
	if err := f.refuse("does not go with --shoes, which stakes one unit on every coup; use --sessions to play a system", sessionFlags...); err != nil {
		return err
	}
	run, err := f.load(f.wager)
	if err != nil {
		return err
	}
	ctx, end := f.watch(&run, f.shoes, "shoe")
	result, err := run.Shoes(ctx, f.wager, f.shoes)
	end()
	if err != nil {
		return byFlag(err)
	}
	return writeReports(f.format, report.Shoes(run.Rules, result), result)
}

func (f *simFlags) playSessions() error {
	run, plan, err := f.plan()
	if err != nil {
		return err
	}
	if err := spareInputs("--svg", f.svg, append([]string{f.rules.name}, f.systems...)...); err != nil {
		return err
	}
	// A long run should not end on a folder that is not there.
	if _, err := os.Stat(filepath.Dir(f.svg)); err != nil {
		return fmt.Errorf("--svg %s: there is no such folder; make it first", f.svg)
	}
	ctx, end := f.watch(&run, f.sessions, "session")
	var results []sim.SessionsReport
	err = f.guard.Watch(ctx, func(ctx context.Context) (err error) {
		results, err = run.Sessions(ctx, plan, f.sessions)
		return err
	})
	end()
	if err != nil {
		return byFlag(err)
	}
	if err := writeReports(f.format, report.Sessions(run.Rules, results), results...); err != nil || !plan.Bands {
		return err
	}
	if err := writeWhole(f.svg, []byte(report.Bands(results))); err != nil {
		return fmt.Errorf("--svg: %w", err)
	}
	return nil
}

func (f *simFlags) plan() (sim.Run, sim.Plan, error) {
	plan := sim.Plan{Wager: f.wager, Unit: *f.unit, Bankroll: *f.bankroll, MaxBet: *f.maxBet, Target: *f.target, Coups: f.coups, Bands: f.svg != ""}
	for _, name := range []string{"unit", "bankroll", "max-bet", "target"} {
		if f.given(name) && f.cmd.Flag(name).Value.String() == "0" {
			return sim.Run{}, plan, fmt.Errorf("--%s must be above zero; leave it out for the default", name)
		}
	}
	offered := f.wager
	if f.followsWinner() {
		offered = ""
	}
	run, err := f.load(offered)
	if err == nil {
		plan.Systems, err = f.loadSystems()
	}
	return run, plan, err
}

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
	if system, ok := sim.BuiltIn(strings.ReplaceAll(strings.ToLower(name), "'", "")); ok {
		return system, nil
	}
	file, err := os.Open(name)
	if errors.Is(err, fs.ErrNotExist) {
		return sim.System{}, fmt.Errorf("--system: %s is neither a system nor a file; the systems are %s", text.Quote(name), text.List(sim.Systems(), "and"))
	}
	if err != nil {
		return sim.System{}, fmt.Errorf("--system: %w", err)
	}
	defer file.Close()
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
