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
	result, err := tree.Learn(t.Context(), learner.NewOracle(teacher.NewTarget(target), automata.Sample{Alphabet: target.Alphabet}))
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

func BenchmarkChain(b *testing.B) {
	for _, states := range []int{50, 500} {
		for _, chain := range automatatest.Chains(states) {
			b.Run(fmt.Sprint(chain.Name, "-n", states), func(b *testing.B) { benchmark(b, chain.DFA) })
		}
	}
}
