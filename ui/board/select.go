package board

import (
	"slices"

	"pupil/automata"
	"pupil/ui/document"
)

// table returns the work pane's table and the words of its rows, if they can be selected.
func (b *Board) table() (t document.Table, rowWord func(int) automata.Word) {
	work := b.work(b.look())
	if work.RowWord == nil {
		return t, nil
	}
	return work.Blocks[0].(document.Table), work.RowWord
}

// Move moves the selection among the table's rows or the automaton's states,
// whichever has the focus, and else scrolls the pane in focus.
func (b *Board) Move(by int) {
	table, rowWord := b.table()
	switch {
	case b.Deck.Focus == AutomatonPane && len(b.Automaton().Access) > 0:
		access := b.Automaton().Access
		i := slices.IndexFunc(access, func(w automata.Word) bool { return b.Selected != nil && slices.Equal(w, b.Selected) })
		b.selectWord(access[min(max(i+by, 0), len(access)-1)])
	case b.Deck.Focus != WorkPane || rowWord == nil:
		b.Deck.Scroll(b.Deck.Focus).Y += by
	case table.FollowRow != document.Head:
		b.selectWord(rowWord(min(max(table.FollowRow+by, 0), table.Rows-1)))
	case table.Rows > 0:
		b.selectWord(rowWord(0))
	}
}

func (b *Board) selectWord(w automata.Word) {
	b.Selected = append(automata.Word{}, w...)
	b.Deck.Follow()
}

// Click selects the row or state at a cell of the canvas last drawn.
func (b *Board) Click(x, y int) {
	pane, inside := b.Deck.At(x, y)
	x, y = x-inside.X, y-inside.Y
	table, rowWord := b.table()
	switch {
	case pane == WorkPane && rowWord != nil:
		if row, found := table.RowAt(y, b.Deck.Scroll(pane)); found {
			b.selectWord(rowWord(row))
		}
	case pane == AutomatonPane && b.Picture != nil:
		a := b.Automaton()
		q := b.Picture.StateAt(x, y, inside.W, inside.H, b.marks(a))
		if q != automata.NoState && int(q) < len(a.Access) { // an empty NFA is drawn as a state, too
			b.selectWord(a.Access[q])
		}
	}
}
