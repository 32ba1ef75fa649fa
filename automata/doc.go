// Package automata holds regular languages: alphabets, words, deterministic
// and nondeterministic automata, regular expressions and labelled samples.
//
// "Least" and "in order" always mean length-lexicographic order: shorter
// words first, then by the order of the alphabet.
package automata
