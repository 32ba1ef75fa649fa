package teacher

import (
	"testing"

	"pupil/automata"
	"pupil/automata/automatatest"
)

// The promise behind Coverage.Depth: a language with at most that many more
// states than the hypothesis cannot pass unless it is the same.
func TestWpFindsEveryFaultWithinItsDepth(t *testing.T) {
	rng := automatatest.Rand(1)
	for range 3000 {
		s, extra := newSuite(automatatest.RandomDFA(rng, 1+rng.IntN(8), 1+rng.IntN(3))), rng.IntN(3)
		// Each extra state copies one, so that the one changed move is hard to see.
		mutant := s.h.Minimal()
		for range extra {
			i := rng.IntN(len(mutant.Next))
			original := mutant.Next[i]
			mutant.Next[i] = automata.State(mutant.Len())
			mutant.Next, mutant.Accepting = append(mutant.Next, mutant.Moves(original)...), append(mutant.Accepting, mutant.Accepting[original])
		}
		mutant.Next[len(mutant.Next)-1] = automata.State(rng.IntN(mutant.Len()))
		found := false
		for depth := range extra + 1 {
			for w := range s.wp(depth) {
				found = found || mutant.Accepts(w) != s.h.Accepts(w)
			}
		}
		if _, differ := automata.Difference(mutant, s.h); found != differ {
			t.Fatalf("depth %d misses %v against %v", extra, *mutant, *s.h)
		}
	}
}
