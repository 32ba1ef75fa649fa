// Package regular is the kind of session in which a learner is taught a regular
// language: its set-up, what a teacher can say, and its run on the timeline.
package regular

import (
	"cmp"
	"encoding/json"
	"fmt"

	"pupil/automata"
	"pupil/learner"
	"pupil/sessions"
)

func init() { sessions.Register(func() sessions.Setup { return new(Setup) }) }

// Key implements sessions.Setup.
func (Setup) Key() string { return "learn" }

// New starts a session in memory.
func New(title string, setup Setup) *sessions.Log {
	return sessions.Start(sessions.Header{Title: title, Setup: &setup})
}

// SetupOf returns what a session of this kind started from.
func SetupOf(log *sessions.Log) Setup { return *log.Header.Setup.(*Setup) }

// These are the session's actions, with the fields of Said that each uses.
const (
	Answer    sessions.Kind = "answer"    // Word was asked; In is the answer
	Answers   sessions.Kind = "answers"   // so many words were asked, and Packed holds them with their answers
	Refute    sessions.Kind = "refute"    // DFA was proposed; Word, whose label is In, is a counterexample
	Accept    sessions.Kind = "accept"    // DFA was proposed and is right
	Volunteer sessions.Kind = "volunteer" // Word has the label In, though nobody asked
	Amend     sessions.Kind = "amend"     // Word has had the label In all along
	HandOver  sessions.Kind = "teacher"   // Tutor answers from here on
	Skip      sessions.Kind = "skip"      // Word was asked, and the person does not know; In is a guess
	Guess     sessions.Kind = "presume"   // In is the better guess at Word, which was skipped
	Uphold    sessions.Kind = "uphold"    // the answer about Upheld was doubted, and stands
	All       sessions.Kind = "rule"      // the words Like this, those of DFA, have the label In; none withdraws that
)

func labels(k sessions.Kind) bool {
	return k == Answer || k == Refute || k == Volunteer || k == Amend || k == Skip || k == Guess
}

// Said is what the teacher said in one action.
type Said struct {
	Count   int               `json:"count,omitempty"`
	Packed  packed            `json:"packed,omitempty"`
	Word    []string          `json:"word,omitzero"`
	In      *bool             `json:"in,omitempty"`
	DFA     *automata.DFA     `json:"dfa,omitempty"`
	Like    string            `json:"like,omitempty"`
	Into    []string          `json:"into,omitzero"`
	Turn    int               `json:"turn,omitempty"`
	Outputs []automata.Output `json:"outputs,omitempty"`
	Tested  bool              `json:"tested,omitempty"` // an acceptance that rests on testing
	Tutor   *Tutor            `json:"teacher,omitempty"`

	// Upheld is a word whose answer was doubted, and stands. A reply to a question may have it.
	Upheld []string `json:"upheld,omitzero"`

	Coverage *learner.Coverage `json:"coverage,omitempty"` // of the tests behind an acceptance
}

// SaidIn returns the action of a record, which is empty if it has none.
func SaidIn(r sessions.Record) *Said {
	if said, ok := r.Action.(*Said); ok {
		return said
	}
	return &Said{}
}

// Encode implements sessions.Action.
func (said *Said) Encode(lines *json.Encoder, r sessions.Record) error {
	return lines.Encode(&struct {
		Kind sessions.Kind `json:"kind"` // first, for people who read the file
		*Said
		sessions.Record
	}{r.Kind, said, r})
}

// Decode implements sessions.Setup.
func (s Setup) Decode(line []byte) (sessions.Record, error) {
	var r struct {
		sessions.Record
		Said
	}
	if err := json.Unmarshal(line, &r); err != nil || !r.Kind.IsAction() {
		return r.Record, err
	}
	r.Action = &r.Said
	return r.Record, s.checkAction(r.Kind, &r.Said)
}

func (s Setup) checkAction(kind sessions.Kind, said *Said) error {
	_, err := s.Alphabet().Word(said.Upheld)
	if err := cmp.Or(err, s.checkKind(said.DFA)); err != nil {
		return err
	}
	switch {
	case hasOutputs(kind) || s.Mealy() && kind != Accept && kind != HandOver:
		return s.checkOutputs(kind, said)
	case kind == Uphold && said.Upheld == nil:
		return fmt.Errorf(`%q needs "upheld"`, kind)
	case (kind == Refute || kind == Accept || kind == All) &&
		(said.DFA == nil || !said.DFA.Alphabet.Equal(s.Alphabet())):
		return fmt.Errorf(`%q needs a "dfa" over the session's alphabet`, kind)
	case labels(kind) && (said.Word == nil || said.In == nil):
		return fmt.Errorf(`%q needs "word" and "in"`, kind)
	case labels(kind):
		_, err := s.Alphabet().Word(said.Word)
		return err
	case kind == Answers:
		return said.Packed.check(said.Count, s.Alphabet())
	case kind == Pick:
		return s.checkPick(said)
	case kind == HandOver && said.Tutor == nil:
		return fmt.Errorf(`%q needs "teacher"`, kind)
	case kind == HandOver:
		return cmp.Or(said.Tutor.check(s.Alphabet()), s.checkKind(said.Tutor.DFA))
	case kind != Accept && kind != All && kind != Uphold:
		return kind.Foreign()
	}
	return nil
}
