package nlstar

import (
	"slices"

	"pupil/automata"
	"pupil/learner"
	"pupil/learner/nlstar"
	"pupil/learner/observation"
	"pupil/ui/draw"
	"pupil/ui/narrate"
	"pupil/ui/scene"
)

const fill, closed, consistent, build, suffixes scene.Procedure = "FILL", "CLOSED?", "CONSISTENT?", "BUILD", "SUFFIXES"

func (v *view) Guide() ([]scene.OutlineLine, []scene.Term) {
	outline := []scene.OutlineLine{
		narrate.Init.Does("one row and one column"),
		fill.Does("ask for each cell"),
		closed.Does("a new prime row turns RED"),
		consistent.Does("a cover breaks? new column"),
		build.Does("prime rows are the states"),
		narrate.Propose.Does("is the NFA right?"),
		suffixes.Does("wrong? all become columns").Within(),
		narrate.End.Does("stop when it is accepted"),
	}
	return outline, []scene.Term{
		{"A cell", "holds 1 if its row's word followed by its column's word is in the language, and 0 if it is not."},
		{"A row covers", "another if it has a 1 wherever the other has one."},
		{"The join", "of some rows, written q0+q1 or q0+1, has a 1 wherever one of them has one. That of none is ∅."},
		{"A composed row", "is the join of the smaller rows that it covers. It needs no state of its own."},
		{"A prime row", "is marked *. It has a 1 that none of the smaller rows which it covers has. " +
			"The prime RED rows are the states. Select a row to see why it is prime or composed."},
		{"BLUE", "has each RED word with one more letter. That letter leads to every state that the BLUE row covers."},
		{"An NFA", "may start in several states, and have several edges or none for a letter. " +
			"It accepts a word if some path for it ends in an accepting state."},
		{"A residual", "is the set of endings that complete some word to one in the language. " +
			"Each row samples one, and each state of the result accepts one."},
	}
}

func (v *view) Explain(event learner.Event) (a scene.Account) {
	say := narrate.Say
	switch e := event.(type) {
	case learner.Asking:
		a.Procedure, a.Column, a.Cell = fill, e.Suffix().Concat(nil), true
		waits := "Only full rows can be told to be prime or composed."
		if v.widening {
			waits = "The marks beside the rows count this column only once it is full."
		}
		a.Text = say("Row {} needs a cell in column {}: the word {}. "+waits,
			v.Name(e.Prefix()), v.Name(e.Suffix()), v.Joined(e.Prefix(), e.Suffix()))
	case observation.RowsAdded:
		a = v.grid.Explain(e)
		a.Procedure = fill
	case observation.ColumnAdded:
		return v.column(e)
	case nlstar.PrimeFound:
		a.Procedure, a.Rows, a.Column = closed, []automata.Word{e.Word}, e.Own
		a.Text = narrate.Then(say("The table is not closed."), v.whyPrime(e),
			say("No RED row equals it, so it turns RED."))
	case nlstar.CoverBroken:
		return v.brokenCover(e)
	case learner.Hypothesis:
		a.Procedure, a.Text = build, v.hypothesis(e)
		a.Caption = say("Hypothesis {} is an NFA with {}.", narrate.Number(v.scene.Round),
			narrate.Counted(e.NFA.Len(), "state"))
	case learner.Finished:
		if e.Verdict != learner.Stopped {
			a.Caption = say("Learned: an NFA with {}; the minimal DFA has {}. Verdict: {}.",
				narrate.Counted(e.NFA.Len(), "state"), narrate.Number(e.DFA.Len()), narrate.Plain(e.Verdict.String()))
		}
	}
	return a
}

func (v *view) whyPrime(e nlstar.PrimeFound) draw.Line {
	t := v.read()
	r := t.row(e.Word)
	var smaller []*nlstar.Row
	for _, other := range nlstar.Primes(t.all, t.all) {
		if r.Covers(other) && !r.Equal(other) && !slices.ContainsFunc(smaller, other.Equal) {
			smaller = append(smaller, other)
		}
	}
	if smaller == nil {
		return narrate.Say("Row {} is prime: it has a 1 in column {}, and covers no smaller row that has any.",
			v.Name(e.Word), v.Name(e.Own))
	}
	covered := narrate.List(len(smaller), func(i int) string { return v.Short(smaller[i].Word) })
	return narrate.Say("Row {} is prime: it covers {}, but no such smaller row has its 1 in column {}.",
		v.Name(e.Word), covered, v.Name(e.Own))
}

func (v *view) brokenCover(e nlstar.CoverBroken) (a scene.Account) {
	small, large := e.Small.Extend(e.Letter), e.Large.Extend(e.Letter)
	a.Procedure, a.Column = consistent, e.Suffix.Concat(nil)
	a.Rows, a.Differing = []automata.Word{e.Large, e.Small}, []automata.Word{large, small}
	a.Text = narrate.Say("The table is not consistent. "+
		"Row {} covers row {}, so whatever may follow {} should follow {} too. "+
		"But after the letter {}, row {} has a 1 in column {} and row {} has not.", v.Name(e.Large), v.Name(e.Small),
		v.Name(e.Small), v.Name(e.Large), v.Letter(e.Letter), v.Name(small), v.Name(e.Suffix), v.Name(large))
	return a
}

func (v *view) column(e observation.ColumnAdded) (a scene.Account) {
	a.Procedure, a.Column = suffixes, e.Suffix
	a.Text = narrate.Say("Each suffix of the counterexample becomes a column, now {}. "+
		"New columns can show that a row is prime, or that one does not cover another.", v.Name(e.Suffix))
	if broken, mends := v.scene.Step.Previous.Event.(nlstar.CoverBroken); mends {
		a.Procedure, a.Rows = consistent, []automata.Word{broken.Large, broken.Small}
		a.Text = narrate.Say("The letter {} followed by the column {} becomes a column. "+
			"Row {} will have a 1 there and row {} a 0, so it no longer covers it.",
			v.Letter(broken.Letter), v.Name(broken.Suffix), v.Name(broken.Small), v.Name(broken.Large))
	}
	return a
}

func (v *view) hypothesis(e learner.Hypothesis) draw.Line {
	if e.NFA.Len() == 0 {
		return narrate.Say("No row has a 1, so none is prime. With no states the NFA accepts nothing; " +
			"it is drawn as ∅.")
	}
	text := narrate.Say("The table is closed and consistent. The prime rows are the states: {}. "+
		"The NFA starts in each that row {} covers, and a letter leads to each that the next row covers.",
		narrate.List(len(e.Access), func(q int) string { return v.Short(e.Access[q]) }), v.Name(nil))
	t := v.read()
	for _, r := range t.all {
		if r.Own(t.all) < 0 && len(r.Covered(t.primes)) > 1 {
			return narrate.Then(text, narrate.Say("Row {} is the join {}, and so needs no state.",
				v.Name(r.Word), narrate.Strong(t.join(r))))
		}
	}
	return text
}

func brief(n scene.Notation, event learner.Event) draw.Line {
	switch e := event.(type) {
	case nlstar.PrimeFound:
		return narrate.Say("Not closed: row {} is prime by column {}, so it turned RED.", n.Name(e.Word), n.Name(e.Own))
	case nlstar.CoverBroken:
		return narrate.Say("Not consistent: row {} covers {}, but {} does not cover {}.",
			n.Name(e.Large), n.Name(e.Small), n.Name(e.Large.Extend(e.Letter)), n.Name(e.Small.Extend(e.Letter)))
	}
	return nil
}
