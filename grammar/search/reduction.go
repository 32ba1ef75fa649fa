package search

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"pupil/grammar"
)

// A Hypergraph is a set of edges, each a set of named vertices.
type Hypergraph struct{ Edges [][]string }

// ReadHypergraph reads one edge a line, its vertices separated by blanks or commas.
func ReadHypergraph(file, text string) (Hypergraph, error) {
	edges, err := grammar.ReadFields(file, text, "1 2 3")
	return Hypergraph{edges}, err
}

// Vertices returns the vertices in order, shorter names first, so that numbers sort by value.
func (h Hypergraph) Vertices() []string {
	vertices := slices.Concat(h.Edges...)
	slices.SortFunc(vertices, compareNames)
	return slices.Compact(vertices)
}

func compareNames(a, b string) int { return cmp.Or(len(a)-len(b), cmp.Compare(a, b)) }

// HitBy reports whether every edge has a vertex in cover.
func (h Hypergraph) HitBy(cover []string) bool {
	return !slices.ContainsFunc(h.Edges, func(edge []string) bool {
		return !slices.ContainsFunc(edge, func(v string) bool { return slices.Contains(cover, v) })
	})
}

const (
	// MaxVertices keeps the structures of a reduction within [grammar.MaxDepth].
	MaxVertices = grammar.MaxDepth - 2
	// MaxReductionLeaves bounds the sample of a reduction, which grows with the
	// square of the cover's size and the cube of an edge's.
	MaxReductionLeaves = 5_000_000
)

// A Reduction is a sample that has a grammar in its Class exactly when a
// hypergraph has a hitting set of a given size.
type Reduction struct {
	Problem
	graph    Hypergraph
	vertices []string
	leaves   int
	x        *grammar.Structure
}

// Reduce builds the reduction for hitting sets of at most size vertices.
func Reduce(h Hypergraph, size int) (*Reduction, error) {
	r := &Reduction{graph: h, vertices: h.Vertices(), x: grammar.Word("x")}
	switch {
	case size < 1:
		return nil, fmt.Errorf("the size of the cover is %d: it must be at least 1", size)
	case len(h.Edges) == 0 || slices.ContainsFunc(h.Edges, func(edge []string) bool { return len(edge) == 0 }):
		return nil, errors.New("a hypergraph needs at least one edge, and a vertex in each")
	case len(r.vertices) > MaxVertices:
		return nil, fmt.Errorf("the hypergraph has %d vertices: the limit is %d", len(r.vertices), MaxVertices)
	}
	size = min(size, len(r.vertices))
	r.Class = Class{Measure: Max, K: max(2, size)}
	r.addConstants()
	for j := range r.vertices {
		r.addVertex(j + 1)
	}
	for i, edge := range h.Edges {
		r.addEdge(i+1, r.numbers(edge))
	}
	r.pad("c", r.Class.K-size)
	if r.tooLarge() {
		return nil, fmt.Errorf("the sample would have more than %d leaves, which is the limit: "+
			"use a smaller cover, or fewer or smaller edges", MaxReductionLeaves)
	}
	return r, nil
}

func (r *Reduction) tooLarge() bool { return r.leaves > MaxReductionLeaves }

// numbers returns the distinct vertices of an edge, counted from 1.
func (r *Reduction) numbers(edge []string) (numbers []int) {
	for _, name := range edge {
		if j, _ := slices.BinarySearchFunc(r.vertices, name, compareNames); !slices.Contains(numbers, j+1) {
			numbers = append(numbers, j+1)
		}
	}
	return numbers
}

func (r *Reduction) add(s *grammar.Structure) {
	r.Structures, r.leaves = append(r.Structures, s), r.leaves+s.Leaves()
}

// pad uses up so many types of a word: these unify neither with each other nor
// with any forward functor.
func (r *Reduction) pad(word string, types int) {
	s := grammar.Word(word)
	for i := 0; i < types && !r.tooLarge(); i++ {
		s = grammar.BA(r.x, s)
		r.add(s)
	}
}

// tie returns fa(word,x), and leaves the word room for one forward functor, so
// that every copy of the structure has the same type.
func (r *Reduction) tie(word string) *grammar.Structure {
	r.pad(word, r.Class.K-1)
	return r.tied(word)
}

func (r *Reduction) tied(word string) *grammar.Structure { return grammar.FA(grammar.Word(word), r.x) }

func call(word string, arguments ...*grammar.Structure) *grammar.Structure {
	s := grammar.Word(word)
	for _, argument := range arguments {
		s = grammar.FA(s, argument)
	}
	return s
}

// constants returns the two structures that addConstants gives the types t and t/t.
func constants() (sentence, modifier *grammar.Structure) {
	return call("tt", grammar.Word("t")), call("ttt", grammar.Word("t"))
}

func (r *Reduction) addConstants() {
	sentence, _ := constants()
	r.add(call("tt", sentence))
	r.add(call("ttt", sentence, sentence))
	r.pad("tt", r.Class.K-1)
	r.pad("ttt", r.Class.K-1)
}

// addVertex gives vertex j a type of j slashes that unifies with that of no other.
func (r *Reduction) addVertex(j int) {
	s := r.tie(fmt.Sprint("v", j))
	for wraps := range j {
		if wraps%2 == 0 {
			s = grammar.BA(r.x, s)
		} else {
			s = grammar.FA(s, r.x)
		}
	}
	r.add(s)
}

// addEdge makes the word c take the type of one vertex of edge i.
//
// The edge's word has two free types, one for a chooser and one for a sink, and
// a candidate for each vertex must join one of them. The sink cannot take all,
// since their overlaps would chain t to t/t. The chooser takes at most one,
// since the vertices' types clash, and passes that type on to c.
func (r *Reduction) addEdge(i int, vertices []int) {
	d, edge := len(vertices), fmt.Sprint("e", i)
	fresh := func(prefix string, count int) (words []*grammar.Structure) {
		for q := range count {
			words = append(words, grammar.Word(fmt.Sprintf("%s_%d", prefix, q+1)))
		}
		return words
	}
	chosen, uniform := r.tie(fmt.Sprint("c", i)), r.tie(fmt.Sprint("u", i))
	r.add(call(edge, append(slices.Repeat([]*grammar.Structure{chosen}, d),
		slices.Repeat([]*grammar.Structure{uniform}, d+1)...)...))

	sentence, modifier := constants()
	sink := append(append(fresh(fmt.Sprint("f", i), d), sentence), fresh(fmt.Sprint("s", i), d-1)...)
	r.add(call(edge, append(sink, modifier)...))

	for j := 0; j < d && !r.tooLarge(); j++ {
		name := fmt.Sprintf("%d_%d", i, j+1)
		vertex, chain := fresh("g"+name, d), fresh("h"+name, d+1)
		vertex[j] = r.tied(fmt.Sprint("v", vertices[j]))
		chain[j] = r.tie("o" + name)
		chain[j+1] = chain[j]
		r.add(call(edge, append(vertex, chain...)...))
	}
	r.add(call("c", chosen))
	r.pad(edge, r.Class.K-2)
}

// Cover reads the hitting set back from a grammar that solves the reduction:
// each forward type of the word c takes the type of one of its vertices.
func (r *Reduction) Cover(g *grammar.Grammar) (cover []string) {
	for _, t := range g.Types("c") {
		if t.Kind() != grammar.Forward {
			continue
		}
		if _, j := t.Argument().Spine(); 1 <= j && j <= len(r.vertices) {
			cover = append(cover, r.vertices[j-1])
		}
	}
	slices.SortFunc(cover, compareNames)
	return slices.Compact(cover)
}

// Solve solves the reduction. With Yes it also returns the hitting set, checked
// against the hypergraph.
func (r *Reduction) Solve(ctx context.Context, watch Watch) (result Result, cover []string, err error) {
	if result, err = Solve(ctx, r.Problem, watch); result.Answer != Yes {
		return result, nil, err
	}
	cover = r.Cover(result.Grammar)
	if !r.graph.HitBy(cover) {
		return Result{}, nil, errors.New("internal error: the cover read from the grammar misses an edge")
	}
	return result, cover, nil
}
