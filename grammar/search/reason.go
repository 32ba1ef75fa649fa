package search

import (
	"fmt"
	"strings"

	"pupil/grammar"
)

// A Reason is the short argument for an answer.
type Reason interface {
	// Explain gives the argument as a sentence, with types in the given notation.
	Explain(grammar.Notation) string
}

// TooManyWords says that even one type for each word is over the bound.
type TooManyWords struct {
	Words int
	Class Class
}

// NoUnifier says that the rigid learner met two types of a word that clash.
type NoUnifier struct{ grammar.Clash }

// Clashing says that the types of each entry clash pairwise in the general form,
// so that their words need more types than the class allows.
type Clashing struct {
	Entries []grammar.Entry
	Class   Class
}

// Exhausted says that every possibility failed, for no one short reason.
type Exhausted struct {
	Class     Class
	Negatives bool // some may have failed by generating a negative example
}

// RigidOvergenerates says that the most general rigid grammar, and so every other, generates a negative example.
type RigidOvergenerates struct{ Example grammar.Example }

// FixedTooLarge says that the fixed entries alone are over the bound.
type FixedTooLarge struct{ Class Class }

// Conflict says that the sample is at odds with itself, so that no class has a grammar for it.
type Conflict struct{ Err error }

// Unreachable says that no unifications lead to the target. It may fail to generate a structure of the sample.
type Unreachable struct{ Missing *grammar.Structure }

// TooFewSteps says that the class has a grammar, but not within so many steps.
type TooFewSteps struct {
	Steps    int
	Class    Class
	ToTarget bool // it is a given grammar that is too far
}

// AlwaysYes says that sentences fit any class with room for the types t and t/t.
type AlwaysYes struct{ Sentence grammar.Type }

func (r TooManyWords) Explain(grammar.Notation) string {
	return fmt.Sprintf("Each of the %d words needs a type, which is already too many for a %v grammar.",
		r.Words, r.Class)
}

func (r NoUnifier) Explain(n grammar.Notation) string {
	a, b := n.Format(r.Failed.A), n.Format(r.Failed.B)
	var why string
	switch r.Failed.Failure {
	case grammar.SlashClash:
		why = fmt.Sprintf("%s and %s take their arguments on opposite sides", a, b)
	case grammar.ConstantClash:
		if r.Failed.B.Kind() == grammar.Primitive {
			a, b = b, a
		}
		why = fmt.Sprintf("%s is a constant, and cannot become the functor %s", a, b)
	default:
		why = fmt.Sprintf("%s occurs in %s, and would have to contain itself", a, b)
	}
	return fmt.Sprintf("A rigid grammar gives %q one type, but %s and %s do not unify: %s.",
		r.Word, n.Format(r.A), n.Format(r.B), why)
}

func (r Clashing) Explain(n grammar.Notation) string {
	const listed = 8
	var parts []string
	for _, e := range r.Entries[:min(len(r.Entries), listed)] {
		var types []string
		for _, t := range e.Types {
			types = append(types, n.Format(t))
		}
		whose := fmt.Sprintf(" of %q", e.Word)
		if e.Word == "" {
			whose = ""
		}
		parts = append(parts, fmt.Sprintf("these %d types%s clash pairwise: %s",
			len(types), whose, strings.Join(types, ", ")))
	}
	if more := len(r.Entries) - listed; more > 0 {
		parts = append(parts, fmt.Sprintf("and so on for %d more", more))
	}
	return fmt.Sprintf("No %v grammar has room for the sample, because %s.", r.Class, strings.Join(parts, "; "))
}

func (r Exhausted) Explain(grammar.Notation) string {
	if r.Negatives {
		return fmt.Sprintf("Every way to reach a %v grammar ends in a clash, or generates a negative example.", r.Class)
	}
	return fmt.Sprintf("Every way to reach a %v grammar ends in types that do not unify.", r.Class)
}

func (r RigidOvergenerates) Explain(grammar.Notation) string {
	return fmt.Sprintf("Every rigid grammar for the sample generates %q, which is marked as wrong.", r.Example.Text())
}

func (r FixedTooLarge) Explain(grammar.Notation) string {
	return fmt.Sprintf("The fixed entries alone have too many types for a %v grammar.", r.Class)
}

func (r Conflict) Explain(grammar.Notation) string {
	return fmt.Sprintf("No grammar will do: %v.", r.Err)
}

func (r Unreachable) Explain(grammar.Notation) string {
	if r.Missing != nil {
		return fmt.Sprintf("Unifying only adds structures, and the grammar does not generate %v.", r.Missing)
	}
	return "The grammar generates the sample, but it has a type or an equality that no unification within a word gives."
}

func (r TooFewSteps) Explain(grammar.Notation) string {
	if r.ToTarget {
		return fmt.Sprintf("The general form reaches the grammar, "+
			"but the number of steps that it takes is more than %d.", r.Steps)
	}
	return fmt.Sprintf("There is a %v grammar, but the number of steps that it takes is more than %d.",
		r.Class, r.Steps)
}

func (r AlwaysYes) Explain(grammar.Notation) string {
	return fmt.Sprintf("Two types for each word are always enough for sentences: "+
		"with %[1]v and %[1]v/%[1]v, every string of words is one.", r.Sentence)
}
