package automata

import (
	"slices"
	"sync"
)

// A trail records how a breadth-first search reached each of its nodes. The
// first node is the root.
type trail []arrival

type arrival struct {
	parent int32
	letter Letter
}

func newTrail(capacity int) trail { return make(trail, 1, capacity+1) }

func (t *trail) add(parent, letter int) { *t = append(*t, arrival{int32(parent), Letter(letter)}) }

func (t trail) word(node int) Word {
	w := Word{}
	for ; node > 0; node = int(t[node].parent) {
		w = append(w, t[node].letter)
	}
	slices.Reverse(w)
	return w
}

// Difference returns the least word that two machines of one kind and over the
// same alphabet answer differently, and whether there is one.
func Difference(a, b *DFA) (Word, bool) { return Distinguish(a, a.Start, b, b.Start) }

// A pairSearch is the memory of Distinguish, which a run calls for each hypothesis.
type pairSearch struct {
	pairs   [][2]State
	reached trail
}

var pairSearches = sync.Pool{New: func() any { return &pairSearch{reached: newTrail(0)} }}

// Distinguish is Difference for the languages of state p of a and state q of b.
//
// It is Hopcroft and Karp's near-linear test. A pair is skipped only when
// pairs with lesser words already link its states, and any suffix that tells
// them apart tells one of those pairs apart, so the word found is the least.
func Distinguish(a *DFA, p State, b *DFA, q State) (Word, bool) {
	if a.Accepting[p] != b.Accepting[q] {
		return Word{}, true
	}
	offset := State(a.Len())
	link := make([]State, a.Len()+b.Len()) // one more than the parent; 0 at a root
	find := func(s State) State {
		for link[s] != 0 {
			if grandparent := link[link[s]-1]; grandparent != 0 {
				link[s] = grandparent
			}
			s = link[s] - 1
		}
		return s
	}
	link[q+offset] = p + 1
	spare := pairSearches.Get().(*pairSearch)
	pairs, reached := append(spare.pairs[:0], [2]State{p, q}), spare.reached[:1]
	defer func() {
		spare.pairs, spare.reached = pairs, reached
		pairSearches.Put(spare)
	}()
	for i := 0; i < len(pairs); i++ {
		for letter := 0; a.IsMealy() && letter < a.Alphabet.Len(); letter++ {
			if a.OutputsOf(pairs[i][0])[letter] != b.OutputsOf(pairs[i][1])[letter] {
				return reached.word(i).Extend(Letter(letter)), true
			}
		}
		moves := b.Moves(pairs[i][1])
		for letter, p := range a.Moves(pairs[i][0]) {
			q := moves[letter]
			x, y := find(p), find(q+offset)
			if x == y {
				continue
			}
			link[y] = x + 1
			pairs = append(pairs, [2]State{p, q})
			reached.add(i, letter)
			if a.Accepting[p] != b.Accepting[q] {
				return reached.word(len(pairs) - 1), true
			}
		}
	}
	return nil, false
}

// AccessWords returns the least word that reaches each state, or nil where
// none does.
func (d *DFA) AccessWords() []Word {
	words := make([]Word, d.Len())
	words[d.Start] = Word{}
	order := []State{d.Start}
	for i := 0; i < len(order); i++ {
		for a, q := range d.Moves(order[i]) {
			if words[q] == nil {
				words[q] = words[order[i]].Extend(Letter(a))
				order = append(order, q)
			}
		}
	}
	return words
}

// Words returns, in order, the least limit words that d accepts, or that it
// rejects if accepted is false. Fewer means that there are no more.
func (d *DFA) Words(accepted bool, limit int) []Word {
	return d.words(accepted, limit, func(State, Letter) bool { return true })
}

// Examples is Words for a person to judge the automaton by. Over a wide alphabet
// one letter speaks for those of its class that take the same move, so that the
// words differ in shape.
func (d *DFA) Examples(accepted bool, limit int) []Word {
	classOf := make([]Class, d.Alphabet.Len())
	for _, class := range d.Alphabet.Classes() {
		for _, a := range class {
			classOf[a] = class
		}
	}
	return d.words(accepted, limit, func(q State, a Letter) bool {
		first := slices.IndexFunc(classOf[a], func(b Letter) bool { return d.Step(q, b) == d.Step(q, a) })
		return !d.Alphabet.Wide() || classOf[a][first] == a
	})
}

func (d *DFA) words(accepted bool, limit int, takes func(State, Letter) bool) []Word {
	// A word among the least limit enters no state by a later path than the limit-th.
	visits := make([]int, d.Len())
	visits[d.Start]++
	var words []Word
	states, reached := []State{d.Start}, newTrail(d.Len())
	for i := 0; i < len(states) && len(words) < limit; i++ {
		if d.Accepting[states[i]] == accepted {
			words = append(words, reached.word(i))
		}
		for a, q := range d.Moves(states[i]) {
			if visits[q] < limit && takes(states[i], Letter(a)) {
				visits[q]++
				states = append(states, q)
				reached.add(i, a)
			}
		}
	}
	return words
}
