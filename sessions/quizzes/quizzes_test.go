package quizzes_test

import (
	"bytes"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"pupil/automata"
	"pupil/automata/automatatest"
	"pupil/grammar"
	"pupil/learner"
	"pupil/learner/genmodel"
	"pupil/sessions"
	"pupil/sessions/lessons"
	"pupil/sessions/quizzes"
	"pupil/teacher"
)

// compose returns a quiz as it comes back from a file.
func compose(t *testing.T, kind lessons.QuizKind, subject quizzes.Subject) *sessions.Log {
	t.Helper()
	quiz, _ := lessons.FindQuiz(string(kind))
	log, err := quizzes.Compose(t.Context(), quiz, subject)
	if err != nil {
		t.Fatal(kind, err)
	}
	data, _ := log.Bytes()
	if log, err = sessions.Decode("quiz", bytes.NewReader(data)); err != nil {
		t.Fatal(err)
	}
	return log
}

func subjects(kind lessons.QuizKind) []quizzes.Subject {
	all := []quizzes.Subject{{}}
	for seed := range uint64(8) {
		all = append(all, quizzes.Subject{Seed: &seed})
	}
	for _, l := range lessons.Languages() {
		if kind != lessons.UnifyQuiz {
			all = append(all, quizzes.BuiltIn(l))
		}
	}
	return all
}

// wrong returns a sound answer that is not right.
func wrong(s *sessions.QuizSetup, p sessions.QuizProblem) sessions.QuizGuess {
	g := p.Solution
	switch choices := p.Ask.Choices(); {
	case choices != nil:
		g.Choice = choices[(slices.Index(choices, g.Choice)+1)%len(choices)]
	case p.Ask == sessions.AskUnifier:
		g.Type = "t"
	case p.Ask == sessions.AskCounterexample:
		words := automatatest.AllWords(2, 6)
		i := slices.IndexFunc(words, func(w automata.Word) bool { return p.Hypothesis.Accepts(w) == s.Language.Accepts(w) })
		g.Word = s.Language.Alphabet.Spell(words[i])
	default:
		g.Word = []string{}
	}
	return g
}

func TestEveryQuizPlaysToItsEnd(t *testing.T) {
	for _, quiz := range lessons.Quizzes() {
		for i, subject := range subjects(quiz.Kind) {
			t.Run(fmt.Sprint(quiz.Kind, "/", i), func(t *testing.T) {
				good, bad := compose(t, quiz.Kind, subject), compose(t, quiz.Kind, subject)
				say := func(log *sessions.Log, g sessions.QuizGuess) {
					if err := log.Header.Quiz.CheckGuess(g); err != nil {
						t.Fatal(err)
					}
					log.Append(sessions.Record{Kind: sessions.Guess, Guess: &g})
				}
				s := good.Header.Quiz
				for _, p := range s.Problems() {
					say(good, p.Solution)
					say(bad, wrong(s, p))
				}
				if s.Reversed() {
					say(good, sessions.QuizGuess{DFA: s.Language})
					say(bad, sessions.QuizGuess{DFA: automata.NewDFA(s.Language.Alphabet, 1)})
					say(bad, sessions.QuizGuess{Pass: true})
				}
				best, worst := good.Marks().Score, bad.Marks().Score
				if best.Right != best.Questions || worst.Right != 0 || !worst.Finished() || best.Quiz != worst.Quiz {
					t.Errorf("right answers give %+v, wrong ones %+v", best, worst)
				}
			})
		}
	}
}

// once gives one counterexample to one hypothesis, and otherwise the least.
type once struct {
	teacher.Target
	to *automata.DFA
	c  automata.Word
}

func (o once) Equivalent(h *automata.DFA) (learner.Judgement, error) {
	if _, differ := automata.Difference(h, o.to); !differ {
		return learner.Judgement{Ruling: learner.Refuted, Counterexample: o.c}, nil
	}
	return o.Target.Equivalent(h)
}

// The marker works from the question alone, so it could drift from the learner.
func TestSolutionsAreWhatTheLearnerDoes(t *testing.T) {
	compared := 0
	for _, l := range automatatest.Classroom() {
		problems := compose(t, lessons.TableQuiz, quizzes.Subject{Language: l.DFA}).Header.Quiz.Problems()
		if i := slices.IndexFunc(problems, func(p sessions.QuizProblem) bool { return p.Ask == sessions.AskSuffix }); i >= 0 {
			table := problems[i].Table
			var swaps []learner.MinimizeStep
			o := learner.NewOracle(once{teacher.NewTarget(l.DFA), table.Closed.DFA, table.Counterexample}, automata.Sample{Alphabet: l.DFA.Alphabet})
			o.Observer = func(e learner.Event) {
				if swap, ok := e.(learner.MinimizeStep); ok {
					swaps = append(swaps, swap)
				}
			}
			if _, err := genmodel.Learn(t.Context(), o, sessions.Both.Allowed(), genmodel.Minimize); err != nil {
				t.Fatal(err)
			}
			if compared++; fmt.Sprint(swaps[:table.Taken]) != fmt.Sprint(table.Swaps[:table.Taken]) {
				t.Errorf("%s: the learner does %v, the quiz %v", l.Name, swaps, table.Swaps)
			}
		}

		problems = compose(t, lessons.MergeQuiz, quizzes.Subject{Language: l.DFA}).Header.Quiz.Problems()
		var verdicts []learner.Event
		o := learner.NewOracle(nil, problems[0].Merge.Sample)
		o.Observer = func(e learner.Event) {
			switch e.(type) {
			case learner.MergeKept, learner.MergeRefused:
				verdicts = append(verdicts, e)
			}
		}
		if _, err := genmodel.Learn(t.Context(), o, sessions.NoQueries.Allowed(), genmodel.Minimize); err != nil {
			t.Fatal(err)
		}
		for i, p := range problems {
			if _, kept := verdicts[i].(learner.MergeKept); !reflect.DeepEqual(verdicts[i], p.Merge.Trial[len(p.Merge.Trial)-1]) || kept != (p.Solution.Choice == "yes") {
				t.Errorf("%s, merge %d: the learner says %v, the quiz %v", l.Name, i+1, verdicts[i], p.Solution)
			}
		}
	}
	if compared < 20 {
		t.Errorf("only %d counterexamples were compared", compared)
	}
}

func TestUnifyQuizzesHaveEveryOutcome(t *testing.T) {
	for _, subject := range subjects(lessons.UnifyQuiz) {
		seen := map[grammar.Failure]bool{}
		for _, p := range compose(t, lessons.UnifyQuiz, subject).Header.Quiz.Problems() {
			seen[p.Types.Failed.Failure] = true
		}
		if len(seen) != len(sessions.AskUnify.Choices()) {
			t.Errorf("only %v", seen)
		}
	}
}

func TestSeedsGiveDifferentQuizzes(t *testing.T) {
	digests := map[string]bool{}
	for seed := range uint64(10) {
		digests[compose(t, lessons.TableQuiz, quizzes.Subject{Seed: &seed}).Marks().Score.Quiz] = true
	}
	if len(digests) < 9 {
		t.Errorf("10 seeds give %d quizzes", len(digests))
	}
}
