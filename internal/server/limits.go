package server

import (
	"maps"
	"net/http"
	"net/netip"
	"strings"
	"sync"

	"golang.org/x/time/rate"

	"github.com/baccarat/baccarat/internal/table/room"
	"github.com/baccarat/baccarat/say"
)

// The limits on streams, which docs/server.md lists with the rates below.
const (
	maxStreams           = 20_000
	maxStreamsPerPlayer  = 64
	maxStreamsPerAddress = 256
)

type limits struct {
	requests, guests, tables *rates
	streams                  streamCounts
}

func newLimits() *limits {
	return &limits{
		requests: &rates{perSecond: 100, burst: 400, refusal: say.New("limit.requests", "max", 100)},
		guests:   &rates{perSecond: 0.1, burst: 60, refusal: say.New("limit.guests")},
		tables:   &rates{perSecond: 0.1, burst: 60, refusal: say.New("limit.tables")},
		streams:  streamCounts{open: map[string]int{}},
	}
}

// limitedAddress is the address that a request counts against, or "" for a
// program on this machine.
func limitedAddress(r *http.Request, proxied bool) string {
	peer, _ := netip.ParseAddrPort(r.RemoteAddr)
	address := peer.Addr().Unmap()
	if !proxied && address.IsLoopback() {
		return ""
	}
	if proxied && (address.IsLoopback() || address.IsPrivate()) {
		// The proxy adds the last entry. The client can write any before it.
		hops := strings.Join(r.Header.Values("X-Forwarded-For"), ",")
		if forwarded, err := netip.ParseAddr(strings.TrimSpace(hops[strings.LastIndex(hops, ",")+1:])); err == nil {
			address = forwarded.Unmap()
		}
	}
	if address.Is6() { // one household has a whole /64
		return netip.PrefixFrom(address, 64).Masked().String()
	}
	return address.String()
}

// rates is a token bucket for each address.
type rates struct {
	perSecond rate.Limit
	burst     int
	refusal   say.Phrase

	mu      sync.Mutex
	buckets map[string]*rate.Limiter
	tidyAt  int
}

func (r *rates) take(address string) error {
	if address == "" {
		return nil
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.buckets == nil {
		r.buckets = map[string]*rate.Limiter{}
	}
	if len(r.buckets) >= r.tidyAt { // a full bucket is as good as none
		maps.DeleteFunc(r.buckets, func(_ string, b *rate.Limiter) bool { return b.Tokens() >= float64(r.burst) })
		r.tidyAt = 2*len(r.buckets) + 1000
	}
	if r.buckets[address] == nil {
		r.buckets[address] = rate.NewLimiter(r.perSecond, r.burst)
	}
	if !r.buckets[address].Allow() {
		return room.Refuse(room.OverLimit, r.refusal)
	}
	return nil
}

// streamCounts counts the open streams in all, and by player and by address.
type streamCounts struct {
	mu    sync.Mutex
	total int
	open  map[string]int
}

func (s *streamCounts) take(c client) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case s.open[c.player] >= maxStreamsPerPlayer:
		return problem(http.StatusTooManyRequests, "limit.own-streams", "max", maxStreamsPerPlayer)
	case s.open[c.address] >= maxStreamsPerAddress:
		return problem(http.StatusTooManyRequests, "limit.address-streams", "max", maxStreamsPerAddress)
	case s.total >= maxStreams:
		return problem(http.StatusTooManyRequests, "limit.all-streams", "max", maxStreams)
	}
	s.add(c, 1)
	return nil
}

func (s *streamCounts) release(c client) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.add(c, -1)
}

func (s *streamCounts) count() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.total
}

func (s *streamCounts) add(c client, n int) {
	s.total += n
	for _, key := range []string{c.player, c.address} {
		if s.open[key] += n; key == "" || s.open[key] == 0 {
			delete(s.open, key)
		}
	}
}
