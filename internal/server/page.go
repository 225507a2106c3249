package server

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"sync"
	"time"

	"github.com/baccarat/baccarat/internal/phrase"
)

// contentTypes do not come from the system, whose table is often wrong on Windows.
var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8",
	".css":  "text/css; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".json": "application/json",
	".svg":  "image/svg+xml",
}

var phraseFiles = sync.OnceValue(phrase.ForPage)

// pageRoutes also takes every request that has no other route.
func (s *Server) pageRoutes() {
	s.mux.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) {
		name := strings.TrimPrefix(r.URL.Path, "/")
		if name == "" {
			name = "index.html"
		}
		if !s.serveFile(w, r, name) {
			s.unrouted(w, r)
		}
	})
	s.mux.HandleFunc("GET /phrases/{file}", func(w http.ResponseWriter, r *http.Request) {
		if content, found := phraseFiles()[r.PathValue("file")]; found {
			serveContent(w, r, r.URL.Path, content)
		} else {
			writeProblem(w, problem(http.StatusNotFound, "request.no-route", "path", r.URL.Path))
		}
	})
	s.mux.HandleFunc("GET /t/{id}", func(w http.ResponseWriter, r *http.Request) {
		if !s.serveFile(w, r, "index.html") {
			writeProblem(w, problem(http.StatusNotFound, "server.no-page"))
		}
	})
}

func (s *Server) serveFile(w http.ResponseWriter, r *http.Request, name string) bool {
	if s.options.Page == nil || r.Method != http.MethodGet && r.Method != http.MethodHead {
		return false
	}
	content, err := fs.ReadFile(s.options.Page, name)
	if err == nil {
		serveContent(w, r, name, content)
	}
	return err == nil
}

func serveContent(w http.ResponseWriter, r *http.Request, name string, content []byte) {
	if contentType, ok := contentTypes[path.Ext(name)]; ok {
		w.Header().Set("Content-Type", contentType)
	}
	// Embedded files have no dates, so a browser asks by the hash whether its copy is current.
	w.Header().Set("Cache-Control", "no-cache")
	w.Header().Set("ETag", fmt.Sprintf(`"%x"`, sha256.Sum256(content)))
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(content))
}
