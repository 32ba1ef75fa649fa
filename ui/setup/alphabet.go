package setup

import (
	"fmt"
	"regexp"
	"strings"

	"pupil/automata"
	"pupil/sessions/regular"
)

var (
	quotedSymbol = regexp.MustCompile(`"[^"]+"|“[^”]+”`)
	// listItem matches what stands between the commas of a list, and passes over a name as in I = {…}.
	listItem = regexp.MustCompile(quotedSymbol.String() + `|^\pL *= *\{|[^\s,{}"“]+(?: +[^\s,{}"“]+)*`)
	// someWord matches two letters in a row, but not those of a-zA-Z.
	someWord     = regexp.MustCompile(`(?:^|[^-\pL])\pL\pL`)
	singleQuoted = regexp.MustCompile(`^'(.*)'$`)
)

// ParseAlphabet is automata.ParseAlphabet for a text that may have been meant as the inputs of a Mealy machine.
// It returns nil for no text.
func ParseAlphabet(text string) (*automata.Alphabet, error) {
	if text == "" {
		return nil, nil
	}
	groups, err := parseGroups(text, regular.Acceptor)
	if err != nil {
		return nil, err
	}
	return automata.AlphabetOf(groups)
}

// parseGroups settles an item with blanks between commas, such as USER ann. It
// is one input of a Mealy machine. In a language it may as well be two symbols.
func parseGroups(text string, machine regular.Machine) ([]automata.SymbolGroup, error) {
	if !strings.Contains(quotedSymbol.ReplaceAllString(text, ""), ",") {
		return automata.ParseSymbolGroups(text)
	}
	var doubtful string
	text = listItem.ReplaceAllStringFunc(strings.TrimSpace(text), func(item string) string {
		switch {
		case !strings.Contains(item, " ") || strings.ContainsAny(item, `"“{`):
		case machine == regular.Mealy:
			return `"` + singleQuoted.ReplaceAllString(item, "$1") + `"`
		case doubtful == "" && someWord.MatchString(item):
			doubtful = item
		}
		return item
	})
	if doubtful != "" {
		return nil, fmt.Errorf(`%s may be one symbol or several; `+
			`write "%[1]s" for one, or list them with commas`, doubtful)
	}
	return automata.ParseSymbolGroups(text)
}
