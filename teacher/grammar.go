package teacher

import (
	"context"
	"fmt"
	"slices"

	"pupil/automata"
	"pupil/grammar"
)

// A Grammar answers membership by parsing with a categorial grammar.
type Grammar struct {
	// Alphabet starts as the grammar's words, sorted. It may be replaced by a
	// wider one before the first question.
	Alphabet *automata.Alphabet

	grammar *grammar.Grammar
}

// NewGrammar fails if the grammar's words cannot be the symbols of an alphabet.
func NewGrammar(g *grammar.Grammar) (*Grammar, error) {
	alphabet, err := automata.NewAlphabet(slices.Sorted(slices.Values(g.Words()))...)
	if err != nil {
		return nil, fmt.Errorf("the grammar's words are the alphabet, but %w", err)
	}
	return &Grammar{alphabet, g}, nil
}

// Member implements Source.
func (g *Grammar) Member(prefix, suffix automata.Word) (bool, error) {
	return g.grammar.Accepts(g.Alphabet.Spell(prefix.Concat(suffix))), nil
}

// examples returns the shortest sentences. Over a lexicon of any size almost
// no string is a sentence, so blind testing would pass the empty language.
func (g *Grammar) examples(ctx context.Context) ([]automata.Word, error) {
	const longest, most = 24, 1000
	listing, err := g.grammar.Sentences(ctx, longest, most)
	if err != nil {
		return nil, err
	}
	sentences := listing.Sentences()
	words := make([]automata.Word, len(sentences))
	for i, sentence := range sentences {
		if words[i], err = g.Alphabet.Word(sentence); err != nil {
			return nil, err
		}
	}
	return words, nil
}
