package grammar

import (
	"context"
	"slices"
)

// A Term is a type under construction in one [Workspace]. Unlike a [Type] it
// changes as its variables are bound.
type Term int32

// SentenceTerm is the sentence type in every Workspace. It is the only constant until others are loaded.
const SentenceTerm Term = 0

const unlinked Term = -1

type term struct {
	kind     Kind
	mode     Mode
	constant bool
	// exposed is set on all that a link has ever led to. A variable without it is
	// in no such term, which spares most occurs checks a long walk.
	exposed bool
	// A primitive that was loaded has the number of its label, from 1, as its
	// result. An atom has the term for its features as its argument.
	result, argument Term
	// A variable links to its binding. A functor links to another that is known
	// to be equal, which spares comparing shared parts twice.
	link    Term
	cause   Cause // of a variable's binding
	members int32 // terms that lead here; linking the smaller side keeps chains short
	visit   uint32
}

// A Node is a place in a sample: the Index-th node, in the order of
// [Derivation.Nodes], of the Structure-th structure. Both count from 0.
type Node struct{ Structure, Index int }

// A Leaf is one occurrence of a word, with its type.
type Leaf struct {
	Node Node
	Word int // an index into Workspace.Words
	Term Term
}

// A Workspace holds the general form of a sample and the bindings made so far,
// all of which can be undone. It is not safe for concurrent use.
type Workspace struct {
	style   Style
	observe Observer
	name    func(int) Type
	// matching is how atoms with features unify.
	matching Matching

	terms      []term
	labels     []label
	bound      []Term // variables, in the order of binding
	merged     []Term // functors, in the order of linking
	causes     []causePair
	visit      uint32
	structures int
	leaves     []Leaf
	words      []string
	wordIndex  map[string]int

	given      Mark // the moment after the given entries
	givenTerms map[Type]Term
	aliases    []alias // oldest first
}

// NewWorkspace returns an empty workspace. If observe is nil, no event is built.
func NewWorkspace(style Style, observe Observer) *Workspace {
	style = style.WithDefaults()
	return &Workspace{
		style: style, observe: observe, name: variableNames(style.Sentence),
		terms:     []term{{constant: true, link: unlinked, members: 1}},
		causes:    make([]causePair, 1),
		wordIndex: map[string]int{},
	}
}

// GeneralForm returns the grammar that generates exactly the given structures.
func GeneralForm(style Style, sample ...*Structure) *Grammar {
	w := NewWorkspace(style, nil)
	w.Add(Distinct(sample)...)
	return w.Grammar()
}

// Application returns the types of the two sides of an application whose result
// is given: a fresh variable for the argument, and the functor that takes it.
// It reports no event.
func (w *Workspace) Application(kind Kind, result Term) (left, right Term) {
	argument := Term(len(w.terms))
	w.terms = append(w.terms,
		term{link: unlinked, members: 1},
		term{kind: kind, result: result, argument: argument, link: unlinked, members: 1})
	return byRole(kind, argument+1, argument)
}

// Add extends the general form: each root gets the sentence type, and each
// application passes types down to its two sides.
func (w *Workspace) Add(structures ...*Structure) {
	leaves := 0
	for _, s := range structures {
		leaves += s.Leaves()
	}
	w.leaves, w.terms = slices.Grow(w.leaves, leaves), slices.Grow(w.terms, 2*(leaves-len(structures)))
	for _, s := range structures {
		root := Node{Structure: w.structures}
		w.structures++
		if w.observe != nil {
			w.observe(Rooted{root, s, w.Type(SentenceTerm)})
		}
		w.grow(s, root, SentenceTerm)
	}
}

func (w *Workspace) grow(s *Structure, at Node, t Term) {
	if s.kind == Primitive {
		w.assign(s.word, at, t)
		if w.observe != nil {
			w.observe(Assigned{at, s.word, w.Type(t)})
		}
		return
	}
	left, right := w.Application(s.kind, t)
	leftAt, rightAt := Node{at.Structure, at.Index + 1}, Node{at.Structure, at.Index + 2*s.left.Leaves()}
	if w.observe != nil {
		functor, _ := byRole(s.kind, left, right)
		w.observe(Grew{at, leftAt, rightAt, s, w.Type(functor)})
	}
	w.grow(s.left, leftAt, left)
	w.grow(s.right, rightAt, right)
}

func (w *Workspace) assign(word string, at Node, t Term) {
	index, known := w.wordIndex[word]
	if !known {
		index = len(w.words)
		w.wordIndex[word], w.words = index, append(w.words, word)
	}
	w.leaves = append(w.leaves, Leaf{at, index, t})
}

// Leaves returns every occurrence of a word, in the order of the sample.
// The caller must not change them.
func (w *Workspace) Leaves() []Leaf { return w.leaves }

// Words returns the words in order of first appearance. The caller must not change them.
func (w *Workspace) Words() []string { return w.words }

// Terms returns how many terms there are; they are numbered from 0.
func (w *Workspace) Terms() int { return len(w.terms) }

// Bindings returns the bound variables, oldest first, until the next change to w.
func (w *Workspace) Bindings() []Term { return w.bound }

// MakeRigid is the rigid learner: it unifies all the types of each word. It
// stops at the first clash, keeping the unifications before it.
func (w *Workspace) MakeRigid(ctx context.Context) (*Clash, error) {
	first := make([]Leaf, 0, len(w.words))
	for i, leaf := range w.leaves {
		if i%256 == 0 && ctx.Err() != nil {
			return nil, ctx.Err()
		}
		if leaf.Word == len(first) {
			first = append(first, leaf)
		} else if w.Unify(first[leaf.Word], leaf, NoCause).Failure != NoFailure {
			return w.explain(first[leaf.Word], leaf), nil
		}
	}
	return nil, nil
}

// A Mark is a moment in the life of a Workspace.
type Mark struct{ terms, bound, merged, causes, structures, leaves, words, labels int }

// Mark returns the present moment.
func (w *Workspace) Mark() Mark {
	return Mark{
		len(w.terms), len(w.bound), len(w.merged), len(w.causes),
		w.structures, len(w.leaves), len(w.words), len(w.labels),
	}
}

// Undo returns to a moment that has not itself been undone.
func (w *Workspace) Undo(m Mark) {
	changed := m.bound < len(w.bound) || m.structures < w.structures
	w.unlink(m.bound, m.merged)
	for _, word := range w.words[m.words:] {
		delete(w.wordIndex, word)
	}
	w.terms, w.labels, w.causes = w.terms[:m.terms], w.labels[:m.labels], w.causes[:m.causes]
	if m.structures < w.structures {
		w.dropAliases()
	}
	w.structures, w.leaves, w.words = m.structures, w.leaves[:m.leaves], w.words[:m.words]
	if w.observe != nil && changed {
		w.observe(Undone{m.structures, m.bound})
	}
}

// Type returns what t stands for under the present bindings. A variable keeps
// its name for as long as it exists.
func (w *Workspace) Type(t Term) Type { return w.typeOf(t, map[Term]Type{}) }

func (w *Workspace) typeOf(t Term, known map[Term]Type) Type {
	t = w.class(t)
	found, ok := known[t]
	if ok {
		return found
	}
	switch n := w.terms[t]; {
	case t == SentenceTerm:
		found = Atom(w.style.Sentence)
	case n.kind == Primitive && n.argument != 0:
		found = w.label(t).with(w.label(w.class(n.argument)).name)
	case n.kind == Primitive:
		found = w.nameOf(t)
	default:
		found = modalFunctor(n.kind, n.mode, w.typeOf(n.result, known), w.typeOf(n.argument, known))
	}
	known[t] = found
	return found
}

// nameOf names a variable or a set of features.
func (w *Workspace) nameOf(variable Term) Type {
	n := w.terms[variable]
	switch {
	case n.result == 0:
		return w.aliasOf(variable)
	case n.constant || w.label(variable).feature:
		return Atom(w.label(variable).name)
	}
	return Variable(w.label(variable).name)
}

// LeafTypes returns the present type of each of Leaves.
func (w *Workspace) LeafTypes() []Type {
	types, known := make([]Type, len(w.leaves)), make(map[Term]Type, len(w.terms))
	for i, leaf := range w.leaves {
		types[i] = w.typeOf(leaf.Term, known)
	}
	return types
}

// Grammar returns the general form under the present bindings.
func (w *Workspace) Grammar() *Grammar {
	entries := make([]Entry, len(w.words))
	for i, t := range w.LeafTypes() {
		word := w.leaves[i].Word
		if e := &entries[word]; e.Types == nil || e.Types[len(e.Types)-1] != t {
			e.Word, e.Types = w.words[word], append(e.Types, t)
		}
	}
	return New(w.style, entries...)
}

// Slashes counts the slashes of t written out in full, but stops at most.
func (w *Workspace) Slashes(t Term, most int) int { return most - w.spend(t, most) }

func (w *Workspace) spend(t Term, slashes int) int {
	n := &w.terms[w.class(t)]
	if n.kind == Primitive || slashes == 0 {
		return slashes
	}
	return w.spend(n.argument, w.spend(n.result, slashes-1))
}
