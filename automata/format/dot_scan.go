package format

import (
	"strings"
	"unicode/utf8"
)

// skipDOTSpace returns the offset of the first token at or after i, or of a comment that never ends.
func skipDOTSpace(text string, i int) int {
	if i < len(text) && byteClasses[text[i]] == gapByte {
		return skipDOTGap(text, i)
	}
	return i
}

func skipDOTGap(text string, i int) int {
	for i < len(text) && byteClasses[text[i]] == gapByte {
		switch c := text[i]; {
		case c == ' ' || c == '\t' || c == '\n':
			i++
		case c == 0xC2 && strings.HasPrefix(text[i:], "\u00a0"): // pasted from a web page
			i += 2
		case c == '#' || c == '/' && strings.HasPrefix(text[i:], "//"):
			line, _, _ := strings.Cut(text[i:], "\n")
			i += len(line)
		case c == '/' && strings.HasPrefix(text[i:], "/*"):
			comment, _, closed := strings.Cut(text[i+2:], "*/")
			if !closed {
				return i
			}
			i += len(comment) + 4
		default:
			return i
		}
	}
	return i
}

// isDOT reports whether the text opens as a graph does.
func isDOT(text string) bool {
	text = text[skipDOTSpace(text, 0):]
	opening := strings.ToLower(text[:min(len(text), 500)])
	opening = strings.TrimSpace(strings.TrimPrefix(opening, "strict"))
	return hasAnyPrefix(opening, "digraph", "graph") && strings.Contains(opening, "{")
}

// A tokenKind is one of the constants below, or the sign that the token is, such as '{'.
type tokenKind byte

const (
	endToken     tokenKind = iota // of the text, or of reading after an error
	nameToken                     // bare, in quotes or in HTML
	keywordToken                  // its text is in lower case
	arrowToken
	strayToken
)

// A dotScanner holds the current token of a graph. It keeps its first error,
// and from then on is at the end, so that the parser need not check each step.
type dotScanner struct {
	source
	kind        tokenKind
	token       string // a string's inside, with its escapes still in it
	start, next int    // offsets of the token and of what follows
	err         error
}

func (s *dotScanner) fail(offset int, format string, args ...any) {
	if s.err == nil {
		s.err = s.errorf(s.at(offset), format, args...)
	}
	s.kind, s.next = endToken, len(s.text)
}

func (s *dotScanner) advance() {
	text, start := s.text, skipDOTSpace(s.text, s.next)
	s.start, s.next = start, start+1
	if start >= len(text) {
		s.kind, s.next = endToken, start
		return
	}
	c := text[start]
	if byteClasses[c] == signByte {
		s.kind = tokenKind(c)
		return
	}
	s.kind = nameToken
	switch rest := text[start:]; {
	case byteClasses[c] == nameByte:
		s.scanName()
	case c == '"':
		s.scanStrings()
	case strings.HasPrefix(rest, "->"):
		s.kind, s.next = arrowToken, s.start+2
	case strings.HasPrefix(rest, "“") || strings.HasPrefix(rest, "„"):
		s.fail(s.start, `DOT does not know curly quotes, which word processors put in; use "`)
	case c >= utf8.RuneSelf || c == '-' && len(rest) > 1 && strings.IndexByte("0123456789.", rest[1]) >= 0:
		s.scanName()
	case c == '<':
		s.scanHTML()
	case strings.HasPrefix(rest, "--"):
		s.fail(s.start, "-- draws an edge without a direction, which is no move; use digraph and ->")
	case strings.HasPrefix(rest, "/*"):
		s.fail(s.start, "this comment never ends; close it with */")
	default:
		s.kind = strayToken
	}
}

// A byteClass says what a byte is in a graph, as far as it alone tells.
type byteClass uint8

const (
	gapByte  byteClass = iota + 1 // it may begin a blank or a comment
	signByte                      // a token by itself
	nameByte                      // part of a name, as all letters beyond ASCII are too
)

var byteClasses = func() (classes [256]byteClass) {
	for class, members := range map[byteClass]string{
		gapByte:  " \t\n#/\xC2",
		signByte: "[]=;,{}:",
		nameByte: "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.",
	} {
		for _, c := range []byte(members) {
			classes[c] = class
		}
	}
	return classes
}()

// scanName reads a bare name. Graphviz splits 5c into 5 and c, and warns; the author means one name.
func (s *dotScanner) scanName() {
	text, end := s.text, s.next
	for end < len(text) && (byteClasses[text[end]] == nameByte ||
		text[end] >= utf8.RuneSelf && !strings.HasPrefix(text[end:], "\u00a0")) {
		end++
	}
	s.token, s.next = text[s.start:end], end
	if len(s.token) >= len(keywordsByLength) {
		return
	}
	for _, keyword := range keywordsByLength[len(s.token)] {
		if s.token[0]|' ' == keyword[0] && strings.EqualFold(s.token, keyword) {
			s.kind, s.token = keywordToken, keyword
		}
	}
}

var keywordsByLength = [...][]string{4: {"node", "edge"}, 5: {"graph"}, 6: {"strict"}, 7: {"digraph"}, 8: {"subgraph"}}

// continuations drops a backslash that ends a line, with its line break.
var continuations = strings.NewReplacer(`\\`, `\\`, "\\\n", "")

// scanStrings reads a string, and those that + joins to it.
func (s *dotScanner) scanStrings() {
	var before strings.Builder
	escaped := false
	for open := s.start; ; {
		end := open + 1
		for ; end < len(s.text) && s.text[end] != '"'; end++ {
			if s.text[end] == '\\' {
				end, escaped = end+1, true
			}
		}
		if end >= len(s.text) {
			s.fail(open, `this string never ends; look for a missing " here or above`)
			return
		}
		s.token, s.next = s.text[open+1:end], skipDOTSpace(s.text, end+1)
		if !strings.HasPrefix(s.text[s.next:], "+") {
			break
		}
		open = skipDOTSpace(s.text, s.next+1)
		if !strings.HasPrefix(s.text[open:], `"`) {
			break
		}
		before.WriteString(s.token)
	}
	if before.Len() > 0 {
		s.token = before.String() + s.token
	}
	if escaped {
		s.token = continuations.Replace(s.token)
	}
}

// scanHTML reads an HTML label as the string that would show the same text.
func (s *dotScanner) scanHTML() {
	depth := 1
	for ; depth > 0 && s.next < len(s.text); s.next++ {
		switch s.text[s.next] {
		case '<':
			depth++
		case '>':
			depth--
		}
	}
	if depth > 0 {
		s.fail(s.start, "this HTML label never ends; close it with >, or put the text in quotes")
		return
	}
	s.token = escapeDOT(htmlText(s.text[s.start+1 : s.next-1]))
}

// skip consumes the token if it is of the kind.
func (s *dotScanner) skip(kind tokenKind) bool {
	found := s.kind == kind
	if found {
		s.advance()
	}
	return found
}

func (s *dotScanner) skipKeyword(keyword string) bool {
	return s.token == keyword && s.skip(keywordToken)
}

// expect consumes a token that must be of the kind, and returns its text.
func (s *dotScanner) expect(kind tokenKind) string {
	token := s.token
	switch {
	case s.skip(kind):
	case s.kind == endToken && s.err == nil:
		s.fail(len(strings.TrimRight(s.text, " \t\n")), "the graph never ends; close it with }")
	case s.err == nil:
		found, _, _ := strings.Cut(s.text[s.start:], "\n")
		s.fail(s.start,
			`DOT does not allow %s here; an edge is written as in q0 -> q1 [label="a"], with signs in quotes`,
			quote(found))
	}
	return token
}
