package cli

import (
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/render"
	"github.com/baccarat/baccarat/internal/terminal/linemode"
	"github.com/baccarat/baccarat/internal/terminal/local"
	"github.com/baccarat/baccarat/internal/terminal/tui"
	"github.com/baccarat/baccarat/money"
	"github.com/baccarat/baccarat/say"
)

// maxPlayCoups bounds a game that bots play alone.
const maxPlayCoups = 10_000_000

type playFlags struct {
	rules               *rulesFlags
	seed                *seedFlag
	asJSON              *bool
	bankroll            *money.Amount
	people, bots, coups int
	cards, record       string
	plain               bool
	lang                langFlag
}

func playCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "play",
		Short: "Sit down at a table",
		Long: `Sit down at a table. On a terminal it fills the screen, and ? explains the game.

With --plain or --json, or when the input is not a terminal, it reads lines of
[SEAT] VERB [ARGUMENTS]. The verbs are bet, clear, ready, deal, turn, pass, bank,
bid, banco, avec, draw, stand, buy and leave; help lists those open to you, look
describes the table, odds and roads read out the odds and the scoreboards, hint
gives the best move, and quit ends the game.`,
		Example: `  baccarat play
  baccarat play --rules big-table --lang fr
  baccarat play --rules chemin-de-fer --record evening.csv
  printf 'bet banker 25\ndeal\n' | baccarat play --seed 7`,
		Args: noArgs,
	}
	f := playFlags{rules: addRulesFlags(cmd), seed: addSeedFlag(cmd), asJSON: addJSONFlag(cmd)}
	f.bankroll = addAmountFlag(cmd, "bankroll", money.Units(1000), "the chips that each seat starts with")
	cmd.Flags().IntVar(&f.people, "players", 1, "`N` people, in the first seats")
	cmd.Flags().IntVar(&f.bots, "bots", 0, "`N` bots (default: a few where the game needs company; none in line mode)")
	cmd.Flags().IntVar(&f.coups, "coups", 0, "close the table after `N` coups")
	cmd.Flags().StringVar(&f.cards, "cards", "", "stack the shoe with just these `CARDS`, with no burn and no cut card")
	cmd.Flags().StringVar(&f.record, "record", "", "write the coups to this CSV `FILE`, replacing it")
	cmd.Flags().BoolVar(&f.plain, "plain", false, "line mode, for scripts and screen readers")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error { return f.play(cmd) }
	addLangFlag(cmd, &f.lang, "the locale's on the full screen, and otherwise en")
	return cmd
}

func (f *playFlags) play(cmd *cobra.Command) (err error) {
	in, out := cmd.InOrStdin(), cmd.OutOrStdout()
	fullScreen := !f.plain && !*f.asJSON && isTerminal(in) && isTerminal(out) && os.Getenv("TERM") != "dumb"
	if fullScreen {
		f.lang.followLocale()
	}
	options, err := f.options(cmd, fullScreen)
	if err != nil {
		return err
	}
	table, opening, err := local.Open(options)
	if err != nil {
		return err
	}
	if f.record != "" {
		file, createErr := f.createRecord()
		if createErr != nil {
			return createErr
		}
		defer func() { err = errors.Join(err, file.Close()) }()
		if err := table.Record(file); err != nil {
			return fmt.Errorf("--record: %w", err)
		}
	}
	if fullScreen {
		return tui.Play(table, opening, in, out, render.Ink{Color: useColor(out), Speaker: f.lang.Speaker})
	}
	if isTerminal(in) && !*f.asJSON {
		fmt.Fprintln(cmd.ErrOrStderr(), f.lang.Tell("line.welcome"))
	}
	return linemode.Play(table, opening, in, out, *f.asJSON, f.lang.Speaker)
}

func (f *playFlags) createRecord() (io.WriteCloser, error) {
	if f.record == "-" {
		return nil, errors.New("--record -: the game itself goes to standard output; name a file")
	}
	if err := spareInputs("--record", f.record, f.rules.name); err != nil {
		return nil, err
	}
	return createGrowing(f.record)
}

func (f *playFlags) options(cmd *cobra.Command, fullScreen bool) (local.Options, error) {
	rules, err := f.rules.load()
	if err != nil {
		return local.Options{}, err
	}
	o := local.Options{Rules: rules, People: f.people, Bots: f.bots, Bankroll: *f.bankroll, Seeds: shoeSeeds(f.seed), Coups: f.coups}
	// A script's chips add up to the bankrolls and what it buys itself.
	o.BotsRebuy = fullScreen || o.People == 0
	if fullScreen && !cmd.Flags().Changed("bots") {
		o.Bots = max(min(usualCompany(rules), rules.Seats)-o.People, 0)
	}
	if o.Cards, err = card.ParseList(f.cards); err != nil {
		return o, inFlag("--cards", err)
	}
	if cmd.Flags().Changed("cards") && len(o.Cards) == 0 {
		return o, inFlag("--cards", say.Fail("play.no-cards"))
	}
	return o, checkSeating(o, fullScreen)
}

func checkSeating(o local.Options, fullScreen bool) error {
	switch seats := o.Rules.Seats; {
	case min(o.People, o.Bots) < 0 || max(o.People, o.Bots, o.People+o.Bots) > seats || o.People+o.Bots == 0:
		return say.Fail("play.seats", "people", o.People, "bots", o.Bots, "seats", seats)
	case o.People == 0 && o.Bots == 1 && o.Rules.Bank == house.Players:
		return inFlag("--bots 1", say.Fail("play.lone-banker"))
	case o.Bankroll == 0:
		return inFlag("--bankroll", say.Fail("play.no-bankroll"))
	case o.Coups < 0 || o.Coups > maxPlayCoups:
		return say.Fail("play.coups", "max", maxPlayCoups)
	case o.People == 0 && o.Coups == 0 && len(o.Cards) == 0 && !fullScreen:
		return inFlag("--players 0", say.Fail("play.endless"))
	}
	return nil
}

// usualCompany is how many sit at a table where the shoe passes or the players bank.
func usualCompany(rules house.Rules) int {
	switch {
	case rules.Game == house.Banque:
		return 6
	case rules.Dealer == house.Players || rules.Bank == house.Players:
		return 5
	}
	return 1
}

func shoeSeeds(f *seedFlag) local.Seeds {
	if f.given() {
		return local.FixedSeeds(f.value())
	}
	return local.Seeds{}
}
