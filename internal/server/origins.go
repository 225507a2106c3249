package server

import (
	"fmt"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"github.com/baccarat/baccarat/internal/text"
)

// origins keeps other sites from using a player's browser against the server.
type origins struct {
	hosts      []string
	protection *http.CrossOriginProtection
}

func newOrigins(options Options) (*origins, error) {
	o := &origins{hosts: []string{"localhost"}, protection: http.NewCrossOriginProtection()}
	for _, host := range options.Hosts {
		o.hosts = append(o.hosts, hostName(host))
	}
	if options.Address == "" {
		return o, nil
	}
	address, err := url.Parse(options.Address)
	if err != nil || address.Scheme != "http" && address.Scheme != "https" || o.protection.AddTrustedOrigin(options.Address) != nil {
		return nil, fmt.Errorf("%s is not a site's address; give one with no path, like https://baccarat.example.org", text.Quote(options.Address))
	}
	o.hosts = append(o.hosts, hostName(address.Host))
	return o, nil
}

func hostName(hostAndPort string) string {
	return strings.TrimSuffix(strings.ToLower((&url.URL{Host: hostAndPort}).Hostname()), ".")
}

func (o *origins) check(r *http.Request) error {
	// Another site can point a name of its own at this address (DNS rebinding), and
	// then pass for the same origin. It cannot do that with a bare address.
	name := hostName(r.Host)
	if _, err := netip.ParseAddr(name); err != nil && !slices.Contains(o.hosts, name) {
		return problem(http.StatusForbidden, "request.unknown-host", "host", name)
	}
	if o.protection.Check(r) != nil {
		return problem(http.StatusForbidden, "request.cross-site")
	}
	return nil
}
