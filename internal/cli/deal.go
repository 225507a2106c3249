package cli

import (
	"bufio"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/coup"
	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/render"
	"github.com/baccarat/baccarat/internal/speech"
	"github.com/baccarat/baccarat/internal/terminal/linemode"
	"github.com/baccarat/baccarat/internal/text"
	"github.com/baccarat/baccarat/money"
	"github.com/baccarat/baccarat/say"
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
	lang := new(langFlag)
	bets := cmd.Flags().StringArray("bet", nil, "a stake on each coup, as `WAGER=AMOUNT`; may be repeated")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		rules, err := flags.load()
		if err != nil {
			return err
		}
		if rules.Game != house.PuntoBanco {
			return say.Fail("deal.has-choices", "game", rules.Game)
		}
		warnUnused(cmd, "deal has no burn and no cut card", "cut")
		stakes, err := parseBets(rules, *bets, lang.Speaker)
		if err != nil {
			return err
		}
		coups, err := coupsToDeal(cmd, args, rules.Decks, seed, lang.Speaker)
		if err != nil {
			return err
		}
		// A coup that cannot be settled refuses the whole input, so look before writing.
		for i, c := range coups {
			if _, err := settleStakes(rules, stakes, c); err != nil {
				return say.Fail("lab.in-coup", "coup", i+1, "cause", err)
			}
		}
		return writeCoups(cmd.OutOrStdout(), rules, coups, stakes, *asJSON, lang.Speaker)
	}
	addLangFlag(cmd, lang, "en")
	return cmd
}

func parseBets(rules house.Rules, bets []string, speaker speech.Speaker) ([]game.Stake, error) {
	var stakes []game.Stake
	for _, bet := range bets {
		stake, err := parseBet(rules, bet, speaker)
		if err != nil {
			return nil, inFlag("--bet "+text.Quote(bet), err)
		}
		i := slices.IndexFunc(stakes, func(s game.Stake) bool { return s.Wager == stake.Wager })
		if i < 0 {
			stakes = append(stakes, stake)
		} else if stakes[i].Amount += stake.Amount; stakes[i].Amount > money.Max {
			return nil, inFlag("--bet", say.Fail("deal.too-much", "wager", stake.Wager, "max", money.Max))
		}
	}
	return stakes, nil
}

func parseBet(rules house.Rules, bet string, speaker speech.Speaker) (game.Stake, error) {
	name, typed, found := strings.Cut(bet, "=")
	if !found {
		return game.Stake{}, say.Fail("deal.bet-form")
	}
	wager, err := rules.Wager(linemode.WagerName(rules, strings.TrimSpace(name)))
	if err != nil {
		return game.Stake{}, err
	}
	amount, err := speaker.Amount(typed)
	if err == nil && amount == 0 {
		err = say.Fail("deal.zero")
	}
	return game.Stake{Wager: wager.Name, Amount: amount}, err
}

func coupsToDeal(cmd *cobra.Command, args []string, decks int, seed *seedFlag, speaker speech.Speaker) ([]coup.Coup, error) {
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
			return nil, say.Fail("deal.too-few", "cards", len(cards))
		case len(left) > 0:
			fmt.Fprintln(cmd.ErrOrStderr(), speaker.Label("deal.left-over", "count", len(left), "cards", left.String()))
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

func writeCoups(w io.Writer, rules house.Rules, coups []coup.Coup, stakes []game.Stake, asJSON bool, speaker speech.Speaker) error {
	out := bufio.NewWriter(w)
	for i, c := range coups {
		dealt := dealtCoup{c, c.Player.Total(), c.Banker.Total(), c.Winner(), c.Natural(), map[string]money.Amount{}}
		paid, err := settleStakes(rules, stakes, c)
		if err != nil {
			return err
		}
		var payments []say.Phrase
		for j, stake := range stakes {
			dealt.Net[stake.Wager] = paid[j].Net()
			payments = append(payments, say.New("deal.payment", "outcome", paid[j].Outcome, "stake", stake.Amount, "wager", stake.Wager, "net", paid[j].Net(), "why", paid[j].Say))
		}
		if !asJSON {
			explainCoup(out, speaker, i+1, c, payments)
		} else if err := writeJSON(out, dealt); err != nil {
			return err
		}
	}
	return out.Flush()
}

func explainCoup(out io.Writer, speaker speech.Speaker, number int, c coup.Coup, payments []say.Phrase) {
	if number > 1 {
		fmt.Fprintln(out)
	}
	fmt.Fprintln(out, speaker.Label("deal.coup", "coup", number))
	for _, line := range render.Beside(2,
		[]string{speaker.Term("wager-title", coup.Player), speaker.Term("wager-title", coup.Banker)},
		[]string{fmt.Sprintf("%-8s  %d", c.Player, c.Player.Total()), fmt.Sprintf("%-8s  %d", c.Banker, c.Banker.Total())},
	) {
		fmt.Fprintf(out, "  %s\n", line)
	}
	for _, said := range slices.Concat(c.SayReasons(), []say.Phrase{c.SayVerdict()}, payments) {
		fmt.Fprintf(out, "  %s\n", speaker.Sentence(said))
	}
}
