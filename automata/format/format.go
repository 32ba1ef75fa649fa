// Package format reads and writes the files in which people keep automata and
// labelled words: JFLAP, Graphviz DOT, JSON, Abbadingo, +/- lines, tables and
// plain lists. A format is recognised by content, never by a file's name.
package format

import (
	"slices"
	"strings"

	"pupil/automata"
)

// A File is an automaton or a sample, and how it was understood.
type File struct {
	Name       string
	DFA        *automata.DFA   // minimal, and perhaps a Mealy machine; nil for a sample
	Sample     automata.Sample // each word once, over the symbols that occur
	Reading    string          // the format and the choices made, as one phrase
	Notices    []string        // what a person should check; each starts with its place
	Unlabelled int             // words left out for want of a label
	Repeated   int             // words left out because an earlier line has them

	origin origin
}

// ReadAs says how the file was read, as a notice.
func (f File) ReadAs() string { return source{name: f.Name}.noticef(place{}, "read as %s.", f.Reading) }

// Parse reads an automaton or a labelled sample. The name is only for
// messages. A known alphabet, which may be nil, guides the splitting of words
// into symbols. Every error is an *Error.
func Parse(name, text string, known *automata.Alphabet) (File, error) {
	src := source{name, unixLines(text)}
	read := src.automatonReader()
	if read == nil {
		return src.readSample(known)
	}
	if len(src.text) > maxAutomatonBytes {
		return File{}, src.errorf(place{}, "the automaton's file is larger than the limit of %d MB",
			maxAutomatonBytes>>20)
	}
	return read(known)
}

// automatonReader returns the reader that the text's opening calls for, if any.
func (s source) automatonReader() func(known *automata.Alphabet) (File, error) {
	opening := strings.TrimSpace(s.text)
	switch {
	case hasAnyPrefix(opening, "<?xml", "<structure", "<!--", "<!DOCTYPE"):
		return s.readJFLAP
	case strings.HasPrefix(opening, "{") && strings.HasPrefix(strings.TrimSpace(opening[1:]), `"`) &&
		strings.Contains(opening, ":"):
		return s.readJSON
	case isDOT(s.text):
		return s.readDOT
	}
	return nil
}

func hasAnyPrefix(text string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(text, prefix) })
}
