package scene

import (
	"slices"

	"pupil/automata"
	"pupil/learner"
)

// A Table is the observation table.
type Table struct {
	Columns   []automata.Word // in order of arrival
	Red, Blue []*Row          // each in order
	States    []*Row          // the RED rows in order of promotion

	rows map[string]*Row
}

// A Row is one word of the table.
type Row struct {
	Word  automata.Word
	State automata.State // its place in States, or NoState if it is BLUE
	cells []byte         // a learner.Label for each column, as far as filled
}

// Cell returns what the row has in a column.
func (r *Row) Cell(column int) learner.Label {
	if column >= len(r.cells) {
		return learner.Unknown
	}
	return learner.Label(r.cells[column])
}

func newTable() Table { return Table{Columns: []automata.Word{{}}, rows: map[string]*Row{}} }

// Row finds a word's row, or returns nil.
func (t *Table) Row(w automata.Word) *Row { return t.rows[w.Key()] }

// Column finds a suffix's column, or returns -1.
func (t *Table) Column(e automata.Word) int {
	return slices.IndexFunc(t.Columns, func(column automata.Word) bool { return slices.Equal(column, e) })
}

// Len returns the number of rows.
func (t *Table) Len() int { return len(t.Red) + len(t.Blue) }

// At returns the i-th row from the top: RED rows, then BLUE ones.
func (t *Table) At(i int) *Row {
	if i < len(t.Red) {
		return t.Red[i]
	}
	return t.Blue[i-len(t.Red)]
}

// Index is the inverse of At.
func (t *Table) Index(r *Row) int {
	if r.State != automata.NoState {
		return place(t.Red, r.Word)
	}
	return len(t.Red) + place(t.Blue, r.Word)
}

func place(rows []*Row, w automata.Word) int {
	i, _ := slices.BinarySearchFunc(rows, w, func(r *Row, w automata.Word) int { return automata.Compare(r.Word, w) })
	return i
}

// addRows adds BLUE rows, but the row of ε is RED.
func (t *Table) addRows(words []automata.Word) (undo func()) {
	for _, w := range words {
		t.rows[w.Key()] = &Row{Word: w, State: automata.NoState}
		if t.Blue = slices.Insert(t.Blue, place(t.Blue, w), t.Row(w)); len(w) == 0 {
			t.promote(w)
		}
	}
	return func() {
		for _, w := range slices.Backward(words) {
			if len(w) == 0 {
				t.demote()
			}
			take(&t.Blue, w)
			delete(t.rows, w.Key())
		}
	}
}

func take(rows *[]*Row, w automata.Word) *Row {
	i := place(*rows, w)
	r := (*rows)[i]
	*rows = slices.Delete(*rows, i, i+1)
	return r
}

// promote makes a BLUE row RED.
func (t *Table) promote(w automata.Word) (undo func()) {
	r := take(&t.Blue, w)
	r.State = automata.State(len(t.States))
	t.Red, t.States = slices.Insert(t.Red, place(t.Red, w), r), append(t.States, r)
	return t.demote
}

func (t *Table) demote() {
	last := len(t.States) - 1
	r := take(&t.Red, t.States[last].Word)
	r.State = automata.NoState
	t.Blue, t.States = slices.Insert(t.Blue, place(t.Blue, r.Word), r), t.States[:last]
}

// fill sets a cell, or empties a row's last. A row fills from left to right.
func (t *Table) fill(q learner.Query, label learner.Label) {
	if r := t.Row(q.Prefix()); label == learner.Unknown {
		r.cells = r.cells[:len(r.cells)-1]
	} else {
		r.cells = append(r.cells, byte(label))
	}
}

// Complete reports whether every cell of a row is filled.
func (t *Table) Complete(r *Row) bool { return len(r.cells) == len(t.Columns) }

// Matcher returns a function that finds the least RED row that a complete row
// equals, or nil. It is good until the table changes.
func (t *Table) Matcher() func(*Row) *Row {
	least := make(map[string]*Row, len(t.Red))
	for _, r := range slices.Backward(t.Red) {
		if t.Complete(r) {
			least[string(r.cells)] = r
		}
	}
	return func(r *Row) *Row { return least[string(r.cells)] }
}

// IsNew reports whether a row is complete and differs from every RED row in a
// cell that both have.
func (t *Table) IsNew(r *Row) bool {
	return t.Complete(r) && !slices.ContainsFunc(t.Red, func(red *Row) bool { return t.Difference(r, red) < 0 })
}

// Difference returns the first column in which two rows differ, or -1.
func (t *Table) Difference(a, b *Row) int {
	for i := range min(len(a.cells), len(b.cells)) {
		if x, y := a.Cell(i), b.Cell(i); x != y && x != learner.Unknown && y != learner.Unknown {
			return i
		}
	}
	return -1
}
