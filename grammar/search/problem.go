// Package search decides whether a sample has a categorial grammar of bounded
// value, and finds one: the consistency problems of Costa Florêncio and Fernau
// (2012). Most are NP-complete, so every search can be cancelled.
//
// Every grammar that generates a sample contains an instance of the sample's
// general form. It is therefore enough to decide which occurrences of each word
// share a type, and to unify those.
package search

import (
	"errors"
	"fmt"

	"pupil/grammar"
)

// A Problem asks for a grammar of a class that generates a sample.
type Problem struct {
	// The sample is either structures, or sentences with as much structure as is known. Repeats count once.
	Structures []*grammar.Structure
	Sentences  []grammar.Example
	// Negatives must not be generated.
	Negatives []grammar.Example
	// Fixed words have just these types. They count towards the bound like any others.
	Fixed []grammar.Entry

	Class Class
	// Least asks for the least Class.K that has a grammar, and ignores the K given.
	Least bool
	// Steps, if not nil, bounds the unifications that lead from the general form
	// to the grammar. One step unifies two types of one word.
	Steps *int
	// Target, if not nil, takes the place of the class: the steps must lead to it, up to the names of variables.
	Target *grammar.Grammar
	// Minimal asks for Kanazawa's choice: a grammar whose structure language is
	// minimal under inclusion. It takes exponential time, and needs structures.
	Minimal bool
	// Guess, if not nil, is the answer as long as it solves the problem. Passing
	// the last answer with each larger sample makes the guesses converge.
	Guess *grammar.Grammar

	Style grammar.Style
}

// Check reports what is wrong with a problem, as [Solve] would.
func (p Problem) Check() error {
	switch {
	case len(p.Structures) == 0 && len(p.Sentences) == 0:
		return errors.New("the sample is empty: give at least one structure or sentence")
	case len(p.Structures) > 0 && len(p.Sentences) > 0:
		return errors.New("the sample has both structures and sentences: give one kind")
	case !p.Least && p.Class.K < 1:
		return fmt.Errorf("the bound is %d: it must be at least 1", p.Class.K)
	case p.Class.Measure == Holder && (p.Class.P < 1 || p.Class.P > MaxPower):
		return fmt.Errorf("the power of the Hölder norm is %d: it must be from 1 to %d", p.Class.P, MaxPower)
	case p.Steps != nil && *p.Steps < 0:
		return fmt.Errorf("the number of steps is %d: it must be at least 0", *p.Steps)
	case p.Steps != nil && (p.Least || p.Minimal):
		return errors.New("a bound on steps goes with a given class, not with a least or minimal grammar")
	case p.Steps != nil && p.Class.Measure == Distinct:
		return errors.New("a step unifies types of one word, " +
			"so a bound on steps does not go with one on distinct types")
	case p.Target != nil && (p.Steps == nil || len(p.Sentences)+len(p.Fixed) > 0):
		return errors.New("reaching a grammar needs a number of steps, " +
			"and a sample of structures without fixed entries")
	case p.Minimal && len(p.Sentences) > 0:
		return errors.New("a minimal grammar needs structures: inclusion of string languages is undecidable")
	}
	for i, s := range p.Sentences {
		if len(s.Words) == 0 {
			return fmt.Errorf("sentence %d is empty: no categorial grammar generates the empty sentence", i+1)
		}
	}
	return p.Style.Check()
}

// Answer says whether the grammar asked for exists.
type Answer uint8

const (
	Unknown Answer = iota // the search was stopped first
	Yes
	No
)

func (a Answer) String() string { return [...]string{"unknown", "yes", "no"}[a] }

// Choice says what is known of a grammar beyond its solving the problem.
type Choice uint8

const (
	Consistent Choice = iota // others of the class may generate less
	Minimal                  // no other of the class generates the sample and strictly fewer structures
	Kept                     // it is Problem.Guess
)

func (c Choice) String() string { return [...]string{"consistent", "minimal", "kept"}[c] }

// A Result is the answer to a Problem.
type Result struct {
	Answer Answer
	// Grammar has been checked against the sample by the parser. There is one
	// with Yes, and with Unknown the best so far of a Least problem.
	Grammar *grammar.Grammar
	Choice  Choice
	// Structures is the sample, or the analysis chosen for each sentence, in
	// the order in which the search took them up.
	Structures []*grammar.Structure
	// Steps is how many unifications were used, if Problem.Steps bounds them.
	Steps int
	// Reason says why the answer is No. With Yes it is nil or [AlwaysYes].
	Reason Reason
	Progress
}

// Progress is how far a search has got.
type Progress struct {
	// Lower and Upper enclose the optimum of a Least problem, and are otherwise 0.
	Lower, Upper int
	Choices      int
	DeadEnds     int
}

// A Watch follows a search. Its functions, which may be nil, are called on the
// goroutine that searches.
type Watch struct {
	// Observe gets the events of package grammar and of this one; [Finished] is
	// the last. Folded into a [grammar.Board] they end at the grammar found, up
	// to the names of variables.
	Observe grammar.Observer
	// Progress is called when a bound moves, and every few milliseconds of search.
	Progress func(Progress)
}
