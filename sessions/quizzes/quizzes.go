// Package quizzes composes quizzes from runs of the real learners. The result
// is a session header that spells out each question; marking it is the business
// of package quiz.
package quizzes

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"

	"pupil/automata"
	"pupil/learner"
	"pupil/sessions"
	"pupil/sessions/lessons"
	"pupil/sessions/quiz"
	"pupil/sessions/regular"
)

// mostQuestions keeps a quiz to about ten minutes.
const mostQuestions = 10

// A Subject is what a quiz is about. With no Language and no Seed, it is the
// quiz's own language or types.
type Subject struct {
	Language *automata.DFA
	Name     string  // of the language, for the title
	About    string  // the language in words, if there are any
	Seed     *uint64 // draws a language or types at random

	Sample automata.Sample // for merges, in place of a Language; it has no Alphabet if there is none
	// Course is the learner to ask about. Without one, a practice quiz asks fewer kinds of question.
	Course *regular.Setup
	Terms  string // for the students, as --terms names them
}

// BuiltIn returns a built-in language as a subject.
func BuiltIn(l lessons.Language) Subject {
	return Subject{Language: l.DFA(), Name: l.Name, About: l.About}
}

// Compose returns an unanswered quiz in memory. The same arguments give the same quiz.
func Compose(ctx context.Context, kind lessons.Quiz, subject Subject) (*sessions.Log, error) {
	var seed uint64
	if subject.Seed != nil {
		seed, subject.Name = *subject.Seed, fmt.Sprint("seed ", *subject.Seed)
	}
	rng := rand.New(rand.NewPCG(seed, 0))
	subject, err := prepare(ctx, kind, subject)
	switch {
	case err != nil:
		return nil, err
	case kind.Kind == lessons.UnifyQuiz && subject.Seed != nil:
		return quiz.New(title(kind, subject), quiz.Setup{Questions: randomTypes(rng)})
	case kind.Kind == lessons.UnifyQuiz:
		return quiz.New(kind.Title, quiz.Setup{Questions: kind.Questions})
	case subject.Seed != nil:
		subject.Language = randomLanguage(rng)
	case subject.Language == nil:
		own, err := lessons.FindLanguage(kind.Language)
		if err != nil {
			return nil, err
		}
		subject.Language, subject.Name, subject.About = own.DFA(), own.Name, own.About
	}
	setup := quiz.Setup{Language: subject.Language.Minimal(), About: subject.About, Terms: subject.Terms}
	switch {
	case kind.Kind == lessons.TableQuiz && subject.Course != nil:
		err = askOfCourse(ctx, &setup, *subject.Course, rng)
	case kind.Kind == lessons.TableQuiz:
		err = askOfTables(ctx, &setup, rng)
	case kind.Kind == lessons.MergeQuiz:
		err = askOfMerges(ctx, &setup, subject)
	case kind.Kind == lessons.CounterexampleQuiz:
		askForCounterexamples(&setup, rng)
	default:
		err = countLearners(ctx, &setup)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", subject.Name, err)
	}
	setup.Questions = setup.Questions[:min(len(setup.Questions), mostQuestions)]
	return quiz.New(title(kind, subject), setup)
}

// prepare refuses a subject that does not go with a quiz. It makes the language minimal, or learns it from the sample.
func prepare(ctx context.Context, kind lessons.Quiz, subject Subject) (_ Subject, err error) {
	hasSample := subject.Sample.Alphabet != nil
	switch {
	case kind.Kind == lessons.UnifyQuiz && subject.Language != nil:
		err = fmt.Errorf("the quiz %s is about types and has no language; give it a seed or nothing", kind.Kind)
	case hasSample && kind.Kind != lessons.MergeQuiz:
		err = fmt.Errorf("--sample is for the quiz %s", lessons.MergeQuiz)
	case subject.Course == nil || kind.Kind == lessons.TableQuiz:
	case kind.Kind != lessons.MergeQuiz:
		const misplaced = "--algorithm and --counterexamples are for the quizzes %s and %s"
		err = fmt.Errorf(misplaced, lessons.TableQuiz, lessons.MergeQuiz)
	case subject.Course.Method != "":
		err = fmt.Errorf("--counterexamples is for the quiz %s", lessons.TableQuiz)
	default:
		// Of the learners that merge, just those are exact on a characteristic sample.
		mergesFirst := func(a *learner.Algorithm) bool { return a.Needs != learner.BothQueries && a.ExactOn != nil }
		err = checkLearner(*subject.Course, "does not merge as RPNI does, which this quiz is about", mergesFirst)
	}
	if err != nil || subject.Language == nil && !hasSample {
		return subject, err
	}
	if hasSample {
		subject.Course = cmp.Or(subject.Course, &regular.Setup{})
		if err = quiz.CheckSample(subject.Sample); err == nil {
			_, subject.Language, err = mergeSteps(ctx, subject.Sample)
		}
	}
	if err == nil {
		subject.Language = subject.Language.Minimal()
		err = quiz.CheckLanguage(subject.Language)
	}
	if err != nil {
		err = fmt.Errorf("%s: %w", subject.Name, err)
	}
	return subject, err
}

// title names the subject, unless that is the secret.
func title(kind lessons.Quiz, subject Subject) string {
	if kind.Kind == lessons.ReverseQuiz && subject.Seed == nil {
		return kind.Title
	}
	return kind.Title + ": " + subject.Name
}

// randomLanguage draws a language over a and b that has three or four states
// and a short expression, so that a person can think about it.
func randomLanguage(rng *rand.Rand) *automata.DFA {
	const longestRegex = 20
	for states := 3 + rng.IntN(2); ; {
		d := randomMinimal(rng, states)
		_, short := d.Regex(longestRegex)
		if short {
			return d
		}
	}
}

// randomMinimal draws a minimal automaton over a and b.
func randomMinimal(rng *rand.Rand, states int) *automata.DFA {
	for {
		d := automata.NewDFA(automata.MustAlphabet("ab"), states)
		for i := range d.Next {
			d.Next[i] = automata.State(rng.IntN(states))
		}
		for q := range d.Accepting {
			d.Accepting[q] = rng.IntN(2) == 0
		}
		d = d.Minimal()
		if d.Len() == states {
			return d
		}
	}
}
