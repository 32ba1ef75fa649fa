package automata

import (
	"fmt"
	"slices"
)

// maxSuffixCells bounds a sample's distinct suffixes times the target's states
// when checking that it is separative: a bit of memory and a step for each.
const maxSuffixCells = 500_000_000

// CheckSample says what a sample lacks to be of the kind for the target's
// language, or fails with ErrTooLarge. A word with the wrong label is a finding
// and counts for nothing else. The two alphabets are joined.
func CheckSample(target *DFA, sample Sample, kind SampleKind) (SampleReport, error) {
	alphabet := target.Alphabet
	if sample.Len() > 0 {
		var err error
		if alphabet, err = alphabet.Union(sample.Alphabet); err != nil {
			return SampleReport{}, err
		}
	}
	b, err := newBlueprint(target.Over(alphabet))
	if err != nil {
		return SampleReport{}, err
	}
	c, sample := checker{blueprint: b}, sample.Over(alphabet)
	positive := c.rightlyLabelled(sample.Positive, WronglyPositive)
	negative := c.rightlyLabelled(sample.Negative, WronglyNegative)
	switch kind {
	case Representative:
		c.representative(positive)
	case Separative:
		err = c.separative(negative)
	case Characteristic:
		c.characteristic(positive, negative)
	}
	return c.report, err
}

type checker struct {
	*blueprint
	report SampleReport
}

func (c *checker) find(kind FindingKind, word, other Word) {
	c.report.Total++
	if c.report.Total > MaxFindings {
		return
	}
	f := Finding{kind, word, other, Sample{Alphabet: c.Alphabet}}
	p, q := c.Run(c.Start, word), c.Run(c.Start, other)
	switch kind {
	case UnusedMove, UnusedEnd, MissingPrefix, MissingWord:
		f.Remedy.Positive = []Word{word.Concat(c.completion[p])}
	case Unseparated, Undistinguished:
		suffix, _ := Distinguish(c.DFA, p, c.DFA, q)
		in, out := word.Concat(suffix), other.Concat(suffix)
		if c.Accepts(out) {
			in, out = out, in
		}
		f.Remedy.Negative = []Word{out}
		if kind == Undistinguished {
			f.Remedy.Positive = []Word{in}
		}
	}
	c.report.Findings = append(c.report.Findings, f)
}

func (c *checker) rightlyLabelled(words []Word, fault FindingKind) (right []Word) {
	for _, w := range words {
		if c.Accepts(w) == (fault == WronglyPositive) {
			right = append(right, w)
		} else {
			c.find(fault, w, nil)
		}
	}
	return right
}

func (c *checker) representative(positive []Word) {
	k := c.Alphabet.Len()
	used, ended := make([]bool, len(c.Next)), make([]bool, c.Len())
	for _, w := range positive {
		q := c.Start
		for _, a := range w {
			used[int(q)*k+int(a)] = true
			q = c.Step(q, a)
		}
		ended[q] = true
	}
	for p := range State(c.Len()) {
		if c.Accepting[p] && !ended[p] {
			c.find(UnusedEnd, c.access[p], nil)
		}
		for a, q := range c.Moves(p) {
			if c.live(q) && !used[int(p)*k+a] {
				c.find(UnusedMove, c.access[p].Extend(Letter(a)), nil)
			}
		}
	}
}

func (c *checker) separative(negative []Word) error {
	suffixes := newSuffixTree()
	for _, w := range negative {
		suffixes.add(w)
		if len(suffixes.trail)*max(c.Len(), 64) > maxSuffixCells {
			return fmt.Errorf("the sample is %w to check: "+
				"its distinct suffixes times the target's %d states pass %d; check a part of it",
				ErrTooLarge, c.Len(), maxSuffixCells)
		}
	}
	accepting := newStateSets(len(suffixes.trail), c.Len()) // by suffix: the states that accept it
	for q, accepts := range c.Accepting {
		if accepts {
			accepting.at(0).add(State(q))
		}
	}
	for i, step := range suffixes.trail[1:] {
		accepting.at(i+1).addSources(c.DFA, step.letter, accepting.at(int(step.parent)))
	}
	told := newStateSets(c.Len(), c.Len())
	for _, w := range negative {
		q := c.Start
		for i, suffix := range suffixes.add(w) {
			told.at(int(q)).addAll(accepting.at(int(suffix)))
			if i < len(w) {
				q = c.Step(q, w[i])
			}
		}
	}
	for q := range State(c.Len()) {
		for p := range q {
			if !told.at(int(p)).has(q) && !told.at(int(q)).has(p) {
				c.find(Unseparated, c.access[p], c.access[q])
			}
		}
	}
	return nil
}

// A cut is a sample word seen as a kernel word and a suffix.
type cut struct {
	suffix int32
	kernel int32 // 0 for ε; for an access word and a letter, one more than the index of that move
	label  uint8 // 1 if positive
}

// kernelWord returns the word with a cut's number, and its state.
func (c *checker) kernelWord(number int) (Word, State) {
	if number == 0 {
		return Word{}, c.Start
	}
	k := c.Alphabet.Len()
	return c.access[(number-1)/k].Extend(Letter((number - 1) % k)), c.Next[number-1]
}

// cuts returns every way to cut the words after a kernel word, by suffix.
// isAccess tells which kernel words are access words.
func (c *checker) cuts(byLabel [2][]Word, isAccess []bool) (cuts []cut) {
	suffixes := newSuffixTree()
	for label, words := range byLabel {
		for _, w := range words {
			q, kernel := c.Start, 0
			for i, suffix := range suffixes.add(w) {
				cuts = append(cuts, cut{suffix, int32(kernel), uint8(label)})
				if i == len(w) || !isAccess[kernel] {
					break
				}
				q, kernel = c.Step(q, w[i]), 1+int(q)*c.Alphabet.Len()+int(w[i])
			}
		}
	}
	slices.SortFunc(cuts, func(x, y cut) int { return int(x.suffix - y.suffix) })
	return cuts
}

func (c *checker) characteristic(positive, negative []Word) {
	size := 1 + len(c.Next)
	words, states, isAccess := make([]Word, size), make([]State, size), make([]bool, size)
	for x := range size {
		words[x], states[x] = c.kernelWord(x)
		isAccess[x] = slices.Equal(words[x], c.access[states[x]])
	}
	isPrefix, isWord := make([]bool, size), make([]bool, size)
	told := newStateSets(size, c.Len()) // by kernel word: the states whose access words it is told from
	labelled := newStateSets(2, c.Len())
	for cuts := c.cuts([2][]Word{negative, positive}, isAccess); len(cuts) > 0; {
		end := 0
		for clear(labelled.bits); end < len(cuts) && cuts[end].suffix == cuts[0].suffix; end++ {
			if x := cuts[end]; isAccess[x.kernel] {
				labelled.at(int(x.label)).add(states[x.kernel])
			}
		}
		for _, x := range cuts[:end] {
			told.at(int(x.kernel)).addAll(labelled.at(int(1 - x.label)))
			isPrefix[x.kernel] = isPrefix[x.kernel] || x.label == 1
			isWord[x.kernel] = isWord[x.kernel] || x.label == 1 && x.suffix == 0
		}
		cuts = cuts[end:]
	}
	for x, p := range states {
		if c.Accepting[p] && !isWord[x] {
			c.find(MissingWord, words[x], nil)
		} else if c.live(p) && !isPrefix[x] {
			c.find(MissingPrefix, words[x], nil)
		}
	}
	for x, p := range states {
		// Two access words are one pair, not two.
		for q := State(0); c.live(p) && int(q) < c.Len() && (!isAccess[x] || q < p); q++ {
			if q != p && c.live(q) && !told.at(x).has(q) {
				c.find(Undistinguished, c.access[q], words[x])
			}
		}
	}
}
