package cli

import (
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/baccarat/baccarat/internal/table/fair"
	"github.com/baccarat/baccarat/internal/text"
)

// verification is the JSON of verify.
type verification struct {
	Verified   bool   `json:"verified"`
	Shoe       int    `json:"shoe"`
	Coups      int    `json:"coups"`
	Cards      int    `json:"cards"`
	Commitment string `json:"commitment"`
	Difference string `json:"difference,omitempty"`
	// Unchecked names what there was nothing to compare with: commitment, words or coups.
	Unchecked []string `json:"unchecked"`
}

func verifyCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "verify FILE|-",
		Short: "Check a server's shoe against its proof",
		Long: `Redo the shuffle of a finished shoe from its proof, and check it against every card
dealt and against the commitment, words and record that you kept. It names the
first difference, and then exits with 1. It says what it could not check.

A match shows that the order was fixed before the betting. The operator could
still see every card, and could sway the order by adding the last word.`,
		Example: `  baccarat verify shoe-1.json
  baccarat verify shoe-1.json --commitment "$KEPT" --word "my lucky word"
  baccarat verify shoe-1.json --commitment "$KEPT" --word luck --word other --all-words --record seen.csv`,
		Args: cobra.ExactArgs(1),
	}
	var kept fair.Kept
	cmd.Flags().StringVar(&kept.Commitment, "commitment", "", "the `HASH` that the table showed before the shoe")
	cmd.Flags().StringArrayVar(&kept.Words, "word", nil, "a word `TEXT` that went into the shoe (repeatable)")
	cmd.Flags().BoolVar(&kept.AllWords, "all-words", false, "the words given are all that the table showed at the shuffle, in order")
	seen := cmd.Flags().String("record", "", "a record `FILE` of the coups that you saw, which the proof must hold")
	asJSON := addJSONFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		kept.Commitment = strings.TrimSpace(kept.Commitment)
		if hash, err := hex.DecodeString(kept.Commitment); cmd.Flags().Changed("commitment") && (err != nil || len(hash) != 32) {
			return fmt.Errorf("--commitment %s is not a commitment; copy all of its 64 hexadecimal digits", text.Quote(kept.Commitment))
		}
		if *seen == "-" && args[0] == "-" {
			return errors.New("the proof and --record both want standard input; give one of them as a file")
		}
		proof, err := readProof(cmd.InOrStdin(), args[0])
		if err != nil {
			return err
		}
		if cmd.Flags().Changed("record") {
			if kept.Game, kept.Coups, err = readSeen(cmd, *seen, proof); err != nil {
				return fmt.Errorf("--record: %w", err)
			}
		}
		v := verification{Verified: true, Shoe: proof.Shoe, Coups: len(proof.Coups), Cards: proof.Dealt(), Commitment: proof.Commitment, Unchecked: []string{}}
		for _, c := range comparisons(proof, kept) {
			if !c.made {
				v.Unchecked = append(v.Unchecked, c.name)
			}
		}
		if difference := proof.Verify(kept); difference != nil {
			v.Verified, v.Difference = false, difference.Error()
		}
		if *asJSON {
			err = writeJSON(cmd.OutOrStdout(), v)
		} else {
			printVerification(cmd.OutOrStdout(), v, proof, kept)
		}
		if err == nil && !v.Verified {
			return errFaults
		}
		return err
	}
	return cmd
}

func readProof(in io.Reader, name string) (fair.Proof, error) {
	if name == "-" {
		name = "standard input"
	} else {
		file, err := os.Open(name)
		if err != nil {
			return fair.Proof{}, fmt.Errorf("%w; give the proof that you downloaded", err)
		}
		defer file.Close()
		in = file
	}
	proof, err := fair.Read(in)
	if err != nil {
		return proof, fmt.Errorf("%s: %w", name, err)
	}
	return proof, nil
}

// comparison is a part of a proof that only the player's own notes can bear out.
type comparison struct {
	name            string
	made            bool
	passed, missing string
}

func comparisons(proof fair.Proof, kept fair.Kept) []comparison {
	return []comparison{{
		name: "commitment", made: kept.Commitment != "",
		passed: "Its seed matches the commitment that you kept.",
		missing: fmt.Sprintf("that the seed was fixed before the betting. The commitment is %s, "+
			"which proves something only if the table showed you the same before the shoe; give it with --commitment.", proof.Commitment),
	}, {
		name: "words", made: kept.AllWords,
		passed: "Its words are just those that you kept, in order.",
		missing: fmt.Sprintf("that no word was added or changed after the shuffle. The proof has %s; "+
			"give each word that the table showed with --word, and add --all-words.", fair.QuoteWords(proof.Words)),
	}, {
		name: "coups", made: len(kept.Coups) > 0,
		passed:  fmt.Sprintf("It holds the %s of your record.", text.Plural(len(kept.Coups), "coup")),
		missing: "that these are the coups that were dealt, with none cut off, added or regrouped; give those that you saw with --record.",
	}}
}

func printVerification(out io.Writer, v verification, proof fair.Proof, kept fair.Kept) {
	if !v.Verified {
		fmt.Fprintf(out, "Shoe %d does not verify: %s.\n", v.Shoe, v.Difference)
		return
	}
	fmt.Fprintf(out, "Shoe %d verifies: the shuffle gives the %s of its %s, in order.\n", v.Shoe, text.Plural(v.Cards, "card"), text.Plural(v.Coups, "coup"))
	for _, word := range kept.Words {
		fmt.Fprintf(out, "The word %s went into the shuffle.\n", text.Quote(word))
	}
	for _, c := range comparisons(proof, kept) {
		if c.made {
			fmt.Fprintln(out, c.passed)
		} else {
			fmt.Fprintln(out, "Not checked:", c.missing)
		}
	}
}
