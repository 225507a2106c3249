package cli

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/baccarat/baccarat/internal/report"
	"github.com/baccarat/baccarat/internal/script"
	"github.com/baccarat/baccarat/internal/text"
	"github.com/baccarat/baccarat/money"
	"github.com/baccarat/baccarat/sim"
)

type simFlags struct {
	*runFlags
	records                                  *recordFlags
	guard                                    script.Guard
	shoes, sessions                          int64
	systems                                  []string
	wager, svg, replay                       string
	coups                                    int
	unit, bankroll, maxBet, target, stopLoss *money.Amount
	exact                                    bool
}

// sessionFlags are those that ask for sessions and not for plain shoes.
var sessionFlags = []string{"sessions", "system", "unit", "bankroll", "coups", "max-bet", "target", "stop-loss", "exact", "svg"}

func simCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "sim",
		Short: "Deal many shoes, to see what a wager or a betting system does",
		Long: `Deal many punto banco shoes, with burn and cut card.

--shoes stakes one unit on every coup. --sessions plays betting systems until
they are ruined, reach their target or stop-loss, or run out of coups. --exact
computes what those sessions come to, with no sampling. --replay plays them once
over recorded or typed results, coup by coup.

A system is a file of your own, in TOML (see baccarat systems) or Starlark, or:
  ` + strings.Join(sim.Systems(), ", ") + `

Ctrl-C reports on what has been dealt so far.`,
		Example: `  baccarat sim --shoes 1000000 --wager tie
  baccarat sim --system martingale --unit 10 --bankroll 1000 --coups 500
  baccarat sim --exact --system martingale --unit 10 --stop-loss 300
  baccarat sim --exact --system examples/against-the-streak.toml
  baccarat sim --system flat,paroli,oscar --wager follow --svg bands.svg
  baccarat sim --system examples/follow-the-dragon.star --sessions 2000
  baccarat sim --replay my-shoes.csv --system martingale --unit 10
  baccarat sim --replay BBPPTB --system paroli --svg trace.svg`,
		Args: noArgs,
	}
	f := &simFlags{
		runFlags: addRunFlags(cmd),
		records:  addRecordFlags(cmd),
		unit:     addAmountFlag(cmd, "unit", 0, "a system's smallest stake (default: the table's minimum)"),
		bankroll: addAmountFlag(cmd, "bankroll", 0, "the chips that a session starts with (default: 100 units)"),
		maxBet:   addAmountFlag(cmd, "max-bet", 0, "the largest stake (default: the table's maximum)"),
		target:   addAmountFlag(cmd, "target", 0, "end a session once its chips come to this much"),
		stopLoss: addAmountFlag(cmd, "stop-loss", 0, "end a session once it has lost this much"),
	}
	f.records.addSkipFlag()
	cmd.Flags().Int64Var(&f.shoes, "shoes", 1_000_000, "stake one unit on every coup of `N` shoes")
	cmd.Flags().Int64Var(&f.sessions, "sessions", 10_000, "play `N` sessions of each system")
	cmd.Flags().StringArrayVar(&f.systems, "system", []string{"flat"}, "a system (`NAME|FILE`); give several, apart by commas, to compare them")
	cmd.Flags().StringVar(&f.wager, "wager", "banker", "the wager's `NAME`; a system may also follow or oppose the last winner")
	cmd.Flags().IntVar(&f.coups, "coups", 200, "end a session after `N` coups; a replay goes to the end unless this is given")
	cmd.Flags().BoolVar(&f.exact, "exact", false, "compute the sessions' chances in place of sampling them")
	cmd.Flags().StringVar(&f.svg, "svg", "", "draw the chips, as percentile bands or a replay's trace, in this `FILE`")
	cmd.Flags().StringVar(&f.replay, "replay", "", "play over these `RESULTS`, such as BBPT, or those in a file (- for standard input)")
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
		switch {
		case f.given("shoes") || !f.followsWinner() && !slices.ContainsFunc(sessionFlags, f.given):
			return f.dealShoes()
		case f.exact:
			return f.computeSessions()
		}
		return f.playSessions()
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
	ctx, end := f.watch(&run, progress{total: f.shoes, noun: "shoe"})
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
	ctx, end := f.watch(&run, progress{total: f.sessions, noun: "session"})
	var results []sim.SessionsReport
	err = f.guard.Watch(ctx, func(ctx context.Context) (err error) {
		results, err = run.Sessions(ctx, plan, f.sessions)
		return err
	})
	end()
	if err != nil {
		return byFlag(err)
	}
	for _, r := range results {
		f.warnOfRefusals(r.System, r.BelowMinimum)
	}
	if err := writeReports(f.format, report.Sessions(run.Rules, results), results...); err != nil {
		return err
	}
	return f.draw(func() string { return report.Bands(results) })
}

func (f *simFlags) computeSessions() error {
	run, plan, err := f.plan()
	if err != nil {
		return err
	}
	warnUnused(f.cmd, "--exact deals no shoes", "sessions", "seed", "cut")
	ctx, end := f.watch(&run, progress{total: int64(plan.Coups * len(plan.Systems)), noun: "coup", uneven: true})
	results, err := run.Exact(ctx, plan)
	end()
	if err != nil {
		return byFlag(err)
	}
	if err := writeReports(f.format, report.Exact(run.Rules, results), results...); err != nil {
		return err
	}
	return f.draw(func() string { return report.ExactBands(results) })
}

func (f *simFlags) warnOfRefusals(system string, stakes int64) {
	if stakes > 0 {
		fmt.Fprintf(f.cmd.ErrOrStderr(), "warning: %s asked for %s below the table's minimum, which the table refused\n", text.Printable(system), text.Plural(stakes, "stake"))
	}
}

// checkSVG keeps a long run from ending on a folder that is not there.
func (f *simFlags) checkSVG(systems []sim.System) error {
	inputs := []string{f.rules.name, f.replay}
	for _, system := range systems {
		inputs = append(inputs, system.Name)
	}
	if _, err := os.Stat(filepath.Dir(f.svg)); err != nil {
		return fmt.Errorf("--svg %s: there is no such folder; make it first", f.svg)
	}
	return spareInputs("--svg", f.svg, inputs...)
}

func (f *simFlags) draw(picture func() string) error {
	if f.svg == "" {
		return nil
	}
	if err := writeWhole(f.svg, []byte(picture())); err != nil {
		return fmt.Errorf("--svg: %w", err)
	}
	return nil
}

func (f *simFlags) plan() (sim.Run, sim.Plan, error) {
	plan := sim.Plan{Wager: f.wager, Unit: *f.unit, Bankroll: *f.bankroll, MaxBet: *f.maxBet, Target: *f.target, StopLoss: *f.stopLoss, Coups: f.coups, Bands: f.svg != ""}
	for _, name := range []string{"unit", "bankroll", "max-bet", "target", "stop-loss"} {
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
	if err != nil {
		return run, plan, err
	}
	if !slices.ContainsFunc(plan.Systems, func(s sim.System) bool { return s.Wagers() == nil }) {
		warnUnused(f.cmd, "the system's file says where to stake", "wager")
	}
	return run, plan, f.checkSVG(plan.Systems)
}
