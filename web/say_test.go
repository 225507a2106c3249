package web_test

import (
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/server/servertest"
	"github.com/baccarat/baccarat/internal/terminal/local"
	"github.com/baccarat/baccarat/money"
	"github.com/baccarat/baccarat/say"
)

// phrasesOfPlay gathers what is said at every preset, where bots play and seat 1 tries things at random.
func phrasesOfPlay(t *testing.T) []say.Phrase {
	heard, random := map[say.Phrase]bool{say.New("advice.mix", "total", 5, "chance", 0.818): true}, rand.New(rand.NewPCG(1, 1))
	for _, name := range house.Presets() {
		rules, _ := house.Preset(name)
		table, events, err := local.Open(local.Options{Rules: rules, Bots: 4, Bankroll: money.Units(2000), Seeds: local.FixedSeeds(1)})
		for step := 0; err == nil && step < 150; step++ {
			verb := []game.Verb{game.Bet, game.Bank, game.Bid, game.Turn, "fold"}[random.IntN(5)]
			if _, err := table.Apply(1, game.Command{Verb: verb, Amount: money.Max}); err != nil {
				refusal, _ := errors.AsType[*game.Refusal](err)
				heard[refusal.Say] = true
			}
			for _, e := range events {
				heard[e.Say] = true
			}
			heard[table.View(1).PromptSay] = true
			events, err = table.Step()
		}
		if err != nil {
			t.Fatal(err)
		}
		for _, w := range rules.Wagers {
			for _, line := range w.Pays {
				heard[line.Say()] = true
			}
		}
	}
	return slices.Collect(maps.Keys(heard))
}

func TestThePageWordsAPhraseAsGoDoes(t *testing.T) {
	t.Parallel()
	phrases, reader := phrasesOfPlay(t), say.Reader{You: 1, Names: map[int]string{2: "de {Lyon}"}}
	v := visit(t, servertest.Start(t, salon(t, "")), laptop)
	worded := call[[]string](v, `async (phrases, names) => {
		const {sentence} = await script("lib/say.js");
		return phrases.map(phrase => sentence(phrase, "", {you: 1, nameOf: seat => names[seat]}));
	}`, phrases, reader.Names)
	if len(worded) < 1000 {
		t.Fatalf("only %d phrases", len(worded))
	}
	for i, p := range phrases {
		if want := reader.Sentence(p); worded[i] != want {
			t.Fatalf("the page says %q, and Go %q", worded[i], want)
		}
	}
}

func TestWhatWasStoredWithoutAPhraseShowsItsText(t *testing.T) {
	t.Parallel()
	v := visit(t, servertest.Start(t, salon(t, "")), laptop)
	got := call[[]string](v, `async () => {
		const {sentence} = await script("lib/say.js");
		return [sentence(undefined, "Seat 1 is ready."), sentence({id: "of.a-later-release", args: {}}, "the bank pays")];
	}`)
	if !slices.Equal(got, []string{"Seat 1 is ready.", "The bank pays."}) {
		t.Error(got)
	}
}
