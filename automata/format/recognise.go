package format

import (
	"slices"
	"strings"
)

// IsAutomaton reports whether a text opens as an automaton's file does.
func IsAutomaton(text string) bool { return source{text: unixLines(text)}.automatonReader() != nil }

// NamesSentences reports whether a text's header has a column of sentences and none of labels.
func NamesSentences(text string) bool {
	header, _, _ := strings.Cut(text, "\n")
	names := strings.FieldsFunc(header, func(r rune) bool { return strings.ContainsRune(",;\t", r) })
	isSentence := func(name string) bool { return strings.TrimSuffix(heading(name), "s") == "sentence" }
	return slices.ContainsFunc(names, isSentence) && !slices.ContainsFunc(names, isLabelHeading)
}

// IsPlainList reports whether a text is for ParseWords rather than Parse: it
// has lines, and is neither an automaton nor labelled.
func IsPlainList(text string) bool {
	src := source{text: unixLines(text)}
	if src.automatonReader() != nil {
		return false
	}
	l, err := src.labelledLayout(nil)
	return l == nil && err == nil && len(src.head()) > 0
}
