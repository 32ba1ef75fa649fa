package sessions

import "pupil/learner"

// A Summary says how far a session has come, from its records alone.
type Summary struct {
	Counts learner.Counts
	States int // of the accepted automaton; 0 if there is none
}

// Summary sums up a learning session without running its learner.
func (l *Log) Summary() Summary {
	f := newFacts(*l.Header.Learn, l.inForce)
	s := Summary{Counts: f.counts}
	if index := f.acceptance(); index >= 0 {
		s.States = f.actions[index].DFA.Len()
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
	return l.Header.Learn != nil && l.Tutor().Kind == Program && l.Summary().States == 0
}
