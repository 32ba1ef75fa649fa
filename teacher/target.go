// Package teacher holds the automatic teachers: a known automaton, a running
// program and a categorial grammar.
package teacher

import (
	"pupil/automata"
	"pupil/learner"
)

// Target teaches the language of a DFA and gives least counterexamples.
type Target struct{ DFA *automata.DFA }

// Member implements learner.Teacher.
func (t Target) Member(prefix, suffix automata.Word) (bool, error) {
	d := t.DFA
	return d.Accepting[d.Run(d.Run(d.Start, prefix), suffix)], nil
}

// Equivalent implements learner.Teacher.
func (t Target) Equivalent(hypothesis *automata.DFA) (learner.Judgement, error) {
	if c, differ := automata.Difference(t.DFA, hypothesis); differ {
		return learner.Judgement{Ruling: learner.Refuted, Counterexample: c}, nil
	}
	return learner.Judgement{Ruling: learner.Agreed}, nil
}
