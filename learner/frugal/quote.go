package frugal

import (
	"pupil/automata"
	"pupil/learner"
)

// longestQuote keeps a quoted word's automaton within maxRivalStates.
const longestQuote = maxRivalStates - 2

// quotes returns the phrases "is", "starts with", "ends with" and "contains"
// for the parts of a fact's word, negated if the word is outside the language.
// They are those that the book leaves out as too rare: it cannot list every
// long word, but a counterexample shows which ones matter.
func quotes(alphabet *automata.Alphabet, f fact) committee {
	if len(f.word) > 2*longestQuote {
		return nil
	}
	w := newWriter(alphabet)
	inBook := w.rarest
	w.rarest = 0
	word := make([]class, len(f.word))
	for i, a := range f.word {
		word[i] = 1 << a
	}
	for from := range word {
		for to := from + 1; to <= min(len(word), from+longestQuote); to++ {
			length := to - from
			odds := prior.factor * factorLengths[min(length, len(factorLengths))-1] / power(float64(w.letters), length)
			if length > len(factorLengths) {
				odds /= 2
			} else if odds*factorAnchors.anywhere >= inBook {
				continue
			}
			where := factorAnchors
			if from > 0 {
				where.whole, where.start = 0, 0
			}
			if to < len(word) {
				where.whole, where.end = 0, 0
			}
			w.sayAnchored(literal(word[from:to]), odds, where)
		}
	}
	for i, p := range w.phrases {
		if !f.in {
			w.phrases[i] = learner.Rival{DFA: complement(p.DFA), Odds: float64(p.Odds * prior.negated)}
		}
	}
	return w.phrases
}
