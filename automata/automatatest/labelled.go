package automatatest

import (
	"math"
	"math/rand/v2"

	"pupil/automata"
)

// Labelled labels words by a target, leaving out repeats.
func Labelled(target *automata.DFA, words []automata.Word) automata.Sample {
	sample := automata.Sample{Alphabet: target.Alphabet}
	seen := make(map[string]bool, len(words))
	for _, w := range words {
		if key := w.Key(); !seen[key] {
			seen[key] = true
			sample.Add(w, target.Accepts(w))
		}
	}
	return sample
}

// UniformWords draws from all words up to a length over two or more letters,
// as the Abbadingo competition did, so most of them are nearly that long.
func UniformWords(rng *rand.Rand, letters, longest, count int) []automata.Word {
	words := make([]automata.Word, count)
	for i := range words {
		shorter := int(rng.ExpFloat64() / math.Log(float64(letters)))
		words[i] = RandomWord(rng, letters, max(0, longest-shorter))
	}
	return words
}

// ShortWords draws words whose lengths are spread evenly up to longest.
func ShortWords(rng *rand.Rand, letters, longest, count int) []automata.Word {
	words := make([]automata.Word, count)
	for i := range words {
		words[i] = RandomWord(rng, letters, rng.IntN(longest+1))
	}
	return words
}

// Mistakes counts the words of a sample that d gets wrong.
func Mistakes(d *automata.DFA, sample automata.Sample) (count int) {
	for w, in := range sample.All() {
		if d.Accepts(w) != in {
			count++
		}
	}
	return count
}
