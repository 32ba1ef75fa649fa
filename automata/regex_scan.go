package automata

import (
	"fmt"
	"regexp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// A token is a piece of an expression, with its meaning in Go's syntax. Both
// syntaxes are translated to that, so one parser serves.
type token struct {
	kind   tokenKind
	text   string // as typed; empty for a symbol
	source string // in Go's syntax
	column int
}

type tokenKind uint8

const (
	tokenSymbol tokenKind = iota
	tokenClass            // [a-c], \d or any symbol
	tokenMark             // the empty word or the empty set
	tokenAnchor
	tokenOpen
	tokenClose
	tokenUnion
	tokenJoin // written concatenation
	tokenRepeat
	tokenFlags // (?i)
)

const (
	emptyWordSource = "(?:)"
	emptySetSource  = `[^\x00-\x{10FFFF}]`
	anySymbolSource = "(?s:.)"
)

const (
	// textbookSigns are operators in a textbook unless the alphabet uses them.
	textbookSigns = "·⋅!φϕøØΣ∑{}" + doubtfulEmptySigns
	// regexSigns are the characters that are operators in some reading.
	regexSigns = textbookSigns + certainEmptySigns + `\.+*?()|[]^∪∣∗⋆⁺∘∅`
)

// longSymbolBase starts the private-use characters that stand for symbols of
// several characters, one for each letter.
const longSymbolBase = 0x100000

// standIn returns the one character that is a letter in Go's syntax.
func (a *Alphabet) standIn(l Letter) rune {
	if r, size := utf8.DecodeRuneInString(a.symbols[l]); size == len(a.symbols[l]) && r < longSymbolBase {
		return r
	}
	return longSymbolBase + rune(l)
}

// longToken matches the operators of several characters.
var longToken = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?s)^(?:` +
		`\[\^?\]?(?:\[:\^?[a-z]+:\]|\\.|[^\]\\])*\]|` +
		`\{ *\d+ *(?:, *\d* *)?\}|` +
		`\(\?(?:P?<\w+>|[imsU-]*[:)])|` +
		`\\(?:[pPx]\{[\w ^]*\}|[pP].|x..|[0-7]{1,3}|[A-Za-z0-9])|` +
		`\^[*+])`)
})

type scanner struct {
	rest     string
	column   int
	textbook bool
	alphabet *Alphabet // nil if none is declared
	declared string    // the textbookSigns that its symbols use
	digits   string    // those known to be symbols
	isFormat bool      // it has \d or \w, whose writers do not space their expressions
	inWord   bool      // the last text was part of a symbol
	tokens   []token
	open     []token // brackets not closed yet
	run      []rune  // characters of symbols, not split yet
	runStart int
}

func scanRegex(chars []rune, syntax Syntax, alphabet *Alphabet) ([]token, *RegexError) {
	s := scanner{rest: string(chars), column: 1, textbook: syntax == SyntaxTextbook, alphabet: alphabet}
	s.digits = digitsIn(countOrClass().ReplaceAllString(s.rest, ""))
	s.isFormat = strings.Contains(s.rest, `\d`) || strings.Contains(s.rest, `\w`)
	if alphabet != nil {
		symbols := strings.Join(alphabet.symbols, "")
		s.digits = digitsIn(symbols)
		for _, sign := range textbookSigns {
			if strings.ContainsRune(symbols, sign) {
				s.declared += string(sign)
			}
		}
	}
	next := s.next
	if syntax == SyntaxJFLAP {
		next = s.nextInJFLAP
	}
	for s.rest != "" {
		if fault := next(); fault != nil {
			return nil, fault
		}
	}
	if fault := s.endRun(); fault != nil {
		return nil, fault
	}
	if len(s.open) > 0 {
		last := s.open[len(s.open)-1]
		return nil, faultAt(last.column, `this %c is never closed; close it, or write \%[1]c for the symbol`,
			last.text[0])
	}
	if s.textbook {
		s.settlePlus()
	}
	return s.tokens, nil
}

func (s *scanner) take(bytes int) {
	s.column += utf8.RuneCountInString(s.rest[:bytes])
	s.rest, s.inWord = s.rest[bytes:], false
}

func (s *scanner) next() *RegexError {
	r, size := utf8.DecodeRuneInString(s.rest)
	if unicode.IsSpace(r) {
		return s.skipBlanks()
	}
	if quoted, ok := strings.CutPrefix(s.rest, `\Q`); ok {
		quoted, after, _ := strings.Cut(quoted, `\E`)
		return s.literal(quoted, len(s.rest)-len(after))
	}
	if spelling := s.emptyWord(); spelling != "" {
		return s.operator(tokenMark, spelling, emptyWordSource)
	}
	if s.textbook && strings.HasPrefix(s.rest, "{}") && !strings.Contains(s.declared, "{") {
		return s.operator(tokenMark, "{}", emptySetSource)
	}
	text := s.rest[:size]
	if strings.ContainsRune(`[{(\^`, r) {
		if long := longToken().FindString(s.rest); long != "" {
			text = long
		}
	}
	if s.textbook && r == '{' && len(text) > 1 {
		isSet, fault := s.opensSet(text)
		if fault != nil {
			return fault
		}
		if isSet {
			s.digits = digitsIn(s.digits + text)
			text = "{"
		}
	}
	switch text {
	case `\`:
		_, size = utf8.DecodeRuneInString(s.rest[1:])
		if size == 0 {
			return faultAt(s.column, `the expression ends in \; write \\ for that symbol`)
		}
		return s.literal(s.rest[1:1+size], 1+size)
	case "[":
		return faultAt(s.column, `this [ is never closed; close it, or write \[ for the symbol`)
	}
	kind, source := s.meaning(text)
	if kind == tokenSymbol {
		return s.literal(text, size)
	}
	return s.operator(kind, text, source)
}

// skipBlanks passes over spacing. It refuses a blank that is plainly meant to be matched, as in a ?b or \d \d.
func (s *scanner) skipBlanks() *RegexError {
	if fault := s.endRun(); fault != nil {
		return fault
	}
	after := strings.TrimLeftFunc(s.rest, unicode.IsSpace)
	inSequence := endsInOperand(s.tokens) && after != "" && !strings.ContainsAny(after[:1], "|)")
	separatesSymbols := s.alphabet != nil && s.alphabet.spaced
	if inSequence && !separatesSymbols && (s.isFormat || after[0] == '?') {
		return faultAt(s.column, "a blank cannot be a symbol; leave it out, or use a sign such as _ for it")
	}
	s.take(len(s.rest) - len(after))
	return nil
}

// wholeName matches what may be a name of the empty word, and the sign after it.
var wholeName = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(\$\\[A-Za-z]+\$|<[A-Za-z]+>|""|\\?[A-Za-z]+)(?:[\s|∪+*?(),}.·∘]|$)`)
})

// emptyWord returns the spelling of the empty word that comes next, if one does.
// The alphabet settles a doubtful one, and without an alphabet the syntax does.
func (s *scanner) emptyWord() string {
	_, size := utf8.DecodeRuneInString(s.rest)
	text := s.rest[:size]
	if !s.inWord && strings.Contains(`"$\<eElLvV`, text) {
		match := wholeName().FindStringSubmatch(s.rest)
		if match != nil && (IsEmptyName(match[1]) || IsEmptyWord(match[1])) {
			text = match[1]
		}
	}
	// In Go, $ is an anchor; a long symbol may hold any doubtful sign.
	if text == "$" && !s.textbook || strings.Contains(s.declared, text) {
		return ""
	}
	empty := isOneOf(text, certainEmptySigns)
	if text == `""` || MayBeEmptyWord(text) {
		empty = s.alphabet == nil && s.textbook || s.alphabet != nil && !s.alphabet.spells(text)
	}
	if empty {
		return text
	}
	return ""
}

func (s *scanner) nextInJFLAP() *RegexError {
	_, size := utf8.DecodeRuneInString(s.rest)
	text := s.rest[:size]
	switch {
	case text == "+":
		return s.operator(tokenUnion, text, "|")
	case text == "!" || IsEmptyWord(text):
		return s.operator(tokenMark, text, emptyWordSource)
	case isOneOf(text, "*()"):
		kind, source := s.meaning(text)
		return s.operator(kind, text, source)
	}
	return s.literal(text, size)
}

// operator takes a text that is no part of a symbol.
func (s *scanner) operator(kind tokenKind, text, source string) *RegexError {
	if fault := s.endRun(); fault != nil {
		return fault
	}
	t := token{kind, text, source, s.column}
	s.take(len(text))
	s.tokens = append(s.tokens, t)
	switch kind {
	case tokenOpen:
		s.open = append(s.open, t)
	case tokenClose:
		if len(s.open) == 0 || (text == "}") != s.inSet() {
			return faultAt(t.column, `this %s closes nothing; remove it, or write \%[1]s for the symbol`, text)
		}
		s.open = s.open[:len(s.open)-1]
	}
	return nil
}

func (s *scanner) inSet() bool { return len(s.open) > 0 && s.open[len(s.open)-1].text == "{" }

// meaning translates an operator. Anything else is part of a symbol.
func (s *scanner) meaning(text string) (tokenKind, string) {
	switch text {
	case "|", "∪", "∣":
		return tokenUnion, "|"
	case "(":
		return tokenOpen, "(?:"
	case ")":
		return tokenClose, ")"
	case "*", "?":
		return tokenRepeat, text
	case "∗", "⋆", "^*":
		return tokenRepeat, "*"
	case "⁺", "^+":
		return tokenRepeat, "+"
	case "∅":
		return tokenMark, emptySetSource
	case "^", `\A`, `\z`:
		return tokenAnchor, text
	}
	if kind, source := s.dialect(text); kind != tokenSymbol {
		return kind, source
	}
	switch {
	case text[0] == '[' || text[0] == '\\':
		return tokenClass, text
	case text[0] == '{' && len(text) > 1:
		return tokenRepeat, strings.ReplaceAll(text, " ", "")
	case text[0] == '(' && strings.HasSuffix(text, ")"):
		return tokenFlags, text
	case text[0] == '(':
		return tokenOpen, text
	}
	return tokenSymbol, ""
}

// dialect translates the signs on which the two syntaxes disagree.
func (s *scanner) dialect(text string) (tokenKind, string) {
	if !s.textbook {
		switch text {
		case "+":
			return tokenRepeat, text
		case ".":
			return tokenClass, anySymbolSource
		case "$":
			return tokenAnchor, text
		case "∘":
			return tokenJoin, ""
		}
		return tokenSymbol, ""
	}
	switch {
	case text == "+", text == "," && s.inSet():
		return tokenUnion, "|"
	case text == ".", text == "∘":
		return tokenJoin, ""
	case strings.Contains(s.declared, text):
		return tokenSymbol, ""
	}
	switch text {
	case "·", "⋅":
		return tokenJoin, ""
	case "!":
		return tokenMark, emptyWordSource
	case "φ", "ϕ", "ø", "Ø":
		return tokenMark, emptySetSource
	case "Σ", "∑":
		return tokenClass, anySymbolSource
	case "{":
		return tokenOpen, "(?:"
	case "}":
		return tokenClose, ")"
	}
	return tokenSymbol, ""
}

// settlePlus makes repetition of each + that has nothing to join on its right.
func (s *scanner) settlePlus() {
	tokens := s.tokens
	if n := len(tokens); n > 1 && tokens[0].text == "^" && tokens[n-1].kind == tokenMark && tokens[n-1].text == "$" {
		tokens[n-1].kind = tokenAnchor
	}
	for i, t := range tokens {
		if !t.isPlusChoice() {
			continue
		}
		if i == len(tokens)-1 || tokens[i+1].kind == tokenClose || tokens[i+1].kind == tokenAnchor ||
			tokens[i+1].kind == tokenJoin && tokens[i+1].text != "." ||
			tokens[i+1].kind == tokenUnion && tokens[i+1].text != "+" {
			tokens[i].kind, tokens[i].source = tokenRepeat, "+"
		}
	}
}

// literal takes so many bytes, which spell the characters of symbols.
func (s *scanner) literal(chars string, bytes int) *RegexError {
	for _, r := range chars {
		if len(s.run) == 0 {
			s.runStart = s.column
		}
		s.run = append(s.run, r)
		if s.alphabet == nil || !s.alphabet.spaced {
			if fault := s.endRun(); fault != nil {
				return fault
			}
		}
	}
	s.take(bytes)
	s.inWord = true
	return nil
}

// endRun splits adjacent characters into symbols.
func (s *scanner) endRun() *RegexError {
	text := string(s.run)
	s.run = s.run[:0]
	emit := func(r rune) {
		s.tokens = append(s.tokens, token{tokenSymbol, "", fmt.Sprintf(`\x{%x}`, r), s.runStart})
	}
	switch {
	case text == "":
		return nil
	case s.alphabet == nil:
		if err := CheckSymbol(text); err != nil {
			return &RegexError{s.runStart, err}
		}
		emit([]rune(text)[0])
		return nil
	}
	l, whole := s.alphabet.Letter(text)
	w := Word{l}
	if !whole {
		if !s.alphabet.spaced {
			return faultAt(s.runStart, "%q is not in the alphabet %v; use only those symbols", text, s.alphabet)
		}
		var err error
		if w, err = s.alphabet.segment(text, ""); err != nil {
			return &RegexError{s.runStart, err}
		}
	}
	for _, l := range w {
		emit(s.alphabet.standIn(l))
	}
	return nil
}
