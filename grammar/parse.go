package grammar

import (
	"iter"
	"slices"
)

// A Derivation is a structure with a type at each node.
type Derivation struct {
	*Structure
	Type        Type
	Left, Right *Derivation // nil for a word
}

// Nodes yields the nodes of d, each before its parts and left before right.
// A node's number in that order is the Index of a [Node].
func (d *Derivation) Nodes() iter.Seq2[int, *Derivation] {
	return func(yield func(int, *Derivation) bool) {
		pending := []*Derivation{d}
		for index := 0; len(pending) > 0; index++ {
			node := pending[len(pending)-1]
			pending = pending[:len(pending)-1]
			if !yield(index, node) {
				return
			}
			if node.Left != nil {
				pending = append(pending, node.Right, node.Left)
			}
		}
	}
}

func applied(kind Kind, result Type, left, right *Derivation) *Derivation {
	return &Derivation{Apply(kind, left.Structure, right.Structure), result, left, right}
}

// A Parse is a derivation of the sentence type, or how far parsing got.
type Parse struct {
	// OK reports whether the whole input has the sentence type.
	OK bool
	// Pieces cover the input from left to right with as few derivations as
	// possible: one if OK. An unknown word is a piece with the zero Type.
	Pieces []*Derivation
}

// combine appends the set of types that an application gets from its two sides.
func (g *Grammar) combine(to typeSet, kind Kind, left, right typeSet) typeSet {
	functors, arguments := byRole(kind, left, right)
	start := len(to)
	for _, id := range functors {
		if f := &g.shapes[id]; f.kind == kind && arguments.has(f.argument) {
			to = append(to, f.result)
		}
	}
	if len(to)-start > 1 {
		slices.Sort(to[start:])
		to = to[:start+len(slices.Compact(to[start:]))]
	}
	return to
}

// A typing works out the types of structures from the leaves up.
type typing struct {
	*Grammar
	store typeSet                // backs the sets of applications
	sets  map[*Structure]typeSet // the set of every node, if not nil
}

func (y *typing) of(s *Structure) (set typeSet) {
	if s.kind == Primitive {
		set = y.lexicon[s.word].set
	} else {
		left, right := y.of(s.left), y.of(s.right)
		start := len(y.store)
		y.store = y.combine(y.store, s.kind, left, right)
		set = y.store[start:]
	}
	if y.sets != nil {
		y.sets[s] = set
	}
	return set
}

// Generates reports whether every one of the structures can have the sentence type.
func (g *Grammar) Generates(structures ...*Structure) bool {
	y := typing{Grammar: g}
	for _, s := range structures {
		y.store = y.store[:0]
		if !y.of(s).has(g.sentence) {
			return false
		}
	}
	return true
}

// ParseStructure types a structure. If it fails, the pieces are the largest
// parts of s that have a type.
func (g *Grammar) ParseStructure(s *Structure) Parse {
	y := typing{Grammar: g, sets: map[*Structure]typeSet{}}
	return Parse{OK: y.of(s).has(g.sentence), Pieces: y.pieces(nil, s)}
}

func (y *typing) pieces(found []*Derivation, s *Structure) []*Derivation {
	switch set := y.sets[s]; {
	case len(set) > 0:
		return append(found, y.derive(s, set[0])) // the sentence type sorts first
	case s.kind == Primitive:
		return append(found, &Derivation{Structure: s})
	}
	return y.pieces(y.pieces(found, s.left), s.right)
}

// derive builds a derivation of goal, which must be among the types of s.
func (y *typing) derive(s *Structure, goal typeID) *Derivation {
	d := &Derivation{Structure: s, Type: y.shapes[goal].Type}
	if s.kind == Primitive {
		return d
	}
	functors, arguments := byRole(s.kind, y.sets[s.left], y.sets[s.right])
	functor := functors[slices.IndexFunc(functors, func(id typeID) bool {
		f := y.shapes[id]
		return f.kind == s.kind && f.result == goal && arguments.has(f.argument)
	})]
	left, right := byRole(s.kind, functor, y.shapes[functor].argument)
	d.Left, d.Right = y.derive(s.left, left), y.derive(s.right, right)
	return d
}
