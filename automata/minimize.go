package automata

import "slices"

// Minimal returns the smallest total DFA for the language, with its states
// numbered breadth-first. Equal languages over one alphabet give equal values.
func (d *DFA) Minimal() *DFA {
	block, blocks := d.equivalentStates()
	number := slices.Repeat([]State{NoState}, blocks)
	out := &DFA{Alphabet: d.Alphabet, Next: make([]State, 0, blocks*d.Alphabet.Len())}
	number[block[d.Start]] = 0
	order := []State{d.Start}
	for i := 0; i < len(order); i++ {
		out.Accepting = append(out.Accepting, d.Accepting[order[i]])
		if d.IsMealy() {
			out.Outputs = append(out.Outputs, d.OutputsOf(order[i])...)
		}
		for _, q := range d.Moves(order[i]) {
			if number[block[q]] == NoState {
				number[block[q]] = State(len(order))
				order = append(order, q)
			}
			out.Next = append(out.Next, number[block[q]])
		}
	}
	return out
}

// equivalentStates is Hopcroft's algorithm. A split gives the new block number
// to the smaller half, so that using every new block once as a splitter is
// enough and takes n log n steps for each letter.
func (d *DFA) equivalentStates() (block []int32, blocks int) {
	p := newPartition(d.Len())
	for q, accepts := range d.Accepting {
		if accepts {
			p.mark(State(q))
		}
	}
	p.split()
	if d.IsMealy() {
		p.splitByOutputs(d)
	}
	sources := d.reverse()
	var splitter []State
	for b := 1; b < len(p.spans) && len(p.spans) < d.Len(); b++ {
		splitter = append(splitter[:0], p.states[p.spans[b].from:p.spans[b].to]...)
		for a := range d.Alphabet.Len() {
			for _, q := range splitter {
				for _, source := range sources.into(q, a) {
					p.mark(source)
				}
			}
			p.split()
		}
	}
	return p.block, len(p.spans)
}

// A partition keeps each block's states together, the marked ones first.
type partition struct {
	states  []State
	place   []int32 // by state: its index in states
	block   []int32 // by state
	spans   []span  // by block
	touched []int32 // blocks with a mark
}

type span struct{ from, marked, to int32 }

func newPartition(n int) *partition {
	p := &partition{
		states: make([]State, n),
		place:  make([]int32, n),
		block:  make([]int32, n),
		spans:  []span{{to: int32(n)}},
	}
	for q := range n {
		p.states[q], p.place[q] = State(q), int32(q)
	}
	return p
}

// mark must be called at most once for a state between splits.
func (p *partition) mark(q State) {
	s := &p.spans[p.block[q]]
	if s.marked == s.from {
		p.touched = append(p.touched, p.block[q])
	}
	other := p.states[s.marked]
	p.states[p.place[q]], p.place[other] = other, p.place[q]
	p.states[s.marked], p.place[q] = q, s.marked
	s.marked++
}

// split separates the marked from the unmarked states of each block.
func (p *partition) split() {
	for _, b := range p.touched {
		s := p.spans[b]
		small, large := span{s.from, s.from, s.marked}, span{s.marked, s.marked, s.to}
		if small.to-small.from > large.to-large.from {
			small, large = large, small
		}
		p.spans[b] = large
		if small.from < small.to {
			for _, q := range p.states[small.from:small.to] {
				p.block[q] = int32(len(p.spans))
			}
			p.spans = append(p.spans, small)
		}
	}
	p.touched = p.touched[:0]
}
