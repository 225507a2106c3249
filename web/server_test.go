package web_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/baccarat/baccarat/internal/server"
	"github.com/baccarat/baccarat/internal/server/servertest"
)

// restartable is a server that a test stops, and starts again at the same address.
type restartable struct {
	t *testing.T
	server.Options
	url  string
	stop func()
}

func visitRestartable(t *testing.T, cards string) (*restartable, *visitor) {
	s := &restartable{t: t, Options: salon(t, cards), url: "http://127.0.0.1:0"}
	s.startOn(t.TempDir())
	v := visit(t, s.url, laptop)
	v.excused = []string{"net::ERR_", "401", "404", "503"}
	return s, v
}

func (s *restartable) startOn(data string) {
	s.Data = data
	s.url, s.stop = servertest.StartAt(s.t, strings.TrimPrefix(s.url, "http://"), s.Options)
}

func (s *restartable) backUp() (folder string) {
	s.stop()
	folder = s.t.TempDir()
	must(s.t, os.CopyFS(folder, os.DirFS(s.Data)))
	s.startOn(s.Data)
	return folder
}

func TestALostConnectionIsShownAndMendsItself(t *testing.T) {
	t.Parallel()
	s, v := visitRestartable(t, bankerWins)
	v.opens("big-table")
	v.press("Bet on Banker", "Deal")
	v.find("Turn the cards")

	s.stop()
	v.sees("[role=alert]", "Connection lost")
	s.startOn(s.Data)
	v.until("the warning to go", func() bool { return v.read("[role=alert]") == "" })
	v.press("Turn the cards")
	v.sees(".croupier", "You win 23.75.")
}

func TestAServerOnEmptyDataIsToldOfAndLeadsToANewTable(t *testing.T) {
	t.Parallel()
	s, v := visitRestartable(t, bankerWins)
	v.opens("mini")
	s.stop()
	v.press("Bet on Banker")
	s.startOn(t.TempDir())
	v.sees("main", "This table is gone")
	v.press("Leave")
	v.sees("#notices", "no longer knows your wallet")
	if said := v.read("body"); strings.Contains(said, "token") {
		t.Errorf("the page speaks of tokens: %s", said)
	}
	v.press("Play now", "Bet on Banker", "Deal")
	v.sees(".croupier", "You win 23.75.")
}

func TestAServerFromABackupIsToldOfAndFollowed(t *testing.T) {
	t.Parallel()
	// Others may have played on, so far that the events' ids alone show nothing.
	for _, othersMoves := range []int{0, 30} {
		s, v := visitRestartable(t, strings.Repeat(bankerWins, 3))
		v.opens("mini")
		backup, table := s.backUp(), v.table()
		v.press("Bet on Banker", "Deal")
		v.sees(".purse", "1,023.75")

		s.stop()
		elsewhere := &restartable{t: t, Options: s.Options, url: "http://127.0.0.1:0"}
		elsewhere.startOn(backup)
		for other := servertest.Join(t, elsewhere.url, "Bea"); othersMoves > 0; othersMoves-- {
			other.Do(table, `{"verb":"word","word":"luck"}`)
		}
		elsewhere.stop()
		s.startOn(backup)
		v.sees("#notices", "gone back to an earlier moment")
		v.sees(".purse", "Chips 1,000")
		v.press("Bet on Player")
		v.sees(".mine", "25")
		v.press("Double")
		v.sees(".mine", "50")
	}
}

func TestMoreWindowsThanConnectionsAllFollowTheTable(t *testing.T) {
	t.Parallel()
	first := visit(t, servertest.Start(t, salon(t, "")), laptop)
	first.opens("mini")
	windows := []*visitor{first}
	for len(windows) < 8 {
		w := first.window(call[string](first, `() => location.href`))
		w.sees(".seat[data-you]", "Ada")
		windows = append(windows, w)
	}
	for i, bettor := range []*visitor{windows[7], first} {
		bettor.press("Bet on Banker")
		for _, w := range windows {
			w.sees(".mine", fmt.Sprint(25*(i+1)))
		}
	}
	first.press("React", "Thanks")
	windows[1].sees(".reaction", "Thanks")
}
