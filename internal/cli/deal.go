package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/terminal/linemode"
	"github.com/baccarat/baccarat/internal/text"
	"github.com/baccarat/baccarat/money"
)

// maxDealInput is over five million cards.
const maxDealInput = 16 << 20

// dealtCoup is one line of deal --json.
type dealtCoup struct {
	coup.Coup
	PlayerTotal int                     `json:"player_total"`
	BankerTotal int                     `json:"banker_total"`
	Winner      coup.Winner             `json:"winner"`
	Natural     bool                    `json:"natural"`
	Net         map[string]money.Amount `json:"net"`
}

func dealCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "deal [CARD... | -]",
		Short: "Deal coups from given cards, and explain each draw and payment",
		Long: `Deal punto banco coups from the given cards until they run out, or one coup from
a fresh shoe, and explain each draw and payment. Cards go out Player, Banker,
Player, Banker, then the third cards. With - they come from standard input.

It is a calculator: no burn, no limits, no check of the cards against a shoe.`,
		Example: `  baccarat deal
  baccarat deal Kh Ks 5d 6c Ac --bet banker=10 --bet tie=5
  baccarat deal K 2 K 3 4 2 --rules ez --bet dragon-7=5
  baccarat deal - --json < cards.txt`,
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	flags, seed, asJSON := addRulesFlags(cmd), addSeedFlag(cmd), addJSONFlag(cmd)
	bets := cmd.Flags().StringArray("bet", nil, "a stake on each coup, as `WAGER=AMOUNT`; may be repeated")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		rules, err := flags.load()
		if err != nil {
			return err
		}
		if rules.Game != house.PuntoBanco {
			return fmt.Errorf("deal follows the punto banco chart, and %s has choices; use play --cards", rules.Game)
		}
		warnUnused(cmd, "deal has no burn and no cut card", "cut")
		stakes, err := parseBets(rules, *bets)
		if err != nil {
			return err
		}
		coups, err := coupsToDeal(cmd, args, rules.Decks, seed)
		if err != nil {
			return err
		}
		// A coup that cannot be settled refuses the whole input, so look before writing.
		for i, c := range coups {
			if _, err := settleStakes(rules, stakes, c); err != nil {
				return fmt.Errorf("coup %d: %w", i+1, err)
			}
		}
		return writeCoups(cmd.OutOrStdout(), rules, coups, stakes, *asJSON)
	}
	return cmd
}

func parseBets(rules house.Rules, bets []string) ([]game.Stake, error) {
	var stakes []game.Stake
	for _, bet := range bets {
		stake, err := parseBet(rules, bet)
		if err != nil {
			return nil, fmt.Errorf("--bet %s: %w", text.Quote(bet), err)
		}
		i := slices.IndexFunc(stakes, func(s game.Stake) bool { return s.Wager == stake.Wager })
		if i < 0 {
			stakes = append(stakes, stake)
		} else if stakes[i].Amount += stake.Amount; stakes[i].Amount > money.Max {
			return nil, fmt.Errorf("--bet: the stakes on %s add up to more than %s", stake.Wager, money.Max.Short())
		}
	}
	return stakes, nil
}

func parseBet(rules house.Rules, bet string) (game.Stake, error) {
	name, typed, found := strings.Cut(bet, "=")
	if !found {
		return game.Stake{}, errors.New("write WAGER=AMOUNT, as in banker=25")
	}
	wager, err := rules.Wager(linemode.WagerName(rules, strings.TrimSpace(name)))
	if err != nil {
		return game.Stake{}, err
	}
	amount, err := money.Parse(typed)
	if err == nil && amount == 0 {
		err = errors.New("a stake must be above zero")
	}
	return game.Stake{Wager: wager.Name, Amount: amount}, err
}

func coupsToDeal(cmd *cobra.Command, args []string, decks int, seed *seedFlag) ([]coup.Coup, error) {
	if len(args) == 0 {
		shoe, err := card.Shuffle(decks, shoeSeeds(seed).Shoe(1))
		if err != nil {
			return nil, err
		}
		c, err := coup.Deal(&shoe)
		return []coup.Coup{c}, err
	}
	typed := strings.Join(args, " ")
	if typed == "-" {
		var err error
		if typed, err = text.ReadAll(cmd.InOrStdin(), maxDealInput); err != nil {
			return nil, fmt.Errorf("standard input: %w", err)
		}
	}
	cards, err := card.ParseList(typed)
	if err != nil {
		return nil, err
	}
	var coups []coup.Coup
	for shoe := card.Stack(cards...); ; {
		left := coup.Hand(shoe.Cards)
		c, err := coup.Deal(&shoe)
		switch {
		case err == nil:
			coups = append(coups, c)
			continue
		case len(coups) == 0:
			return nil, fmt.Errorf("too few cards: the first coup needs more than the %d given; a coup takes four to six", len(cards))
		case len(left) > 0:
			fmt.Fprintf(cmd.ErrOrStderr(), "warning: %s left over, too few for another coup: %s\n", text.Plural(len(left), "card"), left)
		}
		return coups, nil
	}
}

func settleStakes(rules house.Rules, stakes []game.Stake, c coup.Coup) ([]house.Payment, error) {
	payments := make([]house.Payment, len(stakes))
	for i, stake := range stakes {
		var err error
		if payments[i], err = rules.Settle(stake.Wager, stake.Amount, c); err != nil {
			return nil, err
		}
	}
	return payments, nil
}

func writeCoups(w io.Writer, rules house.Rules, coups []coup.Coup, stakes []game.Stake, asJSON bool) error {
	out := bufio.NewWriter(w)
	for i, c := range coups {
		dealt := dealtCoup{c, c.Player.Total(), c.Banker.Total(), c.Winner(), c.Natural(), map[string]money.Amount{}}
		paid, err := settleStakes(rules, stakes, c)
		if err != nil {
			return err
		}
		var payments []string
		for j, stake := range stakes {
			dealt.Net[stake.Wager] = paid[j].Net()
			payments = append(payments, explainPayment(stake.Wager, paid[j]))
		}
		if !asJSON {
			explainCoup(out, i+1, c, payments)
		} else if err := writeJSON(out, dealt); err != nil {
			return err
		}
	}
	return out.Flush()
}

func explainCoup(out io.Writer, number int, c coup.Coup, payments []string) {
	if number > 1 {
		fmt.Fprintln(out)
	}
	fmt.Fprintf(out, "Coup %d\n  Player  %-8s  %d\n  Banker  %-8s  %d\n", number, c.Player, c.Player.Total(), c.Banker, c.Banker.Total())
	for _, sentence := range slices.Concat(c.Reasons(), []string{c.Verdict()}, payments) {
		fmt.Fprintf(out, "  %s.\n", sentence)
	}
}

func explainPayment(wager string, paid house.Payment) string {
	end := map[house.Outcome]string{house.Win: "wins " + paid.Net().Short(), house.Lose: "loses", house.Push: "goes back"}[paid.Outcome]
	return fmt.Sprintf("%s on %s %s: %s", paid.Stake.Short(), wager, end, paid.Reason)
}
