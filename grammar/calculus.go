package grammar

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"pupil/grammar/lambda"
)

// A Calculus is how a grammar's file wants its types to be combined.
type Calculus struct {
	Rules    Rules // to parse with, unless others are chosen
	Matching Matching
	// Variables are the names that stand for any type.
	Variables []string
	// NLTK reports that the file is in NLTK's format.
	NLTK bool
}

// Calculus returns how the types of g combine.
func (g *Grammar) Calculus() Calculus { return g.calculus }

// IsClassical reports whether two types of g unify only if they are equal.
func (g *Grammar) IsClassical() bool {
	return g.calculus.Matching == Exact && len(g.calculus.Variables) == 0
}

// ErrNotClassical refuses to compare, or to teach with, a grammar that needs unification or combinators.
var ErrNotClassical = errors.New("only a classical grammar can be compared or asked as a teacher, " +
	"and this one has features, variables or combinatory rules")

// CheckListable refuses a grammar whose language needs more than application.
func (g *Grammar) CheckListable() error {
	if g.calculus.Rules != Application {
		return errors.New("sentences are listed by application alone, and this grammar has more rules; " +
			"to list those, give it the line # rules: application")
	}
	return nil
}

// CheckClassical returns [ErrNotClassical] unless the language of g is that of a classical grammar.
func (g *Grammar) CheckClassical() error {
	if !g.IsClassical() || g.calculus.Rules != Application {
		return ErrNotClassical
	}
	return nil
}

// HasMeanings reports whether some word has a meaning.
func (g *Grammar) HasMeanings() bool { return len(g.meanings) > 0 }

// Meanings returns the meanings of a word with one of its types. The caller must not change them.
func (g *Grammar) Meanings(word string, t Type) []*lambda.Term { return g.meanings[wordType{word, t}] }

type wordType struct {
	word string
	t    Type
}

// A draft is a grammar as it is being read.
type draft struct {
	Calculus
	entries  []Entry
	meanings map[wordType][]*lambda.Term
	seen     map[sense]bool
}

type sense struct {
	wordType
	meaning string
}

func (d *draft) add(word string, t Type, meaning *lambda.Term) {
	d.entries = append(d.entries, Entry{word, []Type{t}})
	if meaning == nil {
		return
	}
	if d.meanings == nil {
		d.meanings, d.seen = map[wordType][]*lambda.Term{}, map[sense]bool{}
	}
	s := sense{wordType{word, t}, meaning.Key()}
	if !d.seen[s] {
		d.seen[s], d.meanings[s.wordType] = true, append(d.meanings[s.wordType], meaning)
	}
}

func (d *draft) grammar(style Style) *Grammar {
	g := New(style, d.entries...)
	g.calculus, g.meanings = d.Calculus, d.meanings
	return g
}

// read changes c as the comments "# rules: all", "# features: nltk" and
// "# variables: X, Y" say. A comment that goes on in any other way is just a comment.
func (c *Calculus) read(text string) {
	for s := range allLines("", text) {
		if !s.skip('#') {
			continue
		}
		key, value := s.setting()
		switch key {
		case "rules":
			rules, err := ParseRules(value)
			if err == nil {
				c.Rules = rules
			}
		case "features":
			at := slices.Index(matchingNames, strings.ToLower(value))
			if at >= 0 && !(c.NLTK && Matching(at) == Unifying) {
				c.Matching = Matching(at)
			}
		case "variables":
			names := strings.FieldsFunc(value, func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
			isProse := func(name string) bool { return name != nltkVariable && !featureVariable.MatchString(name) }
			if !c.NLTK && !slices.ContainsFunc(names, isProse) {
				c.Variables = append(c.Variables, names...)
			}
		}
	}
}

// schematic returns the X of (X\X)/X if no other type has it. As an atom it could
// never apply, and that is how linguists write "any type".
func (g *Grammar) schematic() (names []string) {
	for _, name := range []string{"X", "Y", "Z", nltkVariable} {
		x := Atom(name)
		conjoins := Functor(Forward, Functor(Backward, x, x), x)
		_, written := g.ids[conjoins]
		if !written || name == g.style.Sentence {
			continue
		}
		elsewhere := false
		look := Replacer(func(t Type) Type {
			elsewhere = elsewhere || t == x
			return t
		})
		for _, t := range g.allTypes() {
			if t != conjoins {
				look(t)
			}
		}
		if !elsewhere {
			names = append(names, name)
		}
	}
	return names
}

// directives writes the comments that [Calculus.read] reads.
func (g *Grammar) directives() (text string) {
	c := g.calculus
	if c.Rules != Application {
		text += "# rules: " + c.Rules.String() + "\n"
	}
	if c.Matching != Exact {
		text += "# features: " + c.Matching.String() + "\n"
	}
	if len(c.Variables) > 0 {
		text += "# variables: " + strings.Join(c.Variables, ", ") + "\n"
	}
	return text
}

// withMeanings writes a word's type once with each of its meanings.
func (g *Grammar) withMeanings(word string, t Type, written string) (lines []string) {
	for _, meaning := range g.Meanings(word, t) {
		lines = append(lines, written+" {"+meaning.String()+"}")
	}
	if lines == nil {
		return []string{written}
	}
	return lines
}

// meaning reads {λ-term}, and returns nil if no brace comes next.
func (s *scanner) meaning() (*lambda.Term, error) {
	if !s.skip('{') {
		return nil, nil
	}
	start := s.at
	text := s.take(func(r rune) bool { return r != '}' })
	if !s.skip('}') {
		return nil, s.errorf(start-1, "this { is never closed; add a }")
	}
	term, err := lambda.Read(text)
	if fault, ok := errors.AsType[*lambda.SyntaxError](err); ok {
		return nil, s.errorf(start+fault.Offset, "%s", fault.Message)
	}
	return term, err
}
