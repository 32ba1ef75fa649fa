package grammar

import "strings"

// OpensAsGrammar reports whether the first line of a text, comments aside, is
// meant as a line of a grammar. A brace marks the arrows of a graph instead.
func OpensAsGrammar(text string) bool {
	for s := range allLines("", text) {
		if !s.done() && !s.skip('#') {
			return (arrowAt(s.text) >= 0 || s.peek() == '@') && !strings.ContainsAny(s.text, "{<")
		}
	}
	return false
}

// HoldsStructures reports whether a text is meant as structures: among its first
// lines one opens with fa( or ba(, and those before it are single words.
func HoldsStructures(text string) bool {
	const most = 100
	for s := range allLines("", text) {
		if s.done() || s.skip('#') {
			continue
		}
		word := strings.ToLower(s.take(inWord))
		if s.peek() == '(' || !s.ended() || s.line > most {
			return s.peek() == '(' && (word == "fa" || word == "ba")
		}
	}
	return false
}
