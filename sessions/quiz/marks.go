package quiz

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"

	"pupil/automata"
	"pupil/sessions"
)

// Marks is a quiz with its answers marked.
type Marks struct {
	Setup   *Setup
	Answers []*Mark // by question; nil until it is answered
	Turns   []Mark  // if the roles are reversed
	Score   Score

	// An exam gives no marks: its Answers are never Right.
	HandedIn bool
	Student  string // who handed it in

	known map[string]bool // the words of Turns
}

// A Mark is a guess and what it comes to.
type Mark struct {
	Guess Guess
	Right bool          // the answer is right, or the proposal is the language
	Word  automata.Word // the guess's word, or the least that a proposal gets wrong
	In    bool          // the label of Word, with the roles reversed
}

// A Score sums a quiz up. With the roles reversed there is one question:
// which language is it?
type Score struct {
	// Quiz is a digest of the set-up. It is the same in all files that answer
	// the same quiz.
	Quiz        string `json:"quiz"`
	Questions   int    `json:"questions"`
	Answered    int    `json:"answered"`
	Right       int    `json:"right"`
	Membership  int    `json:"membershipQueries,omitempty"`
	Equivalence int    `json:"equivalenceQueries,omitempty"`
}

// Finished reports whether nothing is left to answer.
func (s Score) Finished() bool { return s.Answered == s.Questions }

// MarksOf marks a quiz. It reads every record and not just those in force: the
// first answer counts, and a question once asked is paid for.
func MarksOf(log *sessions.Log) Marks {
	s := SetupOf(log)
	digest := s.digest()
	m := Marks{Setup: s, Answers: make([]*Mark, len(s.problems)), known: map[string]bool{}}
	m.Score = Score{Quiz: fmt.Sprintf("%x", digest[:3]), Questions: max(len(s.problems), 1)}
	for _, r := range log.Records() {
		m.add(r)
	}
	return m
}

// digest sums up the questions, whichever terms they are put in.
func (s *Setup) digest() [sha256.Size]byte {
	questions := *s
	questions.Terms = ""
	text, _ := json.Marshal(questions) // it has nothing that JSON cannot hold
	return sha256.Sum256(text)
}

func (m *Marks) add(r sessions.Record) {
	g, isGuess := r.Action.(*Guess)
	switch {
	case m.Setup.Exam != nil:
		m.addToExam(r)
	case !isGuess || m.Score.Finished():
	case m.Setup.Reversed():
		m.addTurn(m.Setup.mark(*g))
	case m.Answers[g.Question-1] == nil:
		mark := m.Setup.mark(*g)
		m.Answers[g.Question-1] = &mark
		m.Score.count(mark.Right)
	}
}

func (s *Score) count(right bool) {
	s.Answered++
	if right {
		s.Right++
	}
}

// addTurn charges for a proposal, and for a word whose label is not known yet.
func (m *Marks) addTurn(turn Mark) {
	switch g := turn.Guess; {
	case g.Pass:
	case g.DFA != nil:
		m.Score.Equivalence++
	case !m.known[turn.Word.Key()]:
		m.Score.Membership++
	}
	if turn.Right || turn.Guess.Pass {
		m.Score.count(turn.Right)
	}
	m.Turns, m.known[turn.Word.Key()] = append(m.Turns, turn), true
}

// After returns a quiz with the roles reversed as it stood after so many turns.
func (m Marks) After(turns int) Marks {
	earlier := Marks{Setup: m.Setup, Score: Score{Quiz: m.Score.Quiz, Questions: 1}, known: map[string]bool{}}
	for _, turn := range m.Turns[:turns] {
		earlier.addTurn(turn)
	}
	return earlier
}

// Open returns the index of the first question without an answer, or -1.
func (m Marks) Open() int { return slices.Index(m.Answers, nil) }

// mark marks a guess that CheckGuess has passed.
func (s *Setup) mark(g Guess) Mark {
	m := Mark{Guess: g}
	switch {
	case g.Pass:
		return m
	case !s.Reversed():
		m.Word = s.Read(g.Word)
		m.Right = s.isRight(s.problems[g.Question-1], g)
		return m
	case g.DFA != nil:
		c, differ := automata.Difference(s.Language, g.DFA)
		m.Word, m.Right = append(automata.Word{}, c...), !differ
	default:
		m.Word = s.Read(g.Word)
	}
	m.In = s.Language.Accepts(m.Word)
	return m
}

// Read returns a word that has been checked, or nil for none.
func (s *Setup) Read(symbols []string) automata.Word {
	if symbols == nil || s.alphabet == nil {
		return nil
	}
	w, _ := s.word(symbols, maxGuess)
	return w
}

// ReadSet returns words that have been checked, in order.
func (s *Setup) ReadSet(spelled [][]string) []automata.Word {
	words, _ := s.words("", spelled, maxWord)
	return Sorted(words)
}

func (s *Setup) isRight(p Problem, g Guess) bool {
	w := s.Read(g.Word)
	switch {
	case p.Ask.Choices() != nil:
		return g.Choice == p.Solution.Choice
	case p.Ask.WantsSet():
		return slices.EqualFunc(s.ReadSet(g.Words), s.ReadSet(p.Solution.Words), slices.Equal)
	}
	switch p.Ask {
	case AskUnifier:
		t, _ := readType(g.Type)
		return sameShape(t, p.Types.Unified)
	case AskCounterexample:
		return p.Hypothesis.Accepts(w) != p.Language.Accepts(w)
	case AskCells:
		return g.Cells == p.Solution.Cells
	case AskAutomaton:
		h := p.Solution.DFA
		return g.DFA.Start == h.Start && slices.Equal(g.DFA.Next, h.Next) && slices.Equal(g.DFA.Accepting, h.Accepting)
	case AskColumn, AskBreakpoint:
		return Has(p.Table.RightColumns(p.Ask), w)
	case AskNextMerge:
		return p.Merge.SameState(w, p.Merge.Blue) && p.Merge.SameState(s.Read(g.Into), p.Merge.Red)
	}
	return slices.Equal(g.Word, p.Solution.Word)
}
