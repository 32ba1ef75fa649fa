package format_test

import (
	"fmt"

	"pupil/automata/format"
)

func ExampleParse() {
	f, err := format.Parse("ends-in-a.dot", `digraph {
		start [shape=point]; q [shape=doublecircle]
		start -> p
		p -> p [label="a, b"]
		p -> q [label=a]
	}`, nil)
	fmt.Println(f.Reading, f.DFA.Alphabet, err)

	_, err = format.Parse("words.csv", "word,label\nab,yes\nba,maybe\n", nil)
	fmt.Println(err)
	// Output:
	// DOT, an NFA with 2 states {a, b} <nil>
	// words.csv:3:4: "maybe" is no label; use 1/0, true/false, yes/no or +/-
}
