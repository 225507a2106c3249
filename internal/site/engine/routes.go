package engine

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"net/url"
	"strconv"
	"strings"

	"github.com/baccarat/baccarat/internal/api"
	"github.com/baccarat/baccarat/internal/lab"
	"github.com/baccarat/baccarat/internal/table/room"
	"github.com/baccarat/baccarat/internal/table/store"
	"github.com/baccarat/baccarat/internal/table/store/memory"
	"github.com/baccarat/baccarat/say"
)

// request is one of the page's, with the parts of its path taken out.
type request struct {
	room.Caller
	table string
	shoe  int
	query url.Values
	body  []byte
}

func (r request) page() store.Page {
	before, _ := strconv.ParseInt(r.query.Get("before"), 10, 64) // 0 if it is left out
	limit, _ := strconv.Atoi(r.query.Get("limit"))
	return store.Page{Before: before, Limit: limit}
}

type object = map[string]any

type naming struct {
	Name string `json:"name"`
}

func withBody[Body any](act func(*api.API, request, Body) (any, error)) func(*api.API, request) (any, error) {
	return func(a *api.API, r request) (any, error) {
		var body Body
		if err := json.Unmarshal(r.body, &body); err != nil {
			return nil, room.Refuse(room.Invalid, say.Of(err))
		}
		return act(a, r, body)
	}
}

// routes are those of the server that one player has a use for. There are no proofs, since a
// dealer in the player's own browser can prove nothing.
var routes = map[string]func(*api.API, request) (any, error){
	"GET /session": func(a *api.API, r request) (any, error) {
		if r.Player == "" {
			return object{"address": ""}, nil
		}
		profile, err := a.Profile(r.Player)
		return object{"address": "", "player": profile}, err
	},
	"POST /players": withBody(func(a *api.API, r request, body naming) (any, error) {
		if r.Player != "" { // another tab was first
			return object{"id": r.Player}, nil
		}
		guest, err := a.Join(body.Name)
		return object{"id": guest.ID}, err
	}),
	"PATCH /me": withBody(func(a *api.API, r request, body naming) (any, error) {
		if _, err := a.Profile(r.Player); err != nil {
			return nil, err
		}
		err := a.Rename(r.Player, body.Name)
		profile, profileErr := a.Profile(r.Player)
		return profile, cmp.Or(err, profileErr)
	}),
	"POST /me/refill": func(a *api.API, r request) (any, error) { return a.Refill(r.Caller) },
	"GET /me/coups":   func(a *api.API, r request) (any, error) { return a.PastCoups(r.Player, r.page()) },
	"GET /me/shoes":   func(a *api.API, r request) (any, error) { return a.PastShoes(r.Player, r.page()) },

	"POST /tables": withBody(func(a *api.API, r request, asked room.NewTable) (any, error) { return a.OpenTable(r.Caller, asked) }),
	"POST /tables/{id}/commands": withBody(func(a *api.API, r request, commands api.Commands) (any, error) {
		return a.Command(r.Caller, r.table, commands)
	}),
	"GET /tables/{id}":        func(a *api.API, r request) (any, error) { return a.View(r.Player, r.table) },
	"GET /tables/{id}/rules":  func(a *api.API, r request) (any, error) { return a.Rules(r.table) },
	"GET /tables/{id}/advice": func(a *api.API, r request) (any, error) { return a.Advice(r.Player, r.table) },
	"GET /tables/{id}/shoes/{shoe}/scoreboards": func(a *api.API, r request) (any, error) {
		boards, err := a.Scoreboards(r.table, r.shoe)
		return object{"scoreboards": boards}, err
	},
	"GET /tables/{id}/shoes/{shoe}/record": func(a *api.API, r request) (any, error) {
		var record bytes.Buffer
		err := a.Record(&record, r.table, r.shoe)
		return record.Bytes(), err
	},

	"GET /learn/chart": func(a *api.API, r request) (any, error) { return a.Chart(r.query.Get("rules")) },
	"GET /learn/question": func(a *api.API, r request) (any, error) {
		return a.Question(r.query.Get("topic"), r.query.Get("cell"))
	},
}

func (e *Engine) route(method, path string, body []byte) (any, error) {
	path, query, _ := strings.Cut(path, "?")
	r := request{Caller: room.Caller{Player: e.store.OnlyPlayer()}, body: body}
	r.query, _ = url.ParseQuery(query) // it gives what it can read
	parts := strings.Split(path, "/")
	if len(parts) > 2 && parts[1] == "tables" {
		r.table, parts[2] = parts[2], "{id}"
	}
	if len(parts) > 4 && parts[3] == "shoes" {
		r.shoe, _ = strconv.Atoi(parts[4]) // and there is no shoe 0
		parts[4] = "{shoe}"
	}
	act := routes[method+" "+strings.Join(parts, "/")]
	if act == nil {
		return nil, room.Refuse(room.NotFound, say.New("request.no-route", "path", path))
	}
	return act(e.api, r)
}

// Offers is the reply of GET /rules, which a site has as a file so that its lobby need not wait for an engine.
func Offers(options room.Options) ([]byte, error) {
	a, err := api.Open(new(memory.Store), options)
	if err != nil {
		return nil, err
	}
	defer a.Close()
	offers, err := a.Offers()
	if err != nil {
		return nil, err
	}
	return json.Marshal(object{"rules": offers})
}

// Analyse answers one of the Lab's routes. It needs no shelf, and is stopped by ending its worker.
func Analyse(l lab.Lab, name, body string, progress lab.Progress) Reply {
	analyse := map[string]lab.Operation{
		"odds": lab.FromJSON(l.Odds), "solve": lab.FromJSON(l.Solve), "sim": lab.FromJSON(l.Sim), "count": lab.FromJSON(l.Count),
		"audit": lab.FromJSON(l.Audit), "roads": lab.FromJSON(l.Roads), "scorecard": lab.FromJSON(l.Scorecard), "scorecard/coup": lab.FromJSON(l.Standing),
	}[name]
	if analyse == nil {
		return problemReply(api.Status(room.NotFound), say.New("request.no-route", "path", name))
	}
	var value any
	if err := room.Contain(func() (err error) {
		value, err = analyse(context.Background(), []byte(body), progress)
		return err
	}); err != nil {
		why, choices := lab.Explain(err)
		return problemReply(api.Status(room.Invalid), why, choices...)
	}
	return replyOf(value, nil)
}
