package grammars

import (
	"fmt"

	"pupil/grammar"
	"pupil/grammar/search"
	"pupil/sessions/categorial"
	"pupil/ui/draw"
	"pupil/ui/grammarboard"
)

func (s *Screen) liveHint() draw.Line {
	state := s.last
	end, concluded := state.End.(categorial.Concluded)
	switch {
	case s.Slow:
		return s.search.status()
	case s.broken != nil:
		return draw.Text("! "+s.broken.Error(), draw.Warn)
	case s.Len() == 0:
		return nil
	case s.board.Pick != nil:
		return faint("The binding may change other words too. u takes it back.")
	case s.AtFront() && state.CanMerge():
		return faint("M goes on merging, to bring the lost sentences back.")
	case s.next != "" && (s.AtFront() || s.Cursor() == 0):
		return faint("n adds ").Add(s.next, draw.Plain)
	case !s.AtFront():
		return faint("Step with the arrow keys, or let space play; end skips to the result.")
	case s.setup.Task == categorial.UnifyTypes:
		return faint("a unifies two more types.")
	case !s.setup.Searches():
		return faint("t parses any sentence as you type it.")
	case state.Size() == 0 && s.setup.Grammar == "", state.Grammar == nil && !concluded:
		return faint("a adds one.")
	case concluded && end.Answer == search.Unknown:
		return faint("s searches again, with no time limit.")
	case concluded && end.Answer == search.No:
		return faint("c chooses another problem, such as one with more types for each word.")
	case s.setup.Grammar != "":
		return faint("p picks a pair of types to unify; t parses a sentence.")
	case state.Problem.Manual && state.Grammar.MaxValue() > 1:
		return faint("p picks a pair of types to unify; c hands over to the search.")
	case s.setup.Task == categorial.ReduceHypergraph:
		return faint("o leafs through the sample; home shows the search from its start.")
	}
	return faint("Press a to add an example and see if the guess holds, or t to parse a sentence.")
}

// Help implements shell.Guide.
func (s *Screen) Help() (lines []draw.Line) {
	style := s.setup.Style()
	define := func(term, meaning string) {
		lines = append(lines, draw.Text(term, draw.Strong).Add(" "+meaning, draw.Plain))
	}
	functor := func(kind grammar.Kind) string {
		return style.Notation.Format(grammar.Functor(kind, grammar.Atom("B"), grammar.Atom("A")))
	}
	define("A type", fmt.Sprintf("says how a word combines. %s takes an A on its right and gives B; "+
		"%s takes an A on its left and gives B. A sentence has type %s.",
		functor(grammar.Forward), functor(grammar.Backward), style.Sentence))
	define("A structure", "says which word applies to which: fa(functor,argument), drawn with >, "+
		"or ba(argument,functor), drawn with <.")
	define("The general form", "gives every occurrence of a word a type of its own, "+
		"so that it generates just the sample.")
	define("Unifying", "two types binds variables until they are equal. A ≟ B compares, A"+
		grammarboard.Becomes(s.Host.ASCII)+"B binds, and σ is the bindings so far. It fails on / against \\, "+
		"on the sentence type against a functor, and on a variable inside its own binding.")
	define("Values:", "max is the most types that one word has, and sum counts them all. A rigid grammar has max 1.")
	define("Marks:", "«these» hold what the step is about, • marks a word that it changed, "+
		"and @1 names a big type that the lexicon defines at its end.")
	return append(lines, nil, faint(grammarboard.StyleText(style)+
		" The mouse scrolls panes and seeks on the progress line."))
}
