package genmodel

import (
	"slices"
	"strings"

	"pupil/automata"
	"pupil/learner"
	"pupil/learner/merge"
	"pupil/learner/observation"
	"pupil/ui/document"
	"pupil/ui/draw"
	"pupil/ui/scene"
)

// cells are by label.
var cells = [...]document.Cell{
	learner.Unknown: {Text: "·", Style: draw.Faint}, learner.Out: {Text: "0"}, learner.In: {Text: "1", Style: draw.Yes},
}

// Equals says which state a row is the same as.
func Equals(state string) document.Cell {
	return document.Cell{Text: state, Brief: "=" + state, Style: draw.Faint}
}

// stub is the columns before the cells: the row's word and its state.
var stub = document.Heads("row", "state")

// A lighting is what stands out in the table at one step.
type lighting struct {
	scene.Look
	column      int             // of the subject, or -1
	freshRows   []automata.Word // made RED since the last question
	freshColumn int             // the first that is new since then
}

func (t *table) lighting(s *scene.Scene, look scene.Look) lighting {
	isSubject := func(e automata.Word) bool { return look.Column != nil && slices.Equal(e, look.Column) }
	l := lighting{Look: look, column: slices.IndexFunc(t.Columns, isSubject), freshColumn: len(t.Columns)}
	if !look.News || look.Differing != nil { // whose colour is that of news
		return l
	}
	for _, event := range append(s.Recent(), s.Step.Event) {
		switch e := event.(type) {
		case observation.Promoted:
			l.freshRows = append(l.freshRows, e.Word)
		case merge.Promoted:
			l.freshRows = append(l.freshRows, e.Word)
		case observation.ColumnAdded:
			l.freshColumn--
		}
	}
	return l
}

func (l lighting) rowStyle(r *row) draw.Style {
	switch {
	case scene.Holds(l.Rows, r.Word):
		return draw.Lit
	case scene.Holds(l.Differing, r.Word):
		return draw.Contrast
	case scene.Holds(l.freshRows, r.Word):
		return draw.Fresh
	case r.red:
		return draw.Red
	}
	return draw.Blue
}

func (l lighting) columnStyle(column int) draw.Style {
	switch {
	case column == l.column:
		return draw.Lit
	case column >= l.freshColumn:
		return draw.Fresh
	}
	return draw.Strong
}

// work returns the table as a panel, given what to write for the state of a row and for a cell.
func (t *table) work(s *scene.Scene, look scene.Look,
	state func(*row, draw.Style) document.Cell, cell func(*row, int) document.Cell) scene.Work {
	l, rows := t.lighting(s, look), slices.Concat(t.Red, t.Blue)
	d := document.Table{Rows: len(rows), Columns: len(stub) + len(t.Columns), Stub: len(stub), FollowRow: document.Head}
	d.FollowColumn, d.CellWidth = len(stub)+l.column, s.Outputs().Width()
	d.Groups = []document.Group{
		{Label: draw.Span{Text: s.Book.Reword("RED"), Style: draw.Red}},
		{Label: draw.Span{Text: s.Book.Reword("BLUE"), Style: draw.Blue}, First: len(t.Red)},
	}
	if i := slices.IndexFunc(look.Rows, func(w automata.Word) bool { return t.Row(w) != nil }); i >= 0 {
		d.FollowRow = slices.Index(rows, t.Row(look.Rows[i]))
	}
	word := func(w automata.Word, style draw.Style) document.Cell {
		return document.Cell{Text: s.Word(w), Brief: s.Terse(w), Style: style}
	}
	d.Cell = func(i, j int) document.Cell {
		column := j - len(stub)
		switch {
		case i == document.Head && column < 0:
			return document.Cell{Text: stub[j].Text, Style: stub[j].Style}
		case i == document.Head:
			return word(t.Columns[column], l.columnStyle(column))
		case j == 0 && s.Initials() != nil:
			return word(rows[i].Word, l.rowStyle(rows[i]))
		case j == 0:
			w := rows[i].Word
			return document.Cell{Text: s.Move(w, s.Word), Brief: s.Move(w, s.Terse), Style: l.rowStyle(rows[i])}
		case column < 0:
			return state(rows[i], l.rowStyle(rows[i]))
		}
		c := cell(rows[i], column)
		switch {
		case l.Differing != nil && column == l.column && scene.Holds(l.Differing, rows[i].Word):
			c.Brief, c.Style = "["+c.Text+"]", draw.Contrast // which shows without colour too
		case l.Differing != nil && scene.Holds(l.Rows, rows[i].Word): // they are equal in every column
			c.Style = draw.Lit
		case column != l.column:
		case look.Cell && i == d.FollowRow:
			c = document.Cell{
				Text: strings.ReplaceAll(c.Text, cells[learner.Unknown].Text, "?"), Brief: c.Brief, Style: draw.Cursor,
			}
		case scene.Holds(l.Rows, rows[i].Word) && (c.Style != draw.Faint || c == cells[learner.Unknown]):
			c.Style = draw.Lit // unless it is a guess
		}
		return c
	}
	rowWord := func(i int) automata.Word { return rows[i].Word }
	return scene.Work{Panel: document.Titled("Observation table", d), RowWord: rowWord}
}
