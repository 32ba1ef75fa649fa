package format

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"pupil/automata"
)

// collect splits the words of a layout into symbols and drops repeats.
func (s source) collect(l *layout, known *automata.Alphabet, spaced bool) (File, error) {
	lines, err := s.countLines()
	if err != nil {
		return File{}, err
	}
	c := collector{source: s, known: known, spaced: spaced || l.counted, counted: l.counted}
	if !c.spaced {
		if err := l.rows(c.lookForBlanks); err != nil && err != io.EOF {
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
		return File{}, s.errorf(place{}, "%w", err)
	}
	for _, r := range l.title {
		if resemblesWord(alphabet, r.word) {
			return File{}, s.errorf(s.find(r.line, r.word),
				"%s looks like a word but has no label that pupil knows; "+
					"label it as the others are, or put # before it if it is a title", quote(r.word))
		}
	}
	if !slices.IsSorted(letters) {
		for i, l := range c.words.letters {
			c.words.letters[i] = letters[l]
		}
	}
	f := File{
		Name:       s.name,
		Sample:     c.words.sample(alphabet),
		Reading:    l.name,
		Notices:    slices.Clone(l.notices),
		Unlabelled: c.unlabelled,
		Repeated:   c.repeated,
	}
	f.origin = origin{entries: c.words.entries, spaced: c.spaced && (!l.counted || alphabet.Spaced())}
	f.origin.guessed, f.origin.signed = known == nil && !l.counted, l.name == signedName
	switch {
	case l.counted:
	case l.between != "":
		f.Reading += ", with " + l.between + " between symbols"
	case c.firstSpaced > 0 && alphabet.Spaced():
		f.Reading += fmt.Sprint(", with blanks between symbols as on line ", c.firstSpaced)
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
	if _, hash := alphabet.Letter("#"); hash && c.spaced && f.origin.guessed {
		f.Notices = append(f.Notices, s.noticef(place{},
			"# is read as a symbol, which makes the alphabet %v; a comment needs a line of its own", alphabet))
	}
	err = cmp.Or(f.refuseDoubtfulEmpty(s, c.doubtful), f.refuseStrays(s, c.novel), f.checkRunTogether(f.Sample))
	return f, err
}

// resemblesWord keeps a first word with a mistyped label from passing for a title.
func resemblesWord(alphabet *automata.Alphabet, title string) bool {
	title = title[:min(len(title), maxSymbolBytes)]
	if _, err := alphabet.ParseWord(title); err == nil {
		return title != ""
	}
	symbols := 0
	for _, r := range title {
		if spells(alphabet, string(r)) {
			symbols++
		}
	}
	return !hasBlank(title) && 2*symbols > utf8.RuneCountInString(title)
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
	spaced, counted      bool
	firstSpaced          int // the line that showed the words to be spaced
	symbols              symbolTable
	words                wordSet
	unlabelled, repeated int
	doubtful             []row // those that may spell the empty word, read as symbols so far
	novel                []row // those that brought a new symbol
}

// lookForBlanks stops at the first word that has blanks inside.
func (c *collector) lookForBlanks(r row) error {
	c.spaced = hasBlank(r.word)
	if c.spaced {
		c.firstSpaced = r.line
		return io.EOF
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
	before, symbols := len(c.words.letters), len(c.symbols.symbols)
	if err := c.spell(r); err != nil {
		return c.errorf(c.find(r.line, r.word), "%w", err)
	}
	if len(c.symbols.symbols) > symbols && c.known == nil && !c.counted {
		c.novel = append(c.novel, r)
	}
	if found := len(c.words.letters) - before; c.counted && found != r.length {
		return c.errorf(c.find(r.line, r.word),
			"the length is given as %d, but the line has %s; correct one or the other",
			r.length, count(found, "symbol"))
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
	return s.errorf(p, "the word %s is %s here on line %d but %s %s; remove one of the two",
		quote(cmp.Or(word, automata.Epsilon)), here, p.line, there, elsewhere)
}

// isEmpty reports whether a row spells the empty word, and notes one that only may.
func (c *collector) isEmpty(r row) bool {
	if c.counted && automata.MayBeEmptyWord(r.word) {
		return r.length == 0
	}
	empty, doubt := automata.ReadsAsEmpty(r.word, c.known)
	if doubt != nil {
		c.doubtful = append(c.doubtful, r)
	}
	return empty
}

// spell appends a word's letters to the set's array.
func (c *collector) spell(r row) error {
	word := r.word
	switch {
	case word == "" || len(word) <= maxEmptyBytes && c.isEmpty(r):
		return nil
	case c.known == nil && c.spaced && !c.counted && hasRemark(word):
		return fmt.Errorf("# could begin a comment or be a symbol; put a comment on a line of its own, or else it %w",
			automata.ErrNeedsAlphabet)
	case c.known == nil || c.counted || hasBlank(word):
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
