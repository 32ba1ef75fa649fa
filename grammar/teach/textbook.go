package teach

import (
	"slices"
	"strings"
	"sync"

	"pupil/grammar"
)

// A template is a type that a textbook could have. Its primitives are t, np, n, and x for any other.
type template struct {
	grammar.Type
	result int     // of a functor
	cost   float64 // how odd it is, in nats
}

// A textbook lists templates. The first are those that a longer phrase can have, and the very first is t.
type textbook struct {
	templates    []template
	phrasal      int
	familiar     map[grammar.Type]float64
	applications [grammar.Backward + 1][]application // by direction, in the order of the templates
}

type application struct{ functor, argument, result int32 }

const (
	basicCost    = 1.0 // of a verb, a determiner or an adjective
	otherCost    = 1.5 // of a word of type x
	familiarCost = 2.5 // of an adverb, a preposition, a conjunction and the like
	argumentCost = 3.5 // for each argument of any other template
	// Each word with a template pays this share of its cost, and the lexicon pays the whole once.
	wordShare = 0.3
)

func over(result, argument grammar.Type) grammar.Type {
	return grammar.Functor(grammar.Forward, result, argument)
}

func under(argument, result grammar.Type) grammar.Type {
	return grammar.Functor(grammar.Backward, result, argument)
}

var theTextbook = sync.OnceValue(func() *textbook {
	t, np, n, x := grammar.Atom("t"), grammar.Atom("np"), grammar.Atom("n"), grammar.Atom("x")
	vp := under(np, t)
	costs := map[grammar.Type]float64{np: 0, n: 0, x: otherCost}
	for _, basic := range []grammar.Type{vp, over(vp, np), over(np, n), over(n, n)} {
		costs[basic] = basicCost
	}
	for _, familiar := range []grammar.Type{
		t, under(vp, vp), over(vp, vp), under(n, n), over(t, t), over(x, x),
		over(under(n, n), np), over(under(vp, vp), np), over(under(n, n), vp),
		over(vp, t), over(vp, x), over(over(vp, np), np), over(over(vp, x), np), over(x, np), over(x, t),
		over(under(t, t), t), over(under(np, np), np), over(under(n, n), n), over(under(vp, vp), vp),
	} {
		costs[familiar] = familiarCost
	}
	simple := []grammar.Type{t, np, n, x, vp}
	phrasal := slices.Clone(simple)
	for _, a := range simple {
		phrasal = append(phrasal, over(t, a), under(a, t), over(a, a), under(a, a), over(vp, a))
	}
	phrasal = grammar.Distinct(phrasal)
	all := slices.Clone(phrasal)
	for _, result := range phrasal {
		for _, a := range simple {
			all = append(all, over(result, a))
			if slices.Contains(simple, result) ||
				result.Kind() == grammar.Forward && result.Result() == result.Argument() {
				all = append(all, under(a, result))
			}
		}
	}
	return newTextbook(grammar.Distinct(all), len(phrasal), costs)
})

func newTextbook(types []grammar.Type, phrasal int, costs map[grammar.Type]float64) *textbook {
	book := &textbook{phrasal: phrasal, familiar: costs}
	for i, t := range types {
		result := slices.Index(types, t.Result())
		book.templates = append(book.templates, template{t, result, book.costOf(t)})
		if t.Kind() != grammar.Primitive {
			made := application{int32(i), int32(slices.Index(types, t.Argument())), int32(result)}
			book.applications[t.Kind()] = append(book.applications[t.Kind()], made)
		}
	}
	return book
}

// fits reports whether some names for np, n and x turn a template into a type.
func (e template) fits(t grammar.Type, sentence string) bool {
	names := map[grammar.Type]grammar.Type{}
	var match func(pattern, t grammar.Type) bool
	match = func(pattern, t grammar.Type) bool {
		switch {
		case pattern.Kind() != t.Kind():
			return false
		case t.Kind() != grammar.Primitive:
			return match(pattern.Result(), t.Result()) && match(pattern.Argument(), t.Argument())
		case names[pattern].IsZero():
			names[pattern] = t
		}
		return names[pattern] == t && (pattern.Name() == "t") == (t.Name() == sentence)
	}
	return e.Size() == t.Size() && match(e.Type, t)
}

// oddness is what a lexicon costs as templates, with each primitive taken for what a textbook would call it.
func (book *textbook) oddness(g *grammar.Grammar) (cost float64) {
	names := g.TextbookNames()
	coarse := grammar.Replacer(func(primitive grammar.Type) grammar.Type {
		name := strings.TrimRight(names[primitive].Name(), "0123456789")
		switch {
		case name == g.Style().Sentence:
			return grammar.Atom("t")
		case name == "NP" || name == "N":
			return grammar.Atom(strings.ToLower(name))
		}
		return grammar.Atom("x")
	})
	used := map[grammar.Type]bool{}
	for _, e := range g.Entries() {
		for _, t := range e.Types {
			t = coarse(t)
			cost += book.costOf(t) * (wordShare + float64(count(!used[t])))
			used[t] = true
		}
	}
	return cost
}

// costOf is lowest for the familiar types. Of the others it prefers
// a small functor that looks to its right, or that gives what it takes.
func (book *textbook) costOf(t grammar.Type) float64 {
	const symbolCost, mostSymbols = 0.25, 40
	cost, isFamiliar := book.familiar[t]
	if isFamiliar {
		return cost
	}
	_, arguments := t.Spine()
	habits := count(t.Kind() == grammar.Backward) - count(t.Result() == t.Argument())
	return argumentCost*float64(arguments) + symbolCost*float64(min(t.Size(), mostSymbols)) + float64(habits)
}
