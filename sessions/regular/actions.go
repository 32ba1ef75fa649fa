package regular

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"pupil/automata"
	"pupil/learner"
	"pupil/sessions"
)

// The methods in this file are what a person can do. Each logs one record and
// leaves the timeline ready to Advance; one that fails changes nothing.

// A ConflictError refuses a counterexample that goes against a fact in force.
// Timeline.Tell with the opposite label lets the counterexample stand instead.
type ConflictError struct {
	Fact     Fact
	Alphabet *automata.Alphabet
}

func (e *ConflictError) Error() string {
	source, label := "an earlier answer", "outside"
	if e.Fact.Sample {
		source = "the sample"
	}
	if e.Fact.In {
		label = "in"
	}
	return fmt.Sprintf("%s is no counterexample: %s puts it %s the language, and the automaton agrees; "+
		"give another word, or change that with: amend %[1]s %[4]s",
		e.Alphabet.Format(e.Fact.Word), source, label, yOrN(!e.Fact.In))
}

func (l *learning) labelling(kind sessions.Kind, w automata.Word, in bool) sessions.Record {
	return sessions.Record{Kind: kind, Action: &Said{Word: l.Alphabet().Spell(w), In: &in}}
}

func (l *learning) judging(h *automata.DFA, j learner.Judgement) (sessions.Record, error) {
	if j.Ruling != learner.Refuted {
		said := &Said{DFA: h.Minimal(), Tested: j.Ruling == learner.Passed, Coverage: j.Coverage}
		return sessions.Record{Kind: Accept, Action: said}, nil
	}
	if l.Mealy() {
		return l.differing(h, j)
	}
	c := j.Counterexample
	if f, known := l.facts.find(c); known {
		return sessions.Record{}, &ConflictError{f, l.Alphabet()}
	}
	r := l.labelling(Refute, c, !h.Accepts(c))
	SaidIn(r).DFA = h.Minimal()
	return r, cmp.Or(l.checkLength(c), l.facts.checkRules(c, !h.Accepts(c)))
}

func (t *Timeline) question() learner.Event {
	if open := t.Position().Open; open != nil {
		return open.Event
	}
	return nil
}

// Answer answers the open membership query.
func (t *Timeline) Answer(in bool) error {
	q, ok := t.question().(learner.Asking)
	if !ok {
		return errors.New("no word is being asked")
	}
	t.say(t.upholding(t.labelling(Answer, q.Word, in)))
	return nil
}

// Accept agrees to the open proposal.
func (t *Timeline) Accept() error { return t.judge(learner.Judgement{Ruling: learner.Agreed}) }

// Refute answers the open proposal with a word that it gets wrong.
func (t *Timeline) Refute(c automata.Word) error {
	return t.judge(learner.Judgement{Ruling: learner.Refuted, Counterexample: c})
}

func (t *Timeline) judge(j learner.Judgement) error {
	q, ok := t.question().(learner.Proposing)
	if !ok {
		return errors.New("no automaton is being proposed")
	}
	r, err := t.judging(q.DFA, j)
	if err == nil {
		t.say(t.upholding(r))
	}
	return err
}

// Tell gives a word a label at any time. It answers the open question if that
// is about the word, amends a fact that differs, upholds one in doubt, and else
// volunteers the word.
func (t *Timeline) Tell(w automata.Word, in bool) error {
	if q, ok := t.question().(learner.Asking); ok && slices.Equal(q.Word, w) {
		return t.Answer(in)
	}
	f, known := t.facts.find(w)
	if known && f.In == in {
		if t.isDoubted(f) {
			return t.Uphold()
		}
		return nil
	}
	setup, tutor := t.Setup, t.facts.tutor
	if err := cmp.Or(setup.checkLength(w), t.facts.checkRules(w, in)); err != nil {
		return err
	}
	if tutor.answersAll() && (tutor.DFA == nil || tutor.DFA.Accepts(w) != in) {
		return fmt.Errorf("%s is the teacher now; take back over before you change the label of %s",
			tutor.Name, setup.Alphabet().Format(w))
	}
	kind := Volunteer
	// Without proposals, a run that has no open question may never read the log again.
	if known || f.Skipped || t.question() == nil && !setup.Proposes() {
		kind = Amend
	}
	t.say(t.labelling(kind, w, in))
	return nil
}

// HandOver lets another tutor answer from here on. A target must agree with
// every fact in force: see Disputed and Overrule.
func (t *Timeline) HandOver(tutor Tutor) error {
	if err := cmp.Or(tutor.check(t.Alphabet()), t.checkKind(tutor.DFA)); err != nil {
		return err
	}
	if tutor.Kind == Target {
		if disputed := Disputed(t.Facts(), tutor.DFA); len(disputed) > 0 {
			return fmt.Errorf("%s disagrees with the answer for %s", tutor.Name, t.Alphabet().Format(disputed[0].Word))
		}
		for _, rule := range t.facts.rules {
			if w, broken := rule.breach(tutor.DFA); broken {
				return fmt.Errorf("%s disagrees: %w", tutor.Name, t.facts.checkRules(w, !rule.In))
			}
		}
	}
	t.say(sessions.Record{Kind: HandOver, Action: &Said{Tutor: &tutor}})
	return nil
}
