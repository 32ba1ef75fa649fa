package quizzes

import (
	"context"
	"math/rand/v2"
	"slices"

	"pupil/automata"
	"pupil/learner"
	"pupil/learner/observation"
	"pupil/sessions/quiz"
	"pupil/sessions/regular"
	"pupil/teacher"
)

// A wordyTeacher gives counterexamples that are a little longer than they need be, which
// leaves MINIMIZE something to do.
type wordyTeacher struct {
	teacher.Target
	rng *rand.Rand
}

func (t wordyTeacher) Equivalent(h *automata.DFA) (learner.Judgement, error) {
	const tries = 50
	j, err := t.Target.Equivalent(h)
	for i := 0; i < tries && j.Ruling == learner.Refuted; i++ {
		w := randomWord(t.rng, h.Alphabet, len(j.Counterexample)+1+i%2)
		if h.Accepts(w) != t.DFA.Accepts(w) {
			j.Counterexample = w
			break
		}
	}
	return j, err
}

// askOfTables asks about the hypotheses of the usual learner and their counterexamples, and
// then about closing a table that has all the columns from the start. The open
// tables of the run itself would not do: the reason for a column names the row
// that it makes new, as the reason why a table is open names the row to promote.
func askOfTables(ctx context.Context, s *quiz.Setup, rng *rand.Rand) error {
	const mostOfRun = 4
	alphabet := s.Language.Alphabet
	red, columns := [][]string{{}}, [][]string{{}}
	ask := func(what quiz.Ask, red [][]string, word []string) {
		s.Questions = append(s.Questions, quiz.Question{Ask: what, Red: red, Columns: columns, Word: word})
	}
	o := learner.NewOracle(wordyTeacher{teacher.NewTarget(s.Language), rng}, automata.Sample{Alphabet: alphabet})
	o.Observer = func(event learner.Event) {
		switch e := event.(type) {
		case observation.Promoted:
			red = append(red, alphabet.Spell(e.Word))
		case learner.EquivalenceAsked:
			if e.Ruling == learner.Refuted && len(s.Questions) < mostOfRun {
				ask(quiz.AskClosed, red, nil)
				ask(quiz.AskSuffix, red, alphabet.Spell(e.Counterexample))
			}
		case observation.ColumnAdded:
			columns = append(columns, alphabet.Spell(e.Suffix))
		}
	}
	if _, err := (regular.Setup{}).Learn(ctx, o); err != nil {
		return err
	}
	// Only the table with all RED rows is closed.
	for rows := 1; rows <= len(red); rows++ {
		if left := len(red) - rows; left%2 == 1 {
			ask(quiz.AskPromote, red[:rows], nil)
		} else {
			ask(quiz.AskClosed, red[:rows], nil)
		}
	}
	return nil
}

// askOfCourse deals questions about the tables of a learner, from runs with different counterexamples.
func askOfCourse(ctx context.Context, s *quiz.Setup, course regular.Setup, rng *rand.Rand) error {
	const runs = 20
	plan, err := tablePlan(course)
	if err != nil {
		return err
	}
	p := newPool(s.Language.Alphabet, rng)
	for range runs {
		p.collectTables(ctx, course, s.Language, "")
	}
	p.dropSmall(1)
	// One language has few tables, so each kind of question gets one, and those that any table suits come last.
	plan = slices.Compact(plan)
	choosy := slices.Clone(plan)
	slices.SortStableFunc(choosy, func(a, b quiz.Ask) int { return len(a.Choices()) - len(b.Choices()) })
	s.Questions = p.dealer(choosy)()
	slices.SortFunc(s.Questions, func(a, b quiz.Question) int {
		return slices.Index(plan, a.Ask) - slices.Index(plan, b.Ask)
	})
	for i := range s.Questions {
		s.Questions[i].Language = nil
	}
	return ctx.Err()
}

// askForCounterexamples makes hypotheses that differ from the language in one
// move or one accepting state. Those with longer counterexamples come later.
func askForCounterexamples(s *quiz.Setup, rng *rand.Rand) {
	const wanted, tries = 6, 40
	type faulty struct {
		dfa   *automata.DFA
		least automata.Word
	}
	var found []faulty
	for i := range tries {
		d := s.Language.Clone()
		if q := rng.IntN(d.Len()); i == 0 {
			d.Accepting[q] = !d.Accepting[q]
		} else {
			d.Next[rng.IntN(len(d.Next))] = automata.State(q)
		}
		c, differ := automata.Difference(d, s.Language)
		if differ && !slices.ContainsFunc(found, func(f faulty) bool { return slices.Equal(f.least, c) }) {
			found = append(found, faulty{d.Minimal(), c})
		}
	}
	slices.SortFunc(found, func(a, b faulty) int { return automata.Compare(a.least, b.least) })
	for _, f := range found[max(len(found)-wanted, 0):] {
		s.Questions = append(s.Questions, quiz.Question{Ask: quiz.AskCounterexample, Hypothesis: f.dfa})
	}
}

// countLearners records what each learner that asks needs, given the least
// counterexamples that the student gets too.
func countLearners(ctx context.Context, s *quiz.Setup) error {
	for _, algorithm := range regular.Algorithms() {
		if algorithm.Needs == learner.SamplesAlone {
			continue
		}
		setup := regular.Setup{Sample: automata.Sample{Alphabet: s.Language.Alphabet}, Algorithm: algorithm.Name}
		result, err := setup.Learn(ctx, learner.NewOracle(teacher.NewTarget(s.Language), setup.Sample))
		if err != nil {
			return err
		}
		s.Learners = append(s.Learners, quiz.Learner{
			Name: algorithm.Name, Membership: result.Counts.Membership, Equivalence: result.Counts.Equivalence,
		})
	}
	return nil
}
