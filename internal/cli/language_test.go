package cli

import (
	"bytes"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/baccarat/baccarat/internal/phrase"
	"github.com/baccarat/baccarat/internal/phrase/phrasetest"
)

func said(t *testing.T, input string, args ...string) string {
	t.Helper()
	var out bytes.Buffer
	root := rootCommand()
	root.SetArgs(args)
	root.SetIn(strings.NewReader(input))
	root.SetOut(&out)
	root.SetErr(&out)
	if err := root.Execute(); err != nil {
		out.WriteString(err.Error())
	}
	return out.String()
}

// proseOf gathers the fields of JSON lines that are for people.
func proseOf(value gjson.Result, prose *strings.Builder) {
	for key, member := range value.ForEach {
		switch key.Str {
		case "text", "reason", "reasons", "verdict", "prompt":
			prose.WriteString(member.String() + "\n")
		case "say", "prompt_say", "verdict_say", "reasons_say":
		default:
			if member.Type == gjson.JSON {
				proseOf(member, prose)
			}
		}
	}
}

func TestNoEnglishIsLeftInASeededGameOfEachForm(t *testing.T) {
	const moves = "bet banker 25\nbet tie 9999\nbet 25\nbet left 25\nlook\nready\ndeal\nhint\nturn\ndraw\nstand\nroads\npass\n"
	for _, tag := range phrase.Tags()[1:] {
		t.Run(tag, func(t *testing.T) {
			t.Parallel()
			for _, rules := range []string{"every-wager", "big-table", "chemin-de-fer", "banque", "basic"} {
				play := []string{"play", "--lang", tag, "--rules", rules, "--seed", "3", "--bots", "3"}
				var prose strings.Builder
				for line := range strings.Lines(said(t, strings.Repeat(moves, 4), append(play, "--json")...)) {
					if event := gjson.Parse(line); event.Get("event").Str != "refused" { // which may say what to type
						proseOf(event, &prose)
					}
				}
				prose.WriteString(said(t, "", append(play, "--players", "0", "--coups", "90")...))
				if rules == "every-wager" {
					prose.WriteString(said(t, "bet tie 9999\nbet tie 5\ndeal\nlook\nroads\nodds\n", play...))
					prose.WriteString(said(t, "", "deal", "--lang", tag, "--rules", rules, "K", "2", "3", "3", "4", "4", "9", "--bet", "banker=5", "--bet", "lucky-6=5"))
				}
				if prose.Len() < 10_000 {
					t.Fatalf("%s says only %s", rules, &prose)
				}
				for line := range strings.Lines(prose.String()) {
					if english := phrasetest.English(tag, line); len(english) > 0 {
						t.Fatalf("%s leaves %q in %s", rules, english, line)
					}
				}
			}
		})
	}
}

func TestALanguageChangesOnlyTheWordsOfAGame(t *testing.T) {
	facts := func(args ...string) (all string) {
		for line := range strings.Lines(said(t, "", append(args, "--players", "0", "--bots", "4", "--coups", "9", "--seed", "1", "--json")...)) {
			all += gjson.Get(line, "[event,say,moves,result.sides,payment.net,balances]").Raw
		}
		return all
	}
	for _, tag := range phrase.Tags() {
		if facts("play", "--rules", "banque") != facts("play", "--rules", "banque", "--lang", tag) {
			t.Errorf("the game differs in %s", tag)
		}
	}
}
