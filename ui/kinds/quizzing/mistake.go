package quizzing

import (
	"slices"
	"strings"

	"pupil/automata"
	"pupil/sessions/quiz"
)

// Topic names a kind of question.
func (v *Voice) Topic(ask quiz.Ask) string { return v.Book.Reword(topics[ask]) }

// Mistake says what kind of wrong answer one is, so that answers to different copies can be counted together.
func (v *Voice) Mistake(p quiz.Problem, m quiz.Mark) string { return v.Book.Reword(v.mistake(p, m)) }

var wrongChoices = map[quiz.Ask]map[string]string{
	quiz.AskClosed:     {"yes": "yes, though a BLUE row is new", "no": "no, though each BLUE row has its match"},
	quiz.AskConsistent: {"yes": "yes, though two equal rows part", "no": "no, though equal rows stay equal"},
	quiz.AskMerge:      {"yes": "yes, though a negative example is then accepted", "no": "no, though the merge holds"},
}

func (v *Voice) mistake(p quiz.Problem, m quiz.Mark) string {
	t, g := p.Table, m.Guess
	switch {
	case wrongChoices[p.Ask] != nil:
		return wrongChoices[p.Ask][g.Choice]
	case p.Ask == quiz.AskUnify:
		return v.said(p, g)
	case p.Ask == quiz.AskUnifier && p.Types.IsCommonInstance(g.Type):
		return "a common type that is not the most general"
	case p.Ask == quiz.AskUnifier:
		return "a type that not both can become"
	case p.Ask == quiz.AskCounterexample:
		return "a word that the automaton gets right"
	case p.Ask == quiz.AskNextMerge:
		return wrongStep(p.Merge, m.Word, v.setup.Read(g.Into))
	case p.Ask == quiz.AskPromote && t.Twin(m.Word) != nil:
		return "a row that equals a RED one"
	case p.Ask == quiz.AskPromote:
		return "a new row, but not the first in order"
	case p.Ask == quiz.AskCells:
		return wrongCells(p, g.Cells)
	case p.Ask == quiz.AskAutomaton && slices.Equal(g.DFA.Next, p.Solution.DFA.Next):
		return "the right moves, but wrong accepting states"
	case p.Ask == quiz.AskAutomaton:
		return "a move to the wrong state"
	case p.Ask.WantsSet():
		return wrongSet(p, v.setup.ReadSet(g.Words), v.setup.ReadSet(p.Solution.Words))
	case quiz.Has(t.Columns, m.Word):
		return "a column that the table has already"
	case p.Ask == quiz.AskColumn && quiz.Has(t.RightColumns(p.Ask), lastFirst(m.Word)):
		return "the letter after the old column, and not before it"
	case p.Ask == quiz.AskColumn:
		return "a column that comes from no inconsistency"
	case len(m.Word) == len(t.Counterexample):
		return "the whole counterexample"
	case len(m.Word) > len(p.Solution.Word):
		return "a suffix from before the label flips"
	}
	return "a suffix that is too short"
}

func lastFirst(w automata.Word) automata.Word { return w[len(w)-1:].Concat(w[:len(w)-1]) }

func wrongStep(m *quiz.Merge, blue, red automata.Word) string {
	refuses := func(r quiz.Refusal) bool { return m.SameState(r.Red, red) }
	switch {
	case !m.SameState(blue, m.Blue):
		return "a BLUE state that is not the first in order"
	case red == nil:
		return "it turns RED, though a merge holds"
	case slices.ContainsFunc(m.Refusals, refuses):
		return "a merge that accepts a negative example"
	}
	return "a later RED state than the first that takes it"
}

func wrongCells(p quiz.Problem, cells string) string {
	var backwards strings.Builder
	for _, w := range p.Table.Blank {
		for _, e := range p.Table.Columns {
			backwards.WriteString(p.Table.Cells(e.Concat(w))[:1])
		}
	}
	if cells == backwards.String() {
		return "the cells of the column followed by the row"
	}
	return "a cell with the wrong label"
}

func wrongSet(p quiz.Problem, given, wanted []automata.Word) string {
	present := p.Table.Columns
	if p.Ask == quiz.AskPrefixes {
		present = p.Table.Red
	}
	extra := slices.DeleteFunc(given, func(w automata.Word) bool { return quiz.Has(wanted, w) })
	switch {
	case len(extra) == 0:
		return "too few of the words"
	case !slices.ContainsFunc(extra, func(w automata.Word) bool { return !quiz.Has(present, w) }):
		return "also words that the table has already"
	}
	return "words that the counterexample does not add"
}
