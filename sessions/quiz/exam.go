package quiz

import (
	"slices"

	"pupil/automata"
	"pupil/sessions"
)

// A Stamp says which copy of which exam a file is.
type Stamp struct {
	ID   string `json:"id"`   // a digest of what all the copies show
	Copy int    `json:"copy"` // from 1
}

// Paper returns what a student may see of a quiz that has been checked. In place
// of a language, each question has the labels of the words that it shows.
func (s *Setup) Paper(stamp Stamp) Setup {
	paper := Setup{Alphabet: s.Alphabet, Terms: s.Terms, Exam: &stamp}
	for i, q := range s.Questions {
		p := s.problems[i]
		q.Language = nil
		for _, w := range p.Shown() {
			if p.Language.Accepts(w) {
				q.In = append(q.In, s.alphabet.Spell(w))
			}
		}
		paper.Questions = append(paper.Questions, q)
	}
	return paper
}

// Shown returns the words whose labels a question gives, in order.
func (p Problem) Shown() []automata.Word {
	words := slices.Clone(p.Examples)
	t := p.Table
	if t == nil {
		return words
	}
	for _, row := range slices.Concat(t.Red, t.Blue) {
		for _, e := range t.Columns {
			words = append(words, row.Concat(e))
		}
	}
	if t.Counterexample != nil {
		words = append(words, t.Counterexample)
	}
	return Sorted(words)
}

// justThese returns an automaton that accepts some words and no other.
func justThese(alphabet *automata.Alphabet, words []automata.Word) *automata.DFA {
	const sink, root = 0, 1
	d := automata.NewDFA(alphabet, 2)
	d.Start = root
	clear(d.Next)
	for _, w := range words {
		q := d.Start
		for _, a := range w {
			if d.Step(q, a) == sink {
				d.Moves(q)[a] = automata.State(d.Len())
				d.Next = append(d.Next, make([]automata.State, alphabet.Len())...)
				d.Accepting = append(d.Accepting, false)
			}
			q = d.Step(q, a)
		}
		d.Accepting[q] = true
	}
	return d
}

const handInKind sessions.Kind = "handin"

// HandIn returns the record after which an exam's answers stand.
func HandIn(student string) sessions.Record { return sessions.Record{Kind: handInKind, Text: student} }

// addToExam takes the latest answer to each question, and marks none.
func (m *Marks) addToExam(r sessions.Record) {
	g, isGuess := r.Action.(*Guess)
	switch {
	case m.HandedIn:
	case r.Kind == handInKind:
		m.HandedIn, m.Student = true, r.Text
	case isGuess:
		m.Answers[g.Question-1] = &Mark{Guess: *g}
		m.Score.Answered = len(m.Guesses())
	}
}

// Guesses returns the answers that count, but for those that skip.
func (m Marks) Guesses() (guesses []Guess) {
	for _, mark := range m.Answers {
		if mark != nil && !mark.Guess.Pass {
			guesses = append(guesses, mark.Guess)
		}
	}
	return guesses
}

// Over reports whether no more answers are taken.
func (m Marks) Over() bool {
	if m.Setup.Exam != nil {
		return m.HandedIn
	}
	return m.Score.Finished()
}
