package genmodel

import (
	"iter"
	"slices"

	"pupil/automata"
	"pupil/learner"
	"pupil/learner/observation"
)

// Most cells are in BLUE rows. No BLUE word begins another, so those cells are all different words,
// and a bit each is enough: the table is a learner.Annex for them. RED rows and outputs are in learner.Known.
type cells struct {
	in     [][]uint64  // by column, a bit for each row; of no use for a Mealy machine
	sorted []int       // the columns, least first
	longer []extension // by column
	sought int         // the column that Label found last, and down a column finds again
}

// An extension of a column is another that has one more letter in front. Column 0 is ε, and so means none.
type extension struct {
	letter automata.Letter
	column int32
}

func (c *cells) label(s rowID, column int) learner.Label {
	return learner.LabelOf(c.in[column][uint(s)/64]>>(uint(s)%64)&1 == 1)
}

func (c *cells) set(s rowID, column int32, label learner.Label) {
	c.in[column][uint(s)/64] |= uint64(label-learner.Out) & 1 << (uint(s) % 64)
}

// makeRoom gives each column a bit for so many rows.
func (c *cells) makeRoom(rows int) {
	for len(c.in) > 0 && 64*len(c.in[0]) < rows {
		for column := range c.in {
			c.in[column] = append(c.in[column], 0)
		}
	}
}

// rank returns the place of a word among the sorted columns, and whether it is one.
func (t *table) rank(e automata.Word) (int, bool) {
	return slices.BinarySearchFunc(t.cells.sorted, e, func(column int, e automata.Word) int {
		return automata.Compare(t.columns[column].Word, e)
	})
}

// insertColumn reports whether the column is new.
func (t *table) insertColumn(e learner.Suffix) bool {
	rank, found := t.rank(e.Word)
	if found {
		return false
	}
	added := len(t.columns)
	t.columns = append(t.columns, e)
	t.cells.sorted = slices.Insert(t.cells.sorted, rank, added)
	t.cells.in = append(t.cells.in, make([]uint64, (len(t.rows)+63)/64))
	t.cells.longer = append(t.cells.longer, extension{})
	if added > 0 && !t.oracle.Mealy() { // a counterexample's suffixes come one after the other, from either end
		t.link(added, added-1)
		t.link(added-1, added)
	}
	return true
}

// link notes it if one column is an extension of another.
func (t *table) link(short, long int) {
	w := t.columns[long].Word
	if len(w) > 0 && slices.Equal(w[1:], t.columns[short].Word) {
		t.cells.longer[short] = extension{w[0], int32(long)}
	}
}

// inherited returns the label of a cell if the RED row above has it, since row ra and column e spell
// the same word as row r and column ae. That is so for half the cells of a chain, and Known has those words.
func (t *table) inherited(s rowID, column int32) learner.Label {
	longer := t.cells.longer[column]
	if longer.column == 0 || s == 0 {
		return learner.Unknown
	}
	r, a := t.origin(s)
	above := t.red[r].row
	if a != longer.letter || longer.column >= t.rows[above].filled {
		return learner.Unknown
	}
	return t.cells.label(above, int(longer.column))
}

// fill asks the missing cells of a row, from left to right.
func (t *table) fill(s rowID) (err error) {
	if err := t.ctx.Err(); err != nil {
		return err
	}
	r := &t.rows[s]
	var c learner.Cell // set field by field, which saves copying it
	c.Row, c.Node, c.Prefix, c.Why = int(s), r.node, t.borrow(s), observation.ForCell
	annexed := r.red == notRed && !t.oracle.Mealy()
	for column := r.filled; int(column) < len(t.columns); column++ {
		c.Suffix = t.columns[column]
		label := learner.Unknown
		if t.cells.longer[column].column != 0 { // which spares most cells the call
			label = t.inherited(s, column)
		}
		if label == learner.Unknown && annexed && t.known.MayHave(&c) {
			label = t.known.InTrie(&c)
		}
		missing := label == learner.Unknown
		if missing && annexed {
			label, err = t.oracle.AskNew(&c)
		} else if missing {
			label, err = t.oracle.AskCell(&c) // which tells the observer itself
		}
		if err != nil {
			return err
		}
		t.cells.set(s, column, label)
		r.class = t.classes.refine(r.class, label)
		r.filled++
		if t.oracle.Watched() && (annexed || !missing) {
			t.oracle.Emit(c.Asked(label, missing))
		}
	}
	return nil
}

// release hands the cells of a row that turns RED to Known, where its successors will look for them.
func (t *table) release(s rowID) {
	if t.oracle.Mealy() {
		return
	}
	c := learner.Cell{Row: int(s), Node: t.rows[s].node}
	for column := range t.rows[s].filled {
		if t.inherited(s, column) == learner.Unknown {
			c.Suffix = t.columns[column]
			t.known.SetCell(&c, t.cells.label(s, int(column)))
		}
	}
}

// fillAll fills rows in order. A program gets their cells in batches.
func (t *table) fillAll(rows iter.Seq[rowID]) error {
	missing := func(yield func(row, column automata.Word) bool) {
		for s := range rows {
			for _, e := range t.columns[t.rows[s].filled:] {
				if !yield(t.borrow(s), e.Word) {
					return
				}
			}
		}
	}
	if err := t.oracle.Expect(missing); err != nil {
		return err
	}
	for s := range rows {
		if err := t.fill(s); err != nil {
			return err
		}
	}
	return nil
}
