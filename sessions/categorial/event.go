package categorial

import (
	"context"
	"slices"

	"pupil/grammar"
	"pupil/grammar/search"
	"pupil/sessions/run"
)

// The steps of a grammar session are the events of packages grammar and search,
// and those in this file.

// Posed opens a task, or a problem with a new sample or bound.
type Posed struct {
	grammar.ForeignEvent
	Added []string // what the sample has just gained
}

// Skipped stands for steps that are not kept. The next ones go on from Board,
// which is nil if the sample is too large to step through.
type Skipped struct {
	grammar.ForeignEvent
	Board *grammar.Board
}

// Concluded is the answer to a problem.
type Concluded struct {
	grammar.ForeignEvent
	search.Result
	Cover    []string // the hitting set, in a reduction
	Language Shortest
}

// Played sums up where manual play stands after a move.
type Played struct {
	grammar.ForeignEvent
	Before   *grammar.Grammar // nil at the general form
	Language Shortest
}

// Merging says that the unifications which follow bring back sentences that the last guess lost.
type Merging struct{ grammar.ForeignEvent }

// Solved ends the unification of two given types.
type Solved struct {
	grammar.ForeignEvent
	Type         grammar.Type // zero if they have no unifier
	Substitution []grammar.Binding
	Failed       grammar.Failed
}

// Parsed is one step of a parse: the first Done of its applications, parts
// before wholes. The verdict comes in one more step.
type Parsed struct {
	grammar.ForeignEvent
	Phrase       Phrase
	Parse        grammar.Parse
	Readings     grammar.Count // zero if there were too many ways to try
	Done         int
	Applications int
}

// IsVerdict reports whether this is the last step of the parse.
func (p Parsed) IsVerdict() bool { return p.Done > p.Applications }

// Generated is one member of a grammar's language. The step after the last
// member has the length of the listing as its Index.
type Generated struct {
	grammar.ForeignEvent
	Listing grammar.Listing
	Index   int
}

// Corrected says, in a replay, that an action was undone, restored or amended.
type Corrected struct {
	grammar.ForeignEvent
	Aside run.Aside
}

// A Shortest is the shortest sentences of a grammar.
type Shortest struct {
	Sentences []grammar.Sentence
	New       []grammar.Sentence // those that the grammar before it lacked
	Lost      []grammar.Sentence // those of the grammar before it that this one lacks
	Complete  bool
}

// shortest lists nothing for a grammar so large that a list would tell nothing.
func shortest(ctx context.Context, g, before *grammar.Grammar) Shortest {
	const mostTypes, mostWords, mostSentences = 120, 9, 150
	if g == nil || g.SumValue() > mostTypes {
		return Shortest{}
	}
	listing, _ := g.Sentences(ctx, mostWords, mostSentences) // whoever cancels drops the round
	seen := Shortest{Sentences: listing.Sentences(), Complete: listing.Complete}
	if before != nil {
		seen.New = slices.DeleteFunc(listing.Sentences(), before.Accepts)
	}
	return seen
}

// List lists the language that a session of [GenerateLanguage] asks for.
func (s *Setup) List(ctx context.Context, g *grammar.Grammar) (grammar.Listing, error) {
	if s.Strings {
		return g.Sentences(ctx, s.MaxWords, s.Limit)
	}
	return g.Structures(ctx, s.MaxWords, s.Limit)
}
