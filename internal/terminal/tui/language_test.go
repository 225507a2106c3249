package tui

import (
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"github.com/baccarat/baccarat/internal/phrase"
	"github.com/baccarat/baccarat/internal/phrase/phrasetest"
	"github.com/baccarat/baccarat/internal/speech"
)

func (s screen) speaks(tag string) screen {
	s.ink.Speaker, _ = speech.In(tag)
	s.calls = nil
	s.welcome()
	return s
}

func TestEveryScreenIsInTheLanguageAndItsCardsLineUp(t *testing.T) {
	for _, tag := range phrase.Tags()[1:] {
		t.Run(tag, func(t *testing.T) {
			for preset, keys := range map[string]string{
				"every-wager":   "b t s enter end esc space o end esc ? pgdown pgdown end esc j esc r space = x enter esc",
				"big-table":     "b space space space r space space space ? pgdown esc",
				"chemin-de-fer": "k enter space h d s n b space h d s w space d s o esc ? pgdown esc",
				"banque":        "n l space h d s b space d s w enter space d s t ? pgdown esc",
			} {
				s := sit(t, preset, 1, 3, "").speaks(tag)
				for key := range strings.FieldsSeq(keys) {
					s.keys(key)
					shown := s.screen()
					if english := phrasetest.English(tag, shown, "baccarat", "solve", "Enter", "Esc", "Tab"); len(english) > 0 {
						t.Fatalf("%q in\n%s", english, shown)
					}
					if top, foot := placesOf("╭", shown), placesOf("╰", shown); top != foot {
						t.Fatalf("the cards are askew in\n%s", shown)
					}
				}
			}
		})
	}
}

// placesOf draws where a mark stands on the first line that has it.
func placesOf(mark, screen string) (places string) {
	for line := range strings.Lines(screen) {
		if parts := strings.Split(line, mark); len(parts) > 1 {
			for _, part := range parts[:len(parts)-1] {
				places += strings.Repeat(" ", ansi.StringWidth(part)) + "|"
			}
			break
		}
	}
	return places
}

func TestATypedAmountIsReadInTheLanguageOrRefusedWhole(t *testing.T) {
	s := sit(t, "mini", 1, 0, "").speaks("fr")
	s.keys("= 1 2 , 5 enter b")
	s.shows("● 12,50")
	s.keys("= 1 万 enter")
	s.shows("« 1万 »")
	s.keys("backspace ０ enter ｐ")
	s.shows("● 10")
}

func TestTheBeadPlateOfChineseHasItsCharactersInColumns(t *testing.T) {
	for tag, beads := range map[string]string{"zh-Hans": "庄闲和", "zh-Hant": "莊閒和"} {
		s := sit(t, "mini", 1, 0, "K 9 K Q 9 K Q J 9 9 K Q").speaks(tag)
		s.keys("space space space")
		rows := s.scoreboards(80, false)[1:7]
		for i, row := range rows {
			if ansi.StringWidth(row) != ansi.StringWidth(rows[0]) || i < 3 && !strings.HasPrefix(row, string([]rune(beads)[i])) {
				t.Fatalf("the roads are\n%s", strings.Join(rows, "\n"))
			}
		}
	}
}
