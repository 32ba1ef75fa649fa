package grammar

import (
	"slices"
	"strings"
	"unicode"
)

const (
	structureExample = "ba(john,fa(loves,mary))"
	sentenceExample  = "john loves mary"
)

// ReadStructures reads one structure a line. Like every reader here it takes
// decoded text, uses file only to name the place in an [*Error], and refuses a
// text with nothing in it.
func ReadStructures(file, text string) ([]*Structure, error) {
	return readAll(file, text, structureExample, (*scanner).structureLine)
}

// ReadStructure reads a text that is one structure.
func ReadStructure(file, text string) (*Structure, error) {
	return readOne(file, text, structureExample, (*scanner).structureLine)
}

// sentenceLine reads the rest of a line of a sample as words.
func (s *scanner) sentenceLine() (Sentence, error) {
	if probe := *s; strings.Contains(s.text, "(") {
		if _, err := probe.structureLine(); err == nil {
			return nil, s.errorf(s.at, "this is a structure, not a sentence: leave out --strings")
		}
	}
	if fields := strings.Fields(s.text); len(fields) > 2 && (fields[1] == "->" || fields[1] == "→") {
		return nil, s.errorf(s.at, "this is a line of a grammar, not a sentence: "+
			"give the grammar to `pupil grammar parse` or `generate`")
	}
	for probe := *s; !probe.done(); probe.take(notSpace) {
		if probe.ended() && probe.at > 0 {
			return nil, s.errorf(probe.at, "this could be a comment or a word: "+
				"put a comment on a line of its own, and start no word with #")
		}
	}
	return s.sentence()
}

// ReadSentence reads a text that is one sentence.
func ReadSentence(file, text string) (Sentence, error) {
	return readOne(file, text, sentenceExample, (*scanner).sentence)
}

// ReadFields reads the names on each line, separated by blanks or commas, for formats
// that share the comments, blank lines and errors of the others.
func ReadFields(file, text, example string) ([][]string, error) {
	return readAll(file, text, example, func(s *scanner) (fields []string, err error) {
		for !s.ended() {
			if field := s.take(inField); field != "" {
				fields = append(fields, field)
			} else if !s.skip(',') || len(fields) == 0 {
				return nil, s.expected("a name, as in " + example + ",")
			}
		}
		return fields, nil
	})
}

func readAll[T any](file, text, example string, read func(*scanner) (T, error)) ([]T, error) {
	var items []T
	err := readLines(file, text, example, func(s *scanner) error {
		item, err := read(s)
		items = append(items, item)
		return err
	})
	if err != nil {
		return nil, err
	}
	return items, nil
}

// sentence reads the rest of the line.
func (s *scanner) sentence() (Sentence, error) {
	var words Sentence
	for !s.done() {
		start := s.at
		word := s.take(notSpace)
		if len(words) == MaxSentence {
			return nil, s.errorf(start, "more than %d words in one sentence, which is the limit", MaxSentence)
		}
		words = append(words, word)
	}
	return words, nil
}

// suggest says what to write in place of an unknown word.
func (g *Grammar) suggest(unknown string) string {
	const listed = 12
	words := g.Words()
	bare := strings.TrimFunc(unknown, unicode.IsPunct)
	if i := slices.IndexFunc(words, func(w string) bool { return strings.EqualFold(w, bare) }); i >= 0 {
		return "the grammar spells it " + words[i]
	}
	opens := func(w string) bool { return strings.HasPrefix(unknown, w) }
	ends := func(w string) bool { return strings.HasSuffix(unknown, w) }
	advice := ""
	if slices.ContainsFunc(words, opens) && slices.ContainsFunc(words, ends) {
		advice = "separate words with blanks; "
	}
	if len(words) > listed {
		words = append(words[:listed], "and more")
	}
	return advice + "the grammar has " + strings.Join(words, ", ")
}

func inField(r rune) bool { return inWord(r) && !strings.ContainsRune(`{}[];"`, r) }

func inWord(r rune) bool { return r != '(' && r != ')' && r != ',' && !unicode.IsSpace(r) }

func (s *scanner) structureLine() (*Structure, error) {
	start := s.at
	structure, err := s.structure(0)
	if err != nil {
		return nil, err
	}
	if structure.kind == Primitive && !s.ended() && s.peek() != ')' {
		if arrowAt(s.text) >= 0 {
			return nil, s.errorf(start, "this is a line of a grammar, not a structure such as %s", structureExample)
		}
		return nil, s.errorf(start, "this is a sentence, not a structure such as %s", structureExample)
	}
	return structure, s.finish("the end of the line (one structure a line)")
}

func (s *scanner) structure(depth int) (*Structure, error) {
	s.peek()
	start := s.at
	word := s.take(inWord)
	if word == "" {
		return nil, s.expected("a word, fa( or ba(")
	}
	if s.peek() != '(' {
		return Word(word), nil
	}
	kind, err := s.operator(word, start)
	if err != nil {
		return nil, err
	}
	if depth == MaxDepth {
		return nil, s.tooDeep()
	}
	open := s.at
	s.at++
	left, err := s.structure(depth + 1)
	if err != nil {
		return nil, err
	}
	if !s.skip(',') {
		return nil, s.expected("a comma and the second part of " + word)
	}
	right, err := s.structure(depth + 1)
	if err != nil {
		return nil, err
	}
	return Apply(kind, left, right), s.shut(open)
}

func (s *scanner) operator(name string, at int) (Kind, error) {
	rule := ""
	switch strings.ToLower(name) {
	case "fa":
		return Forward, nil
	case "ba":
		return Backward, nil
	case "fc", "bc", "fx", "bx", "fxc", "bxc", "gfc", "gbc", "gbx", "gbxc":
		rule = "composition"
	case "tr":
		rule = "type raising"
	default:
		return 0, s.errorf(at, "unknown operator %q: write fa(functor,argument) or ba(argument,functor)", name)
	}
	return 0, s.errorf(at, "%s is %s, a combinatory rule: classical categorial grammar has only fa and ba", name, rule)
}
