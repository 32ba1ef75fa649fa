package automata_test

import (
	"testing"

	"pupil/automata"
	"pupil/automata/automatatest"
)

func TestRunnerAgreesWithRun(t *testing.T) {
	rng := automatatest.Rand(1)
	// Each letter permutes the states, so that no mistake is forgotten on the way.
	d := automata.NewDFA(automatatest.Letters(2), 50)
	for a := range 2 {
		for q, to := range rng.Perm(d.Len()) {
			d.Moves(automata.State(q))[a] = automata.State(to)
		}
	}
	r, text := d.Runner(), automatatest.RandomWord(rng, 2, 200)
	check := func(w automata.Word) {
		q := automata.State(rng.IntN(d.Len()))
		if got, want := r.Run(q, w), d.Run(q, w); got != want {
			t.Fatalf("%d letters from state %d lead to %d, want %d", len(w), q, got, want)
		}
	}
	for range 2 {
		for range 5000 {
			check(text[rng.IntN(100) : 100+rng.IntN(101)])
		}
		check(automatatest.RandomWord(rng, 2, 5_000_000)) // more than it remembers
	}
}

func TestLettersFillTheLargestAlphabet(t *testing.T) {
	if got := automatatest.Letters(automata.MaxLetters).Len(); got != automata.MaxLetters {
		t.Errorf("got %d letters", got)
	}
}
