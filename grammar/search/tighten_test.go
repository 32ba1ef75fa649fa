package search

import (
	"context"
	"testing"

	"pupil/grammar"
)

// A viewer that skips a long search rebuilds the grammar from the sample's parses.
func TestStoppedSearchHasOneGrammarAndOneUpperBound(t *testing.T) {
	for seed := range 10 {
		sample := seeded(seed).planted(12, 3, 100, 2, 10)
		ctx, stop := context.WithCancel(t.Context())
		best, err := Solve(ctx, Problem{Structures: sample, Class: Class{Measure: Sum}, Least: true}, Watch{Progress: func(p Progress) {
			if p.Upper > 0 {
				stop()
			}
		}})
		if stop(); err != nil {
			t.Fatal(err)
		}
		board := grammar.NewBoard(grammar.Style{})
		keep := Problem{Structures: sample, Class: Class{K: best.Grammar.MaxValue()}, Guess: best.Grammar}
		if _, err := Solve(t.Context(), keep, Watch{Observe: func(e grammar.Event) { board.Apply(e) }}); err != nil {
			t.Fatal(err)
		}
		if shown := board.Grammar().Renamed(); shown.String() != best.Grammar.String() || shown.SumValue() != best.Upper {
			t.Errorf("seed %d: the upper bound is %d, the answer\n%vand the board ends at\n%v", seed, best.Upper, best.Grammar, shown)
		}
	}
}
