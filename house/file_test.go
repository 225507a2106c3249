package house

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/pelletier/go-toml/v2"

	"github.com/baccarat/baccarat/internal/tomlfile"
)

func limitsOf(r Rules) string {
	var all []string
	for _, w := range r.Wagers {
		all = append(all, fmt.Sprintf("%s %s-%s %s", w.Name, w.Min.Short(), w.Max.Short(), w.Commission))
	}
	return strings.Join(all, "; ")
}

func TestEveryPresetReadsBackFromItsFileAndItsJSON(t *testing.T) {
	if files, _ := presetFiles.ReadDir("presets"); len(files) != len(Presets()) {
		t.Errorf("%d files for %d presets", len(files), len(Presets()))
	}
	for _, name := range Presets() {
		want := preset(t, name)
		if got, err := Parse(name, []byte(want.TOML())); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s as TOML: %v", name, err)
		}
		var got Rules
		data, _ := json.Marshal(want)
		if err := json.Unmarshal(data, &got); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s as JSON: %v", name, err)
		}
	}
}

func TestEachKeyIsInheritedUnlessRestated(t *testing.T) {
	rules, err := Parse("mine", []byte(`
extends = "big-table"
decks = 6
wagers.player.offered = false
wagers.banker.max = "1,000"
wagers.dragon-7 = {}
wagers.close-call.pays = [{ margin = 1, odds = "3:1" }]
`))
	const want = "banker 25-1,000 5%; tie 5-5,000 0%; close-call 5-5,000 0%; dragon-7 5-5,000 0%"
	if got := limitsOf(rules); err != nil || got != want || rules.Decks != 6 || rules.Seats != 14 {
		t.Errorf("got %s in %+v, %v", got, rules, err)
	}
}

func TestTheHouseBanksByTheChartAndWithoutACagnotte(t *testing.T) {
	rules, err := Parse("mine", []byte("extends = 'chemin-de-fer'\nbank = 'house'"))
	if err != nil || rules.BankerDraw != BankerChart || rules.Cagnotte != 0 {
		t.Errorf("got %+v, %v", rules, err)
	}
	for _, key := range []string{"cagnotte = '5%'", "banker_draw = 'free'"} {
		if _, err := Parse("mine", []byte("extends = 'basic'\n"+key)); err == nil {
			t.Errorf("%s was taken", key)
		}
	}
}

func TestAFaultNamesItsLineAndKey(t *testing.T) {
	for source, want := range map[string]string{
		"deks = 6":                                `line 2: deks: unknown key "deks"`,
		"min_bank = 6":                            `line 2: min_bank: unknown key`,
		"decks = 13":                              "line 2: decks: must be from 1 to 12",
		`decks = "six"`:                           "line 2: decks: must be a whole number",
		"decks = 1\ncut = 50":                     "line 3: cut: must be from 0 to 32",
		"decks = ":                                "line 2, column",
		"format = 2\nfuture = 1":                  "line 2: format: this release reads format 1",
		`game = "poker"`:                          "line 2: game: must be punto-banco",
		`about = "\u001b[2J"`:                     "line 2: about:",
		"[wagers.tie]\nmin = -1":                  "line 3: wagers.tie.min:",
		"[wagers.tie]\nmin = 0":                   "line 3: wagers.tie.min: must be from 0.01",
		"[wagers.tie]\nmin = 0.001":               "finer than a cent",
		"[wagers.tie]\nmin = 600":                 "above the maximum of 500",
		"[wagers.tei]\nmin = 5":                   "line 2: wagers.tei: is not inherited",
		`[wagers."a b"]`:                          `"a b" is no name for a wager`,
		"[wagers.Tie]\npays = [{ odds = '1:1' }]": "line 2: wagers.Tie: another wager has this name",
		"[wagers.tie]\npays = []":                 "line 3: wagers.tie.pays: a wager needs",

		"[wagers.tie]\ncommission = 5":                                         "line 3: wagers.tie.commission:",
		"[wagers.tie]\nmax = 1000000000000":                                    "cannot be paid",
		"[wagers.tie]\npays = [{ winner = \"tie\" }]":                          "line 3: wagers.tie.pays[1]: the line has no odds",
		"[wagers.tie]\npays = [\n{ odds = \"1:1\" },\n{ odds = \"0:1\" },\n]":  "line 5: wagers.tie.pays[2].odds:",
		"[wagers.tie]\npays = [{ winer = \"tie\", odds = \"1:1\" }]":           "line 3: wagers.tie.pays[1].winer: unknown key",
		"[wagers.tie]\npays = [{ margin = [1, 10], odds = \"1:1\" }]":          "margin: must be a whole number from 0 to 9",
		"[[wagers.x.pays]]\nodds = \"1:1\"\n[[wagers.x.pays]]\nwinner = \"t\"": "line 5: wagers.x.pays[2].winner: must be player, banker or tie",
	} {
		if _, err := Parse("mine.toml", []byte("extends = \"mini\"\n"+source)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", source, err, want)
		}
	}
}

func TestAFileExtendsAnotherButNotInACircleAndNeverFromMemory(t *testing.T) {
	dir := t.TempDir()
	for name, source := range map[string]string{
		"base.toml": `extends = "ez"`, "top.toml": "extends = \"base.toml\"\ndecks = 2", "loop.toml": `extends = "loop.toml"`,
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(source), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if rules, err := Load(filepath.Join(dir, "top.toml")); err != nil || rules.Name != "top" || rules.Decks != 2 || len(rules.Wagers) != 5 {
		t.Errorf("got %+v, %v", rules, err)
	}
	if _, err := Load(filepath.Join(dir, "loop.toml")); err == nil || !strings.Contains(err.Error(), "circle") {
		t.Errorf("a circle: %v", err)
	}
	if _, err := Parse("sent", fmt.Appendf(nil, "extends = %q", filepath.Join(dir, "base.toml"))); err == nil {
		t.Error("Parse read the disk")
	}
}

func TestAFileIsReadAsWindowsSavesIt(t *testing.T) {
	const source = "\ufeffextends = \"mini\"\r\ndecks = 6\r\n"
	var wide []byte
	for _, unit := range utf16.Encode([]rune(source)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	for _, saved := range [][]byte{[]byte(source), wide} {
		if rules, err := Parse("mine", saved); err != nil || rules.Decks != 6 {
			t.Errorf("%q: %v", saved, err)
		}
	}
}

func TestAnOversizedFileIsRefused(t *testing.T) {
	if _, err := Parse("big", []byte(strings.Repeat("#", tomlfile.MaxSize+1))); err == nil || !strings.Contains(err.Error(), "limit") {
		t.Errorf("got %v", err)
	}
}

func TestAFileOfCostlyKeysIsRefusedBeforeItIsDecoded(t *testing.T) {
	var many strings.Builder
	for i := range 10_000 {
		fmt.Fprintf(&many, "k%d = 1\n", i)
	}
	deep := strings.Repeat("a.", 120_000) + "a"
	for _, source := range []string{
		deep + " = 1", "[" + deep + "]", "[[" + deep + "]]", "x = {" + deep + " = 1}", strings.Repeat(`"".`, 80_000) + "a = 1", many.String(),
		"[" + strings.Repeat("a", 120_000) + "]\n" + many.String(), "format = " + strings.Repeat("[", 9000) + strings.Repeat("]", 9000),
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := Parse("costly", []byte(source))
		runtime.ReadMemStats(&after)
		if used := (after.TotalAlloc - before.TotalAlloc) >> 20; used > 100 || !regexp.MustCompile(`^costly, line \d+: .{0,150}limit`).MatchString(fmt.Sprint(err)) {
			t.Errorf("%.20s… took %d MB, and gave %.300v", source, used, err)
		}
	}
	longest := `[wagers."` + strings.Repeat("𠀀", 40) + `"]` + "\npays = [" + strings.Repeat("{ banker_total = [1, 2], odds = '1:1' },", maxLines) + "]"
	if _, err := Parse("longest", []byte(longest)); err != nil {
		t.Error(err)
	}
}

func TestAPresetIsFoundInAnyLetterCaseUnlessAFileHasThatName(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := errors.Join(os.WriteFile("top.toml", []byte(`extends = "MINI"`), 0o600), os.WriteFile("EZ", []byte("extends = 'mini'\ndecks = 1"), 0o600)); err != nil {
		t.Fatal(err)
	}
	for typed, want := range map[string]string{"top.toml": "top 8", "Banque": "banque 3", "EZ": "EZ 1", "ez": "ez 8"} {
		if rules, err := Load(typed); err != nil || fmt.Sprint(rules.Name, " ", rules.Decks) != want {
			t.Errorf("%s: got %s with %d decks, %v", typed, rules.Name, rules.Decks, err)
		}
	}
	if _, err := Parse("sent", []byte(`extends = "Big-Table"`)); err != nil {
		t.Error(err)
	}
}

func TestAboutTakesAnyLineOfTextAndNamesWhatElseItHas(t *testing.T) {
	for about, want := range map[string]string{
		"For the 👨\u200d👩\u200d👧": "<nil>", "می\u200cخواهم": "<nil>", strings.Repeat("庄", maxAbout): "<nil>",
		strings.Repeat("x", maxAbout+1): "has 201 characters", `two\nlines`: "U+000A", "\u202eturned": "U+202E", "\ufffd": "could not be read",
	} {
		if _, err := Parse("mine", []byte("extends = 'mini'\nabout = \""+about+`"`)); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q: got %v, want %s", about, err, want)
		}
	}
}

// However three files extend each other, they are refused or make rules that stand by themselves.
func FuzzAChainOfExtends(f *testing.F) {
	f.Add("extends = 'b'\ndecks = 2", "extends = './c'\ngame = 'banque'", "extends = 'EZ'\nwagers.tie.offered = false")
	f.Add("extends = 'b'", "extends = 'c'", "extends = 'a'")
	f.Add("extends = 'b'\nwagers.tie.offered = true", "extends = 'c'\ngame = 'punto-banco'", "extends = 'basic'")
	f.Fuzz(func(t *testing.T, a, b, c string) {
		dir := t.TempDir()
		for name, source := range map[string]string{"a": a, "b": b, "c": c} {
			var head struct{ Extends string }
			if _ = toml.Unmarshal([]byte(source), &head); head.Extends != "" && !filepath.IsLocal(head.Extends) {
				t.Skip("the chain leaves its folder")
			}
			if err := os.WriteFile(filepath.Join(dir, name), []byte(source), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		if rules, err := Load(filepath.Join(dir, "a")); err == nil {
			wantToReadBack(t, rules)
		}
	})
}

func wantToReadBack(t *testing.T, rules Rules) {
	if again, err := Parse(rules.Name, []byte(rules.TOML())); err != nil || !reflect.DeepEqual(again, rules) {
		t.Fatalf("%s reads back otherwise: %v", rules.TOML(), err)
	}
}

func FuzzParse(f *testing.F) {
	for _, name := range Presets() {
		source, _ := presetFile(name)
		f.Add([]byte(source.Source))
	}
	f.Add([]byte(everyKey))
	f.Fuzz(func(t *testing.T, source []byte) {
		if rules, err := Parse("fuzz", source); err == nil {
			wantToReadBack(t, rules)
		}
	})
}

func TestEveryKeyOfTheRulesIsPrintedAndIsInTheManual(t *testing.T) {
	printed := preset(t, "mini").TOML() + preset(t, "banque").TOML()
	manual, _ := os.ReadFile("../docs/rules-files.md")
	for field := range reflect.TypeFor[Rules]().Fields() {
		key, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		if key != "name" && key != "wagers" && (!strings.Contains(printed, "\n"+key+" = ") || !bytes.Contains(manual, []byte("`"+key+"`"))) {
			t.Errorf("%s is missing from Rules.TOML or from docs/rules-files.md", key)
		}
	}
}
