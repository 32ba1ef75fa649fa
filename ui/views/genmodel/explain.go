package genmodel

import (
	"pupil/automata"
	"pupil/learner"
	"pupil/learner/genmodel"
	"pupil/learner/observation"
	"pupil/ui/draw"
	"pupil/ui/narrate"
	"pupil/ui/scene"
)

func (v *view) Explain(event learner.Event) (a scene.Account) {
	switch e := event.(type) {
	case learner.Started:
		a.Procedure = v.parts.start
	case learner.Finished:
		a.Procedure = v.parts.end
	case learner.Asking:
		return v.question(e.Query)
	case learner.Proposing, learner.EquivalenceAsked, learner.CounterexampleFound:
		a.Procedure = v.parts.ask
	case learner.Hypothesis:
		a.Procedure, a.Text = v.parts.build, v.hypothesis(e.DFA.Len())
	case observation.RowsAdded:
		a.Rows, a.Caption = e.Words, narrate.Say("The table gains {}.", narrate.Counted(len(e.Words), "row"))
		a.Procedure, a.Text = v.rowsAdded(e.Words)
	case observation.Promoted:
		a.Word, a.Rows = e.Word, []automata.Word{e.Word}
		a.Procedure, a.Text = v.promotion(e)
	case observation.ColumnAdded:
		a.Subject = columnSubject(e)
		a.Procedure, a.Text = v.column(e)
	case observation.MinimizeStep:
		a.Word, a.Rows = e.Rep.Concat(e.Suffix), []automata.Word{e.Row, e.Rep}
		a.Procedure, a.Caption, a.Text = minimize, narrate.Swapped(v.Notation, e.Row, e.Rep, e.Same), v.swap(e)
	case observation.InconsistencyFound:
		return v.inconsistency(e)
	}
	return a
}

func (v *view) hypothesis(states int) draw.Line {
	if v.addsPrefixes() {
		return narrate.Say("The table is closed: each BLUE row equals a RED row. "+
			"It is consistent: equal RED rows stay equal after any letter. "+
			"So its distinct rows make a hypothesis with {}.", narrate.Counted(states, "state"))
	}
	return narrate.Say("The table is closed: each BLUE row equals a RED row, so every move has a place to go. "+
		"That gives a hypothesis with {}.", narrate.Counted(states, "state"))
}

func (v *view) inconsistency(e observation.InconsistencyFound) (a scene.Account) {
	next, otherNext := e.Row.Extend(e.Letter), e.Other.Extend(e.Letter)
	a.Procedure, a.Column = v.parts.mend, e.Suffix.Concat(nil)
	a.Rows, a.Differing = []automata.Word{e.Row, e.Other}, []automata.Word{next, otherNext}
	lit := func(w automata.Word, style draw.Style) draw.Span { return draw.Span{Text: v.Short(w), Style: style} }
	a.Text = narrate.Say("The table is not consistent. Rows {} and {} are equal, so they are one state. "+
		"But after the letter {}, rows {} and {} differ in column {}, and one state cannot move to two.",
		lit(e.Row, draw.Lit), lit(e.Other, draw.Lit), v.Letter(e.Letter),
		lit(next, draw.Contrast), lit(otherNext, draw.Contrast), v.Name(e.Suffix))
	return a
}

func columnSubject(e observation.ColumnAdded) scene.Subject {
	if e.Separates {
		return scene.Subject{Rows: []automata.Word{e.Row, e.From}, Column: e.Suffix}
	}
	return scene.Subject{Column: e.Suffix}
}

func (v *view) question(q learner.Query) (a scene.Account) {
	switch q.Purpose {
	case observation.ForCell:
		a.Procedure, a.Column, a.Cell = v.parts.fill, q.Suffix().Concat(nil), true
		a.Text = narrate.Then(v.cell(q.Prefix(), q.Suffix()), v.split())
	case learner.ForSearch:
		a.Procedure = v.parts.ask
		a.Text = narrate.Say("With no proposals allowed, "+
			"the hypothesis is tested on rows followed by suffixes of the examples. "+
			"It {} {}.", narrate.Outcome(v.scene.Hypothesis.DFA.Accepts(q.Word)), v.Joined(q.Prefix(), q.Suffix()))
	case observation.ForMinimize:
		a.Procedure, a.Text = minimize, narrate.AskSwapped(v.scene, q, "the RED word with the same row")
	}
	return a
}

// cell says why a cell of the table is wanted.
func (v *view) cell(w, column automata.Word) draw.Line {
	if len(w) == 0 && len(column) == 0 {
		return narrate.Say("Learning starts with {}, the word with no letters. "+
			"Its answer says whether the start state accepts.", v.Name(w))
	}
	if q := v.Row(w).State; q != automata.NoState {
		return narrate.Say("The row of the state {} needs a cell in column {}: the word {}.",
			narrate.State(q), v.Name(column), v.Joined(w, column))
	}
	last := len(w) - 1
	from := v.Row(w[:last]).State
	if from == automata.NoState || v.Row(w).red {
		return narrate.Say("Row {} needs a cell in column {}: the word {}.",
			v.Name(w), v.Name(column), v.Joined(w, column))
	}
	letters := narrate.Strong(v.scene.Class(w[last]))
	where := narrate.Say("Where does {} go on {}? Row {} will tell,", narrate.State(from), letters, v.Name(w))
	if len(column) == 0 {
		return narrate.Then(where, narrate.Say("and its first cell is the word itself."))
	}
	return narrate.Then(where, narrate.Say("and its cell in column {} is the word {}.",
		v.Name(column), v.Joined(w, column)))
}

// split names the RED rows that the cell just filled has shown to be states of their own.
func (v *view) split() (text draw.Line) {
	if v.splitAt != v.scene.Step {
		return nil
	}
	for _, r := range v.States[v.unsplit:] {
		text = narrate.Then(text, narrate.Say("With it, row {} stands apart as the new state {}.",
			v.Name(r.Word), narrate.State(r.State)))
	}
	return text
}

func (v *view) rowsAdded(words []automata.Word) (scene.Procedure, draw.Line) {
	switch {
	case len(words) == 0:
		return v.parts.fill, narrate.Say("The alphabet has no letters, so there are no moves to find.")
	case len(words[0]) == 0 && v.scene.Setup.Mealy():
		return v.parts.start, narrate.Say("The table starts with one RED row, {}, and a column for each input. "+
			"A cell holds the last output of its row followed by its column.", v.Name(nil))
	case len(words[0]) == 0:
		return v.parts.start, narrate.Say("The table starts with one RED row, {}. "+
			"A cell says whether the word made of its row and its column is in.", v.Name(nil))
	}
	unit := "letter"
	if v.scene.Classes != nil {
		unit = "class"
	}
	added := narrate.List(len(words), func(i int) string { return v.scene.Move(words[i], v.Short) })
	return v.parts.fill, narrate.Say("Each RED word needs a BLUE row for every {}, "+
		"to see where its moves go. That adds {}.",
		narrate.Plain(unit), added)
}

func (v *view) promotion(e observation.Promoted) (scene.Procedure, draw.Line) {
	if e.Reason == observation.IsPrefix {
		return v.parts.use, narrate.Say("Every prefix of the counterexample becomes RED, now {}. "+
			"That alone makes no state: equal rows are one, until a column tells them apart.", v.Name(e.Word))
	}
	const explained = 3
	r, pattern := v.Row(e.Word), " It differs from {} in column {}"
	text := narrate.Say("The table is not closed: row {} equals no RED row. It turns RED, as the new state {}.",
		v.Name(e.Word), narrate.State(r.State))
	for _, red := range v.States[:min(int(r.State), explained)] {
		if column := v.Difference(r, red); column >= 0 {
			text = append(text, narrate.Say(pattern, v.Name(red.Word), v.Name(v.Columns[column]))...)
			pattern = ", from {} in {}"
		}
	}
	if r.State > explained {
		return v.parts.close, text.Add(", and so on.", draw.Plain)
	}
	return v.parts.close, text.Add(".", draw.Plain)
}

func (v *view) column(e observation.ColumnAdded) (scene.Procedure, draw.Line) {
	switch {
	case e.Separates && v.addsPrefixes():
		return v.parts.mend, narrate.Say("The letter {} followed by the column {} tells {} from {}, "+
			"so {} becomes a column. Once it is filled, their rows will differ.",
			v.Letter(e.Suffix[0]), v.Name(e.Suffix[1:]), v.Name(e.Row), v.Name(e.From), v.Name(e.Suffix))
	case e.Separates:
		return v.parts.use, narrate.Say("The suffix {} tells {} from {}, so it becomes a column. "+
			"Once it is filled, their rows will differ.", v.Name(e.Suffix), v.Name(e.Row), v.Name(e.From))
	}
	source := "the counterexample"
	if v.scene.Setup.Method == genmodel.Tail {
		source = "what follows the counterexample's BLUE prefix"
	}
	return v.parts.use, narrate.Say("Each suffix of "+source+" becomes a column, now {}. "+
		"One of them will split a state.", v.Name(e.Suffix))
}

func (v *view) swap(e observation.MinimizeStep) draw.Line {
	before, after, label := v.Joined(e.Row, e.Suffix), v.Joined(e.Rep, e.Suffix), v.scene.Counterexample.Label()
	both := "are both"
	if label.Named() {
		both = "both give"
	}
	if e.Same {
		return narrate.Say("{} and {} "+both+
			" {}, so the hypothesis gets {} wrong as well. The search goes on with that word.",
			before, after, narrate.Answer(label), after)
	}
	return narrate.Say("{} {} but {} {}. "+
		"So {} and {} differ, although their rows are equal, and the suffix {} shows it.",
		before, narrate.Has(label), after, narrate.HasOther(label), v.Name(e.Row), v.Name(e.Rep), v.Name(e.Suffix))
}
