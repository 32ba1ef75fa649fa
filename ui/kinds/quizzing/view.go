package quizzing

import (
	"slices"

	"pupil/automata"
	"pupil/learner"
	"pupil/sessions/quiz"
	"pupil/sessions/regular"
	"pupil/ui/board"
)

// boardAfter returns a board that shows what some events lead to, and lights
// nothing of its own accord.
func (v *Voice) boardAfter(sample automata.Sample, queries regular.Queries, events ...learner.Event) *board.Board {
	step := &regular.Step{Number: 1}
	for _, e := range events {
		step = &regular.Step{Event: e, Previous: step, Number: step.Number + 1}
	}
	b := board.New(regular.Setup{Sample: sample, Queries: queries}, v.Wording)
	b.Seek(&regular.Step{Previous: step, Number: step.Number + 1})
	return b
}

// automatonBoard shows an automaton with a word lit, unless that is nil.
func (v *Voice) automatonBoard(d *automata.DFA, lit automata.Word) *board.Board {
	d = d.Minimal()
	b := v.boardAfter(automata.Sample{Alphabet: v.Alphabet}, regular.Both,
		learner.Hypothesis{DFA: d, Access: d.AccessWords()})
	b.Tried = lit
	return b
}

// questionBoard returns the board of a question: as it is asked if the mark is
// nil, and else with the solution. Types have no board.
func (v *Voice) questionBoard(p quiz.Problem, mark *quiz.Mark) *board.Board {
	switch {
	case p.Table != nil:
		return v.tableBoard(p, mark != nil)
	case p.Merge != nil && mark == nil:
		// A step without an event closes the trial before this one.
		return v.boardAfter(p.Merge.Sample, regular.NoQueries, append(slices.Clip(p.Merge.Before), nil)...)
	case p.Merge != nil:
		b := v.boardAfter(p.Merge.Sample, regular.NoQueries, slices.Concat(p.Merge.Before, p.Merge.Trial)...)
		b.Tried = p.Merge.Witness
		return b
	case p.Types != nil:
		return nil
	case mark == nil:
		return v.automatonBoard(p.Hypothesis, nil)
	case mark.Right:
		return v.automatonBoard(p.Hypothesis, mark.Word)
	}
	return v.automatonBoard(p.Hypothesis, v.setup.Read(p.Solution.Word))
}

func (v *Voice) tableBoard(p quiz.Problem, solved bool) *board.Board {
	t := p.Table
	events := t.Events()
	if t.Closed.DFA != nil {
		events = append(events, t.Closed)
	}
	var selected automata.Word
	switch {
	case !solved:
	case p.Ask.Swaps():
		events, selected = append(events, t.Refinement(v.setup.Read(p.Solution.Word))...), t.Swaps[t.Taken-1].Row
	case p.Ask == quiz.AskColumn:
		events, selected = append(events, t.Refinement(v.setup.Read(p.Solution.Word))...), t.Inconsistencies[0].Other
	case p.Ask == quiz.AskConsistent && len(t.Inconsistencies) > 0:
		selected = t.Inconsistencies[0].Other
	case (p.Ask == quiz.AskClosed || p.Ask == quiz.AskPromote) && len(t.New) > 0:
		selected = t.New[0]
	}
	b := v.boardAfter(automata.Sample{Alphabet: v.Alphabet}, regular.Both, events...)
	b.Selected, b.Tried = selected, t.Counterexample
	return b
}
