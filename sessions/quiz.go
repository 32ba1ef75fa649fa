package sessions

import (
	"errors"
	"fmt"
	"slices"

	"pupil/automata"
	"pupil/grammar"
)

// Limits of a quiz, far above what a person can work through.
const (
	MaxQuizStates  = 64
	maxQuizLetters = 32
	maxQuizList    = 100  // questions, rows, columns, earlier merges, learners
	maxQuizWord    = 200  // letters of a word that a question holds
	maxQuizSample  = 9999 // letters of all examples together
	maxQuizGuess   = 2000 // letters of a student's word, and states of a proposal
)

// A QuizSetup is all that a quiz starts from. It spells out every question, so
// that marking runs no learner and stays the same when a learner changes.
type QuizSetup struct {
	Language  *automata.DFA  `json:"language,omitempty"` // nil if all questions are about types
	About     string         `json:"about,omitempty"`    // the language in words
	Examples  [][]string     `json:"examples,omitempty"` // the sample of the merges; Language labels it
	Questions []QuizQuestion `json:"questions,omitempty"`
	// Learners is set instead of Questions if the roles are reversed: the
	// student asks about Language, and tries to need fewer questions than these.
	Learners []QuizLearner `json:"learners,omitempty"`

	problems []QuizProblem
}

// A QuizLearner is what one learner needed for the language.
type QuizLearner struct {
	Name        string `json:"name"`
	Membership  int    `json:"membershipQueries"`
	Equivalence int    `json:"equivalenceQueries"`
}

// A QuizAsk is a kind of question.
type QuizAsk uint8

const (
	noAsk             QuizAsk = iota
	AskClosed                 // is the table of Red and Columns closed?
	AskPromote                // which of its rows turns RED?
	AskSuffix                 // which column does MINIMIZE make of the counterexample Word?
	AskMerge                  // does the last of Merges hold?
	AskUnify                  // do the two Types unify, and if not, why?
	AskUnifier                // what do both Types become?
	AskCounterexample         // which word does Hypothesis get wrong?
)

var askNames = []string{"", "closed", "promote", "suffix", "merge", "unify", "unifier", "counterexample"}

func (a QuizAsk) String() string               { return askNames[a] }
func (a QuizAsk) MarshalText() ([]byte, error) { return []byte(a.String()), nil }
func (a *QuizAsk) UnmarshalText(text []byte) error {
	err := named(a, "kind of question", askNames[1:], text)
	*a++
	return err
}

// Choices returns the possible answers, or nil if the answer is a word or a type.
func (a QuizAsk) Choices() []string {
	switch a {
	case AskClosed, AskMerge:
		return []string{"yes", "no"}
	case AskUnify:
		return []string{grammar.NoFailure: "yes", grammar.SlashClash: "slash", grammar.ConstantClash: "constant", grammar.OccursCheck: "occurs"}
	}
	return nil
}

// A QuizQuestion is a question as a file keeps it. Ask says which other fields it uses.
type QuizQuestion struct {
	Ask        QuizAsk        `json:"ask"`
	Red        [][]string     `json:"red,omitempty"` // in order of promotion
	Columns    [][]string     `json:"columns,omitempty"`
	Word       []string       `json:"word,omitzero"`
	Merges     []QuizDecision `json:"merges,omitempty"`
	Types      []string       `json:"types,omitempty"`
	Hypothesis *automata.DFA  `json:"hypothesis,omitempty"`
}

// A QuizGuess is something that a student says in a quiz: an answer to a
// question or, with the roles reversed, a Word to ask about or a DFA to propose.
type QuizGuess struct {
	Question int           `json:"question,omitempty"` // from 1; 0 if the roles are reversed
	Choice   string        `json:"choice,omitempty"`
	Word     []string      `json:"word,omitzero"`
	Type     string        `json:"type,omitempty"`
	DFA      *automata.DFA `json:"dfa,omitempty"`
	Name     string        `json:"name,omitempty"` // the regex or file that DFA came from
	Pass     bool          `json:"pass,omitempty"` // the student gives up
}

// A QuizProblem is a question worked out. Just one of its pointers is set.
type QuizProblem struct {
	Ask        QuizAsk
	Table      *QuizTable
	Merge      *QuizMerge
	Types      *QuizTypes
	Hypothesis *automata.DFA
	Solution   QuizGuess // one right answer
}

// NewQuiz starts a quiz in memory, unless its set-up is faulty or too large.
func NewQuiz(title string, setup QuizSetup) (*Log, error) {
	if err := setup.check(); err != nil {
		return nil, err
	}
	return Start(Header{Title: title, Quiz: &setup}), nil
}

// Reversed reports whether the student asks the questions.
func (s *QuizSetup) Reversed() bool { return len(s.Learners) > 0 }

// Problems returns the questions, worked out.
func (s *QuizSetup) Problems() []QuizProblem { return s.problems }

// CheckQuizLanguage refuses a language that is too large for a quiz.
func CheckQuizLanguage(d *automata.DFA) error {
	switch {
	case d.Len() > MaxQuizStates:
		return fmt.Errorf("the automaton has %d states, and a quiz takes up to %d", d.Len(), MaxQuizStates)
	case d.Alphabet.Len() == 0 || d.Alphabet.Len() > maxQuizLetters:
		return fmt.Errorf("the alphabet has %d symbols, and a quiz takes 1 to %d", d.Alphabet.Len(), maxQuizLetters)
	}
	return nil
}

// check works out every question, and reports the first that makes no sense.
func (s *QuizSetup) check() error {
	switch {
	case s.Reversed() == (len(s.Questions) > 0):
		return errors.New(`a quiz needs either "questions" or "learners"`)
	case len(s.Questions)+len(s.Learners) > maxQuizList:
		return fmt.Errorf("a quiz takes up to %d questions or learners", maxQuizList)
	case s.Language == nil && s.Reversed():
		return errors.New(`the quiz needs a "language"`)
	case slices.ContainsFunc(s.Learners, func(l QuizLearner) bool { return min(l.Membership, l.Equivalence) < 0 }):
		return errors.New("a learner's count cannot be negative")
	case s.Language != nil:
		if err := CheckQuizLanguage(s.Language); err != nil {
			return err
		}
	}
	s.problems = make([]QuizProblem, len(s.Questions))
	for i, q := range s.Questions {
		p := &s.problems[i]
		p.Ask = q.Ask
		if err := s.solve(q, p); err != nil {
			return fmt.Errorf("question %d: %w", i+1, err)
		}
		p.Solution.Question = i + 1
	}
	return nil
}

func (s *QuizSetup) solve(q QuizQuestion, p *QuizProblem) error {
	switch {
	case q.Ask == noAsk:
		return errors.New(`it has no "ask"`)
	case q.Ask == AskUnify || q.Ask == AskUnifier:
		return solveTypes(q, p)
	case s.Language == nil:
		return errors.New(`the quiz needs a "language"`)
	case q.Ask == AskMerge:
		return s.solveMerge(q, p)
	case q.Ask != AskCounterexample:
		return s.solveTable(q, p)
	case q.Hypothesis == nil || !q.Hypothesis.Alphabet.Equal(s.Language.Alphabet):
		return errors.New(`it needs a "hypothesis" over the language's alphabet`)
	}
	if err := CheckQuizLanguage(q.Hypothesis); err != nil {
		return err
	}
	c, differ := automata.Difference(q.Hypothesis, s.Language)
	if !differ {
		return errors.New("the hypothesis is right, so it has no counterexample")
	}
	p.Hypothesis, p.Solution.Word = q.Hypothesis.Minimal(), s.Language.Alphabet.Spell(c)
	return nil
}

// words reads a list of different words, of which there may be so many.
func (s *QuizSetup) words(field string, spelled [][]string, most int) ([]automata.Word, error) {
	if len(spelled) > most {
		return nil, fmt.Errorf("%q has %d words, and a quiz takes up to %d", field, len(spelled), most)
	}
	words, seen := make([]automata.Word, len(spelled)), map[string]bool{}
	for i, symbols := range spelled {
		w, err := s.word(symbols, maxQuizWord)
		if err != nil {
			return nil, fmt.Errorf("%q: %w", field, err)
		}
		if seen[w.Key()] {
			return nil, fmt.Errorf("%q has the word %s twice", field, s.Language.Alphabet.Format(w))
		}
		words[i], seen[w.Key()] = w, true
	}
	return words, nil
}

func (s *QuizSetup) word(symbols []string, longest int) (automata.Word, error) {
	switch {
	case symbols == nil:
		return nil, errors.New("a word is missing")
	case len(symbols) > longest:
		return nil, fmt.Errorf("the word has %d letters, and a quiz takes up to %d", len(symbols), longest)
	}
	w, err := s.Language.Alphabet.Word(symbols)
	return append(automata.Word{}, w...), err
}

// CheckGuess reports a guess that does not have the form that its question needs.
func (s *QuizSetup) CheckGuess(g QuizGuess) error {
	switch {
	case s.Reversed() && g.Question != 0, !s.Reversed() && (g.Question < 1 || g.Question > len(s.problems)):
		return fmt.Errorf("the quiz has no question %d", g.Question)
	case g.Pass:
		return nil
	case s.Reversed() && g.DFA != nil:
		if !g.DFA.Alphabet.Equal(s.Language.Alphabet) {
			return fmt.Errorf("a proposal must have the alphabet %v", s.Language.Alphabet)
		}
		if g.DFA.Len() > maxQuizGuess {
			return fmt.Errorf("the proposal has %d states, and a quiz takes up to %d", g.DFA.Len(), maxQuizGuess)
		}
		return nil
	case s.Reversed():
	case s.problems[g.Question-1].Ask == AskUnifier:
		_, err := readQuizType(g.Type)
		return err
	default:
		if choices := s.problems[g.Question-1].Ask.Choices(); choices != nil {
			var index uint8
			return named(&index, "answer to this question", choices, []byte(g.Choice))
		}
	}
	_, err := s.word(g.Word, maxQuizGuess)
	return err
}
