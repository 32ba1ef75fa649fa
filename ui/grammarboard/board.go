// Package grammarboard shows one step of a grammar session: in words, as data,
// and as panes on a canvas. It knows no terminal, so the screen, line mode and
// exports all use it.
package grammarboard

import (
	"pupil/grammar"
	"pupil/grammar/search"
	"pupil/grammar/teach"
	"pupil/sessions/categorial"
	"pupil/ui/draw"
)

// A Board shows one step of a grammar session.
type Board struct {
	Deck  draw.Deck
	Setup *categorial.Setup
	Note  string // the lecturer's, on this step
	// ASCII writes a binding with :=, since an ASCII arrow would read as “less than”.
	ASCII bool
	// Trial, if set, is shown in place of the step's structure.
	Trial *categorial.Parsed
	// Pick, if set, is marked in the lexicon.
	Pick *Pick

	style grammar.Style
	fold
	browsed int                     // how far from the step's own structure the person has leafed
	written map[grammar.Type]string // the small types, which most steps write again
	seen    *view                   // worked out when first needed
	fronted string                  // the note that was brought to the front of a small screen
	behind  int                     // the pane that had the focus before
}

// A Pick is a pair of types being chosen, counted from 0 in a row of the lexicon.
type Pick struct {
	Row, Cell int
	First     int // -1 until it is chosen
}

// A fold is what the events of a round add up to, so far.
type fold struct {
	round       *categorial.Round
	applied     int
	board       *grammar.Board
	structure   int
	nodes       []grammar.Node  // what the step is about
	unification []grammar.Event // the latest, until something else happens
	choices     []grammar.Event // in force
	ledger      grammar.Ledger

	// The rest is worked out when first needed.
	rows     []grammar.Row      // of the board, which most steps leave as they are
	ending   widths             // of the lexicon after the round
	ranks    map[string]int     // of the words in the sample
	showcase []grammar.Sentence // of the grammar that the round ends with
}

// New returns a board at no step yet.
func New(setup *categorial.Setup) *Board {
	return &Board{Setup: setup, style: setup.Style(), written: map[grammar.Type]string{}}
}

// Seek moves to a step.
func (b *Board) Seek(step *categorial.Step) {
	moment := categorial.MomentOf(step)
	round, event := moment.Round, moment.Index
	b.browsed, b.seen = 0, nil
	if round != b.round || event < b.applied-1 {
		b.fold = fold{round: round}
		b.restart(round.From)
	}
	for ; b.applied <= event; b.applied++ {
		b.apply(b.round.Events[b.applied])
	}
	b.Deck.Follow()
}

func (f *fold) restart(from *grammar.Board) {
	f.board, f.structure = nil, 0
	if from != nil {
		f.board, f.structure = from.Clone(), from.Structures()-1
	}
	f.nodes, f.unification, f.choices, f.rows, f.ledger = nil, nil, nil, nil, grammar.Ledger{}
}

func (f *fold) apply(event grammar.Event) {
	if f.board != nil {
		f.board.Apply(event)
	}
	if f.ledger.Note(event) {
		f.rows = nil
	}
	switch e := event.(type) {
	case grammar.Began:
		f.about(e.AtA, e.AtB)
		f.unification = []grammar.Event{e}
	case grammar.Compared, grammar.Checked, grammar.Bound, grammar.Matched, grammar.Failed,
		grammar.Unified, categorial.Solved:
		f.unification = append(f.unification, e)
	case grammar.Undone, categorial.Concluded, categorial.Played:
		if _, failed := f.failure(); !failed {
			f.about()
		}
	case grammar.Rooted:
		f.about(e.Node)
	case grammar.Grew:
		f.about(e.Node)
	case grammar.Assigned:
		f.about(e.Node)
	case categorial.Skipped:
		f.restart(e.Board)
	default:
		if !f.applyTeaching(event) {
			f.applySearch(event)
		}
	}
}

func (f *fold) applySearch(event grammar.Event) {
	keep := func(depth int) { f.choices = f.choices[:min(max(depth, 0), len(f.choices))] }
	f.about()
	switch e := event.(type) {
	case search.Chose:
		keep(e.Depth - 1)
		f.choices = append(f.choices, e)
		f.about(e.AtA, e.AtB)
	case search.Analysed:
		keep(e.Depth - 1)
		f.choices = append(f.choices, e)
	case search.Backtracked:
		keep(e.To)
	case search.Restarted, search.Trying, search.Replaying:
		keep(0)
	case search.Forced:
		f.about(e.AtA, e.AtB)
	case search.Separated:
		f.about(e.AtA, e.AtB)
	case search.Seeded:
		f.about(e.Nodes...)
	case search.Opened:
		f.about(e.Nodes...)
	case search.Overfull:
		f.about(e.Nodes...)
	}
}

func (f *fold) about(nodes ...grammar.Node) {
	f.nodes, f.unification = nodes, nil
	if len(nodes) > 0 && !nodes[len(nodes)-1].IsGiven() {
		f.structure = nodes[len(nodes)-1].Structure
	}
}

func (f *fold) failure() (grammar.Failed, bool) { return Trace{Events: f.unification}.failure() }

func (f *fold) bindings() []grammar.Binding { return Trace{Events: f.unification}.bindings() }

// Event returns what happens at the step.
func (b *Board) Event() grammar.Event { return b.round.Events[b.applied-1] }

// Browse shows a structure of the sample before or after the one on show.
func (b *Board) Browse(by int) {
	b.browsed += by
	b.seen = nil
}

// IsResult reports whether a step is the outcome of a move.
func IsResult(event grammar.Event) bool {
	switch e := event.(type) {
	case categorial.Concluded, categorial.Played, categorial.Solved, categorial.Corrected,
		teach.Proposed, teach.Accepted, teach.Stopped:
		return true
	case categorial.Parsed:
		return e.IsVerdict()
	case categorial.Generated:
		return e.Index == len(e.Listing.Structures)
	}
	return false
}

// IsMilestone reports whether a step ends something whole: a
// structure's general form, a unification, a parse. A summary shows just these.
func IsMilestone(step *categorial.Step) bool {
	moment := categorial.MomentOf(step)
	switch event := moment.Event(); event.(type) {
	case grammar.Assigned:
		rest := moment.Round.Events[moment.Index+1:]
		if len(rest) == 0 {
			return true
		}
		switch rest[0].(type) {
		case grammar.Assigned, grammar.Grew:
			return false
		}
		return true
	case categorial.Posed, categorial.Skipped, categorial.Generated, grammar.Unified, grammar.Failed,
		search.Backtracked, search.Restarted, search.Trying, search.Overgenerated, grammar.Given,
		teach.Asked, teach.Answered, teach.Refuted, teach.Told, teach.Lost, teach.Reconsidered, teach.Wanted:
		return true
	default:
		return IsResult(event)
	}
}
