package lab

import (
	"archive/zip"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"github.com/baccarat/baccarat/house"
)

var operations = map[string]Operation{
	"odds": FromJSON(Lab{}.Odds), "solve": FromJSON(Lab{}.Solve), "sim": FromJSON(Lab{}.Sim), "count": FromJSON(Lab{}.Count),
	"audit": FromJSON(Lab{}.Audit), "roads": FromJSON(Lab{}.Roads), "scorecard": FromJSON(Lab{}.Scorecard), "coup": FromJSON(Lab{}.Standing),
}

func refusal(ctx context.Context, operation, body string) error {
	_, err := operations[operation](ctx, []byte(body), nil)
	return err
}

func quoted(value any) string {
	written, _ := json.Marshal(value)
	return string(written)
}

func TestBadRequestsAreRefusedWithTheirPlaceAndCause(t *testing.T) {
	var bomb bytes.Buffer
	archive := zip.NewWriter(&bomb)
	part, _ := archive.Create("xl/workbook.xml")
	_, _ = part.Write(make([]byte, maxHeldBytes+1))
	_ = archive.Close()
	var costly string
	for i := range 40 {
		costly += fmt.Sprintf("[wagers.w%d]\n", i) +
			`pays = [{ holds = [{ in = "player", same = "suit", count = 3 }, { in = "banker-start", same = "rank", count = 2 }, { in = "banker-3", of = "red" }, { same = "suit", count = 4 }], odds = "9:1" }]` + "\n"
	}
	for _, c := range [][3]string{
		{"odds", `{"deck":6}`, `unknown field "deck"`},
		{"odds", `{"decks":"six"}`, "decks: cannot be a JSON string"},
		{"odds", `[]`, "body: cannot be a JSON array"},
		{"odds", `{}{}`, "goes on after"},
		{"odds", `{"seen":`, "unexpected EOF"},
		{"odds", `{"rules":"none"}`, "rules: there are no rules named"},
		{"odds", `{"rules":"ez","rules_file":"decks = 6"}`, "rules: does not go with rules_file"},
		{"odds", `{"rules_file":"\ndecks = 99"}`, "rules_file, line 2: decks: must be from 1 to 12"},
		{"odds", `{"rules_file":` + quoted(costly) + `}`, "too costly to price here"},
		{"odds", `{"decks":0}`, "decks: must be from 1 to 12"},
		{"odds", `{"seen":"8 X"}`, "seen: card 2"},
		{"odds", `{"dealt":"1 2 3 4 5 6 7"}`, "dealt: a coup takes at most six"},
		{"odds", `{"rules":"banque"}`, "leaves choices to the players"},
		{"solve", `{"rules":"mini"}`, "rules: punto banco leaves no choice"},
		{"solve", `{"right_share":"1/3"}`, "right_share: only banque"},
		{"solve", `{"decks":"0"}`, "decks: must be from 1 to 12, or infinite"},
		{"sim", `{"shoes":2000001}`, "shoes: must be from 1 to 2,000,000"},
		{"sim", `{"shoes":1,"system":"flat"}`, "system: does not go with shoes"},
		{"sim", `{"sessions":2001,"coups":100000}`, "sessions: must be from 1 to 2,000,"},
		{"sim", `{"coups":100001}`, "coups: must be from 1 to 100,000"},
		{"sim", `{"unit":0}`, "unit: must be above zero"},
		{"sim", `{"seed":-1}`, "seed: "},
		{"sim", `{"system_file":"def bet(table):\n  return 5"}`, "system_file, line 1, column 5: not valid TOML"},
		{"sim", `{"exact":true,"system":"martingale","unit":100}`, "exact: martingale has too many states"},
		{"sim", `{"exact":true,"replay":"BP"}`, "exact: does not go with replay"},
		{"sim", `{"replay":"BP","rules":"ez"}`, "coup 1: banker cannot be settled"},
		{"count", `{"wager":"tie","perfect":true,"shoes":100001}`, "shoes: must be from 1 to 100,000"},
		{"count", `{"wager":"tie","study":10001}`, "study: must be from 0 to 10,000"},
		{"count", `{"wager":"tie","tags":[1,2]}`, "tags: a count has ten tags"},
		{"count", `{"wager":"tie","perfect":true,"trigger":2}`, "trigger: does not go with perfect"},
		{"audit", `{}`, "record: there is nothing to read"},
		{"audit", `{"record":"` + strings.Repeat("B", maxRecordBytes+1) + `"}`, "the limit here is 4,194,304"},
		{"audit", `{"record":"` + strings.Repeat(`BPBBPTBPPB\n`, maxAuditedCoups/10+1) + `"}`, "200,000 coups"},
		{"audit", `{"record_base64":` + quoted(bomb.Bytes()) + `}`, "the workbook unpacks to more"},
		{"roads", `{"results":"` + strings.Repeat("B", maxDrawnCoups+1) + `"}`, "20,000 coups"},
		{"roads", `{"record":"winner\nbanker\nplayer\nbanker\nbnkerr\ntie"}`, "line 5: "},
		{"scorecard", `{"recorded":[{"winner":"tie"},{"player":"K"}]}`, "coup 2: winner: must be"},
		{"scorecard", `{"recorded":[` + strings.Repeat(`{},`, maxScoredCoups) + `{}]}`, "at most 2,000 coups"},
		{"coup", `{"banker":"K Z"}`, "banker: card 2"},
	} {
		if why, _ := Explain(refusal(t.Context(), c[0], c[1])); !strings.Contains(why.String(), c[2]) {
			t.Errorf("%s %.80s gets %q, want %q", c[0], c[1], why, c[2])
		}
	}
}

func TestNoRequestReadsAFileOrRunsAScript(t *testing.T) {
	folder := t.TempDir()
	for name, content := range map[string]string{"r.toml": "decks = 6", "s.toml": "stakes = [1]", "s.star": "def bet(table):\n  return 5", "c.csv": "BBPTB"} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	t.Chdir(folder)
	for _, c := range [][2]string{
		{"odds", `{"rules":"r.toml"}`}, {"odds", `{"rules_file":"extends = 'r.toml'"}`},
		{"odds", `{"rules_file":` + quoted("extends = '"+filepath.Join(folder, "r.toml")+"'") + `}`},
		{"sim", `{"system":"s.toml"}`}, {"sim", `{"system":"s.star"}`}, {"sim", `{"replay":"c.csv"}`}, {"roads", `{"results":"c.csv"}`},
	} {
		if refusal(t.Context(), c[0], c[1]) == nil {
			t.Errorf("%s took %s", c[0], c[1])
		}
	}
}

func TestARulesFileMayExtendTheOperatorsRules(t *testing.T) {
	club, _ := house.Parse("club", []byte("extends = 'ez'\ndecks = 3"))
	l := Lab{Own: []house.Rules{club}}
	named, _ := l.Odds(t.Context(), OddsRequest{Shoe: Shoe{Rules: Rules{Name: "club"}}}, nil)
	extended, err := l.Odds(t.Context(), OddsRequest{Shoe: Shoe{Rules: Rules{File: "extends = 'club'"}}}, nil)
	if err != nil || extended.Decks != 3 || quoted(extended) != quoted(named) {
		t.Errorf("%.300s, %v", quoted(extended), err)
	}
}

func TestEveryLongOperationEndsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, c := range [][2]string{
		{"odds", `{}`}, {"sim", `{}`}, {"sim", `{"sessions":9}`}, {"sim", `{"exact":true}`}, {"sim", `{"replay":"BP"}`},
		{"count", `{"wager":"tie"}`}, {"audit", `{"record":"BBPTB"}`}, {"roads", `{"results":"BP"}`},
	} {
		if err := refusal(ctx, c[0], c[1]); !errors.Is(err, context.Canceled) {
			t.Errorf("%s %s: %v", c[0], c[1], err)
		}
	}
}

func TestAScorecardsRecordReadsBackAsItsCoupsWithTheSameFaults(t *testing.T) {
	bare, pair := RecordedCoup{Winner: "banker"}, RecordedCoup{Winner: "tie", PlayerPair: true}
	dealt, misdealt := RecordedCoup{Winner: "player", Hands: Hands{"9h 9d", "K 3"}, PlayerPair: true}, RecordedCoup{Winner: "banker", Hands: Hands{"K 5", "K 6"}}
	totals := RecordedCoup{Winner: "player", PlayerTotal: new(7), BankerTotal: new(0)}
	for _, coups := range [][]RecordedCoup{{bare}, {pair}, {dealt}, {misdealt}, {totals}, {bare, bare, pair}, {bare, misdealt, totals, pair, dealt}} {
		for _, decks := range []int{6, 8} {
			card, err := Lab{}.Scorecard(t.Context(), ScorecardRequest{Shoe{Decks: &decks}, coups}, nil)
			if err != nil {
				t.Fatal(err)
			}
			read, err := Lab{}.Audit(t.Context(), AuditRequest{Record: Record{Text: card.CSV}, Reading: true}, nil)
			if err != nil || read.Decks != decks || !reflect.DeepEqual(read.Reading.Shoes[0].Coups, coups) || len(read.Faults) != len(card.Faults) {
				t.Errorf("%s reads as %s, %v", card.CSV, quoted(read), err)
			}
		}
	}
}

func TestTheHandThatIsDueACardFollowsTheChart(t *testing.T) {
	for hands, want := range map[Hands]Standing{
		{"", ""}: {0, 0, "player", ""}, {"5", ""}: {5, 0, "banker", ""}, {"5", "K 3"}: {5, 3, "player", ""}, {"K 5", "K 3"}: {5, 3, "player", ""},
		{"K 5 8", "K 3"}: {3, 3, "", "tie"}, {"K 6", "K 3"}: {6, 3, "banker", ""}, {"K 2", "4 4"}: {2, 8, "", "banker"},
	} {
		if got, err := (Lab{}).Standing(t.Context(), hands, nil); err != nil || got != want {
			t.Errorf("%v stands at %+v, %v", hands, got, err)
		}
	}
}

func FuzzRequests(f *testing.F) {
	f.Add(`{"rules":"ez","decks":1,"seen":"8 Kh","dealt":"? 9","wager":"tie"}`)
	f.Add(`{"wager":"tie","shoes":2,"study":1,"trigger":1}`)
	f.Add(`{"system":"paroli","unit":5,"coups":3,"sessions":2}`)
	f.Add(`{"recorded":[{"winner":"tie","player":"K 5","banker_total":12}]}`)
	f.Add(`{"record":"BBPT","layout":{"header":-1}}`)
	f.Fuzz(func(t *testing.T, body string) {
		for name, run := range operations {
			ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
			if reply, err := run(ctx, []byte(body), nil); err == nil && quoted(reply) == "" {
				t.Errorf("the reply of %s to %s cannot be written as JSON", name, body)
			}
			cancel()
		}
	})
}

// endsAtCheck is a context that ends once it has been asked so many times.
type endsAtCheck struct {
	context.Context
	left int
}

func (c *endsAtCheck) Err() error {
	if c.left--; c.left < 0 {
		return context.Canceled
	}
	return nil
}

func TestAWorkbookOfBlankRowsEndsWithItsContext(t *testing.T) {
	book := excelize.NewFile()
	if err := book.SetCellStr("Sheet1", "A5000", "nothing"); err != nil {
		t.Fatal(err)
	}
	file, _ := book.WriteToBuffer()
	if _, err := (Lab{}).Audit(&endsAtCheck{t.Context(), 100}, AuditRequest{Record: Record{Bytes: file.Bytes()}}, nil); !errors.Is(err, context.Canceled) {
		t.Errorf("the audit ends with %v", err)
	}
}
