package fair

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/money"
)

func load(t *testing.T, name string) string {
	source, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(source)
}

func parse(t *testing.T, source string) Proof {
	p, err := Read(strings.NewReader(source))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// falseAlone are proofs that show themselves false, with the difference that each has.
func falseAlone(t *testing.T) map[string]string {
	changed := func(from, to string) string { return strings.Replace(load(t, "testdata/honest.json"), from, to, 1) }
	return map[string]string{
		load(t, "testdata/doctored/odd-sized-coups.json"): "no game deals these coups: coup 1 has 1 card",
		load(t, "testdata/doctored/shadowed-key.json"):    `gives "cards" twice`,
		load(t, "testdata/doctored/burn-skipped.json"):    "the burn",
		changed(`"cards"`, `"cardſ":["Ah"],"cards"`):      `gives "cards" twice`,
		changed(`"words"`, `"w\u006frds":[],"words"`):     `gives "words" twice`,
		changed(`"decks"`, `"game":"banque","decks"`):     "coup 1 has 4 cards, which banque cannot deal",
		changed(`"coup":10`, `"coup":11`):                 "coup 10 is missing",
		changed(`]}]}`, `]},{"coup":11,"cards":[]}]}`):    "coup 11 has 0 cards",
	}
}

func TestADoctoredProofFailsAloneOrAgainstWhatThePlayerKept(t *testing.T) {
	for source, difference := range falseAlone(t) {
		if err := parse(t, source).Verify(Kept{}); err == nil || !strings.Contains(err.Error(), difference) {
			t.Errorf("got %v, want %q", err, difference)
		}
	}
	honest := parse(t, load(t, "testdata/honest.json"))
	for name, kept := range map[string]Kept{"cut-off": {Coups: honest.Coups}, "word-added-late": {Words: honest.Words, AllWords: true}} {
		doctored := parse(t, load(t, "testdata/doctored/"+name+".json"))
		if doctored.Verify(Kept{}) != nil || doctored.Verify(kept) == nil || honest.Verify(kept) != nil {
			t.Errorf("%s: alone %v, against the notes %v, and the honest proof %v", name, doctored.Verify(Kept{}), doctored.Verify(kept), honest.Verify(kept))
		}
	}
}

// dealt plays one whole shoe with random choices, and returns its proof as the first release would.
func dealt(t *testing.T, rules house.Rules, seed byte) Proof {
	p := Proof{Format: Format, Terms: TermsOf(rules), Seed: Seed{seed}, Words: []string{}}
	p.Commitment = Commit(p.Terms, p.Seed)
	table, _ := game.New(rules)
	shoe, _ := card.Shuffle(rules.Decks, Mix(p.Seed, nil))
	if events, _ := table.Load(shoe); rules.Burn {
		p.Shown = events[0].Cards[0]
	}
	for random := rand.New(rand.NewPCG(uint64(seed), 0)); !table.NeedsShoe(); {
		seat := 1 + random.IntN(3)
		legal := table.Legal(seat)
		a := legal[random.IntN(len(legal))]
		if a.Verb == game.Sit {
			a.Min = money.Units(100_000)
		} else if a.Verb == game.Leave || a.Verb == game.Clear {
			continue
		}
		events, err := table.Apply(seat, game.Command{Verb: a.Verb, Wager: a.Wager, Amount: a.Min})
		if err != nil {
			t.Fatal(err)
		}
		for _, e := range events {
			if e.Kind == game.EventResult || e.Kind == game.EventVoid {
				p.Coups = append(p.Coups, Coup{Number: len(p.Coups) + 1, Cards: e.Cards})
			}
		}
	}
	return p
}

// honestShoes have one deck, and often a cut so thin that the last coup is void.
func honestShoes(t *testing.T, each byte, visit func(game house.Game, source string)) {
	for _, name := range []string{"mini", "chemin-de-fer-classic", "basic", "banque"} {
		rules, _ := house.Preset(name)
		for seed := range each {
			rules.Decks, rules.Cut, rules.Burn = 1, int(seed%3*seed%8), seed%2 == 0
			source, _ := json.Marshal(dealt(t, rules, seed))
			visit(rules.Game, string(source))
		}
	}
}

func TestTheShoeOfEveryGameVerifiesWithItsNameOrWithout(t *testing.T) {
	empty := 0
	honestShoes(t, 48, func(game house.Game, source string) {
		p := parse(t, source)
		empty += strings.Count(source, `"cards":null`)
		for _, p.Game = range []house.Game{"", game} {
			if err := p.Verify(Kept{Game: p.Game, Coups: p.Coups, AllWords: true}); err != nil {
				t.Errorf("%v: %s", err, source)
			}
		}
	})
	if empty == 0 {
		t.Error("no coup found its shoe empty")
	}
}

func TestTheDocumentedPythonIsAsStrictOnAProofAlone(t *testing.T) {
	python, err := exec.LookPath("python3")
	if err != nil {
		t.Skip(err)
	}
	_, script, _ := strings.Cut(load(t, "../../../docs/fair-play.md"), "```python\n")
	script, _, _ = strings.Cut(script, "```")
	run := func(source string) (string, error) {
		file := t.TempDir() + "/proof.json"
		if err := os.WriteFile(file, []byte(source), 0o600); err != nil {
			t.Fatal(err)
		}
		out, err := exec.Command(python, "-c", script, file, parse(t, source).Commitment).CombinedOutput()
		return string(out), err
	}
	honestShoes(t, 3, func(game house.Game, source string) {
		if out, err := run(strings.Replace(source, "{", `{"game":"`+string(game)+`",`, 1)); err != nil {
			t.Errorf("%s: %s", source, out)
		}
	})
	for source, difference := range falseAlone(t) {
		if out, err := run(source); err == nil || !strings.HasPrefix(out, "does not verify") {
			t.Errorf("where %s, it prints %s", difference, out)
		}
	}
}
