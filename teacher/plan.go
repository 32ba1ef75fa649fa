package teacher

import (
	"iter"
	"slices"
	"time"

	"pupil/automata"
	"pupil/learner"
)

const (
	// shortWords come first, since short counterexamples are the easiest to follow.
	shortWords = 1000
	// firstWpWords cuts the Wp method's depth 0 short on huge hypotheses.
	firstWpWords = 100_000
	// wpDepth is how many missing states the Wp method looks for. Each more
	// multiplies its words by the size of the alphabet.
	wpDepth = 2
	// Fewer letters than fewestAlike are seldom a range: they are a and b, or the T and Z of a time.
	fewestAlike = 5
	// With one answer so far there is nothing to lose, so testing gets more rounds and more time.
	moreRounds, moreTime = 8, 3
)

// A plan is the tests of one hypothesis.
type plan struct {
	*Tester
	*suite
	covered learner.Coverage // by the words yielded so far
}

// A method is a kind of test, with its share of each round in words.
type method struct {
	share int
	words iter.Seq[automata.Word]
}

// likelyClasses groups the letters that a program probably treats alike.
func likelyClasses(alphabet *automata.Alphabet) (classes []automata.Class) {
	for _, class := range alphabet.Classes() {
		if len(class) >= fewestAlike {
			classes = append(classes, class)
		} else {
			classes = slices.AppendSeq(classes, slices.Chunk(class, 1))
		}
	}
	return classes
}

// words yields the tests: the quick ones, and then rounds in which every method has a turn.
func (p *plan) words(yield func(automata.Word) bool) {
	start := time.Now()
	short := shortest(p.h.Alphabet.Len(), shortWords)
	for _, quick := range []iter.Seq[automata.Word]{short, slices.Values(p.examples)} {
		for w := range quick {
			if !yield(w) {
				return
			}
		}
	}
	left := firstWpWords
	for w := range p.wpFrom(0, 0) {
		if !yield(w) {
			return
		}
		left--
		if left == 0 {
			break
		}
	}

	rounds, patience := p.Rounds, p.Patience
	if p.h.Len() == 1 {
		rounds, patience = rounds*moreRounds, patience*moreTime
	}
	methods := p.methods()
	next := make([]func() (automata.Word, bool), len(methods))
	for i, m := range methods {
		var stop func()
		next[i], stop = iter.Pull(m.words)
		defer stop()
	}
	for round := 0; round == 0 || round < rounds && time.Since(start) < patience; round++ {
		for i, m := range methods {
			if !takeTurn(m.share, next[i], yield) {
				return
			}
		}
	}
}

// takeTurn passes on a method's share of words, in which a long one counts as several.
func takeTurn(share int, next func() (automata.Word, bool), yield func(automata.Word) bool) bool {
	for share > 0 {
		w, more := next()
		if !more {
			break
		}
		if !yield(w) {
			return false
		}
		share -= 1 + len(w)/freeLength
	}
	return true
}

func (p *plan) methods() []method {
	alphabet := p.h.Alphabet
	if alphabet.Len() == 0 {
		return nil
	}
	var all, typical automata.Word
	for a := range alphabet.Len() {
		all = append(all, automata.Letter(a))
	}
	for _, class := range p.classes {
		typical = append(typical, alphabet.Typical(class))
	}
	methods := []method{{256, byLength(all, &p.covered.Length)}, {400, p.wpFrom(1, wpDepth)}}
	if len(typical) < len(all) {
		p.covered.Typical = alphabet.Spell(typical)
		methods = append(methods, method{256, byLength(typical, &p.covered.TypicalLength)})
	}
	shaper := newShaper(alphabet, p.classes)
	return append(methods,
		method{256, shaper.words},
		method{256, shaper.varied(p.Seed)},
		method{64, p.detours(states(p.h.Accepting), shaper.words)},
		method{64, p.detours(states(p.h.Live()), shaper.words)},
		method{192, p.detours(p.keywordStarts(p.classes), byLength(all, new(int)))},
		method{128, p.nearMisses(p.Seed)},
		method{96, p.random(p.Seed)},
		method{64, powers(alphabet.Len())},
	)
}

// wpFrom yields the Wp method's words for some depths, and notes each that is complete.
func (p *plan) wpFrom(first, last int) iter.Seq[automata.Word] {
	return func(yield func(automata.Word) bool) {
		for depth := first; depth <= last; depth++ {
			for w := range p.wp(depth) {
				if !yield(w) {
					return
				}
			}
			if depth == 0 || p.covered.States > 0 {
				p.covered.States = p.h.Len() + depth
			}
		}
	}
}

// coverage returns what the tests have covered, once they are all passed.
func (p *plan) coverage() learner.Coverage {
	c := p.covered
	c.Words = len(p.known)
	if c.TypicalLength <= c.Length {
		c.Typical, c.TypicalLength = nil, 0
	}
	return c
}
