package treebank

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"pupil/grammar"
)

// A scanner is a position in a text. It keeps its first error, and then sees the end of the text.
type scanner struct {
	file, text string
	at         int
	err        error
	types      map[string]grammar.Type // by their text, as a treebank has few
	words      int                     // in the tree so far

	counted, lines int // there are so many line ends before the offset counted
}

// line returns the line of an offset. It is quickest when asked in order.
func (s *scanner) line(at int) int {
	if at < s.counted {
		s.counted, s.lines = 0, 0
	}
	passed := s.text[s.counted:at]
	s.lines += strings.Count(passed, "\n") + strings.Count(passed, "\r") - strings.Count(passed, "\r\n")
	s.counted = at
	return s.lines + 1
}

func (s *scanner) fail(at int, format string, args ...any) {
	if s.err == nil {
		start := strings.LastIndexAny(s.text[:at], "\r\n") + 1
		column := 1 + utf8.RuneCountInString(s.text[start:at])
		s.err = &grammar.Error{File: s.file, Line: s.line(at), Column: column, Message: fmt.Sprintf(format, args...)}
	}
	s.at = len(s.text)
}

func (s *scanner) take(in func(rune) bool) string {
	rest := s.text[s.at:]
	taken := rest[:len(rest)-len(strings.TrimLeftFunc(rest, in))]
	s.at += len(taken)
	return taken
}

// next skips blanks and reports whether the text goes on with prefix.
func (s *scanner) next(prefix string) bool {
	s.take(unicode.IsSpace)
	return strings.HasPrefix(s.text[s.at:], prefix)
}

func (s *scanner) done() bool { return s.next("") && s.at == len(s.text) }

func (s *scanner) skip(prefix string) bool {
	found := s.next(prefix)
	if found {
		s.at += len(prefix)
	}
	return found
}

func (s *scanner) restOfLine() string {
	return s.take(func(r rune) bool { return r != '\n' && r != '\r' })
}

func (s *scanner) expected(wanted string) {
	if s.done() {
		s.fail(len(strings.TrimRightFunc(s.text, unicode.IsSpace)), "the file ends where %s should follow", wanted)
		return
	}
	found, _ := utf8.DecodeRuneInString(s.text[s.at:])
	s.fail(s.at, "found %q where %s should be", found, wanted)
}

func (s *scanner) want(prefix, description string) {
	if !s.skip(prefix) {
		s.expected(description)
	}
}

// deeper reports whether a tree may go on at this depth.
func (s *scanner) deeper(depth int) bool {
	if depth > grammar.MaxDepth {
		s.fail(s.at, "nested more than %d deep, which is the limit", grammar.MaxDepth)
	}
	return s.err == nil
}

// adopt moves an error in a part of the text, which starts at the given offset, to its place.
func (s *scanner) adopt(err error, start int) {
	if fault, ok := errors.AsType[*grammar.Error](err); ok {
		at := start
		for range fault.Column - 1 {
			_, width := utf8.DecodeRuneInString(s.text[at:])
			at += width
		}
		s.fail(at, "%s", strings.Replace(fault.Message, "the line ends", "the type ends", 1))
	}
}

var punctuationTypes = []string{",", ".", ";", ":", "comma", "period", "semi", "colon", "lrb", "rrb", "lqu", "rqu"}

// category reads the text of a type that starts at the given offset.
func (s *scanner) category(text string, start int) grammar.Type {
	t, known := s.types[text]
	if known {
		return t
	}
	t, err := grammar.ReadType(s.file, text, grammar.Steedman)
	switch {
	case text == "," || text == ";":
		t = grammar.Atom(text)
	case text == "" || text[0] == '#':
		s.fail(start, "a type should be here")
	case err != nil:
		s.adopt(err, start)
	case t.Size() > grammar.MaxUnified:
		s.fail(start, "a type of more than %d symbols, which is the limit", grammar.MaxUnified)
	}
	s.types[text] = t
	return t
}

// leaf returns a word with its type. A name of several words, as in Boxer's output, is joined with ~.
func (s *scanner) leaf(word string, start int, t grammar.Type) *grammar.Derivation {
	word = strings.Join(strings.Fields(word), "~")
	s.words++
	switch {
	case word == "":
		s.fail(start, "a word should be here")
	case s.words > grammar.MaxSentence:
		s.fail(start, "more than %d words in one sentence, which is the limit", grammar.MaxSentence)
	default:
		s.adopt(grammar.CheckPrintable(word), start)
	}
	return &grammar.Derivation{Structure: grammar.Word(word), Type: t}
}
