package narrate

import (
	"pupil/automata"
	"pupil/learner"
	"pupil/learner/genmodel"
	"pupil/ui/draw"
)

// cell says why a cell of the table is wanted.
func (v voice) cell(row, column automata.Word) draw.Line {
	r := v.Table.Row(row)
	switch {
	case len(row) == 0 && len(column) == 0:
		return Say("Learning starts with {}, the word with no letters. Its answer says whether the start state accepts.", v.word(row))
	case r.State != automata.NoState:
		return Say("The row of the state {} needs a cell in column {}: the word {}.", state(r.State), v.word(column), v.joined(row, column))
	}
	last := len(row) - 1
	where := Say("Where does {} go on {}? Row {} will tell,", state(v.Table.Row(row[:last]).State), v.letter(row[last]), v.word(row))
	if len(column) == 0 {
		return Then(where, Say("and its first cell is the word itself."))
	}
	return Then(where, Say("and its cell in column {} is the word {}.", v.word(column), v.joined(row, column)))
}

func (v voice) table() Account {
	switch e := v.Step.Event.(type) {
	case learner.RowsAdded:
		if len(e.Words) == 0 {
			return Account{Update, Say("The alphabet has no letters, so there are no moves to find.")}
		}
		if len(e.Words[0]) == 0 {
			return Account{Init, Say("The table starts with the RED row {}. A cell says whether the word made of its row and its column is in.", v.word(nil))}
		}
		return Account{Update, Say("Each RED word needs a BLUE row for every letter, to see where its moves go. That adds {}.", v.list(e.Words))}
	case learner.Promoted:
		return v.promotion(e)
	case learner.ColumnAdded:
		return Account{MakeOD, v.column(e)}
	case learner.MinimizeStep:
		before, after, label := v.joined(e.Row, e.Suffix), v.joined(e.Rep, e.Suffix), v.Counterexample.In
		if e.Same {
			return Account{Minimize, Say("{} and {} are both {}, so the hypothesis gets {} wrong as well. The search goes on with that word.", before, after, Label(label), after)}
		}
		return Account{Minimize, Say("{} is {} but {} is {}. So {} and {} differ, although their rows are equal, and the suffix {} shows it.",
			before, Label(label), after, Label(!label), v.word(e.Row), v.word(e.Rep), v.word(e.Suffix))}
	case learner.InconsistencyFound:
		return Account{MakeOD, Say("The table is inconsistent: {} and {} have equal rows, but after {} they differ in column {}. One state cannot move to two.",
			v.word(e.Row), v.word(e.Other), v.letter(e.Letter), v.word(e.Suffix))}
	}
	return Account{}
}

func (v voice) promotion(e learner.Promoted) Account {
	r := v.Table.Row(e.Word)
	if e.Reason == learner.IsPrefix {
		return Account{MakeOD, Say("Every prefix of the counterexample becomes RED, now {}. Until a column tells them apart, equal RED rows are one state.", v.word(e.Word))}
	}
	text := Say("The table is not closed: row {} equals no RED row. It turns RED, as the new state {}.", v.word(e.Word), state(r.State))
	const explained = 3
	for i, red := range v.Table.States[:min(int(r.State), explained)] {
		if column := v.Table.Difference(r, red); column >= 0 {
			pattern := ", from {} in {}"
			if i == 0 {
				pattern = " It differs from {} in column {}"
			}
			text = append(text, Say(pattern, v.word(red.Word), v.word(v.Table.Columns[column]))...)
		}
	}
	if r.State > explained {
		return Account{Closure, text.Add(", and so on.", draw.Plain)}
	}
	return Account{Closure, text.Add(".", draw.Plain)}
}

func (v voice) column(e learner.ColumnAdded) draw.Line {
	switch {
	case e.Separates:
		return Say("The suffix {} tells {} from {}, so it becomes a column. Once it is filled, their rows will differ.", v.word(e.Suffix), v.word(e.Row), v.word(e.From))
	case genmodel.Method(v.Setup.Method) == genmodel.Tail:
		return Say("Each suffix of what follows the counterexample's BLUE prefix becomes a column, now {}. One of them will split a state.", v.word(e.Suffix))
	}
	return Say("Each suffix of the counterexample becomes a column, now {}. One of them will split a state.", v.word(e.Suffix))
}
