// Package server puts the operations of package api, and the page, on HTTP.
package server

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"github.com/baccarat/baccarat/internal/api"
	"github.com/baccarat/baccarat/internal/table/room"
	"github.com/baccarat/baccarat/internal/table/store/sqlite"
)

const (
	maxHeaderBytes = 32 << 10
	// patience is how long a client may take to send a request or to take in a reply.
	patience = 30 * time.Second
	// grace is how long a shutdown waits for the requests under way.
	grace = 5 * time.Second
)

// Options set up a [Server]. Only Data must be given.
type Options struct {
	// Data is the folder of the database.
	Data string
	// Page is the browser table, with index.html at its root.
	Page fs.FS
	// Address is the base URL to give to friends.
	Address string
	// Proxied says that a proxy answers at Address and forwards to this server.
	Proxied bool
	// Hosts are the names that it answers to, besides addresses, localhost and that of Address.
	Hosts []string
	// Metrics, unless it is nil, is where Prometheus can read /metrics.
	Metrics net.Listener
	// Longest is how long an analysis may run, or 0 for the usual.
	Longest time.Duration
	Log     *slog.Logger
	Room    room.Options
}

// Server is the HTTP API and the page.
type Server struct {
	options Options
	store   *sqlite.Store
	api     *api.API
	mux     *http.ServeMux
	huma    huma.API
	origins *origins
	limits  *limits
	// largeBodies are the limits of the routes that take more than the usual bytes, by their paths.
	largeBodies map[string]int64
	metrics     *metrics // nil unless they are asked for
	// draining ends at shutdown, and with it the streams, which following counts.
	draining  context.Context
	following sync.WaitGroup
	turns     turns
}

// New opens the data folder and takes up its tables. The context can end a long upgrade.
func New(ctx context.Context, options Options) (*Server, error) {
	options.Log = cmp.Or(options.Log, slog.New(slog.DiscardHandler))
	options.Room.Log = options.Log
	origins, err := newOrigins(options)
	if err != nil {
		return nil, err
	}
	s := &Server{options: options, mux: http.NewServeMux(), origins: origins, limits: newLimits(), largeBodies: map[string]int64{}}
	if s.store, err = sqlite.Open(ctx, options.Data, options.Log); err != nil {
		return nil, err
	}
	if s.api, err = api.Open(s.store, options.Room); err != nil {
		return nil, errors.Join(err, s.store.Close())
	}
	s.huma = newHuma(s.mux)
	s.routes()
	fitToPromises(s.huma.OpenAPI())
	return s, nil
}

func (s *Server) routes() {
	s.serviceRoutes()
	s.playerRoutes()
	s.tableRoutes()
	s.streamRoute()
	s.shoeRoutes()
	s.learnRoutes()
	s.labRoutes()
	s.qrRoute()
	s.pageRoutes()
}

// Serve answers on a listener until the context ends. Then it lets the requests
// under way finish, and closes the database. It may be called once.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	var drain context.CancelFunc
	s.draining, drain = context.WithCancel(context.Background())
	s.turns = startTurns(s.draining)
	server, failed := s.httpServer(http.HandlerFunc(s.handle)), make(chan error, 2)
	if s.options.Metrics != nil {
		s.metrics = s.newMetrics()
		forMetrics := s.httpServer(s.metrics)
		defer func() { _ = forMetrics.Close() }() // it has nothing to finish
		go func() { failed <- forMetrics.Serve(s.options.Metrics) }()
	}
	go func() { failed <- server.Serve(listener) }()
	var err error
	select {
	case err = <-failed:
	case <-ctx.Done():
	}
	drain()
	waiting, cancel := context.WithTimeout(context.WithoutCancel(ctx), grace)
	defer cancel()
	if server.Shutdown(waiting) != nil {
		err = errors.Join(err, server.Close())
	}
	s.following.Wait()
	s.api.Close()
	return errors.Join(err, s.store.Close())
}

func (s *Server) httpServer(handler http.Handler) *http.Server {
	return &http.Server{
		Handler: handler, ErrorLog: slog.NewLogLogger(s.options.Log.Handler(), slog.LevelError),
		MaxHeaderBytes: maxHeaderBytes, ReadHeaderTimeout: patience / 3, ReadTimeout: patience, WriteTimeout: patience, IdleTimeout: 4 * patience,
	}
}
