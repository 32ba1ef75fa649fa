package frugal

import (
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
	phrases  committee
}

func writePhrases(alphabet *automata.Alphabet) committee {
	w := &writer{alphabet: alphabet, letters: alphabet.Len(), any: 1<<alphabet.Len() - 1}
	w.factors()
	w.patterns()
	w.blocks()
	w.neighbours()
	w.counters()
	w.runs()
	w.numbers()
	w.balances()
	w.phrases = merged(w.phrases)
	for _, p := range w.phrases {
		for _, c := range []weighted[connective]{{or, prior.forSomeLetter}, {and, prior.forEveryLetter}} {
			if odds := float64(p.Odds * c.weight); odds >= rarestPhrase {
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
	if odds >= rarestPhrase {
		w.keep(m.dfa(w.alphabet), float64(odds))
	}
}

// keep drops a language of all words or none, which nobody needs a phrase for.
func (w *writer) keep(d *automata.DFA, odds float64) {
	if d != nil && d.Len() > 1 {
		w.phrases = append(w.phrases, learner.Rival{DFA: d, Odds: odds})
	}
}

// words calls visit with each word and its share of the odds, while that is
// worth a phrase. The lengths from 1 up share the odds as given.
func (w *writer) words(odds float64, lengths []float64, visit func(word []class, odds float64)) {
	for i, share := range lengths {
		each := odds * share / power(float64(w.letters), i+1)
		if each < rarestPhrase {
			continue
		}
		word := make([]class, i+1)
		for n := range int(power(float64(w.letters), i+1)) {
			for j := range word {
				word[j], n = 1<<(n%w.letters), n/w.letters
			}
			visit(word, each)
		}
	}
}

func literal(word []class) pattern {
	p := emptyWord
	for _, c := range word {
		p = p.then(one(c))
	}
	return p
}

// anchors says where a pattern is to match.
type anchors struct{ whole, start, end, anywhere float64 }

func (w *writer) sayAnchored(p pattern, odds float64, where anchors) {
	rest := one(w.any).star()
	for _, a := range []struct {
		before, after pattern
		share         float64
	}{{emptyWord, emptyWord, where.whole}, {emptyWord, rest, where.start}, {rest, emptyWord, where.end}, {rest, rest, where.anywhere}} {
		if odds*a.share >= rarestPhrase {
			w.say(a.before.then(p).then(a.after).machine(), odds*a.share)
		}
	}
}

// factors says that a word is, starts with, ends with or contains another, in
// one piece or scattered, or has a letter so far from an end.
func (w *writer) factors() {
	w.words(prior.factor*0.88, []float64{0.18, 0.34, 0.3, 0.13, 0.04, 0.01}, func(word []class, odds float64) {
		w.sayAnchored(literal(word), odds, anchors{whole: 0.06, start: 0.2, end: 0.26, anywhere: 0.48})
	})
	w.words(prior.factor*0.12, []float64{1}, func(letter []class, odds float64) {
		before, after := literal(letter), literal(letter)
		for _, share := range []float64{0.45, 0.35, 0.12, 0.08} {
			before, after = one(w.any).then(before), after.then(one(w.any))
			w.sayAnchored(before, odds*share, anchors{start: 0.4})
			w.sayAnchored(after, odds*share, anchors{end: 0.6})
		}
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

// A piece is an item of a pattern, and the letters that it starts and ends on.
type piece struct {
	pattern
	head, tail class
}

// patterns says a row of pieces, each a class or a short word, and each
// perhaps repeated or optional. The whole row may be repeated.
func (w *writer) patterns() {
	var pieces []weighted[piece]
	add := func(p pattern, head, tail class, odds float64) {
		pieces = append(pieces, weighted[piece]{piece{p, head, tail}, odds})
	}
	for _, c := range w.classes() {
		p := one(c.value)
		add(p, c.value, c.value, c.weight*0.35)
		add(p.star(), c.value, c.value, c.weight*0.35)
		add(p.plus(), c.value, c.value, c.weight*0.13)
		add(p.maybe(), c.value, c.value, c.weight*0.05)
	}
	w.words(0.12, []float64{0, 0.8, 0.2}, func(word []class, odds float64) {
		add(literal(word).star(), word[0], word[len(word)-1], odds*0.85)
		add(literal(word).plus(), word[0], word[len(word)-1], odds*0.15)
	})
	lengths := []float64{0.12, 0.28, 0.32, 0.18, 0.1}
	var extend func(row pattern, tail class, length int, odds float64)
	extend = func(row pattern, tail class, length int, odds float64) {
		if length == len(lengths) || odds*slices.Max(lengths[length:]) < rarestPhrase {
			return
		}
		// Neighbours seldom name the same letter.
		fit := func(p weighted[piece]) float64 {
			if p.value.head == tail {
				return float64(p.weight * 0.2)
			}
			return p.weight
		}
		total := 0.0
		for _, p := range pieces {
			total += fit(p)
		}
		for _, p := range pieces {
			if next := odds * fit(p) / total; next*slices.Max(lengths[length:]) >= rarestPhrase {
				longer := row.then(p.value.pattern)
				w.sayAnchored(longer, next*lengths[length], anchors{whole: 0.8, start: 0.02, end: 0.04, anywhere: 0.06})
				w.say(longer.star().machine(), next*lengths[length]*0.08)
				extend(longer, p.value.tail, length+1, next)
			}
		}
	}
	extend(emptyWord, 0, 0, prior.pattern)
}

// blocks says any number of two short words, in any order.
func (w *writer) blocks() {
	lengths := []float64{0.35, 0.45, 0.2}
	w.words(prior.blocks, lengths, func(first []class, odds float64) {
		w.words(odds, lengths, func(second []class, odds float64) {
			w.say(literal(first).or(literal(second)).star().machine(), odds)
		})
	})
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
