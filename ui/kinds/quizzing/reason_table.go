package quizzing

import (
	"pupil/automata"
	"pupil/sessions/quiz"
	"pupil/ui/draw"
	"pupil/ui/narrate"
)

func (v *Voice) tableReason(p quiz.Problem, m quiz.Mark) []draw.Line {
	t := p.Table
	switch p.Ask {
	case quiz.AskSuffix, quiz.AskBreakpoint:
		return []draw.Line{v.swaps(t)}
	case quiz.AskConsistent, quiz.AskColumn:
		return []draw.Line{v.consistency(t)}
	case quiz.AskCells:
		return []draw.Line{v.cells(p, m)}
	case quiz.AskAutomaton:
		return []draw.Line{v.readOff(t, m)}
	case quiz.AskPrefixes, quiz.AskSuffixes, quiz.AskTail:
		return []draw.Line{v.additions(p)}
	}
	reason := v.closure(t)
	switch {
	case p.Ask != quiz.AskPromote || m.Right || m.Guess.Pass:
		return []draw.Line{reason}
	case t.Twin(m.Word) != nil:
		const old = "Your row {} has the cells of {}, so it needs no state of its own."
		return []draw.Line{reason, narrate.Say(old, v.word(m.Word), v.word(t.Twin(m.Word)))}
	}
	return []draw.Line{reason, narrate.Say("Your row {} is new as well, but it comes later in order.", v.word(m.Word))}
}

func (v *Voice) consistency(t *quiz.Table) (line draw.Line) {
	if len(t.Inconsistencies) > 0 {
		i := t.Inconsistencies[0]
		letter := automata.Word{i.Letter}
		return narrate.Say("The rows {} and {} are equal, but {} and {} differ in the column {}. "+
			"So the table is not consistent, and the column {} tells the two apart.", v.word(i.Row), v.word(i.Other),
			v.joined(i.Row, letter), v.joined(i.Other, letter), v.word(i.Suffix), v.joined(letter, i.Suffix))
	}
	for _, w := range t.Red {
		if !quiz.Has(t.States, w) {
			line = narrate.Then(line, narrate.Say("The rows {} and {} are equal.", v.word(t.Twin(w)), v.word(w)))
		}
	}
	return narrate.Then(line, narrate.Say("Equal RED rows stay equal after each letter, so the table is consistent."))
}

// cells explains the cells that are wrong, or else all.
func (v *Voice) cells(p quiz.Problem, m quiz.Mark) (line draw.Line) {
	i := 0
	for _, w := range p.Table.Blank {
		for _, e := range p.Table.Columns {
			if m.Right || m.Guess.Pass || m.Guess.Cells[i] != p.Solution.Cells[i] {
				label := narrate.Label(p.Language.Accepts(w.Concat(e)))
				line = narrate.Then(line, narrate.Say("{} is {}.", v.joined(w, e), label))
			}
			i++
		}
	}
	return narrate.Then(narrate.Say("A cell's word is its row and then its column."), line)
}

// readOff explains the first entry that is wrong, or else one move.
func (v *Voice) readOff(t *quiz.Table, m quiz.Mark) draw.Line {
	h := t.Closed.DFA
	move := func(q automata.State, a int) draw.Line {
		w, to := t.States[q].Extend(automata.Letter(a)), h.Moves(q)[a]
		return narrate.Say("{} is the row {}, and the row {} has the cells of {}. So {} leads from there to {}.",
			narrate.State(q), v.word(t.States[q]), v.word(w), v.word(t.States[to]),
			v.word(w[len(w)-1:]), narrate.State(to))
	}
	for q := automata.State(0); !m.Right && !m.Guess.Pass && int(q) < h.Len(); q++ {
		for a, to := range h.Moves(q) {
			if m.Guess.DFA.Moves(q)[a] != to {
				return move(q, a)
			}
		}
		if m.Guess.DFA.Accepting[q] != h.Accepting[q] {
			return narrate.Say("{} is the row {}, whose first cell is {}. That cell says whether the state accepts.",
				narrate.State(q), v.word(t.States[q]), narrate.Strong(t.Cells(t.States[q])[:1]))
		}
	}
	last := automata.State(h.Len() - 1) // whose moves lead to rows that are no states themselves
	return narrate.Then(move(last, 0), narrate.Say("The other moves are read off likewise."))
}

func (v *Voice) additions(p quiz.Problem) draw.Line {
	c, added := p.Table.Counterexample, narrate.Strong(v.said(p, p.Solution))
	switch p.Ask {
	case quiz.AskPrefixes:
		return narrate.Say("Of the prefixes of {}, these are no RED rows yet: {}.", v.word(c), added)
	case quiz.AskTail:
		length := p.Table.BluePrefix(c)
		return narrate.Say("The BLUE prefix {} leaves {}. Of its suffixes, these are no columns yet: {}.",
			v.word(c[:length]), v.word(c[length:]), added)
	}
	return narrate.Say("Of the suffixes of {}, these are no columns yet: {}.", v.word(c), added)
}
