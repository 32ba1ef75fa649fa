package categorial

import (
	"context"
	"errors"
	"fmt"

	"pupil/grammar"
	"pupil/grammar/search"
	"pupil/grammar/teach"
)

// A State is where a grammar session stands between moves. Nothing in it ever changes.
type State struct {
	Problem Problem
	Sample  grammar.Sample // empty in a reduction
	// The positive examples are either all structures, or sentences with as much structure as is known.
	Structures []*grammar.Structure
	Sentences  []grammar.Example
	Notices    []string         // how a file of sentences was read; only Load sets them
	Board      *grammar.Board   // nil where nothing is learned step by step
	Grammar    *grammar.Grammar // what the lexicon is now, if there is one
	Guess      *grammar.Grammar // the last answer's grammar, if it had one
	Guesses    []Guess          // since the problem was chosen
	// End is the latest outcome: a Concluded, Played, Solved, Parsed or Generated.
	// A parse is one only in a session that is about parsing. It is nil before any.
	End grammar.Event

	// Teaching is set in a session in which the learner asks questions.
	Teaching *Teaching

	reduction *search.Reduction
	earlier   *grammar.Grammar // the guess before the last, if that one lost sentences
}

// Teaching is what a teacher has said besides the sample.
type Teaching struct {
	Answers   []teach.Answered // in order
	Proposals int              // that were judged
}

// A Guess is the answer to a sample of some size.
type Guess struct {
	Size    int
	Answer  search.Answer
	Changed bool               // from the guess before it
	Lost    []grammar.Sentence // of those that it had
}

// Allows reports why a move cannot be made here, if it cannot.
func (s State) Allows(setup *Setup, m Move) (err error) {
	switch {
	case len(m.Add) > 0 && setup.Task == UnifyTypes:
		_, err = setup.ReadTypes(m.Add)
	case len(m.Add) > 0 && setup.Task == LearnGrammar:
		err = s.checkAdded(setup, m.Add)
	case m.Rename != nil:
		_, err = s.renaming(m.Rename)
	case m.Merge && s.CanMerge():
	case m.Unify != nil && s.Board != nil:
		_, err = s.Board.Unify(m.Unify.Word, m.Unify.Types[0]-1, m.Unify.Types[1]-1)
	case m.Solve != nil && setup.Searches() && setup.Grammar == "":
		if err = s.check(setup, *m.Solve); err == nil && m.Solve.Manual && s.Words() > MaxSteppedWords {
			err = errTooLargeToPlay
		}
	case m.Retry && setup.Searches():
	case m.Parse != "" && s.Grammar != nil:
		_, err = ReadPhrase("sentence", m.Parse, s.Grammar)
	default:
		err = errors.New("that move does not belong at this point of the session")
	}
	return err
}

var errTooLargeToPlay = fmt.Errorf("manual play is for samples of up to %d words", MaxSteppedWords)

// A Round is the steps that one move, or the start of the session, leads
// to, and the state after them. It never changes.
type Round struct {
	Move   *Move          // nil for the start
	From   *grammar.Board // what the events are folded into; nil if they change no board
	Events []grammar.Event
	Start  int // how many steps come before it
	State

	names      []string       // of the events that are landmarks
	uses       map[string]int // of each name, up to the end of the round
	unrecorded *Result
}

// roundWork works out one round.
type roundWork struct {
	*Round
	ctx      context.Context
	setup    *Setup
	before   *Round
	recorded *Result
	watch    Watch
}

func (w *roundWork) emit(events ...grammar.Event) {
	w.Events = append(w.Events, events...)
	for i := 0; w.Board != nil && i < len(events); i++ {
		w.Board.Apply(events[i])
	}
}

func (w *roundWork) open() (err error) {
	if w.State, err = w.setup.read(); err != nil {
		return err
	}
	switch w.setup.Task {
	case UnifyTypes:
		return w.unifyTypes(w.setup.Lines)
	case GenerateLanguage:
		w.emit(Posed{})
		listing, err := w.setup.List(w.ctx, w.Grammar)
		for i := range len(listing.Structures) + 1 {
			w.End = Generated{Listing: listing, Index: i}
			w.emit(w.End)
		}
		return err
	}
	w.emit(Posed{})
	return w.learn(nil)
}

func (w *roundWork) move(m Move) (err error) {
	last := w.before
	if err := last.Allows(w.setup, m); err != nil {
		return err
	}
	w.State, w.From = last.State, last.Board
	if w.Board != nil {
		w.Board = w.Board.Clone()
	}
	switch {
	case m.Parse != "":
		return w.parse(m.Parse)
	case m.Unify != nil:
		return w.unifyPair(*m.Unify)
	case m.Rename != nil:
		events, err := w.renaming(m.Rename)
		w.revise(events)
		return err
	case m.Merge:
		w.revise(append([]grammar.Event{Merging{}}, w.Board.Regain(w.earlier, w.Sample.Negatives())...))
		return nil
	case w.setup.Task == UnifyTypes:
		return w.unifyTypes(m.Add)
	case len(m.Add) > 0:
		return w.add(m.Add)
	case m.Solve != nil:
		w.Problem, w.Guesses = *m.Solve, nil
	case len(w.Guesses) > 0: // the search that is tried again
		w.Guesses = w.Guesses[:len(w.Guesses)-1]
	}
	w.emit(Posed{})
	return w.learn(nil)
}

// learn starts from the general form. It keeps a guess that still fits.
func (w *roundWork) learn(guess *grammar.Grammar) error {
	switch {
	case w.HasPositives() && !w.Problem.Manual:
		return w.solve(guess)
	case w.Words() > MaxSteppedWords:
		return errTooLargeToPlay
	}
	w.From, w.Grammar, w.Guess = grammar.NewBoard(w.setup.Style()), nil, nil
	w.emitAfterKnown(w.generalForm())
	if w.HasPositives() || w.setup.Grammar != "" {
		w.play(nil)
	}
	return nil
}

// generalForm returns the events that lead to it from an empty board, given entries included.
func (w *roundWork) generalForm() (events []grammar.Event) {
	given := grammar.Given{Entries: w.Sample.Fixed, Fixed: true}
	if w.setup.Grammar != "" {
		g, _ := grammar.ReadGrammar("grammar", w.setup.Grammar, w.setup.Style()) // checked with the set-up
		given = grammar.Given{Entries: g.Entries()}
	}
	board := grammar.NewBoard(w.setup.Style())
	if len(given.Entries) > 0 {
		events = append(events, given)
		board.Apply(given)
	}
	return append(events, board.Add(w.Structures...)...)
}

func (w *roundWork) add(lines []string) (err error) {
	known := len(w.Structures)
	if w.State, err = w.with(w.setup, lines); err != nil {
		return err
	}
	w.emit(Posed{Added: lines})
	switch {
	case w.Board == nil || w.Words() > MaxSteppedWords:
	case w.Problem.Manual && w.setup.Strings:
		w.Problem = w.setup.Problem // the new sentence has no structure until a search finds one
	case w.Problem.Manual && !w.onlyAddsStructures():
	case w.Problem.Manual:
		w.play(w.Board.Add(w.Structures[known:]...))
		return nil
	case w.Problem.IsRigid() && len(w.Structures) == w.Size() && len(w.Sample.Fixed) == 0 && w.Guess != nil:
		return w.addRigidly(w.Structures[known:])
	}
	return w.learn(w.Guess)
}

// onlyAddsStructures reports whether the board can go on as it is after a move that adds lines.
func (w *roundWork) onlyAddsStructures() bool {
	sameFixed := fmt.Sprint(w.Sample.Fixed) == fmt.Sprint(w.before.Sample.Fixed)
	return sameFixed && w.overgeneration(w.Board.Add(w.Structures...)) == nil
}

// addRigidly goes on from the last guess, since the rigid learner never has to take a binding back.
func (w *roundWork) addRigidly(structures []*grammar.Structure) error {
	w.emit(w.Board.Add(structures...)...)
	events, clash, err := w.Board.MakeRigid(w.ctx)
	w.emit(events...)
	if clash != nil {
		w.conclude(search.Result{Answer: search.No, Reason: search.NoUnifier{Clash: *clash}}, nil)
	} else if err == nil {
		w.conclude(search.Result{
			Answer:     search.Yes,
			Grammar:    w.Board.Grammar().Renamed(w.Board.Names()...),
			Choice:     search.Minimal,
			Structures: w.Structures,
		}, nil)
	}
	return err
}

func (w *roundWork) play(events []grammar.Event) {
	w.emit(events...)
	before := w.Grammar
	w.Grammar = w.Board.Grammar()
	w.End = Played{Before: before, Language: shortest(w.ctx, w.Grammar, before)}
	w.emit(w.End)
}

func (w *roundWork) unifyTypes(lines []string) error {
	pairs, err := w.setup.ReadTypes(lines)
	if err != nil {
		return err
	}
	for _, pair := range pairs {
		w.emit(w.setup.unify(pair)...)
		w.End = w.Events[len(w.Events)-1]
	}
	return nil
}

func (w *roundWork) parse(text string) error {
	phrase, err := ReadPhrase("sentence", text, w.Grammar)
	if err != nil {
		return err
	}
	verdict := phrase.Parse(w.Grammar)
	step := verdict
	for step.Done = range verdict.Done + 1 {
		w.emit(step)
	}
	return nil
}
