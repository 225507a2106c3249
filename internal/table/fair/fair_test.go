package fair

import (
	"bytes"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/house"
)

// The fixture is a whole shoe from the first release. Never write it again: add another.
func fixture(t testing.TB) []byte {
	data, err := os.ReadFile("testdata/format-1.json")
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// The values come from the Python script in docs/fair-play.md.
func TestTheSchemeGivesTheDocumentedValues(t *testing.T) {
	var seed Seed
	for i := range seed {
		seed[i] = byte(i)
	}
	key := Mix(seed, []string{"luck", "café"})
	shoe, err := card.Shuffle(8, key)
	got := fmt.Sprintln(Commit(Terms{Decks: 8, Burn: true, Cut: 14}, seed), Seed(key), shoe.Cards[:8], err)
	const documented = "db92ddaff8252f542697b7c179d978196362a8f7ebee8a5e68d9494e8ed22bc1 " +
		"0944990de23158ab08bc64d10ea5f7f71443603a5d3b8ada2c3cde01d53fb670 [3s Jd 2s Th Qs 4d 7s 9h] <nil>\n"
	if got != documented {
		t.Errorf("got %s", got)
	}
}

func TestWordsCannotBeRunTogether(t *testing.T) {
	if Mix(Seed{}, []string{"ab", "c"}) == Mix(Seed{}, []string{"a", "bc"}) {
		t.Error("two lists of words give one shoe")
	}
}

func TestVerifyNamesTheFirstDifference(t *testing.T) {
	ace := card.Card{Rank: card.Ace, Suit: card.Spades}
	for name, c := range map[string]struct {
		tamper     func(*Proof, *Kept)
		difference string
	}{
		"nothing":       {func(*Proof, *Kept) {}, "<nil>"},
		"the seed":      {func(p *Proof, _ *Kept) { p.Seed[31]++ }, "not to the commitment in the proof"},
		"the cut":       {func(p *Proof, _ *Kept) { p.Cut++ }, "not to the commitment in the proof"},
		"the burn rule": {func(p *Proof, _ *Kept) { p.Burn = false }, "not to the commitment in the proof"},
		"another shoe":  {func(p *Proof, _ *Kept) { p.Seed[0]++; p.Commitment = Commit(p.Terms, p.Seed) }, "not the one that you kept"},
		"a word lost":   {func(_ *Proof, k *Kept) { k.Words = []string{"mine"} }, `your word "mine" is not among the 2 words`},
		"words swapped": {func(p *Proof, _ *Kept) { slices.Reverse(p.Words) }, "the burn"},
		"no burn card":  {func(p *Proof, _ *Kept) { p.Shown = card.Card{} }, "the table showed no card"},
		"two cards":     {func(p *Proof, _ *Kept) { p.Coups[2].Cards[1], p.Coups[9].Cards[0] = ace, ace }, "coup 3, card 2: the table dealt As, but the shuffle gives 8s"},
		"a coup lost":   {func(p *Proof, _ *Kept) { p.Coups = slices.Delete(p.Coups, 4, 5) }, "coup 5 is missing"},
		"a word added":  {func(_ *Proof, k *Kept) { k.AllWords = true }, `the shuffle has "café ♠" and "my lucky word", but you kept "café ♠"`},
		"another game":  {func(p *Proof, _ *Kept) { p.Game = house.Banque }, "which banque cannot deal"},
		"the game seen": {func(p *Proof, k *Kept) { p.Game, k.Game = house.PuntoBanco, house.Banque }, "but you saw banque"},
		"a card moved": {func(p *Proof, _ *Kept) {
			p.Game, p.Coups[0].Cards, p.Coups[1].Cards = house.PuntoBanco, p.Coups[0].Cards[:5], append(p.Coups[0].Cards[5:], p.Coups[1].Cards...)
		}, "coup 1 has 5 cards"},
		"a coup slipped in":  {func(p *Proof, k *Kept) { k.Coups = []Coup{{1, p.Coups[1].Cards}} }, "coup 1: you saw [3s Kc 5c Td] dealt"},
		"a run of coups":     {func(p *Proof, k *Kept) { k.Coups = []Coup{{0, p.Coups[7].Cards}, {0, p.Coups[8].Cards}} }, "<nil>"},
		"a run with a break": {func(p *Proof, k *Kept) { k.Coups = []Coup{{0, p.Coups[7].Cards}, {0, p.Coups[9].Cards}} }, "coup 9: you saw"},
		"past the cut":       {func(p *Proof, _ *Kept) { p.Coups = append(p.Coups, Coup{Number: 83}) }, "coup 83 was dealt after the cut card"},
	} {
		proof, err := Read(bytes.NewReader(fixture(t)))
		if err != nil {
			t.Fatal(err)
		}
		kept := Kept{Commitment: strings.ToUpper(proof.Commitment), Words: []string{"café ♠"}}
		c.tamper(&proof, &kept)
		if got := fmt.Sprint(proof.Verify(kept)); !strings.Contains(got, c.difference) {
			t.Errorf("%s: got %q, want %q", name, got, c.difference)
		}
	}
}

func TestWhatIsNoProofIsRefusedWithItsCause(t *testing.T) {
	changed := func(from, to string) string { return strings.Replace(string(fixture(t)), from, to, 1) }
	for source, cause := range map[string]string{
		"\nshoe,coup":                                "line 2: not a shoe's proof",
		`{"status":409}`:                             "not a shoe's proof",
		changed(`"format":1`, `"format":2`):          "newer release",
		changed(`"words"`, `"Words"`):                `no "words"`,
		changed(`"seed":"06`, `"seed":"`):            "64 hexadecimal digits",
		changed(`"decks":8`, `"decks":9999`):         "1 to 12",
		changed(`"burn":true`, `"burn":null`):        `no "burn"`,
		changed(`"coup":2`, `"Coup":2`):              `item 2 of "coups": there is no "coup"`,
		changed(`"decks"`, `"game":"poker","decks"`): `game is "poker"`,
		strings.Repeat(" ", 2<<20):                   "limit",
	} {
		if _, err := Read(strings.NewReader(source)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}

func FuzzOnlyACommittedSeedVerifies(f *testing.F) {
	f.Add(fixture(f))
	original, err := Read(bytes.NewReader(fixture(f)))
	if err != nil {
		f.Fatal(err)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		p, err := Read(bytes.NewReader(data))
		if err == nil && p.Verify(Kept{Commitment: original.Commitment}) == nil && (p.Seed != original.Seed || p.Terms != original.Terms) {
			t.Errorf("another shoe verified: %+v", p)
		}
	})
}
