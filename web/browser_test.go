package web_test

import (
	"cmp"
	"context"
	"encoding/json"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/css"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/cli"
	"github.com/baccarat/baccarat/internal/server"
	"github.com/baccarat/baccarat/internal/server/servertest"
	"github.com/baccarat/baccarat/web"
)

const (
	// host is not localhost, so the page gets none of what browsers keep for secure origins.
	host = "salon.test"
	// patience is long because a pass never waits it out.
	patience = time.Minute
)

// chromium is the one browser of all the tests, and stopChromium is set once it runs.
var (
	chromium     = sync.OnceValues(startChromium)
	stopChromium = func() {}
)

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		os.Exit(cli.Main())
	}
	defer func() { stopChromium() }()
	m.Run()
}

func chromiumPath() string {
	if path := os.Getenv("BACCARAT_CHROMIUM"); path != "" {
		return path
	}
	for _, name := range []string{"chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	return ""
}

func startChromium() (context.Context, error) {
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(chromiumPath()),
		chromedp.WSURLReadTimeout(patience),
		chromedp.DisableGPU,
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // Chromium does not start as root otherwise
		// No test runs the engine long enough to repay optimising it.
		chromedp.Flag("js-flags", "--liftoff-only --wasm-lazy-validation"),
		// Fewer processes cost less on few cores.
		chromedp.Flag("enable-features", "NetworkServiceInProcess2"),
		chromedp.Flag("in-process-gpu", true),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", "MAP "+host+" 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND"),
	)
	allocator, free := chromedp.NewExecAllocator(context.Background(), options...)
	browser, quit := chromedp.NewContext(allocator)
	stopChromium = func() { quit(); free() }
	return browser, chromedp.Do(browser)
}

// missing skips a test for want of a tool, unless the tools are required.
func missing(t *testing.T, message string) {
	t.Helper()
	if os.Getenv("BACCARAT_REQUIRE_BROWSER") != "" {
		t.Fatal(message)
	}
	t.Skip(message)
}

func needChromium(t *testing.T) {
	t.Helper()
	if chromiumPath() == "" {
		missing(t, "Chromium is not on the PATH; install it, or set BACCARAT_CHROMIUM to its path")
	}
}

// salon gives the options of a server whose every shoe is these cards, or shuffled if there are none.
func salon(t *testing.T, cards string) server.Options {
	t.Helper()
	needChromium(t)
	options := server.Options{Page: web.Files, Hosts: []string{host}}
	options.Room.Pause, options.Room.Betting, options.Room.Decision = time.Millisecond, 5*time.Minute, 5*time.Minute
	if cards != "" {
		options.Room.Shuffle = servertest.Stacked(t, cards)
	}
	return options
}

// shortShoes gives a server the rules "short": a preset's, with no burn, and a shoe that starts
// with these cards and has its last coup once 20 are dealt.
func shortShoes(t *testing.T, preset, cards string) server.Options {
	t.Helper()
	options := salon(t, "")
	options.Room.Rules = ownRules(t, "short", "extends = '"+preset+"'\nburn = false\ncut = 396")
	top, err := card.ParseList(cards)
	must(t, err)
	options.Room.Shuffle = func(decks int, seed card.Seed) (card.Shoe, error) {
		shoe, err := card.Shuffle(decks, seed)
		for i, c := range top {
			j := i + slices.Index(shoe.Cards[i:], c)
			shoe.Cards[i], shoe.Cards[j] = c, shoe.Cards[i]
		}
		return shoe, err
	}
	return options
}

func ownRules(t *testing.T, name, file string) []house.Rules {
	t.Helper()
	rules, err := house.Parse(name, []byte(file))
	must(t, err)
	return []house.Rules{rules}
}

// device is the screen that a visitor has.
type device struct {
	width, height int64
	touch, motion bool
	// language is the browser's, if it is not English.
	language string
}

var (
	laptop = device{width: 1280, height: 720}
	phone  = device{width: 360, height: 640, touch: true}
	// sideways is the phone on its side.
	sideways = device{width: 640, height: 360, touch: true}
)

// visitor is a person with a browser profile of their own. An error in its console fails the test.
type visitor struct {
	t   *testing.T
	ctx context.Context
	device
	// evaluate gives the value of a script, or of its promise, and click presses a point of the window.
	evaluate func(script string) (json.RawMessage, error)
	click    func(x, y float64)
	last     tap
	// excused are the console errors that the test provokes.
	excused []string
}

func visit(t *testing.T, url string, d device) *visitor {
	t.Helper()
	browser, err := chromium()
	if err != nil {
		t.Fatal(err)
	}
	return open(browser, t, url, d, chromedp.WithNewBrowserContext())
}

// window opens another window of the visitor's own profile.
func (v *visitor) window(url string) *visitor {
	v.t.Helper()
	return open(v.ctx, v.t, url, v.device)
}

func open(parent context.Context, t *testing.T, url string, d device, options ...chromedp.ContextOption) *visitor {
	t.Helper()
	var mu sync.Mutex
	var complaints []string
	ctx, leave := chromedp.NewContext(parent, append(options, chromedp.WithListener(func(event any) {
		mu.Lock()
		defer mu.Unlock()
		if complaint := complaintOf(event); complaint != "" {
			complaints = append(complaints, complaint)
		}
	}))...)
	v := &visitor{t: t, ctx: ctx, device: d}
	v.evaluate = func(script string) (json.RawMessage, error) {
		return chromedp.Run(ctx, chromedp.Evaluate[json.RawMessage](script, chromedp.EvalAwaitPromise))
	}
	v.click = func(x, y float64) {
		if v.touch {
			v.do(chromedp.TapXY(x, y))
		} else {
			v.do(chromedp.MouseClickXY(x, y))
		}
	}
	t.Cleanup(func() {
		leave()
		mu.Lock()
		defer mu.Unlock()
		for _, complaint := range complaints {
			if !slices.ContainsFunc(v.excused, func(excuse string) bool { return strings.Contains(complaint, excuse) }) {
				t.Errorf("the console says: %s", complaint)
			}
		}
	})
	v.do(chromedp.Func(stopRecording), d.emulate(), chromedp.Navigate(strings.Replace(url, "127.0.0.1", host, 1)))
	return v
}

// stopRecording spares the browser the copy of every response and style sheet that chromedp asks for.
func stopRecording(ctx context.Context, _ *chromedp.Target) error {
	_, err := chromedp.Call(ctx, network.Disable, cdp.Empty{})
	if err == nil {
		_, err = chromedp.Call(ctx, css.Disable, cdp.Empty{})
	}
	return err
}

func complaintOf(event any) string {
	switch e := event.(type) {
	case *runtime.EventExceptionThrown:
		return (&chromedp.ExceptionError{ExceptionDetails: e.ExceptionDetails}).Error()
	case *runtime.EventConsoleAPICalled:
		return "a call of console." + string(e.Type)
	case *log.EventEntryAdded:
		if e.Entry.Level == "error" {
			return e.Entry.Text + " " + e.Entry.URL
		}
	}
	return ""
}

func (d device) emulate() chromedp.Action[chromedp.Void] {
	var options []chromedp.EmulateViewportOption
	if d.touch {
		options = append(options, chromedp.EmulateMobile, chromedp.EmulateTouch)
	}
	motion := &emulation.MediaFeature{Name: "prefers-reduced-motion", Value: "reduce"}
	if d.motion {
		motion.Value = "no-preference"
	}
	return chromedp.Steps(chromedp.EmulateViewport(d.width, d.height, options...), chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		// Several visitors are open at once, and each must keep its focus.
		if _, err := chromedp.Call(ctx, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true}); err != nil {
			return err
		}
		language := emulation.SetUserAgentOverrideParams{UserAgent: "Chromium", AcceptLanguage: cmp.Or(d.language, "en")}
		if _, err := chromedp.Call(ctx, emulation.SetUserAgentOverride, language); err != nil {
			return err
		}
		_, err := chromedp.Call(ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{motion}})
		return err
	}))
}

func (v *visitor) do(steps ...chromedp.Action[chromedp.Void]) {
	v.t.Helper()
	if err := chromedp.Do(v.ctx, steps...); err != nil {
		v.t.Fatal(err)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
