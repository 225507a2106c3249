package cli

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// A scenario is input for play --json. Its header gives the flags, the stacked
// shoe and the balances that it must end on. The lines marked "# refused" must
// be refused, and no others.
func TestScenariosEndOnTheirBalances(t *testing.T) {
	files, _ := filepath.Glob("testdata/scenarios/*.txt")
	if len(files) == 0 {
		t.Fatal("no scenarios")
	}
	for _, name := range files {
		t.Run(filepath.Base(name), func(t *testing.T) {
			script, _ := os.ReadFile(name)
			playScenario(t, string(script))
		})
	}
}

func playScenario(t *testing.T, script string) {
	header := func(key string) string {
		return regexp.MustCompile(`(?m)^# ` + key + `: (.*)$`).FindStringSubmatch(script)[1]
	}
	var out bytes.Buffer
	root := rootCommand()
	root.SetArgs(append([]string{"play", "--json", "--cards", header("cards")}, strings.Fields(header("args"))...))
	root.SetIn(strings.NewReader(script))
	root.SetOut(&out)
	if err := root.Execute(); err != nil {
		t.Fatal(err)
	}
	var event struct {
		Event, House string
		Line         int
		Balances     map[string]string
	}
	var refused, marked []int
	for decoder := json.NewDecoder(&out); decoder.Decode(&event) == nil; {
		if event.Event == "refused" {
			refused = append(refused, event.Line)
		}
	}
	for i, line := range strings.Split(script, "\n") {
		if strings.Contains(line, "# refused") {
			marked = append(marked, i+1)
		}
	}
	if !slices.Equal(refused, marked) {
		t.Errorf("lines %v were refused, want %v", refused, marked)
	}
	var balances []string
	for seat := range len(event.Balances) {
		balances = append(balances, event.Balances[strconv.Itoa(seat+1)])
	}
	if got := strings.Join(balances, " "); got != header("balances") || event.House != header("house") {
		t.Errorf("the balances are %s and the house has %s", got, event.House)
	}
}
