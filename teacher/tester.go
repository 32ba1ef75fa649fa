package teacher

import (
	"context"
	"iter"
	"math"
	"slices"
	"unicode/utf8"

	"pupil/automata"
	"pupil/learner"
)

// A language that is not regular refutes every hypothesis, so a run against a
// program or a grammar must be stopped by one of two budgets.
const (
	// DefaultBudget is the membership queries for such a run. It is enough for
	// a thousand states over two letters, and takes a second or two to spend.
	DefaultBudget = 50_000
	// DefaultTestLetters bounds the total length of a run's long test words. It
	// stops languages like aⁿbⁿ, whose words grow while queries are still few.
	DefaultTestLetters = 400 * DefaultBudget
	// Words up to freeLength letters are not charged, so that a regular language
	// with many states but short words is not stopped.
	freeLength = 32
)

// The tests of one hypothesis.
const (
	// DefaultDepth is how many missing states the Wp method looks for. Each
	// more multiplies its words by the size of the alphabet.
	DefaultDepth = 2
	// DefaultWpWords cuts the Wp method short on large hypotheses.
	DefaultWpWords = 100_000

	// shortWords come first, since short counterexamples are the easiest to follow.
	shortWords = 1000
	// Random words grow with the moves of the hypothesis, between bounds that
	// keep a program that needs a millisecond a word bearable.
	randomPerMove, fewestRandom, mostRandom = 100, 2000, 20_000

	// A batch doubles, so that at most half of the words sent come after a counterexample.
	firstBatch, maxBatch = 8, 1024
)

// ErrTestBudget stops a run that has used up its test letters. To errors.Is it
// is a learner.ErrBudget too.
var ErrTestBudget error = testBudgetError{}

type testBudgetError struct{}

func (testBudgetError) Error() string {
	return "the budget for testing is used up: the test words keep growing, as they do when a language is not regular"
}

func (testBudgetError) Unwrap() error { return learner.ErrBudget }

// A Source answers membership queries only. *Program and *Grammar are sources.
type Source interface {
	// Member is as in learner.Teacher.
	Member(prefix, suffix automata.Word) (bool, error)
}

// A batchSource answers many words faster together than one by one.
type batchSource interface {
	members(words []automata.Word) ([]bool, error)
}

// An exampleSource knows some words of its language that are worth testing.
type exampleSource interface {
	examples(ctx context.Context) ([]automata.Word, error)
}

// A Tester makes a learner.Teacher of a Source by testing each hypothesis: on
// short words, then by the Wp method, then on random and repetitive words. The
// same hypothesis always gets the same ruling, and no word is asked twice.
// The fields may be changed between questions.
type Tester struct {
	Seed        uint64
	Depth       int // of the Wp method
	WpWords     int // for one hypothesis
	TestLetters int // for the whole run; see AllowFor

	ctx      context.Context
	source   Source
	examples []automata.Word // nil until needed
	known    map[string]learner.Label
	key      []byte
	letters  int // of the long test words so far, remembered ones included
	coverage Coverage
}

// Coverage says how much testing stands behind a ruling.
type Coverage struct {
	// Words counts the distinct words that the source was asked as tests.
	Words int
	// Depth is the Wp depth that the last hypothesis passed in full, or -1: it
	// is the language unless that needs more than Depth further states.
	Depth int
}

// NewTester returns a tester with the default budgets.
func NewTester(ctx context.Context, source Source) *Tester {
	return &Tester{
		Depth: DefaultDepth, WpWords: DefaultWpWords, TestLetters: DefaultTestLetters,
		ctx: ctx, source: source, known: map[string]learner.Label{}, coverage: Coverage{Depth: -1},
	}
}

// AllowFor raises TestLetters in step with a budget of membership queries above
// the default, so that one setting lets a run go further.
func (t *Tester) AllowFor(budget int) {
	const perQuery = DefaultTestLetters / DefaultBudget
	t.TestLetters = max(t.TestLetters, min(budget, math.MaxInt/perQuery)*perQuery)
}

// Coverage reports the testing so far.
func (t *Tester) Coverage() Coverage { return t.coverage }

// lookUp leaves the word's key in t.key. A word that waits in a batch is
// present, but Unknown.
func (t *Tester) lookUp(prefix, suffix automata.Word) (label learner.Label, present bool) {
	t.key = t.key[:0]
	for _, part := range [...]automata.Word{prefix, suffix} {
		for _, a := range part {
			t.key = utf8.AppendRune(t.key, rune(a))
		}
	}
	label, present = t.known[string(t.key)]
	return label, present
}

// Member implements learner.Teacher.
func (t *Tester) Member(prefix, suffix automata.Word) (bool, error) {
	if err := t.ctx.Err(); err != nil {
		return false, err
	}
	if label, present := t.lookUp(prefix, suffix); present {
		return label == learner.In, nil
	}
	in, err := t.source.Member(prefix, suffix)
	if err == nil {
		t.known[string(t.key)] = learner.LabelOf(in)
	}
	return in, err
}

// Prepare implements learner.Batcher. It saves a program a round trip for each word.
func (t *Tester) Prepare(words []automata.Word) error {
	if _, ok := t.source.(batchSource); !ok {
		return nil
	}
	var batch []automata.Word
	for _, w := range words {
		if _, present := t.lookUp(w, nil); !present {
			t.known[string(t.key)] = learner.Unknown
			batch = append(batch, w)
		}
	}
	_, err := t.learn(batch)
	return err
}

// Equivalent implements learner.Teacher. Its best ruling is Passed.
func (t *Tester) Equivalent(h *automata.DFA) (learner.Judgement, error) {
	if source, ok := t.source.(exampleSource); ok && t.examples == nil {
		var err error
		if t.examples, err = source.examples(t.ctx); err != nil {
			return learner.Judgement{}, err
		}
	}
	t.coverage.Depth = -1
	for words := range t.phases(h) {
		c, err := t.firstWrong(h, words)
		if err != nil || c != nil {
			t.coverage.Depth = -1
			return learner.Judgement{Ruling: learner.Refuted, Counterexample: c}, err
		}
	}
	return learner.Judgement{Ruling: learner.Passed}, nil
}

// phases yields groups of test words. It goes on only if h has passed the last.
func (t *Tester) phases(h *automata.DFA) iter.Seq[iter.Seq[automata.Word]] {
	return func(passes func(iter.Seq[automata.Word]) bool) {
		if !passes(shortest(h.Alphabet.Len(), shortWords)) || !passes(slices.Values(t.examples)) {
			return
		}
		s, left := newSuite(h), t.WpWords
		for depth := 0; depth <= t.Depth && left >= 0; depth++ {
			withinBudget := func(yield func(automata.Word) bool) {
				for w := range s.wp(depth) {
					if left--; left < 0 || !yield(w) {
						return
					}
				}
			}
			if !passes(withinBudget) {
				return
			}
			if left >= 0 {
				t.coverage.Depth = depth
			}
		}
		if passes(s.random(t.Seed, min(max(randomPerMove*len(s.h.Next), fewestRandom), mostRandom))) {
			passes(powers(h.Alphabet.Len()))
		}
	}
}

// firstWrong returns the first of the words that h gets wrong, or nil.
func (t *Tester) firstWrong(h *automata.DFA, words iter.Seq[automata.Word]) (automata.Word, error) {
	var batch []automata.Word
	var stop error
	var remembered automata.Word
	size := firstBatch
	for w := range words {
		if len(w) > freeLength {
			t.letters += len(w)
		}
		if t.letters > t.TestLetters {
			stop = ErrTestBudget
			break
		}
		label, present := t.lookUp(w, nil)
		if label == learner.LabelOf(!h.Accepts(w)) {
			remembered = w.Concat(nil)
			break
		}
		if !present {
			t.known[string(t.key)] = learner.Unknown
			batch = append(batch, w.Concat(nil))
		}
		if len(batch) == size {
			if c, err := t.ask(h, batch); err != nil || c != nil {
				return c, err
			}
			batch, size = nil, min(2*size, maxBatch)
		}
	}
	// The words still waiting came earlier than whatever ended the loop.
	if c, err := t.ask(h, batch); err != nil || c != nil {
		return c, err
	}
	return remembered, stop
}

// ask puts new words to the source and returns the first that h gets wrong.
func (t *Tester) ask(h *automata.DFA, batch []automata.Word) (automata.Word, error) {
	answers, err := t.learn(batch)
	if t.coverage.Words += len(answers); err != nil {
		return nil, err
	}
	for i, w := range batch {
		if answers[i] != h.Accepts(w) {
			return w, nil
		}
	}
	return nil, nil
}

// learn is answers for words that wait in t.known, and settles them there.
func (t *Tester) learn(batch []automata.Word) ([]bool, error) {
	answers, err := t.answers(batch)
	for i, w := range batch {
		if t.lookUp(w, nil); i < len(answers) {
			t.known[string(t.key)] = learner.LabelOf(answers[i])
		} else {
			delete(t.known, string(t.key))
		}
	}
	return answers, err
}

// answers returns as many answers as it got before any error.
func (t *Tester) answers(batch []automata.Word) (answers []bool, err error) {
	if source, ok := t.source.(batchSource); ok && len(batch) > 0 && t.ctx.Err() == nil {
		return source.members(batch)
	}
	for _, w := range batch {
		if t.ctx.Err() != nil {
			break
		}
		in, err := t.source.Member(w, nil)
		if err != nil {
			return answers, err
		}
		answers = append(answers, in)
	}
	return answers, t.ctx.Err()
}
