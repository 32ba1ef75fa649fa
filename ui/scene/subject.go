package scene

import (
	"pupil/automata"
	"pupil/learner"
)

// A Subject is what a step is about, so that every pane lights the same thing.
// A nil word is none; the empty word is empty but not nil.
type Subject struct {
	Word   automata.Word   // to run through the automaton
	Rows   []automata.Word // of the table; the first is the one to keep in view
	Column automata.Word
	Cell   bool // the step is about the cell of the first row and the column
}

// Subject returns what this step is about.
func (s *Scene) Subject() Subject {
	rows := func(words ...automata.Word) []automata.Word { return words }
	switch e := s.Step.Event.(type) {
	case learner.Asking:
		return subjectOf(e.Query)
	case learner.Asked:
		return subjectOf(e.Query)
	case learner.Volunteered:
		return Subject{Word: present(e.Word)}
	case learner.RowsAdded:
		return Subject{Rows: e.Words}
	case learner.ColumnAdded:
		if e.Separates {
			return Subject{Rows: rows(e.Row, e.From), Column: e.Suffix}
		}
		return Subject{Column: e.Suffix}
	case learner.Promoted:
		return Subject{Word: e.Word, Rows: rows(e.Word)}
	case learner.EquivalenceAsked:
		if e.Ruling == learner.Refuted {
			return Subject{Word: present(e.Counterexample)}
		}
	case learner.CounterexampleFound:
		return Subject{Word: present(e.Word)}
	case learner.MinimizeStep:
		return Subject{Word: e.Rep.Concat(e.Suffix), Rows: rows(e.Row, e.Rep)}
	case learner.BisectStep:
		return Subject{Word: e.Access.Concat(e.Counterexample[e.Mid:]), Rows: rows(e.Access)}
	case learner.InconsistencyFound:
		return Subject{Rows: rows(e.Row, e.Other, e.Row.Extend(e.Letter), e.Other.Extend(e.Letter)), Column: present(e.Suffix)}
	case learner.MergeTried, learner.Folded, learner.MergeKept:
		return Subject{Rows: rows(s.Merging.Trial.BlueWord, s.Merging.Trial.RedWord)}
	case learner.MergeRefused:
		return Subject{Word: present(e.Witness), Rows: rows(s.Merging.Trial.BlueWord, s.Merging.Trial.RedWord)}
	case learner.SiftBegun:
		return Subject{Word: present(e.Word)}
	case learner.Descended:
		return Subject{Word: present(e.Word)}
	case learner.Sifted:
		return Subject{Word: present(e.Word)}
	case learner.LeafSplit:
		return Subject{Word: e.New.Access}
	case learner.WordChosen:
		return Subject{Word: present(e.Word)}
	}
	return Subject{}
}

func subjectOf(q learner.Query) Subject {
	subject := Subject{Word: present(q.Word), Rows: []automata.Word{q.Prefix()}}
	if q.Purpose == learner.ForCell {
		subject.Column, subject.Cell = present(q.Suffix()), true
	}
	return subject
}

func present(w automata.Word) automata.Word {
	if w == nil {
		return automata.Word{}
	}
	return w
}
