package web_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/baccarat/baccarat/internal/server"
	"github.com/baccarat/baccarat/internal/server/servertest"
	"github.com/baccarat/baccarat/internal/table/room"
	"github.com/baccarat/baccarat/web"
)

var otherBrowsers = flag.Bool("others", false, "play in Firefox and WebKit too, which CONTRIBUTING.md says how to install")

// barsHeight is what a browser's own bars take of its window.
const barsHeight = 100

type object = map[string]any

// session is a browser under a WebDriver server.
type session struct {
	t   *testing.T
	url string
}

func (s *session) try(method, path string, body object) (json.RawMessage, error) {
	var encoded []byte
	if body != nil {
		encoded, _ = json.Marshal(body)
	}
	request, err := http.NewRequest(method, s.url+path, bytes.NewReader(encoded))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	response, err := (&http.Client{Timeout: patience}).Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	var reply struct{ Value json.RawMessage }
	if err := json.NewDecoder(response.Body).Decode(&reply); err != nil || response.StatusCode == http.StatusOK {
		return reply.Value, err
	}
	return nil, fmt.Errorf("%s %s: %s", method, path, reply.Value)
}

func (s *session) post(path string, body object) json.RawMessage {
	s.t.Helper()
	value, err := s.try(http.MethodPost, path, body)
	must(s.t, err)
	return value
}

// point moves the mouse, and then does "pointerDown" or "pointerUp" in turn.
func (s *session) point(x, y float64, then ...string) {
	s.t.Helper()
	actions := []object{{"type": "pointerMove", "x": int(x), "y": int(y)}}
	for _, action := range then {
		actions = append(actions, object{"type": action, "button": 0})
	}
	s.post("/actions", object{"actions": []object{{"type": "pointer", "id": "mouse", "parameters": object{"pointerType": "mouse"}, "actions": actions}}})
}

func (s *session) screenshot(name string) {
	if *screenshots == "" {
		return
	}
	time.Sleep(time.Second) // for what is still moving
	value, err := s.try(http.MethodGet, "/screenshot", nil)
	must(s.t, err)
	var picture []byte
	must(s.t, json.Unmarshal(value, &picture))
	must(s.t, os.WriteFile(filepath.Join(*screenshots, name+".png"), picture, 0o600))
}

func startSession(t *testing.T, driver string, capabilities object) *session {
	free, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	port := strconv.Itoa(free.Addr().(*net.TCPAddr).Port)
	must(t, free.Close())
	process := exec.Command(driver, "--port="+port)
	must(t, process.Start())
	s := &session{t: t, url: "http://127.0.0.1:" + port}
	t.Cleanup(func() {
		_, _ = s.try(http.MethodDelete, "", nil) // there may be no session to end
		_, _ = process.Process.Kill(), process.Wait()
	})
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(50 * time.Millisecond) {
		if _, err := s.try(http.MethodGet, "/status", nil); err == nil {
			break
		}
	}
	var opened struct {
		SessionID    string
		Capabilities struct{ BrowserName, BrowserVersion string }
	}
	must(t, json.Unmarshal(s.post("/session", object{"capabilities": object{"alwaysMatch": capabilities}}), &opened))
	t.Log(opened.Capabilities.BrowserName, opened.Capabilities.BrowserVersion)
	s.url += "/session/" + opened.SessionID
	return s
}

func (s *session) visit(url string) *visitor {
	s.post("/window/rect", object{"width": laptop.width, "height": laptop.height + barsHeight})
	s.post("/url", object{"url": url})
	return &visitor{
		t:     s.t,
		click: func(x, y float64) { s.point(x, y, "pointerDown", "pointerUp") },
		evaluate: func(script string) (json.RawMessage, error) {
			return s.try(http.MethodPost, "/execute/sync", object{"script": "return " + script, "args": []any{}})
		},
	}
}

func inOtherBrowsers(t *testing.T, test func(t *testing.T, s *session, driver string)) {
	if !*otherBrowsers {
		t.Skip("give -others to run it")
	}
	for driver, capabilities := range map[string]object{
		"geckodriver":     {"moz:firefoxOptions": object{"args": []string{"-headless"}}},
		"WebKitWebDriver": {},
	} {
		t.Run(driver, func(t *testing.T) { test(t, startSession(t, driver, capabilities), driver) })
	}
}

func TestOtherBrowsersPlayAndAnalyseOnTheSite(t *testing.T) {
	inOtherBrowsers(t, func(t *testing.T, s *session, driver string) {
		h := stackedSite(t, room.Options{Shuffle: servertest.Stacked(t, bankerWins+bankerWins)})
		v := s.visit(secure(h.lobby))
		v.press("Play now", "Bet on Banker", "Deal")
		v.sees(".purse", "1,023.75")
		s.post("/refresh", object{})
		v.sees(".purse", "1,023.75")
		v.press("Lab", "Odds")
		v.sees(".wager[data-key=banker] .edge", asPercent(t, printed(t, "", "odds").Get("wagers.banker.house_edge"), 3))
		v.goTo("#lab/systems?")
		v.sees(".results", "=lab.systems.ruin")
		s.screenshot(driver + "-lab")
	})
}

func TestOtherBrowsersPlayACoupSqueezeAndReload(t *testing.T) {
	inOtherBrowsers(t, func(t *testing.T, s *session, driver string) {
		options := server.Options{Page: web.Files}
		options.Room.Shuffle = servertest.Stacked(t, strings.Repeat(bankerWins, 3))
		url := servertest.Start(t, options)
		v := s.visit(url)
		const noteErrors = `() => (window.errors = [], onerror = onunhandledrejection = e => errors.push(String(e.reason ?? e)), true)`
		wantNoErrors := func() {
			if errors := call[[]string](v, `() => errors`); len(errors) > 0 {
				t.Errorf("the page has thrown %q", errors)
			}
		}
		call[bool](v, noteErrors)
		v.press("Play now", "Bet on Banker", "Bet on Banker", "Deal")
		v.sees(".croupier", "Banker wins 7-4. You win 47.50.")
		v.sees(".counts [data-count=banker]", "1")
		s.screenshot(driver + "-mini")

		v.press("Leave", "Play The big table", "Bet on Banker", "Deal")
		v.find("Turn Banker card 1")
		wantNoErrors()
		s.post("/refresh", object{})
		call[bool](v, noteErrors)
		v.holds("player", "king of hearts", "3 of diamonds")
		v.holds("banker", faceDown, faceDown)

		card := v.find("Turn Banker card 1")
		_, y := card.middle()
		s.point(card.X+0.03*card.Width, y, "pointerDown")
		s.point(card.X+0.5*card.Width, y)
		v.until("the three pips on the bent edge", func() bool {
			return call[int](v, `() => document.querySelectorAll(".flap .face > use").length`) == 3
		})
		s.screenshot(driver + "-squeeze")
		s.point(card.X+0.97*card.Width, y, "pointerUp")
		v.find("3 of spades")
		v.press("Turn Banker card 2")
		v.sees(".croupier", "You win 23.75.")
		v.sees(".purse", "Commission owed 1.25")

		s.post("/window/rect", object{"width": phone.width, "height": phone.height + barsHeight}) // or as narrow as it goes
		v.press("Leave", "Play Chemin de fer", "Take the bank")
		v.find("Deal")
		if clipped := call[bool](v, `() => document.body.scrollWidth > innerWidth`); clipped {
			t.Error("the page is wider than its window")
		}
		s.screenshot(driver + "-narrow")
		wantNoErrors()
	})
}
