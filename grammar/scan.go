package grammar

import (
	"fmt"
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

const (
	// MaxDepth bounds the nesting of a structure or type that is read. Parsed
	// sentences of natural language stay below a hundred.
	MaxDepth = 1000
	// MaxSentence bounds the words of a sentence that is read, because the time
	// to parse it grows with the cube of its length.
	MaxSentence = 1000
)

// An Error is a fault in some text, with its place. Line and Column count from
// 1, and Column counts characters.
type Error struct {
	File         string
	Line, Column int
	Message      string
}

func (e *Error) Error() string {
	return fmt.Sprintf("%s:%d:%d: %s", e.File, e.Line, e.Column, e.Message)
}

// A scanner is a position in one line.
type scanner struct {
	file string
	line int
	text string
	at   int
}

// allLines yields a scanner at the first non-blank of each line that has one.
// The scanner is reused from line to line.
func allLines(file, text string) iter.Seq[*scanner] {
	return func(yield func(*scanner) bool) {
		s := &scanner{file: file}
		for rest := text; rest != ""; {
			end := 0
			for end < len(rest) && rest[end] != '\n' && rest[end] != '\r' {
				end++
			}
			s.line, s.at, s.text = s.line+1, 0, strings.TrimRightFunc(norm.NFC.String(rest[:end]), unicode.IsSpace)
			rest = strings.TrimPrefix(strings.TrimPrefix(rest[end:], "\r"), "\n")
			if !s.done() && !yield(s) {
				return
			}
		}
	}
}

// readLines calls read on every line that is neither blank nor a comment.
// An example of a line goes in the error for a text that has none.
func readLines(file, text, example string, read func(*scanner) error) error {
	empty := true
	for s := range allLines(file, text) {
		if s.peek() == '#' {
			continue
		}
		empty = false
		if err := s.checkPrintable(); err != nil {
			return err
		}
		if err := read(s); err != nil {
			return err
		}
	}
	if empty {
		return &Error{file, 1, 1, "there is nothing to read: write a line such as " + example}
	}
	return nil
}

// readOne reads a text that must hold a single item.
func readOne[T any](file, text, example string, read func(*scanner) (T, error)) (item T, err error) {
	first := true
	err = readLines(file, text, example, func(s *scanner) (err error) {
		if !first {
			return s.errorf(s.at, "a second line: give only one")
		}
		first = false
		item, err = read(s)
		return err
	})
	return item, err
}

// checkPrintable refuses characters that would make two words look alike, or
// act on a terminal that shows them.
func (s *scanner) checkPrintable() error {
	for at, r := range s.text {
		switch {
		case ' ' <= r && r <= '~':
		case r == utf8.RuneError:
			return s.errorf(at, "this is not UTF-8 text: save the file as UTF-8")
		case unicode.IsControl(r) && !unicode.IsSpace(r), unicode.Is(unicode.Bidi_Control, r),
			r == '\ufeff', r == '\u200b':
			return s.errorf(at, "invisible character %U: remove it", r)
		}
	}
	return nil
}

func (s *scanner) errorf(at int, format string, args ...any) error {
	return &Error{s.file, s.line, s.column(at), fmt.Sprintf(format, args...)}
}

func (s *scanner) column(at int) int { return 1 + utf8.RuneCountInString(s.text[:at]) }

// take consumes the run of characters that satisfy in.
func (s *scanner) take(in func(rune) bool) string {
	start := s.at
	for s.at < len(s.text) {
		r, width := utf8.DecodeRuneInString(s.text[s.at:])
		if !in(r) {
			break
		}
		s.at += width
	}
	return s.text[start:s.at]
}

const endOfLine = -1

// peek skips blanks and returns the next character without consuming it.
func (s *scanner) peek() rune {
	if s.at < len(s.text) && ' ' < s.text[s.at] && s.text[s.at] < utf8.RuneSelf {
		return rune(s.text[s.at])
	}
	s.take(unicode.IsSpace)
	if s.at == len(s.text) {
		return endOfLine
	}
	r, _ := utf8.DecodeRuneInString(s.text[s.at:])
	return r
}

func (s *scanner) done() bool { return s.peek() == endOfLine }

// skip consumes the ASCII character c if it comes next.
func (s *scanner) skip(c rune) bool {
	found := s.peek() == c
	if found {
		s.at++
	}
	return found
}

// expected is the error for finding something other than what is wanted.
func (s *scanner) expected(wanted string) error {
	if s.done() {
		return s.errorf(s.at, "the line ends where %s should follow", wanted)
	}
	return s.errorf(s.at, "found %q where %s should be", s.peek(), wanted)
}

// shut consumes the partner of the parenthesis at open.
func (s *scanner) shut(open int) error {
	switch {
	case s.skip(')'):
		return nil
	case s.done():
		return s.errorf(open, "unbalanced brackets: this ( is never closed; add a )")
	}
	return s.expected(fmt.Sprintf("the ) for the ( in column %d", s.column(open)))
}

// ended reports that nothing but a comment is left on the line.
func (s *scanner) ended() bool { return s.done() || s.peek() == '#' }

// finish reports anything but a comment that is left on the line.
func (s *scanner) finish(wanted string) error {
	switch {
	case s.ended():
		return nil
	case s.peek() == ')':
		return s.errorf(s.at, "unbalanced brackets: this ) closes nothing; remove it or add a (")
	}
	return s.expected(wanted)
}

func (s *scanner) tooDeep() error {
	return s.errorf(s.at, "nested more than %d deep, which is the limit", MaxDepth)
}

func notSpace(r rune) bool { return !unicode.IsSpace(r) }

// CheckPrintable returns an [*Error] for a word with a character that would
// make two words look alike, or act on a terminal that shows them.
func CheckPrintable(word string) error { return (&scanner{line: 1, text: word}).checkPrintable() }
