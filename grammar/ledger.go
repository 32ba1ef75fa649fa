package grammar

// A Row is one word of the lexicon on a Board.
type Row struct {
	Word  string
	Cells []Cell // its distinct types, in order of first appearance
}

// A Cell is one type of a word.
type Cell struct {
	Type    Type
	Nodes   []Node // the leaves that have it
	Changed bool   // by the last event
}

// A leafType is a word, by its number, with one of its types.
type leafType struct {
	word int
	t    Type
}

// A Ledger follows the lexicon of one board. While that only gains leaves, it looks at the new ones alone.
type Ledger struct {
	rows   []Row
	cells  map[leafType]int
	types  map[Term]Type
	leaves int  // that the rows have
	stale  bool // the rows may no longer be the board's
	marked bool // the latest event may have Changed a cell
}

// Note takes in an event that the board is given, and reports whether the rows may differ after it.
func (l *Ledger) Note(event Event) bool {
	wasMarked := l.marked
	switch event.(type) {
	case Given, Named, Bound, Undone:
		*l = Ledger{marked: true}
	case Assigned:
		l.marked = true
	default:
		l.marked = false
	}
	l.stale = l.stale || l.marked || wasMarked
	return l.stale
}

// Rows returns the present types of each word, which are valid until the next call.
func (l *Ledger) Rows(b *Board) []Row {
	if l.cells == nil {
		l.cells, l.types = make(map[leafType]int, len(b.work.leaves)), make(map[Term]Type, len(b.work.terms))
	} else if !l.stale {
		return l.rows
	}
	for _, row := range l.rows {
		for i := range row.Cells {
			row.Cells[i].Changed = false
		}
	}
	l.rows = append(l.rows, make([]Row, len(b.work.words)-len(l.rows))...)
	known := map[Term]bool{}
	for _, leaf := range b.work.leaves[l.leaves:] {
		row, t := &l.rows[leaf.Word], b.work.typeOf(leaf.Term, l.types)
		at, ok := l.cells[leafType{leaf.Word, t}]
		if !ok {
			at = len(row.Cells)
			l.cells[leafType{leaf.Word, t}] = at
			row.Word, row.Cells = b.work.words[leaf.Word], append(row.Cells, Cell{Type: t})
		}
		cell := &row.Cells[at]
		cell.Nodes = append(cell.Nodes, leaf.Node)
		cell.Changed = cell.Changed || b.changed(leaf.Node, known)
	}
	l.leaves, l.stale = len(b.work.leaves), false
	return l.rows
}
