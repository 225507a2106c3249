package render

import (
	"slices"
	"testing"
)

func TestLinesBreakAtSpacesOrBetweenWideCharactersButNotBeforeAStop(t *testing.T) {
	for words, want := range map[string][]string{
		"Banker wins 7-4.":     {"Banker", "wins 7-4."},
		"gagne\u00a0: bravo à": {"gagne\u00a0:", "bravo à"},
		"庄家以7点赢。":              {"庄家以7点", "赢。"},
		"闲家补了牌，停牌":             {"闲家补了", "牌，停牌"},
		"请按下了「发牌」":             {"请按下了", "「发牌」"},
		"뱅커가 이겼습니다":            {"뱅커가", "이겼습니다"},
		"incomprehensible":     {"incomprehe", "nsible"},
		"":                     {""},
	} {
		if got := Wrap(words, 10); !slices.Equal(got, want) {
			t.Errorf("%q breaks into %q", words, got)
		}
	}
}
