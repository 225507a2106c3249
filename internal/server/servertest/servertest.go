// Package servertest starts the real server for a test.
package servertest

import (
	"context"
	"net"
	"testing"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/internal/server"
)

// Start serves on a free loopback port until the test ends, and returns the base
// URL. Without options.Data it uses a temporary folder.
func Start(t testing.TB, options server.Options) string {
	t.Helper()
	url, _ := StartAt(t, "127.0.0.1:0", options)
	return url
}

// StartAt is Start on a chosen address, with a function that stops the server early.
func StartAt(t testing.TB, address string, options server.Options) (url string, stop func()) {
	t.Helper()
	if options.Data == "" {
		options.Data = t.TempDir()
	}
	listener, err := net.Listen("tcp", address)
	if err != nil {
		t.Fatal(err)
	}
	s, err := server.New(t.Context(), options)
	if err != nil {
		t.Fatal(err, listener.Close())
	}
	ctx, cancel := context.WithCancel(context.Background())
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		if err := s.Serve(ctx, listener); err != nil {
			t.Error(err)
		}
	}()
	stop = func() {
		cancel()
		<-stopped
	}
	t.Cleanup(stop)
	return "http://" + listener.Addr().String(), stop
}

// Stacked returns a room.Options.Shuffle that makes every shoe just these cards,
// with no burn. The proof of such a shoe does not verify.
func Stacked(t testing.TB, cards string) func(int, card.Seed) (card.Shoe, error) {
	t.Helper()
	list, err := card.ParseList(cards)
	if err != nil {
		t.Fatal(err)
	}
	return func(int, card.Seed) (card.Shoe, error) { return card.Stack(list...), nil }
}
