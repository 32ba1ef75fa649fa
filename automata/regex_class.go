package automata

import (
	"errors"
	"fmt"
	"maps"
	"regexp/syntax"
	"slices"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// checkClasses refuses a class that is unbounded or empty, or would lose a member.
func (p parser) checkClasses(tokens []token) *RegexError {
	checked := map[string]bool{}
	for _, t := range tokens {
		if t.kind != tokenClass || checked[t.source] {
			continue
		}
		checked[t.source] = true
		if err := p.checkClass(t); err != nil {
			return &RegexError{t.column, fmt.Errorf("%s %w", excerpt(t.text), err)}
		}
	}
	return nil
}

func (p parser) checkClass(t token) error {
	class, err := syntax.Parse(t.source, syntax.Perl)
	if err != nil {
		return err
	}
	if class.Op == syntax.OpWordBoundary || class.Op == syntax.OpNoWordBoundary {
		return errors.New("has no meaning when words are matched whole; remove it")
	}
	for _, char := range t.text {
		// A class is cut down to the alphabet, so a $ in one is no slip.
		if empty, _ := ReadsAsEmpty(string(char), p.alphabet); empty && char != '$' {
			return fmt.Errorf("holds %c, the empty word, and a class lists only symbols; write a choice, as in (a|ε)",
				char)
		}
	}
	ranges := rangesOf(class, 0)
	switch {
	case ranges.wide() && p.alphabet == nil && !p.open:
		return ErrNeedsAlphabet
	case ranges.wide(), p.alphabet != nil && len(ranges.lettersIn(p.alphabet)) > 0:
		return nil
	case ranges.has(' '):
		return errors.New("matches a blank, which cannot be a symbol; leave it out, or use a sign such as _ for it")
	case p.alphabet != nil:
		return fmt.Errorf("matches no symbol of the alphabet %v; a class lists single characters, "+
			"so write a choice of long symbols as (x|y)", p.alphabet)
	}
	for r := range slices.Chunk(ranges, 2) {
		for char := r[0]; char <= r[1]; char++ {
			if CheckSymbol(string(char)) != nil {
				return fmt.Errorf("matches %q, which cannot be a symbol; leave it out", char)
			}
		}
	}
	return nil
}

// runeRanges lists first and last characters in turn, as syntax.Regexp does.
type runeRanges []rune

// rangesOf returns what a class matches, or the i-th character of a literal.
func rangesOf(re *syntax.Regexp, i int) runeRanges {
	switch re.Op {
	case syntax.OpCharClass:
		return re.Rune
	case syntax.OpAnyChar, syntax.OpAnyCharNotNL:
		return runeRanges{0, unicode.MaxRune}
	case syntax.OpLiteral:
		r := re.Rune[i]
		ranges := runeRanges{r, r}
		folds := re.Flags&syntax.FoldCase != 0
		for other := unicode.SimpleFold(r); folds && other != r; other = unicode.SimpleFold(other) {
			ranges = append(ranges, other, other)
		}
		return ranges
	}
	return nil
}

func (ranges runeRanges) size() (n int) {
	for r := range slices.Chunk(ranges, 2) {
		n += int(r[1]-r[0]) + 1
	}
	return n
}

// wide reports whether a class is a wildcard: larger than any alphabet.
func (ranges runeRanges) wide() bool { return ranges.size() > MaxLetters }

func (ranges runeRanges) has(char rune) bool {
	for i := 0; i < len(ranges); i += 2 {
		if ranges[i] <= char && char <= ranges[i+1] {
			return true
		}
	}
	return false
}

func (ranges runeRanges) lettersIn(a *Alphabet) (letters []Letter) {
	for l := range Letter(a.Len()) {
		if ranges.has(a.standIn(l)) {
			letters = append(letters, l)
		}
	}
	return letters
}

// eachClass visits each class of an expression, and each character as a class.
func eachClass(re *syntax.Regexp, visit func(runeRanges, syntax.Op)) {
	for i := 0; i == 0 || re.Op == syntax.OpLiteral && i < len(re.Rune); i++ {
		visit(rangesOf(re, i), re.Op)
	}
	for _, sub := range re.Sub {
		eachClass(sub, visit)
	}
}

func canBeSymbol(char rune) bool {
	return CheckSymbol(string(char)) == nil && norm.NFC.IsNormalString(string(char)) && char < longSymbolBase
}

// symbolsIn returns the alphabet of the characters that an expression names.
func (p parser) symbolsIn(r *reading) (*Alphabet, error) {
	named := map[[2]rune]bool{}
	name := func(class runeRanges, _ syntax.Op) {
		if !p.open || !class.wide() {
			for r := range slices.Chunk(class, 2) {
				named[[2]rune(r)] = true
			}
		}
	}
	eachClass(r.tree, name)
	// The tree merges a|. into one wildcard, which no longer names a.
	for _, t := range r.tokens {
		if p.open && (t.kind == tokenSymbol || t.kind == tokenClass) {
			if part, err := syntax.Parse(t.source, syntax.Perl); err == nil {
				eachClass(part, name)
			}
		}
	}
	chars := map[rune]bool{}
	for r := range named {
		for char := r[0]; char <= r[1]; char++ {
			chars[char] = true
			if len(chars) > MaxLetters {
				return nil, fmt.Errorf("the expression names over %d symbols and %w", MaxLetters, ErrNeedsAlphabet)
			}
		}
	}
	var symbols []string
	for _, char := range slices.Sorted(maps.Keys(chars)) {
		if canBeSymbol(char) {
			symbols = append(symbols, string(char))
		}
	}
	return NewAlphabet(symbols...)
}
