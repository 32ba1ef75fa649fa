package automata

import "slices"

// A State is a position in an automaton's tables.
type State int32

// NoState stands for a move that is missing or not decided yet.
const NoState State = -1

// A DFA is a total deterministic automaton. It accepts or rejects words or, if it
// has Outputs, it is a Mealy machine. Its methods never change it.
type DFA struct {
	Alphabet  *Alphabet
	Start     State
	Accepting []bool   // by state
	Next      []State  // the move of state q on letter a is at q*Alphabet.Len() + a
	Outputs   []Output // of the moves, as in Next; nil unless it is a Mealy machine
}

// NewDFA returns an automaton whose states all reject and move to state 0.
func NewDFA(alphabet *Alphabet, states int) *DFA {
	return &DFA{Alphabet: alphabet, Accepting: make([]bool, states), Next: make([]State, states*alphabet.Len())}
}

// NewPartial is NewDFA with one more state, a sink, to which every move leads until it is set.
func NewPartial(alphabet *Alphabet, states int) (d *DFA, sink State) {
	next := slices.Repeat([]State{State(states)}, (states+1)*alphabet.Len())
	return &DFA{Alphabet: alphabet, Accepting: make([]bool, states+1), Next: next}, State(states)
}

// Clone returns a copy that the caller may change.
func (d *DFA) Clone() *DFA {
	return &DFA{d.Alphabet, d.Start, slices.Clone(d.Accepting), slices.Clone(d.Next), slices.Clone(d.Outputs)}
}

// Len returns the number of states.
func (d *DFA) Len() int { return len(d.Accepting) }

// Moves returns the successors of q by letter, as a view into Next.
func (d *DFA) Moves(q State) []State {
	k := d.Alphabet.Len()
	return d.Next[int(q)*k:][:k]
}

// Step returns the successor of q on a.
func (d *DFA) Step(q State, a Letter) State { return d.Next[int(q)*d.Alphabet.Len()+int(a)] }

// Run returns the state that w leads to from q.
func (d *DFA) Run(q State, w Word) State {
	k, next := d.Alphabet.Len(), d.Next
	for _, a := range w {
		q = next[int(q)*k+int(a)]
	}
	return q
}

// Accepts reports whether w is in the language.
func (d *DFA) Accepts(w Word) bool { return d.Accepting[d.Run(d.Start, w)] }

// Live reports for each state whether it accepts some word.
func (d *DFA) Live() []bool {
	live := slices.Clone(d.Accepting)
	var open []State
	for q, accepts := range live {
		if accepts {
			open = append(open, State(q))
		}
	}
	sources := d.reverse()
	for i := 0; i < len(open); i++ {
		for a := range d.Alphabet.Len() {
			for _, p := range sources.into(open[i], a) {
				if !live[p] {
					live[p] = true
					open = append(open, p)
				}
			}
		}
	}
	return live
}

// Over returns the same language over a wider alphabet, which must have every
// symbol of d's. Words with a new symbol are rejected.
func (d *DFA) Over(wider *Alphabet) *DFA {
	if d.Alphabet.Equal(wider) {
		return d
	}
	out, sink := NewPartial(wider, d.Len())
	out.Start = d.Start
	copy(out.Accepting, d.Accepting)
	letters := d.Alphabet.lettersIn(wider)
	for q := range sink {
		for a, to := range d.Moves(q) {
			out.Moves(q)[letters[a]] = to
		}
	}
	return out.Minimal()
}

// reversed lists the sources of the moves into each state, letter by letter.
type reversed struct {
	letters int
	first   []int32 // where the sources of each (state, letter) begin
	sources []State
}

func (d *DFA) reverse() reversed {
	k := d.Alphabet.Len()
	r := reversed{k, make([]int32, len(d.Next)+1), make([]State, len(d.Next))}
	for p := range State(d.Len()) {
		for a, q := range d.Moves(p) {
			r.first[int(q)*k+a]++
		}
	}
	for i := 1; i < len(r.first); i++ {
		r.first[i] += r.first[i-1]
	}
	for p := range State(d.Len()) {
		for a, q := range d.Moves(p) {
			r.first[int(q)*k+a]--
			r.sources[r.first[int(q)*k+a]] = p
		}
	}
	return r
}

func (r reversed) into(q State, a int) []State {
	i := int(q)*r.letters + a
	return r.sources[r.first[i]:r.first[i+1]]
}
