package search

import (
	"fmt"

	"pupil/grammar"
)

// MaxWitness bounds [Witness], whose types have a size near n factorial when
// written out.
const MaxWitness = 100

// Witness returns the grammar of Theorem 8 for the sentences of 1 to n times the
// word a. From n = 2 on, each has one type more than the one before; since no
// fixed sum-value is enough for all of them, the sum-valued classes form a
// strict hierarchy.
func Witness(n int, style grammar.Style) (*grammar.Grammar, error) {
	if n < 1 || n > MaxWitness {
		return nil, fmt.Errorf("there is no witness for %d: choose from 1 to %d", n, MaxWitness)
	}
	sentence := grammar.Atom(style.WithDefaults().Sentence)
	types := []grammar.Type{sentence}
	if n > 1 {
		types = append(types, grammar.Atom(sentence.Name()+"'"))
	}
	// The newest type is a part of no other, so only the word itself can have it.
	for arguments := 1; arguments < n; arguments++ {
		next := sentence
		for range arguments {
			next = grammar.Functor(grammar.Forward, next, types[len(types)-1])
		}
		types = append(types, next)
	}
	return grammar.New(style, grammar.Entry{Word: "a", Types: types}).Renamed(), nil
}
