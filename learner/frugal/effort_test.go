package frugal

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"pupil/automata"
	"pupil/automata/automatatest"
	"pupil/learner"
	"pupil/learner/tree"
	"pupil/teacher"
)

type learnFunc func(context.Context, *learner.Oracle) (learner.Result, error)

// A rambler gives random counterexamples, up to 4 letters longer than the shortest.
type rambler struct {
	teacher.Target
	rng *rand.Rand
}

func (r rambler) Equivalent(h *automata.DFA) (learner.Judgement, error) {
	j, err := r.Target.Equivalent(h)
	if j.Ruling != learner.Refuted {
		return j, err
	}
	wrong := explore(h.Alphabet, [2]automata.State{h.Start, r.DFA.Start},
		func(s [2]automata.State, a int) [2]automata.State {
			return [2]automata.State{h.Moves(s[0])[a], r.DFA.Moves(s[1])[a]}
		},
		func(s [2]automata.State) bool { return h.Accepting[s[0]] != r.DFA.Accepting[s[1]] })
	// counts[n][q] is how many words of n letters wrong accepts from q.
	counts := make([][]float64, len(j.Counterexample)+5)
	var lengths []int
	for n := range counts {
		counts[n] = make([]float64, wrong.Len())
		for q := range automata.State(wrong.Len()) {
			if n == 0 && wrong.Accepting[q] {
				counts[n][q] = 1
			}
			for a := 0; n > 0 && a < h.Alphabet.Len(); a++ {
				counts[n][q] += counts[n-1][wrong.Moves(q)[a]]
			}
		}
		if counts[n][wrong.Start] > 0 {
			lengths = append(lengths, n)
		}
	}
	j.Counterexample = automata.Word{}
	for n, q := lengths[r.rng.IntN(len(lengths))], wrong.Start; n > 0; n-- {
		due := r.rng.Float64() * counts[n][q]
		a := slices.IndexFunc(wrong.Moves(q), func(to automata.State) bool { due -= counts[n-1][to]; return due < 0 })
		j.Counterexample, q = append(j.Counterexample, automata.Letter(a)), wrong.Moves(q)[a]
	}
	return j, nil
}

// A manner makes the teacher of a target.
type manner func(target *automata.DFA, seed uint64) learner.Teacher

func terse(target *automata.DFA, _ uint64) learner.Teacher { return teacher.NewTarget(target) }

func rambling(target *automata.DFA, seed uint64) learner.Teacher {
	return rambler{teacher.NewTarget(target), automatatest.Rand(seed)}
}

// cost runs a learner to its end and checks the result.
func cost(t testing.TB, learn learnFunc, target *automata.DFA, teach learner.Teacher) learner.Counts {
	t.Helper()
	result, err := learn(t.Context(), learner.NewOracle(teach, automata.Sample{Alphabet: target.Alphabet}))
	if err != nil || !same(result.DFA, target.Minimal()) {
		t.Fatalf("learned %v with error %v, want %v", result.DFA, err, target.Minimal())
	}
	return result.Counts
}

// randomTargets returns so many minimal automata of each size, over 2 and 3 letters.
func randomTargets(seed uint64, each int, sizes ...int) (targets []automatatest.Language) {
	rng := automatatest.Rand(seed)
	for _, states := range sizes {
		for letters := 2; letters <= 3; letters++ {
			for found := 0; found < each; {
				if d := automatatest.RandomDFA(rng, states+states/4*(3-letters), letters).Minimal(); d.Len() == states {
					found++
					targets = append(targets, automatatest.Language{Name: fmt.Sprintf("n%d-k%d-%d", states, letters, found), DFA: d})
				}
			}
		}
	}
	return targets
}

func small() []automatatest.Language { return randomTargets(1, 4, 3, 4, 5, 6, 8) }

var targetSets = []struct {
	name    string
	targets func() []automatatest.Language
}{{"classroom", automatatest.Classroom}, {"development", development}, {"heldout", heldOut}, {"small", small}, {"structured", structured}}

// BenchmarkEffort reports each set's total effort, the mean of three teachers
// if they ramble, and its ratio to the tree's: in all and on the worst target.
func BenchmarkEffort(b *testing.B) {
	for _, set := range targetSets {
		b.Run(set.name+"/shortest", func(b *testing.B) { reportEffort(b, set.targets(), terse, 1) })
		b.Run(set.name+"/longer", func(b *testing.B) { reportEffort(b, set.targets(), rambling, 3) })
	}
}

func reportEffort(b *testing.B, targets []automatatest.Language, teach manner, teachers int) {
	for b.Loop() {
		var total learner.Counts
		treeTotal, worst := 0, 0.0
		for i, target := range targets {
			own, trees := 0, 0
			for n := range teachers {
				seed := uint64(i*teachers + n)
				counts := cost(b, Learn, target.DFA, teach(target.DFA, seed))
				total.Membership += counts.Membership
				total.Equivalence += counts.Equivalence
				own += counts.Effort()
				trees += cost(b, tree.Learn, target.DFA, teach(target.DFA, seed)).Effort()
			}
			treeTotal += trees
			worst = max(worst, float64(own)/float64(trees))
		}
		b.ReportMetric(float64(total.Membership)/float64(teachers), "MQ")
		b.ReportMetric(float64(total.Equivalence)/float64(teachers), "EQ")
		b.ReportMetric(float64(total.Effort())/float64(teachers), "effort")
		b.ReportMetric(float64(treeTotal)/float64(teachers), "tree-effort")
		b.ReportMetric(float64(total.Effort())/float64(treeTotal), "of-tree")
		b.ReportMetric(worst, "worst-of-tree")
	}
}
