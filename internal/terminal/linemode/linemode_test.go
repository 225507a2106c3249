package linemode

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/speech"
	"github.com/baccarat/baccarat/internal/terminal/local"
	"github.com/baccarat/baccarat/money"
)

func play(t *testing.T, preset, input string, asJSON bool) string {
	t.Helper()
	rules, _ := house.Preset(preset)
	table, opening, err := local.Open(local.Options{Rules: rules, People: 2, Bankroll: money.Units(1000), Seeds: local.FixedSeeds(1)})
	if err != nil {
		t.Fatal(err)
	}
	var out bytes.Buffer
	if err := Play(table, opening, strings.NewReader(input), &out, asJSON, speech.Speaker{}); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestAnyLineEndGivesTheSameGame(t *testing.T) {
	const input = "bet banker 25\n\nnonsense\ndeal"
	want := play(t, "mini", input, true)
	for _, end := range []string{"\r\n", "\r"} {
		if got := play(t, "mini", "\ufeff"+strings.ReplaceAll(input, "\n", end), true); got != want {
			t.Errorf("%q gives %s", end, got)
		}
	}
}

func TestAnOverlongLineIsRefusedAndPlayGoesOn(t *testing.T) {
	out := play(t, "mini", "deal"+strings.Repeat(" ", 1<<20)+"x\nbet tie 5\n", false)
	if !strings.Contains(out, "Line 1 is refused: the line is longer") || !strings.Contains(out, "bets 5 on tie") {
		t.Error(out)
	}
}

func TestCallsAreTakenAsTheCroupierSaysThem(t *testing.T) {
	out := play(t, "chemin-de-fer", "bank 100\n2 avec la table\n2 Banco Suivi", false) + play(t, "banque", "bid 100\n2 pass\n2 bet à cheval 10", false)
	if strings.Contains(out, "refused") {
		t.Error(out)
	}
}

func TestARefusalNamesTheWordAtFault(t *testing.T) {
	for line, want := range map[string]string{
		"bet -5 banker": `"-5" is negative`, "bet banker ten": `"ten" is not an amount`, "bet banker": "needs an amount",
		"bet banker 1 000": `"banker 1 000" is more than`, "deal 5": `"5" has no place after deal`, "hint": "only when",
	} {
		if out := play(t, "mini", line, false); !strings.Contains(out, want) {
			t.Errorf("%s: %s", line, out)
		}
	}
}

func TestHelpListsTheLegalMovesAndQuitEndsTheGame(t *testing.T) {
	out := play(t, "mini", "bet tie 5\nhelp\nlook\nquit\ndeal\n", false)
	for _, want := range []string{"bet banker AMOUNT, from 5 to 995", "Seat 1 has 995 and stakes 5 on tie", "Seat 1 ends with 1000.00"} {
		if !strings.Contains(out, want) {
			t.Errorf("no %q in %s", want, out)
		}
	}
}

func TestTheOddsAndTheScoreboardsAreReadOut(t *testing.T) {
	rules, _ := house.Preset("mini")
	cards, _ := card.ParseList("K 9 Q K  K 9 Q K  9 4 K 4  K K 8 8")
	table, opening, _ := local.Open(local.Options{Rules: rules, People: 1, Bankroll: money.Units(1000), Cards: cards})
	var out strings.Builder
	if err := Play(table, opening, strings.NewReader("odds\nroads\ndeal\ndeal\ndeal\ndeal\nodds\nscoreboards"), &out, false, speech.Speaker{}); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
		"From 416 unseen cards, Player wins 44.62% of coups", "A bet on banker: it wins 45.86% of coups, and the house edge is 1.06%.", "Big Road: empty.",
		"From 400 unseen cards", "Bead Plate: banker 2 times, player with a banker pair, tie.", "Big Road: banker 2 times, player.",
		"A win by banker would add blue to Big Eye Boy, nothing to the Small Road", "They say nothing about the next coup",
	} {
		if !strings.Contains(out.String(), want) {
			t.Errorf("no %q in %s", want, &out)
		}
	}
	if out := play(t, "banque", "odds\nroads", true); !strings.Contains(out, "depend on the players' choices") || !strings.Contains(out, `{"side":"left","bead_plate":[]`) {
		t.Error(out)
	}
}

// Whatever is typed, every line out is an event and no chips vanish.
func FuzzPlay(f *testing.F) {
	f.Add(uint8(1), "2 bet player $25 # go\n1 deal\n2 turn")
	f.Add(uint8(5), "bank 100\n2 avec la table\ndeal\n2 draw\nleave")
	f.Add(uint8(7), "bid 1,000\n2 pass\n2 banco cheval\ndeal\n2 look")
	f.Fuzz(func(t *testing.T, preset uint8, input string) {
		var event struct {
			Event  string
			Amount money.Amount
			local.Summary
		}
		var chips money.Amount
		for line := range strings.Lines(play(t, house.Presets()[int(preset)%len(house.Presets())], input, true)) {
			if err := json.Unmarshal([]byte(line), &event); err != nil {
				t.Fatal(line, err)
			}
			if event.Event == "sit" || event.Event == "buy" {
				chips += event.Amount
			}
		}
		if event.Event != "summary" || event.Balances[1]+event.Balances[2]+event.House != chips {
			t.Fatalf("%v was bought, and the end is %+v", chips, event)
		}
	})
}
