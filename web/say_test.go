package web_test

import (
	"encoding/json"
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/phrase"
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
	phrases, url := phrasesOfPlay(t), onServer(t, salon(t, ""))
	for _, tag := range phrase.Tags() {
		wordsAsGoDoes(visit(t, url, laptop.in(tag)), phrases, phrase.Reader{You: 1, Names: map[int]string{2: "de {Lyon}"}, Language: phrase.Load(tag)})
	}
}

func wordsAsGoDoes(v *visitor, phrases []say.Phrase, reader phrase.Reader) {
	t := v.t
	worded := call[[]string](v, `async (phrases, names) => {
		const {sentence} = await script("lib/say.js");
		return phrases.map(phrase => sentence(phrase, "", {you: 1, nameOf: seat => names[seat]}));
	}`, phrases, reader.Names)
	if len(worded) < 1000 {
		t.Fatalf("only %d phrases", len(worded))
	}
	for i, p := range phrases {
		var args json.RawMessage
		must(t, p.Args(&args))
		// A browser groups French thousands with a narrow space, which a terminal lacks.
		if want := reader.Sentence(p.ID, string(args)); strings.ReplaceAll(worded[i], "\u202f", "\u00a0") != want {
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
