package server_test

import (
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"path/filepath"
	"strings"
	"testing"

	"github.com/baccarat/baccarat/internal/server"
	"github.com/baccarat/baccarat/internal/server/servertest"
	"github.com/baccarat/baccarat/internal/table/room"
	"github.com/baccarat/baccarat/internal/table/store/sqlite"
)

// browser keeps cookies as a browser does: by host, whatever the port.
type browser struct {
	t   *testing.T
	jar *cookiejar.Jar
}

var loopback = &url.URL{Scheme: "http", Host: "127.0.0.1"}

func newBrowser(t *testing.T) browser {
	jar, _ := cookiejar.New(nil)
	return browser{t, jar}
}

func (b browser) call(server, route, body string) servertest.Response {
	var sent []string
	for _, cookie := range b.jar.Cookies(loopback) {
		sent = append(sent, cookie.String())
	}
	got := (&servertest.Client{T: b.t, URL: server}).Call(route, body, "Cookie: "+strings.Join(sent, "; "))
	b.jar.SetCookies(loopback, (&http.Response{Header: got.Header}).Cookies())
	return got
}

func (b browser) join(server, name string) {
	b.call(server, "POST /api/v1/players", `{"name":"`+name+`"}`)
}

func (b browser) is(server, name string) {
	b.t.Helper()
	if me := servertest.Decode[room.Profile](b.t, b.call(server, "GET /api/v1/me", "")); me.Name != name {
		b.t.Errorf("the guest is %s, want %s", me.Name, name)
	}
}

func TestServersOnOneMachineKeepTheirOwnGuests(t *testing.T) {
	data, backup := t.TempDir(), filepath.Join(t.TempDir(), "copy")
	first, stop := servertest.StartAt(t, "127.0.0.1:0", server.Options{Data: data})
	if err := sqlite.Backup(t.Context(), data, backup); err != nil {
		t.Fatal(err)
	}
	second, b := servertest.Start(t, server.Options{Data: backup}), newBrowser(t)
	b.join(first, "Ada")
	b.join(second, "Bo")
	b.is(first, "Ada")
	b.is(second, "Bo")
	b.join(second, "Cy")
	b.is(second, "Cy")
	stop()
	b.is(servertest.Start(t, server.Options{Data: data}), "Ada") // on another port
}

func TestTheFirstReleasesCookieWorksAndEveryVisitRenewsIt(t *testing.T) {
	address, b := servertest.Start(t, server.Options{}), newBrowser(t)
	ada := servertest.Join(t, address, "Ada")
	b.jar.SetCookies(loopback, []*http.Cookie{{Name: "baccarat", Value: ada.Token}})
	b.is(address, "Ada")
	// A server of the first release then takes the old name for a guest of its own.
	b.jar.SetCookies(loopback, []*http.Cookie{{Name: "baccarat", Value: "another's"}})
	renewed, err := http.ParseSetCookie(b.call(address, "GET /api/v1/session", "").Header.Get("Set-Cookie"))
	if err != nil || renewed.Value != ada.Token || renewed.MaxAge < 399*24*60*60 {
		t.Errorf("the cookie is renewed as %v: %v", renewed, err)
	}
	if got := ada.Call("GET /api/v1/me", "").Header.Get("Set-Cookie"); got != "" {
		t.Errorf("a program with a token got the cookie %s", got)
	}
}

func TestTheCookieIsSecureJustWhereABrowserKeepsItSo(t *testing.T) {
	for address, cases := range map[string]map[string]bool{
		"http://salon.test": {"Accept: */*": false},
		"https://salon.test": {
			"Accept: */*": true, "Origin: https://salon.test": true, "X-Forwarded-Proto: https": true,
			"Origin: http://salon.test": false, "Referer: http://salon.test/t/x": false, "X-Forwarded-Proto: http": false,
		},
	} {
		proxy := servertest.Client{T: t, URL: servertest.Start(t, server.Options{Proxied: true, Address: address})}
		for header, secure := range cases {
			cookie, err := http.ParseSetCookie(proxy.Call("POST /api/v1/players", `{"name":"Bo"}`, "Host: salon.test", header).Header.Get("Set-Cookie"))
			if err != nil || cookie.Secure != secure {
				t.Errorf("%s with %s: %v %v", address, header, cookie, err)
			}
		}
	}
}

func TestAProgramBehindAProxysPasswordSendsItsTokenAsACookie(t *testing.T) {
	ada := servertest.Join(t, servertest.Start(t, server.Options{}), "Ada")
	if me := servertest.Decode[room.Profile](t, ada.Call("GET /api/v1/me", "", "Authorization: Basic Y2x1YjpzZWNyZXQ=", "Cookie: baccarat="+ada.Token)); me.Name != "Ada" {
		t.Errorf("the guest is %+v", me)
	}
}
