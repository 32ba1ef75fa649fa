package search

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"pupil/grammar"
)

// benchmarkSeeds solves one problem for each of ten seeds, since the time varies
// far more between samples than between runs.
func benchmarkSeeds(b *testing.B, want Answer, problem func(generator) Problem) {
	for seed := range 10 {
		b.Run(fmt.Sprint("seed=", seed), func(b *testing.B) {
			p := problem(seeded(seed))
			for b.Loop() {
				if got := must(Solve(context.Background(), p, Watch{})); got.Answer != want {
					b.Fatalf("got %v, want %v", got.Answer, want)
				}
			}
		})
	}
}

// BenchmarkRigid includes reading the text and checking the grammar.
func BenchmarkRigid(b *testing.B) {
	for _, n := range []int{1000, 10_000, 100_000} {
		b.Run(fmt.Sprint("structures=", n), func(b *testing.B) {
			var text strings.Builder
			for _, s := range seeded(1).planted(200, 1, n, 2, 9) {
				fmt.Fprintln(&text, s)
			}
			for b.Loop() {
				solve(b, Problem{Structures: must(grammar.ReadStructures("bench", text.String())), Class: Rigid()})
			}
		})
	}
}

func BenchmarkPlanted(b *testing.B) {
	for k := 2; k <= 3; k++ {
		b.Run(fmt.Sprint("k=", k), func(b *testing.B) {
			benchmarkSeeds(b, Yes, func(g generator) Problem {
				return Problem{Structures: g.planted(20, k, 1000, 2, 7), Class: Class{K: k}}
			})
		})
	}
}

func BenchmarkReduction(b *testing.B) {
	for short, want := range []Answer{Yes, No} {
		b.Run(want.String(), func(b *testing.B) {
			benchmarkSeeds(b, want, func(g generator) Problem {
				h := g.hypergraph(20, 30, 2, 3)
				return must(Reduce(h, refCoverSize(h)-short)).Problem
			})
		})
	}
}

func BenchmarkRigidFromSentences(b *testing.B) {
	benchmarkSeeds(b, Yes, func(g generator) Problem {
		return Problem{Sentences: sentencesOf(g.planted(12, 1, 20, 5, 7)), Class: Rigid()}
	})
}
