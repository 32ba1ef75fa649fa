package grammars

import (
	"pupil/grammar"
	"pupil/grammar/search"
	"pupil/sessions/categorial"
)

// NewSetup returns a set-up for a task, with the default limits.
func NewSetup(task categorial.Task, style grammar.Style) categorial.Setup {
	s := categorial.Setup{Task: task}
	switch s.SetStyle(style); task {
	case categorial.LearnGrammar, categorial.ReduceHypergraph:
		s.Timeout, s.Mixed = 10, task == categorial.LearnGrammar
	case categorial.GenerateLanguage:
		s.Strings, s.MaxWords, s.Limit = true, 12, 100
	}
	return s
}

// An Example is a built-in session.
type Example struct {
	Name, Title, About string

	task categorial.Task
	fill func(s *categorial.Setup)
}

// Setup returns the example, with its types written in a style.
func (e Example) Setup(style grammar.Style) categorial.Setup {
	s := NewSetup(e.task, style)
	e.fill(&s)
	return s
}

// Examples returns the built-in sessions, the starter first.
func Examples() []Example {
	type setup = categorial.Setup
	const learn, unify = categorial.LearnGrammar, categorial.UnifyTypes
	const reduce, generate = categorial.ReduceHypergraph, categorial.GenerateLanguage
	return []Example{
		{"starter", "Starter", "new here? two sentences, a rigid grammar", learn, func(s *setup) {
			s.Lines = []string{"ba(fa(a,man),swims)", "ba(fa(a,fish),ba(swims,fast))"}
		}},
		{"failures", "The three failures", "when two types do not unify", unify, fillFailures},
		{"limit", "Learning in the limit", "one example at a time, until the guess holds", learn, func(s *setup) {
			s.Lines = []string{"ba(john,runs)"}
			s.Upcoming = []string{
				"ba(mary,runs)", "ba(john,fa(loves,mary))", "ba(mary,fa(loves,john))", "ba(mary,ba(runs,fast))",
				"ba(john,ba(ba(runs,fast),fast))", "ba(mary,fa(loves,mary))", "ba(john,ba(fa(loves,mary),fast))",
			}
		}},
		{"manual", "You pick the pairs", "manual play: unify, see what changes, undo", learn, func(s *setup) {
			s.Lines = []string{"ba(fa(the,dog),barks)", "ba(fa(the,cat),sleeps)", "ba(fa(the,fa(old,dog)),sleeps)"}
			s.Problem.Manual = true
		}},
		{"k-valued", "Two types for each word", "a search that chooses and backtracks", learn, func(s *setup) {
			s.Lines = []string{"ba(c,b)", "fa(a,a)", "ba(c,fa(c,b))", "fa(a,b)"}
			s.Problem.Max = 2
		}},
		{"strings", "Sentences alone", "the structures must be found too", learn, func(s *setup) {
			s.Lines, s.Strings = []string{"john runs", "mary runs", "john loves mary"}, true
		}},
		{"section2", "The Section 2 grammar", "its four structures, and the fewest types", learn, func(s *setup) {
			s.Lines = []string{"fa(a,b)", "ba(b,a)", "fa(b,fa(a,fa(b,b)))", "fa(b,fa(fa(a,b),b))"}
			s.Problem.Least = categorial.LeastMax
		}},
		{"inside", "Unifying inside a grammar", "the Section 2 grammar itself: you pick the pairs", learn, fillInside},
		{"example30", "Example 30", "Hitting Set, solved by learning a grammar", reduce, func(s *setup) {
			s.Lines, s.Cover = []string{"1 2 3", "2 3", "3 4"}, 1
		}},
		{"witness", "The hierarchy", "Theorem 8's grammar for a to a a a a", generate, func(s *setup) {
			g, _ := search.Witness(4, s.Style()) // fails only for a number out of range
			s.Grammar = g.String()
		}},
	}
}

func fillFailures(s *categorial.Setup) {
	style := s.Style()
	sentence := grammar.Atom(style.Sentence)
	variable := func(name string) grammar.Type {
		if name == style.Sentence {
			name += "1"
		}
		return grammar.Atom(name)
	}
	over := func(result, argument grammar.Type) grammar.Type {
		return grammar.Functor(grammar.Forward, result, argument)
	}
	under := func(result, argument grammar.Type) grammar.Type {
		return grammar.Functor(grammar.Backward, result, argument)
	}
	a, b, c, d := variable("A"), variable("B"), variable("C"), variable("D")
	for _, t := range []grammar.Type{
		over(a, over(b, c)), over(sentence, under(sentence, d)),
		over(sentence, a), over(over(c, d), b),
		over(a, a), over(b, under(sentence, b)),
	} {
		s.Lines = append(s.Lines, style.Notation.Format(t))
	}
}

func fillInside(s *categorial.Setup) {
	const text = "a -> t/A, B\\t, C/(E/E), (C/D)/D\nb -> A, B, t/C, D, (E/E)/D"
	g, _ := grammar.ReadGrammar("example", text, grammar.Style{})
	// The sentence type may be one of the letters, so the two swap their names.
	own, chosen := grammar.Atom("t"), grammar.Atom(s.Style().Sentence)
	g = g.WithNames(map[grammar.Type]grammar.Type{own: chosen, chosen: own})
	s.Grammar, s.Problem.Manual = grammar.New(s.Style(), g.Entries()...).String(), true
}
