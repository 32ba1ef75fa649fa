// Package teacher holds the automatic teachers: a known automaton, a running
// program and a categorial grammar.
package teacher

import (
	"pupil/automata"
	"pupil/learner"
)

// Target teaches a DFA or a Mealy machine and gives least counterexamples. It is
// made by NewTarget, and is for one goroutine.
type Target struct {
	DFA    *automata.DFA
	runner *automata.Runner
}

// NewTarget returns the teacher of an automaton's language.
func NewTarget(d *automata.DFA) Target { return Target{d, d.Runner()} }

// Member implements learner.Teacher.
func (t Target) Member(prefix, suffix automata.Word) (bool, error) {
	return t.runner.Accepts(prefix, suffix), nil
}

// Output implements learner.Transducer.
func (t Target) Output(w automata.Word, _ []automata.Output) (automata.Output, error) {
	last := len(w) - 1
	return t.DFA.OutputsOf(t.runner.Reach(w[:last], nil))[w[last]], nil
}

// Equivalent implements learner.Teacher.
func (t Target) Equivalent(hypothesis *automata.DFA) (learner.Judgement, error) {
	if c, differ := automata.Difference(t.DFA, hypothesis); differ {
		j := learner.Judgement{Ruling: learner.Refuted, Counterexample: c}
		if t.DFA.IsMealy() {
			j.Outputs = t.DFA.Trace(c)
		}
		return j, nil
	}
	return learner.Judgement{Ruling: learner.Agreed}, nil
}
