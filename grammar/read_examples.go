package grammar

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// labels may open a line: + for a positive example, and * or - for a negative one.
const labels = "+*-"

// MaxNegative bounds the words of a negative example, which is parsed again for each grammar that is tried.
const MaxNegative = 200

const bracketsExample = "(john (loves mary))"

// A Reading says how to read the lines of a sample.
type Reading struct {
	Notation Notation // of fixed entries
	// Strings says that no line is a structure, so that a bracket which stands alone,
	// or inside a word, is text like any other.
	Strings bool
}

// Sample reads one item a line: a structure, a sentence with or without brackets, or a
// fixed entry. An example may carry a label. One that is marked both ways is an error.
func (r Reading) Sample(file, text string) (Sample, error) {
	var sample Sample
	var places []scanner
	err := readLines(file, text, sentenceExample, func(s *scanner) error {
		place := *s
		err := r.line(s, &sample)
		if len(places) < len(sample.Examples) {
			places = append(places, place)
		}
		return err
	})
	if err != nil {
		return Sample{}, err
	}
	both := sample.Contradiction()
	if both == nil {
		return sample.Join(Sample{}), nil
	}
	placeOf := func(wanted Example) scanner {
		return places[slices.IndexFunc(sample.Examples, func(e Example) bool { return e.String() == wanted.String() })]
	}
	right, wrong := placeOf(both.Positive), placeOf(both.Negative)
	return Sample{}, wrong.errorf(wrong.at, "%v, here and in line %d: keep one of the two", both, right.line)
}

// Line reads a text that is one line of a sample.
func (r Reading) Line(file, text string) (Sample, error) {
	return readOne(file, text, sentenceExample, func(s *scanner) (sample Sample, err error) {
		err = r.line(s, &sample)
		return sample, err
	})
}

// IsFormal reports whether some line of a text is a structure or a fixed entry, or each is a bare word.
// Any other sample is sentences, which people also keep in tables.
func (r Reading) IsFormal(text string) bool {
	bare := !r.Strings
	for s := range allLines("", text) {
		if s.peek() == '#' {
			continue
		}
		s.label()
		s.peek()
		first := strings.ToLower(s.take(inWord))
		if r.isEntry(s.text) || !r.Strings && s.peek() == '(' && (first == "fa" || first == "ba") {
			return true
		}
		bare = bare && s.ended()
	}
	return bare
}

// isEntry reports whether an arrow follows the first word of a line.
func (r Reading) isEntry(line string) bool {
	at := arrowAt(line)
	if at <= 0 {
		return false
	}
	if r.Strings {
		words := strings.Fields(line)
		return len(words) > 2 && (words[1] == "->" || words[1] == "→")
	}
	return len(strings.Fields(line[:at])) == 1 && !strings.Contains(line[:at], "(")
}

func (r Reading) line(s *scanner, into *Sample) error {
	if r.isEntry(s.text) {
		return r.entry(s, into)
	}
	start := s.at
	negative := s.label()
	if s.ended() {
		return s.errorf(start, "this label has only a comment after it: write an example, or remove the label")
	}
	e, err := r.example(s)
	if err != nil {
		return err
	}
	if negative && len(e.Words) > MaxNegative {
		return s.errorf(start, "more than %d words in a negative example, which is the limit", MaxNegative)
	}
	e.Negative = negative
	into.Examples = append(into.Examples, e)
	return nil
}

func (r Reading) entry(s *scanner, into *Sample) error {
	read := &draft{}
	if err := (typeReader{scanner: s, notation: r.Notation, primitive: read.primitive}).entry(read); err != nil {
		return err
	}
	into.Fixed = append(into.Fixed, New(Style{}, read.entries...).entries...)
	return nil
}

// label consumes the label of a line, if it has one. As in linguistics, a star needs no blank after it.
func (s *scanner) label() (negative bool) {
	sign := s.text[s.at]
	next, _ := utf8.DecodeRuneInString(s.text[s.at+1:])
	leans := sign == '*' && unicode.IsLetter(next) || next == '(' && strings.Contains(s.text[s.at+2:], " ")
	if !strings.ContainsRune(labels, rune(sign)) || !leans && !unicode.IsSpace(next) {
		return false
	}
	s.at++
	return sign != '+'
}

func (r Reading) example(s *scanner) (Example, error) {
	probe := *s
	probe.peek()
	first := probe.take(inWord)
	glued := first != "" && strings.HasPrefix(probe.text[probe.at:], "(")
	operator := probe.peek() == '(' && (strings.EqualFold(first, "fa") || strings.EqualFold(first, "ba"))
	rest := strings.TrimSpace(s.text[s.at:])
	switch {
	case r.Strings && !hasBrackets(rest):
		words, err := s.sentenceLine()
		return words.Example(), err
	case glued || operator || first != "" && probe.ended():
		structure, err := s.structureLine()
		if err != nil {
			return Example{}, err
		}
		return structure.Example(), nil
	case strings.HasPrefix(rest, "(S (") || strings.HasPrefix(rest, "(ROOT "):
		return Example{}, s.errorf(s.at, "this tree has labels such as S: leave them out, as in %s", bracketsExample)
	case strings.HasPrefix(rest, "[") && strings.HasSuffix(rest, "]"):
		s.text = strings.NewReplacer("[", "(", "]", ")").Replace(s.text)
	case !strings.ContainsAny(rest, "()"):
		words, err := s.sentenceLine()
		return words.Example(), err
	}
	return s.bracketed()
}

// hasBrackets reports whether a line of words has brackets that group them: they balance,
// and each one leans on the start or the end of a word.
func hasBrackets(line string) bool {
	for _, field := range strings.Fields(line) {
		word := strings.TrimRight(strings.TrimLeft(field, "("), ")")
		if word == "" || strings.ContainsAny(word, "()") {
			return false
		}
	}
	return strings.Contains(line, "(") && strings.Count(line, "(") == strings.Count(line, ")")
}

// bracketed reads words that brackets group, in any number and to any extent.
func (s *scanner) bracketed() (Example, error) {
	var e Example
	type bracket struct{ at, words int }
	var open []bracket
	shallowest := 0 // since the last word
	for !s.ended() {
		at := s.at
		switch {
		case len(open) > MaxDepth:
			return e, s.tooDeep()
		case s.skip('('):
			open = append(open, bracket{at, len(e.Words)})
		case s.peek() == ')' && len(open) == 0:
			return e, s.finish("a word")
		case s.skip(')'):
			if open[len(open)-1].words == len(e.Words) {
				return e, s.errorf(at, "these brackets are empty: remove them")
			}
			open = open[:len(open)-1]
			shallowest = min(shallowest, len(open))
		case s.peek() == ',':
			return e, s.errorf(at, "a comma between brackets: separate words with blanks, as in %s", bracketsExample)
		case len(e.Words) == MaxSentence:
			return e, s.errorf(at, "more than %d words in one sentence, which is the limit", MaxSentence)
		default:
			if len(e.Words) > 0 {
				e.gaps = append(e.gaps, gap{depth: shallowest})
			}
			e.Words = append(e.Words, s.take(inWord))
			shallowest = len(open)
		}
	}
	if len(open) > 0 {
		s.at = len(s.text)
		return e, s.shut(open[len(open)-1].at)
	}
	if len(e.brackets()) == 1 {
		return e.Words.Example(), nil
	}
	return e, nil
}
