package automata

import (
	"cmp"
	"errors"
	"regexp/syntax"
	"slices"
	"sort"
	"strings"
	"unicode/utf8"
)

// A reading is an expression as one syntax understands it, or why it does not.
type reading struct {
	syntax   Syntax
	tokens   []token
	tree     *syntax.Regexp
	alphabet *Alphabet
	notices  []string
	fault    *RegexError
}

func (r *reading) note(notice string) { r.notices = append(r.notices, "In the expression, "+notice) }

// ErrNeedsAlphabet is wrapped by each refusal that declaring the symbols would settle.
var ErrNeedsAlphabet = errors.New("needs a declared alphabet")

func (p parser) read(as Syntax) *reading {
	tokens, fault := scanRegex(p.chars, as, p.alphabet)
	if fault != nil {
		return &reading{fault: fault}
	}
	return p.parse(tokens, as)
}

// parse builds the tree and settles the alphabet.
func (p parser) parse(tokens []token, as Syntax) *reading {
	r := &reading{syntax: as, tokens: tokens, alphabet: p.alphabet}
	r.fault = cmp.Or(checkOperands(tokens, as), checkFolding(tokens))
	if r.fault != nil {
		return r
	}
	r.tree, r.fault = parseTokens(tokens, as)
	if r.fault == nil {
		r.fault = p.checkClasses(tokens)
	}
	if r.fault == nil && !anchorsAtEdges(r.tree, true, true) {
		inner := tokens[min(1, len(tokens)-1):]
		stray := inner[max(0, slices.IndexFunc(inner, func(t token) bool { return t.kind == tokenAnchor }))]
		r.fault = faultAt(stray.column, `words are matched whole, so ^ can only open the expression and $ close it; `+
			`write \^ or \$ for the symbol, and a{2} for a power`)
	}
	if r.fault == nil && p.alphabet == nil {
		var err error
		if r.alphabet, err = p.symbolsIn(r); err != nil {
			r.fault = &RegexError{1, err}
		}
	}
	return r
}

// checkOperands finds an operator that lacks something to work on. Go allows
// an empty alternative; in a textbook it is a slip.
func checkOperands(tokens []token, as Syntax) *RegexError {
	for i, t := range tokens {
		onlyInGo := t.kind == tokenFlags || len(t.text) > 1 && (t.kind == tokenOpen || t.text[0] == '\\')
		if as == SyntaxTextbook && onlyInGo && t.kind != tokenMark {
			return faultAt(t.column, "%s is Go's syntax and not a textbook's; remove it, or %w", t.text, ErrNeedsSyntax)
		}
		binary := t.kind == tokenJoin || t.kind == tokenUnion && as != SyntaxGo
		if (binary || t.kind == tokenRepeat) && !endsInOperand(tokens[:i]) {
			return faultAt(t.column, `%s has nothing before it; `+
				`put a symbol, a group or ε there, or write \%c for the symbol`, t.text, []rune(t.text)[0])
		}
		if binary && (i == len(tokens)-1 || tokens[i+1].kind == tokenClose) {
			return faultAt(t.column, `%s has nothing after it; `+
				`put a symbol, a group or ε there, or write \%[1]s for the symbol`, t.text)
		}
	}
	return nil
}

// maxFoldedClasses bounds the classes beyond ASCII in an expression that ignores
// case. Go folds them a character at a time, which can take milliseconds each.
const maxFoldedClasses = 20

func checkFolding(tokens []token) *RegexError {
	folds, classes := false, 0
	for _, t := range tokens {
		folds = folds ||
			strings.HasPrefix(t.text, "(?") && !strings.HasSuffix(t.text, ">") && strings.Contains(t.text, "i")
		beyondASCII := utf8.RuneCountInString(t.text) < len(t.text) || strings.Contains(t.text, "{") ||
			strings.Contains(strings.ToLower(t.text), `\p`)
		if folds && t.kind == tokenClass && beyondASCII {
			classes++
			if classes > maxFoldedClasses {
				return faultAt(t.column, "the expression is %w: after (?i) it may have %d classes beyond ASCII; "+
					"list both cases instead", ErrTooLarge, maxFoldedClasses)
			}
		}
	}
	return nil
}

// goSource joins the tokens. Go refuses a** and reads a+? as lazy, so in a
// textbook's expression a repeated repetition gets a group.
func goSource(tokens []token, as Syntax) string {
	groups := make([]int, len(tokens)) // by token: groups to open before it
	var open []int
	operand := 0 // where the last one began
	stacked := func(i int) bool {
		return as != SyntaxGo && tokens[i].kind == tokenRepeat && tokens[i-1].kind == tokenRepeat
	}
	for i, t := range tokens {
		switch {
		case t.kind == tokenOpen:
			open = append(open, i)
		case t.kind == tokenClose:
			operand, open = open[len(open)-1], open[:len(open)-1]
		case t.kind != tokenRepeat:
			operand = i
		case stacked(i):
			groups[operand]++
		}
	}
	var source strings.Builder
	for i, t := range tokens {
		source.WriteString(strings.Repeat("(?:", groups[i]))
		if stacked(i) {
			source.WriteByte(')')
		}
		source.WriteString(t.source)
	}
	return source.String()
}

func parseTokens(tokens []token, as Syntax) (*syntax.Regexp, *RegexError) {
	tree, err := syntax.Parse(goSource(tokens, as), syntax.Perl)
	refusal, refused := errors.AsType[*syntax.Error](err)
	if !refused {
		return tree, nil
	}
	if refusal.Code == syntax.ErrNestingDepth || refusal.Code == syntax.ErrLarge {
		return nil, faultAt(1, "the expression is %w: it nests over 1000 deep or repeats too much; simplify it",
			ErrTooLarge)
	}
	// Go's errors have no position, so find the first token that brings this one on.
	culprit := tokens[sort.Search(len(tokens)-1, func(i int) bool {
		var again *syntax.Error
		_, err := syntax.Parse(goSource(tokens[:i+1], as), syntax.Perl)
		return errors.As(err, &again) && again.Code == refusal.Code
	})]
	advice := `correct it, or put \ before a sign that is a symbol`
	if refusal.Code == syntax.ErrInvalidRepeatSize {
		advice = "counts must rise and, multiplied when nested, stay within 1000"
	}
	return nil, faultAt(culprit.column, "%s at %q; %s", refusal.Code, excerpt(culprit.text), advice)
}

// anchorsAtEdges reports whether each ^ and $ stands where it adds nothing.
func anchorsAtEdges(re *syntax.Regexp, first, last bool) bool {
	switch re.Op {
	case syntax.OpBeginText, syntax.OpBeginLine:
		return first
	case syntax.OpEndText, syntax.OpEndLine:
		return last
	case syntax.OpStar, syntax.OpPlus, syntax.OpRepeat:
		first, last = false, false
	}
	for i, sub := range re.Sub {
		inSequence := re.Op == syntax.OpConcat
		if !anchorsAtEdges(sub, first && (!inSequence || i == 0), last && (!inSequence || i == len(re.Sub)-1)) {
			return false
		}
	}
	return true
}
