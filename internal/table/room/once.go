package room

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"sync"

	"github.com/baccarat/baccarat/internal/table/store"
)

// Caller is who asks. A request that is repeated with its Key acts once.
type Caller struct {
	Player, Key string
}

// once acts unless the caller's key has a receipt, and then gives the first
// reply. act must save the receipt, if there is one, together with its change.
//
// A player's requests run one at a time. So a retry waits for the first try,
// and a wallet cannot be spent at two tables at once.
func (h *Hall) once(caller Caller, request any, act func(store.Player, *store.Receipt) (Reply, error)) (Reply, error) {
	defer h.players.lock(caller.Player)()
	player, err := h.store.Player(caller.Player)
	if err != nil {
		return Reply{}, orNoGuest(err)
	}
	if caller.Key == "" {
		return act(player, nil)
	}
	hash := sha256.Sum256(mustJSON(request))
	switch first, err := h.store.Receipt(caller.Player, caller.Key); {
	case errors.Is(err, store.ErrNotFound):
		return act(player, &store.Receipt{Player: caller.Player, Key: caller.Key, Request: hash[:]})
	case err != nil:
		return Reply{}, err
	case !bytes.Equal(first.Request, hash[:]):
		return Reply{}, refuse(Invalid, "host.key-reused", "key", caller.Key)
	default:
		return replay(first)
	}
}

// filled returns the receipt with a reply or a refusal in it.
func filled(receipt store.Receipt, reply Reply, err error) store.Receipt {
	if refusal, ok := errors.AsType[*Refusal](err); ok {
		receipt.Refusal, receipt.Reply, receipt.Say, receipt.Applied = string(refusal.Kind), []byte(refusal.Reason), refusal.Say, refusal.Applied
	} else {
		receipt.Reply, receipt.Results = Reply{body: reply.body, common: reply.common}.AppendTo(nil), reply.results
	}
	return receipt
}

func replay(receipt store.Receipt) (Reply, error) {
	if receipt.Refusal != "" {
		return Reply{}, &Refusal{Kind: Kind(receipt.Refusal), Reason: string(receipt.Reply), Say: receipt.Say, Applied: receipt.Applied}
	}
	reply := Reply{body: receipt.Reply}
	if len(receipt.Results) > 0 {
		var sides []sideScore
		if err := json.Unmarshal(receipt.Results, &sides); err != nil {
			return Reply{}, err
		}
		reply.boards = mustJSON(drawBoards(sides))
	}
	return reply, nil
}

// answer makes a reply that is not a view, and adds its receipt to the change.
func answer(change *store.Change, receipt *store.Receipt, value any) Reply {
	reply := Reply{body: mustJSON(value)}
	if receipt != nil {
		change.Receipts = append(change.Receipts, filled(*receipt, reply, nil))
	}
	return reply
}

// playerLocks has a lock for each player who has a request under way.
type playerLocks struct {
	mu   sync.Mutex
	held map[string]*playerLock
}

type playerLock struct {
	sync.Mutex
	users int
}

func (l *playerLocks) lock(player string) (unlock func()) {
	l.mu.Lock()
	if l.held == nil {
		l.held = map[string]*playerLock{}
	}
	own := l.held[player]
	if own == nil {
		own = &playerLock{}
		l.held[player] = own
	}
	own.users++
	l.mu.Unlock()
	own.Lock()
	return func() {
		own.Unlock()
		l.mu.Lock()
		defer l.mu.Unlock()
		if own.users--; own.users == 0 {
			delete(l.held, player)
		}
	}
}
