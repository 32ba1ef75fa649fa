package genmodel_test

import (
	"context"
	"fmt"

	"pupil/automata"
	"pupil/learner"
	"pupil/learner/genmodel"
	"pupil/teacher"
)

func ExampleLearn() {
	// The number of a's is a multiple of 3.
	a := automata.MustAlphabet("a")
	target := &automata.DFA{Alphabet: a, Accepting: []bool{true, false, false}, Next: []automata.State{1, 2, 0}}

	o := learner.NewOracle(teacher.NewTarget(target), automata.Sample{Alphabet: a})
	result, err := genmodel.Learn(context.Background(), o, learner.Queries{Membership: true, Equivalence: true}, genmodel.Minimize)
	fmt.Println(result.DFA.Len(), result.Verdict, result.Counts.Membership, result.Counts.Equivalence, err)
	// Output: 3 exact 4 2 <nil>
}

func ExampleLearn_examples() {
	ab := automata.MustAlphabet("ab")
	o := learner.NewOracle(nil, automata.Sample{
		Alphabet: ab,
		Positive: []automata.Word{ab.MustWord("b"), ab.MustWord("ab")},
		Negative: []automata.Word{ab.MustWord("ε"), ab.MustWord("a")},
	})
	result, _ := genmodel.Learn(context.Background(), o, learner.Queries{}, genmodel.Minimize)
	for _, w := range result.DFA.Words(true, 4) {
		fmt.Print(ab.Format(w), " ")
	}
	fmt.Println(result.Verdict)
	// Output: b ab aab aaab consistent
}
