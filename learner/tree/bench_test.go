package tree_test

import (
	"fmt"
	"testing"

	"pupil/automata"
	"pupil/automata/automatatest"
	"pupil/learner"
	"pupil/learner/tree"
	"pupil/teacher"
)

func learn(t testing.TB, target *automata.DFA) learner.Result {
	t.Helper()
	result, err := tree.Learn(t.Context(), learner.NewOracle(teacher.Target{DFA: target}, automata.Sample{Alphabet: target.Alphabet}))
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func benchmark(b *testing.B, targets ...*automata.DFA) {
	var total learner.Counts
	for b.Loop() {
		total = learner.Counts{}
		for _, target := range targets {
			counts := learn(b, target).Counts
			total.Membership += counts.Membership
			total.Equivalence += counts.Equivalence
		}
	}
	b.ReportMetric(float64(total.Membership), "MQ")
	b.ReportMetric(float64(total.Equivalence), "EQ")
	b.ReportMetric(float64(total.Effort()), "effort")
}

func BenchmarkClassroom(b *testing.B) {
	var targets []*automata.DFA
	for _, l := range automatatest.Classroom() {
		targets = append(targets, l.DFA)
	}
	benchmark(b, targets...)
}

func BenchmarkRandom(b *testing.B) {
	for _, size := range [][2]int{{1000, 10}, {12500, 2}, {10000, 10}} {
		b.Run(fmt.Sprintf("n%d-k%d", size[0], size[1]), func(b *testing.B) {
			benchmark(b, automatatest.RandomDFA(automatatest.Rand(1), size[0], size[1]).Minimal())
		})
	}
}

// chain accepts in its last state. Each state has one letter that leads on,
// and the others lead where stray says.
func chain(states, letters int, stray func(q int) int) *automata.DFA {
	d := automata.NewDFA(automatatest.Letters(letters), states)
	rng := automatatest.Rand(1)
	for q := range states {
		moves := d.Moves(automata.State(q))
		for a := range moves {
			moves[a] = automata.State(stray(q))
		}
		moves[rng.IntN(letters)] = automata.State((q + 1) % states)
	}
	d.Accepting[states-1] = true
	return d
}

func BenchmarkChain(b *testing.B) {
	stay, restart := func(q int) int { return q }, func(int) int { return 0 }
	b.Run("cycle-500", func(b *testing.B) { benchmark(b, chain(500, 1, stay)) })
	b.Run("waiting-500", func(b *testing.B) { benchmark(b, chain(500, 2, stay)) })
	b.Run("lock-500", func(b *testing.B) { benchmark(b, chain(500, 2, restart)) })
}
