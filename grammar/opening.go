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
