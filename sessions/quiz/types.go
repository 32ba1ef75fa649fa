package quiz

import (
	"errors"
	"fmt"

	"pupil/grammar"
)

// maxType bounds the text of a type, and with it that of a unifier, which
// can be exponentially longer.
const maxType = 120

// Types are two types that a question is about. Every primitive but t is a variable.
type Types struct {
	A, B     grammar.Type
	Bindings []grammar.Bound // in the order in which they are made
	Unified  grammar.Type    // zero if they do not unify
	Failed   grammar.Failed
}

func readType(text string) (grammar.Type, error) {
	if len(text) > maxType {
		return grammar.Type{}, fmt.Errorf("the type has %d characters, and a quiz takes up to %d", len(text), maxType)
	}
	return grammar.ReadType("type", text, grammar.Lambek)
}

func solveTypes(q Question, p *Problem) error {
	if len(q.Types) != 2 {
		return errors.New(`it needs two "types"`)
	}
	a, errA := readType(q.Types[0])
	b, errB := readType(q.Types[1])
	if err := errors.Join(errA, errB); err != nil {
		return err
	}
	p.Types = new(NewTypes(a, b))
	switch {
	case q.Ask == AskUnify:
		p.Solution.Choice = AskUnify.Choices()[p.Types.Failed.Failure]
	case p.Types.Unified.IsZero():
		return fmt.Errorf("%v and %v do not unify", a, b)
	default:
		p.Solution.Type = p.Types.Unified.String()
	}
	return nil
}

// NewTypes unifies two types.
func NewTypes(a, b grammar.Type) Types {
	sentence := grammar.Style{}.WithDefaults().Sentence
	mark := grammar.Replacer(func(t grammar.Type) grammar.Type {
		if t.Name() == sentence {
			return t
		}
		return grammar.Variable(t.Name())
	})
	u := grammar.UnifyTypes(mark(a), mark(b))
	result := Types{A: a, B: b, Failed: u.Failed}
	if !u.Type.IsZero() {
		result.Unified = grammar.Replacer(func(t grammar.Type) grammar.Type { return grammar.Atom(t.Name()) })(u.Type)
	}
	for _, event := range u.Steps {
		if binding, ok := event.(grammar.Bound); ok {
			result.Bindings = append(result.Bindings, binding)
		}
	}
	return result
}

// IsCommonInstance reports whether some binding turns both types into the one written.
func (u *Types) IsCommonInstance(text string) bool {
	instance, err := readType(text)
	if err != nil || u.Unified.IsZero() {
		return false
	}
	sentence := grammar.Atom(grammar.Style{}.WithDefaults().Sentence)
	bound := map[grammar.Type]grammar.Type{sentence: sentence}
	var match func(general, t grammar.Type) bool
	match = func(general, t grammar.Type) bool {
		if general.Kind() != grammar.Primitive {
			return general.Kind() == t.Kind() &&
				match(general.Result(), t.Result()) && match(general.Argument(), t.Argument())
		}
		_, isBound := bound[general]
		if !isBound {
			bound[general] = t
		}
		return bound[general] == t
	}
	return match(u.Unified, instance)
}

// sameShape reports whether two types differ only in the names of their variables.
func sameShape(a, b grammar.Type) bool {
	renamed := func(t grammar.Type) grammar.Type {
		entry := grammar.Entry{Word: "word", Types: []grammar.Type{t}}
		return grammar.New(grammar.Style{}, entry).Renamed().Types("word")[0]
	}
	return renamed(a) == renamed(b)
}
