package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/baccarat/baccarat/say"
	"github.com/baccarat/baccarat/sim"
)

// runFlags are the flags that sim and count share.
type runFlags struct {
	cmd     *cobra.Command
	rules   *rulesFlags
	seed    *seedFlag
	workers *int
	format  formatFlags
}

func addRunFlags(cmd *cobra.Command) *runFlags {
	return &runFlags{
		cmd: cmd, rules: addRulesFlags(cmd), seed: addSeedFlag(cmd), format: addFormatFlags(cmd),
		workers: cmd.Flags().Int("workers", 0, "deal on up to `N` cores at once; the result is the same (default: all)"),
	}
}

func (f *runFlags) given(name string) bool { return f.cmd.Flags().Changed(name) }

// refuse fails if any of the flags was given.
func (f *runFlags) refuse(why string, flags ...string) error {
	for _, name := range flags {
		if f.given(name) {
			return fmt.Errorf("--%s %s", name, why)
		}
	}
	return nil
}

// load also makes sure that the rules offer the wager, unless it is empty.
func (f *runFlags) load(wager string) (sim.Run, error) {
	rules, err := loadPuntoBanco(f.rules)
	if err != nil {
		return sim.Run{}, err
	}
	if _, err := rules.Wager(wager); err != nil && wager != "" {
		return sim.Run{}, withOffer(err, wager)
	}
	if f.given("workers") && *f.workers < 1 {
		return sim.Run{}, say.Fail("sim.workers", "workers", *f.workers).At("--workers")
	}
	return sim.Run{Rules: rules, Seed: f.seed.value(), Workers: *f.workers}, nil
}

// byFlag names the setting that an analysis refuses as its flag.
func byFlag(err error) error {
	fault, ok := errors.AsType[*say.Error](err)
	if !ok || fault.Field == "" || fault.File != "" {
		return err
	}
	flag := strings.NewReplacer("_", "-", "systems", "system").Replace(fault.Field)
	return fault.At("--" + flag)
}

// watch readies a run to show its progress and to stop at Ctrl-C. Call the
// function that it returns as soon as the run ends.
func (f *runFlags) watch(run *sim.Run, p progress) (context.Context, func()) {
	ctx, stop := signal.NotifyContext(f.cmd.Context(), os.Interrupt)
	p.out = f.cmd.ErrOrStderr()
	run.Progress = func(done int64) { p.show(done, time.Now()) }
	return ctx, func() {
		p.end(ctx.Err() != nil)
		stop()
	}
}
