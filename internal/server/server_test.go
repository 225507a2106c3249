package server_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"log/slog"
	"net/http"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/baccarat/baccarat/internal/server"
	"github.com/baccarat/baccarat/internal/server/servertest"
	"github.com/baccarat/baccarat/internal/table/room"
)

// wantProblem wants an RFC 9457 document whose detail has some words.
func wantProblem(t *testing.T, got servertest.Response, status int, words string) {
	t.Helper()
	var problem struct {
		Type, Title, Detail string
		Status              int
	}
	err := json.Unmarshal([]byte(got.Body), &problem)
	if err != nil || got.Status != status || problem.Status != status || problem.Title == "" || !strings.Contains(problem.Detail, words) ||
		got.Header.Get("Content-Type") != "application/problem+json" {
		t.Errorf("want a problem of status %d that says %q, got %d %s %s", status, words, got.Status, got.Header.Get("Content-Type"), got.Body)
	}
}

func TestAProgramPlaysACoup(t *testing.T) {
	url := servertest.Start(t, server.Options{Room: room.Options{Shuffle: servertest.Stacked(t, "Kh 9s 5d Ks")}})
	ada := servertest.Join(t, url, "Ada")
	table := ada.Open(`{"rules":"mini","pace":"instant"}`)
	ada.Do(table, `{"verb":"sit","amount":"1,000"}`, "Content-Type: application/x-www-form-urlencoded")
	ada.Do(table, `{"verb":"bet","wager":"banker","amount":12.5}`)
	staked := ada.Call("POST "+table+"/commands", `{"verb":"bet","wager":"banker","amount":"12.50"}`, "Idempotency-Key: k")
	if !strings.Contains(staked.Body, `"you":{"seat":1,"stack":"975.00"`) {
		t.Errorf("the view is %s", staked.Body)
	}
	ada.Do(table, `{"verb":"deal"}`)
	if again := ada.Call("POST "+table+"/commands", `{"amount":"12.5", "wager":"banker", "verb":"bet"}`, "Idempotency-Key: k"); again.Body != staked.Body {
		t.Errorf("the repeat got %s", again.Body)
	}
	wantProblem(t, ada.Call("POST "+table+"/commands", `{"verb":"deal"}`, "Idempotency-Key: k"), 422, "another request")
	ada.Do(table, `{"verb":"leave"}`)
	if me := ada.Call("GET /api/v1/me", ""); !strings.Contains(me.Body, `"balance":"10023.75"`) {
		t.Errorf("the profile is %s", me.Body)
	}
}

func TestBadRequestsGetProblemDocuments(t *testing.T) {
	ada := servertest.Join(t, servertest.Start(t, server.Options{}), "Ada")
	table := ada.Open(`{}`)
	ada.Do(table, `{"verb":"sit"}`)
	commands := "POST " + table + "/commands"
	for _, c := range []struct {
		route, body, header string
		status              int
		words               string
	}{
		{"GET /nowhere", "", "", 404, "/openapi.json"},
		{"DELETE " + table, "", "", 405, "takes GET"},
		{"GET /api/v1/tables/nope", "", "", 404, "no table"},
		{"GET /api/v1/tables/nope/events", "", "", 404, "no table"},
		{"GET " + table + "/events", "", "Last-Event-ID: -3", 422, "not an event's id"},
		{"GET " + table + "/shoes/1/proof", "", "", 409, "secret until"},
		{"GET " + table + "/shoes/x/proof", "", "", 422, "path.shoe"},
		{"GET " + table + "/advice", "", "", 409, "your turn"},
		{"GET /api/v1/me/coups?limit=501", "", "", 422, "query.limit"},
		{"GET /api/v1/me", "", "Authorization: Bearer wrong", 401, "does not know that token"},
		{commands, "{", "Authorization: ", 401, "needs a guest's token"},
		{"POST /api/v1/me/refill", "", "", 409, "less than 100"},
		{"POST /api/v1/players", `{}`, "", 422, "name"},
		{"POST /api/v1/players", `{"name":" \u200b "}`, "", 422, "blank"},
		{"POST /api/v1/players", `{"name":"A\u202eda"}`, "", 422, "control character"},
		{"POST /api/v1/players", `{"name":"` + strings.Repeat("x", 33) + `"}`, "", 422, "limit is 32"},
		{"POST /api/v1/players", `{"name":"` + strings.Repeat("x", 20_000) + `"}`, "", 413, "limit is 16,384"},
		{"POST /api/v1/tables", `{"rules":"../../house/presets/mini.toml"}`, "", 422, "this server offers mini"},
		{"POST /api/v1/tables", `{"pace":"slow"}`, "", 422, "live or instant"},
		{"POST /api/v1/tables", `{"bots":8}`, "", 422, "0 to 7 bots"},
		{commands, ``, "", 400, "body is required"},
		{commands, `{"verb":`, "", 400, "JSON"},
		{commands, `{}`, "", 422, "needs a verb"},
		{commands, `{"verb":"deal","amont":"5"}`, "", 422, "body.amont"},
		{commands, `{"verb":"dance"}`, "", 409, "not a verb"},
		{commands, `{"verb":"deal","commands":[{"verb":"deal"}]}`, "", 422, "one or the other"},
		{commands, `{"commands":[]}`, "", 422, "1 to 64"},
		{commands, `{"commands":[` + strings.Repeat(`{"verb":"ready"},`, 64) + `{"verb":"ready"}]}`, "", 422, "not 65"},
		{commands, `{"verb":"bet","wager":"banker","amount":"-5"}`, "", 422, "negative"},
		{commands, `{"verb":"bet","wager":"banker","amount":5.001}`, "", 422, "amount"},
		{commands, `{"verb":"bet","wager":"banker","amount":"99999999999999999999"}`, "", 422, "too large"},
		{commands, `{"verb":"bet","wager":"banker","amount":"1"}`, "", 409, "the minimum on banker is 5"},
		{commands, `{"verb":"ready"}`, "Idempotency-Key: " + strings.Repeat("k", 256), 422, "255"},
	} {
		wantProblem(t, ada.Call(c.route, c.body, cmp.Or(c.header, "Accept: */*")), c.status, c.words)
	}
	if v := ada.View(table); v.LastEvent != 4 {
		t.Errorf("the refusals took the table to event %d", v.LastEvent)
	}
}

func TestABodyOfUnstatedLengthIsLimitedToo(t *testing.T) {
	url := servertest.Start(t, server.Options{})
	body := struct{ *strings.Reader }{strings.NewReader(`{"name":"Ada"}` + strings.Repeat(" ", 20_000))}
	response, err := http.Post(url+"/api/v1/players", "", body)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusRequestEntityTooLarge {
		t.Errorf("status %d", response.StatusCode)
	}
}

func TestABrowsersCookieWorksOnlyFromTheServersOwnPage(t *testing.T) {
	browser := servertest.Client{T: t, URL: servertest.Start(t, server.Options{Hosts: []string{"Salon.test"}})}
	cookie, err := http.ParseSetCookie(browser.Call("POST /api/v1/players", `{"name":"<b>Ada</b>"}`).Header.Get("Set-Cookie"))
	if err != nil || !cookie.HttpOnly || cookie.SameSite != http.SameSiteStrictMode || cookie.Secure {
		t.Fatalf("the cookie is %v: %v", cookie, err)
	}
	sent := "Cookie: baccarat=" + cookie.Value
	open := func(headers ...string) servertest.Response {
		return browser.Call("POST /api/v1/tables", "", append(headers, sent)...)
	}
	servertest.Decode[room.Opened](t, open("Host: salon.test:80", "Origin: http://salon.test:80"))
	wantProblem(t, open("Sec-Fetch-Site: cross-site"), 403, "another site")
	wantProblem(t, open("Origin: http://other.test"), 403, "another site")
	wantProblem(t, open("Host: rebound.test", "Origin: http://rebound.test"), 403, "--host")

	if me := servertest.Decode[room.Profile](t, browser.Call("GET /api/v1/me", "", sent)); me.Name != "<b>Ada</b>" {
		t.Errorf("the name is %q", me.Name)
	}
	if stale := browser.Call("GET /api/v1/session", "", "Cookie: baccarat=stale"); stale.Status != 200 || strings.Contains(stale.Body, "player") {
		t.Errorf("a stale cookie got %d %s", stale.Status, stale.Body)
	}
}

func TestRatesAreLimitedForEachAddressBehindAProxyAndNotOnLoopback(t *testing.T) {
	joins := func(c servertest.Client, forwardedFor string) (accepted int, last servertest.Response) {
		for i := range 70 {
			last = c.Call("POST /api/v1/players", `{"name":"Ada"}`, fmt.Sprintf("X-Forwarded-For: 192.0.2.%d, %s", i, forwardedFor))
			if last.Status != http.StatusOK {
				return i, last
			}
		}
		return 70, last
	}
	if accepted, _ := joins(servertest.Client{T: t, URL: servertest.Start(t, server.Options{})}, "198.51.100.1"); accepted != 70 {
		t.Errorf("a program on loopback was stopped after %d guests", accepted)
	}
	proxy := servertest.Client{T: t, URL: servertest.Start(t, server.Options{Proxied: true, Address: "https://salon.test"})}
	for _, address := range []string{"198.51.100.1", "2001:db8::1"} {
		accepted, last := joins(proxy, address)
		if wantProblem(t, last, 429, "too many new guests"); accepted < 60 || last.Header.Get("Retry-After") == "" {
			t.Errorf("%s made %d guests, and got the headers %v", address, accepted, last.Header)
		}
	}
	joined := proxy.Call("POST /api/v1/players", `{"name":"Bo"}`, "Host: salon.test", "X-Forwarded-For: 198.51.100.2")
	if !strings.Contains(joined.Header.Get("Set-Cookie"), "Secure") {
		t.Errorf("behind TLS the reply is %+v", joined)
	}
}

func TestThePageIsServedUnderAStrictPolicy(t *testing.T) {
	page := fstest.MapFS{"index.html": {Data: []byte("<title>x</title>")}, "js/app.js": {Data: []byte("export {}")}}
	browser := servertest.Client{T: t, URL: servertest.Start(t, server.Options{Page: page})}
	for path, kind := range map[string]string{"/": "text/html", "/t/abc": "text/html", "/js/app.js": "text/javascript"} {
		got := browser.Call("GET "+path, "")
		if got.Status != 200 || !strings.HasPrefix(got.Header.Get("Content-Type"), kind) || !strings.HasPrefix(got.Header.Get("Content-Security-Policy"), "default-src 'self';") {
			t.Errorf("%s: %+v", path, got)
		}
		if again := browser.Call("GET "+path, "", "If-None-Match: "+got.Header.Get("ETag")); again.Status != http.StatusNotModified {
			t.Errorf("%s again: status %d", path, again.Status)
		}
	}
	wantProblem(t, browser.Call("GET /js", ""), 404, "nothing at")
}

func TestTheLogHasNoTokenAndNoTableLink(t *testing.T) {
	var log strings.Builder
	url, stop := servertest.StartAt(t, "127.0.0.1:0", server.Options{Log: slog.New(slog.NewJSONHandler(&log, &slog.HandlerOptions{Level: slog.LevelDebug}))})
	ada := servertest.Join(t, url, "Ada")
	id := ada.Do(ada.Open(`{}`), `{"verb":"sit"}`).ID
	stop()
	if logged := log.String(); strings.Contains(logged, ada.Token) || strings.Contains(logged, id) || !strings.Contains(logged, "{id}/commands") {
		t.Errorf("the log is\n%s", logged)
	}
}

func TestTheLobbyShowsOnlyListedTables(t *testing.T) {
	ada := servertest.Join(t, servertest.Start(t, server.Options{}), "Ada")
	ada.Open(`{"name":"Private"}`)
	ada.Do(ada.Open(`{"name":"Friday","rules":"banque","listed":true,"bots":2}`), `{"verb":"sit"}`)
	lobby := ada.Call("GET /api/v1/tables", "").Body
	if strings.Contains(lobby, "Private") || !strings.Contains(lobby, `"name":"Friday","rules":"banque","game":"banque","pace":"live","seat_count":11,"people":1,"bots":2`) {
		t.Errorf("the lobby is %s", lobby)
	}
}

func FuzzEveryBodyIsTakenOrRefusedAsTheCallersMistake(f *testing.F) {
	for _, body := range []string{
		`{"verb":"bet","wager":"tie","amount":"5"}`, `{"verb":"buy","amount":1e2}`, `{"verb":"word","word":"é"}`, `null`,
		`{"commands":[{"verb":"add-bot","seat":3},{"verb":"deal"},null]}`, `{"verb":"sit","seat":1e99,"amount":null}`, `{"commands":null}`,
		`{"name":"Bo\u0000"}`, `{"name":"👨‍👩‍👧","Name":7}`, `{"rules":"banque","pace":"instant","name":"x","listed":true,"bots":11}`, `{"bots":1.0}`,
	} {
		f.Add(body)
	}
	url := servertest.Start(f, server.Options{})
	// The routes come from the document, so that a new one with a body joins by itself.
	var routes []string
	for path, methods := range servertest.Decode[openAPI](f, servertest.Join(f, url, "Ada").Call("GET /openapi.json", "")).Paths {
		for method := range methods {
			if method != "get" {
				routes = append(routes, strings.ToUpper(method)+" "+path)
			}
		}
	}
	f.Fuzz(func(t *testing.T, body string) {
		ada := servertest.Join(t, url, "Ada")
		table := ada.Open(`{"pace":"instant"}`)
		defer ada.Call("POST "+table+"/commands", `{"verb":"close"}`)
		ada.Do(table, `{"verb":"sit"}`)
		for _, route := range routes {
			got := ada.Call(strings.Replace(route, "/api/v1/tables/{id}", table, 1), body)
			if got.Status >= 500 || !json.Valid([]byte(got.Body)) {
				t.Errorf("%s: status %d: %s", route, got.Status, got.Body)
			} else if got.Status == http.StatusOK && route == "POST /api/v1/tables" {
				ada.Do("/api/v1/tables/"+servertest.Decode[room.Opened](t, got).ID, `{"verb":"close"}`)
			}
		}
	})
}

func TestABatchThatIsKeptInPartSaysHowMuchAndSoDoesItsRetry(t *testing.T) {
	url := servertest.Start(t, server.Options{Room: room.Options{Shuffle: servertest.Stacked(t, "Kh 9s 5d Ks 9s Kh Ks 5d")}})
	ada := servertest.Join(t, url, "Ada")
	table := ada.Open(`{"pace":"instant"}`)
	ada.Do(table, `{"verb":"sit","amount":"1000"}`)
	const batch = `{"commands":[{"verb":"bet","wager":"player","amount":"100"},{"verb":"deal"},{"verb":"bet","wager":"player","amount":"1000"}]}`
	first := ada.Call("POST "+table+"/commands", batch, "Idempotency-Key: k")
	wantProblem(t, first, 409, "has only 900")
	if again := ada.Call("POST "+table+"/commands", batch, "Idempotency-Key: k"); !strings.Contains(first.Body, `"applied":2`) || again.Body != first.Body {
		t.Errorf("got %s, and then %s", first.Body, again.Body)
	}
	if undone := ada.Call("POST "+table+"/commands", `{"commands":[{"verb":"ready"},{"verb":"draw"}]}`); strings.Contains(undone.Body, "applied") {
		t.Errorf("a batch with no card got %s", undone.Body)
	}
}
