package teacher_test

import (
	"context"
	"fmt"

	"pupil/automata"
	"pupil/grammar"
	"pupil/teacher"
)

// No automaton has the language aⁿbⁿ, and testing finds where one falls short.
func ExampleTester() {
	g, _ := grammar.ReadGrammar("anbn", "a -> t/B, (t/B)/t\nb -> B", grammar.Style{})
	source, _ := teacher.NewGrammar(g)
	hypothesis, _ := automata.ParseRegex("ab|aabb", automata.SyntaxAuto, source.Alphabet)

	judgement, _ := teacher.NewTester(context.Background(), source).Equivalent(hypothesis)
	fmt.Println(source.Alphabet.Format(judgement.Counterexample))
	// Output: aaabbb
}
