package regular

import (
	"pupil/automata"
	"pupil/learner"
)

// A reader is the Teacher of one run. It answers from the facts, as far as they are read.
type reader struct {
	*facts
	oracle *learner.Oracle
	// await returns once more actions may have been logged.
	await func(question learner.Event) error
}

// Member implements learner.Teacher.
func (r *reader) Member(prefix, suffix automata.Word) (bool, error) {
	w := prefix.Concat(suffix)
	key := w.Key()
	for {
		asked, read := r.Find(key)
		if read {
			return asked.In, nil
		}
		if rule := ruleFor(r.rulesRead(), w); rule != nil {
			return rule.In, nil
		}
		if r.Unread() {
			action, fact := r.Next()
			if r.actions[action].Kind == Volunteer && fact != asked {
				r.tell(fact)
			}
		} else if index := r.acceptance(); index >= 0 {
			// The session was recorded with another order of questions.
			return SaidIn(r.actions[index]).DFA.Accepts(w), nil
		} else if err := r.await(learner.Asking{Query: learner.Query{Word: w}}); err != nil {
			return false, err
		}
	}
}

// Equivalent implements learner.Teacher.
func (r *reader) Equivalent(h *automata.DFA) (learner.Judgement, error) {
	for {
		if r.Objects(h) {
			return learner.Judgement{Ruling: learner.Deferred}, nil
		}
		if index := r.acceptance(); index >= 0 && index < r.Read() {
			return judgeBy(SaidIn(r.actions[index]), h), nil
		}
		if !r.Unread() {
			if err := r.await(learner.Proposing{DFA: h}); err != nil {
				return learner.Judgement{}, err
			}
			continue
		}
		action, fact := r.Next()
		said := r.actions[action]
		if said.Kind == Refute && h.Accepts(fact.Word) != fact.In && alike(SaidIn(said).DFA, h) {
			return learner.Judgement{Ruling: learner.Refuted, Counterexample: fact.Word}, nil
		}
	}
}

func judgeBy(acceptance *Said, h *automata.DFA) learner.Judgement {
	if c, differ := automata.Difference(acceptance.DFA, h); differ {
		return learner.Judgement{Ruling: learner.Refuted, Counterexample: c}
	}
	if acceptance.Tested {
		return learner.Judgement{Ruling: learner.Passed, Coverage: acceptance.Coverage}
	}
	return learner.Judgement{Ruling: learner.Agreed}
}

// Refuted implements learner.Historian.
func (r *reader) Refuted(w automata.Word) *automata.DFA {
	if fact, read := r.Find(w.Key()); read {
		return fact.refuted
	}
	return nil
}

// remind tells the learner the facts that it has not asked for, and reports
// whether there were any.
func (r *reader) remind() (told bool) {
	for _, f := range r.Untold() {
		told = r.tell(f) || told
	}
	return told
}

func (r *reader) tell(f *Fact) bool {
	if f.Skipped || r.oracle.Known().Label(f.Word) != learner.Unknown {
		return false
	}
	if f.Output.Named() {
		r.oracle.TellOutput(f.Word, f.Output)
	} else {
		r.oracle.Tell(f.Word, f.In)
	}
	return true
}
