package frugal

import (
	"slices"

	"pupil/automata"
)

// The phrases that name words. Where a kind has variants, the literal numbers
// share its odds among them.

func (w *writer) factors() {
	w.words(factorPhrase, factorLengths, func(word []class, odds float64) {
		w.sayAnchored(literal(word), odds, factorAnchors)
	})
}

func (w *writer) endsWith(word []class) *automata.DFA {
	return w.anyWord.then(literal(word)).machine().dfa(w.alphabet)
}

func (w *writer) bothEnds() {
	w.words(bothEndsPhrase, shortLengths, func(start []class, odds float64) {
		starts := literal(start).then(w.anyWord).machine().dfa(w.alphabet)
		w.words(odds, shortLengths, func(end []class, odds float64) {
			w.keep(and.join(starts, w.endsWith(end)), odds)
		})
	})
}

func (w *writer) positions() {
	w.eachLetter(positionPhrase, func(letter class, odds float64) {
		fromStart, fromEnd := one(letter), one(letter)
		for _, share := range distances {
			fromStart, fromEnd = one(w.any).then(fromStart), fromEnd.then(one(w.any))
			w.sayAnchored(fromStart, odds*share, anchors{start: 0.4})
			w.sayAnchored(fromEnd, odds*share, anchors{end: 0.6})
		}
	})
}

func (w *writer) subsequences() {
	w.words(subsequencePhrase, factorLengths, func(word []class, odds float64) {
		p := w.anyWord
		for _, c := range word {
			p = p.then(one(c)).then(w.anyWord)
		}
		w.say(p.machine(), odds)
	})
}

// blocks may put a letter before or after them.
func (w *writer) blocks() {
	w.words(blocksPhrase, blockLengths, func(first []class, odds float64) {
		w.words(2*odds, blockLengths, func(second []class, odds float64) {
			if slices.Compare(first, second) >= 0 {
				return
			}
			either := literal(first).or(literal(second))
			w.say(either.star().machine(), odds*0.6)
			w.say(either.plus().machine(), odds*0.1)
			w.eachLetter(odds*0.15, func(letter class, odds float64) {
				w.say(one(letter).then(either.star()).machine(), odds)
				w.say(either.star().then(one(letter)).machine(), odds)
			})
		})
	})
}

func (w *writer) lists() {
	words := []weighted[pattern]{{emptyWord, 0.08}}
	w.words(0.92, factorLengths[:3], func(word []class, odds float64) {
		words = append(words, weighted[pattern]{literal(word), odds})
	})
	var extend func(list pattern, size int, rest []weighted[pattern], odds float64)
	extend = func(list pattern, size int, rest []weighted[pattern], odds float64) {
		if size >= 2 {
			w.say(list.machine(), odds/2)
		}
		for i, word := range rest {
			// The words may be said in any order.
			if next := odds * word.weight * float64(size+1); size < 3 && next > w.rarest {
				extend(list.or(word.value), size+1, rest[i+1:], next)
			}
		}
	}
	extend(pattern{}, 0, words, listPhrase)
}

// neighbours says that no word breaks the rule.
func (w *writer) neighbours() {
	w.words(neighbourPhrase, shortLengths, func(trigger []class, odds float64) {
		w.words(odds, blockLengths, func(needed []class, odds float64) {
			var notAfter, notBefore pattern // the words that do not start, or end, with needed
			for i := range needed {
				next, previous := needed[len(needed)-1-i], needed[i]
				notAfter = one(w.any &^ next).then(w.anyWord).or(one(next).then(notAfter)).maybe()
				notBefore = w.anyWord.then(one(w.any &^ previous)).or(notBefore.then(one(previous))).maybe()
			}
			for _, breach := range []weighted[pattern]{
				{w.anyWord.then(literal(trigger)).then(notAfter), 0.65},
				{notBefore.then(literal(trigger)).then(w.anyWord), 0.35},
			} {
				if d := breach.value.machine().dfa(w.alphabet); d != nil {
					w.keep(complement(d), odds*breach.weight)
				}
			}
		})
	})
}
