package genmodel

import (
	"context"
	"iter"
	"slices"

	"pupil/automata"
	"pupil/learner"
)

// This file lets learner.Known read the cells of the BLUE rows.

// Label implements learner.Annex.
func (t *table) Label(row int, e automata.Word) learner.Label {
	s := rowID(row)
	for ; t.rows[s].red != notRed; e = e[1:] {
		if len(e) == 0 {
			return learner.Unknown
		}
		s = t.successor(t.rows[s].red, e[0])
	}
	if !slices.Equal(e, t.columns[t.cells.sought].Word) {
		rank, found := t.rank(e)
		if !found {
			return learner.Unknown
		}
		t.cells.sought = t.cells.sorted[rank]
	}
	if t.cells.sought >= int(t.rows[s].filled) {
		return learner.Unknown
	}
	return t.cells.label(s, t.cells.sought)
}

// Answers implements learner.Annex.
func (t *table) Answers() iter.Seq2[automata.Word, learner.Label] {
	return func(yield func(automata.Word, learner.Label) bool) {
		for s := range rowID(len(t.rows)) {
			for column := 0; t.rows[s].red == notRed && column < int(t.rows[s].filled); column++ {
				if !yield(t.word(s).Concat(t.columns[column].Word), t.cells.label(s, column)) {
					return
				}
			}
		}
	}
}

// Lesser implements learner.Annex. Equal rows that h takes to one state are wrong in the
// same columns, so it tries one of them, and none if that is a RED row known to be right.
func (t *table) Lesser(ctx context.Context, h *automata.DFA, least automata.Word) (automata.Word, error) {
	if h == t.challenged && least == nil { // each BLUE row equals the RED one of its state
		return nil, nil
	}
	type trial struct {
		class  classID
		wrong  bool
		column int32 // the least that is wrong
	}
	trials, reached := make([]trial, h.Len()), make([]automata.State, len(t.red))
	for r, red := range t.red {
		reached[r] = h.Start
		if r > 0 {
			above, a := t.origin(red.row)
			reached[r] = h.Step(reached[above], a)
		}
		if least == nil {
			trials[reached[r]].class = t.rows[red.row].class
		}
	}
	runner := h.Runner()
	for r, from := range reached {
		for a, q := range h.Moves(from) {
			s := t.successor(redID(r), automata.Letter(a))
			if t.rows[s].red != notRed {
				continue
			}
			if trials[q].class != t.rows[s].class {
				if err := ctx.Err(); err != nil {
					return nil, err
				}
				column, wrong := t.wrongColumn(s, h, runner, q)
				trials[q] = trial{t.rows[s].class, wrong, int32(column)}
			}
			if !trials[q].wrong {
				continue
			}
			e := t.columns[trials[q].column].Word
			if least != nil && len(t.red[r].word)+len(e) >= len(least) {
				continue
			}
			w := t.word(s).Concat(e)
			if least == nil || automata.Compare(w, least) < 0 {
				least = w
			}
		}
	}
	return least, nil
}

// wrongColumn returns the least column in which a BLUE row differs from a state of h, if any.
func (t *table) wrongColumn(s rowID, h *automata.DFA, runner *automata.Runner, q automata.State) (int, bool) {
	for _, column := range t.cells.sorted {
		if column >= int(t.rows[s].filled) {
			continue
		}
		end := runner.Run(q, t.columns[column].Word)
		if t.cells.label(s, column) != learner.LabelOf(h.Accepting[end]) {
			return column, true
		}
	}
	return 0, false
}
