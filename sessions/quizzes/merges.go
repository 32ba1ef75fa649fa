package quizzes

import (
	"context"
	"errors"
	"slices"

	"pupil/automata"
	"pupil/learner"
	"pupil/learner/merge"
	"pupil/sessions/quiz"
	"pupil/sessions/regular"
)

var errNoMerge = errors.New("RPNI has nothing to merge here; choose a richer language or sample")

// A step is what RPNI does with one BLUE word: the decisions before it, and the merges that it tries.
type step struct {
	before, tried []quiz.Decision
}

func (s step) next() quiz.Question { return quiz.Question{Ask: quiz.AskNextMerge, Merges: s.before} }

func (s step) trials() (questions []quiz.Question) {
	for _, d := range s.tried {
		questions = append(questions, quiz.Question{Ask: quiz.AskMerge, Merges: append(slices.Clip(s.before), d)})
	}
	return questions
}

// mergeSteps runs RPNI, and returns its first steps and its result.
func mergeSteps(ctx context.Context, sample automata.Sample) (steps []step, result *automata.DFA, err error) {
	var made, tried []quiz.Decision
	decide := func(d quiz.Decision) {
		if len(steps) < mostQuestions {
			steps = append(steps, step{slices.Clip(made), tried})
		}
		made, tried = append(made, d), nil
	}
	o := learner.NewOracle(nil, sample)
	o.Observer = func(event learner.Event) {
		switch e := event.(type) {
		case merge.Tried:
			blue, red := sample.Alphabet.Spell(e.BlueWord), sample.Alphabet.Spell(e.RedWord)
			tried = append(tried, quiz.Decision{Word: blue, Into: red})
		case merge.Kept:
			decide(tried[len(tried)-1])
		case merge.Promoted:
			decide(quiz.Decision{Word: sample.Alphabet.Spell(e.Word)})
		}
	}
	learned, err := (regular.Setup{Queries: regular.NoQueries}).Learn(ctx, o)
	if err == nil && len(steps) == 0 {
		err = errNoMerge
	}
	return steps, learned.DFA, err
}

// sampleOf returns the subject's own sample, or else a characteristic one of its language.
func sampleOf(subject Subject) (automata.Sample, error) {
	if subject.Sample.Alphabet != nil {
		return subject.Sample, nil
	}
	return automata.BuildSample(subject.Language.Minimal(), automata.Characteristic)
}

// askOfMerges asks about each merge that RPNI tries. In a course, every other step is asked as a whole instead.
func askOfMerges(ctx context.Context, s *quiz.Setup, subject Subject) error {
	sample, err := sampleOf(subject)
	if err != nil {
		return err
	}
	steps, _, err := mergeSteps(ctx, sample)
	s.Examples = spell(sample.Alphabet, slices.Concat(sample.Positive, sample.Negative))
	for i, step := range steps {
		if subject.Course != nil && i%2 == 1 && isFair(*s, step.next()) {
			s.Questions = append(s.Questions, step.next())
		} else {
			s.Questions = append(s.Questions, step.trials()...)
		}
	}
	return err
}

// isFair reports whether the names in a question's drawing are enough to tell which state comes next.
func isFair(s quiz.Setup, q quiz.Question) bool {
	s.Questions = []quiz.Question{q}
	return s.Check() == nil && !s.Problems()[0].Merge.Renamed
}

// collectMerges asks about the steps of RPNI on one sample.
func (p *pool) collectMerges(ctx context.Context, sample automata.Sample) {
	steps, language, err := mergeSteps(ctx, sample)
	if err != nil {
		p.refusal = err
		return
	}
	words := inOrder(p.alphabet, slices.Concat(sample.Positive, sample.Negative))
	for i, step := range steps {
		questions := step.trials()
		if i > 0 { // the first step has no choice of RED states
			questions = append(questions, step.next())
		}
		for _, q := range questions {
			q.Examples, q.Language = words, language
			problem, isNew := p.solve(q)
			if isNew && !problem.Merge.Renamed {
				p.add(card{q, len(words), 0, problem.Solution.Choice, []string{asJSON(words)}})
			}
		}
	}
}
