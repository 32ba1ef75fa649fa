package scene

import (
	"fmt"
	"strings"

	"pupil/automata"
)

// A Notation writes words the way a course does.
type Notation struct {
	Alphabet *automata.Alphabet
	Empty    string // how the empty word is written; "" means ε
}

// Word writes a whole word.
func (n Notation) Word(w automata.Word) string {
	if len(w) == 0 && n.Empty != "" {
		return n.Empty
	}
	return n.Alphabet.Format(w)
}

// Short writes a word, leaving out the middle of a long one.
func (n Notation) Short(w automata.Word) string {
	const ends = 12
	if len(w) <= 3*ends {
		return n.Word(w)
	}
	return n.Word(w[:ends]) + "…" + n.Word(w[len(w)-ends:])
}

// Regex returns an expression for a language, or "" if none is short enough to help.
func (n Notation) Regex(d *automata.DFA) string {
	const longest = 160
	text, _ := d.Regex(longest)
	return strings.ReplaceAll(text, automata.Epsilon, n.Word(nil))
}

// StateName names the state that was found i-th.
func StateName(i automata.State) string { return fmt.Sprint("q", i) }
