package automata

import (
	"fmt"
	"slices"
)

// A SampleKind is a condition on a sample under which some learner is certain
// to find the target.
type SampleKind uint8

const (
	// Representative positive words use every move between live states and end
	// in every accepting state. With membership queries they are enough.
	Representative SampleKind = iota
	// Separative negative words tell every two states apart, the sink included.
	// With membership queries they are enough.
	Separative
	// Characteristic words of both labels are enough for RPNI, with no queries.
	Characteristic
)

func (k SampleKind) String() string {
	return [...]string{"representative", "separative", "characteristic"}[k]
}

// Limits of BuildSample and CheckSample. Both look at pairs of states, and a
// long chain of states needs about states³ letters; these keep the work to a
// second or two.
const (
	MaxSampleStates  = 2000
	maxSampleMoves   = 100_000
	maxSampleWords   = 4_000_000   // before repeats are removed
	maxSampleLetters = 100_000_000 // likewise
)

// A blueprint is a minimal target with the words that samples are made of.
type blueprint struct {
	*DFA
	access     []Word // by state: the least word that reaches it
	completion []Word // by state: the least word it accepts; nil at the sink
	// kernel lists, by live state, the words that end there among ε and the
	// access words extended by a letter. The first is the state's access word.
	kernel [][]Word
}

func newBlueprint(target *DFA) (*blueprint, error) {
	d := target.Minimal()
	if d.Len() > MaxSampleStates || len(d.Next) > maxSampleMoves {
		return nil, fmt.Errorf("the target is %w for samples: "+
			"it has %d states and %d moves, and the limits are %d and %d",
			ErrTooLarge, d.Len(), len(d.Next), MaxSampleStates, maxSampleMoves)
	}
	b := &blueprint{d, d.AccessWords(), d.completions(), make([][]Word, d.Len())}
	if b.live(d.Start) {
		b.kernel[d.Start] = []Word{{}}
	}
	for p := range State(d.Len()) {
		for a, q := range d.Moves(p) {
			if b.live(q) {
				b.kernel[q] = append(b.kernel[q], b.access[p].Extend(Letter(a)))
			}
		}
	}
	return b, nil
}

func (b *blueprint) live(q State) bool { return b.completion[q] != nil }

// BuildSample returns a sample of the kind for the target's language, with its
// words in order, or ErrTooLarge.
func BuildSample(target *DFA, kind SampleKind) (Sample, error) {
	b, err := newBlueprint(target)
	if err != nil {
		return Sample{}, err
	}
	var splits []Split
	if kind != Representative {
		splits = b.Splits()
	}
	words, letters := 0, 0
	b.eachWord(kind, splits, func(prefix, suffix Word, _ bool) {
		words++
		letters += len(prefix) + len(suffix)
	})
	if words > maxSampleWords || letters > maxSampleLetters {
		return Sample{}, fmt.Errorf("the %v sample is %w: "+
			"it takes %d words and %d letters to build, and the limits are %d and %d",
			kind, ErrTooLarge, words, letters, maxSampleWords, maxSampleLetters)
	}
	sample := Sample{Alphabet: b.Alphabet}
	b.eachWord(kind, splits, func(prefix, suffix Word, in bool) {
		sample.Add(prefix.Concat(suffix), in)
	})
	sample.Positive, sample.Negative = inOrder(sample.Positive), inOrder(sample.Negative)
	return sample, nil
}

func inOrder(words []Word) []Word {
	slices.SortFunc(words, Compare)
	return slices.Clone(slices.CompactFunc(words, slices.Equal))
}

// eachWord yields the words of a sample in two parts, some of them repeatedly.
func (b *blueprint) eachWord(kind SampleKind, splits []Split, yield func(prefix, suffix Word, in bool)) {
	if kind == Separative {
		for _, split := range splits {
			for _, q := range split.Reject {
				yield(b.access[q], split.Suffix, false)
			}
		}
		return
	}
	// The kernel takes every move, and its completions end in every accepting state.
	yieldKernel := func(q State, suffix Word, in bool) {
		for _, x := range b.kernel[q] {
			yield(x, suffix, in)
		}
	}
	for q := range State(b.Len()) {
		yieldKernel(q, b.completion[q], true)
	}
	for _, split := range splits {
		if !slices.ContainsFunc(split.Reject, b.live) {
			continue
		}
		for _, q := range split.Accept {
			yieldKernel(q, split.Suffix, true)
		}
		for _, q := range split.Reject {
			yieldKernel(q, split.Suffix, false)
		}
	}
}
