package diagram

import (
	"context"

	"pupil/automata"
)

// A slot is a place on the lattice.
type slot struct{ column, row int }

// A Placement gives states their places on a lattice, by Key. Columns and rows
// count from zero at the top left. It never changes; the zero value places nothing.
type Placement struct {
	slots         map[string]slot
	columns, rows int
}

// At returns the place of the state with a key.
func (p Placement) At(key string) (column, row int, ok bool) {
	at, ok := p.slots[key]
	return at.column, at.row, ok
}

// Size returns how many columns and rows the places span.
func (p Placement) Size() (columns, rows int) { return p.columns, p.rows }

func (s *scene) placement(slots []slot) Placement {
	p := Placement{slots: make(map[string]slot, len(slots))}
	p.columns, p.rows = extent(slots)
	for node, at := range slots {
		p.slots[s.state(node).Key] = at
	}
	return p
}

func extent(slots []slot) (columns, rows int) {
	for _, at := range slots {
		columns, rows = max(columns, at.column+1), max(rows, at.row+1)
	}
	return columns, rows
}

// mostSearched is the most states for which a search is quick and still finds order.
const mostSearched = 100

// Place puts every state on an unbounded page, near its previous place if it had one.
func Place(g Graph, previous Placement) Placement {
	if len(g.States) == 0 {
		return Placement{}
	}
	s := newScene(g, automata.NoState)
	switch {
	case s.isTree():
		return s.placement(s.treeSlots())
	case len(s.nodes) > mostSearched:
		return s.placement(s.layeredSlots())
	}
	return s.placement(arrange(context.Background(), s, openLattice(len(s.nodes)), previous)[0].slots)
}

// treeSlots grows the spanning tree rightwards. A first child continues its
// parent's row, and each other child takes the highest row that is clear.
func (s *scene) treeSlots() []slot {
	children := make([][]int, len(s.nodes))
	for _, a := range s.arcs {
		if a.spanning {
			children[a.from] = append(children[a.from], a.to)
		}
	}
	slots := make([]slot, len(s.nodes))
	clearFrom := make([]int, len(s.nodes)) // by column: the first row below all that is placed
	var grow func(node int, at slot)
	grow = func(node int, at slot) {
		slots[node] = at
		clearFrom[at.column] = at.row + 1
		for i, child := range children[node] {
			row := at.row
			if i > 0 {
				row = max(clearFrom[at.column], clearFrom[at.column+1])
				for heir, column := child, at.column+2; len(children[heir]) > 0; heir, column = children[heir][0], column+1 {
					row = max(row, clearFrom[column])
				}
				clearFrom[at.column] = row + 1
			}
			grow(child, slot{at.column + 1, row})
		}
	}
	grow(s.start, slot{})
	return slots
}

// layeredSlots fills a square in breadth-first order, down one column and up
// the next, so that states found together stay together.
func (s *scene) layeredSlots() []slot {
	order := []int{s.start}
	listed := make([]bool, len(s.nodes))
	listed[s.start] = true
	for _, m := range s.graph.breadthFirst() {
		node := s.node(s.graph.target(m))
		order, listed[node] = append(order, node), true
	}
	for node := range s.nodes {
		if !listed[node] {
			order = append(order, node)
		}
	}
	rows := squareSide(len(order))
	slots := make([]slot, len(order))
	for i, node := range order {
		slots[node] = slot{i / rows, i % rows}
		if i/rows%2 == 1 {
			slots[node].row = rows - 1 - i%rows
		}
	}
	return slots
}

// squareSide returns the side of the smallest square with n places.
func squareSide(n int) (side int) {
	for side*side < n {
		side++
	}
	return side
}

func abs(n int) int { return max(n, -n) }
