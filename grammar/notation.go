package grammar

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"sync"
)

// Notation is a way to write backward functors. The zero value means "not
// chosen", and reads and writes as Lambek.
type Notation uint8

const (
	Lambek   Notation = iota + 1 // argument first: np\s
	Steedman                     // result first: S\NP
)

// ParseNotation reads "lambek" or "steedman", in any case.
func ParseNotation(name string) (Notation, error) {
	for _, n := range []Notation{Lambek, Steedman} {
		if strings.EqualFold(name, n.String()) {
			return n, nil
		}
	}
	return 0, fmt.Errorf("unknown notation %q: write lambek or steedman", name)
}

func (n Notation) String() string {
	if n == Steedman {
		return "steedman"
	}
	return "lambek"
}

// Format writes one type on one line. The shared parts of a big type are
// named, and defined after the word "where". The zero Type is "?".
func (n Notation) Format(t Type) string {
	if t.IsZero() {
		return "?"
	}
	if t.Size() <= largestUnnamed {
		return (&Printer{notation: n}).Format(t)
	}
	p := NewPrinter(n, t)
	if len(p.named) == 0 {
		return p.Format(t)
	}
	return p.Format(t) + " where " + strings.Join(p.Definitions(), ", ")
}

// Style says how types are written. Fields left zero mean Lambek and "t".
type Style struct {
	Notation Notation
	Sentence string // the name of the sentence type
}

// Or fills the fields that s leaves zero from fallback.
func (s Style) Or(fallback Style) Style {
	return Style{cmp.Or(s.Notation, fallback.Notation), cmp.Or(s.Sentence, fallback.Sentence)}
}

// WithDefaults returns the style with no field left zero.
func (s Style) WithDefaults() Style { return s.Or(Style{Lambek, "t"}) }

// Check reports a sentence type that is not the name of a primitive.
func (s Style) Check() error {
	if strings.ContainsFunc(s.Sentence, func(r rune) bool { return !inPrimitive(r) }) {
		return fmt.Errorf("the sentence type %q is not a primitive: give one name, such as t or S", s.Sentence)
	}
	return nil
}

// variableNames returns the naming A to Z, A1 to Z1 and so on, which leaves out
// the name of the sentence type.
func variableNames(sentence string) func(int) Type {
	round, _ := strconv.Atoi(sentence[1:])
	taken := round*26 + int(sentence[0]) - 'A'
	skips := taken >= 0 && variableName(taken) == sentence
	return func(i int) Type {
		if skips && i >= taken {
			i++
		}
		if i >= 26 && i < len(usualVariables()) {
			return usualVariables()[i]
		}
		return Atom(variableName(i))
	}
}

func variableName(i int) string {
	if i < 26 {
		return string(rune('A' + i))
	}
	return string(rune('A'+i%26)) + strconv.Itoa(i/26)
}

// usualVariables are kept once a sample needs more than A to Z, as a viewer names them all at each binding.
var usualVariables = sync.OnceValue(func() (atoms []Type) {
	for i := range 26 * 80 {
		atoms = append(atoms, Atom(variableName(i)))
	}
	return atoms
})

const (
	// A part of at most this size is always written out: it fits on a line.
	largestUnnamed = 31
	// Parts are also named at multiples of this depth, which keeps every
	// printed line within MaxDepth and so readable again.
	namingDepth = MaxDepth / 4
)

// A Printer writes types that share one set of names, @1, @2 and so on, for
// their big repeated parts. Its output is linear in the types' size in memory.
type Printer struct {
	notation Notation
	named    []Type
	number   map[Type]int
}

// NewPrinter prepares to write the given types and their parts.
func NewPrinter(n Notation, types ...Type) *Printer {
	p := &Printer{notation: n, number: map[Type]int{}}
	uses := map[Type]int{}
	var big []Type // parts before wholes
	var visit func(t Type, asPart int)
	visit = func(t Type, asPart int) {
		if t.IsZero() || t.Size() <= largestUnnamed {
			return
		}
		_, seen := uses[t]
		uses[t] += asPart
		if !seen {
			visit(t.Result(), 1)
			visit(t.Argument(), 1)
			big = append(big, t)
		}
	}
	for _, t := range types {
		visit(t, 0)
	}
	nesting := map[Type]int{}
	for _, t := range big {
		nesting[t] = 1 + max(nesting[t.Result()], nesting[t.Argument()])
		if uses[t] > 1 || nesting[t] == namingDepth {
			p.named = append(p.named, t)
			p.number[t], nesting[t] = len(p.named), 0
		}
	}
	return p
}

// Format writes t with every inner parenthesis. The zero Type is "?".
func (p *Printer) Format(t Type) string {
	if t.IsZero() {
		return "?"
	}
	return string(p.part(make([]byte, 0, 64), t, "", ""))
}

// Definitions returns a line "@1 = type" for each name, each before its uses.
func (p *Printer) Definitions() []string {
	lines := make([]string, len(p.named))
	for i, t := range p.named {
		lines[i] = string(p.functor(fmt.Appendf(nil, "@%d = ", i+1), t))
	}
	return lines
}

func (p *Printer) part(text []byte, t Type, open, shut string) []byte {
	if t.Kind() == Primitive {
		return append(text, t.Name()...)
	}
	if number, ok := p.number[t]; ok {
		return fmt.Appendf(text, "@%d", number)
	}
	return append(p.functor(append(text, open...), t), shut...)
}

func (p *Printer) functor(text []byte, t Type) []byte {
	first, second := t.Result(), t.Argument()
	if t.Kind() == Backward && p.notation != Steedman {
		first, second = second, first
	}
	text = append(p.part(text, first, "(", ")"), t.Kind().Slash()...)
	text = append(text, t.Mode().String()...)
	return p.part(text, second, "(", ")")
}
