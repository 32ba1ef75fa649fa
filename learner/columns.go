package learner

import "pupil/automata"

// long is the length from which a word is worth not walking letter by letter.
const long = 32

// A column is a long suffix that is asked below many rows.
//
// The table of a chain has n² cells of n letters, and its columns begin alike,
// as aaab and aab do. So a cell is not looked for from its row, but from the
// place of that row's latest cell in a column of the same family.
type column struct {
	Suffix
	family *family
	next   *column // the one that was asked after it last time
	kin    *column // the one that it was compared with last,
	shared int     // and the letters that the two begin with
}

// A family is the columns whose first long letters are the same.
type family struct {
	ends []end // by row
}

// An end is how far Known had nodes for a row's cell in a column.
type end struct {
	place
	column *column
}

type columns struct {
	byTail   map[uint32]*column
	families map[[long]automata.Letter]*family
	last     *column
}

func newColumns() columns {
	return columns{byTail: map[uint32]*column{}, families: map[[long]automata.Letter]*family{}}
}

// A place is a node, so many letters below a row.
type place struct {
	node  Node
	depth int32
}

// of needs no look-up while a table is filled, down a column or along a row as before.
func (cs *columns) of(e Suffix) *column {
	last := cs.last
	switch {
	case last == nil:
		cs.last = cs.lookUp(e)
	case last.tail == e.tail:
	case last.next != nil && last.next.tail == e.tail:
		cs.last = last.next
	default:
		cs.last = cs.lookUp(e)
		last.next = cs.last
	}
	return cs.last
}

func (cs *columns) lookUp(e Suffix) *column {
	if c := cs.byTail[e.tail]; c != nil {
		return c
	}
	opening := [long]automata.Letter(e.Word)
	if cs.families[opening] == nil {
		cs.families[opening] = &family{}
	}
	cs.byTail[e.tail] = &column{Suffix: e, family: cs.families[opening]}
	return cs.byTail[e.tail]
}

// A Cell is a question of a learner that asks most of its suffixes below most of its rows.
type Cell struct {
	Row    int // one number always means one node; 0 is the empty word, or no row
	Node   Node
	Prefix automata.Word
	Suffix Suffix
	Why    Purpose
}

// AskCell is AskBelow for a cell.
func (o *Oracle) AskCell(c *Cell) (Label, error) {
	if o.Mealy() {
		return o.ask(c, c.Suffix)
	}
	return o.settle(c, &c.Suffix, o.known.findCell(c))
}

// MayHave is false for a cell that the trie cannot have, and costs no call.
func (k *Known) MayHave(c *Cell) bool { return k.at(c.Node).link() != 0 || len(c.Suffix.Word) == 0 }

// InTrie returns the label of a cell without a look at the annex.
func (k *Known) InTrie(c *Cell) Label { return k.findCell(c).label }

// SetCell moves an answer from the annex to the trie.
func (k *Known) SetCell(c *Cell, label Label) {
	found := k.findCell(c)
	if found.label == Unknown {
		k.put(found.node, c.Suffix, found.depth, label)
	}
}

func (k *Known) findCell(c *Cell) finding {
	e, s := c.Suffix, *k.at(c.Node)
	if len(e.Word) < long || e.tail == 0 || !s.hasBlock() {
		return k.find(c.Node, e)
	}
	column := k.columns.of(e)
	latest := column.family.end(c.Row)
	from := k.fork(c.Node, column, *latest)
	found := k.find(from.node, e.From(int(from.depth)))
	found.depth += int(from.depth)
	*latest = end{place{found.node, int32(found.depth)}, column}
	return found
}

func (f *family) end(row int) *end {
	if row >= len(f.ends) {
		f.ends = append(f.ends, make([]end, row+1-len(f.ends))...)
	}
	return &f.ends[row]
}

// fork climbs from the end of another of a row's cells to the place where the
// two columns part. It returns the row if that is nearer.
func (k *Known) fork(row Node, c *column, other end) place {
	if other.column == nil {
		return place{node: row}
	}
	if c.kin != other.column {
		c.kin, c.shared = other.column, c.Word.Shared(other.column.Word)
	}
	p := other.place
	if int(p.depth) > 2*c.shared {
		return place{node: row}
	}
	for ; int(p.depth) > c.shared; p.depth-- {
		p.node = k.parent(p.node)
	}
	return p
}
