package automata

import (
	"cmp"
	"slices"
)

// A Letter is the position of a symbol in its Alphabet.
type Letter uint16

// A Word is a sequence of letters. Words are shared freely, so code that did
// not build one must not change it.
type Word []Letter

// Compare orders words by length, then by the order of the alphabet.
func Compare(a, b Word) int {
	if len(a) != len(b) {
		return cmp.Compare(len(a), len(b))
	}
	return slices.Compare(a, b)
}

// Concat returns w followed by suffix, in new storage.
func (w Word) Concat(suffix Word) Word {
	return append(append(make(Word, 0, len(w)+len(suffix)), w...), suffix...)
}

// Extend returns w followed by one letter, in new storage.
func (w Word) Extend(a Letter) Word { return w.Concat(Word{a}) }

// Key returns a string that is equal for equal words, for use in maps.
func (w Word) Key() string {
	key := make([]byte, 0, 2*len(w))
	for _, a := range w {
		key = append(key, byte(a>>8), byte(a))
	}
	return string(key)
}
