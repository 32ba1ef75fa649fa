package frugal

import (
	"math"
	"slices"
	"sync"

	"pupil/automata"
	"pupil/learner"
)

// rarestPhrase is the chance below which a phrase is left to the beam.
var rarestPhrase = 1.5e-5

// phrasebooks holds the phrases for each size of alphabet, since undo starts a
// run again. Their automata are over the alphabet that first asked.
var phrasebooks [13]struct {
	sync.Once
	phrases committee
}

// phrasebook returns the languages that take one phrase to say, such as "ends
// with ab" or "has an even number of a", likeliest first. Nobody may change it.
func phrasebook(alphabet *automata.Alphabet) committee {
	book := &phrasebooks[alphabet.Len()]
	book.Do(func() { book.phrases = writePhrases(alphabet) })
	return book.phrases
}

// A writer spells out the prior's kinds of phrase over an alphabet.
type writer struct {
	alphabet *automata.Alphabet
	letters  int
	any      class
	rarest   float64
	phrases  committee
}

func newWriter(alphabet *automata.Alphabet) *writer {
	w := &writer{alphabet: alphabet, letters: alphabet.Len(), any: 1<<alphabet.Len() - 1}
	w.rarest = rarestPhrase * max(1, float64(w.letters*w.letters)/12)
	return w
}

func writePhrases(alphabet *automata.Alphabet) committee {
	w := newWriter(alphabet)
	w.factors()
	w.patterns()
	w.blocks()
	w.lists()
	w.neighbours()
	w.counters()
	w.runs()
	w.numbers()
	w.balances()
	w.phrases = merged(w.phrases)
	for _, p := range w.phrases {
		for _, c := range []weighted[connective]{{or, prior.forSomeLetter}, {and, prior.forEveryLetter}} {
			if odds := float64(p.Odds * c.weight); odds >= w.rarest {
				w.keep(c.value.overLetters(p.DFA), odds)
			}
		}
	}
	for i, p := range w.phrases {
		w.phrases[i].Odds = float64(p.Odds * (1 - prior.negated))
		w.keep(complement(p.DFA), float64(p.Odds*prior.negated))
	}
	phrases := merged(w.phrases)
	phrases.sortByOdds()
	return slices.Clip(phrases)
}

func (w *writer) say(m machine, odds float64) {
	if odds >= w.rarest {
		w.keep(m.dfa(w.alphabet), float64(odds))
	}
}

// keep drops a language of all words or none, which nobody needs a phrase for.
func (w *writer) keep(d *automata.DFA, odds float64) {
	if d != nil && d.Len() > 1 {
		w.phrases = append(w.phrases, learner.Rival{DFA: d, Odds: odds})
	}
}

// novelty is the factor on naming a class after those named so far: people
// bring in new letters, and tend to do so in order.
func (w *writer) novelty(c, named class) float64 {
	switch unnamed := w.any &^ named; {
	case c&(c-1) != 0 || c&unnamed == 0:
		return 1
	case c == unnamed&-unnamed:
		return float64(prior.newLetter * prior.nextLetter)
	}
	return prior.newLetter
}

// words calls visit with each word and its share of the odds, while that is
// worth a phrase. The lengths from 1 up share the odds as given.
func (w *writer) words(odds float64, lengths []float64, visit func(word []class, odds float64)) {
	var extend func(word []class, named class, odds float64)
	extend = func(word []class, named class, odds float64) {
		if len(word) == len(lengths) || odds*slices.Max(lengths[len(word):]) < w.rarest {
			return
		}
		total := 0.0
		for a := range w.letters {
			total += math.Sqrt(w.novelty(1<<a, named))
		}
		for a := range w.letters {
			longer, next := append(slices.Clip(word), 1<<a), odds*math.Sqrt(w.novelty(1<<a, named))/total
			if each := next * lengths[len(word)]; each >= w.rarest {
				visit(longer, each)
			}
			extend(longer, named|1<<a, next)
		}
	}
	extend(nil, 0, odds)
}

func literal(word []class) pattern {
	p := emptyWord
	for _, c := range word {
		p = p.then(one(c))
	}
	return p
}

func (w *writer) endsWith(word []class) *automata.DFA {
	return one(w.any).star().then(literal(word)).machine().dfa(w.alphabet)
}

// anchors says where a pattern is to match.
type anchors struct{ whole, start, end, anywhere float64 }

func (w *writer) sayAnchored(p pattern, odds float64, where anchors) {
	rest := one(w.any).star()
	for _, a := range []struct {
		before, after pattern
		share         float64
	}{{emptyWord, emptyWord, where.whole}, {emptyWord, rest, where.start}, {rest, emptyWord, where.end}, {rest, rest, where.anywhere}} {
		if odds*a.share > w.rarest {
			w.say(a.before.then(p).then(a.after).machine(), odds*a.share)
		}
	}
}

// factors says that a word is, starts with, ends with or contains another, in
// one piece or scattered, or has a letter so far from an end.
func (w *writer) factors() {
	w.words(prior.factor*0.8, factorLengths, func(word []class, odds float64) {
		w.sayAnchored(literal(word), odds, factorAnchors)
	})
	w.words(prior.factor*0.12, []float64{1}, func(letter []class, odds float64) {
		before, after := literal(letter), literal(letter)
		for _, share := range []float64{0.45, 0.35, 0.12, 0.08} {
			before, after = one(w.any).then(before), after.then(one(w.any))
			w.sayAnchored(before, odds*share, anchors{start: 0.4})
			w.sayAnchored(after, odds*share, anchors{end: 0.6})
		}
	})
	w.words(prior.factor*0.08, []float64{0.8, 0.2}, func(start []class, odds float64) {
		starts := literal(start).then(one(w.any).star()).machine().dfa(w.alphabet)
		w.words(odds, []float64{0.8, 0.2}, func(end []class, odds float64) {
			w.keep(and.join(starts, w.endsWith(end)), odds)
		})
	})
	w.words(prior.subsequence, []float64{0, 0.3, 0.5, 0.2}, func(word []class, odds float64) {
		p := one(w.any).star()
		for _, c := range word {
			p = p.then(one(c)).then(one(w.any).star())
		}
		w.say(p.machine(), odds)
	})
}

// classes returns the sets of letters that a pattern names.
func (w *writer) classes() []weighted[class] {
	classes := []weighted[class]{{w.any, 0.15}}
	for a := range w.letters {
		if w.letters <= 2 {
			classes = append(classes, weighted[class]{1 << a, 0.85 / float64(w.letters)})
		} else {
			classes = append(classes, weighted[class]{1 << a, 0.73 / float64(w.letters)}, weighted[class]{w.any &^ (1 << a), 0.12 / float64(w.letters)})
		}
	}
	return classes
}

// A repeat says how often a piece of a pattern occurs.
type repeat uint8

const (
	once repeat = iota
	anyNumber
	onceOrMore
	atMostOnce
)

// A row is a pattern of one or more pieces, with what bears on the next piece.
type row struct {
	pattern
	pieces     int
	head, tail class  // of its first and last places
	named      class  // the letters that it names singly
	repeat     repeat // of its last piece
}

func (w *writer) pieces() (pieces []weighted[row]) {
	add := func(word []class, odds float64, shares [4]float64) {
		p, named := literal(word), class(0)
		for _, c := range word {
			if c&(c-1) == 0 {
				named |= c
			}
		}
		for r, repeated := range [...]pattern{once: p, anyNumber: p.star(), onceOrMore: p.plus(), atMostOnce: p.maybe()} {
			if shares[r] > 0 {
				pieces = append(pieces, weighted[row]{row{repeated, 1, word[0], word[len(word)-1], named, repeat(r)}, odds * shares[r]})
			}
		}
	}
	for _, c := range w.classes() {
		add([]class{c.value}, c.weight*0.88, [4]float64{once: 0.38, anyNumber: 0.36, onceOrMore: 0.18, atMostOnce: 0.08})
	}
	w.words(0.12, []float64{0, 0.8, 0.2}, func(word []class, odds float64) {
		add(word, odds, [4]float64{anyNumber: 0.8, onceOrMore: 0.2})
	})
	return pieces
}

// patterns says a row of pieces, each a class or a short word, and each
// perhaps repeated or optional. The whole row may be repeated.
func (w *writer) patterns() {
	pieces := w.pieces()
	lengths := []float64{0.1, 0.25, 0.35, 0.2, 0.1}
	var extend func(r row, odds float64)
	extend = func(r row, odds float64) {
		if r.pieces == len(lengths) {
			return
		}
		fit := func(p weighted[row]) float64 {
			weight := p.weight * w.novelty(p.value.head, r.named)
			if p.value.head == r.tail {
				weight *= prior.sameLetter
			}
			if r.pieces > 0 && p.value.repeat == r.repeat && r.repeat != once {
				weight *= prior.sameRepeat
			}
			return float64(weight)
		}
		total := 0.0
		for _, p := range pieces {
			total += fit(p)
		}
		for _, p := range pieces {
			if next := odds * fit(p) / total; next*slices.Max(lengths[r.pieces:]) >= w.rarest {
				longer := row{r.then(p.value.pattern), r.pieces + 1, r.head, p.value.tail, r.named | p.value.named, p.value.repeat}
				each := next * lengths[r.pieces]
				if longer.used() != w.any {
					each *= prior.missingLetter
				} else {
					each *= 1.3
				}
				w.sayAnchored(longer.pattern, each, anchors{whole: 0.78, start: 0.01, end: 0.02, anywhere: 0.04})
				w.say(longer.star().machine(), each*0.11)
				w.say(longer.plus().machine(), each*0.04)
				extend(longer, next)
			}
		}
	}
	extend(row{pattern: emptyWord}, prior.pattern)
}

// blocks says any number of two short words in any order, perhaps with a
// letter before or after.
func (w *writer) blocks() {
	lengths := []float64{0.4, 0.45, 0.15}
	w.words(prior.blocks, lengths, func(first []class, odds float64) {
		w.words(2*odds, lengths, func(second []class, odds float64) {
			if slices.Compare(first, second) >= 0 {
				return
			}
			either := literal(first).or(literal(second))
			w.say(either.star().machine(), odds*0.6)
			w.say(either.plus().machine(), odds*0.1)
			w.words(odds*0.15, []float64{1}, func(letter []class, odds float64) {
				w.say(literal(letter).then(either.star()).machine(), odds)
				w.say(either.star().then(literal(letter)).machine(), odds)
			})
		})
	})
}

// lists says two or three short words.
func (w *writer) lists() {
	words := []weighted[pattern]{{emptyWord, 0.08}}
	w.words(0.92, []float64{0.2, 0.4, 0.4}, func(word []class, odds float64) {
		words = append(words, weighted[pattern]{literal(word), odds})
	})
	var extend func(list pattern, size int, rest []weighted[pattern], odds float64)
	extend = func(list pattern, size int, rest []weighted[pattern], odds float64) {
		if size >= 2 {
			w.say(list.machine(), odds/2)
		}
		for i, word := range rest {
			if next := odds * word.weight * float64(size+1); size < 3 && next >= w.rarest {
				extend(list.or(word.value), size+1, rest[i+1:], next)
			}
		}
	}
	extend(pattern{}, 0, words, prior.list)
}

// neighbours says that each occurrence of one word is followed, or preceded,
// by another.
func (w *writer) neighbours() {
	rest := one(w.any).star()
	w.words(prior.neighbour, []float64{0.8, 0.2}, func(trigger []class, odds float64) {
		w.words(odds, []float64{0.65, 0.35}, func(needed []class, odds float64) {
			missingAfter, missingBefore := emptyWord, emptyWord
			for i := range needed {
				next, previous := needed[len(needed)-1-i], needed[i]
				missingAfter = one(w.any &^ next).then(rest).or(one(next).then(missingAfter)).maybe()
				missingBefore = rest.then(one(w.any &^ previous)).or(missingBefore.then(one(previous))).maybe()
				if i == 0 {
					missingAfter, missingBefore = one(w.any&^next).then(rest).maybe(), rest.then(one(w.any&^previous)).maybe()
				}
			}
			for _, breach := range []weighted[pattern]{
				{rest.then(literal(trigger)).then(missingAfter), 0.65},
				{missingBefore.then(literal(trigger)).then(rest), 0.35},
			} {
				if d := breach.value.machine().dfa(w.alphabet); d != nil {
					w.keep(complement(d), float64(odds*breach.weight))
				}
			}
		})
	})
}
