package cli

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/baccarat/baccarat/internal/phrase"
	"github.com/baccarat/baccarat/internal/speech"
	"github.com/baccarat/baccarat/internal/text"
	"github.com/baccarat/baccarat/say"
)

// langFlag is English until it is given.
type langFlag struct {
	speech.Speaker
	given string
}

// addLangFlag also has the command's errors told in that language. Call it once the command has its RunE.
func addLangFlag(cmd *cobra.Command, f *langFlag, usual string) {
	cmd.Flags().Var(f, "lang", fmt.Sprintf("speak this `LANGUAGE`: %s (default: %s)", text.List(phrase.Tags(), "or"), usual))
	_ = cmd.RegisterFlagCompletionFunc("lang", cobra.FixedCompletions(phrase.Tags(), cobra.ShellCompDirectiveNoFileComp)) // the flag is there
	run := cmd.RunE
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		err := run(cmd, args)
		if _, hasPhrase := errors.AsType[*say.Error](err); hasPhrase && !f.IsEnglish() {
			return errors.New(f.Clause(say.Of(err)))
		}
		return err
	}
}

func (f *langFlag) String() string { return f.given }

func (f *langFlag) Type() string { return "LANGUAGE" }

func (f *langFlag) Set(typed string) error {
	speaker, known := speech.In(typed)
	if !known {
		return fmt.Errorf("the languages are %s", text.List(phrase.Tags(), "and"))
	}
	f.Speaker, f.given = speaker, typed
	return nil
}

func (f *langFlag) followLocale() {
	if f.given == "" {
		f.Speaker = speech.OfLocale(os.Getenv, systemLanguages()...)
	}
}

func inFlag(flag string, cause error) error {
	return say.Fail("error.in-field", "field", flag, "cause", cause)
}
