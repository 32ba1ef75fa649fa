package automata

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Class is some letters that a language is likely to treat alike, in the order of their alphabet.
type Class []Letter

// Classes guesses which symbols go together: the digits, the small letters, the
// capitals, and the letters without case. Each sign and each long symbol is a
// class of its own. If the groups that were typed are given, no class reaches
// beyond a range. The classes come in the order of their first letters.
func (a *Alphabet) Classes(typed ...SymbolGroup) []Class {
	type kind struct {
		category *unicode.RangeTable
		within   string
	}
	ranges := map[string]string{}
	for _, group := range typed {
		for _, symbol := range group.Symbols {
			if group.IsRange() {
				ranges[symbol] = group.Text
			}
		}
	}
	return Partition(a, func(l Letter) kind {
		symbol := a.symbols[l]
		if category := categoryOf(symbol); category != nil {
			return kind{category, ranges[symbol]}
		}
		return kind{within: symbol}
	})
}

// categoryOf returns nil for a symbol that stands alone.
func categoryOf(symbol string) *unicode.RangeTable {
	r, size := utf8.DecodeRuneInString(symbol)
	for _, category := range []*unicode.RangeTable{unicode.Nd, unicode.Ll, unicode.Lu, unicode.Lo} {
		if size == len(symbol) && unicode.Is(category, r) {
			return category
		}
	}
	return nil
}

// Typical returns the letter that best stands for a class. That is its first,
// unless that is 0, which many formats bar from the start of a number.
func (a *Alphabet) Typical(c Class) Letter {
	if len(c) > 1 && a.symbols[c[0]] == "0" {
		return c[1]
	}
	return c[0]
}

// mostNarrow is the size of the largest alphabet that is not Wide.
const mostNarrow = 8

// Wide reports whether the alphabet is so large that people think of it in classes.
func (a *Alphabet) Wide() bool { return a.Len() > mostNarrow }

// FormatClass writes one letter as its symbol, and several as [a-z_], or as
// {coin, push} if some symbols are long.
func (a *Alphabet) FormatClass(c Class) string {
	c = slices.Sorted(slices.Values(c))
	switch {
	case len(c) == 1:
		return a.symbols[c[0]]
	case slices.ContainsFunc(c, func(l Letter) bool { return a.standIn(l) >= longSymbolBase }):
		return "{" + strings.Join(a.Spell(Word(c)), ", ") + "}"
	}
	chars := make([]rune, len(c))
	for i, l := range c {
		chars[i] = a.standIn(l)
	}
	var text, dash string
	for len(chars) > 0 {
		n := rangeAt(chars)
		switch {
		case n > 1:
			text += inClass(chars[0]) + "-" + inClass(chars[n-1])
		case chars[0] == '-':
			dash = "-"
		default:
			text += inClass(chars[0])
		}
		chars = chars[n:]
	}
	return "[" + text + dash + "]"
}

// rangeAt returns how many of the first characters to write as a range, or 1.
// Nobody knows the order of signs, so they are in one only where they are many.
func rangeAt(chars []rune) int {
	const shortestRange, manySigns = 3, 8
	run, plain, signs := 0, 0, 0
	for ; run < len(chars) && chars[run] == chars[0]+rune(run); run++ {
		if !isAlphanumeric(chars[run]) {
			signs++
		} else if signs == 0 {
			plain++
		}
	}
	switch {
	case signs >= manySigns:
		return run
	case plain >= shortestRange:
		return plain
	}
	return 1
}

func inClass(char rune) string {
	if strings.ContainsRune(`\[]^-`, char) {
		return `\` + string(char)
	}
	return string(char)
}

// Partition gathers the letters that have the same key, in the order of their first ones.
func Partition[K comparable](a *Alphabet, key func(Letter) K) (classes []Class) {
	places := map[K]int{}
	for l := range Letter(a.Len()) {
		k := key(l)
		place, seen := places[k]
		if !seen {
			place, places[k], classes = len(classes), len(classes), append(classes, nil)
		}
		classes[place] = append(classes[place], l)
	}
	return classes
}

// ClassesBy is Partition for printing. Each letter stays alone unless the alphabet is Wide and its
// symbols are single characters.
func ClassesBy[K comparable](a *Alphabet, key func(Letter) K) []Class {
	if !a.Wide() || a.spaced {
		return Partition(a, func(l Letter) Letter { return l })
	}
	return Partition(a, key)
}
