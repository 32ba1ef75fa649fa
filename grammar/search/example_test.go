package search_test

import (
	"context"
	"fmt"

	"pupil/grammar"
	"pupil/grammar/search"
)

func ExampleSolve() {
	sample, _ := grammar.ReadStructures("sample", "ba(fa(a,man),swims)\nba(fa(a,fish),ba(swims,fast))")
	result, _ := search.Solve(context.Background(), search.Problem{Structures: sample, Class: search.Rigid()}, search.Watch{})
	fmt.Println(result.Answer)
	fmt.Print(result.Grammar)
	// Output:
	// yes
	// a -> A/B
	// man -> B
	// swims -> A\t
	// fish -> B
	// fast -> (A\t)\(A\t)
}

func ExampleSolve_least() {
	sample, _ := grammar.Reading{}.Sample("sample", "a b\nb a\nb a b b")
	problem := search.Problem{Sentences: sample.Examples, Class: search.Class{Measure: search.Sum}, Least: true}
	result, _ := search.Solve(context.Background(), problem, search.Watch{})
	fmt.Println(result.Answer, result.Grammar.SumValue())
	// Output: yes 3
}

func ExampleReduce() {
	graph, _ := search.ReadHypergraph("graph", "1 2 3\n2 3\n3 4")
	reduction, _ := search.Reduce(graph, 1)
	result, cover, _ := reduction.Solve(context.Background(), search.Watch{})
	fmt.Println(result.Answer, cover)
	// Output: yes [3]
}
