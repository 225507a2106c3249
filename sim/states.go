package sim

import (
	"github.com/baccarat/baccarat/internal/dealer"
	"github.com/baccarat/baccarat/internal/ending"
	"github.com/baccarat/baccarat/internal/markov"
)

// mostStates of a system, whatever its chips, take a second and some hundred megabytes to number.
const mostStates = 300_000

// states numbers the places where a system can stand, as they are first reached.
type states struct {
	terms   *terms
	all     []state
	numbers map[stateKey]markov.State
	// chances go by the pattern's wager, the winner and the line. A fixed wager has them all under a tie.
	chances [][len(ending.Winners)][]float64
}

type state struct {
	progression progression
	pattern     uint16
	turn        markov.Turn // once it has been asked for
}

type stateKey struct {
	progression string
	pattern     uint16
}

func newStates(t *terms) (_ *states, err error) {
	s := &states{terms: t, numbers: map[stateKey]markov.State{}}
	start := t.system.newProgression(t.Unit, t.maximum)
	start.start()
	s.number(start, 0)
	s.chances = make([][len(ending.Winners)][]float64, len(t.pattern.wagers))
	if t.pattern.fixed() {
		s.chances[1][ending.Tie] = t.pattern.wagers[1].Chances
		return s, nil
	}
	for i, w := range t.pattern.wagers {
		for winner := range s.chances[i] {
			if s.chances[i][winner], err = w.ChancesWith(ending.Winner(winner), t.rules.Decks); err != nil {
				return nil, err
			}
		}
	}
	return s, nil
}

func (s *states) number(p progression, pattern uint16) markov.State {
	key := stateKey{p.String(), pattern}
	number, known := s.numbers[key]
	if !known {
		number = markov.State(len(s.all))
		s.numbers[key], s.all = number, append(s.all, state{progression: p, pattern: pattern})
	}
	return number
}

func (s *states) turn(number markov.State) (markov.Turn, error) {
	if s.all[number].turn.Wager == nil {
		turn := s.newTurn(s.all[number])
		s.all[number].turn = turn
	}
	if len(s.all) > mostStates {
		return markov.Turn{}, markov.ErrTooLarge
	}
	return s.all[number].turn, nil
}

func (s *states) newTurn(from state) markov.Turn {
	at := s.terms.pattern.states[from.pattern]
	turn := markov.Turn{Wager: s.terms.pattern.wagers[at.wager]}
	var step [1]int64
	for winner, chances := range s.chances[at.wager] {
		for line, chance := range chances {
			if chance == 0 {
				continue
			}
			next := from.progression.fork()
			next.play([]dealer.Outcome{turn.Wager.Outcome(uint8(line))}, step[:])
			turn.Branches = append(turn.Branches, markov.Branch{Chance: chance, Line: uint8(line), Next: s.number(next, at.next[winner])})
		}
	}
	if turn.Wager != sitOut {
		turn.Stake = s.terms.stakeOn(turn.Wager, from.progression, step[0])
	}
	return turn
}
