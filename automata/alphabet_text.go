package automata

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// A SymbolGroup is one part of an alphabet as it was typed: a range or a symbol.
type SymbolGroup struct {
	Text    string // such as a-z, _ or coin
	Symbols []string
}

// IsRange reports whether the group stands for several symbols.
func (g SymbolGroup) IsRange() bool { return len(g.Symbols) > 1 }

func lone(symbol string) SymbolGroup { return SymbolGroup{symbol, []string{symbol}} }

// MustAlphabet is ParseAlphabet for text that is known to be valid.
func MustAlphabet(text string) *Alphabet {
	a, err := ParseAlphabet(text)
	if err != nil {
		panic(err)
	}
	return a
}

// ParseAlphabet reads an alphabet as a person types it: ab, a-z0-9_, coin,push
// or {a, b}. Without commas or blanks each character is a symbol. Ranges may
// stand anywhere, and in a list "quotes" hold a symbol exactly as it is.
func ParseAlphabet(text string) (*Alphabet, error) {
	groups, err := ParseSymbolGroups(text)
	if err != nil {
		return nil, err
	}
	return AlphabetOf(groups)
}

// AlphabetOf returns the alphabet of some groups' symbols, in their order.
func AlphabetOf(groups []SymbolGroup) (*Alphabet, error) { return NewAlphabet(symbolsOf(groups)...) }

// ParseSymbolGroups returns the parts of a text that ParseAlphabet reads, in order.
func ParseSymbolGroups(text string) ([]SymbolGroup, error) {
	text = norm.NFC.String(strings.TrimSpace(text))
	if strings.Trim(text, ", ") == "" {
		return nil, errors.New("the alphabet is empty; give its symbols, as in ab or coin,push")
	}
	for _, slip := range alphabetSlips() {
		found := slip.pattern.FindString(text)
		if found != "" {
			return nil, fmt.Errorf("%s %s", excerpt(found), slip.cause)
		}
	}
	if strings.ContainsFunc(text, isSeparator) {
		return listedGroups(unbracketed(text))
	}
	groups, err := characterGroups(text)
	if slices.ContainsFunc(groups, SymbolGroup.IsRange) {
		return characterGroups(unbracketed(text))
	}
	return groups, err
}

// ExpandRanges returns the characters of a text such as a-z0-9_, if it has a
// range and every range in it is sound.
func ExpandRanges(text string) ([]string, bool) {
	groups, _ := characterGroups(text)
	return symbolsOf(groups), slices.ContainsFunc(groups, SymbolGroup.IsRange)
}

func symbolsOf(groups []SymbolGroup) (symbols []string) {
	for _, g := range groups {
		symbols = append(symbols, g.Symbols...)
	}
	return symbols
}

func isSeparator(r rune) bool { return r == ',' || unicode.IsSpace(r) }

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// alphabetPatterns are the parts of the notation.
var alphabetPatterns = sync.OnceValue(func() (p struct{ set, class, item, span, numbers *regexp.Regexp }) {
	// A bracket that stands alone, as in {,a,} or [ a ], is a symbol.
	p.set = regexp.MustCompile(`^(?:\pL *= *)?\{( *[^, ].*)\}$`)
	p.class = regexp.MustCompile(`^\[([^][, ][^][]*)\]$`)
	p.item = regexp.MustCompile(`(?:"([^"]+)"|“([^”]+)”|'([^', ]+)')(?:[,\s\pZ]|$)|[^,\s\pZ]+`)
	p.span = regexp.MustCompile(`^(.)(?:[-–—−…]|\.\.\.?)(.)`)
	p.numbers = regexp.MustCompile(`^(?:\d+-\d\d+|\d\d+-\d)$`)
	return p
})

// A slip is a text that would read without complaint, but hardly as it was meant.
type slip struct {
	pattern *regexp.Regexp
	cause   string
}

var alphabetSlips = sync.OnceValue(func() []slip {
	return []slip{
		{regexp.MustCompile(`^\d+-\d\d+$|\b(?:a - z|A - Z|0 - 9)\b|^[^, ]*\w-\w[^, ]*\\[-.+][^, ]*$`),
			`is not how a range is written: ` +
				`join two characters with -, with no blanks and no \, or list the symbols with commas`},
		{regexp.MustCompile(`^[^"]*\\[dw]\b[^"]*$|^\[\^\w[^]]*\]$|^\[[^]]*\w-\w[^]]*\][*+]$`),
			"looks like a regular expression; give just the symbols, as in a-z0-9_"},
		{regexp.MustCompile(`^\{?[\pL\pN]+[;|，、][\pL\pN]+\}?$`),
			"may be two symbols, or each character one; " +
				"put a comma between symbols, and a sign that is a symbol first or last"},
		{regexp.MustCompile(`^'[^']*\w[^']*'$`),
			"still has its quotes, which cmd.exe passes on; use double quotes there"},
		// The code points that join others into one picture: ZWJ, VS16, skin tones and the halves of flags.
		{regexp.MustCompile(`^[^, ]*[\x{200d}\x{fe0f}\x{1f3fb}-\x{1f3ff}\x{1f1e6}-\x{1f1ff}][^, ]*$`),
			"has a sign that is made of several characters; put commas between the symbols"},
	}
})

// unbracketed returns the inside of a set or a class, and any other text whole.
func unbracketed(text string) string {
	for _, pattern := range []*regexp.Regexp{alphabetPatterns().set, alphabetPatterns().class} {
		if match := pattern.FindStringSubmatch(text); match != nil {
			return match[1]
		}
	}
	return text
}

// characterGroups cuts a text into ranges and single characters. A - beside a
// sign, as in +-*/, is itself.
func characterGroups(text string) (groups []SymbolGroup, err error) {
	isSign := func(char string) bool { return len(char) == 1 && !isAlphanumeric(rune(char[0])) }
	for total := 0; text != "" && total <= MaxLetters; {
		_, size := utf8.DecodeRuneInString(text)
		group := lone(text[:size])
		span := alphabetPatterns().span.FindStringSubmatch(text)
		if span != nil && (span[0] == "!-~" || !isSign(span[1]) && !isSign(span[2])) {
			group = SymbolGroup{span[0], between([]rune(span[1])[0], []rune(span[2])[0])}
			if !group.IsRange() {
				return nil, fmt.Errorf("%s is no range: one rises through digits, or letters of one kind; "+
					"put a - that is a symbol first or last", span[0])
			}
		}
		groups = append(groups, group)
		total += len(group.Symbols)
		text = text[len(group.Text):]
	}
	return groups, nil
}

// between lists a range, which is empty unless its ends are of one kind.
func between(first, last rune) (symbols []string) {
	kinds := []*unicode.RangeTable{unicode.Digit, unicode.Lower, unicode.Upper, unicode.Lo}
	kind := func(r rune) int {
		return slices.IndexFunc(kinds, func(kind *unicode.RangeTable) bool { return unicode.Is(kind, r) })
	}
	if kind(first) != kind(last) || (first < utf8.RuneSelf) != (last < utf8.RuneSelf) {
		return nil
	}
	for r := first; r <= last; r++ {
		if first == '!' || kind(r) == kind(first) && kind(r) >= 0 {
			symbols = append(symbols, string(r))
		}
	}
	return symbols
}

// listedGroups reads items between commas or blanks.
func listedGroups(text string) (groups []SymbolGroup, err error) {
	const forComma = `a comma separates symbols, so write one that is a symbol as ","`
	if strings.Contains(strings.ReplaceAll(text, `",`, ""), ",,") {
		return nil, errors.New("the alphabet has two commas in a row; " + forComma)
	}
	var doubtful string // an item such as +* or 10-15, which beside ranges may be meant as several
	for _, match := range alphabetPatterns().item.FindAllStringSubmatch(text, MaxLetters+1) {
		item, quoted := match[0], cmp.Or(match[1:]...)
		if quoted != "" {
			groups = append(groups, lone(quoted))
			continue
		}
		parts, err := itemGroups(item)
		if err != nil {
			return nil, err
		}
		isSigns := len(item) > 1 && item[0] < utf8.RuneSelf && !strings.ContainsFunc(item, isAlphanumeric)
		if isSigns && !parts[0].IsRange() || alphabetPatterns().numbers.MatchString(item) {
			doubtful = item
		}
		groups = append(groups, parts...)
	}
	switch ranged := slices.ContainsFunc(groups, SymbolGroup.IsRange); {
	case ranged && doubtful != "":
		return nil, fmt.Errorf(`%s may be one symbol or several; write "%[1]s" for one, or list them with commas`,
			doubtful)
	case ranged && strings.Trim(text, ",") != text:
		return nil, errors.New("the alphabet starts or ends with a comma; " + forComma)
	}
	return groups, nil
}

// hasOpenBracket reports whether a name is what commas leave of (a,b), {0,1}* or send(1,2).
func hasOpenBracket(item string) bool {
	unpaired := func(pair string) bool { return strings.Count(item, pair[:1]) != strings.Count(item, pair[1:]) }
	return strings.ContainsFunc(item, isAlphanumeric) && slices.ContainsFunc([]string{"()", "[]", "{}"}, unpaired)
}

// itemGroups reads an item as characters if all its letters and digits are in
// ranges, as in a-z0-9_. Any other, such as log-in, is one symbol.
func itemGroups(item string) ([]SymbolGroup, error) {
	inWord := func(g SymbolGroup) bool { return !g.IsRange() && strings.ContainsFunc(g.Text, isAlphanumeric) }
	isWhole := func(g SymbolGroup) bool { return g.Text == "a-z" || g.Text == "A-Z" || g.Text == "0-9" }
	parts, err := characterGroups(unbracketed(item))
	switch {
	case slices.ContainsFunc(parts, SymbolGroup.IsRange) && !slices.ContainsFunc(parts, inWord):
		return parts, nil
	case err != nil && utf8.RuneCountInString(item) == len("z-a"):
		return nil, fmt.Errorf(`%s is no range; mend it, or write "%[1]s" for one symbol`, item)
	case hasOpenBracket(item):
		return nil, fmt.Errorf(`%s has a bracket without its partner; `+
			`list just the symbols, as in a,b, and put one with a bracket or a comma in quotes`, excerpt(item))
	case item == "..." || len(parts) > 0 && isWhole(parts[0]):
		return nil, fmt.Errorf(`%s may be a range or one symbol; `+
			`write a range as an item of its own, such as a-z, or one symbol as "%[1]s"`, item)
	}
	return []SymbolGroup{lone(item)}, nil
}
