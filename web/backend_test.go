package web_test

import (
	"encoding/json"
	"maps"
	"mime"
	"net/http"
	"net/http/httptest"
	"path"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/internal/server"
	"github.com/baccarat/baccarat/internal/server/servertest"
	"github.com/baccarat/baccarat/internal/site"
	"github.com/baccarat/baccarat/internal/site/engine"
	"github.com/baccarat/baccarat/internal/table/room"
)

// backEnd starts something for the page to run on, and gives the address of its lobby.
type backEnd func(*testing.T, server.Options) string

func onServer(t *testing.T, options server.Options) string {
	return servertest.Start(t, options) + "/"
}

// onBoth runs a test against the server, and against the static site.
func onBoth(t *testing.T, test func(*testing.T, backEnd)) {
	t.Parallel()
	for name, start := range map[string]backEnd{"server": onServer, "site": onSite} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, start)
		})
	}
}

// The files of the site as it is released, and with an engine that lets a test fix the cards.
var (
	releasedFiles = sync.OnceValues(func() (site.Files, error) { return site.Gather(site.Engine) })
	stackedFiles  = sync.OnceValues(func() (site.Files, error) {
		return site.Gather("github.com/baccarat/baccarat/internal/site/sitetest")
	})
)

// webHost serves files under a path, and knows nothing of baccarat.
type webHost struct {
	*httptest.Server
	mux   *http.ServeMux
	lobby string
	files atomic.Pointer[site.Files]
	// before is called with the name of each file that is asked for.
	before atomic.Pointer[func(name string)]
}

func hostSite(t *testing.T, under string, version site.Files) *webHost {
	h := &webHost{mux: http.NewServeMux()}
	h.publish(version)
	h.mux.HandleFunc(under, func(w http.ResponseWriter, r *http.Request) {
		name := strings.TrimPrefix(r.URL.Path, under)
		if name == "" {
			name = "index.html"
		}
		if before := h.before.Load(); before != nil {
			(*before)(name)
		}
		file, found := (*h.files.Load())[name]
		if w.Header().Set("Content-Type", mime.TypeByExtension(path.Ext(name))); !found {
			w.WriteHeader(http.StatusNotFound)
		}
		_, _ = w.Write(file)
	})
	h.Server = httptest.NewServer(h.mux)
	t.Cleanup(h.Close)
	h.lobby = h.URL + under
	return h
}

func (h *webHost) publish(version site.Files) {
	files := site.Arrange(version)
	h.files.Store(&files)
}

func onSite(t *testing.T, options server.Options) string { return stackedSite(t, options.Room).lobby }

// stackedSite lies under a path, and has the rules and the shoes of the options.
func stackedSite(t *testing.T, options room.Options) *webHost {
	t.Helper()
	version, err := stackedFiles()
	must(t, err)
	version = maps.Clone(version)
	version["rules.json"], err = engine.Offers(options)
	must(t, err)
	h := hostSite(t, "/games/baccarat/", version)
	h.mux.HandleFunc("/test/rules", func(w http.ResponseWriter, _ *http.Request) {
		files := map[string]string{}
		for _, rules := range options.Rules {
			files[rules.Name] = rules.TOML()
		}
		_ = json.NewEncoder(w).Encode(files)
	})
	h.mux.HandleFunc("/test/shoe", func(w http.ResponseWriter, r *http.Request) {
		decks, _ := strconv.Atoi(r.FormValue("decks"))
		shuffle := options.Shuffle
		if shuffle == nil {
			shuffle = card.Shuffle
		}
		if shoe, err := shuffle(decks, card.Seed([]byte(r.FormValue("seed")))); err == nil {
			_ = json.NewEncoder(w).Encode(shoe)
		}
	})
	return h
}
