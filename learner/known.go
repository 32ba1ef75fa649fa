package learner

import (
	"iter"
	"math"
	"slices"

	"pupil/automata"
)

// A Label is what is known about a word.
type Label = automata.Output

// The labels of a language's words. Those of a Mealy machine are its outputs.
const (
	Unknown = automata.NoOutput
	Out     = automata.Rejected
	In      = automata.Accepted
)

// LabelOf turns an answer into a label.
func LabelOf(in bool) Label { return automata.Acceptance(in) }

// Known maps words to labels. It is a trie in which a node is one 32-bit slot
// in its parent's block of children. A node with just one word below it has
// no block: it points into a pool of suffixes, which a whole column of an
// observation table shares. So most answers cost no memory of their own.
// That packing holds only yes and no; see Trie for the rest.
type Known struct {
	letters int
	pages   []*[pageSize]slot // paged, so that growing copies nothing
	used    Node
	tails   []automata.Letter // suffixes, each ended by endOfTail
	last    uint32            // the tail of the suffix that was prepared last
	columns columns
	annex   Annex // or nil
	scratch automata.Word

	trie   *Trie            // once set, it holds everything
	states []automata.State // scratch for auditing it
}

// A Node is the place of a word in Known. It stays valid as words are added.
type Node uint32

// Root is the node of the empty word.
const Root Node = 0

// A Suffix is a word prepared for looking up below many nodes.
type Suffix struct {
	Word automata.Word
	tail uint32 // where it starts in the pool, or 0 if it is not there
}

// A slot holds, from the lowest bit: the node's label (2 bits); the label at
// the end of its tail (2 bits, Unknown if it has none); and the index of that
// tail or of its block of children (0 if it has neither).
type slot uint32

const (
	pageSize  = 4 * automata.MaxLetters // so that any block fits in a page
	endOfTail = automata.Letter(math.MaxUint16)
	maxLink   = 1<<28 - 1
)

func (s slot) label() Label     { return Label(s & 3) }
func (s slot) tailLabel() Label { return Label(s >> 2 & 3) }
func (s slot) link() uint32     { return uint32(s >> 4) }

func (s slot) hasBlock() bool { return s.link() != 0 && s.tailLabel() == Unknown }

func (s *slot) setLink(link uint32, tailLabel Label) {
	*s = *s&3 | slot(tailLabel)<<2 | slot(link)<<4
}

// NewKnown returns an empty store for words over so many letters.
func NewKnown(letters int) *Known {
	letters = max(letters, 1)
	k := &Known{letters: letters, tails: []automata.Letter{endOfTail}, columns: newColumns()}
	k.newBlock(Root) // block 0 holds the root, so that link 0 can mean none
	return k
}

func (k *Known) at(n Node) *slot { return &k.pages[n/pageSize][n%pageSize] }

// child returns the node below a slot that has a block.
func (s slot) child(a automata.Letter) Node { return Node(s.link()) + Node(a) }

// block returns the children of a slot that has them.
func (k *Known) block(s slot) []slot {
	return k.pages[s.link()/pageSize][s.link()%pageSize:][:k.letters]
}

// parent returns the node above one that is not the root.
func (k *Known) parent(n Node) Node {
	size := Node(k.letters + 1)
	return Node(*k.at(n - n%pageSize%size + size - 1))
}

// word returns the word of a node.
func (k *Known) word(n Node) automata.Word {
	w := automata.Word{}
	for ; n != Root; n = k.parent(n) {
		w = append(w, automata.Letter(n-k.at(k.parent(n)).child(0)))
	}
	slices.Reverse(w)
	return w
}

// newBlock ends the block with its parent, so that climbing reads no other memory than descending.
func (k *Known) newBlock(parent Node) uint32 {
	if end := len(k.pages) * pageSize; int(k.used)+k.letters >= end {
		k.used = Node(end)
		k.pages = append(k.pages, new([pageSize]slot))
	}
	block := k.used
	k.used += Node(k.letters + 1)
	*k.at(k.used - 1) = slot(parent)
	return uint32(block)
}

// full reports that slots or links are close to running out of bits.
func (k *Known) full() bool { return k.used > maxLink*3/4 || len(k.tails) > maxLink*3/4 }

// Trie unpacks the answers for good, for a learner that compares subtrees. Earlier Nodes become invalid.
func (k *Known) Trie() *Trie {
	if k.trie == nil {
		t := NewTrie()
		for w, label := range k.Labels() {
			t.SetLabel(t.Reach(Root, w), label)
		}
		*k = Known{trie: t}
	}
	return k.trie
}

// Suffix prepares w for repeated use.
func (k *Known) Suffix(w automata.Word) Suffix {
	if k.trie != nil {
		return Suffix{Word: w}
	}
	if k.last == 0 || !slices.Equal(w, k.tail(k.last)) {
		k.last = k.pool(w)
	}
	return Suffix{w, k.last}
}

// pool adds w to the tails and returns where it starts.
func (k *Known) pool(w automata.Word) uint32 {
	start := len(k.tails)
	k.tails = append(append(k.tails, w...), endOfTail)
	return uint32(start)
}

// From returns s without its first i letters, prepared at no further cost.
func (s Suffix) From(i int) Suffix {
	if s.tail != 0 {
		s.tail += uint32(i)
	}
	s.Word = s.Word[i:]
	return s
}

// Child returns the node of n's word followed by a, making it if need be.
func (k *Known) Child(n Node, a automata.Letter) Node {
	if k.trie != nil {
		return k.trie.Child(n, a)
	}
	s := k.at(n)
	if tail, label := s.link(), s.tailLabel(); tail == 0 || label != Unknown {
		s.setLink(k.newBlock(n), Unknown)
		if label != Unknown {
			below := k.at(s.child(k.tails[tail]))
			if k.tails[tail+1] == endOfTail {
				*below = slot(label)
			} else {
				below.setLink(tail+1, label)
			}
		}
	}
	return s.child(a)
}

// A finding is the label of a suffix below a node. It also says how far the
// nodes go, so that put need not walk the same way again.
type finding struct {
	label Label
	node  Node
	depth int
}

func (k *Known) find(n Node, e Suffix) finding {
	if k.trie != nil {
		return finding{k.trie.Below(n, e.Word), n, 0}
	}
	n, depth := k.descend(n, e.Word)
	switch s := *k.at(n); {
	case depth == len(e.Word):
		return finding{s.label(), n, depth}
	case s.tailLabel() != Unknown && k.isTail(s.link(), e.From(depth)):
		return finding{s.tailLabel(), n, depth}
	}
	return finding{Unknown, n, depth}
}

// descend follows w from n for as long as there are nodes.
func (k *Known) descend(n Node, w automata.Word) (_ Node, depth int) {
	for i, a := range w {
		s := *k.at(n)
		if !s.hasBlock() {
			return n, i
		}
		n = s.child(a)
	}
	return n, len(w)
}

// isTail reports whether the suffix that starts at a place in the pool is e.
func (k *Known) isTail(start uint32, e Suffix) bool {
	tail, n := k.tails[start:], len(e.Word)
	return start == e.tail || n < len(tail) && tail[n] == endOfTail && e.Word.Shared(tail) == n
}

// put labels the word that e, from depth on, leads to from n.
func (k *Known) put(n Node, e Suffix, depth int, label Label) {
	if k.trie != nil {
		k.trie.SetLabel(k.trie.Reach(n, e.Word), label)
		return
	}
	for i := depth; i < len(e.Word); i++ {
		if s := k.at(n); s.link() == 0 {
			if e.tail == 0 {
				s.setLink(k.pool(e.Word[i:]), label)
			} else {
				s.setLink(e.tail+uint32(i), label)
			}
			return
		}
		n = k.Child(n, e.Word[i])
	}
	s := k.at(n)
	*s = *s&^3 | slot(label)
}

// Label returns what is known about w.
func (k *Known) Label(w automata.Word) Label { return k.Below(Root, w) }

// Below returns what is known about n's word followed by w.
func (k *Known) Below(n Node, w automata.Word) Label { return k.Cell(n, Suffix{Word: w}) }

// Cell is Below for a prepared suffix.
func (k *Known) Cell(n Node, e Suffix) Label {
	label := k.find(n, e).label
	if label == Unknown && k.annex != nil {
		return k.annex.Label(0, k.word(n).Concat(e.Word))
	}
	return label
}

// Set labels w.
func (k *Known) Set(w automata.Word, in bool) { k.put(Root, Suffix{Word: w}, 0, LabelOf(in)) }

func (k *Known) tail(start uint32) automata.Word {
	tail := k.tails[start:]
	return tail[:slices.Index(tail, endOfTail)]
}

// All yields every known word with its answer, in dictionary order. The word
// is valid only until the next one.
func (k *Known) All() iter.Seq2[automata.Word, bool] {
	return func(yield func(automata.Word, bool) bool) {
		k.Labels()(func(w automata.Word, label Label) bool { return yield(w, label == In) })
	}
}

// Labels is All for labels of any kind.
func (k *Known) Labels() iter.Seq2[automata.Word, Label] {
	return func(yield func(automata.Word, Label) bool) {
		if k.trie != nil {
			k.trie.visit(Root, automata.Word{}, yield)
			return
		}
		k.absorb()
		var visit func(n Node, w automata.Word) bool
		visit = func(n Node, w automata.Word) bool {
			s := *k.at(n)
			if s.label() != Unknown && !yield(w, s.label()) {
				return false
			}
			if s.tailLabel() != Unknown {
				return yield(append(w, k.tail(s.link())...), s.tailLabel())
			}
			for a := automata.Letter(0); s.link() != 0 && int(a) < k.letters; a++ {
				if child := s.child(a); *k.at(child) != 0 && !visit(child, append(w, a)) {
					return false
				}
			}
			return true
		}
		visit(Root, make(automata.Word, 0, 64))
	}
}
