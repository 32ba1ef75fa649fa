// Package grammar is classical categorial grammar: types, functor-argument
// structures, parsing, and learning by unification, after Costa Florêncio and
// Fernau, "On families of categorial grammars of bounded value, their
// learnability and related complexity questions" (2012).
//
// [Type], [Structure] and [Grammar] are immutable values, safe to share between
// goroutines. Learning happens in a [Workspace], which can report each thing
// that it does as an [Event]; a [Board] folds those events into what a viewer shows.
package grammar

import "unique"

// Kind is the outermost shape of a type.
type Kind uint8

const (
	Primitive Kind = iota
	Forward        // takes its argument on the right: /
	Backward       // takes its argument on the left: \
)

// Slash returns "/" or `\`, and "" for a primitive.
func (k Kind) Slash() string { return [...]string{"", "/", `\`}[k] }

// A Type is a primitive or a functor. Types are interned: == compares them in
// constant time, and equal parts are stored once, so a type may be
// exponentially larger as text than in memory.
// The zero Type means "no type yet"; only IsZero and String may be called on it.
type Type struct{ handle unique.Handle[typeNode] }

type typeNode struct {
	kind             Kind
	size             int32
	name             string
	result, argument Type
}

// sizeCeiling is where sizes stop counting, so that adding two cannot overflow.
const sizeCeiling = 1 << 29

// Atom returns the primitive type with the given name.
func Atom(name string) Type { return Type{unique.Make(typeNode{name: name, size: 1})} }

// Functor returns the type that takes argument on the side that kind names,
// Forward or Backward, and gives result.
func Functor(kind Kind, result, argument Type) Type {
	r, a := result.handle.Value(), argument.handle.Value()
	return Type{unique.Make(typeNode{
		kind: kind, result: result, argument: argument,
		size: min(1+r.size+a.size, sizeCeiling),
	})}
}

// IsZero reports whether t is the zero Type.
func (t Type) IsZero() bool { return t == Type{} }

// Kind returns the outermost shape of t.
func (t Type) Kind() Kind { return t.handle.Value().kind }

// Name returns the name of a primitive, and "" for a functor.
func (t Type) Name() string { return t.handle.Value().name }

// Result returns what a functor gives, and the zero Type for a primitive.
func (t Type) Result() Type { return t.handle.Value().result }

// Argument returns what a functor takes, and the zero Type for a primitive.
func (t Type) Argument() Type { return t.handle.Value().argument }

// Size counts the primitives and slashes of t written out in full, up to 2²⁹.
func (t Type) Size() int { return int(t.handle.Value().size) }

// Spine follows results down to a primitive, and returns it with the number of
// arguments taken on the way.
func (t Type) Spine() (final Type, arguments int) {
	for ; t.Kind() != Primitive; t = t.Result() {
		arguments++
	}
	return t, arguments
}

// String writes t in Lambek's notation.
func (t Type) String() string { return Lambek.Format(t) }
