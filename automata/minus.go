package automata

// Minus returns an automaton for the words that d accepts and other, over the
// same alphabet, rejects. It gives up if that has more than limit states.
func (d *DFA) Minus(other *DFA, limit int) (*DFA, bool) {
	type pair struct{ p, q State }
	pairs := []pair{{d.Start, other.Start}}
	number := map[pair]State{pairs[0]: 0}
	product := &DFA{Alphabet: d.Alphabet}
	for i := 0; i < len(pairs); i++ {
		if len(pairs) > limit {
			return nil, false
		}
		from := pairs[i]
		product.Accepting = append(product.Accepting, d.Accepting[from.p] && !other.Accepting[from.q])
		for a, p := range d.Moves(from.p) {
			to := pair{p, other.Step(from.q, Letter(a))}
			state, seen := number[to]
			if !seen {
				state = State(len(pairs))
				number[to], pairs = state, append(pairs, to)
			}
			product.Next = append(product.Next, state)
		}
	}
	return product, true
}
