package server

import (
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

// commandsRoute is the one whose delay is measured.
const commandsRoute = "POST " + apiRoot + "/tables/{id}/commands"

// metrics are for the operator alone, so they have an address of their own. They name no table and no player.
type metrics struct {
	http.Handler
	commands prometheus.Histogram
}

func (s *Server) newMetrics() *metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	add := promauto.With(registry)
	gauge := func(name, help string, value func() int) {
		add.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, func() float64 { return float64(value()) })
	}
	gauge("baccarat_tables", "Tables at which somebody sits or watches.", func() int { tables, _ := s.api.InPlay(); return tables })
	gauge("baccarat_players", "Seats that a person sits in.", func() int { _, people := s.api.InPlay(); return people })
	gauge("baccarat_streams", "Open streams of events.", s.limits.streams.count)
	add.NewGaugeFunc(prometheus.GaugeOpts{Name: "baccarat_database_bytes", Help: "The size of the database and its log."},
		func() float64 { return float64(s.store.Size()) })
	add.NewCounterFunc(prometheus.CounterOpts{Name: "baccarat_failed_writes_total", Help: "Changes that the database could not keep."},
		func() float64 { return float64(s.store.Failures()) })
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(registry, promhttp.HandlerOpts{MaxRequestsInFlight: 4}))
	return &metrics{mux, add.NewHistogram(prometheus.HistogramOpts{
		Name: "baccarat_command_seconds", Help: "The time from a command's request to its reply.",
		Buckets: []float64{0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10},
	})}
}

// observe does nothing where there are no metrics.
func (m *metrics) observe(route string, took time.Duration) {
	if m != nil && route == commandsRoute {
		m.commands.Observe(took.Seconds())
	}
}
