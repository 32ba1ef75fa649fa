package grammar

import (
	"context"
	"fmt"
	"maps"
	"slices"
)

// A Board is what a viewer shows: the fold of the events so far. To go back,
// fold fewer events into a new Board or into an earlier Clone.
// Only Apply changes a Board; its other methods may run concurrently.
type Board struct {
	work  *Workspace
	trees []tree
	nodes []Term // of all trees in order; unlinked until the general form gets there
	last  Event
}

type tree struct {
	structure *Structure
	firstNode int
	before    Mark
}

// NewBoard returns an empty board, for events made in the same style.
func NewBoard(style Style) *Board { return &Board{work: NewWorkspace(style, nil)} }

// Clone returns a board that goes its own way from here.
func (b *Board) Clone() *Board {
	return &Board{b.work.clone(), slices.Clone(b.trees), slices.Clone(b.nodes), b.last}
}

func (w *Workspace) clone() *Workspace {
	c := *w
	c.terms, c.bound, c.merged = slices.Clone(w.terms), slices.Clone(w.bound), slices.Clone(w.merged)
	c.leaves, c.words, c.wordIndex = slices.Clone(w.leaves), slices.Clone(w.words), maps.Clone(w.wordIndex)
	c.labels, c.causes = slices.Clone(w.labels), slices.Clone(w.causes)
	return &c
}

// Apply folds in the next event. Events must come in the order they were made.
func (b *Board) Apply(event Event) {
	w := b.work
	b.last = event
	switch e := event.(type) {
	case Given:
		*b = Board{work: NewWorkspace(w.style, nil), last: e}
		b.work.give(e)
	case Named:
		w.addAliases(e.aliases)
	case Rooted:
		b.trees = append(b.trees, tree{e.Structure, len(b.nodes), w.Mark()})
		b.nodes = append(append(b.nodes, SentenceTerm), slices.Repeat([]Term{unlinked}, 2*e.Structure.Leaves()-2)...)
		w.structures++
	case Grew:
		*b.term(e.Left), *b.term(e.Right) = w.Application(e.Structure.kind, *b.term(e.Node))
	case Assigned:
		w.assign(e.Word, e.Node, *b.term(e.Node))
	case Bound:
		w.bound = w.link(w.bound, e.variable, e.to)
	case Undone:
		m := w.Mark()
		if e.Structures < len(b.trees) {
			first := b.trees[e.Structures]
			m, b.trees, b.nodes = first.before, b.trees[:e.Structures], b.nodes[:first.firstNode]
		}
		m.bound = e.Bindings
		w.Undo(m)
	}
}

func (b *Board) term(n Node) *Term {
	if n.IsGiven() {
		return &b.work.leaves[n.Index].Term
	}
	return &b.nodes[b.trees[n.Structure].firstNode+n.Index]
}

// Structures counts the structures on the board.
func (b *Board) Structures() int { return len(b.trees) }

// Derivation returns the i-th structure with the present type of each node.
// A node that the general form has not reached has the zero Type.
func (b *Board) Derivation(i int) *Derivation {
	terms, known := b.nodes[b.trees[i].firstNode:], map[Term]Type{}
	var derive func(*Structure) *Derivation
	derive = func(s *Structure) *Derivation {
		d := &Derivation{Structure: s, Rule: ApplicationRule(s.kind)}
		if terms[0] != unlinked {
			d.Type = b.work.typeOf(terms[0], known)
		}
		terms = terms[1:]
		if s.kind != Primitive {
			d.Left = derive(s.left)
			d.Right = derive(s.right)
		}
		return d
	}
	return derive(b.trees[i].structure)
}

// Changed reports whether the last event gave n its type or, by a binding, changed it.
func (b *Board) Changed(n Node) bool { return b.changed(n, map[Term]bool{}) }

func (b *Board) changed(n Node, known map[Term]bool) bool {
	switch e := b.last.(type) {
	case Rooted:
		return n == e.Node
	case Grew:
		return n == e.Left || n == e.Right
	case Assigned:
		return n == e.Node
	case Bound:
		if e.turned {
			known[e.variable] = false
			return b.work.contains(*b.term(n), e.to, known)
		}
		return b.work.contains(*b.term(n), e.variable, known)
	}
	return false
}

// contains is the occurs check without its stamps, which would change w.
func (w *Workspace) contains(t, variable Term, known map[Term]bool) bool {
	if t == variable || t == unlinked {
		return t == variable
	}
	found, ok := known[t]
	if !ok {
		if n := w.terms[t]; n.kind == Primitive {
			found = w.contains(n.link, variable, known)
		} else {
			found = w.contains(n.result, variable, known) || w.contains(n.argument, variable, known)
		}
		known[t] = found
	}
	return found
}

// Lexicon returns the present types of each word.
func (b *Board) Lexicon() []Row { return new(Ledger).Rows(b) }

// Grammar returns the lexicon as a grammar, with the board's variable names.
func (b *Board) Grammar() *Grammar { return b.work.Grammar() }

// A Binding is one part of a substitution.
type Binding struct{ Variable, To Type }

// Substitution returns every binding in force, oldest first, each with the
// later ones applied to it.
func (b *Board) Substitution() []Binding { return b.work.substitution(map[Term]Type{}) }

func (w *Workspace) substitution(known map[Term]Type) (bindings []Binding) {
	for _, variable := range w.bound {
		bindings = append(bindings, Binding{w.nameOf(variable), w.typeOf(variable, known)})
	}
	return bindings
}

// play returns the events of a move, which it makes on a copy of the workspace.
func (b *Board) play(move func(*Workspace)) (events []Event) {
	w := b.work.clone()
	w.observe = func(e Event) { events = append(events, e) }
	move(w)
	return events
}

// Add returns the events that add structures to the board, leaving out those
// that it already has. Like the other moves it leaves b as it is, and is for a
// board that is between moves: apply the events to make the move.
func (b *Board) Add(structures ...*Structure) []Event {
	all := make([]*Structure, len(b.trees))
	for i, t := range b.trees {
		all[i] = t.structure
	}
	present := len(Distinct(all))
	return b.play(func(w *Workspace) { w.Add(Distinct(append(all, structures...))[present:]...) })
}

// Unify returns the events of unifying the i-th and j-th cells of a word, which
// count from 0. A unification that fails is no error: its events say why.
func (b *Board) Unify(word string, i, j int) ([]Event, error) {
	index, known := b.work.wordIndex[word]
	if !known {
		return nil, fmt.Errorf("unknown word %q: %s", word, b.Grammar().suggest(word))
	}
	cells := b.Lexicon()[index].Cells
	if len(cells) == 1 {
		return nil, fmt.Errorf("%s has only one type: pick a word with two or more", word)
	}
	if i == j || min(i, j) < 0 || max(i, j) >= len(cells) {
		return nil, fmt.Errorf("%s has %d types: pick two different ones of them", word, len(cells))
	}
	leaf := func(c Cell) Leaf { return Leaf{c.Nodes[0], index, *b.term(c.Nodes[0])} }
	return b.play(func(w *Workspace) { w.Unify(leaf(cells[i]), leaf(cells[j]), NoCause) }), nil
}

// MakeRigid returns the events of [Workspace.MakeRigid] from here, and the clash
// that stops it, if any. After Add, it is one round of learning in the limit.
func (b *Board) MakeRigid(ctx context.Context) (events []Event, clash *Clash, err error) {
	events = b.play(func(w *Workspace) { clash, err = w.MakeRigid(ctx) })
	return events, clash, err
}
