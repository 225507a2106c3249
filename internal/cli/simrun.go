package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/baccarat/baccarat/internal/text"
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
	if !ok || fault.Field == "" {
		return err
	}
	flag := strings.NewReplacer("_", "-", "systems", "system").Replace(fault.Field)
	return fault.At("--" + flag)
}

// watch readies a run to show its progress and to stop at Ctrl-C. Call the
// function that it returns as soon as the run ends.
func (f *runFlags) watch(run *sim.Run, total int64, noun string) (context.Context, func()) {
	ctx, stop := signal.NotifyContext(f.cmd.Context(), os.Interrupt)
	p := &progress{out: f.cmd.ErrOrStderr(), total: total, noun: noun, began: time.Now(), due: time.Second}
	run.Progress = p.show
	return ctx, func() {
		p.end(ctx.Err() != nil)
		stop()
	}
}

// progress keeps one line up to date on a terminal, and elsewhere adds one now and then.
type progress struct {
	out         io.Writer
	noun        string
	done, total int64
	began       time.Time
	due         time.Duration
	width       int // of the line on the terminal
}

func (p *progress) show(done int64) {
	p.done = done
	elapsed := time.Since(p.began)
	if elapsed < p.due || done == p.total {
		return
	}
	left := time.Duration(min(float64(elapsed)*float64(p.total-done)/float64(done), 1e18))
	line := fmt.Sprintf("%d%% of %s, about %s to go; Ctrl-C reports now", 100*done/p.total, text.Plural(p.total, p.noun), left.Round(time.Second))
	if !isTerminal(p.out) {
		fmt.Fprintln(p.out, line)
		p.due = elapsed + 10*time.Second
		return
	}
	p.width = max(p.width, len(line))
	fmt.Fprintf(p.out, "\r%-*s", p.width, line)
	p.due = elapsed + time.Second/4
}

func (p *progress) end(interrupted bool) {
	if p.width > 0 {
		fmt.Fprintf(p.out, "\r%*s\r", p.width+len("^C"), "")
	}
	if interrupted && p.done > 0 && p.done < p.total {
		fmt.Fprintf(p.out, "baccarat: interrupted after %s of %s\n", text.Count(p.done), text.Plural(p.total, p.noun))
	}
}
