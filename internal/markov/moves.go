package markov

import (
	"github.com/baccarat/baccarat/internal/dealer"
	"github.com/baccarat/baccarat/money"
)

// move is a run where it lands, and the chance that it goes there.
type move struct {
	run
	chance float64
}

// moves are those of one coup.
type moves struct {
	list []move
	// grain is made smaller by an amount that it does not divide. The list is then of no use.
	grain money.Amount
	// loose holds the chances that were put one at a time, and open is the move that may yet get more.
	loose []float64
	open  struct {
		state State
		from  int64
		first int // in loose
	}
	paid int // amounts that went all in
	most int // cells
}

func (m *moves) reset(grain money.Amount) {
	*m = moves{list: m.list[:0], grain: grain, loose: m.loose[:0], most: m.most}
}

func (m *moves) add(r run, chance float64) {
	if len(r.chances) > 0 {
		m.list = append(m.list, move{r, chance})
	}
}

func (m *moves) inGrains(a money.Amount) int64 {
	if m.grain == money.Cent { // the usual grain, and a division is slow
		return int64(a)
	}
	for rest := a % m.grain; rest != 0; {
		m.grain, rest = max(rest, -rest), m.grain%rest
	}
	return int64(a / m.grain)
}

// shift moves chips that cover the stake.
func (m *moves) shift(r run, b Branch, net money.Amount) {
	if len(r.chances) > 0 {
		m.add(run{b.Next, r.from + m.inGrains(net), r.chances}, b.Chance)
	}
}

// allIn moves chips that are all staked.
func (m *moves) allIn(r run, grain money.Amount, b Branch, w *dealer.Wager) {
	switch outcome := w.Outcome(b.Line); {
	case len(r.chances) == 0:
	case outcome == dealer.Pushed:
		m.shift(r, b, 0)
	case outcome == dealer.Lost:
		m.put(b.Next, 0, b.Chance*sum(r.chances))
	default:
		for i, chance := range r.chances {
			if chips := r.chipsAt(i, grain); chance > 0 && !m.tooMany() {
				m.put(b.Next, chips+w.Net(chips, b.Line), b.Chance*chance)
				m.paid++
			}
		}
	}
	m.close()
}

// put adds the chance of one amount, to the open move if it lies near. Call close after the last.
func (m *moves) put(state State, chips money.Amount, chance float64) {
	grains := m.inGrains(chips)
	at := int64(m.open.first) + grains - m.open.from
	if n := len(m.loose); n == m.open.first || state != m.open.state || grains < m.open.from || at > int64(n+widestGap) {
		m.close()
		m.open.state, m.open.from, at = state, grains, int64(n)
	}
	for int64(len(m.loose)) <= at {
		m.loose = append(m.loose, 0)
	}
	m.loose[at] += chance
}

func (m *moves) close() {
	m.add(run{m.open.state, m.open.from, m.loose[m.open.first:]}, 1)
	m.open.first = len(m.loose)
}
