package grammar

import (
	"context"
	"errors"
	"fmt"
	"testing"
)

// guessing marks a place so many words from the end, so a run of words can have
// any set of the types A0 to An.
func guessing(n int) *Grammar {
	a, b := `a -> A0, A0\A0, A0\A1`, `b -> A0\A0`
	for i := 1; i < n; i++ {
		step := fmt.Sprintf(`, A%d\A%d`, i, i+1)
		a, b = a+step, b+step
	}
	return grammarOf(a, b, fmt.Sprintf(`c -> A%d\t`, n))
}

func BenchmarkOutsideExponential(b *testing.B) {
	for _, n := range []int{8, 12, 40} { // the last is given up
		g := guessing(n)
		b.Run(fmt.Sprint("n", n), func(b *testing.B) {
			for b.Loop() {
				g.Outside(background, g)
			}
		})
	}
}

func TestOutsideGivesUpBeforeMemoryDoes(t *testing.T) {
	if g := guessing(10); must(g.Outside(background, g)) != nil {
		t.Error("a grammar has a structure outside itself")
	}
	g := guessing(40)
	if _, err := g.Outside(background, g); !errors.Is(err, ErrTooComplex) || !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v", err)
	}
}
