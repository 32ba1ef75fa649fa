package learner_test

import (
	"context"
	"errors"
	"slices"
	"testing"

	"pupil/automata"
	"pupil/automata/automatatest"
	"pupil/learner"
	"pupil/teacher"
)

// Nearly periodic words overlap for long stretches, which is when cells are
// found from others of their family, and Refute keeps its last word. Neither may show.
func TestLongWords(t *testing.T) {
	for seed := range uint64(40) {
		rng := automatatest.Rand(seed)
		draw := func(length int) automata.Word {
			w := make(automata.Word, length)
			for i := 0; i < length && rng.IntN(2) == 0; i++ {
				w[rng.IntN(length)] = 1
			}
			return w
		}
		target := automatatest.Counter(40, 2)
		o := learner.NewOracle(teacher.NewTarget(target), automata.Sample{Alphabet: target.Alphabet})
		known, asked, rows := o.Known(), map[string]bool{}, map[learner.Node]int{}
		columns := []learner.Suffix{known.Suffix(draw(150)), known.Suffix(draw(150)), known.Suffix(draw(97))}
		h := automata.NewDFA(target.Alphabet, 1)
		for step := range 600 {
			prefix, node, e := draw(rng.IntN(40)), learner.Root, columns[rng.IntN(3)].From(rng.IntN(90))
			for _, a := range prefix {
				node = known.Child(node, a)
			}
			if _, found := rows[node]; !found {
				rows[node] = len(rows)
			}
			w, want := prefix.Concat(e.Word), learner.Unknown
			if asked[w.Key()] {
				want = learner.LabelOf(target.Accepts(w))
			}
			if got := known.Cell(node, e); got != want {
				t.Fatalf("seed %d: Cell(%v, %v) = %v, want %v", seed, prefix, e.Word, got, want)
			}
			if asked[w.Key()] = true; rng.IntN(4) == 0 {
				o.Tell(w, target.Accepts(w))
			} else if in, err := o.AskCell(&learner.Cell{Row: rows[node], Node: node, Prefix: prefix, Suffix: e}); err != nil || in != learner.LabelOf(target.Accepts(w)) {
				t.Fatalf("seed %d: AskCell(%v, %v) = %v, %v", seed, prefix, e.Word, in, err)
			}
			if known.Label(w) == learner.Unknown {
				t.Fatalf("seed %d: %v was stored in another place", seed, w)
			}
			if step%100 == 99 {
				h = automatatest.Counter(40+rng.IntN(60), 2)
			} else if step%100 == 49 {
				h.Accepting[h.Len()/2] = true // in place, as the tree changes its hypothesis
			}
			if step%10 == 0 {
				least, _ := known.Disagreement(h)
				if got, found := o.Refute(h); found != (least != nil) || !slices.Equal(got, least) {
					t.Fatalf("seed %d, step %d: Refute = %v, want %v", seed, step, got, least)
				}
			}
		}
	}
}

func TestALongAuditCanBeStopped(t *testing.T) {
	long := automatatest.RandomWord(automatatest.Rand(1), 2, 100)
	o := learner.NewOracle(teacher.NewTarget(nothing), automata.Sample{Alphabet: ab, Negative: []automata.Word{long}})
	ctx, stop := context.WithCancel(t.Context())
	o.StopOn(ctx)
	stop()
	if _, err := o.Challenge(nothing); !errors.Is(err, context.Canceled) || o.Counts.Equivalence != 0 {
		t.Errorf("got %v after %d proposals", err, o.Counts.Equivalence)
	}
}
