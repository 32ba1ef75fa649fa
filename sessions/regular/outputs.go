package regular

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"pupil/automata"
	"pupil/learner"
	"pupil/sessions"
)

// This file has the records of a session about a Mealy machine, and what a person
// can say in one. A fact is the output at the last letter of a word.

// A Machine is the kind of thing that is learned.
type Machine uint8

const (
	Acceptor Machine = iota
	Mealy
)

// MachineNames is indexed by Machine.
var MachineNames = []string{"dfa", "mealy"}

func (m Machine) MarshalText() ([]byte, error) { return []byte(MachineNames[m]), nil }
func (m *Machine) UnmarshalText(text []byte) error {
	return sessions.Named(m, "kind of machine", MachineNames, text)
}

// Mealy reports whether answers are outputs, rather than yes and no.
func (s Setup) Mealy() bool { return s.Machine == Mealy }

// Oracle returns one for a run that is not logged.
func (s Setup) Oracle(t learner.Teacher) *learner.Oracle {
	o := learner.NewOracle(t, s.Sample)
	if s.Mealy() {
		o = learner.NewMealyOracle(t, s.Alphabet())
	}
	o.Budget = s.Budget
	return o
}

// checkMachine reports choices that do not go with the kind of machine, in the terms of the flags.
func (s Setup) checkMachine() error {
	switch {
	case !s.Mealy():
		return s.checkKind(s.Tutor.DFA)
	case s.Alphabet().Len() == 0:
		return errors.New("a Mealy machine needs inputs; give them with --alphabet")
	case !s.Learner().Mealy:
		var names []string
		for _, a := range algorithms {
			if a.Mealy {
				names = append(names, a.Name)
			}
		}
		return fmt.Errorf("%s does not learn Mealy machines; these do: %s", s.Algorithm, strings.Join(names, ", "))
	case s.Sample.Len() > 0 || s.Tutor.Kind == Grammar:
		return errors.New("samples and grammars say which words are in a language, " +
			"so they cannot teach a Mealy machine")
	case s.Queries != Both:
		return errors.New("a Mealy machine needs both kinds of question; leave --queries out")
	}
	return s.checkKind(s.Tutor.DFA)
}

// checkKind refuses a machine of the other kind.
func (s Setup) checkKind(d *automata.DFA) error {
	switch {
	case d == nil || d.IsMealy() == s.Mealy():
		return nil
	case s.Mealy():
		return errors.New("a Mealy machine is being learned, and this automaton has no outputs")
	}
	return errors.New("a language is being learned, and this is a Mealy machine")
}

// These actions take the place of those with "in". Outputs are those of the last letters of Word.
const (
	Output  sessions.Kind = "output"  // Word was asked, and gave the Outputs
	Differ  sessions.Kind = "differ"  // DFA was proposed, and is said to get an output on Word wrong
	Correct sessions.Kind = "correct" // Word has given the Outputs all along
	Forget  sessions.Kind = "forget"  // Word changed its output, and is asked afresh with all that follows it
)

func hasOutputs(k sessions.Kind) bool {
	return k == Output || k == Differ || k == Correct || k == Forget
}

func (s Setup) checkOutputs(kind sessions.Kind, said *Said) error {
	switch {
	case !s.Mealy() || !hasOutputs(kind):
		return kind.Foreign()
	case kind == Differ && (said.DFA == nil || !said.DFA.Alphabet.Equal(s.Alphabet())):
		return fmt.Errorf(`%q needs a "dfa" over the session's alphabet`, kind)
	case len(said.Word) == 0 || len(said.Outputs) > len(said.Word) || slices.Contains(said.Outputs, automata.NoOutput),
		(kind == Output || kind == Correct) && len(said.Outputs) == 0:
		return fmt.Errorf(`%q needs a "word", and "outputs" for its last letters`, kind)
	}
	_, err := s.Alphabet().Word(said.Word)
	return err
}

// Label returns the answer, of either kind.
func (f Fact) Label() learner.Label { return cmp.Or(f.Output, learner.LabelOf(f.In)) }

// withoutForgotten returns some actions as if the outputs that a later Forget names had never been seen.
func withoutForgotten(actions []sessions.Record) []sessions.Record {
	at := slices.IndexFunc(actions, func(r sessions.Record) bool { return r.Kind == Forget })
	if at < 0 {
		return actions
	}
	forgotten, kept := SaidIn(actions[at]).Word, make([]sessions.Record, 0, len(actions))
	for _, r := range actions[:at] {
		said := *SaidIn(r)
		if len(said.Word) >= len(forgotten) && slices.Equal(said.Word[:len(forgotten)], forgotten) {
			cut := len(said.Word) - len(forgotten) + 1
			said.Word, said.Outputs = said.Word[:len(forgotten)-1], said.Outputs[:max(len(said.Outputs)-cut, 0)]
			r.Kind, r.Action = Output, &said
		}
		kept = append(kept, r)
	}
	return withoutForgotten(append(kept, actions[at+1:]...))
}

// addOutputs takes in a record as one action for each output, after one for a proposal.
func (f *facts) addOutputs(r sessions.Record) (amends bool) {
	said := SaidIn(r)
	w, _ := f.setup.Alphabet().Word(said.Word) // checked when the record was read or made
	if r.Kind == Forget {
		return true // the run begins again, withoutForgotten
	}
	if r.Kind == Differ {
		f.Pass()
		f.actions = append(f.actions, r)
		f.counts.Equivalence++
	}
	for i, output := range said.Outputs {
		f.addOutput(w[:len(w)-len(said.Outputs)+i+1], output, r)
	}
	return r.Kind == Correct
}

func (f *facts) addOutput(w automata.Word, output automata.Output, r sessions.Record) {
	fact, isNew := f.Add(w.Key(), r.Kind == Correct)
	f.actions = append(f.actions, sessions.Record{Kind: Output})
	switch {
	case isNew:
		*fact = Fact{Word: w, Output: output, Source: r.Kind, Auto: r.Auto}
	case r.Kind == Correct:
		fact.Output, fact.Amended = output, true
	}
	if r.Kind == Output {
		f.counts.Membership++
	}
}

func (l *learning) outputting(kind sessions.Kind, w automata.Word, outputs ...automata.Output) sessions.Record {
	return sessions.Record{Kind: kind, Action: &Said{Word: l.Alphabet().Spell(w), Outputs: outputs}}
}

// differing returns the record of a counterexample. Its outputs are asked later, unless they come with it.
func (l *learning) differing(h *automata.DFA, j learner.Judgement) (sessions.Record, error) {
	c := j.Counterexample
	if len(c) == 0 {
		return sessions.Record{}, errors.New("nothing comes out without an input; give at least one")
	}
	if _, known := l.facts.find(c); known {
		return sessions.Record{}, fmt.Errorf("%s is no counterexample: the machine follows your answers, "+
			"which were %s; give other inputs, or change an answer",
			l.Alphabet().Format(c), automata.FormatOutputs(h.Trace(c)))
	}
	r := l.outputting(Differ, c, j.Outputs...)
	SaidIn(r).DFA = h.Minimal()
	return r, l.checkLength(c)
}

// TellOutput answers the open question if that is about the word, and else changes an earlier answer.
func (t *Timeline) TellOutput(w automata.Word, output automata.Output) error {
	if q, ok := t.question().(learner.Asking); ok && slices.Equal(q.Word, w) {
		t.Apply(t.outputting(Output, w, output))
		return nil
	}
	f, known := t.facts.find(w)
	tutor := t.facts.tutor
	switch {
	case !known:
		return fmt.Errorf("%s has not been asked, so it has no answer to change", t.Alphabet().Format(w))
	case f.Output == output:
		return nil
	case tutor.answersAll():
		return fmt.Errorf("%s is the teacher now; take back over before you change an output", tutor.Name)
	}
	t.Apply(t.outputting(Correct, w, output))
	return nil
}
