package automata

import "slices"

// A stateSet has one bit for each state.
type stateSet []uint64

func (s stateSet) has(q State) bool { return s[q>>6]>>(q&63)&1 == 1 }

func (s stateSet) add(q State) { s[q>>6] |= 1 << (q & 63) }

func (s stateSet) addAll(other stateSet) {
	for i, bits := range other {
		s[i] |= bits
	}
}

// addSources adds the states that move into targets on a. Membership is as good
// as random, so it copies bits instead of branching on them.
func (s stateSet) addSources(d *DFA, a Letter, targets stateSet) {
	for q := range State(d.Len()) {
		to := d.Step(q, a)
		s[q>>6] |= targets[to>>6] >> (to & 63) & 1 << (q & 63)
	}
}

// stateSets is a row of sets in one allocation.
type stateSets struct {
	bits  []uint64
	width int
}

func newStateSets(sets, states int) stateSets {
	width := (states + 63) / 64
	return stateSets{make([]uint64, sets*width), width}
}

func (s stateSets) at(i int) stateSet { return s.bits[i*s.width:][:s.width] }

// A suffixTree numbers suffixes. Number 0 is ε, and any other is its letter in
// the trail followed by its parent.
type suffixTree struct {
	trail    trail
	children map[uint64]int32
	path     []int32
}

func newSuffixTree() *suffixTree {
	return &suffixTree{trail: newTrail(0), children: map[uint64]int32{}}
}

// add returns the number of w[i:] for each i up to len(w), valid until the next call.
func (t *suffixTree) add(w Word) []int32 {
	t.path = slices.Grow(t.path[:0], len(w)+1)[:len(w)+1]
	t.path[len(w)] = 0
	for i, a := range slices.Backward(w) {
		key := uint64(t.path[i+1])<<16 | uint64(a)
		number, known := t.children[key]
		if !known {
			number = int32(len(t.trail))
			t.children[key] = number
			t.trail.add(int(t.path[i+1]), int(a))
		}
		t.path[i] = number
	}
	return t.path
}
