package teach

import (
	"slices"

	"pupil/grammar"
)

// A guess is a grammar that agrees with the evidence, as bindings on the general form of the examples.
type guess struct {
	layout
	known      evidence
	order      []int                // the examples that have a structure
	structures []*grammar.Structure // beside order
	general    grammar.Mark
	phrases    []phrase
	words      []word
	offsets    map[int]int // by example: the phrase of its root
	census     census
	spans      grammar.Spans

	pairs  []pair            // whose unification gives the grammar
	rivals []rival           // other grammars that agree with the evidence
	links  []link            // the way from the general form that the teacher is shown
	firsts map[string][]spot // the first leaf of each word with each of its types
	effort int
}

// A phrase is a node of the general form, or a part of a fixed type.
type phrase struct {
	spot
	term grammar.Term
	word int // or grammar.NoWord
}

// A pair is two phrases, by their numbers.
type pair [2]int

type word struct {
	text   string
	leaves []int
	fixed  int // how many of the first leaves are fixed types
}

// guessOf returns the guess that has the grammar of a draft.
func guessOf(d *draft) *guess {
	structures := make([]*grammar.Structure, len(d.order))
	for i, example := range d.order {
		structures[i] = d.trees[example].structure
	}
	g := newGuess(d.known, d.order, structures)
	drafted := slices.Clone(g.phrases)
	for i := range drafted {
		drafted[i].term = d.term(drafted[i].spot)
	}
	g.census.take(d.work, drafted, g.words)
	g.adopt(g.pairsOf(g.census.types))
	return g
}

// newGuess returns the general form of some examples, each with the structure beside it.
func newGuess(known evidence, order []int, structures []*grammar.Structure) *guess {
	g := &guess{
		layout:     newLayout(known, nil),
		known:      known,
		order:      order,
		structures: structures,
		offsets:    map[int]int{},
	}
	add := func(at spot, text string) {
		p := phrase{at, g.term(at), grammar.NoWord}
		if text != "" {
			p.word = g.work.WordIndex(text)
			if p.word == len(g.words) {
				g.words = append(g.words, word{text: text})
			}
			w := &g.words[p.word]
			w.leaves, w.fixed = append(w.leaves, len(g.phrases)), w.fixed+count(at.structure == nil)
		}
		g.phrases = append(g.phrases, p)
	}
	for _, e := range known.sample.Fixed {
		for _, t := range e.Types {
			add(spot{fixed: t}, e.Word)
		}
	}
	for _, constant := range known.constants() {
		add(spot{fixed: constant}, "")
	}
	for i, example := range order {
		structure := structures[i]
		g.add(example, structure)
		g.offsets[example] = len(g.phrases)
		for node, part := range structure.Nodes() {
			add(spot{example: example, structure: structure, node: node}, part.Word())
		}
	}
	g.general = g.work.Mark()
	return g
}

// pairsOf returns pairs that give the phrases the types that they have in a census.
func (g *guess) pairsOf(types []int) []pair { return append(g.leafPairs(types), phrasePairs(types)...) }

// leafPairs pairs each leaf with the first of its word and type, example by example.
func (g *guess) leafPairs(types []int) (pairs []pair) {
	for _, w := range g.words {
		var firsts []int
		for _, leaf := range w.leaves {
			at := slices.IndexFunc(firsts, func(first int) bool { return types[first] == types[leaf] })
			if at < 0 {
				firsts = append(firsts, leaf)
			} else {
				pairs = append(pairs, pair{firsts[at], leaf})
			}
		}
	}
	slices.SortFunc(pairs, func(a, b pair) int { return a[1] - b[1] })
	return pairs
}

// givenPairs pairs each leaf of a word that has one fixed type with that type, and the two sides of each equation.
func (g *guess) givenPairs() (pairs []pair) {
	for _, w := range g.words {
		for i := 1; w.fixed == 1 && i < len(w.leaves); i++ {
			pairs = append(pairs, pair{w.leaves[0], w.leaves[i]})
		}
	}
	return append(pairs, g.linkedPairs(g.known.equations)...)
}

// linkedPairs returns the pair of each link whose two spots the guess has.
func (g *guess) linkedPairs(links []link) (pairs []pair) {
	for _, k := range links {
		if g.has(k.a) && g.has(k.b) {
			pairs = append(pairs, pair{g.phraseAt(k.a), g.phraseAt(k.b)})
		}
	}
	return pairs
}

// phrasePairs pairs each phrase with the first of its type.
func phrasePairs(types []int) (pairs []pair) {
	firsts := slices.Repeat([]int{-1}, slices.Max(types)+1)
	for i, t := range types {
		if firsts[t] < 0 {
			firsts[t] = i
		} else {
			pairs = append(pairs, pair{firsts[t], i})
		}
	}
	return pairs
}

// adopt makes the grammar that of some pairs. It keeps those that unify and bind something.
func (g *guess) adopt(pairs []pair) {
	g.work.Undo(g.general)
	g.pairs = nil
	g.effort += len(pairs)
	for _, p := range pairs {
		before := len(g.work.Bindings())
		a, b := grammar.Leaf{Term: g.phrases[p[0]].term}, grammar.Leaf{Term: g.phrases[p[1]].term}
		g.work.Unify(a, b, grammar.Assumption(len(g.pairs)))
		if len(g.work.Bindings()) > before {
			g.pairs = append(g.pairs, p)
		}
	}
}

func (g *guess) unify(p pair) bool {
	return g.work.UnifyTerms(g.phrases[p[0]].term, g.phrases[p[1]].term)
}

// cost takes a census of the present grammar, and returns its cost.
func (g *guess) cost() float64 {
	g.effort += 1 + len(g.phrases)/3
	g.census.take(g.work, g.phrases, g.words)
	return g.census.cost()
}

// lexicon returns the types of the words at the last census.
func (g *guess) lexicon() grammar.WordTerms {
	lexicon := make(grammar.WordTerms, len(g.words))
	terms := make([]grammar.Term, len(g.census.entries))
	for i, leaf := range g.census.entries {
		text := g.words[g.phrases[leaf].word].text
		terms[i] = g.phrases[leaf].term
		lexicon[text] = terms[i-len(lexicon[text]) : i+1]
	}
	g.effort += len(terms)
	return lexicon
}

// overgenerates reports whether the grammar of the last census generates a negative example.
func (g *guess) overgenerates() bool {
	if len(g.known.negatives) == 0 {
		return false
	}
	g.effort += parseEffort * len(g.known.negatives)
	generated, _ := g.spans.FirstGenerated(g.work, g.lexicon(), g.known.negatives)
	return generated >= 0
}
