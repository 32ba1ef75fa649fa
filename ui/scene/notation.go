package scene

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"pupil/automata"
	"pupil/sessions/regular"
	"pupil/ui/document"
	"pupil/ui/draw"
	"pupil/ui/terms"
)

// A Notation writes words the way a course does.
type Notation struct {
	Alphabet *automata.Alphabet
	terms.Wording
}

// NotationOf returns that of a run, in the book that the wording names or else in its learner's.
func NotationOf(setup regular.Setup, w terms.Wording) Notation {
	w.Book = cmp.Or(w.Book, LearnerOf(setup).Book, terms.Kasprzik)
	if setup.Merges() {
		w.Book = w.Book.ForMerging()
	}
	return Notation{setup.Alphabet(), w}
}

// Word writes a whole word.
func (n Notation) Word(w automata.Word) string {
	if len(w) == 0 {
		return n.EmptyWord()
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

// Whole writes a word in full, for a caption.
func (n Notation) Whole(w automata.Word) draw.Span {
	return draw.Span{Text: n.Word(w), Style: draw.Strong}
}

// Name writes a word in a sentence, without the middle of a long one.
func (n Notation) Name(w automata.Word) draw.Span {
	return draw.Span{Text: n.Short(w), Style: draw.Strong}
}

// Letter writes a letter in a sentence.
func (n Notation) Letter(a automata.Letter) draw.Span { return n.Name(automata.Word{a}) }

// Joined writes a word that is made of two parts, as in ab·a.
func (n Notation) Joined(prefix, suffix automata.Word) draw.Span {
	if len(prefix) == 0 || len(suffix) == 0 {
		return n.Name(prefix.Concat(suffix))
	}
	return draw.Span{Text: n.Short(prefix) + "·" + n.Short(suffix), Style: draw.Strong}
}

// Set lists the first words of a set that has a size, and lights some.
func (n Notation) Set(label draw.Span, first []automata.Word, size int, lit ...automata.Word) document.Set {
	word := func(i int) draw.Span { return n.Member(first[i], lit) }
	return document.Set{Label: label, Size: size, Listed: len(first), Word: word}
}

// Member writes a word of a set in which some are lit.
func (n Notation) Member(w automata.Word, lit []automata.Word) draw.Span {
	if Holds(lit, w) {
		return draw.Span{Text: n.Short(w), Style: draw.Lit}
	}
	return draw.Span{Text: n.Short(w)}
}

// Holds reports whether a word is among some, of which those that are nil stand for none.
func Holds(words []automata.Word, w automata.Word) bool {
	return slices.ContainsFunc(words, func(other automata.Word) bool { return other != nil && slices.Equal(other, w) })
}

// Regex returns an expression for a language, or "" if none is short enough to help.
func (n Notation) Regex(d *automata.DFA) string {
	const longest = 160
	if d.IsMealy() {
		return ""
	}
	text, _ := d.Regex(longest)
	return strings.ReplaceAll(text, automata.Epsilon, n.Word(nil))
}

// StateName names the state that was found i-th.
func StateName(i automata.State) string { return "q" + strconv.Itoa(int(i)) }
