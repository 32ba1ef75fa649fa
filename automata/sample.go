package automata

import (
	"iter"
	"slices"
)

// A Sample is a set of words known to be in a language and a set known to be
// outside it. No word appears twice; the order means nothing.
type Sample struct {
	Alphabet           *Alphabet
	Positive, Negative []Word
}

// Len returns the number of labelled words.
func (s Sample) Len() int { return len(s.Positive) + len(s.Negative) }

// Add appends a word that the sample does not have yet.
func (s *Sample) Add(w Word, in bool) {
	if in {
		s.Positive = append(s.Positive, w)
	} else {
		s.Negative = append(s.Negative, w)
	}
}

// All yields each word and whether it is in the language, the positive ones first.
func (s Sample) All() iter.Seq2[Word, bool] {
	return func(yield func(Word, bool) bool) {
		for _, w := range s.Positive {
			if !yield(w, true) {
				return
			}
		}
		for _, w := range s.Negative {
			if !yield(w, false) {
				return
			}
		}
	}
}

// Label returns a word's label, if the sample has the word. It takes linear time.
func (s Sample) Label(w Word) (in, found bool) {
	for example, in := range s.All() {
		if slices.Equal(example, w) {
			return in, true
		}
	}
	return false, false
}

// Over returns the same words over a wider alphabet, which must have every
// symbol of the sample's.
func (s Sample) Over(wider *Alphabet) Sample {
	if s.Len() == 0 || s.Alphabet.Equal(wider) {
		return Sample{wider, s.Positive, s.Negative}
	}
	letters := s.Alphabet.lettersIn(wider)
	respell := func(words []Word) []Word {
		out := make([]Word, len(words))
		for i, w := range words {
			out[i] = make(Word, len(w))
			for j, a := range w {
				out[i][j] = letters[a]
			}
		}
		return out
	}
	return Sample{wider, respell(s.Positive), respell(s.Negative)}
}
