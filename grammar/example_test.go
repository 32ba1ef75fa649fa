package grammar_test

import (
	"context"
	"fmt"

	"pupil/grammar"
)

func ExampleGrammar_Parse() {
	g, _ := grammar.ReadGrammar("toy", "john -> np\nmary -> np\nloves -> (np\\t)/np", grammar.Style{})
	parse := g.Parse(grammar.Sentence{"john", "loves", "mary"})
	fmt.Println(parse.OK, parse.Pieces[0], parse.Pieces[0].Right.Type)
	// Output: true ba(john,fa(loves,mary)) np\t
}

func ExampleGeneralForm() {
	s := grammar.BA(grammar.Word("john"), grammar.FA(grammar.Word("loves"), grammar.Word("mary")))
	fmt.Print(grammar.GeneralForm(grammar.Style{}, s))
	// Output:
	// john -> A
	// loves -> (A\t)/B
	// mary -> B
}

// Unifying a chosen pair of types can only add sentences.
func ExampleBoard() {
	sample, _ := grammar.ReadStructures("sample", "ba(john,runs)\nba(mary,runs)\nba(mary,sings)")
	board := grammar.NewBoard(grammar.Style{})
	for _, event := range board.Add(sample...) {
		board.Apply(event)
	}
	before := board.Grammar()
	for _, word := range []string{"runs", "mary"} {
		events, _ := board.Unify(word, 0, 1)
		for _, event := range events {
			board.Apply(event)
			if bound, ok := event.(grammar.Bound); ok {
				fmt.Println(word, "binds", bound.Variable, "to", bound.To)
			}
		}
	}
	gained, _ := board.Grammar().Gained(context.Background(), before, 8, 100)
	fmt.Println(gained)
	// Output:
	// runs binds B to A
	// mary binds C to A
	// [john sings]
}
