package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/internal/qr"
	"github.com/baccarat/baccarat/internal/report"
	"github.com/baccarat/baccarat/internal/server"
	"github.com/baccarat/baccarat/web"
)

const defaultAddress = "127.0.0.1:8080"

type serveFlags struct {
	addr, proxy, metrics string
	lan, open, verbose   bool
	hosts, rules         []string
	timer                time.Duration
	data                 *dataFlag
	asJSON               *bool
}

func serveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Serve tables to browsers and programs",
		Long: `Serve tables of every form of the game to browsers and programs. Wallets, tables
and the ledger are kept in a data folder, and outlast a stop or a crash.`,
		Example: `  baccarat serve                          play at http://127.0.0.1:8080
  baccarat serve --lan                    let friends on your network join
  baccarat serve --rules my-table.toml    offer your own rules too
  baccarat serve --proxy https://baccarat.example.org`,
		Args: cobra.NoArgs,
	}
	f := &serveFlags{data: addDataFlag(cmd), asJSON: addJSONFlag(cmd)}
	flags := cmd.Flags()
	flags.StringVar(&f.addr, "addr", defaultAddress, "listen on `HOST:PORT`; port 0 takes a free one")
	flags.BoolVar(&f.lan, "lan", false, "listen on every network, at the port of --addr, and print the address for friends")
	flags.BoolVar(&f.open, "open", false, "open the page in this machine's browser")
	flags.StringVar(&f.proxy, "proxy", "", "a proxy at this public `URL` forwards to the server")
	flags.StringArrayVar(&f.hosts, "host", nil, "answer to this host `NAME` too (repeatable)")
	flags.StringArrayVar(&f.rules, "rules", nil, "offer this rules `FILE` beside the presets (repeatable)")
	flags.DurationVar(&f.timer, "timer", 30*time.Second, "the `TIME` to bet or to decide, where people play together")
	flags.StringVar(&f.metrics, "metrics", "", "serve /metrics for Prometheus on `HOST:PORT`, such as 127.0.0.1:9090 (default: off)")
	flags.BoolVar(&f.verbose, "verbose", false, "log every request")
	cmd.MarkFlagsMutuallyExclusive("lan", "proxy")
	_ = cmd.MarkFlagFilename("rules", "toml") // fails only for a flag that is not there
	cmd.RunE = func(cmd *cobra.Command, _ []string) error { return f.serve(cmd) }
	return cmd
}

func (f *serveFlags) serve(cmd *cobra.Command) error {
	options, err := f.options(cmd.ErrOrStderr())
	if err != nil {
		return err
	}
	listener, err := listen("--addr", f.addr, f.lan)
	if err != nil {
		return err
	}
	defer func() { _ = listener.Close() }() // for an error before Serve, which closes it
	if f.metrics != "" {
		if options.Metrics, err = listen("--metrics", f.metrics, false); err != nil {
			return err
		}
		defer func() { _ = options.Metrics.Close() }()
	}
	own, forFriends := addresses(listener.Addr().(*net.TCPAddr))
	if !options.Proxied && len(forFriends) > 0 {
		options.Address = forFriends[0]
		options.Hosts = append(options.Hosts, machineNames()...)
	} else if f.lan {
		fmt.Fprintln(cmd.ErrOrStderr(), "baccarat: this machine is on no network, so friends cannot reach it yet")
	}
	ctx, stop := untilStopped(cmd.Context())
	defer stop()
	context.AfterFunc(ctx, stop) // a second signal ends the program at once
	go easeCollector(ctx)
	s, err := server.New(ctx, options)
	if err != nil {
		return err
	}
	warnOfRules(ctx, options.Log, options.Room.Rules)
	f.announce(cmd.OutOrStdout(), own, forFriends, options)
	if f.open {
		go openPage(own, cmd.ErrOrStderr())
	}
	options.Log.Info("serving", "address", listener.Addr().String(), "data", options.Data, "version", version())
	defer options.Log.Info("stopped")
	return s.Serve(ctx, listener)
}

// warnOfRules waits a moment for the warnings. Those of costly wagers may come once the server runs.
func warnOfRules(ctx context.Context, log *slog.Logger, own []house.Rules) {
	waiting, done := context.WithTimeout(ctx, time.Second)
	go func() {
		defer done()
		for _, rules := range own {
			for warning := range report.Warnings(rules) {
				log.Warn("check the rules", "rules", rules.Name, "warning", warning.Message)
			}
		}
	}()
	<-waiting.Done()
}

func (f *serveFlags) options(logTo io.Writer) (options server.Options, err error) {
	if f.timer < time.Second || f.timer > 5*time.Minute {
		return options, fmt.Errorf("--timer %s: give 1s to 5m", f.timer)
	}
	options = server.Options{Page: web.Files, Address: strings.TrimSuffix(f.proxy, "/"), Proxied: f.proxy != "", Hosts: f.hosts, Log: f.logger(logTo)}
	options.Room.Betting, options.Room.Decision = f.timer, f.timer
	if host, _, err := net.SplitHostPort(f.addr); err == nil && host != "" {
		options.Hosts = append(options.Hosts, host)
	}
	for _, file := range f.rules {
		rules, err := house.Load(file)
		if err != nil {
			return options, err
		}
		if preset, err := house.Preset(file); err == nil && preset.Name == rules.Name {
			continue // it is on offer already
		}
		options.Room.Rules = append(options.Room.Rules, rules)
	}
	options.Data, err = f.data.folder()
	return options, err
}

func (f *serveFlags) logger(w io.Writer) *slog.Logger {
	options := &slog.HandlerOptions{}
	if f.verbose {
		options.Level = slog.LevelDebug
	}
	if *f.asJSON {
		return slog.New(slog.NewJSONHandler(w, options))
	}
	return slog.New(slog.NewTextHandler(w, options))
}

func listen(flag, addr string, everywhere bool) (net.Listener, error) {
	host, port, err := net.SplitHostPort(addr)
	if err != nil {
		return nil, fmt.Errorf("%s: %w; give one like 127.0.0.1:8080", flag, err)
	}
	if everywhere {
		host = ""
	}
	listener, err := net.Listen("tcp", net.JoinHostPort(host, port))
	if failure, ok := errors.AsType[*net.OpError](err); ok {
		return nil, fmt.Errorf("cannot listen on %s (%w); stop the server that is there, or choose another address with %s", addr, failure.Err, flag)
	}
	return listener, err
}

func (f *serveFlags) announce(out io.Writer, own string, forFriends []string, options server.Options) {
	if options.Proxied {
		forFriends = []string{options.Address}
	}
	fields := map[string]any{"address": own, "friends": append([]string{}, forFriends...), "data": options.Data}
	if options.Metrics != nil {
		at, _ := addresses(options.Metrics.Addr().(*net.TCPAddr))
		fields["metrics"] = at + "/metrics"
	}
	if *f.asJSON {
		_ = writeJSON(out, fields) // it serves all the same
		return
	}
	if fmt.Fprintf(out, "Play at %s\n", own); options.Metrics != nil {
		fmt.Fprintf(out, "Metrics are at %s\n", fields["metrics"])
	}
	for _, address := range forFriends {
		fmt.Fprintf(out, "Friends join at %s\n", address)
	}
	fmt.Fprintln(out, "It is play money only. Ctrl-C stops the server and keeps every table.")
	if len(forFriends) == 0 {
		return
	}
	if code, err := qr.Of(forFriends[0]); err == nil { // the address stands above in any case
		fmt.Fprintf(out, "\nA phone's camera reads %s from this:\n%s", forFriends[0], code.Text(useColor(out)))
	}
}

// addresses returns the URL for this machine's browser, and those for other machines.
func addresses(listening *net.TCPAddr) (own string, forFriends []string) {
	url := func(ip net.IP) string { return "http://" + (&net.TCPAddr{IP: ip, Port: listening.Port}).String() }
	switch {
	case listening.IP.IsLoopback():
		return url(listening.IP), nil
	case !listening.IP.IsUnspecified():
		return url(listening.IP), []string{url(listening.IP)}
	}
	for _, ip := range networkAddresses() {
		forFriends = append(forFriends, url(ip))
	}
	return url(net.IPv4(127, 0, 0, 1)), forFriends
}

// networkAddresses lists this machine's IPv4 addresses, the likeliest home network first.
func networkAddresses() []net.IP {
	var ips []net.IP
	interfaces, _ := net.Interfaces() // on an error there are none to print
	for _, face := range interfaces {
		addrs, _ := face.Addrs()
		for _, addr := range addrs {
			if network, ok := addr.(*net.IPNet); ok && face.Flags&net.FlagRunning != 0 && network.IP.To4() != nil && network.IP.IsGlobalUnicast() {
				ips = append(ips, network.IP.To4())
			}
		}
	}
	// Homes use 192.168 and 10; containers and virtual machines tend to take 172.
	rank := func(ip net.IP) int { return slices.Index([]byte{172, 10, 192}, ip[0]) }
	slices.SortStableFunc(ips, func(a, b net.IP) int { return cmp.Compare(rank(b), rank(a)) })
	return ips
}

// machineNames are the names by which a home network knows this machine.
func machineNames() []string {
	name, err := os.Hostname()
	if err != nil {
		return nil
	}
	short, _, _ := strings.Cut(name, ".")
	return []string{name, short, short + ".local"}
}
