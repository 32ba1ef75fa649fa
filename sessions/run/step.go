package run

import (
	"fmt"

	"pupil/sessions"
)

// A Step is one event with all that led to it. Steps never change. Runs that
// start alike share them, so the steps of a replay form a tree.
type Step[E any] struct {
	Event    E // zero for an Aside
	Aside    *Aside
	Previous *Step[E] // nil for the first
	Number   int      // 1 for the first
}

// An Aside is a record that a replay shows although no step stands for it: a
// correction, a change of teacher, or an answer that is not asked for at this point.
type Aside struct {
	sessions.Record
	Subject sessions.Record // what an Undo took back or a Redo restored
}

// Concerns returns the action that the aside is or corrects, and in that case "undo" or "redo".
func (a Aside) Concerns() (action sessions.Record, correction string) {
	if a.Kind.IsAction() {
		return a.Record, ""
	}
	return a.Subject, string(a.Kind)
}

// After returns the step in which an event follows another step, or starts a run if that is nil.
func After[E any](previous *Step[E], event E) *Step[E] {
	step := &Step[E]{Event: event, Previous: previous, Number: 1}
	if previous != nil {
		step.Number += previous.Number
	}
	return step
}

// A Landmarker names the steps of one kind of run by what happens in them, as
// in "word ab". It returns "" for a step with no name, but never for the first.
// Sessions store these names.
type Landmarker[E any] interface{ Landmark(*Step[E]) string }

// NamesOf returns the Landmarker of a session whose events have type E, which is its set-up.
func NamesOf[E any](log *sessions.Log) Landmarker[E] { return log.Header.Setup.(Landmarker[E]) }

// Anchor names a step so that a note stays with its subject when other answers
// change. A step that is no landmark counts on from the last one: "word ab +2".
func (s *Step[E]) Anchor(names Landmarker[E]) string {
	offset, name := 0, names.Landmark(s)
	for ; name == ""; name = names.Landmark(s) {
		offset, s = offset+1, s.Previous
	}
	if offset == 0 {
		return name
	}
	return fmt.Sprintf("%s +%d", name, offset)
}

// Note returns the note attached to the step, or "".
func (s *Step[E]) Note(notes map[string]string, names Landmarker[E]) string {
	if len(notes) == 0 || s.Aside != nil {
		return ""
	}
	return notes[s.Anchor(names)]
}
