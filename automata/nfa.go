package automata

import (
	"errors"
	"fmt"
	"slices"
)

// Limits of Determinize. A subset automaton can be exponentially large; these
// stop it within about a second and 300 MB, far above what anyone draws.
const (
	// MaxStates bounds the states of the subset automaton.
	MaxStates = 250_000
	// maxMoves bounds its table, which large alphabets fill first.
	maxMoves = 8_000_000
	// maxSubsetSteps bounds the moves followed, and so the subsets stored.
	maxSubsetSteps = 30_000_000
)

// ErrTooLarge is wrapped by every refusal of an input past a stated limit.
var ErrTooLarge = errors.New("too large")

// An NFA is a nondeterministic automaton with any number of start states and
// with empty moves, which may form cycles.
type NFA struct {
	Alphabet  *Alphabet
	Starts    []State
	Accepting []bool // by state

	moves      [][]move  // by state
	emptyMoves [][]State // by state
}

type move struct {
	letter Letter
	to     State
}

// NewNFA returns an automaton with no states, which accepts nothing.
func NewNFA(alphabet *Alphabet) *NFA { return &NFA{Alphabet: alphabet} }

// AddState adds a rejecting state. States are numbered from 0.
func (n *NFA) AddState() State {
	n.Accepting = append(n.Accepting, false)
	n.moves = append(n.moves, nil)
	n.emptyMoves = append(n.emptyMoves, nil)
	return State(len(n.moves) - 1)
}

// AddMove adds a move that reads one letter.
func (n *NFA) AddMove(from State, letter Letter, to State) {
	n.moves[from] = append(n.moves[from], move{letter, to})
}

// AddEmptyMove adds a move that reads nothing.
func (n *NFA) AddEmptyMove(from, to State) {
	n.emptyMoves[from] = append(n.emptyMoves[from], to)
}

// liveNFA returns d without the moves into states that accept nothing.
func (d *DFA) liveNFA() *NFA {
	n, live := NewNFA(d.Alphabet), d.Live()
	for p := range State(d.Len()) {
		n.AddState()
		for a, q := range d.Moves(p) {
			if live[q] {
				n.AddMove(p, Letter(a), q)
			}
		}
	}
	n.Starts = []State{d.Start}
	copy(n.Accepting, d.Accepting)
	return n
}

// mirror returns an automaton for the reversed words. n has no empty moves.
func (n *NFA) mirror() *NFA {
	out := NewNFA(n.Alphabet)
	for _, accepts := range n.Accepting {
		if q := out.AddState(); accepts {
			out.Starts = append(out.Starts, q)
		}
	}
	for _, q := range n.Starts {
		out.Accepting[q] = true
	}
	for p, moves := range n.moves {
		for _, m := range moves {
			out.AddMove(m.to, m.letter, State(p))
		}
	}
	return out
}

// Determinize returns the minimal DFA of the language, or ErrTooLarge.
func (n *NFA) Determinize() (*DFA, error) { return n.DeterminizeWithin(MaxStates) }

// DeterminizeWithin is Determinize with a lower limit on the states that it may meet on the way.
func (n *NFA) DeterminizeWithin(maxStates int) (*DFA, error) {
	s := subsets{nfa: n, seen: make([]int32, len(n.moves)), first: []int32{0}, byHash: map[uint64]State{}}
	d := &DFA{Alphabet: n.Alphabet}
	targets := make([][]State, n.Alphabet.Len())
	s.closure(slices.Clone(n.Starts))
	for q := State(0); int(q) < s.len(); q++ {
		accepts := false
		for _, p := range s.subset(q) {
			accepts = accepts || n.Accepting[p]
			for _, m := range n.moves[p] {
				targets[m.letter] = append(targets[m.letter], m.to)
			}
		}
		d.Accepting = append(d.Accepting, accepts)
		for a := range targets {
			d.Next = append(d.Next, s.closure(targets[a]))
			targets[a] = targets[a][:0]
			if s.len() > maxStates || s.len()*len(targets) > maxMoves || s.steps > maxSubsetSteps {
				return nil, fmt.Errorf("the automaton is %w to make deterministic: "+
					"stopped at %d states (the limits are %d states, %d moves and %d steps); use a smaller one",
					ErrTooLarge, s.len(), maxStates, maxMoves, maxSubsetSteps)
			}
		}
	}
	return d.Minimal(), nil
}

// subsets numbers sets of NFA states. A set keeps only the states that accept
// or read a letter, in any order: its hash is a sum, so nothing is sorted.
type subsets struct {
	nfa     *NFA
	members []State // all sets, one after another
	first   []int32 // where each set begins, and where the last one ends
	byHash  map[uint64]State
	seen    []int32 // by NFA state: the last round that reached it
	round   int32
	open    []State
	steps   int
}

func (s *subsets) len() int { return len(s.first) - 1 }

func (s *subsets) subset(q State) []State { return s.members[s.first[q]:s.first[q+1]] }

// closure returns the number of the set that empty moves reach from states.
func (s *subsets) closure(states []State) State {
	s.round++
	start, hash := len(s.members), uint64(0)
	for s.open = append(s.open[:0], states...); len(s.open) > 0; s.steps++ {
		p := s.open[len(s.open)-1]
		s.open = s.open[:len(s.open)-1]
		if s.seen[p] == s.round {
			continue
		}
		s.seen[p] = s.round
		s.open = append(s.open, s.nfa.emptyMoves[p]...)
		if s.nfa.Accepting[p] || len(s.nfa.moves[p]) > 0 {
			s.members = append(s.members, p)
			hash += scatter(p)
		}
	}
	absent := func(p State) bool { return s.seen[p] != s.round }
	for ; ; hash++ {
		q, taken := s.byHash[hash]
		if !taken {
			s.byHash[hash] = State(s.len())
			s.first = append(s.first, int32(len(s.members)))
			return State(s.len() - 1)
		}
		if set := s.subset(q); len(set) == len(s.members)-start && !slices.ContainsFunc(set, absent) {
			s.members = s.members[:start]
			return q
		}
	}
}

// scatter spreads a state over 64 bits, so that sums of states rarely collide.
func scatter(q State) uint64 {
	const odd = 0x9e3779b97f4a7c15
	x := uint64(q+1) * odd
	x = (x ^ x>>32) * odd
	return x ^ x>>29
}
