package grammar

// An Event is one small thing that happened. Events are immutable, and the types
// in them are as they stood at that moment, so each can be told on its own.
type Event interface{ isEvent() }

// An Observer is told each event as it happens.
type Observer func(Event)

// Rooted says that a structure joins the sample, its root with the sentence type.
type Rooted struct {
	Node      Node
	Structure *Structure
	Type      Type
}

// Grew says that the application at Node has given types to its two sides.
// The node has Functor.Result(), and Functor.Argument() is a fresh variable.
type Grew struct {
	Node, Left, Right Node
	Structure         *Structure // the part of the sample at Node
	Functor           Type
}

// Assigned says that the type at a leaf enters the lexicon.
type Assigned struct {
	Node Node
	Word string
	Type Type
}

// Began opens the unification of two different types of a word. It is closed by
// Unified or by Failed.
type Began struct {
	Word     string // empty if they are not types of one word
	AtA, AtB Node
	A, B     Type
}

// Compared says that two types are looked at, Depth slashes below the pair that
// began. If A == B, that is all. If both have the same slash, their results and
// then their arguments are compared. Otherwise Checked, Bound, Matched or Failed follows.
type Compared struct {
	Depth int
	A, B  Type
}

// Checked says that the occurs check passed: Variable is not in the functor In.
// A binding to a primitive needs no check.
type Checked struct {
	Depth        int
	Variable, In Type
}

// Bound says that Variable is replaced by To, everywhere.
type Bound struct {
	Depth        int
	Variable, To Type
	variable, to Term
	turned       bool // the variable's alias has passed on, so the words that change are those of to
}

// Matched says that two atoms of one name fit, though their features differ.
// A is the one that is asked for.
type Matched struct {
	Depth int
	A, B  Type
}

// Failed names the offending subterms. For OccursCheck, A is the variable and B
// contains it. Undone follows if this unification had bound anything.
type Failed struct {
	Depth   int
	Failure Failure
	A, B    Type
}

// Unified closes a unification with the type that both sides now have.
type Unified struct {
	Word string
	Type Type
}

// Undone says that only the first so many structures and bindings remain.
type Undone struct{ Structures, Bindings int }

// ForeignEvent is embedded in the events of other packages, such as a search's
// choices. They change no type.
type ForeignEvent struct{}

func (Rooted) isEvent()       {}
func (Grew) isEvent()         {}
func (Assigned) isEvent()     {}
func (Began) isEvent()        {}
func (Compared) isEvent()     {}
func (Checked) isEvent()      {}
func (Bound) isEvent()        {}
func (Matched) isEvent()      {}
func (Failed) isEvent()       {}
func (Unified) isEvent()      {}
func (Undone) isEvent()       {}
func (ForeignEvent) isEvent() {}
