package sessions

import (
	"fmt"

	"pupil/automata"
	"pupil/learner"
)

// A Step is one event with all that led to it. Steps never change. Runs that
// start alike share them, so the steps of a replay form a tree.
type Step struct {
	Event    learner.Event // nil for an Aside
	Aside    *Aside
	Previous *Step // nil for the first
	Number   int   // 1 for the first
}

// An Aside is a record that a replay shows although it answered no question: a
// correction, a change of teacher, or an answer that the learner does not ask
// for at this point.
type Aside struct {
	Record
	Subject Record // what an Undo took back or a Redo restored
}

// IsQuestion reports whether the teacher is asked something at this step.
func (s *Step) IsQuestion() bool {
	switch e := s.Event.(type) {
	case learner.Asked:
		return e.New
	case learner.Asking, learner.Proposing, learner.EquivalenceAsked:
		return true
	}
	return false
}

// IsTurn reports whether the step is a question, a correction or a volunteered
// word, or else, where nothing is asked, the verdict on a merge.
func (s *Step) IsTurn() bool {
	switch s.Event.(type) {
	case nil, learner.Volunteered, learner.MergeKept, learner.MergeRefused:
		return true
	}
	return s.IsQuestion()
}

// Proposal returns the automaton that the teacher judges at this step, or nil.
func (s *Step) Proposal() *automata.DFA {
	switch e := s.Event.(type) {
	case learner.Proposing:
		return e.DFA
	case learner.EquivalenceAsked:
		return e.DFA
	}
	return nil
}

// Anchor names the step by what happens in it, as in "word ab" or "column a",
// so that a note stays with its subject when other answers change. A step with
// no name of its own is counted from the last one that has: "word ab +2".
func (s *Step) Anchor(alphabet *automata.Alphabet) string {
	for offset := 0; ; offset, s = offset+1, s.Previous {
		if name := s.landmark(alphabet); name != "" && offset == 0 {
			return name
		} else if name != "" {
			return fmt.Sprintf("%s +%d", name, offset)
		}
	}
}

func (s *Step) landmark(alphabet *automata.Alphabet) string {
	if s.Previous == nil {
		return "start"
	}
	switch e := s.Event.(type) {
	case learner.Asking:
		return "word " + alphabet.Format(e.Word)
	case learner.Asked:
		if e.New {
			return "word " + alphabet.Format(e.Word)
		}
	case learner.Volunteered:
		return "word " + alphabet.Format(e.Word)
	case learner.Promoted:
		return "promote " + alphabet.Format(e.Word)
	case learner.ColumnAdded:
		return "column " + alphabet.Format(e.Suffix)
	case learner.Hypothesis:
		return fmt.Sprint("hypothesis ", count[learner.Hypothesis](s))
	case learner.CounterexampleFound:
		return fmt.Sprint("counterexample ", count[learner.CounterexampleFound](s))
	case learner.Proposing, learner.EquivalenceAsked:
		return fmt.Sprint("proposal ", 1+count[learner.EquivalenceAsked](s.Previous))
	case learner.TreeBuilt:
		return "prefix tree"
	case learner.MergeTried:
		return fmt.Sprintf("try %d into %d", e.Blue, e.Red)
	case learner.MergeKept:
		return fmt.Sprintf("keep %d into %d", e.Blue, e.Red)
	case learner.MergeRefused:
		return fmt.Sprintf("refuse %d into %d", e.Blue, e.Red)
	case learner.Finished:
		return "end"
	}
	return ""
}

// count returns how many events of one type there are up to a step.
func count[E learner.Event](s *Step) (n int) {
	for ; s != nil; s = s.Previous {
		if _, ok := s.Event.(E); ok {
			n++
		}
	}
	return n
}

// Note returns the note attached to the step, or "".
func (s *Step) Note(notes map[string]string, alphabet *automata.Alphabet) string {
	if len(notes) == 0 || s.Aside != nil {
		return ""
	}
	return notes[s.Anchor(alphabet)]
}
