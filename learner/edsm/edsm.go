// Package edsm is evidence-driven state merging in the blue-fringe form of
// Lang, Pearlmutter and Price, "Results of the Abbadingo One DFA learning
// competition and a new evidence-driven state merging algorithm". Where RPNI
// takes the first possible merge, it takes the one that most labels support.
package edsm

import (
	"cmp"
	"context"
	"slices"

	"pupil/automata"
	"pupil/learner"
	"pupil/learner/merge"
)

// shownScores is how many of the best merges a watcher is told of.
const shownScores = 8

// Learn merges the states of the prefix tree of the oracle's sample, negative
// words included. It asks no question. A round is one merge or one promotion.
// If ctx stops the run, the result is the automaton merged so far.
func Learn(ctx context.Context, o *learner.Oracle) (learner.Result, error) {
	if o.Watched() {
		o.Emit(learner.Started{Positive: len(o.Sample.Positive), Negative: len(o.Sample.Negative)})
	}
	f := fringe{tree: merge.New(o.Sample, o.Observer)}
	rounds := 0
	for f.gather(); len(f.blue) > 0; f.gather() {
		lonely, err := f.score(ctx)
		if err != nil {
			return o.Finish(f.tree.Unfinished(), learner.Stopped, rounds, err)
		}
		rounds++
		if lonely != nil {
			f.tree.Promote(merge.Blue{State: lonely.state, Name: lonely.state})
			continue
		}
		if o.Watched() {
			o.Emit(f.ranking(shownScores))
		}
		best := f.ranking(1).Best[0]
		f.tree.Merge(merge.Blue{State: best.Blue, Name: best.Blue}, best.Red, nil)
		f.merges++
	}
	return o.Finish(f.tree.Conclude(), learner.Consistent, rounds, nil)
}

// A fringe is the BLUE states with the merges that are still open to them.
type fringe struct {
	tree   *merge.Automaton
	blue   []*candidate // in order
	merges int          // made so far
}

// A candidate is a BLUE state. Merging only ever adds labels to a state, so a
// refused merge stays refused and is never tried again.
type candidate struct {
	state    automata.State
	options  []learner.MergeScore // the merges not refused so far
	tried    int                  // RED states that it has met
	scoredAt int                  // the number of merges when options were scored
}

// gather brings the list of BLUE states up to date.
func (f *fringe) gather() {
	old := f.blue
	f.blue = make([]*candidate, 0, len(old)+2)
	for _, red := range f.tree.Red() {
		for _, q := range f.tree.Edges(red) {
			if f.tree.IsRed(q) {
				continue
			}
			if i, found := slices.BinarySearchFunc(old, q, func(c *candidate, q automata.State) int { return cmp.Compare(c.state, q) }); found {
				f.blue = append(f.blue, old[i])
			} else {
				f.blue = append(f.blue, &candidate{state: q})
			}
		}
	}
	slices.SortFunc(f.blue, func(c, d *candidate) int { return cmp.Compare(c.state, d.state) })
}

// score scores every open merge, unless it meets a BLUE state that has none:
// it returns the first such.
func (f *fringe) score(ctx context.Context) (*candidate, error) {
	red := f.tree.Red()
	for _, c := range f.blue {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if c.scoredAt != f.merges {
			stale := c.options
			c.options = c.options[:0]
			for _, option := range stale {
				f.try(c, option.Red)
			}
		}
		for _, r := range red[c.tried:] {
			f.try(c, r)
		}
		c.tried, c.scoredAt = len(red), f.merges
		if len(c.options) == 0 {
			return c, nil
		}
	}
	return nil, nil
}

func (f *fringe) try(c *candidate, red automata.State) {
	if evidence, ok := f.tree.Score(c.state, red); ok {
		c.options = append(c.options, learner.MergeScore{Blue: c.state, Red: red, Evidence: evidence})
	}
}

// ranking returns the best few merges. Among equals the least BLUE state comes
// first, and then the oldest RED one.
func (f *fringe) ranking(few int) learner.MergesScored {
	var r learner.MergesScored
	for _, c := range f.blue {
		r.Total += len(c.options)
		for _, option := range c.options {
			i := len(r.Best)
			for i > 0 && r.Best[i-1].Evidence < option.Evidence {
				i--
			}
			if i < few {
				r.Best = slices.Insert(r.Best[:min(len(r.Best), few-1)], i, option)
			}
		}
	}
	return r
}
