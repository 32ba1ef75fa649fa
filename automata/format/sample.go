package format

import (
	"strconv"
	"strings"

	"pupil/automata"
)

// A verdict is what a label says of its word.
type verdict uint8

const (
	noVerdict verdict = iota // the text is no label
	positive
	negative
	unlabelled
)

func verdictOf(label string) verdict {
	if len(label) > len("unlabelled") {
		return noVerdict
	}
	switch strings.ToLower(label) {
	case "1", "+", "+1", "true", "t", "yes", "y", "in", "accept", "accepted",
		"positive", "pos", "✓", "wahr", "vrai", "verdadero":
		return positive
	case "0", "-", "−", "–", "-1", "false", "f", "no", "n", "out", "reject", "rejected",
		"negative", "neg", "✗", "falsch", "faux", "falso":
		return negative
	case "?", "unknown", "unlabelled", "unlabeled":
		return unlabelled
	}
	// A spreadsheet may show 1 as 1.00, 1,0 or 1E+00.
	if strings.ContainsAny(label, ".,E") && isNumber(label[:1]) && isNumber(label[len(label)-1:]) {
		number, err := strconv.ParseFloat(strings.Replace(label, ",", ".", 1), 64)
		if err == nil && (number == 0 || number == 1) {
			return verdictOf(strconv.Itoa(int(number)))
		}
	}
	return noVerdict
}

// A row is a word as a file spells it, and its label.
type row struct {
	line    int
	word    string
	verdict verdict
	length  int // the number of symbols, in a layout that states it
}

// A layout is one way to set out a sample in a file.
type layout struct {
	name string
	// rows passes each row to visit, until either fails. Unless the layout is counted, it may be called again.
	rows func(visit func(row) error) error
	// counted is set if rows state their lengths, and blanks separate symbols by definition.
	counted bool
	fit     float64 // the share of the first lines that are set out this way
	notices []string
	between string // what separates symbols, if not blanks
	title   []row  // what stands where a word would on the lines skipped as titles
}

// An origin is what Combine needs to know of how a sample was read.
type origin struct {
	entries []wordEntry
	spaced  bool                 // its words show that blanks separate symbols
	guessed bool                 // no alphabet or stated length says where its symbols end
	signed  bool                 // it is +/- lines
	respace func() (File, error) // reads it again with blanks as separators, if that could differ
}

const formsRead = "pupil reads JFLAP, DOT and JSON automata, Abbadingo files, lines such as \"+ abba\", " +
	"and two columns of word and label (or more, under a header that names those two)"

// readSample chooses the layout that the first lines fit best.
func (s source) readSample(known *automata.Alphabet) (File, error) {
	l, err := s.labelledLayout(known)
	if err != nil {
		return File{}, err
	}
	if l == nil {
		if head := s.head(); len(head) > 0 {
			return File{}, s.errorf(place{head[0].line, 1}, "%s %w; %s", quote(head[0].word), ErrUnlabelled, formsRead)
		}
		return File{}, s.errorf(place{}, "the file is empty; %s", formsRead)
	}
	f, err := s.collect(l, known, false)
	if err == nil && f.Sample.Len() == 0 && f.Unlabelled > 0 {
		return File{}, s.errorf(place{},
			"none of its %s is labelled, so there is nothing to learn from; it may be a test set",
			count(f.Unlabelled, "word"))
	}
	return f, err
}

// labelledLayout returns nil if the text fits no layout with labels.
func (s source) labelledLayout(known *automata.Alphabet) (*layout, error) {
	head := s.head()
	if l, err := s.abbadingo(head); l != nil || err != nil {
		return l, err
	}
	signed := s.signed(head)
	if table := s.bestTable(); table != nil && (signed == nil || table.fit > signed.fit) {
		return table.layout(known), table.fault
	}
	return signed, nil
}

// head returns the first lines that are no comments, each as a row's word.
func (s source) head() (head []row) {
	const looked = 200
	for number, line := range s.lines() {
		if line[0] != '#' {
			head = append(head, row{line: number, word: line})
			if len(head) == looked {
				break
			}
		}
	}
	return head
}
