package format

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"pupil/automata"
)

// A symbolTable numbers symbols as a file first mentions them.
type symbolTable struct {
	symbols []string
	ascii   [utf8.RuneSelf]automata.Letter // one more than the letter; spares most files the map
	letters map[string]automata.Letter
}

func (t *symbolTable) letter(symbol string) (automata.Letter, error) {
	if len(symbol) == 1 && symbol[0] < utf8.RuneSelf && t.ascii[symbol[0]] != 0 {
		return t.ascii[symbol[0]] - 1, nil
	}
	if l, ok := t.letters[symbol]; ok {
		return l, nil
	}
	if len(symbol) > maxSymbolBytes {
		return 0, fmt.Errorf("the symbol %s is longer than the limit of %d bytes", quote(symbol), maxSymbolBytes)
	}
	if composed := norm.NFC.String(symbol); composed != symbol {
		return t.letter(composed)
	}
	if err := automata.CheckSymbol(symbol); err != nil {
		return 0, err
	}
	if len(t.symbols) == automata.MaxLetters {
		return 0, fmt.Errorf("%s is one symbol more than the limit of %d", quote(symbol), automata.MaxLetters)
	}
	if t.letters == nil {
		t.letters = map[string]automata.Letter{}
	}
	l := automata.Letter(len(t.symbols))
	symbol = strings.Clone(symbol) // or the alphabet would keep the whole file alive
	t.symbols, t.letters[symbol] = append(t.symbols, symbol), l
	if len(symbol) == 1 {
		t.ascii[symbol[0]] = l + 1
	}
	return l, nil
}

// sorted returns the alphabet, and its letter for each of the table's.
func (t *symbolTable) sorted() (*automata.Alphabet, []automata.Letter, error) {
	alphabet, err := automata.NewAlphabet(slices.Sorted(slices.Values(t.symbols))...)
	if err != nil {
		return nil, nil, err
	}
	letters, err := alphabet.Word(t.symbols)
	return alphabet, letters, err
}
