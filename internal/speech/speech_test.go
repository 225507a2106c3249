package speech_test

import (
	"os"
	"strings"
	"testing"

	"github.com/baccarat/baccarat/internal/phrase"
	"github.com/baccarat/baccarat/internal/speech"
	"github.com/baccarat/baccarat/money"
)

func in(tag string) speech.Speaker {
	speaker, _ := speech.In(tag)
	return speaker
}

func TestAnAmountTypedInTheLocalWayIsReadRightOrRefusedAsTyped(t *testing.T) {
	table, err := os.ReadFile("testdata/amounts.txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		cells := strings.Split(line, "|")
		typed := strings.TrimSpace(cells[0])
		for tag, column := range map[string]int{"en": 1, "ja": 1, "fr": 2, "es": 3} {
			amount, err := in(tag).Amount(typed)
			want := strings.TrimSpace(cells[column])
			if err == nil && amount.String() != want || err != nil && (want != "-" || !strings.Contains(err.Error(), in("en").Term("quote", typed))) {
				t.Errorf("%s reads %q as %s, and not %s: %v", tag, typed, amount, want, err)
			}
		}
	}
}

func FuzzEachLanguageReadsWhatItWritesAndNoTwoDisagree(f *testing.F) {
	var speakers []speech.Speaker
	for _, tag := range phrase.Tags() {
		speakers = append(speakers, in(tag))
	}
	f.Add("1.000", uint32(100_000))
	f.Add("1 250,50", uint32(123_456_789))
	f.Fuzz(func(t *testing.T, typed string, cents uint32) {
		read := map[money.Amount]bool{}
		for _, s := range speakers {
			if amount, err := s.Amount(typed); err == nil {
				read[amount] = true
			}
			if back, err := s.Amount(s.Money(money.Amount(cents))); back != money.Amount(cents) {
				t.Errorf("%s is read as %s: %v", s.Money(money.Amount(cents)), back, err)
			}
		}
		if len(read) > 1 {
			t.Errorf("%q is any of %v", typed, read)
		}
	})
}

func TestTheLocaleIsReadAsGettextReadsIt(t *testing.T) {
	for variables, want := range map[string]string{
		"LANG=fr_CA.UTF-8":                      "fr",
		"LANG=es_ES@euro":                       "es",
		"LANG=zh_CN.UTF-8":                      "zh-Hans",
		"LANG=zh_SG":                            "zh-Hans",
		"LANG=zh_TW.UTF-8":                      "zh-Hant",
		"LANG=zh_HK.UTF-8":                      "zh-Hant",
		"LANG=de_DE.UTF-8":                      "en",
		"LANG=fr_FR LC_MESSAGES=ja_JP":          "ja",
		"LC_MESSAGES=ja_JP LC_ALL=ko_KR.UTF-8":  "ko",
		"LANG=en_US.UTF-8 LANGUAGE=de:es:fr":    "es",
		"LANG=fr_FR LANGUAGE=en_GB:fr":          "en",
		"LANG=fr_FR LANGUAGE=fr LC_ALL=C.UTF-8": "en",
		"":                                      "ja",
	} {
		getenv := func(name string) string {
			_, value, _ := strings.Cut(" "+variables, " "+name+"=")
			value, _, _ = strings.Cut(value, " ")
			return value
		}
		if got := speech.OfLocale(getenv, "de-DE", "ja-JP").Label("language.name"); got != phrase.Load(want).Entries["language.name"] {
			t.Errorf("%q speaks %s, and not %s", variables, got, want)
		}
	}
}
