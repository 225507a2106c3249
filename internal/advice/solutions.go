package advice

import (
	"math"
	"math/big"
	"sync"

	"github.com/baccarat/baccarat/game"
	"github.com/baccarat/baccarat/house"
	"github.com/baccarat/baccarat/money"
	"github.com/baccarat/baccarat/solve"
)

const (
	// shareSteps is how finely banque's split of the stakes is told apart. Each
	// step is solved once.
	shareSteps = 20
	// maxKept bounds the memory that tables with many different rules can take.
	maxKept = 100
)

// problem is all that a solution depends on.
type problem struct {
	game       house.Game
	decks      int
	cagnotte   money.Rate
	punterFive house.PunterFive
	bankerDraw house.BankerDraw
	rightSteps int64
}

var kept = struct {
	sync.Mutex
	solutions map[problem]func() (*solve.Solution, error)
}{solutions: map[problem]func() (*solve.Solution, error){}}

// solution gives best play at a table with these stakes. It fails for punto banco.
func solution(rules house.Rules, on stakes) (*solve.Solution, error) {
	p := problem{game: rules.Game, punterFive: rules.PunterFive, bankerDraw: rules.BankerDraw}
	if rules.Game == house.Banque {
		p.rightSteps = on.rightSteps()
	} else {
		p.decks, p.cagnotte = rules.Decks, rules.Cagnotte
	}

	kept.Lock()
	once, ok := kept.solutions[p]
	if !ok {
		if len(kept.solutions) == maxKept {
			clear(kept.solutions)
		}
		once = sync.OnceValues(p.solve)
		kept.solutions[p] = once
	}
	kept.Unlock()
	// Solving outside the lock holds up only the tables that want this solution.
	return once()
}

func (p problem) solve() (*solve.Solution, error) {
	rules := house.Rules{Game: p.game, Decks: p.decks, Cagnotte: p.cagnotte, PunterFive: p.punterFive, BankerDraw: p.bankerDraw}
	if p.game == house.Banque {
		return solve.Banque(rules, big.NewRat(p.rightSteps, shareSteps))
	}
	return solve.CheminDeFer(rules, solve.Cards)
}

// stakes are the cents that lie on [solve.Right] and on [solve.Left].
type stakes [2]float64

func (s *stakes) add(wager string, amount money.Amount) {
	switch wager {
	case game.Cheval:
		s[solve.Right] += float64(amount) / 2
		s[solve.Left] += float64(amount) / 2
	case string(game.LeftHand):
		s[solve.Left] += float64(amount)
	default:
		s[solve.Right] += float64(amount)
	}
}

// rightSteps rounds the right's share, but never so far that a stake counts for nothing.
func (s stakes) rightSteps() int64 {
	switch right, left := s[solve.Right], s[solve.Left]; {
	case left == 0:
		return shareSteps
	case right == 0:
		return 0
	default:
		return min(max(int64(math.Round(shareSteps*right/(right+left))), 1), shareSteps-1)
	}
}

func float(r *big.Rat) float64 {
	f, _ := r.Float64()
	return f
}
