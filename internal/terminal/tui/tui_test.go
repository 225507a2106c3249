package tui

import (
	"math/rand/v2"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/render"
	"github.com/baccarat/baccarat/internal/terminal/local"
	"github.com/baccarat/baccarat/money"
)

type screen struct {
	*model
	t *testing.T
}

func sit(t *testing.T, preset string, people, bots int, cards string) screen {
	t.Helper()
	o := local.Options{People: people, Bots: bots, Bankroll: money.Units(1000), Seeds: local.FixedSeeds(1)}
	o.Rules, _ = house.Preset(preset)
	o.Cards, _ = card.ParseList(cards)
	if cards == "" {
		o.Rules.Decks = 1
	}
	table, opening, err := local.Open(o)
	if err != nil {
		t.Fatal(err)
	}
	m := newModel(table, opening, render.Ink{})
	m.playOn(true)
	return screen{m, t}
}

// keys presses each key and lets every pause after it run out.
func (s screen) keys(keys string) {
	for key := range strings.FieldsSeq(keys) {
		for s.press(key); s.pause.waiting; {
			s.Update(s.pause)
		}
	}
}

func (s screen) has(words string) bool {
	return strings.Contains(strings.Join(strings.Fields(s.screen()), " "), words)
}

func (s screen) shows(all ...string) {
	s.t.Helper()
	for _, words := range all {
		if !s.has(words) {
			s.t.Errorf("no %q in\n%s", words, s.screen())
		}
	}
}

func (s screen) hides(words string) {
	s.t.Helper()
	if s.has(words) {
		s.t.Errorf("%q in\n%s", words, s.screen())
	}
}

func TestACoupShowsItsResultReasonsAndNet(t *testing.T) {
	s := sit(t, "mini", 1, 0, "Kh 2s 3d 3c 4h 4d")
	s.keys("b b space")
	s.shows("BANKER 9 WINS", "Banker has 5 and Player's third card is a 4, so Banker draws.", "You win 9.50 on banker", "net +9.50")
	s.keys("?")
	s.shows("5 · · · · [D] D D D")
}

func TestCardsArriveOneByOneAndAKeySkipsTheWait(t *testing.T) {
	s := sit(t, "mini", 1, 0, "9h 2c Ks 3d")
	s.keys("p")
	s.press("space")
	s.shows("♥", "net 0")
	s.hides("♣")
	skipped := s.pause
	s.press("p")
	s.Update(skipped)
	s.shows("Player wins 9-5", "chips 1,005")
}

func TestRepeatDoubleUndoAndClearChangeAllStakesOrNone(t *testing.T) {
	s := sit(t, "mini", 1, 0, "8 8 K K")
	s.keys("4 b 2 t space r x")
	s.shows("BANKER ● 200", "TIE 8:1 ● 10")
	s.keys("x x x")
	s.shows("BANKER ● 800", "TIE 8:1 ● 40", "Refused")
	s.keys("c u u")
	s.shows("BANKER ● 400", "TIE 8:1 ● 20")
}

func TestManyLossesAreToldInOneLine(t *testing.T) {
	s := sit(t, "ez", 1, 0, "K 9 K K")
	s.keys("p t s enter down enter esc")
	s.shows("2 side bets ● 10")
	s.keys("space")
	s.shows("Coup 1. Banker has a natural 9", "You lose 5 on player, 5 on tie, 5 on dragon-7 and 5 on panda-8.")
}

func TestTheCallsAreExplainedAsTheyComeUp(t *testing.T) {
	s := sit(t, "chemin-de-fer", 2, 0, "2 9 3 K K K")
	s.keys("k enter space w space")
	s.shows("Seat 2 has first call on banco (suivi)")
	s = sit(t, "banque", 2, 0, "2 2 2 2 2 2 2")
	s.keys("k enter n b space space")
	s.shows("à cheval, which is half on each side")
}

func TestABrokePlayerIsOfferedChips(t *testing.T) {
	s := sit(t, "mini", 1, 0, "9 2 K 3 K K")
	s.keys("6 b space")
	s.shows("You are short of chips", "[m] more chips")
	s.keys("m 1 2 , 5 enter")
	s.shows("ambiguous")
	s.keys("0 0 enter")
	s.shows("chips 12,500 net -1,000")
}

func TestAnAmountCanBePastedAndNothingElse(t *testing.T) {
	s := sit(t, "mini", 1, 0, "9 2 K 3")
	s.Update(tea.PasteMsg{Content: "b \n"})
	s.shows("Only an amount can be pasted", "chips 1,000")
	s.keys("m")
	s.Update(tea.PasteMsg{Content: "1e3\x1b[2J"})
	s.shows("is not an amount")
	s.hides("\x1b")
	s.Update(tea.PasteMsg{Content: " $2,500\r\n"})
	s.keys("enter")
	s.shows("chips 3,500")
}

func TestCtrlZSuspendsTheGameInADialogToo(t *testing.T) {
	s := sit(t, "mini", 1, 0, "")
	for _, keys := range []string{"", "m"} {
		s.keys(keys)
		if _, cmd := s.Update(tea.KeyPressMsg{Code: 'z', Mod: tea.ModCtrl}); cmd == nil || cmd() != (tea.SuspendMsg{}) {
			t.Errorf("after %q it does not", keys)
		}
	}
}

func TestSideBetsArePlacedFromAPicker(t *testing.T) {
	s := sit(t, "ez", 1, 0, "K K K 3 8")
	s.keys("s down enter")
	s.shows("25:1 when Player wins with a three-card 8", "house edge 10.19%")
	s.keys("esc space o")
	s.shows("Staked 5 result +125 expected -0.51")
}

func TestALongPayTableIsShownWhole(t *testing.T) {
	s := sit(t, "every-wager", 1, 0, "")
	s.keys("s")
	for range 25 {
		s.keys("down")
	}
	s.shows("50:1 The totals sum to 0", "Player has 9 and Banker has 6, 7 or 8")
	s.keys("down")
	s.shows("and there is at least one queen among Player's first two cards")
}

func TestTheLastScoreboardsStayUpUntilANewShoeIsAskedFor(t *testing.T) {
	s := sit(t, "mini", 1, 0, "")
	for !s.has("[space] new shoe") {
		s.keys("space")
	}
	s.hides("Banker 0 Player 0")
	s.keys("space")
	s.shows("shoe 2", "Banker 0 Player 0 Tie 0")
}

func TestAtASharedScreenPrivateCardsStayDownUntilAskedFor(t *testing.T) {
	s := sit(t, "chemin-de-fer", 2, 0, "2h Kc 3h 3c 9d")
	s.keys("k enter space b space")
	s.shows("[Seat 2]", "[d] draw [s] stand")
	s.hides("♥")
	s.keys("v h")
	s.shows("PUNTER 5 private", "raw")
	s.hides("♣")
	s.keys("d")
	s.shows("[Seat 1]", "♦")
	s.hides("♥")
	s.hides("♣")
}

func TestQuittingFinishesTheCoup(t *testing.T) {
	s := sit(t, "big-table", 1, 0, "2 9 3 K")
	s.keys("b space")
	var out strings.Builder
	if err := s.farewell(&out); err != nil || !strings.Contains(out.String(), "leaves with 1,023.75") {
		t.Errorf("%s, %v", &out, err)
	}
}

func TestWhateverIsPressedTheScreenFitsAndKeepsItsKeys(t *testing.T) {
	keys := strings.Fields("space space space space enter esc esc down tab left 3 = p b b t l r e s d h v w a k n x u c m j o ?")
	for i, preset := range house.Presets() {
		random := rand.New(rand.NewPCG(uint64(i), 1))
		s := sit(t, preset, 1+i%2, 5, "")
		s.ink.Color = i%3 == 0
		for step := range 500 {
			size := []tea.WindowSizeMsg{{Width: 80, Height: 24}, {Width: 80, Height: 24}, {Width: random.IntN(200), Height: random.IntN(60)}}[step%3]
			s.Update(size)
			s.press(keys[random.IntN(len(keys))])
			drawn := s.screen()
			lines := strings.Split(drawn, "\n")
			for _, line := range lines {
				if ansi.StringWidth(line) > size.Width || len(lines) > max(size.Height, 1) {
					t.Fatalf("%s overflows %v:\n%s", preset, size, drawn)
				}
			}
			atTable := size.Width >= 80 && size.Height >= 24 && s.dialog == nil && !s.pause.waiting
			whole := strings.Contains(drawn, "quit") && strings.Contains(drawn, "Big Road")
			if atTable && !whole || !s.ink.Color && strings.Contains(drawn, "\x1b") {
				t.Fatalf("%s in %v:\n%s", preset, size, drawn)
			}
		}
		if s.err != nil || s.shown.Shoe.Coups+s.shown.Shoe.Number < 2 {
			t.Errorf("%s dealt nothing: %v", preset, s.err)
		}
	}
}
