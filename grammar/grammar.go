package grammar

import (
	"slices"
	"strconv"
	"strings"

	"pupil/grammar/lambda"
)

// An Entry gives a word some types.
type Entry struct {
	Word  string
	Types []Type
}

// Format writes e as a line of a grammar file.
func (e Entry) Format(format func(Type) string) string {
	word := e.Word
	if strings.IndexAny(word, `#"@`) == 0 || arrowAt(word) >= 0 {
		word = strconv.Quote(word)
	}
	types := make([]string, len(e.Types))
	for i, t := range e.Types {
		types[i] = format(t)
	}
	return word + " -> " + strings.Join(types, ", ")
}

// A Grammar gives each word a finite set of types. It is immutable. Its
// atoms are constants, and each use of a word gets fresh variables.
type Grammar struct {
	style    Style
	entries  []Entry
	lexicon  map[string]wordTypes
	shapes   []shape // every type and subtype, parts before wholes
	ids      map[Type]typeID
	sentence typeID
	calculus Calculus
	meanings map[wordType][]*lambda.Term
}

// typeID indexes Grammar.shapes, so that parsing works on small integers.
type typeID int32

// A typeSet is sorted and has no repeats.
type typeSet []typeID

func (s typeSet) has(id typeID) bool {
	_, found := slices.BinarySearch(s, id)
	return found
}

type shape struct {
	Type
	kind             Kind
	result, argument typeID
	sieve            sieve
}

type wordTypes struct {
	entry int
	set   typeSet
}

// New returns the grammar of the entries. Entries for one word add up, repeated
// types count once, and words and types keep their order of first appearance.
func New(style Style, entries ...Entry) *Grammar {
	g := &Grammar{style: style.WithDefaults(), lexicon: make(map[string]wordTypes, len(entries))}
	ids := map[Type]typeID{}
	g.ids, g.calculus.Rules = ids, Application
	var number func(Type) typeID
	number = func(t Type) typeID {
		id, ok := ids[t]
		if !ok {
			s := shape{Type: t, kind: t.Kind()}
			if s.kind != Primitive {
				s.result, s.argument = number(t.Result()), number(t.Argument())
			}
			s.sieve = sieveOf(s, g.shapes)
			id = typeID(len(g.shapes))
			ids[t], g.shapes = id, append(g.shapes, s)
		}
		return id
	}
	g.sentence = number(Atom(g.style.Sentence))
	for _, e := range entries {
		for _, t := range e.Types {
			w, known := g.lexicon[e.Word]
			if !known {
				w.entry, g.entries = len(g.entries), append(g.entries, Entry{Word: e.Word})
			}
			id := number(t)
			if at, found := slices.BinarySearch(w.set, id); !found {
				w.set = slices.Insert(w.set, at, id)
				g.lexicon[e.Word] = w
				g.entries[w.entry].Types = append(g.entries[w.entry].Types, t)
			}
		}
	}
	return g
}

// Style returns the notation and sentence type of g, with no field left zero.
func (g *Grammar) Style() Style { return g.style }

// Entries returns one entry for each word. The caller must not change them.
func (g *Grammar) Entries() []Entry { return g.entries }

// Words returns the words that have a type.
func (g *Grammar) Words() []string {
	words := make([]string, len(g.entries))
	for i, e := range g.entries {
		words[i] = e.Word
	}
	return words
}

// Types returns the types of a word: none if the word is unknown.
func (g *Grammar) Types(word string) []Type {
	w, known := g.lexicon[word]
	if !known {
		return nil
	}
	return slices.Clone(g.entries[w.entry].Types)
}

// Printer returns a printer, in the given notation, for the types of g.
func (g *Grammar) Printer(n Notation) *Printer { return NewPrinter(n, g.allTypes()...) }

// allTypes returns the types of each word in turn.
func (g *Grammar) allTypes() (types []Type) {
	for _, e := range g.entries {
		types = append(types, e.Types...)
	}
	return types
}

// String writes g as a grammar file in its own notation.
func (g *Grammar) String() string { return g.Format(g.style.Notation) }

// Format writes g as a grammar file, which [ReadGrammar] reads back the same.
// A lexicon from NLTK stays in NLTK's format.
func (g *Grammar) Format(n Notation) string {
	if g.calculus.NLTK {
		text, _ := g.formatNLTK(true) // what was read can be written
		return text
	}
	var text strings.Builder
	if n == Steedman {
		text.WriteString("# notation: steedman\n")
	}
	if g.style.Sentence != "t" {
		text.WriteString("# sentence-type: " + g.style.Sentence + "\n")
	}
	text.WriteString(g.directives())
	p := g.Printer(n)
	for _, line := range p.Definitions() {
		text.WriteString(line + "\n")
	}
	for _, e := range g.entries {
		withMeanings := func(t Type) string { return strings.Join(g.withMeanings(e.Word, t, p.Format(t)), ", ") }
		text.WriteString(e.Format(withMeanings) + "\n")
	}
	return text.String()
}
