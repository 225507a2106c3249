package api_test

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/baccarat/baccarat/card"
	"github.com/baccarat/baccarat/internal/api"
	"github.com/baccarat/baccarat/internal/table/room"
	"github.com/baccarat/baccarat/internal/table/store"
	"github.com/baccarat/baccarat/internal/table/store/memory"
	"github.com/baccarat/baccarat/money"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func decode[T any](data []byte) (value T) {
	must(0, json.Unmarshal(data, &value))
	return value
}

// open has no HTTP and no disk, and every shoe is these cards.
func open(t *testing.T, s store.Store, cards string) *api.API {
	a := must(api.Open(s, room.Options{Shuffle: func(int, card.Seed) (card.Shoe, error) { return card.Stack(must(card.ParseList(cards))...), nil }}))
	t.Cleanup(a.Close)
	return a
}

func send(a *api.API, caller room.Caller, table, body string) (room.Reply, error) {
	return a.Command(caller, table, decode[api.Commands]([]byte(body)))
}

func TestBanqueIsPlayedTakenUpAgainAndRecordedWithNoServer(t *testing.T) {
	kept := new(memory.Store)
	a := open(t, kept, "Kh Qh 9s 5d 6d Ks")
	ada, bo := room.Caller{Player: must(a.Join("Ada")).ID}, room.Caller{Player: must(a.Authenticate(must(a.Join("Bo")).Token))}
	table := decode[room.Opened](must(a.OpenTable(ada, room.NewTable{Rules: "banque", Pace: room.Instant})).AppendTo(nil)).ID
	must(send(a, ada, table, `{"verb":"sit"}`))
	must(send(a, bo, table, `{"verb":"sit","amount":500}`))
	must(send(a, ada, table, `{"verb":"bid","amount":"100"}`))
	must(send(a, bo, table, `{"commands":[{"verb":"pass"},{"verb":"bet","wager":"cheval","amount":"10"}]}`))
	a.Close()

	a = open(t, kept, "")
	must(send(a, ada, table, `{"verb":"deal"}`))
	must(send(a, bo, table, `{"verb":"leave"}`))
	if me, past := must(a.Profile(bo.Player)), must(a.PastCoups(bo.Player, store.Page{})); me.Balance != money.Units(9990) || len(past.Coups) != 1 {
		t.Errorf("%+v, after %+v", me, past)
	}
	var record strings.Builder
	must(0, a.Record(&record, table, 1))
	rows := []string{"1,1,Kh 5d,9s Ks,banker,banque,3,free,free,right", "1,1,Qh 6d,9s Ks,banker,banque,3,free,free,left"}
	if lines := strings.Split(strings.TrimSpace(record.String()), "\n"); !slices.Equal(lines[1:], rows) {
		t.Errorf("the record is\n%s", record.String())
	}
}

func TestEachMistakeHasItsOwnIDAndARetryGetsTheSame(t *testing.T) {
	a := open(t, new(memory.Store), "Kh 9s 5d Ks")
	ada := must(a.Join("Ada")).ID
	table := decode[room.Opened](must(a.OpenTable(room.Caller{Player: ada}, room.NewTable{})).AppendTo(nil)).ID
	must(send(a, room.Caller{Player: ada}, table, `{"verb":"sit","amount":100}`))
	failed := func(_ any, err error) error { return err }
	command := func(body string) error { return failed(send(a, room.Caller{Player: ada, Key: body}, table, body)) }
	for range 2 {
		for id, err := range map[string]error{
			"refuse.below-minimum":  command(`{"verb":"bet","wager":"banker","amount":1}`),
			"refuse.short-of-chips": command(`{"verb":"bet","wager":"banker","amount":101}`),
			"rules.unknown-wager":   command(`{"verb":"bet","wager":"red","amount":10}`),
			"host.seated":           command(`{"verb":"sit"}`),
			"request.needs-verb":    command(`{}`),
			"request.no-guest":      failed(send(a, room.Caller{}, table, `{"verb":"sit"}`)),
			"request.page-size":     failed(a.PastShoes(ada, store.Page{Limit: 501})),
			"host.no-shoe":          a.Record(new(strings.Builder), table, 9),
			"host.no-rules":         failed(a.Chart("roulette")),
			"drill.unknown-topic":   failed(a.Question("luck", "")),
		} {
			if refusal, ok := errors.AsType[*room.Refusal](err); !ok || refusal.Say.ID != id || refusal.Reason != refusal.Say.String() {
				t.Errorf("got %#v, want %s", err, id)
			}
		}
	}
}
