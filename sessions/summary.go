package sessions

import (
	"pupil/automata"
	"pupil/learner"
)

// A Summary says how far a session has come, from its records alone.
type Summary struct {
	Counts   learner.Counts
	Accepted *automata.DFA // nil unless an acceptance stands
}

// Summary sums up a learning session without running its learner.
func (l *Log) Summary() Summary {
	f := newFacts(*l.Header.Learn, l.inForce)
	s := Summary{Counts: f.counts}
	if index := f.acceptance(); index >= 0 {
		s.Accepted = f.actions[index].DFA
	}
	return s
}

// Tutor returns who answers a learning session's next question.
func (l *Log) Tutor() Tutor {
	tutor := l.Header.Learn.Tutor
	for _, r := range l.inForce {
		if r.Kind == HandOver {
			tutor = *r.Tutor
		}
	}
	return tutor
}

// NeedsProgram reports whether a session cannot go on without the
// command that was its teacher.
func (l *Log) NeedsProgram() bool {
	return l.Header.Learn != nil && l.Tutor().Kind == Program && l.Summary().Accepted == nil
}
