package cli

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/baccarat/baccarat/internal/server"
	"github.com/baccarat/baccarat/internal/server/servertest"
)

func TestEachRouteOfTheLabGivesWhatItsCommandPrints(t *testing.T) {
	const (
		wager  = "[wagers.tie]\npays = [{ winner = 'tie', odds = '10:1' }, { holds = [{ of = 'red', count = 6 }], odds = '5:1' }]"
		system = "stakes = [1, 3]\nwin = 1\nloss = 'restart'\nbet = [{ after = 'B', on = 'player' }]"
		faulty = "shoe,coup,player,banker,winner\n1,1,Kh 5d Ac,Ks 6c,tie\n1,2,Kh 5d,Ks 6c,banker\n2,1,9s 9d,2c 3c,player\n"
	)
	t.Chdir(t.TempDir())
	for name, content := range map[string]string{"wager.toml": wager, "mine.toml": system, "faulty.csv": faulty} {
		if err := os.WriteFile(name, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	type body = map[string]any
	client := &servertest.Client{T: t, URL: servertest.Start(t, server.Options{})}
	for command, request := range map[string]body{
		"odds": {},
		"odds --rules ez --decks 6 --seen 8,8,Kh --dealt 9": {"rules": "ez", "decks": 6, "seen": "8 8 Kh", "dealt": "9"},
		"odds --rules side-bets --seen 0,K":                 {"rules": "side-bets", "seen": "0 K"},
		"odds --rules wager.toml --wager tie --eor":         {"rules_file": wager, "wager": "tie", "eor": true},
		"solve": {},
		"solve --rules basic --decks infinite --knows totals --commission 2%": {"rules": "basic", "decks": "infinite", "knows": "totals", "commission": "2%"},
		"solve --rules chemin-de-fer-classic --decks 6":                       {"rules": "chemin-de-fer-classic", "decks": 6},
		"solve --rules banque --right-share 2/3":                              {"rules": "banque", "right_share": "2/3"},
		"sim --shoes 50 --wager tie --cut 52 --seed 18446744073709551615":     {"shoes": 50, "wager": "tie", "cut": 52, "seed": uint64(1<<64 - 1)},
		"sim --sessions 300 --system oscar --wager follow --unit 10 --bankroll 400 --max-bet 50 --target 500 --stop-loss 200 --coups 90 --seed 2 --svg b.svg": {
			"sessions": 300, "system": "oscar", "wager": "follow", "unit": 10, "bankroll": "400", "max_bet": 50, "target": 500, "stop_loss": 200, "coups": 90, "seed": "2", "bands": true,
		},
		"sim --exact --system mine.toml --coups 30":        {"exact": true, "system": "mine.toml", "system_file": system, "coups": 30},
		"sim --replay BBPTPB --system martingale":          {"replay": "BBPTPB", "system": "martingale"},
		"sim --replay faulty.csv":                          {"record": faulty},
		"sim --replay BP --wager player":                   {"recorded": []body{{"winner": "banker"}, {"winner": "player"}}, "wager": "player"},
		"count dragon-7 --rules ez --shoes 60 --seed 1":    {"wager": "dragon-7", "rules": "ez", "shoes": 60, "seed": 1},
		"count tie --perfect --shoes 5 --seed 1 --risk 1%": {"wager": "tie", "perfect": true, "shoes": 5, "seed": 1, "risk": "1%"},
		"count tie --tags 1,0,0,-1,-1,-1,-1,2,2,0 --running --ramp 4:1,8:2 --study 3 --shoes 9 --seed 1": {
			"wager": "tie", "tags": []int{1, 0, 0, -1, -1, -1, -1, 2, 2, 0}, "running": true, "ramp": "4:1,8:2", "study": 3, "shoes": 9, "seed": 1,
		},
		"audit faulty.csv": {"record": faulty},
		"audit faulty.csv --rules basic --decks 1 --from 3": {"record_base64": []byte(faulty), "rules": "basic", "decks": 1, "layout": body{"from": 3}},
		"roads BBPTPPB":    {"results": "BBPTPPB"},
		"roads faulty.csv": {"record": faulty},
	} {
		name, _, _ := strings.Cut(command, " ")
		lines := printed(t, command)
		want := lines[0]
		if name == "roads" {
			want = map[string]any{"shoes": lines}
		}
		sent, _ := json.Marshal(request)
		if got := servertest.Decode[any](t, client.Call("POST /api/v1/"+name, string(sent))); !reflect.DeepEqual(got, want) {
			t.Errorf("%s prints\n%.900v\nand its route gives\n%.900v", command, want, got)
		}
	}
}

// printed runs a command with --json.
func printed(t *testing.T, command string) (lines []any) {
	t.Helper()
	var out bytes.Buffer
	root := rootCommand()
	root.SetArgs(append(strings.Fields(command), "--json"))
	root.SetOut(&out)
	root.SetErr(io.Discard)
	if err := root.Execute(); err != nil && !errors.Is(err, errFaults) {
		t.Fatal(command, err)
	}
	for decoder := json.NewDecoder(&out); decoder.More(); {
		var line any
		if err := decoder.Decode(&line); err != nil {
			t.Fatal(err)
		}
		lines = append(lines, line)
	}
	return lines
}
