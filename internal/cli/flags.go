package cli

import (
	"crypto/rand"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/text"
	"github.com/baccarat/baccarat/money"
	"github.com/baccarat/baccarat/say"
)

// rulesFlags are --rules, --decks and --cut, which mean the same in every command.
type rulesFlags struct {
	cmd   *cobra.Command
	name  string
	decks *int // nil where the command reads --decks itself
	cut   *int
}

func addRulesFlags(cmd *cobra.Command) *rulesFlags {
	f := addRulesFlag(cmd)
	f.decks = cmd.Flags().Int("decks", 0, "`N` decks in the shoe, 1 to 12 (default: as the rules say)")
	return f
}

func addRulesFlag(cmd *cobra.Command) *rulesFlags {
	f := &rulesFlags{cmd: cmd, cut: addCutFlag(cmd)}
	cmd.Flags().StringVar(&f.name, "rules", house.Presets()[0], "a preset or a rules file (`PRESET|FILE`)")
	_ = cmd.RegisterFlagCompletionFunc("rules", completeRules) // fails only for a flag that is not there
	return f
}

func addCutFlag(cmd *cobra.Command) *int {
	return cmd.Flags().Int("cut", 0, "`N` cards behind the cut card (default: as the rules say)")
}

func (f *rulesFlags) load() (house.Rules, error) {
	rules, err := house.Load(f.name)
	switch {
	case err != nil || f.decks == nil:
		return rules, err
	case f.cmd.Flags().Changed("decks"):
		return f.withDecks(rules, *f.decks)
	case f.cmd.Flags().Changed("cut"):
		return f.withDecks(rules, rules.Decks)
	}
	return rules, nil
}

// withDecks applies --cut too, since each bounds the other.
func (f *rulesFlags) withDecks(rules house.Rules, decks int) (house.Rules, error) {
	rules.Decks = decks
	cut := f.cmd.Flags().Changed("cut")
	if cut {
		rules.Cut = *f.cut
	}
	err := rules.Validate()
	if fault, ok := errors.AsType[*say.Error](err); ok && cut && fault.Field == "cut" {
		return house.Rules{}, byFlag(err)
	} else if err != nil {
		return house.Rules{}, fmt.Errorf("--decks %d: %w", decks, err)
	}
	return rules, nil
}

// warnUnused tells of each of the flags that was given.
func warnUnused(cmd *cobra.Command, why string, flags ...string) {
	for _, name := range flags {
		if cmd.Flags().Changed(name) {
			fmt.Fprintf(cmd.ErrOrStderr(), "warning: --%s is not used: %s\n", name, why)
		}
	}
}

// completeRules offers the presets, and files where none of them fits.
func completeRules(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
	var names []string
	for _, name := range house.Presets() {
		if strings.HasPrefix(name, typed) {
			names = append(names, name)
		}
	}
	return names, cobra.ShellCompDirectiveDefault
}

// seedFlag is --seed.
type seedFlag struct {
	cmd    *cobra.Command
	number uint64
}

func addSeedFlag(cmd *cobra.Command) *seedFlag {
	f := &seedFlag{cmd: cmd}
	cmd.Flags().Uint64Var(&f.number, "seed", 0, "a whole number `N` that makes the run repeatable (default: random)")
	return f
}

func (f *seedFlag) given() bool { return f.cmd.Flags().Changed("seed") }

// value is the number given, or else a fresh random one.
func (f *seedFlag) value() uint64 {
	if f.given() {
		return f.number
	}
	var random [8]byte
	_, _ = rand.Read(random[:]) // documented never to fail
	return binary.BigEndian.Uint64(random[:])
}

func addJSONFlag(cmd *cobra.Command) *bool {
	return cmd.Flags().Bool("json", false, "write JSON for programs")
}

// amountFlag is a flag that takes an amount as people type it.
type amountFlag money.Amount

func addAmountFlag(cmd *cobra.Command, name string, value money.Amount, usage string) *money.Amount {
	cmd.Flags().Var((*amountFlag)(&value), name, usage)
	return &value
}

func (f *amountFlag) String() string { return money.Amount(*f).Short() }

func (f *amountFlag) Type() string { return "AMOUNT" }

func (f *amountFlag) Set(typed string) error {
	amount, err := money.Parse(typed)
	*f = amountFlag(amount)
	return err
}

// noArgs refuses arguments, and knows the commonest one: a preset without its flag.
func noArgs(cmd *cobra.Command, args []string) error {
	switch {
	case len(args) == 0:
		return nil
	case slices.Contains(house.Presets(), args[0]):
		return fmt.Errorf("a preset needs its flag: %s --rules %s", cmd.CommandPath(), args[0])
	}
	return fmt.Errorf("%s takes only flags, not %s; see its --help", cmd.CommandPath(), text.Quote(args[0]))
}
