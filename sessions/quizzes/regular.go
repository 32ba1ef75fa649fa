package quizzes

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"pupil/automata"
	"pupil/learner"
	"pupil/learner/genmodel"
	"pupil/sessions"
	"pupil/teacher"
)

// wordy gives counterexamples that are a little longer than they need be, which
// leaves MINIMIZE something to do.
type wordy struct {
	teacher.Target
	rng *rand.Rand
}

func (t wordy) Equivalent(h *automata.DFA) (learner.Judgement, error) {
	const tries = 50
	j, err := t.Target.Equivalent(h)
	for i := 0; i < tries && j.Ruling == learner.Refuted; i++ {
		w := make(automata.Word, len(j.Counterexample)+1+i%2)
		for k := range w {
			w[k] = automata.Letter(t.rng.IntN(h.Alphabet.Len()))
		}
		if h.Accepts(w) != t.DFA.Accepts(w) {
			j.Counterexample = w
			break
		}
	}
	return j, err
}

// askOfTables asks about each table of a run. An open table gets one question
// only, since the reason for one answer would give the other away.
func askOfTables(ctx context.Context, s *sessions.QuizSetup, rng *rand.Rand) error {
	alphabet := s.Language.Alphabet
	red, columns, open := [][]string{{}}, [][]string{{}}, rng.IntN(2)
	ask := func(what sessions.QuizAsk, word []string) {
		s.Questions = append(s.Questions, sessions.QuizQuestion{Ask: what, Red: red, Columns: columns, Word: word})
	}
	o := learner.NewOracle(wordy{teacher.Target{DFA: s.Language}, rng}, automata.Sample{Alphabet: alphabet})
	o.Observer = func(event learner.Event) {
		switch e := event.(type) {
		case learner.Promoted:
			ask([]sessions.QuizAsk{sessions.AskClosed, sessions.AskPromote}[open%2], nil)
			red, open = append(red, alphabet.Spell(e.Word)), open+1
		case learner.Hypothesis:
			ask(sessions.AskClosed, nil)
		case learner.EquivalenceAsked:
			if e.Ruling == learner.Refuted {
				ask(sessions.AskSuffix, alphabet.Spell(e.Counterexample))
			}
		case learner.ColumnAdded:
			columns = append(columns, alphabet.Spell(e.Suffix))
		}
	}
	_, err := genmodel.Learn(ctx, o, sessions.Both.Allowed(), genmodel.Minimize)
	return err
}

// askOfMerges asks about each merge that RPNI tries on a characteristic sample.
func askOfMerges(ctx context.Context, s *sessions.QuizSetup) error {
	alphabet := s.Language.Alphabet
	sample, err := automata.BuildSample(s.Language, automata.Characteristic)
	if err != nil {
		return err
	}
	for _, w := range slices.Concat(sample.Positive, sample.Negative) {
		s.Examples = append(s.Examples, alphabet.Spell(w))
	}
	var made, tried []sessions.QuizDecision
	o := learner.NewOracle(nil, sample)
	o.Observer = func(event learner.Event) {
		switch e := event.(type) {
		case learner.MergeTried:
			tried = append(slices.Clone(made), sessions.QuizDecision{Word: alphabet.Spell(e.BlueWord), Into: alphabet.Spell(e.RedWord)})
			s.Questions = append(s.Questions, sessions.QuizQuestion{Ask: sessions.AskMerge, Merges: tried})
		case learner.MergeKept:
			made = slices.Clone(tried)
		case learner.Promoted:
			made = append(made, sessions.QuizDecision{Word: alphabet.Spell(e.Word)})
		}
	}
	if _, err = genmodel.Learn(ctx, o, sessions.NoQueries.Allowed(), genmodel.Minimize); err == nil && len(s.Questions) == 0 {
		err = errors.New("RPNI has nothing to merge for this language; choose a richer one")
	}
	return err
}

// askForCounterexamples makes hypotheses that differ from the language in one
// move or one accepting state. Those with longer counterexamples come later.
func askForCounterexamples(s *sessions.QuizSetup, rng *rand.Rand) {
	const wanted, tries = 6, 40
	type faulty struct {
		dfa   *automata.DFA
		least automata.Word
	}
	var found []faulty
	for i := range tries {
		d := *s.Language
		d.Accepting, d.Next = slices.Clone(d.Accepting), slices.Clone(d.Next)
		if q := rng.IntN(d.Len()); i == 0 {
			d.Accepting[q] = !d.Accepting[q]
		} else {
			d.Next[rng.IntN(len(d.Next))] = automata.State(q)
		}
		c, differ := automata.Difference(&d, s.Language)
		if differ && !slices.ContainsFunc(found, func(f faulty) bool { return slices.Equal(f.least, c) }) {
			found = append(found, faulty{d.Minimal(), c})
		}
	}
	slices.SortFunc(found, func(a, b faulty) int { return automata.Compare(a.least, b.least) })
	for _, f := range found[max(len(found)-wanted, 0):] {
		s.Questions = append(s.Questions, sessions.QuizQuestion{Ask: sessions.AskCounterexample, Hypothesis: f.dfa})
	}
}

// countLearners records what each learner needs, given the least
// counterexamples that the student gets too.
func countLearners(ctx context.Context, s *sessions.QuizSetup) error {
	for _, algorithm := range []sessions.Algorithm{sessions.LStar, sessions.GenModel, sessions.Tree, sessions.Frugal} {
		setup := sessions.Setup{Sample: automata.Sample{Alphabet: s.Language.Alphabet}, Algorithm: algorithm}
		if algorithm == sessions.LStar {
			setup.Method = sessions.Method(genmodel.Prefixes)
		}
		result, err := setup.Learn(ctx, learner.NewOracle(teacher.Target{DFA: s.Language}, setup.Sample))
		if err != nil {
			return err
		}
		s.Learners = append(s.Learners, sessions.QuizLearner{Name: algorithm.String(), Membership: result.Counts.Membership, Equivalence: result.Counts.Equivalence})
	}
	return nil
}
