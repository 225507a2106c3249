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
					if english := phrasetest.English(tag, shown, "baccarat solve", "Enter", "Esc", "Tab"); len(english) > 0 {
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
