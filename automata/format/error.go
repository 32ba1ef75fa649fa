package format

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"
)

// An Error says where a file is wrong and what to do about it.
type Error struct {
	File         string
	Line, Column int // from 1, the column in characters; 0 where the fault has none
	Message      string
	cause        error
}

// An Error wraps one of these if the file suits another reader, so that the
// caller can say how to get there.
var (
	ErrUnlabelled = errors.New("has no label")
	ErrLabelled   = errors.New("these words have labels")
	ErrAutomaton  = errors.New("this is an automaton")
)

func (e *Error) Unwrap() error { return e.cause }

func (e *Error) Error() string {
	switch {
	case e.Line == 0:
		return fmt.Sprintf("%s: %s", e.File, e.Message)
	case e.Column == 0:
		return fmt.Sprintf("%s:%d: %s", e.File, e.Line, e.Message)
	}
	return fmt.Sprintf("%s:%d:%d: %s", e.File, e.Line, e.Column, e.Message)
}

// A source is the text of a file and the name that messages call it by.
type source struct{ name, text string }

// A place is a line and a column. The zero place is the whole file.
type place struct{ line, column int }

// at finds the place of a byte offset. It counts lines, so it is for messages only.
func (s source) at(offset int) place {
	before := s.text[:max(0, min(offset, len(s.text)))]
	lineStart := strings.LastIndexByte(before, '\n') + 1
	return place{strings.Count(before, "\n") + 1, utf8.RuneCountInString(before[lineStart:]) + 1}
}

// title is how messages name the file.
func (s source) title() string {
	if s.name == "-" {
		return "standard input"
	}
	return s.name
}

func (s source) errorf(p place, format string, args ...any) error {
	err := fmt.Errorf(format, args...)
	return &Error{s.title(), p.line, p.column, err.Error(), errors.Unwrap(err)}
}

// noticef words a notice as errorf words an error.
func (s source) noticef(p place, format string, args ...any) string {
	return s.errorf(p, format, args...).Error()
}

// quote shows a file's text in a message: shortened, and safe for a terminal.
func quote(text string) string {
	const shown = 50
	if start := fmt.Sprintf("%.*s", shown, text); start != text {
		text = start + "…"
	}
	return fmt.Sprintf("%q", text)
}

// count writes "1 word" or "2 words".
func count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// unwritable refuses an export that would read back as something else.
func unwritable(formatName, symbol, instead string) error {
	return fmt.Errorf("%s cannot hold the symbol %s, which would read back as something else; "+
		"rename it or export as %s", formatName, quote(symbol), instead)
}
