package quizzes

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"pupil/automata"
	"pupil/sessions/lessons"
	"pupil/sessions/quiz"
	"pupil/sessions/regular"
)

// SetExam returns copies that have the same kinds of question in the same order, and no
// two the same questions. Each question has a language of its own, near the subject's or
// else at random, so that none tells another's answer. The subject needs a Seed.
func SetExam(ctx context.Context, kind lessons.Quiz, subject Subject, title string, copies int) (*quiz.Exam, error) {
	if copies < 1 || copies > quiz.MaxCopies {
		return nil, fmt.Errorf("--copies %d: an exam has 1 to %d", copies, quiz.MaxCopies)
	}
	if kind.Kind == lessons.ReverseQuiz {
		return nil, fmt.Errorf("the quiz %s cannot be an exam: its file has to hold the language", kind.Kind)
	}
	subject, err := prepare(ctx, kind, subject)
	if err != nil {
		return nil, err
	}
	rng := rand.New(rand.NewPCG(*subject.Seed, 1))
	blank := quiz.Setup{Terms: subject.Terms}
	deal := func() []quiz.Question { return randomTypes(rng) }
	if kind.Kind != lessons.UnifyQuiz {
		p := newPool(subject.alphabet(), rng)
		blank.Alphabet = p.alphabet.Symbols()
		if deal, err = p.fill(ctx, kind.Kind, subject, copies); err != nil {
			return nil, err
		}
	}
	dealt, err := dealCopies(ctx, blank, deal, copies)
	if err != nil {
		return nil, err
	}
	return quiz.NewExam(cmp.Or(title, kind.Title), *subject.Seed, dealt), nil
}

func (s Subject) alphabet() *automata.Alphabet {
	if s.Language == nil {
		return automata.MustAlphabet("ab")
	}
	return s.Language.Alphabet
}

func dealCopies(ctx context.Context, blank quiz.Setup, deal func() []quiz.Question, copies int) ([]*quiz.Setup, error) {
	const patience = 200
	var dealt []*quiz.Setup
	seen := map[string]bool{}
	sameAsk := func(a, b quiz.Question) bool { return a.Ask == b.Ask }
	for misses := 0; len(dealt) < copies; misses++ {
		if misses > patience {
			return nil, fmt.Errorf("there are only %d different copies to be had; choose a richer language", len(dealt))
		}
		s := blank
		s.Questions = deal()
		if err := cmp.Or(ctx.Err(), s.Check()); err != nil {
			return nil, err
		}
		shown := asJSON(s.Paper(quiz.Stamp{}))
		if !seen[shown] && (dealt == nil || slices.EqualFunc(s.Questions, dealt[0].Questions, sameAsk)) {
			dealt, seen[shown], misses = append(dealt, &s), true, 0
		}
	}
	return dealt, nil
}

// fill collects questions about many languages, and returns their dealer.
func (p *pool) fill(ctx context.Context, kind lessons.QuizKind, subject Subject, copies int) (
	deal func() []quiz.Question, err error) {
	const least, perCopy, most = 200, 15, 1500
	course := *cmp.Or(subject.Course, &regular.Setup{})
	plan := slices.Repeat([]quiz.Ask{quiz.AskCounterexample}, 6)
	switch kind {
	case lessons.TableQuiz:
		plan, err = tablePlan(course)
	case lessons.MergeQuiz:
		plan = slices.Repeat([]quiz.Ask{quiz.AskMerge, quiz.AskNextMerge}, 3)
		err = checkByHand(subject)
	}
	for i := 0; i < min(least+perCopy*copies, most) && err == nil; i++ {
		switch {
		case subject.Sample.Alphabet != nil:
			p.collectMerges(ctx, varySample(p.rng, subject.Sample, subject.Language))
		case kind == lessons.MergeQuiz:
			var sample automata.Sample
			if sample, err = automata.BuildSample(p.near(subject), automata.Characteristic); err == nil {
				p.collectMerges(ctx, sample)
			}
		case kind == lessons.TableQuiz:
			language := p.near(subject)
			p.collectTables(ctx, course, language, asJSON(language))
		default:
			p.collectMistakes(p.near(subject))
		}
		err = cmp.Or(err, ctx.Err())
	}
	if err == nil && len(p.cards) == 0 {
		err = fmt.Errorf("no question can be made of this: %w", cmp.Or(p.refusal, errors.New("it is too simple")))
	}
	if kind == lessons.TableQuiz {
		p.dropSmall(min(copies, 10))
	}
	return p.dealer(plan), err
}

// checkByHand refuses a sample that nobody would merge six times over with a pen.
func checkByHand(subject Subject) error {
	const most = 500
	if subject.Language == nil {
		return nil
	}
	sample, err := sampleOf(subject)
	letters := 0
	for w := range sample.All() {
		letters += len(w)
	}
	if letters > most {
		const advice = "give a smaller one with --sample"
		return fmt.Errorf("%s: its sample has %d letters, and an exam takes up to %d; %s",
			subject.Name, letters, most, advice)
	}
	return err
}

// near draws a language near the subject's, or any if it has none.
func (p *pool) near(subject Subject) *automata.DFA {
	if subject.Language == nil {
		return randomMinimal(p.rng, leastStates+p.rng.IntN(2))
	}
	return vary(p.rng, subject.Language)
}

// collectMistakes asks which of some examples an automaton gets wrong, as an exam cannot show the language.
func (p *pool) collectMistakes(language *automata.DFA) {
	const sound, tries = 7, 200
	s := quiz.Setup{Language: language}
	askForCounterexamples(&s, p.rng)
	if len(s.Questions) == 0 {
		return
	}
	q := s.Questions[len(s.Questions)-1]
	var wrong, right []automata.Word
	for range tries {
		w := randomWord(p.rng, p.alphabet, 3+p.rng.IntN(3))
		if q.Hypothesis.Accepts(w) != language.Accepts(w) {
			wrong = append(wrong, w)
		} else if len(right) < sound && !quiz.Has(right, w) {
			right = append(right, w)
		}
	}
	if len(wrong) == 0 || len(right) == 0 {
		return
	}
	q.Language, q.Examples = language, inOrder(p.alphabet, append(right, wrong[0]))
	_, isNew := p.solve(q)
	if isNew {
		p.add(card{Question: q, size: q.Hypothesis.Len() * len(q.Examples), sources: []string{asJSON(language)}})
	}
}
