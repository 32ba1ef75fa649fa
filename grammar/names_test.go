package grammar_test

import (
	"slices"
	"testing"

	"pupil/grammar"
)

func TestANameOutlivesTheBindingOfItsVariable(t *testing.T) {
	structures, err := grammar.ReadStructures("", "ba(ann,sleeps)\nba(she,sleeps)")
	if err != nil {
		t.Fatal(err)
	}
	name := grammar.Atom("NP")
	for _, subject := range []int{0, 2} { // whichever of the two is bound
		var bindings []grammar.Bound
		w := grammar.NewWorkspace(grammar.Style{}, func(event grammar.Event) {
			if e, ok := event.(grammar.Bound); ok {
				bindings = append(bindings, e)
			}
		})
		w.Add(structures...)
		w.Name([]grammar.Term{w.Leaves()[subject].Term}, []grammar.Type{name})
		other := w.Type(w.Leaves()[2-subject].Term)
		w.Unify(w.Leaves()[1], w.Leaves()[3], grammar.NoCause)
		if len(bindings) != 1 || bindings[0].Variable != other || bindings[0].To != name {
			t.Errorf("with leaf %d named, %v should become NP, but: %v", subject, other, bindings)
		}
	}
}

func TestSubstituteEndsOnBindingsThatGoRound(t *testing.T) {
	a, b := grammar.Atom("A"), grammar.Atom("B")
	substitute := grammar.Substitute([]grammar.Binding{{Variable: a, To: b}, {Variable: b, To: a}})
	if substitute(a) != substitute(b) {
		t.Errorf("A becomes %v, and B becomes %v", substitute(a), substitute(b))
	}
}

func TestABindingMarksTheWordsThatGainAName(t *testing.T) {
	structures, err := grammar.ReadStructures("", "ba(ann,sleeps)\nba(she,sleeps)")
	if err != nil {
		t.Fatal(err)
	}
	for subject, gainer := range map[int]string{0: "she", 2: "ann"} {
		board := grammar.NewBoard(grammar.Style{})
		var marked []string
		w := grammar.NewWorkspace(grammar.Style{}, func(event grammar.Event) {
			board.Apply(event)
			for _, row := range board.Lexicon() {
				if _, binds := event.(grammar.Bound); binds && row.Word != "sleeps" && row.Cells[0].Changed {
					marked = append(marked, row.Word)
				}
			}
		})
		w.Add(structures...)
		w.Name([]grammar.Term{w.Leaves()[subject].Term}, []grammar.Type{grammar.Atom("NP")})
		w.Unify(w.Leaves()[1], w.Leaves()[3], grammar.NoCause)
		if !slices.Equal(marked, []string{gainer}) {
			t.Errorf("%s gains the name, but %v are marked", gainer, marked)
		}
	}
}
