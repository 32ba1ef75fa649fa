package automata

import (
	"fmt"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// A Syntax is a way to read a regular expression. The first three ignore blanks, match
// whole words, and know | and ∪, ε and ∅, *, ?, {2,3}, [a-c] and \ escapes.
type Syntax uint8

const (
	// SyntaxAuto takes the one reading that makes sense, and never guesses
	// between two.
	SyntaxAuto Syntax = iota
	// SyntaxTextbook reads a+b as a choice and a.b as a sequence.
	SyntaxTextbook
	// SyntaxGo reads + as repetition and . as any symbol, like package regexp.
	SyntaxGo
	// SyntaxJFLAP has only the signs + * ( ) and the empty word, which is also
	// written !. Every other character is a symbol.
	SyntaxJFLAP
)

func (s Syntax) String() string { return [...]string{"auto", "textbook", "go", "JFLAP"}[s] }

// MaxRegexLength bounds an expression, in characters. Generated expressions
// run to a few thousand; larger languages come as automata.
const MaxRegexLength = 50_000

// A RegexError is a fault at one place in a regular expression.
type RegexError struct {
	Column int // in characters, from 1
	Cause  error
}

func (e *RegexError) Error() string { return fmt.Sprintf("column %d: %v", e.Column, e.Cause) }

func (e *RegexError) Unwrap() error { return e.Cause }

func faultAt(column int, format string, args ...any) *RegexError {
	return &RegexError{column, fmt.Errorf(format, args...)}
}

// A Regex is a regular expression that has been read.
type Regex struct {
	DFA     *DFA     // minimal
	Notices []string // how signs with two meanings were taken
}

// ReadRegex reads a regular expression. With a nil alphabet each character is a
// symbol and the alphabet is those that occur, sorted. The error is a
// *RegexError, an *AmbiguousRegexError or ErrTooLarge.
func ReadRegex(text string, syntax Syntax, alphabet *Alphabet) (Regex, error) {
	p, err := newParser(text, alphabet)
	if err != nil {
		return Regex{}, err
	}
	chosen, rival := p.choose(syntax)
	read := Regex{Notices: chosen.notices}
	if rival == nil {
		read.DFA, err = chosen.compile()
	} else {
		read.DFA, err = agree(chosen, rival)
	}
	return read, err
}

// ParseRegex is ReadRegex without the notices, which only SyntaxAuto has.
func ParseRegex(text string, syntax Syntax, alphabet *Alphabet) (*DFA, error) {
	read, err := ReadRegex(text, syntax, alphabet)
	return read.DFA, err
}

// A parser reads one expression, in any syntax.
type parser struct {
	chars    []rune
	alphabet *Alphabet // nil if none is declared
	open     bool      // wildcards need no alphabet
}

func newParser(text string, alphabet *Alphabet) (parser, error) {
	p := parser{chars: []rune(norm.NFC.String(text)), alphabet: alphabet}
	switch {
	case len(p.chars) > MaxRegexLength:
		return p, fmt.Errorf("the expression is %w: it has %d characters and the limit is %d; "+
			"give an automaton instead", ErrTooLarge, len(p.chars), MaxRegexLength)
	case strings.TrimSpace(text) == "":
		return p, faultAt(1, "the expression is empty; write ε for the empty word or ∅ for no word at all")
	}
	return p, nil
}
