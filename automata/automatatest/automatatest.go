// Package automatatest supplies automata and words for tests and benchmarks.
package automatatest

import (
	_ "embed"
	"encoding/json"
	"math/rand/v2"

	"pupil/automata"
)

// A Language is an automaton with a name.
type Language struct {
	Name string
	DFA  *automata.DFA
}

//go:embed classroom.json
var classroom []byte

// Classroom returns 30 textbook languages as minimal automata.
func Classroom() []Language {
	var languages []Language
	if err := json.Unmarshal(classroom, &languages); err != nil {
		panic(err)
	}
	return languages
}

// Rand returns a generator that depends on the seed alone.
func Rand(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

// Letters returns an alphabet of k one-character symbols, starting a, b, c.
func Letters(k int) *automata.Alphabet {
	symbols := make([]rune, k)
	for i := range symbols {
		symbols[i] = 'a' + rune(i)
		if i >= 26 {
			symbols[i] = '一' + rune(i-26) // a long run of visible symbols that no normal form changes
		}
	}
	return automata.MustAlphabet(string(symbols))
}

// RandomDFA draws every move and label at random. The result need not be minimal.
func RandomDFA(rng *rand.Rand, states, letters int) *automata.DFA {
	d := automata.NewDFA(Letters(letters), states)
	for i := range d.Next {
		d.Next[i] = automata.State(rng.IntN(states))
	}
	for q := range d.Accepting {
		d.Accepting[q] = rng.IntN(2) == 0
	}
	return d
}

// RandomWord draws a word of the given length.
func RandomWord(rng *rand.Rand, letters, length int) automata.Word {
	w := make(automata.Word, length)
	for i := range w {
		w[i] = automata.Letter(rng.IntN(letters))
	}
	return w
}

// AllWords lists, in order, every word up to a length.
func AllWords(letters, longest int) []automata.Word {
	words := []automata.Word{{}}
	for i := 0; i < len(words) && len(words[i]) < longest; i++ {
		for a := range automata.Letter(letters) {
			words = append(words, words[i].Extend(a))
		}
	}
	return words
}
