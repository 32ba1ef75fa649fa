package genmodel

import (
	"cmp"
	"slices"

	"pupil/automata"
	"pupil/learner"
	"pupil/learner/observation"
	"pupil/ui/document"
	"pupil/ui/draw"
	"pupil/ui/narrate"
	"pupil/ui/scene"
	"pupil/ui/views/merging"
	"pupil/ui/views/rpni"
)

// merged is the view without questions. Its table is read off the automaton, and
// a cell is filled only if its word is an example.
type merged struct {
	*rpni.View
	columns []automata.Word
}

func (v *merged) Apply(event learner.Event) {
	v.View.Apply(event)
	if e, ok := event.(observation.ColumnAdded); ok {
		v.columns = append(v.columns, e.Suffix)
	}
}

func (v *merged) Guide() ([]scene.OutlineLine, []scene.Term) {
	outline, glossary := v.View.Guide()
	glossary = append(glossary, scene.Term{"A cell", "holds 1 or 0 only if its word is an example; " +
		"*+ and *− show what the automaton guesses."})
	if v.Book.IsTextbook() {
		return outline, glossary
	}
	return []scene.OutlineLine{
		narrate.Init.Does("build the prefix tree"),
		mergeNext.Does("try least BLUE on each RED"),
		merging.RecMerge.Does("fold what hangs below").Within(),
		rpni.Compatible.Does("keep it unless X− objects").Within(),
		makeOD.Does("none fits? note why"),
		closure.Does("and make it RED"),
		narrate.End.Does("stop when no BLUE is left"),
	}, glossary
}

// paperNames are those of GENMODEL's paper for the parts of RPNI.
var paperNames = map[scene.Procedure]scene.Procedure{
	rpni.Build: narrate.Init, rpni.Choose: mergeNext, rpni.Merge: mergeNext,
	rpni.Fold: merging.RecMerge, rpni.Promote: closure,
}

func (v *merged) Explain(event learner.Event) scene.Account {
	a := v.View.Explain(event)
	if !v.Book.IsTextbook() {
		a.Procedure = cmp.Or(paperNames[a.Procedure], a.Procedure)
	}
	if e, ok := event.(observation.ColumnAdded); ok {
		a.Procedure, a.Subject = makeOD, columnSubject(e)
		if v.Book.IsTextbook() {
			a.Procedure = rpni.Promote
		}
		a.Text = narrate.Say("Of the examples {} and {}, one is in and one is out. "+
			"The suffix {} becomes a column, to show that {} and {} differ.",
			v.Joined(e.Row, e.Suffix), v.Joined(e.From, e.Suffix), v.Name(e.Suffix), v.Name(e.Row), v.Name(e.From))
	}
	return a
}

func (v *merged) Work(look scene.Look) scene.Work {
	red, blue := v.Rows()
	t := newTable(v.Scene)
	t.Columns = v.columns
	t.addRows(slices.Concat(red, blue))
	for _, w := range red[min(len(red), 1):] { // ε is RED already
		t.promote(w)
	}
	state := func(r *row, _ draw.Style) document.Cell {
		if name := v.NodeName(v.Run(r.Word)); name != v.Word(r.Word) {
			return Equals(name)
		}
		return document.Cell{}
	}
	work := t.work(v.Scene, look, state, func(r *row, column int) document.Cell {
		w := r.Word.Concat(v.columns[column])
		if label := v.Scene.Given(w); label != learner.Unknown {
			return cells[label]
		}
		if v.Accepts(w) {
			return document.Cell{Text: "*+", Style: draw.Faint}
		}
		return document.Cell{Text: "*−", Style: draw.Faint}
	})
	work.Panel = work.Footed("*+ *− only a guess")
	switch {
	case len(red) == 0:
		work.Panel = work.Footed("1 = in, 0 = out")
	case v.Abridged():
		work.Panel = work.Footed(rpni.Abridgement)
	}
	return work
}

// Sets implements scene.SetsView.
func (v *merged) Sets(lit scene.Subject, limit, lines int) []document.Set {
	return v.View.View.Sets(lit, limit, lines)
}
