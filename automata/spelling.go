package automata

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Spell returns the symbols of a word. The result is never nil.
func (a *Alphabet) Spell(w Word) []string {
	symbols := make([]string, len(w))
	for i, l := range w {
		symbols[i] = a.symbols[l]
	}
	return symbols
}

// Format writes a word for a person to read, the empty one as ε.
func (a *Alphabet) Format(w Word) string {
	if len(w) == 0 {
		return Epsilon
	}
	text := make([]byte, 0, 64) // which most words fit, on the stack
	for i, l := range w {
		if a.spaced && i > 0 {
			text = append(text, ' ')
		}
		text = append(text, a.symbols[l]...)
	}
	return string(text)
}

// Word is the inverse of Spell.
func (a *Alphabet) Word(symbols []string) (Word, error) {
	w := make(Word, len(symbols))
	for i, symbol := range symbols {
		l, ok := a.letters[symbol]
		if !ok {
			l, ok = a.letters[norm.NFC.String(symbol)]
		}
		if !ok {
			return nil, a.foreign(strings.Join(symbols, " "), symbol)
		}
		w[i] = l
	}
	return w, nil
}

// MustWord is ParseWord for text that is known to be valid.
func (a *Alphabet) MustWord(text string) Word {
	w, err := a.ParseWord(text)
	if err != nil {
		panic(err)
	}
	return w
}

// ParseWord reads a word as a person types it. Blanks separate symbols if
// there are any; otherwise the text must split into symbols in just one way.
// A JSON array of symbols is always unambiguous. No text at all is the empty
// word, and so is each spelling of it that the symbols cannot spell.
func (a *Alphabet) ParseWord(text string) (Word, error) {
	text = norm.NFC.String(strings.TrimSpace(text))
	if text == "" || (IsEmptyWord(text) || MayBeEmptyWord(text)) && !a.spells(text) {
		return Word{}, nil
	}
	var w Word
	var err error
	if strings.ContainsFunc(text, unicode.IsSpace) {
		w, err = a.segment(strings.Join(strings.Fields(text), " ")+" ", " ")
	} else {
		w, err = a.segment(text, "")
	}
	var symbols []string
	if err != nil && text[0] == '[' && json.Unmarshal([]byte(text), &symbols) == nil {
		return a.Word(symbols)
	}
	return w, err
}

// segment finds the one way to cut text into symbols that each end in gap.
func (a *Alphabet) segment(text, gap string) (Word, error) {
	// cuts[i] has up to two last symbols of readings of text[:i].
	type cut struct {
		last  [2]Letter
		count uint8
	}
	cuts := make([]cut, len(text)+1)
	reached := 0
	for i := range len(text) {
		if i > 0 && cuts[i].count == 0 {
			continue
		}
		reached = i
		for end := i + 1; end <= min(i+a.longest, len(text)); end++ {
			if l, ok := a.letters[text[i:end]]; ok && strings.HasPrefix(text[end:], gap) {
				if c := &cuts[end+len(gap)]; c.count < 2 {
					c.last[c.count] = l
					c.count++
				}
			}
		}
	}
	if cuts[len(text)].count == 0 {
		rest, _, _ := strings.Cut(text[reached:], " ")
		if !a.spaced && gap == "" {
			_, size := utf8.DecodeRuneInString(rest)
			rest = rest[:size]
		}
		return nil, a.foreign(strings.TrimSpace(text), rest)
	}
	read := func(second bool) (w Word) {
		for i := len(text); i > 0; {
			l := cuts[i].last[0]
			if second && cuts[i].count == 2 {
				l, second = cuts[i].last[1], false
			}
			w = append(w, l)
			i -= len(a.symbols[l]) + len(gap)
		}
		slices.Reverse(w)
		return w
	}
	first, other := read(false), read(true)
	if !slices.Equal(first, other) {
		return nil, fmt.Errorf("%q can be read as %q or as %q; "+
			"put blanks between its symbols, or write a JSON array such as [%q]",
			excerpt(strings.TrimSpace(text)), excerpt(a.Format(first)), excerpt(a.Format(other)), a.symbols[first[0]])
	}
	return first, nil
}

func (a *Alphabet) foreign(word, symbol string) error {
	return fmt.Errorf("the word %q has %q, which is not in the alphabet %v; "+
		"use only those symbols, or ε for the empty word", excerpt(word), excerpt(symbol), a)
}

// excerpt shortens text that an error message quotes.
func excerpt(text string) string {
	const shown = 60
	if runes := []rune(text); len(runes) > shown {
		return string(runes[:shown]) + "…"
	}
	return text
}
