package teacher_test

import (
	"slices"
	"testing"

	"pupil/automata"
	"pupil/automata/automatatest"
	"pupil/learner"
	"pupil/teacher"
)

func TestTargetGivesTheLeastCounterexample(t *testing.T) {
	// Automata of 4 and 3 states that differ do so within 5 letters.
	words := automatatest.AllWords(2, 5)
	for seed := range uint64(200) {
		rng := automatatest.Rand(seed)
		target, h := teacher.NewTarget(automatatest.RandomDFA(rng, 4, 2)), automatatest.RandomDFA(rng, 3, 2)
		want := learner.Judgement{Ruling: learner.Agreed}
		if i := slices.IndexFunc(words, func(w automata.Word) bool {
			in, _ := target.Member(w[:len(w)/2], w[len(w)/2:])
			return in != h.Accepts(w)
		}); i >= 0 {
			want = learner.Judgement{Ruling: learner.Refuted, Counterexample: words[i]}
		}
		if got, err := target.Equivalent(h); err != nil || got.Ruling != want.Ruling || !slices.Equal(got.Counterexample, want.Counterexample) {
			t.Errorf("seed %d: %+v, %v; want %+v", seed, got, err, want)
		}
	}
}
