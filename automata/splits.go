package automata

import "slices"

// A Split is the least suffix that tells each state of Accept from each state
// of Reject.
type Split struct {
	Suffix         Word
	Accept, Reject []State
}

// Splits returns, in order of their suffixes, at most Len()-1 splits that part
// every two inequivalent states exactly once. The suffixes of the splits that
// name a state identify it.
//
// A least distinguishing word is a letter followed by another one, so only
// suffixes that split something are extended, and no pair is ever visited.
func (d *DFA) Splits() []Split {
	type test struct {
		suffix  Word
		accepts []bool // by state
	}
	var splits []Split
	p := newPartition(d.Len())
	separates := func(accepts []bool, suffix func() Word) bool {
		for q, accepted := range accepts {
			if s := p.spans[p.block[q]]; accepted && s.to-s.from > 1 {
				p.mark(State(q))
			}
		}
		var word Word
		for _, b := range p.touched {
			if s := p.spans[b]; s.marked < s.to {
				if word == nil {
					word = suffix()
				}
				accept, reject := p.states[s.from:s.marked], p.states[s.marked:s.to]
				splits = append(splits, Split{word, slices.Clone(accept), slices.Clone(reject)})
			}
		}
		p.split()
		return word != nil
	}
	separates(d.Accepting, func() Word { return Word{} })
	accepts := make([]bool, d.Len())
	for level := []test{{Word{}, d.Accepting}}; len(level) > 0; {
		var longer []test
		for a := range Letter(d.Alphabet.Len()) {
			for _, t := range level {
				if len(p.spans) == d.Len() {
					return splits
				}
				for q := range accepts {
					accepts[q] = t.accepts[d.Step(State(q), a)]
				}
				if separates(accepts, func() Word { return Word{a}.Concat(t.suffix) }) {
					longer = append(longer, test{splits[len(splits)-1].Suffix, slices.Clone(accepts)})
				}
			}
		}
		level = longer
	}
	return splits
}

// completions returns the least word that each state accepts, or nil where it
// accepts none.
func (d *DFA) completions() []Word {
	words := make([]Word, d.Len())
	distance := make([]int, d.Len()) // one more than the word's length; 0 if not reached
	var order []State
	for q, accepts := range d.Accepting {
		if accepts {
			words[q], distance[q], order = Word{}, 1, append(order, State(q))
		}
	}
	sources := d.reverse()
	for i := 0; i < len(order); i++ {
		q := order[i]
		if distance[q] > 1 {
			a := Letter(slices.IndexFunc(d.Moves(q), func(to State) bool { return distance[to] == distance[q]-1 }))
			words[q] = Word{a}.Concat(words[d.Step(q, a)])
		}
		for a := range d.Alphabet.Len() {
			for _, p := range sources.into(q, a) {
				if distance[p] == 0 {
					distance[p], order = distance[q]+1, append(order, p)
				}
			}
		}
	}
	return words
}
