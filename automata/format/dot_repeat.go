package format

import (
	"strings"

	"gonum.org/v1/gonum/graph/formats/dot/ast"

	"pupil/automata"
)

// A large automaton is nearly all statements such as s0 -> s1 [label="a"], with
// few different attribute lists among them. Having the parser read each list
// just once makes such a file load about four times as fast.

const (
	maxRepeatedLists = 2 * automata.MaxLetters // past this many, they evidently do not repeat
	maxRepeatedBytes = 200
)

// A plainEdge is a whole statement: two simple names, an arrow and an attribute list.
type plainEdge struct {
	tail, head string
	attrs      []*ast.Attr
	arrow, end int // offsets
}

// plainEdge reports whether the statement that begins at start is one. It consumes nothing.
func (s *dotScanner) plainEdge(start int) (e plainEdge, ok bool) {
	e.tail, e.arrow = simpleName(s.text, start)
	if e.tail == "" || !strings.HasPrefix(s.text[e.arrow:], "->") {
		return e, false
	}
	var open int
	e.head, open = simpleName(s.text, skipDOTSpace(s.text, e.arrow+len("->")))
	rest := s.text[open:min(open+maxRepeatedBytes, len(s.text))]
	list := rest[:strings.IndexByte(rest, ']')+1]
	if e.head == "" || !strings.HasPrefix(list, "[") {
		return e, false
	}
	e.end = skipDOTSpace(s.text, open+len(list))
	if strings.HasPrefix(s.text[e.end:], "[") {
		return e, false
	}
	e.attrs = s.attributes(list)
	return e, e.attrs != nil
}

// simpleName reads a name that needs no unescaping, and finds the token after it.
func simpleName(text string, start int) (name string, next int) {
	end := start
	if strings.HasPrefix(text[start:], `"`) {
		length := strings.IndexAny(text[start+1:], "\"\\\n")
		if length < 0 || text[start+1+length] != '"' {
			return "", start
		}
		return text[start+1:][:length], skipDOTSpace(text, start+length+2)
	}
	for end < len(text) && isDOTName(text[end]) && text[end] != '.' && text[end] < 0x80 {
		end++
	}
	return text[start:end], skipDOTSpace(text, end)
}

// attributes returns nil for a list that is empty, faulty or one too many.
func (s *dotScanner) attributes(list string) []*ast.Attr {
	attrs, seen := s.lists[list]
	if seen || s.lists == nil || len(s.lists) == maxRepeatedLists {
		return attrs
	}
	alone := dotScanner{source: source{text: "digraph{n" + list + "}"}}
	if statements, err := alone.statements(); err == nil && len(statements) == 1 {
		if node, ok := statements[0].(*ast.NodeStmt); ok {
			attrs = node.Attrs
		}
	}
	s.lists[list] = attrs
	return attrs
}

// takePlainEdge consumes the next statement if it is a plain edge.
func (s *dotScanner) takePlainEdge() (plainEdge, bool) {
	if s.depth == 0 {
		return plainEdge{}, false
	}
	for s.next = skipDOTSpace(s.text, s.next); strings.HasPrefix(s.text[s.next:], ";"); {
		s.next = skipDOTSpace(s.text, s.next+1)
	}
	e, ok := s.plainEdge(s.next)
	if ok {
		s.next = e.end
	}
	return e, ok
}
