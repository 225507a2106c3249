package cli

import (
	"encoding/hex"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/baccarat/baccarat/internal/fair"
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
}

func verifyCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "verify FILE|-",
		Short: "Check a server's shoe against its proof",
		Long: `Redo the shuffle of a finished shoe from its proof, and check it against every card
dealt and against the commitment and word that you kept. It names the first
difference, and then exits with 1.

A match shows that the order was fixed before the betting. The operator could
still see every card, and could sway the order by adding the last word.`,
		Example: `  baccarat verify shoe-1.json
  baccarat verify shoe-1.json --commitment "$KEPT" --word "my lucky word"`,
		Args: cobra.ExactArgs(1),
	}
	var kept fair.Kept
	cmd.Flags().StringVar(&kept.Commitment, "commitment", "", "the `HASH` that the table showed before the shoe")
	cmd.Flags().StringArrayVar(&kept.Words, "word", nil, "a word `TEXT` that went into the shoe (repeatable)")
	asJSON := addJSONFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		kept.Commitment = strings.TrimSpace(kept.Commitment)
		if hash, err := hex.DecodeString(kept.Commitment); cmd.Flags().Changed("commitment") && (err != nil || len(hash) != 32) {
			return fmt.Errorf("--commitment %s is not a commitment; copy all of its 64 hexadecimal digits", text.Quote(kept.Commitment))
		}
		proof, err := readProof(cmd.InOrStdin(), args[0])
		if err != nil {
			return err
		}
		v := verification{Verified: true, Shoe: proof.Shoe, Coups: len(proof.Coups), Cards: proof.Dealt(), Commitment: proof.Commitment}
		if difference := proof.Verify(kept); difference != nil {
			v.Verified, v.Difference = false, difference.Error()
		}
		if *asJSON {
			err = writeJSON(cmd.OutOrStdout(), v)
		} else {
			printVerification(cmd.OutOrStdout(), v, kept)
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

func printVerification(out io.Writer, v verification, kept fair.Kept) {
	if !v.Verified {
		fmt.Fprintf(out, "Shoe %d does not verify: %s.\n", v.Shoe, v.Difference)
		return
	}
	fmt.Fprintf(out, "Shoe %d verifies: the shuffle gives the %s of its %s, in order.\n", v.Shoe, text.Plural(v.Cards, "card"), text.Plural(v.Coups, "coup"))
	if kept.Commitment != "" {
		fmt.Fprintln(out, "Its seed matches the commitment that you kept.")
	} else {
		fmt.Fprintf(out, "Its commitment is %s.\nThat proves something only if the table showed you the same before the shoe; check with --commitment.\n", v.Commitment)
	}
	for _, word := range kept.Words {
		fmt.Fprintf(out, "The word %s went into the shuffle.\n", text.Quote(word))
	}
}
