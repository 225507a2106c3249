package server_test

import (
	"net"
	"net/http"
	"regexp"
	"testing"

	"github.com/baccarat/baccarat/internal/server"
	"github.com/baccarat/baccarat/internal/server/servertest"
)

func TestMetricsAreAtAnAddressOfTheirOwn(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	ada := servertest.Join(t, servertest.Start(t, server.Options{Metrics: listener}), "Ada")
	table := ada.Open(`{"pace":"instant","bots":2}`)
	ada.Do(table, `{"verb":"sit"}`)
	follow(t, ada, table+"/events")()
	ada.Do(table, `{"verb":"bet","wager":"tie","amount":"5"}`)
	ada.View(table) // on the same connection, so the last command has been counted

	scraper := servertest.Client{T: t, URL: "http://" + listener.Addr().String()}
	scraped := scraper.Call("GET /metrics", "").Body
	for _, want := range []string{"tables 1", "players 1", "streams 1", "command_seconds_count 2", "failed_writes_total 0", "database_bytes [1-9].*"} {
		if !regexp.MustCompile("(?m)^baccarat_" + want + "$").MatchString(scraped) {
			t.Errorf("no %s in\n%s", want, scraped)
		}
	}
	if ada.Call("GET /metrics", "").Status != http.StatusNotFound || scraper.Call("GET /healthz", "").Status != http.StatusNotFound {
		t.Error("one address answers for the other")
	}
}
