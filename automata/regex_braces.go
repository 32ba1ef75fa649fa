package automata

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"
)

var countOrClass = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\{[\d, ]*\}|\[[^]]*\]`) })

// opensSet tells a textbook's set, as in 1{0,1}*, from a count, as in a{2,3}.
// The braces, with one or two numbers in them, are the next text to scan.
func (s *scanner) opensSet(braces string) (bool, *RegexError) {
	numbers := strings.Split(strings.ReplaceAll(strings.Trim(braces, "{}"), " ", ""), ",")
	if slices.Contains(numbers, "") || strings.Contains(s.declared, "{") {
		return false, nil
	}
	if len(s.run) == 0 && !endsInOperand(s.tokens) {
		return true, nil
	}
	if len(s.run) == 0 && strings.HasPrefix(s.tokens[len(s.tokens)-1].text, "[") {
		return false, nil
	}
	digits := strings.Join(numbers, "")
	allSymbols := strings.Trim(digits, s.digits) == ""
	if s.alphabet != nil && !allSymbols {
		return false, nil
	}
	someSymbols := strings.ContainsAny(digits, s.digits)
	after := strings.TrimLeft(s.rest[len(braces):], " ")
	starred := strings.IndexAny(after, "*∗⁺^") == 0
	padded := slices.ContainsFunc(numbers, func(n string) bool { return len(n) > 1 && n[0] == '0' })
	pair := len(numbers) == 2
	falling := pair && cmp.Or(len(numbers[0])-len(numbers[1]), strings.Compare(numbers[0], numbers[1])) > 0
	// Nobody needs the counts {0}, {1} and {0,1}.
	needless := strings.Trim(digits, "01") == "" && len(digits) == len(numbers)
	switch {
	case needless && (starred || someSymbols), someSymbols && (padded || falling || pair && starred):
		return true, nil
	case pair && allSymbols:
		return false, faultAt(s.column, "%s may be a set or a count; write (%s) for the set, "+
			"or for Go's count %w",
			braces, strings.Join(numbers, "∪"), ErrNeedsSyntax)
	}
	return false, nil
}

// endsInOperand reports whether a repetition could follow the tokens.
func endsInOperand(tokens []token) bool {
	leading := []tokenKind{tokenOpen, tokenUnion, tokenJoin, tokenAnchor, tokenFlags}
	return len(tokens) > 0 && !slices.Contains(leading, tokens[len(tokens)-1].kind)
}

// digitsIn returns each digit of a text once.
func digitsIn(text string) (digits string) {
	for _, digit := range "0123456789" {
		if strings.ContainsRune(text, digit) {
			digits += string(digit)
		}
	}
	return digits
}
