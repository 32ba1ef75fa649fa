package grammar

import (
	"math"
	"slices"
)

// A chart holds every type of every span of a sentence. The spans that end at
// one place and have one type are a bitset of their starts, so that one use of
// a rule extends 64 spans at a time. How a span got its type is not kept: a
// [forest] works that out for the spans that matter.
type chart struct {
	*Parser
	words  Sentence
	ending [][]spans // by the number of words before the end
	// brackets has the start and end of each span that must be a phrase. It is nil for a plain sentence.
	brackets map[[2]int]bool
	offers   []offer
	spare    []uint64
}

type spans struct {
	id     typeID
	starts []uint64
}

func (s spans) startsAt(start int) bool { return s.starts[start/64]>>(start%64)&1 != 0 }

// An offer is a functor that asks for an atom, and that some word is or can
// become by application. Atoms are raised only to meet one, which keeps the chart finite.
type offer struct {
	id typeID
	// word is the first that offers a forward functor, or the last that offers a backward one.
	word int
}

// newChart fills a chart with the spans that cross no bracket of an example.
func (p *Parser) newChart(e Example) *chart {
	c := &chart{Parser: p, words: e.Words, ending: make([][]spans, len(e.Words)+1)}
	if !e.IsPlain() {
		c.brackets = e.brackets()
	}
	c.findOffers()
	for last, word := range e.Words {
		end, outermost := last+1, math.MaxInt
		c.ending[end] = make([]spans, 0, 2*len(p.g.lexicon[word].set))
		for _, id := range p.g.lexicon[word].set {
			c.add(end, id)[last/64] |= 1 << (last % 64)
		}
		// A rule only adds spans that start further left than its split.
		for split := last; split >= 0 && c.spend(len(c.ending[end])); split-- {
			if !e.IsPlain() && split < last {
				outermost = min(outermost, e.gaps[split].depth)
				if e.crosses(split, end, outermost) {
					c.drop(split, end)
				}
			}
			c.raiseSpan(split, end)
			for _, right := range c.ending[end] {
				if right.startsAt(split) && c.spend(len(c.ending[split])) {
					c.extend(split, end, right.id)
				}
			}
		}
	}
	return c
}

// extend combines the span from split to end with each span just before it.
func (c *chart) extend(split, end int, right typeID) {
	for _, left := range c.ending[split] {
		if !c.mayMeet(left.id, right) {
			continue
		}
		for _, made := range c.products(left.id, right) {
			starts := c.startsOf(end, made.result)
			for i, bits := range left.starts {
				starts[i] |= bits
			}
			c.work -= len(starts)
		}
	}
}

func (c *chart) drop(start, end int) {
	for _, s := range c.ending[end] {
		s.starts[start/64] &^= 1 << (start % 64)
	}
}

func (c *chart) findOffers() {
	wanted := [...]bool{Forward: c.rules.Has(BackwardRaising), Backward: c.rules.Has(ForwardRaising)}
	if !wanted[Forward] && !wanted[Backward] {
		return
	}
	for at, word := range c.words {
		for _, id := range c.g.lexicon[word].set {
			for ; c.shapes[id].kind != Primitive && c.spend(1+len(c.offers)); id = c.shapes[id].result {
				f := c.shapes[id]
				if !wanted[f.kind] || f.Argument().Kind() != Primitive || f.Argument().IsVariable() {
					continue
				}
				seen := slices.IndexFunc(c.offers, func(o offer) bool { return o.id == id })
				if seen < 0 {
					c.offers = append(c.offers, offer{id, at})
				} else if f.kind == Backward {
					c.offers[seen].word = at
				}
			}
		}
	}
}

func (c *chart) raiseSpan(start, end int) {
	if len(c.offers) == 0 {
		return
	}
	for _, s := range c.ending[end] {
		if s.startsAt(start) {
			for _, made := range c.raisings(start, end, s.id) {
				c.startsOf(end, made.result)[start/64] |= 1 << (start % 64)
			}
		}
	}
}

// raisings returns what a span of some type is raised to: an atom meets the offers of the words on either side.
func (c *chart) raisings(start, end int, id typeID) (made []product) {
	if c.shapes[id].kind != Primitive || c.shapes[id].IsVariable() {
		return nil
	}
	for _, o := range c.offers {
		kind := c.shapes[o.id].kind
		if kind == Forward && o.word < start || kind == Backward && o.word >= end {
			for _, raised := range c.recall(typePair{id, ^o.id}) {
				if !slices.Contains(made, raised) {
					made = append(made, raised)
				}
			}
		}
	}
	return made
}

// startsOf returns the bitset for a type, and adds it if there is none.
func (c *chart) startsOf(end int, id typeID) []uint64 {
	for at, s := range c.ending[end] {
		if s.id == id {
			c.work -= at / 2
			return s.starts
		}
	}
	return c.add(end, id)
}

func (c *chart) add(end int, id typeID) []uint64 {
	size := (end + 63) / 64
	if len(c.spare) < size {
		c.spare = make([]uint64, 32*size)
	}
	starts := c.spare[:size]
	c.spare, c.ending[end] = c.spare[size:], append(c.ending[end], spans{id, starts})
	c.work -= nodeWork
	return starts
}

// types appends the types of the words from start to end to an empty set.
func (c *chart) types(set typeSet, start, end int) typeSet {
	for _, s := range c.ending[end] {
		if s.startsAt(start) {
			set = append(set, s.id)
		}
	}
	c.work -= len(c.ending[end])
	slices.Sort(set)
	return set
}

// roots returns the types that make the words a sentence.
func (c *chart) roots() typeSet {
	return slices.DeleteFunc(c.types(nil, 0, len(c.words)), func(id typeID) bool { return !c.isSentence(id) })
}

func (c *chart) accepts() bool { return len(c.roots()) > 0 }

// pieces covers the sentence with as few derivations as possible.
func (c *chart) pieces() (pieces []*Derivation) {
	// The last piece of the best cover of the first end words starts at cut[end].
	count, cut := make([]int, len(c.words)+1), make([]int, len(c.words)+1)
	for end := 1; end <= len(c.words); end++ {
		cut[end] = end - 1
		for start := end - 2; start >= 0; start-- {
			if count[start] < count[cut[end]] && len(c.types(nil, start, end)) > 0 {
				cut[end] = start
			}
		}
		count[end] = count[cut[end]] + 1
	}
	// Under application one derivation is as plain as the next.
	f := newForest(c, maxCounted, false)
	if c.rules == Application {
		f.most = 1
	}
	for end := len(c.words); end > 0; end = cut[end] {
		piece := &Derivation{Structure: Word(c.words[end-1])}
		set := c.types(nil, cut[end], end)
		if end-cut[end] == len(c.words) && c.accepts() {
			set = c.roots()
		}
		found := f.root(cut[end], end, set)
		if found.count > 0 {
			piece = f.derivation(found, 0)
		}
		pieces = append(pieces, piece)
	}
	slices.Reverse(pieces)
	return pieces
}

// Accepts reports whether application derives the sentence. It never derives
// the empty sentence or one with an unknown word.
func (g *Grammar) Accepts(s Sentence) bool { return g.Agrees(Example{Words: s}) }

// Parse finds one derivation of the sentence by application, or how far it gets.
func (g *Grammar) Parse(s Sentence) Parse { return g.ParseExample(Example{Words: s}) }

// ParseExample is like Parse, but keeps to what is known of the structure.
func (g *Grammar) ParseExample(e Example) Parse {
	if e.Structure != nil {
		return g.ParseStructure(e.Structure)
	}
	c := g.newPlainParser().newChart(e)
	return Parse{OK: c.accepts(), Pieces: c.pieces()}
}

// Analyse returns a structure that g generates and that fits the example, or nil if there is none.
func (g *Grammar) Analyse(e Example) *Structure {
	if e.Structure == nil {
		c := g.newPlainParser().newChart(e)
		if c.accepts() {
			return c.pieces()[0].Structure
		}
	} else if g.Generates(e.Structure) {
		return e.Structure
	}
	return nil
}

// Agrees reports whether g generates the example if it is positive, and does not if it is negative.
func (g *Grammar) Agrees(e Example) bool {
	if e.Structure != nil {
		return g.Generates(e.Structure) != e.Negative
	}
	return g.newPlainParser().newChart(e).accepts() != e.Negative
}
