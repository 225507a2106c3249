package servertest

import (
	"bufio"
	"encoding/json"
	"io"
	"iter"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/internal/table/room"
)

// Client calls the API as a program does, and fails its test on a surprise.
type Client struct {
	T   testing.TB
	URL string
	// Token is empty for somebody who is not a guest.
	Token string
}

// Response is a whole reply.
type Response struct {
	Status int
	Header http.Header
	Body   string
}

// Join makes a new guest.
func Join(t testing.TB, url, name string) *Client {
	t.Helper()
	c := &Client{T: t, URL: url}
	c.Token = Decode[room.Guest](t, c.Call("POST /api/v1/players", `{"name":"`+name+`"}`)).Token
	return c
}

// Try sends a request such as "GET /healthz", with headers such as "Host: example.org".
func (c *Client) Try(route, body string, headers ...string) (Response, error) {
	response, err := c.Send(route, body, headers...)
	if err != nil {
		return Response{}, err
	}
	defer response.Body.Close()
	read, err := io.ReadAll(response.Body)
	return Response{Status: response.StatusCode, Header: response.Header, Body: string(read)}, err
}

// Send is Try for a reply that is to be read bit by bit.
func (c *Client) Send(route, body string, headers ...string) (*http.Response, error) {
	method, path, _ := strings.Cut(route, " ")
	request, err := http.NewRequestWithContext(c.T.Context(), method, c.URL+path, strings.NewReader(body))
	if err != nil {
		return nil, err
	}
	if c.Token != "" {
		request.Header.Set("Authorization", "Bearer "+c.Token)
	}
	for _, header := range headers {
		name, value, _ := strings.Cut(header, ": ")
		if request.Header.Set(name, value); name == "Host" {
			request.Host = value
		}
	}
	return http.DefaultClient.Do(request)
}

// Call is Try for a server that must answer.
func (c *Client) Call(route, body string, headers ...string) Response {
	c.T.Helper()
	response, err := c.Try(route, body, headers...)
	if err != nil {
		c.T.Fatal(err)
	}
	return response
}

// Open opens a table and returns its path.
func (c *Client) Open(body string) (table string) {
	c.T.Helper()
	return "/api/v1/tables/" + Decode[room.Opened](c.T, c.Call("POST /api/v1/tables", body)).ID
}

// Do gives a command that must be accepted.
func (c *Client) Do(table, command string, headers ...string) room.View {
	c.T.Helper()
	return Decode[room.View](c.T, c.Call("POST "+table+"/commands", command, headers...))
}

// View returns the client's view of a table.
func (c *Client) View(table string) room.View {
	c.T.Helper()
	return Decode[room.View](c.T, c.Call("GET "+table, ""))
}

// Me returns the client's profile.
func (c *Client) Me() room.Profile {
	c.T.Helper()
	return Decode[room.Profile](c.T, c.Call("GET /api/v1/me", ""))
}

// PlainMove is a command that moves any game on: the smallest stake, and no bank.
func PlainMove(v room.View) string {
	verbs := []game.Verb{game.Turn, game.Stand, game.Draw, game.Deal, game.Ready, game.Pass}
	if len(v.You.Stakes) == 0 {
		verbs = slices.Insert(verbs, 0, game.Bet)
	}
	for _, verb := range verbs {
		if i := slices.IndexFunc(v.Legal, func(a game.Action) bool { return a.Verb == verb }); i >= 0 {
			command, _ := json.Marshal(game.Command{Verb: verb, Wager: v.Legal[i].Wager, Amount: v.Legal[i].Min}) // always encodes
			return string(command)
		}
	}
	return ""
}

// Message is one server-sent event.
type Message struct{ ID, Name, Data string }

// Messages yields what a stream sends, until it ends.
func Messages(stream io.Reader) iter.Seq[Message] {
	return func(yield func(Message) bool) {
		var m Message
		for lines := bufio.NewReader(stream); ; {
			line, err := lines.ReadString('\n')
			if err != nil {
				return
			}
			switch field, value, _ := strings.Cut(strings.TrimSuffix(line, "\n"), ": "); {
			case field == "id":
				m.ID = value
			case field == "event":
				m.Name = value
			case field == "data":
				m.Data = value
			case line == "\n" && m.Data != "":
				if !yield(m) {
					return
				}
				m = Message{}
			}
		}
	}
}

// Decode reads a reply that must be a success.
func Decode[T any](t testing.TB, response Response) (value T) {
	t.Helper()
	if response.Status != http.StatusOK {
		t.Fatalf("status %d: %s", response.Status, response.Body)
	}
	if err := json.Unmarshal([]byte(response.Body), &value); err != nil {
		t.Fatalf("%v in %s", err, response.Body)
	}
	return value
}
