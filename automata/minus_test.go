package automata_test

import (
	"testing"

	"pupil/automata/automatatest"
)

func TestMinusAcceptsWhatOnlyTheFirstDoes(t *testing.T) {
	rng, words := automatatest.Rand(1), automatatest.AllWords(2, 7)
	for range 100 {
		a, b := automatatest.RandomDFA(rng, 5, 2), automatatest.RandomDFA(rng, 4, 2)
		rest, ok := a.Minus(b, 20)
		if !ok {
			t.Fatal("gave up within the limit")
		}
		for _, w := range words {
			if rest.Accepts(w) != (a.Accepts(w) && !b.Accepts(w)) {
				t.Fatalf("wrong on %v:\n%v\n%v", w, a, b)
			}
		}
		if _, ok := a.Minus(b, rest.Len()-1); ok {
			t.Fatalf("went past the limit of %d", rest.Len()-1)
		}
	}
}
