package linemode

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/local"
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
	if err := Play(table, opening, strings.NewReader(input), &out, asJSON); err != nil {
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
