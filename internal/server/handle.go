package server

import (
	"cmp"
	"context"
	"log/slog"
	"net/http"
	"strings"
	"time"

	"github.com/baccarat/baccarat/internal/table/room"
)

const (
	maxBodyBytes = 16 << 10

	contentPolicy = "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)

// client is who sent a request.
type client struct {
	// player is empty for one who is not a guest.
	player string
	// address is what the limits count by. It is empty for one whom they leave alone.
	address string
	// cookies are those of this server, unless it sent a token. It is the player of the first.
	cookies []guestCookie
	overTLS bool
}

type clientKey struct{}

func clientOf(ctx context.Context) client {
	c, _ := ctx.Value(clientKey{}).(client)
	return c
}

// handle is what every request goes through.
func (s *Server) handle(w http.ResponseWriter, r *http.Request) {
	start, recorded := time.Now(), &recorder{ResponseWriter: w, status: http.StatusOK}
	header := w.Header()
	header.Set("Content-Security-Policy", contentPolicy)
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Referrer-Policy", "same-origin") // a table's link is its key
	header.Set("Cache-Control", "no-store")
	c, err := s.admit(r)
	if err != nil {
		writeProblem(recorded, s.problemOf(err))
	} else {
		if len(c.cookies) > 0 && c.player != "" {
			http.SetCookie(w, new(c.cookieFor(c.player, c.cookies[0].token)))
		}
		r = r.WithContext(context.WithValue(r.Context(), clientKey{}, c))
		// Every body is JSON, whatever curl -d calls it.
		r.Header.Set("Content-Type", "application/json")
		s.mux.ServeHTTP(recorded, r)
	}
	s.metrics.observe(r.Pattern, time.Since(start))
	if s.options.Log.Enabled(r.Context(), slog.LevelDebug) {
		// The route and not the path, which may hold a private table's id.
		s.options.Log.Debug("request", "route", r.Pattern, "table", room.ShortID(r.PathValue("id")),
			"player", c.player, "status", recorded.status, "took", time.Since(start))
	}
}

// admit makes the checks that need no route.
func (s *Server) admit(r *http.Request) (c client, err error) {
	if err := s.origins.check(r); err != nil {
		return c, err
	}
	if most := cmp.Or(s.largeBodies[r.URL.Path], maxBodyBytes); r.ContentLength > most {
		return c, problem(http.StatusRequestEntityTooLarge, "request.too-large", "bytes", r.ContentLength, "max", most)
	}
	if !strings.HasPrefix(r.URL.Path, apiRoot) {
		return c, nil
	}
	c.address = limitedAddress(r, s.options.Proxied)
	if err := s.limits.requests.take(c.address); err != nil {
		return c, err
	}
	c.overTLS = s.overTLS(r)
	if r.URL.Path == apiRoot+"/players" { // where a program with a stale token gets a new one
		c.cookies, err = s.guestCookies(r)
		return c, err
	}
	c.player, c.cookies, err = s.authenticate(r)
	return c, err
}

// authenticate refuses a bad token. A bad cookie counts as none, so that its browser can become a guest again.
func (s *Server) authenticate(r *http.Request) (player string, cookies []guestCookie, err error) {
	// A proxy's own password comes under another scheme.
	if scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " "); strings.EqualFold(scheme, "Bearer") {
		if player, err = s.api.Authenticate(strings.TrimSpace(token)); err == nil && player == "" {
			err = problem(http.StatusUnauthorized, "request.unknown-token")
		}
		return player, nil, err
	}
	if cookies, err = s.guestCookies(r); len(cookies) > 0 {
		player = cookies[0].player
	}
	return player, cookies, err
}

// unrouted answers for the mux, whose own 404 and 405 are plain text.
func (s *Server) unrouted(w http.ResponseWriter, r *http.Request) {
	var allowed []string
	for _, method := range []string{http.MethodGet, http.MethodPost, http.MethodPatch} {
		other := *r
		other.Method = method
		if _, pattern := s.mux.Handler(&other); pattern != "/" {
			allowed = append(allowed, method)
		}
	}
	if len(allowed) == 0 {
		writeProblem(w, problem(http.StatusNotFound, "request.no-route", "path", r.URL.Path))
		return
	}
	w.Header().Set("Allow", strings.Join(allowed, ", "))
	writeProblem(w, problem(http.StatusMethodNotAllowed, "request.method", "allowed", allowed))
}

// recorder notes the status for the log, and adds the header that a status calls for.
type recorder struct {
	http.ResponseWriter
	status int
}

func (r *recorder) WriteHeader(status int) {
	switch r.status = status; status {
	case http.StatusUnauthorized:
		r.Header().Set("WWW-Authenticate", "Bearer")
	case http.StatusTooManyRequests, http.StatusServiceUnavailable:
		r.Header().Set("Retry-After", "10")
	}
	r.ResponseWriter.WriteHeader(status)
}

// Unwrap lets an [http.ResponseController] flush and set deadlines.
func (r *recorder) Unwrap() http.ResponseWriter { return r.ResponseWriter }
