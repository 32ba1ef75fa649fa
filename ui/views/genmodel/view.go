package genmodel

import (
	"slices"

	"pupil/automata"
	"pupil/learner"
	"pupil/learner/observation"
	"pupil/sessions/regular"
	"pupil/ui/document"
	"pupil/ui/draw"
	"pupil/ui/narrate"
	"pupil/ui/scene"
)

// A view is the table that questions fill.
type view struct {
	scene.Notation
	scene *scene.Scene
	parts parts
	table
	splitAt *regular.Step // at which equal RED rows last came apart
	unsplit int           // how many states there were before that

	positive []automata.Word // X+ in dictionary order, once it is needed
	prefixes int             // of those words, ε included
}

func (v *view) Apply(event learner.Event) {
	v.fold(event)
	switch e := event.(type) {
	case learner.Asked:
		if e.Purpose == observation.ForCell {
			v.findStates(v.filled)
		}
	case observation.Promoted:
		if e.Reason == observation.RowIsNew {
			v.scene.OnUndo(v.addState(v.Row(e.Word)))
			v.scene.Grow(len(v.States))
		}
	}
}

// fold changes the rows, the columns and the cells.
func (v *view) fold(event learner.Event) {
	switch e := event.(type) {
	case learner.Asked:
		if e.Purpose == observation.ForCell {
			v.scene.OnUndo(v.fill(e.Prefix(), e.Label()))
		}
	case observation.RowsAdded:
		v.scene.OnUndo(v.addRows(e.Words))
	case observation.ColumnAdded:
		scene.Set(v.scene, &v.Columns, append(v.Columns, e.Suffix))
	case observation.Promoted:
		v.scene.OnUndo(v.promote(e.Word))
	}
}

// findStates makes a state of each RED row that repeats none, once the last of them is filled.
// It takes them in the learner's order, so that each state has its number in the next hypothesis.
func (v *view) findStates(filled *row) {
	if !filled.red || len(v.States) == len(v.Red) || !v.Complete(filled) {
		return
	}
	if slices.ContainsFunc(v.Red, func(r *row) bool { return !v.Complete(r) }) {
		return
	}
	before := len(v.States)
	for _, r := range v.Promoted {
		if r.State == automata.NoState && v.IsNew(r) {
			v.scene.OnUndo(v.addState(r))
		}
	}
	if len(v.States) > before {
		scene.Set(v.scene, &v.splitAt, v.scene.Folding())
		scene.Set(v.scene, &v.unsplit, before)
		v.scene.Grow(len(v.States))
	}
}

// Automaton has a state for each distinct RED row, and the moves that complete rows decide.
func (v *view) Automaton() (a scene.Automaton) {
	if len(v.States) == 0 {
		return v.scene.Unstarted()
	}
	a.Alphabet = v.Alphabet
	a.Grow(len(v.States))
	match := v.Matcher()
	for _, from := range v.States {
		a.Add(from.Word, from.Cell(0) == learner.In)
		for letter := range automata.Letter(v.Alphabet.Len()) {
			to, r := automata.NoState, v.Row(from.Word.Extend(letter))
			if r != nil && r.State == automata.NoState {
				r = match(r)
			}
			if r != nil {
				to = r.State
			}
			a.Next = append(a.Next, to)
			if v.scene.Setup.Mealy() {
				a.Outputs = append(a.Outputs, from.Cell(int(letter)))
			}
		}
	}
	a.MarkPending()
	return a
}

func (v *view) Work(look scene.Look) scene.Work {
	match := v.Matcher()
	state := func(r *row, style draw.Style) document.Cell {
		switch {
		case r.State != automata.NoState:
			return document.Cell{Text: scene.StateName(r.State), Brief: " " + scene.StateName(r.State), Style: style}
		case look.HideMatches:
		case match(r) != nil:
			return Equals(scene.StateName(match(r).State))
		case v.IsNew(r):
			return document.Cell{Text: "new", Style: draw.Fresh}
		}
		return document.Cell{}
	}
	work := v.table.work(v.scene, look, state, v.cellAt)
	work.Panel = work.Footed(v.legend(look))
	return work
}

func (v *view) cellAt(r *row, column int) document.Cell {
	if len(v.scene.Skipped) > 0 && scene.Holds(v.scene.Skipped, r.Word.Concat(v.Columns[column])) {
		return document.Cell{Text: " "}
	}
	if label := r.Cell(column); label.Named() {
		return document.Cell{Text: label.String(), Brief: v.scene.Outputs().Span(label).Text}
	}
	return cells[r.Cell(column)]
}

// legend explains the kind of mark that is newest in the table, for as long as marks may be new to the viewer.
func (v *view) legend(look scene.Look) string {
	const few = 8
	asked := v.scene.Counts.Membership
	switch {
	case len(v.scene.Skipped) > 0:
		return "blank = skipped, guessed"
	case asked >= few:
		return ""
	}
	match := v.Matcher()
	matched := slices.IndexFunc(v.Blue, func(r *row) bool { return match(r) != nil })
	switch {
	case !look.News || look.HideMatches:
	case asked == 0 && look.Cell:
		return "[?] = asked now, · = later"
	case asked == 0:
		return "· = not asked yet"
	case slices.ContainsFunc(v.Blue, v.IsNew):
		return "new = like no state's row"
	case matched >= 0 && asked < few/2:
		state := scene.StateName(match(v.Blue[matched]).State)
		return "=" + state + ": the same row as " + state
	}
	if v.scene.Setup.Mealy() {
		return "a cell is the last output"
	}
	return "1 = in, 0 = out"
}

// Sets implements scene.SetsView.
func (v *view) Sets(lit scene.Subject, limit, _ int) []document.Set {
	set := func(label string, style draw.Style, rows []*row) document.Set {
		var words []automata.Word
		for _, r := range rows[:min(limit, len(rows))] {
			words = append(words, r.Word)
		}
		return v.Set(draw.Span{Text: v.Book.Reword(label), Style: style}, words, len(rows), lit.Rows...)
	}
	sets := []document.Set{
		set("RED", draw.Red, v.Red).Glossed("the states"), set("BLUE", draw.Blue, v.Blue).Glossed("their moves"),
	}
	if v.addsPrefixes() {
		sets[0].Gloss = "words for states"
	}
	if !v.Book.IsTextbook() {
		white, size := v.white(limit)
		sets = append(sets, v.Set(narrate.Plain("WHITE"), white, size, lit.Rows...).Glossed("later rows"))
	}
	columns := v.Set(narrate.Plain(v.Book.Columns()), v.Columns[:min(limit, len(v.Columns))], len(v.Columns))
	return append(sets, columns.Glossed("the columns"))
}

// white is the prefixes of X+ that are no rows. Without X+ it is BLUE·Σ, the
// supply that refills BLUE.
func (v *view) white(limit int) (words []automata.Word, size int) {
	letters, parents, fromSample := v.scene.Letters(), v.Blue, len(v.scene.Setup.Sample.Positive) > 0
	size = len(v.Blue) * len(letters)
	if fromSample && len(v.States) > 0 {
		size = v.countWhite()
		last := v.Promoted[len(v.Promoted)-1]
		if len(letters) > 0 && v.Row(last.Word.Extend(0)) == nil { // its BLUE rows are the next step
			parents = slices.Insert(slices.Clone(parents), place(parents, last.Word), last)
		}
	}
	// Merging the parents with the words found so far visits all in order.
	for blue, white := 0, 0; len(words) < limit; {
		var parent automata.Word
		more := fromSample && white < len(words)
		switch {
		case blue < len(parents) && (!more || automata.Compare(parents[blue].Word, words[white]) < 0):
			parent, blue = parents[blue].Word, blue+1
		case more:
			parent, white = words[white], white+1
		default:
			return words, size
		}
		for _, a := range letters {
			if w := parent.Extend(a); len(words) < limit && (!fromSample || v.isPrefix(w)) {
				words = append(words, w)
			}
		}
	}
	return words, size
}

func (v *view) countWhite() int {
	if v.positive == nil {
		v.positive, v.prefixes = slices.SortedFunc(slices.Values(v.scene.Setup.Sample.Positive), slices.Compare), 1
		var last automata.Word
		for _, w := range v.positive {
			v.prefixes, last = v.prefixes+len(w)-w.Shared(last), w
		}
	}
	size := v.prefixes
	for _, r := range slices.Concat(v.Red, v.Blue) {
		if v.isPrefix(r.Word) {
			size--
		}
	}
	return size
}

func (v *view) isPrefix(w automata.Word) bool {
	i, _ := slices.BinarySearchFunc(v.positive, w, slices.Compare)
	return i < len(v.positive) && v.positive[i].Shared(w) == len(w)
}
