package web_test

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/server/servertest"
	"github.com/baccarat/baccarat/internal/table/fair"
)

func TestThePagesHashAndShuffleAreTheLibrarys(t *testing.T) {
	t.Parallel()
	v := visit(t, servertest.Start(t, salon(t, "")), laptop)
	hashes := call[[]string](v, `async () => {
		const {sha256, toHex} = await script("fair/sha256.js");
		return Array.from({length: 200}, (_, length) => toHex(sha256(new Uint8Array(length).fill(97))));
	}`)
	for length := range 200 {
		if want := fmt.Sprintf("%x", sha256.Sum256([]byte(strings.Repeat("a", length)))); hashes[length] != want {
			t.Errorf("the hash of %d bytes is %s, want %s", length, hashes[length], want)
		}
	}
	for _, decks := range []int{1, 8, card.MaxDecks} {
		seed := card.Seed{31: byte(decks)}
		want, _ := card.Shuffle(decks, seed)
		got := call[[]string](v, `async (decks, seed) => (await script("fair/shuffle.js")).shuffle(decks, Uint8Array.from(seed))`, decks, seed)
		if fmt.Sprint(got) != fmt.Sprint(want.Cards) {
			t.Errorf("%d decks: got %v, want %v", decks, got, want.Cards)
		}
	}
}

// playShoe adds a word to the first shoe, plays two coups of it, and has it revealed.
func playShoe(v *visitor) {
	v.t.Helper()
	v.press("Open a table")
	v.fill("A word to mix into the first shuffle (optional)", "luck")
	v.press("Open and sit down")
	for coup := 1; coup <= 2; coup++ {
		v.press("Bet on Player", "Deal")
		v.sees(".placard", fmt.Sprint("coup ", coup))
	}
	v.press("Shoe", "Close the table")
	v.sees(".prompt", "closed")
}

func TestAFinishedShoeIsInTheHistoryAndChecksOut(t *testing.T) {
	t.Parallel()
	v := visit(t, servertest.Start(t, salon(t, "")), laptop)
	playShoe(v)
	v.press("History")
	v.sees(".past-coup", "Mini-baccarat, shoe 1, coup 2")
	record := call[string](v, `async () => (await fetch(document.querySelector("a[download]").href)).text()`)
	if !strings.HasPrefix(record, "shoe,coup,player,banker,winner\n1,1,") {
		t.Errorf("the record is %q", record)
	}
	v.press("Check shoe 1")
	for _, finding := range []string{"Shoe 1 checks out", "commitment that this browser kept", "the 2 coups that this browser saw", "“luck” went into", "just the words that this browser saw"} {
		v.sees("dialog", finding)
	}
}

func TestAProofThatDiffersFromWhatTheBrowserSawFails(t *testing.T) {
	t.Parallel()
	v := visit(t, servertest.Start(t, salon(t, "")), laptop)
	playShoe(v)
	for tamper, want := range map[string]string{
		`seen.commitment = "00"`:        "does not match the commitment",
		`proof.cut++`:                   "does not match the commitment",
		`seen.word = "other"`:           "is missing from the shuffle",
		`seen.coups[2].push("Ah")`:      "in coup 2, and the proof says otherwise",
		`proof.coups[1].cards[0] = "0"`: "Coup 2 was dealt 0",
		`proof.words.push("late")`:      "other words than this browser saw",
		`proof.coups.pop()`:             "in coup 2, and the proof says otherwise",
		`proof.game = "banque"`:         "another game",
		`proof.shown = "0"`:             "burn card",
	} {
		faults := call[string](v, `async () => {
			const table = location.pathname.slice(3);
			const proof = await (await fetch("/api/v1/tables/" + table + "/shoes/1/proof")).json();
			const seen = (await script("fair/witness.js")).witnessed(table, 1);
			`+tamper+`;
			const findings = (await script("fair/verify.js")).verify(proof, seen);
			return findings.filter(f => f.passed === false).map(f => f.words).join();
		}`)
		if !strings.Contains(faults, want) {
			t.Errorf("after %s the faults are %q, want %q", tamper, faults, want)
		}
	}
}

func TestTheDoctoredProofsFailInThePage(t *testing.T) {
	t.Parallel()
	v := visit(t, servertest.Start(t, salon(t, "")), laptop)
	const proofs = "../internal/table/fair/testdata/"
	read := func(name string) string {
		source, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		return string(source)
	}
	honest := read(proofs + "honest.json")
	passed := func(source string) []any {
		return call[[]any](v, `async (source, honest) => {
			const seen = {...honest, coups: Object.fromEntries(honest.coups.map(c => [c.coup, c.cards]))};
			return (await script("fair/verify.js")).verify(JSON.parse(source), seen, source).map(f => f.passed);
		}`, source, json.RawMessage(honest))
	}
	if got := fmt.Sprint(passed(honest)); got != "[true true true true]" {
		t.Errorf("the honest proof gives %s", got)
	}
	names, _ := filepath.Glob(proofs + "doctored/*.json")
	doctored := []string{
		strings.Replace(honest, `"words"`, `"words":[],"w\u006frds"`, 1), strings.Replace(honest, `"burn":true`, `"burn":"1"`, 1),
		strings.Replace(honest, `"decks"`, `"game":"banque","decks"`, 1), strings.Replace(honest, `"coup":10`, `"coup":11`, 1), "null",
	}
	for _, name := range names {
		doctored = append(doctored, read(name))
	}
	for _, source := range doctored {
		if !slices.Contains(passed(source), any(false)) || len(names) < 5 {
			t.Errorf("this passes: %s", source)
		}
	}
}

// Each shoe is dealt to its end in groups that the library takes, and every other size is tried on the way.
func TestThePageGroupsCoupsAsTheLibraryDoes(t *testing.T) {
	t.Parallel()
	v := visit(t, servertest.Start(t, salon(t, "")), laptop)
	random := rand.New(rand.NewPCG(1, 2))
	for n := range 48 {
		p := fair.Proof{Format: fair.Format, Terms: fair.Terms{Decks: 1, Cut: n / 4 % 3 * 4}, Seed: fair.Seed{byte(n)}, Words: []string{}}
		p.Game, p.Commitment = []house.Game{"", house.PuntoBanco, house.CheminDeFer, house.Banque}[n%4], fair.Commit(p.Terms, p.Seed)
		shoe, _ := card.Shuffle(1, fair.Mix(p.Seed, nil))
		var tried []fair.Proof
		var want []bool
		for {
			var sound []fair.Proof
			for size := range min(10, len(shoe.Cards)-p.Dealt()) + 1 {
				next := p
				next.Coups = append(slices.Clip(p.Coups), fair.Coup{Number: len(p.Coups) + 1, Cards: shoe.Cards[p.Dealt():][:size]})
				tried, want = append(tried, next), append(want, next.Verify(fair.Kept{}) == nil)
				if want[len(want)-1] {
					sound = append(sound, next)
				}
			}
			if len(sound) == 0 {
				break
			}
			p = sound[random.IntN(len(sound))]
		}
		got := call[[]bool](v, `async (proofs) => {
			const {verify} = await script("fair/verify.js");
			return proofs.map(proof => verify(proof, {coups: {}}).every(f => f.passed !== false));
		}`, tried)
		if !slices.Equal(got, want) || p.Dealt() < 40 {
			t.Errorf("shoe %d, dealt to %d cards:\n got %v\nwant %v", n, p.Dealt(), got, want)
		}
	}
}

func TestAWordGoesIntoTheShoeThatItsFormNames(t *testing.T) {
	t.Parallel()
	moving := laptop
	moving.motion = true
	v := visit(t, servertest.Start(t, shortShoes(t, "mini", strings.Repeat(bankerWins, 5))), moving)
	v.opens("short")
	v.dealsUpTo(1, 4)
	v.do(chromedp.Reload())
	v.press("Shoe", "Deal")
	v.find("Skip")
	const named = `() => document.querySelector("section:has(form) h2").textContent`
	if shoe := call[string](v, named); shoe != "Shoe 3, to come" {
		t.Errorf("while the last coup of shoe 1 is shown, the form is under %q", shoe)
	}
	v.fill("Your word for its shuffle", "luck"+kb.Enter)
	v.sees(".sheet", "Your word is “luck”")
	if !v.focusIsOn(".sheet") {
		t.Error("the focus has left the tab with its form")
	}
	v.press("Close the table")
	v.sees("#notices", "Your word “luck” was never used: the table closed before shoe 3.")
}
