package format

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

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
	case "1", "+", "+1", "1.0", "true", "t", "yes", "y", "in", "accept", "accepted", "positive", "pos", "✓", "wahr", "vrai", "verdadero":
		return positive
	case "0", "-", "−", "–", "-1", "0.0", "false", "f", "no", "n", "out", "reject", "rejected", "negative", "neg", "✗", "falsch", "faux", "falso":
		return negative
	case "?", "unknown", "unlabelled", "unlabeled":
		return unlabelled
	}
	return noVerdict
}

// A row is a word as a file spells it, and its label.
type row struct {
	line    int
	word    string
	verdict verdict
}

// A layout is one way to set out a sample in a file.
type layout struct {
	name string
	// rows passes each row to visit, until either fails. It may be called again.
	rows func(visit func(row) error) error
	// tokens is set if blanks separate symbols by definition, and a word is never guessed at.
	tokens  bool
	notices []string
	title   []row // what stands where a word would on the lines skipped as titles
}

// An origin is what Combine needs to know of how a sample was read.
type origin struct {
	entries []wordEntry
	spaced  bool                 // its words show that blanks separate symbols
	respace func() (File, error) // reads it again with blanks as separators, if that could differ
}

const formsRead = "pupil reads JFLAP, DOT and JSON automata, Abbadingo files, lines such as \"+ abba\", and two columns of word and label"

// readSample chooses the layout that the first lines fit best.
func (s source) readSample(known *automata.Alphabet) (File, error) {
	l, err := s.labelledLayout()
	if err != nil {
		return File{}, err
	}
	if l == nil {
		for number, line := range s.lines() {
			if line[0] != '#' {
				return File{}, s.errorf(place{number, 1}, "%s has no label; give plain lists of words with --positive and --negative. Otherwise %s", quote(line), formsRead)
			}
		}
		return File{}, s.errorf(place{}, "the file is empty; %s", formsRead)
	}
	f, err := s.collect(l, known, false)
	if err == nil && f.Sample.Len() == 0 && f.Unlabelled > 0 {
		return File{}, s.errorf(place{}, "none of its %s is labelled, so there is nothing to learn from; it may be a test set", count(f.Unlabelled, "word"))
	}
	return f, err
}

// labelledLayout returns nil if the text fits no layout with labels.
func (s source) labelledLayout() (*layout, error) {
	const looked = 200
	var head []row // whole lines, without comments
	for number, line := range s.lines() {
		if line[0] != '#' {
			if head = append(head, row{line: number, word: line}); len(head) == looked {
				break
			}
		}
	}
	if l, err := s.abbadingo(head); l != nil || err != nil {
		return l, err
	}
	signed, signedFit := s.signed(head)
	if table := s.bestTable(); table != nil && table.fit > signedFit {
		return table.layout(), nil
	}
	return signed, nil
}

// collect splits the words of a layout into symbols and drops repeats.
func (s source) collect(l *layout, known *automata.Alphabet, spaced bool) (File, error) {
	lines := strings.Count(s.text, "\n") + 1
	if lines > maxLines+1 {
		return File{}, s.errorf(place{}, "the file has more lines than the limit of %d", maxLines)
	}
	c := collector{source: s, known: known, spaced: spaced || l.tokens, tokens: l.tokens}
	if !c.spaced {
		if err := l.rows(c.lookForBlanks); err != nil && !c.spaced {
			return File{}, err
		}
	}
	room := len(s.text)
	if c.spaced {
		room /= 2
	}
	c.words = newWordSet(lines, room)
	if err := l.rows(c.add); err != nil {
		return File{}, err
	}
	alphabet, letters, err := c.symbols.sorted()
	if err != nil {
		return File{}, s.errorf(place{}, "%v", err)
	}
	for _, r := range l.title {
		if _, err := alphabet.ParseWord(r.word[:min(len(r.word), maxLabelBytes)]); err == nil && r.word != "" {
			return File{}, s.errorf(s.find(r.line, r.word), "%s looks like a word but has no label that pupil knows; label it as the others are, or put # before it if it is a title", quote(r.word))
		}
	}
	for i, l := range c.words.letters {
		c.words.letters[i] = letters[l]
	}
	f := File{Name: s.name, Sample: c.words.sample(alphabet), Reading: l.name, Notices: slices.Clone(l.notices), Unlabelled: c.unlabelled, Repeated: c.repeated}
	f.origin = origin{entries: c.words.entries, spaced: c.spaced && (!l.tokens || alphabet.Spaced())}
	switch {
	case l.tokens:
	case c.spaced:
		f.Reading += ", with blanks between symbols"
	case alphabet.Spaced():
		f.Reading += ", split into the alphabet's symbols"
	default:
		f.Reading += ", each character a symbol"
		f.origin.respace = func() (File, error) { return s.collect(l, known, true) }
	}
	if c.unlabelled > 0 {
		f.Notices = append(f.Notices, s.noticef(place{}, "left out %s without a label", count(c.unlabelled, "word")))
	}
	if symbol := runTogether(alphabet); symbol != "" && !l.tokens && known == nil {
		f.Notices = append(f.Notices, s.noticef(place{}, "%s is read as one symbol, because other words have blanks between theirs; --alphabet splits it", quote(symbol)))
	}
	return f, nil
}

// runTogether returns a long symbol that the alphabet's characters also spell, if there is one.
func runTogether(alphabet *automata.Alphabet) string {
	for _, symbol := range alphabet.Symbols() {
		if !isCharacter(symbol) && spells(alphabet, symbol) {
			return symbol
		}
	}
	return ""
}

// spells reports whether each character of the text is a symbol.
func spells(alphabet *automata.Alphabet, text string) bool {
	for character := range strings.SplitSeq(text, "") {
		if _, ok := alphabet.Letter(character); !ok {
			return false
		}
	}
	return true
}

// A collector turns rows into words.
type collector struct {
	source
	known                *automata.Alphabet
	spaced, tokens       bool
	symbols              symbolTable
	words                wordSet
	unlabelled, repeated int
}

// lookForBlanks stops, with an error, at the first word that has blanks inside.
func (c *collector) lookForBlanks(r row) error {
	if c.spaced = hasBlank(r.word); c.spaced {
		return fmt.Errorf("line %d has blanks", r.line)
	}
	return nil
}

func hasBlank(text string) bool {
	for i := range len(text) {
		if text[i] <= ' ' || text[i] >= utf8.RuneSelf {
			return strings.ContainsFunc(text[i:], unicode.IsSpace)
		}
	}
	return false
}

func (c *collector) add(r row) error {
	if r.verdict == unlabelled {
		c.unlabelled++
		return nil
	}
	if err := c.spell(r.word); err != nil {
		return c.errorf(c.find(r.line, r.word), "%v", err)
	}
	in := r.verdict == positive
	earlier := c.words.close(wordEntry{line: uint32(r.line), positive: in})
	if earlier < 0 {
		return nil
	}
	if first := c.words.entries[earlier]; first.positive != in {
		return c.bothLabels(c.find(r.line, r.word), r.word, in, fmt.Sprint("on line ", first.line))
	}
	c.repeated++
	return nil
}

func (s source) bothLabels(p place, word string, in bool, elsewhere string) error {
	here, there := "negative", "positive"
	if in {
		here, there = there, here
	}
	if word == "" {
		word = automata.Epsilon
	}
	return s.errorf(p, "the word %s is %s here on line %d but %s %s; remove one of the two", quote(word), here, p.line, there, elsewhere)
}

// spell appends a word's letters to the set's array.
func (c *collector) spell(word string) error {
	switch {
	case word == "" || automata.IsEmptyWord(word):
		return nil
	case c.known == nil || c.tokens || hasBlank(word):
		return c.split(word, c.spaced)
	case !c.known.Spaced():
		return c.split(word, c.spaced && !spells(c.known, word))
	}
	w, err := c.known.ParseWord(word)
	for i := 0; i < len(w) && err == nil; i++ {
		var l automata.Letter
		l, err = c.symbols.letter(c.known.Symbol(w[i]))
		c.words.letters = append(c.words.letters, l)
	}
	return err
}

// split cuts a word at blanks, or into characters. This loop is most of the
// time that a large sample takes, hence the first two cases.
func (c *collector) split(word string, atBlanks bool) error {
	letters := c.words.letters
	for i := 0; i < len(word); {
		b := word[i]
		if b < utf8.RuneSelf && c.symbols.ascii[b] != 0 {
			if !atBlanks {
				letters, i = append(letters, c.symbols.ascii[b]-1), i+1
				continue
			} else if i+1 == len(word) || word[i+1] == ' ' {
				letters, i = append(letters, c.symbols.ascii[b]-1), i+2
				continue
			}
		}
		r, size := utf8.DecodeRuneInString(word[i:])
		if !unicode.IsSpace(r) {
			if atBlanks {
				size = fieldLength(word[i:])
			}
			l, err := c.symbols.letter(word[i : i+size])
			if err != nil {
				return err
			}
			letters = append(letters, l)
		}
		i += size
	}
	c.words.letters = letters
	return nil
}

// fieldLength returns the number of bytes before the first blank.
func fieldLength(text string) int {
	for i, r := range text {
		if (r <= ' ' || r >= utf8.RuneSelf) && unicode.IsSpace(r) {
			return i
		}
	}
	return len(text)
}

// cutField splits trimmed text at its first run of blanks.
func cutField(text string) (field, rest string) {
	n := fieldLength(text)
	return text[:n], strings.TrimSpace(text[n:])
}

// find returns the place of some text on a line, or of the line's start.
func (s source) find(number int, text string) place {
	rest := s.text
	for range number - 1 {
		_, rest, _ = strings.Cut(rest, "\n")
	}
	line, _, _ := strings.Cut(rest, "\n")
	if text == "" {
		return place{number, 1}
	}
	return place{number, utf8.RuneCountInString(line[:max(0, strings.LastIndex(line, text))]) + 1}
}
