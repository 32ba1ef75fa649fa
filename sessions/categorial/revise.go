package categorial

import (
	"errors"
	"fmt"
	"slices"

	"pupil/grammar"
	"pupil/grammar/search"
)

// This file has the moves that change the grammar on the board, with no new search.

// Readable returns the lexicon with plain names for the variables that nobody has named.
func (s State) Readable() *grammar.Grammar {
	if s.Board == nil {
		return s.Grammar.Renamed()
	}
	return s.Grammar.Renamed(s.Board.Names()...)
}

// CanRename reports whether there is a grammar on the board.
func (s State) CanRename() bool {
	return s.Board != nil && s.Grammar != nil && (s.Guess != nil || s.Problem.Manual)
}

// CanMerge reports whether the last guess lost sentences, and the problem allows more unifications.
func (s State) CanMerge() bool {
	return s.earlier != nil && s.Board != nil && s.Guess != nil && s.Problem.Steps == nil && !s.Problem.Minimal
}

// renaming returns the events of giving a variable a name.
func (s State) renaming(names []string) ([]grammar.Event, error) {
	if !s.CanRename() || len(names) != 2 {
		return nil, errors.New("renaming needs a grammar, one of its variables and a name")
	}
	name, err := grammar.ReadName(names[1])
	if err != nil {
		return nil, err
	}
	events, err := s.Board.Rename(grammar.Atom(names[0]), name)
	wrong := s.overgeneration(events)
	if wrong != nil {
		return nil, fmt.Errorf("%v is in use, and making %s the same would allow %q, which is marked as wrong",
			name, names[0], wrong.Text())
	}
	return events, err
}

// overgeneration returns a negative example that the board would generate after some events, or nil.
func (s State) overgeneration(events []grammar.Event) *grammar.Example {
	negatives := s.Sample.Negatives()
	if len(negatives) == 0 {
		return nil
	}
	board := s.Board.Clone()
	for _, event := range events {
		board.Apply(event)
	}
	g := board.Grammar()
	at := slices.IndexFunc(negatives, func(e grammar.Example) bool { return !g.Agrees(e) })
	if at < 0 {
		return nil
	}
	return &negatives[at]
}

// unifyPair makes a move of manual play. One that generates a negative example is shown, and taken back.
func (w *roundWork) unifyPair(pair Pair) error {
	events, err := w.Board.Unify(pair.Word, pair.Types[0]-1, pair.Types[1]-1)
	wrong := w.overgeneration(events)
	if wrong != nil {
		back := grammar.Undone{Structures: w.Board.Structures(), Bindings: len(w.Board.Substitution())}
		events = append(events, search.Overgenerated{Example: *wrong}, back)
	}
	w.Problem, w.Guess, w.Guesses, w.earlier = Problem{Manual: true}, nil, nil, nil
	w.play(events)
	return err
}

// revise changes the grammar by some events, and sums up as the round before did.
func (w *roundWork) revise(events []grammar.Event) {
	end, concluded := w.End.(Concluded)
	if !concluded || w.Problem.Manual {
		w.play(events)
		return
	}
	w.emit(events...)
	w.Grammar = w.Board.Grammar()
	if !w.Grammar.IsRenamingOf(w.Guess) {
		end.Choice = search.Consistent
	}
	end.Grammar = w.inOrder(w.Readable(), w.Board.Names())
	end.Language = shortest(w.ctx, end.Grammar, w.Guess)
	end.Language.Lost = w.lost(end.Grammar, w.earlier)
	if w.Move.Merge {
		w.earlier, w.Guesses = nil, slices.Clone(w.Guesses)
		w.Guesses[len(w.Guesses)-1].Lost = end.Language.Lost
	}
	w.Guess, w.End = end.Grammar, end
	w.emit(end)
}

// lost returns sentences that an earlier grammar has and g lacks, other than those marked as wrong.
func (w *roundWork) lost(g, earlier *grammar.Grammar) []grammar.Sentence {
	if g == nil || earlier == nil || g == earlier || w.Words() > MaxSteppedWords {
		return nil
	}
	negatives := w.Sample.Negatives()
	return slices.DeleteFunc(g.Lost(w.ctx, earlier), func(s grammar.Sentence) bool {
		return slices.ContainsFunc(negatives, func(e grammar.Example) bool { return slices.Equal(e.Words, s) })
	})
}

// keepNames gives the variables of a new result the names that their phrases had in the round before.
// It reports whether there were any.
func (w *roundWork) keepNames() (named bool) {
	old := w.before.Board
	if old == nil || w.Board == nil {
		return false
	}
	inUse := func(name grammar.Type) bool { return slices.Contains(w.Board.Names(), name) }
	missing := slices.DeleteFunc(old.Names(), inUse)
	for i := 0; len(missing) > 0 && i < old.Structures(); i++ {
		before := old.Derivation(i)
		for j := range w.Board.Structures() {
			for node, phrase := range before.Nodes() {
				at := slices.Index(missing, phrase.Type)
				if at >= 0 && w.Board.Structure(j).Equal(before.Structure) {
					w.emit(w.Board.NamePhrase(grammar.Node{Structure: j, Index: node}, missing[at])...)
					missing, named = slices.Delete(missing, at, at+1), true
				}
			}
		}
	}
	return named
}

// inOrder puts the words of a grammar in the order of the sample, where a search has taken another.
// It names the variables anew, but for those to keep.
func (s State) inOrder(g *grammar.Grammar, keep []grammar.Type) *grammar.Grammar {
	if g == nil || len(s.Sentences) == 0 {
		return g
	}
	return g.InOrder(s.Sample.Vocabulary()).Renamed(keep...)
}
