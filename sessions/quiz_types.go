package sessions

import (
	"errors"
	"fmt"

	"pupil/grammar"
)

// maxQuizType bounds the text of a type, and with it that of a unifier, which
// can be exponentially longer.
const maxQuizType = 120

// QuizTypes are two types that a question is about. Every primitive but t is a variable.
type QuizTypes struct {
	A, B     grammar.Type
	Bindings []grammar.Binding // in the order in which they are made
	Unified  grammar.Type      // zero if they do not unify
	Failed   grammar.Failed
}

func readQuizType(text string) (grammar.Type, error) {
	if len(text) > maxQuizType {
		return grammar.Type{}, fmt.Errorf("the type has %d characters, and a quiz takes up to %d", len(text), maxQuizType)
	}
	return grammar.ReadType("type", text, grammar.Lambek)
}

func solveTypes(q QuizQuestion, p *QuizProblem) error {
	if len(q.Types) != 2 {
		return errors.New(`it needs two "types"`)
	}
	a, errA := readQuizType(q.Types[0])
	b, errB := readQuizType(q.Types[1])
	if err := errors.Join(errA, errB); err != nil {
		return err
	}
	switch p.Types = new(NewQuizTypes(a, b)); {
	case q.Ask == AskUnify:
		p.Solution.Choice = AskUnify.Choices()[p.Types.Failed.Failure]
	case p.Types.Unified.IsZero():
		return fmt.Errorf("%v and %v do not unify", a, b)
	default:
		p.Solution.Type = p.Types.Unified.String()
	}
	return nil
}

// NewQuizTypes unifies two types.
func NewQuizTypes(a, b grammar.Type) QuizTypes {
	result := QuizTypes{A: a, B: b}
	for _, event := range unifyTypes((&GrammarSetup{}).Style(), [2]grammar.Type{a, b}) {
		switch e := event.(type) {
		case grammar.Bound:
			result.Bindings = append(result.Bindings, grammar.Binding{Variable: e.Variable, To: e.To})
		case Solved:
			result.Unified, result.Failed = e.Type, e.Failed
		}
	}
	return result
}

// IsCommonInstance reports whether some binding turns both types into the one written.
func (u *QuizTypes) IsCommonInstance(text string) bool {
	instance, err := readQuizType(text)
	if err != nil || u.Unified.IsZero() {
		return false
	}
	sentence := grammar.Atom((&GrammarSetup{}).Style().Sentence)
	bound := map[grammar.Type]grammar.Type{sentence: sentence}
	var match func(general, t grammar.Type) bool
	match = func(general, t grammar.Type) bool {
		if general.Kind() != grammar.Primitive {
			return general.Kind() == t.Kind() && match(general.Result(), t.Result()) && match(general.Argument(), t.Argument())
		}
		if _, isBound := bound[general]; !isBound {
			bound[general] = t
		}
		return bound[general] == t
	}
	return match(u.Unified, instance)
}

// sameShape reports whether two types differ only in the names of their variables.
func sameShape(a, b grammar.Type) bool {
	renamed := func(t grammar.Type) grammar.Type {
		return grammar.New(grammar.Style{}, grammar.Entry{Word: "word", Types: []grammar.Type{t}}).Renamed().Types("word")[0]
	}
	return renamed(a) == renamed(b)
}
