package grammar

import "slices"

// A chart holds every type of every span of a sentence. The spans that end at
// one place and have one type are a bitset of their starts, so that one
// application extends 64 spans at a time.
type chart struct {
	*Grammar
	words  Sentence
	ending [][]spans // by the number of words before the end
	spare  []uint64
}

type spans struct {
	id     typeID
	starts []uint64
}

func (s spans) startsAt(start int) bool { return s.starts[start/64]>>(start%64)&1 != 0 }

func (g *Grammar) newChart(words Sentence) *chart {
	c := &chart{Grammar: g, words: words, ending: make([][]spans, len(words)+1)}
	for last, word := range words {
		end := last + 1
		c.ending[end] = make([]spans, 0, 2*len(g.lexicon[word].set))
		for _, id := range g.lexicon[word].set {
			c.add(end, id)[last/64] |= 1 << (last % 64)
		}
		// An application only adds spans that start further left than its split.
		for split := last; split > 0; split-- {
			for _, right := range c.ending[end] {
				if right.startsAt(split) {
					c.extend(split, end, right.id)
				}
			}
		}
	}
	return c
}

// extend applies the span from split to end to each span just before it.
func (c *chart) extend(split, end int, right typeID) {
	for _, left := range c.ending[split] {
		if kind, result := c.apply(left.id, right); kind != Primitive {
			starts := c.startsOf(end, result)
			if starts == nil {
				starts = c.add(end, result)
			}
			for i, bits := range left.starts {
				starts[i] |= bits
			}
		}
	}
}

// apply returns the rule that joins two neighbours, or Primitive if none does.
// Both cannot: each type would be a part of the other.
func (g *Grammar) apply(left, right typeID) (rule Kind, result typeID) {
	if f := &g.shapes[left]; f.kind == Forward && f.argument == right {
		return Forward, f.result
	}
	if f := &g.shapes[right]; f.kind == Backward && f.argument == left {
		return Backward, f.result
	}
	return Primitive, 0
}

func (c *chart) startsOf(end int, id typeID) []uint64 {
	for _, s := range c.ending[end] {
		if s.id == id {
			return s.starts
		}
	}
	return nil
}

func (c *chart) add(end int, id typeID) []uint64 {
	size := (end + 63) / 64
	if len(c.spare) < size {
		c.spare = make([]uint64, 32*size)
	}
	starts := c.spare[:size]
	c.spare, c.ending[end] = c.spare[size:], append(c.ending[end], spans{id, starts})
	return starts
}

// types returns the types of the words from start to end.
func (c *chart) types(start, end int) (set typeSet) {
	for _, s := range c.ending[end] {
		if s.startsAt(start) {
			set = append(set, s.id)
		}
	}
	slices.Sort(set)
	return set
}

func (c *chart) accepts() bool { return c.types(0, len(c.words)).has(c.sentence) }

// Accepts reports whether the sentence is in the string language of g, which
// never holds the empty sentence or an unknown word.
func (g *Grammar) Accepts(s Sentence) bool { return g.newChart(s).accepts() }

// Parse finds one derivation of the sentence, or how far it gets.
func (g *Grammar) Parse(s Sentence) Parse {
	c := g.newChart(s)
	// The last piece of the best cover of the first end words starts at cut[end].
	count, cut := make([]int, len(s)+1), make([]int, len(s)+1)
	for end := 1; end <= len(s); end++ {
		cut[end] = end - 1
		for start := end - 2; start >= 0; start-- {
			if count[start] < count[cut[end]] && len(c.types(start, end)) > 0 {
				cut[end] = start
			}
		}
		count[end] = count[cut[end]] + 1
	}
	parse := Parse{OK: c.accepts()}
	for end := len(s); end > 0; end = cut[end] {
		piece := &Derivation{Structure: Word(s[end-1])}
		if set := c.types(cut[end], end); len(set) > 0 {
			piece = c.derive(cut[end], end, set[0]) // the sentence type sorts first
		}
		parse.Pieces = append(parse.Pieces, piece)
	}
	slices.Reverse(parse.Pieces)
	return parse
}

// derive builds a derivation of goal, which must be among the types of the span.
func (c *chart) derive(start, end int, goal typeID) *Derivation {
	for split := start + 1; split < end; split++ {
		rights := c.types(split, end)
		for _, left := range c.types(start, split) {
			for _, right := range rights {
				if kind, result := c.apply(left, right); kind != Primitive && result == goal {
					return applied(kind, c.shapes[goal].Type, c.derive(start, split, left), c.derive(split, end, right))
				}
			}
		}
	}
	return &Derivation{Structure: Word(c.words[start]), Type: c.shapes[goal].Type}
}
