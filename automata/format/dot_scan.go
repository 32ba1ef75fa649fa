package format

import (
	"fmt"
	"strings"

	"gonum.org/v1/gonum/graph/formats/dot"
	"gonum.org/v1/gonum/graph/formats/dot/ast"
)

// The DOT grammar is gonum's. This file feeds it, and makes up for what it
// lacks: it keeps no positions, has no limits, builds the tree of a whole file
// at once, and refuses some forms that Graphviz takes.

const (
	// batchBytes of statements are parsed at a time, so that their tree is garbage while still in cache.
	batchBytes = 16 << 10
	// maxBatchBytes bounds one statement or subgraph, whose tree is some 50 times its text.
	maxBatchBytes = 1 << 20
	// maxTokens bounds the parser's work to about a second. Plain edges do not count.
	maxTokens = 3_000_000
)

// skipDOTSpace returns the offset of the first token at or after i, or of a comment that never ends.
func skipDOTSpace(text string, i int) int {
	for i < len(text) {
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

// A dotScanner hands out a graph's statements a batch at a time.
type dotScanner struct {
	source
	next     int                    // the first byte not yet in a batch
	tokens   int                    // handed to the parser so far
	depth    int                    // of braces
	closed   bool                   // the graph's last brace has been seen
	batch    []byte                 // DOT for the parser, on one line
	from     []int32                // for each byte of batch, the offset of its token in the text
	arrows   []int32                // the offset of each -> in the batch
	brackets bool                   // inside an attribute list
	lists    map[string][]*ast.Attr // attribute lists by their text
}

func (s *dotScanner) emit(token string, offset int) {
	s.batch = append(s.batch, token...)
	for range len(token) {
		s.from = append(s.from, int32(offset))
	}
}

// statements parses the next batch. Lists of nodes, as in "a, b -> c", come
// back joined by undirected edges, which a digraph cannot otherwise have.
func (s *dotScanner) statements() ([]ast.Stmt, error) {
	s.batch, s.from, s.arrows = s.batch[:0], s.from[:0], s.arrows[:0]
	if s.depth > 0 {
		s.emit("digraph{", s.next)
	}
	if err := s.fill(); err != nil {
		return nil, err
	}
	file, err := dot.ParseBytes(s.batch)
	if err != nil {
		return nil, s.syntaxError(err)
	}
	return file.Graphs[0].Stmts, nil
}

func (s *dotScanner) fill() error {
	var last byte // the first byte of the token before
	for {
		start := skipDOTSpace(s.text, s.next)
		if start == len(s.text) {
			return s.errorf(s.at(len(strings.TrimRight(s.text, " \t\n"))), "the graph never ends; close it with }")
		}
		c := s.text[start]
		if s.depth == 1 && !s.brackets && c != ';' && (last == ';' || last == ']' && c != '[') {
			if _, plain := s.plainEdge(start); plain || len(s.batch) > batchBytes {
				s.emit("}", start)
				return nil
			}
		}
		if len(s.batch) > maxBatchBytes {
			return s.errorf(s.at(start), "this statement or subgraph is larger than the limit of %d MB", maxBatchBytes>>20)
		}
		if s.tokens++; s.tokens > maxTokens {
			return s.errorf(s.at(start), "the graph has more names and signs than the limit of %d", maxTokens)
		}
		if err := s.token(start, last); err != nil {
			return err
		}
		if last = c; s.closed {
			if rest := skipDOTSpace(s.text, s.next); strings.Trim(s.text[rest:], "; \t\n\x1a") != "" {
				return s.errorf(s.at(rest), "text follows the end of the graph; keep one graph in a file, and check its braces")
			}
			return nil
		}
	}
}

// token moves the token at start into the batch.
func (s *dotScanner) token(start int, last byte) error {
	rest := s.text[start:]
	token := rest[:1]
	if start > s.next && (last == '-' || last == '/') {
		s.emit(" ", start) // or the parser would read "- >" as an arrow
	}
	s.next = start + 1
	switch c := rest[0]; {
	case c == '"' || c == '<':
		return s.quoted(start)
	case strings.HasPrefix(rest, "/*"):
		return s.errorf(s.at(start), "this comment never ends; close it with */")
	case strings.HasPrefix(rest, "->"):
		token, s.next, s.arrows = "->", start+2, append(s.arrows, int32(start))
	case strings.HasPrefix(rest, "--"):
		return s.errorf(s.at(start), "-- draws an edge without a direction, which is no move; use digraph and ->")
	case strings.HasPrefix(rest, "“") || strings.HasPrefix(rest, "„"):
		return s.errorf(s.at(start), `DOT does not know curly quotes, which word processors put in; use "`)
	case c == '{':
		if s.depth++; s.depth > maxDepth {
			return s.errorf(s.at(start), "subgraphs are nested deeper than the limit of %d", maxDepth)
		}
	case c == '}':
		s.depth--
		s.closed = s.depth <= 0
	case c == '[' || c == ']':
		s.brackets = c == '['
	case c == ',' && !s.brackets:
		token = "--"
	case c == ';' && (last == ';' || last == '{'):
		return nil
	case isDOTName(c):
		for s.next < len(s.text) && isDOTName(s.text[s.next]) && !strings.HasPrefix(s.text[s.next:], "\u00a0") {
			s.next++
		}
		if token = s.text[start:s.next]; isDOTName(last) {
			s.emit(" ", start)
		}
		// Graphviz splits 5c into 5 and c, and warns; the author means one name.
		if c >= '0' && c <= '9' && strings.Trim(token, "0123456789.") != "" {
			token = `"` + token + `"`
		}
	}
	s.emit(token, start)
	return nil
}

func isDOTName(c byte) bool {
	return c >= 'a' && c <= 'z' || c >= '0' && c <= '9' || c >= 'A' && c <= 'Z' || c == '_' || c == '.' || c >= 0x80
}

// quoted moves a string or an HTML label into the batch. Strings joined by +
// become one, and line breaks become \n.
func (s *dotScanner) quoted(start int) error {
	var token string
	if s.text[start] == '<' {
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
			return s.errorf(s.at(start), "this HTML label never ends; close it with >, or put the text in quotes")
		}
		s.emit(`"`+escapeDOT(htmlText(s.text[start+1:s.next-1]))+`"`, start)
		return nil
	}
	s.emit(`"`, start)
	for open := start; ; {
		end := open + 1
		for ; end < len(s.text) && s.text[end] != '"'; end++ {
			if s.text[end] == '\\' {
				end++
			}
		}
		if end >= len(s.text) {
			return s.errorf(s.at(open), `this string never ends; look for a missing " here or above`)
		}
		if token, s.next = s.text[open+1:end], end+1; strings.Contains(token, "\n") {
			token = strings.ReplaceAll(strings.ReplaceAll(token, "\\\n", ""), "\n", `\n`)
		}
		s.emit(token, start)
		plus := skipDOTSpace(s.text, s.next)
		if !strings.HasPrefix(s.text[plus:], "+") {
			break
		}
		if open = skipDOTSpace(s.text, plus+1); !strings.HasPrefix(s.text[open:], `"`) {
			break
		}
	}
	s.emit(`"`, start)
	return nil
}

// syntaxError turns the parser's complaint about a batch into one about the file.
func (s *dotScanner) syntaxError(err error) error {
	var line, column int
	if _, scanErr := fmt.Sscanf(err.Error(), "%d:%d:", &line, &column); scanErr != nil {
		return s.errorf(s.at(skipDOTSpace(s.text, 0)), "a graph has no arrows; begin the file with digraph")
	}
	offset := s.next
	for i, r := range string(s.batch) {
		if column <= 1 {
			offset = int(s.from[i])
			break
		}
		if column--; r == '\t' {
			column -= 3 // the parser counts a tab as four columns
		}
	}
	found, _, _ := strings.Cut(s.text[offset:], "\n")
	return s.errorf(s.at(offset), `DOT does not allow %s here; an edge is written as in q0 -> q1 [label="a"], with signs in quotes`, quote(found))
}
