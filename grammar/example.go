package grammar

import (
	"fmt"
	"slices"
	"strings"
)

// An Example is a sentence with as much of its structure as is known: all of
// it, some brackets, or none. It is immutable.
type Example struct {
	Words Sentence
	// Structure is nil unless every bracket and its direction are known.
	Structure *Structure
	// Negative says that no structure which fits the example may be generated.
	Negative bool

	text string // of Structure
	gaps []gap  // before each word but the first; nil if nothing is known
}

// A gap is the place between two neighbouring words.
type gap struct {
	depth int  // how many brackets hold both words
	kind  Kind // of the application that joins its sides, or Primitive for either
}

// Example returns the sentence as an example of unknown structure.
func (s Sentence) Example() Example {
	if len(s) == 1 {
		return Word(s[0]).Example()
	}
	return Example{Words: s}
}

// Example returns the example that only s fits.
func (s *Structure) Example() Example {
	return Example{
		Words:     s.Sentence(),
		Structure: s,
		text:      s.String(),
		gaps:      s.appendGaps(make([]gap, 0, s.leaves-1), 1),
	}
}

func (s *Structure) appendGaps(gaps []gap, depth int) []gap {
	if s.kind == Primitive {
		return gaps
	}
	gaps = append(s.left.appendGaps(gaps, depth+1), gap{depth, s.kind})
	return s.right.appendGaps(gaps, depth+1)
}

// Negated returns e as a negative example.
func (e Example) Negated() Example {
	e.Negative = true
	return e
}

// IsPlain reports whether every structure of the words fits e.
func (e Example) IsPlain() bool { return len(e.gaps) == 0 }

// outermost returns the least depth of a gap among the words from start to end.
func (e Example) outermost(start, end int) int {
	depth := MaxDepth + MaxSentence
	for i := start; i < min(end-1, len(e.gaps)); i++ {
		depth = min(depth, e.gaps[i].depth)
	}
	return depth
}

// allows reports whether a phrase, whose outermost gap has some depth, may split before a word.
func (e Example) allows(split, outermost int, kind Kind) bool {
	if e.IsPlain() {
		return true
	}
	g := e.gaps[split-1]
	return g.depth == outermost && (g.kind == Primitive || g.kind == kind)
}

// crosses reports whether the words from start to end, whose outermost gap has some depth, overlap a bracket.
func (e Example) crosses(start, end, outermost int) bool {
	return start > 0 && e.gaps[start-1].depth > outermost || end < len(e.Words) && e.gaps[end-1].depth > outermost
}

// Covers reports whether every structure that fits other also fits e.
func (e Example) Covers(other Example) bool {
	if !slices.Equal(e.Words, other.Words) {
		return false
	}
	if e.IsPlain() {
		return true
	}
	if e.Structure != nil {
		return other.Structure != nil && slices.Equal(e.gaps, other.gaps)
	}
	theirs := other.brackets()
	for span := range e.brackets() {
		if !theirs[span] {
			return false
		}
	}
	return true
}

// brackets returns the start and end of each run of words that must be a phrase.
func (e Example) brackets() map[[2]int]bool {
	spans := map[[2]int]bool{{0, len(e.Words)}: true}
	for i, g := range e.gaps {
		start, end := i, i+2
		for start > 0 && e.gaps[start-1].depth >= g.depth {
			start--
		}
		for end <= len(e.gaps) && e.gaps[end-1].depth >= g.depth {
			end++
		}
		spans[[2]int{start, end}] = true
	}
	return spans
}

// Text writes e without its label.
func (e Example) Text() string {
	if e.Structure != nil {
		return e.text
	}
	if e.IsPlain() {
		return e.Words.String()
	}
	words := slices.Clone(e.Words)
	for span := range e.brackets() {
		words[span[0]] = "(" + words[span[0]]
		words[span[1]-1] += ")"
	}
	return words.String()
}

// String writes e as a line that [Reading.Line] reads back the same.
func (e Example) String() string {
	text := e.Text()
	switch {
	case e.Negative:
		return "* " + text
	case arrowAt(text) == 0: // a + before it would be the word of an entry
	case strings.ContainsRune(labels, rune(text[0])) || Reading{}.isEntry(text):
		return "+ " + text
	}
	return text
}

// A Sample is all that is known of a language.
type Sample struct {
	Examples []Example // in the order in which they were given
	Fixed    []Entry   // words that have just these types, whose primitives are constants
}

// Join returns the lines of both samples, without repeats.
func (s Sample) Join(more Sample) Sample {
	return Sample{
		Examples: Distinct(slices.Concat(s.Examples, more.Examples)),
		Fixed:    New(Style{}, slices.Concat(s.Fixed, more.Fixed)...).Entries(),
	}
}

// Positives returns the examples that must be generated.
func (s Sample) Positives() []Example {
	return slices.DeleteFunc(slices.Clone(s.Examples), func(e Example) bool { return e.Negative })
}

// Negatives returns the examples that must not be generated.
func (s Sample) Negatives() (negatives []Example) {
	for _, e := range s.Examples {
		if e.Negative {
			negatives = append(negatives, e)
		}
	}
	return negatives
}

// Lines writes the sample as text, the fixed entries first.
func (s Sample) Lines(n Notation) (lines []string) {
	for _, e := range s.Fixed {
		lines = append(lines, e.Format(n.Format))
	}
	for _, e := range s.Examples {
		lines = append(lines, e.String())
	}
	return lines
}

// Vocabulary returns a grammar that has the words of the fixed entries and of
// the positive examples. It is for looking words up: its types mean nothing.
func (s Sample) Vocabulary() *Grammar {
	entries := slices.Clone(s.Fixed)
	anything := []Type{Atom("t")}
	for _, e := range s.Positives() {
		for _, word := range e.Words {
			entries = append(entries, Entry{word, anything})
		}
	}
	return New(Style{}, entries...)
}

// CheckWords reports the first of the words that g does not have.
func (g *Grammar) CheckWords(words Sentence) error {
	for _, word := range words {
		if g.Types(word) == nil {
			return fmt.Errorf("unknown word %q: %s", word, g.suggest(word))
		}
	}
	return nil
}

// A Contradiction is a positive example that a negative one rules out.
type Contradiction struct{ Positive, Negative Example }

func (c *Contradiction) Error() string {
	return fmt.Sprintf("%q is marked both as right and as wrong", c.Negative.Text())
}

// Contradiction returns the first example that is marked both ways, or nil.
func (s Sample) Contradiction() *Contradiction {
	negatives := map[string][]Example{}
	for _, e := range s.Negatives() {
		negatives[e.Words.String()] = append(negatives[e.Words.String()], e)
	}
	for i := 0; len(negatives) > 0 && i < len(s.Examples); i++ {
		e := s.Examples[i]
		for _, negative := range negatives[e.Words.String()] {
			if !e.Negative && negative.Covers(e) {
				return &Contradiction{e, negative}
			}
		}
	}
	return nil
}

// A FixedClash is an example that no grammar with the fixed entries gets right.
type FixedClash struct {
	Example Example
	Entries []string // of its words, as lines
	advice  string
}

func (c *FixedClash) Error() string {
	entries := strings.Join(c.Entries, "; ")
	switch {
	case c.Example.Negative:
		return fmt.Sprintf("%q is marked as wrong, but the fixed entries generate it: %s", c.Example.Text(), entries)
	case entries == "":
		return fmt.Sprintf("with %q, the fixed entries generate an example that is marked as wrong", c.Example.Text())
	}
	clash := fmt.Sprintf("%q clashes with what is fixed: %s", c.Example.Text(), entries)
	if c.advice != "" {
		clash += ". " + c.advice
	}
	return clash
}

// ClashWith names the fixed entries that have a part in an example.
func (s Sample) ClashWith(style Style, e Example) *FixedClash {
	clash := &FixedClash{Example: e, advice: s.StyleAdvice(style)}
	for _, entry := range s.Fixed {
		if slices.Contains(e.Words, entry.Word) {
			clash.Entries = append(clash.Entries, entry.Format(style.Notation.Format))
		}
	}
	return clash
}

// StyleAdvice says what to do if the fixed entries have S and none ends in the sentence
// type, as a linguist's entries do under the defaults. Otherwise it is "".
func (s Sample) StyleAdvice(style Style) string {
	style = style.WithDefaults()
	fixed := New(style, s.Fixed...)
	atoms := fixed.Primitives()
	at := slices.IndexFunc(atoms, func(t Type) bool { return strings.EqualFold(t.Name(), "S") })
	if at < 0 || fixed.endsInSentence() {
		return ""
	}
	advice := fmt.Sprintf("The sentence type is %s, not %[2]s; to change that, give --sentence-type %[2]s",
		style.Sentence, atoms[at].Name())
	if style.Notation == Lambek {
		advice += `, and --notation steedman if a verb phrase is S\NP`
	}
	return advice + "."
}

// Joins reports whether the words from start to end may be an application of some kind, split before a word.
func (e Example) Joins(start, split, end int, kind Kind) bool {
	return e.IsPlain() || e.allows(split, e.outermost(start, end), kind)
}
