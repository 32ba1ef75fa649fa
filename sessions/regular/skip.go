package regular

import (
	"errors"
	"slices"

	"pupil/automata"
	"pupil/learner"
	"pupil/sessions"
)

// A word that the person does not know is never asked again. Most learners need
// every answer, so they get a guess in its place: what the likeliest language
// that fits the real answers says. As those grow the guess is revised, which to
// the run is an amendment. Guesses are logged, so a replay repeats no search.

// Skip says that the person does not know the word that is asked.
func (t *Timeline) Skip() error {
	q, ok := t.question().(learner.Asking)
	if !ok {
		return errors.New("no word is being asked")
	}
	guess := t.needsGuesses() && t.likeliest().Accepts(q.Word)
	t.Apply(t.upholding(t.labelling(Skip, q.Word, guess)))
	return nil
}

// needsGuesses is false while the learner does without the words that were skipped.
func (t *Timeline) needsGuesses() bool {
	isUsed := func(f Fact) bool { return t.oracle.Known().Label(f.Word) != learner.Unknown }
	return !t.Learner().Eager || slices.ContainsFunc(t.facts.skipped(), isUsed)
}

// likeliest returns the language that guesses go by. It stays the same while it fits the answers.
func (t *Timeline) likeliest() *automata.DFA {
	if t.facts.tutor.Kind == Target {
		return t.facts.tutor.DFA
	}
	if t.guessed == nil || len(Disputed(t.Facts(), t.guessed)) > 0 || !t.facts.keepsRules(t.guessed) {
		t.guessed = t.generalise()
	}
	return t.guessed
}

// generalise searches for a language that fits the answers, or merges states where they are too many or too odd.
func (t *Timeline) generalise() *automata.DFA {
	if d := t.doubtCase().Likeliest(t.oracle.Classes()); d != nil {
		return d
	}
	answers := learner.NewOracle(nil, sampleOf(t.Alphabet(), t.Facts()))
	merged, _ := Setup{Queries: NoQueries}.Learn(t.ctx, answers) // a stopped run has a result too
	return merged.DFA
}

// Skipped returns the words that the person did not know, each with its guess.
func (t *Timeline) Skipped() []Fact { return t.facts.skipped() }

func (f *facts) skipped() (list []Fact) {
	for fact := range f.All() {
		if fact.Skipped {
			list = append(list, *fact)
		}
	}
	return list
}

// say applies an action of the person's, and revises the guesses in its light.
func (t *Timeline) say(r sessions.Record) {
	t.Apply(r)
	skipped := t.facts.skipped()
	if len(skipped) == 0 || r.Kind == Accept || !t.needsGuesses() {
		return
	}
	model := t.likeliest()
	for _, f := range skipped {
		guess := model.Accepts(f.Word)
		if rule := ruleFor(t.facts.rules, f.Word); rule != nil {
			guess = rule.In
		}
		if guess != f.In {
			revision := t.labelling(Guess, f.Word, guess)
			revision.Auto = true
			t.Apply(revision)
		}
	}
}

// Guessed implements learner.Unsure.
func (r *reader) Guessed(w automata.Word) bool {
	fact, _ := r.Find(w.Key())
	return fact != nil && fact.Skipped
}

// withBasis adds to an answer what it rests on, since the learner does not know.
func (r *reader) withBasis(event learner.Event) learner.Event {
	if len(r.rules) == 0 && !r.anySkipped {
		return event
	}
	switch e := event.(type) {
	case learner.Asked:
		if !e.Skipped {
			e.Basis = r.basis(e.Word)
			e.New = e.New && e.Rule == ""
		}
		return e
	case learner.Volunteered:
		e.Basis = r.basis(e.Word)
		return e
	}
	return event
}

func (r *reader) basis(w automata.Word) learner.Basis {
	fact, read := r.Find(w.Key())
	if read {
		return learner.Basis{Skipped: fact.Skipped, Guessed: fact.Skipped}
	}
	if rule := ruleFor(r.rulesRead(), w); rule != nil {
		return learner.Basis{Rule: rule.Like}
	}
	return learner.Basis{}
}
