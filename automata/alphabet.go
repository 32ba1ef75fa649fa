package automata

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// MaxLetters bounds an alphabet. Every state keeps a move for each letter, so
// far larger alphabets would exhaust memory before anything is learned.
const MaxLetters = 4096

// An Alphabet is an ordered set of symbols. A symbol is any visible text, such
// as "a", "coin" or "あ". An Alphabet never changes and may be empty.
type Alphabet struct {
	symbols []string
	letters map[string]Letter
	longest int  // bytes in the longest symbol
	spaced  bool // some symbol is several characters, so words need blanks
}

// NewAlphabet returns the alphabet of the symbols, in the order given.
func NewAlphabet(symbols ...string) (*Alphabet, error) {
	if len(symbols) > MaxLetters {
		return nil, fmt.Errorf("the alphabet has %d symbols; the limit is %d", len(symbols), MaxLetters)
	}
	a := &Alphabet{symbols: make([]string, 0, len(symbols)), letters: make(map[string]Letter, len(symbols))}
	for _, symbol := range symbols {
		symbol = norm.NFC.String(symbol)
		if err := CheckSymbol(symbol); err != nil {
			return nil, err
		}
		if _, repeated := a.letters[symbol]; repeated {
			return nil, fmt.Errorf("the alphabet has %q twice; "+
				"list each symbol once, and put commas between long ones, as in coin,push", symbol)
		}
		a.letters[symbol] = Letter(len(a.symbols))
		a.symbols = append(a.symbols, symbol)
		a.longest = max(a.longest, len(symbol))
		a.spaced = a.spaced || utf8.RuneCountInString(symbol) > 1
	}
	return a, nil
}

// CheckSymbol says why a text cannot be a symbol, if it cannot.
func CheckSymbol(symbol string) error {
	switch {
	case strings.TrimSpace(symbol) == "":
		return errors.New("a symbol cannot be empty or blank")
	case IsEmptyWord(symbol):
		return fmt.Errorf("%s spells the empty word, so it cannot be a symbol; choose another", symbol)
	case !utf8.ValidString(symbol) || strings.ContainsRune(symbol, utf8.RuneError):
		return fmt.Errorf("the symbol %q is not valid text; save it as UTF-8", symbol)
	case strings.ContainsFunc(symbol, isControl):
		return fmt.Errorf("the symbol %q holds a control character; remove it", symbol)
	case strings.ContainsAny(symbol, "\u200b\u2060\ufeff\u00ad"):
		return fmt.Errorf("the symbol %+q holds an invisible character, as text copied from a page may; remove it",
			symbol)
	}
	return nil
}

// Len returns the number of symbols.
func (a *Alphabet) Len() int { return len(a.symbols) }

// Symbol returns the text of a letter.
func (a *Alphabet) Symbol(l Letter) string { return a.symbols[l] }

// Symbols returns all symbols in order. The caller must not change them.
func (a *Alphabet) Symbols() []string { return a.symbols }

// Letter finds a symbol.
func (a *Alphabet) Letter(symbol string) (Letter, bool) {
	l, ok := a.letters[symbol]
	return l, ok
}

// Spaced reports whether words are written with blanks between their symbols.
func (a *Alphabet) Spaced() bool { return a.spaced }

// Equal reports whether b has the same symbols in the same order.
func (a *Alphabet) Equal(b *Alphabet) bool { return slices.Equal(a.symbols, b.symbols) }

// Union returns an alphabet with the symbols of both. It is a or b if that one
// has them all, so that a chosen order is kept, and otherwise sorted.
func (a *Alphabet) Union(b *Alphabet) (*Alphabet, error) {
	all := slices.Compact(slices.Sorted(slices.Values(slices.Concat(a.symbols, b.symbols))))
	switch len(all) {
	case a.Len():
		return a, nil
	case b.Len():
		return b, nil
	}
	return NewAlphabet(all...)
}

// lettersIn maps each letter to the same symbol in wider, which must have it.
func (a *Alphabet) lettersIn(wider *Alphabet) []Letter {
	letters := make([]Letter, a.Len())
	for i, symbol := range a.symbols {
		l, ok := wider.Letter(symbol)
		if !ok {
			panic(fmt.Sprintf("automata: %v lacks the symbol %q", wider, symbol))
		}
		letters[i] = l
	}
	return letters
}

// String writes the alphabet as a set, shortened if it is long.
func (a *Alphabet) String() string {
	const shown = 30
	if a.Len() > shown {
		return fmt.Sprintf("{%s and %d more}", strings.Join(a.symbols[:shown], ", "), a.Len()-shown)
	}
	return "{" + strings.Join(a.symbols, ", ") + "}"
}
