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
	d.Accepting[0] = true // so that no state is settled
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

func TestRunnerReachesAStateThatAnswersAlike(t *testing.T) {
	rng := automatatest.Rand(2)
	for _, chain := range automatatest.Chains(60) {
		d := chain.DFA
		r, way := d.Runner(), d.Words(true, 1)[0].Concat(automatatest.RandomWord(rng, d.Alphabet.Len(), 300))
		for range 500 {
			w := way[:rng.IntN(len(way))].Concat(nil)
			if len(w) > 0 && rng.IntN(2) == 0 {
				w[rng.IntN(len(w))] = 0
			}
			cut := rng.IntN(len(w) + 1)
			if got, want := r.Reach(w[:cut], w[cut:]), d.Run(d.Start, w); got != want && (!r.Settled(got) || d.Accepting[got] != d.Accepting[want]) {
				t.Fatalf("%s: %v leads to %d, want %d", chain.Name, w, got, want)
			}
		}
	}
}

func TestLettersFillTheLargestAlphabet(t *testing.T) {
	if got := automatatest.Letters(automata.MaxLetters).Len(); got != automata.MaxLetters {
		t.Errorf("got %d letters", got)
	}
}

func TestRunnerAcceptsAsTheAutomatonDoesDownAColumn(t *testing.T) {
	rng := automatatest.Rand(3)
	d := automatatest.RandomDFA(rng, 80, 3)
	r := d.Runner()
	for range 300 {
		suffix := automatatest.RandomWord(rng, 3, rng.IntN(7))
		for range rng.IntN(60) { // fewer rows than make a sweep pay, or more
			prefix := automatatest.RandomWord(rng, 3, rng.IntN(6))
			if w := prefix.Concat(suffix); r.Accepts(prefix, suffix) != d.Accepts(w) {
				t.Fatalf("%v then %v is judged wrongly", prefix, suffix)
			}
		}
	}
}
