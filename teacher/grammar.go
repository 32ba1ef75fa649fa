package teacher

import (
	"cmp"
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

// NewGrammar fails if the grammar is not classical, or its words cannot be the symbols of an alphabet.
func NewGrammar(g *grammar.Grammar) (*Grammar, error) {
	if err := g.CheckClassical(); err != nil {
		return nil, err
	}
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

// classes groups the words that have the same types, since no sentence tells them apart.
func (g *Grammar) classes() []automata.Class {
	numbers := map[grammar.Type]int{}
	return automata.Partition(g.Alphabet, func(a automata.Letter) string {
		var types []int
		for _, t := range g.grammar.Types(g.Alphabet.Symbol(a)) {
			numbers[t] = cmp.Or(numbers[t], len(numbers)+1)
			types = append(types, numbers[t])
		}
		slices.Sort(types)
		return fmt.Sprint(types)
	})
}

// examples returns the shortest sentences. Over a lexicon of any size almost
// no string is a sentence, so blind testing would pass the empty language. They
// have one word of each class, or else a few dozen nouns would crowd out the longer ones.
func (g *Grammar) examples(ctx context.Context) ([]automata.Word, error) {
	const longest, most = 64, 1000
	var entries []grammar.Entry
	for _, class := range g.classes() {
		word := g.Alphabet.Symbol(class[0])
		if types := g.grammar.Types(word); types != nil {
			entries = append(entries, grammar.Entry{Word: word, Types: types})
		}
	}
	// A listing that grows too large still has its shortest sentences.
	listing, _ := grammar.New(g.grammar.Style(), entries...).Sentences(ctx, longest, most)
	var words []automata.Word
	for _, sentence := range listing.Sentences() {
		w, err := g.Alphabet.Word(sentence)
		if err != nil {
			return nil, err
		}
		words = append(words, w)
	}
	return words, ctx.Err()
}
