// Package teacher holds the automatic teachers: a known automaton, a running
// program and a categorial grammar.
package teacher

import (
	"pupil/automata"
	"pupil/learner"
)

// Target teaches the language of a DFA and gives least counterexamples.
// It needs only its DFA, and may then serve several runs at once.
type Target struct {
	DFA    *automata.DFA
	runner *automata.Runner
}

// NewTarget returns a Target for one goroutine, which is several times faster
// on long words.
func NewTarget(d *automata.DFA) Target { return Target{d, d.Runner()} }

// Member implements learner.Teacher.
func (t Target) Member(prefix, suffix automata.Word) (bool, error) {
	d := t.DFA
	if r := t.runner; r != nil {
		return d.Accepting[r.Run(r.Run(d.Start, prefix), suffix)], nil
	}
	return d.Accepting[d.Run(d.Run(d.Start, prefix), suffix)], nil
}

// Equivalent implements learner.Teacher.
func (t Target) Equivalent(hypothesis *automata.DFA) (learner.Judgement, error) {
	if c, differ := automata.Difference(t.DFA, hypothesis); differ {
		return learner.Judgement{Ruling: learner.Refuted, Counterexample: c}, nil
	}
	return learner.Judgement{Ruling: learner.Agreed}, nil
}
