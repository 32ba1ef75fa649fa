package grammar

// Given says that the lexicon starts afresh, with just these entries. The primitives of
// fixed entries are constants. Otherwise they are variables, as in the paper's Section 2.
type Given struct {
	Entries []Entry
	Fixed   bool
}

func (Given) isEvent() {}

// IsGiven reports whether n is the place of a given type, which no structure has.
func (n Node) IsGiven() bool { return n.Structure < 0 }

// Give starts the lexicon of an empty workspace. Each given type becomes a leaf.
func (w *Workspace) Give(given Given) {
	w.give(given)
	if w.observe != nil {
		w.observe(given)
	}
}

func (w *Workspace) give(given Given) {
	terms := map[Type]Term{Atom(w.style.Sentence): SentenceTerm}
	var aliases []alias
	var load func(Type) Term
	load = func(t Type) Term {
		known, ok := terms[t]
		if ok {
			return known
		}
		made := term{kind: t.Kind()}
		if t.Kind() == Primitive {
			made.constant = given.Fixed
			aliases = append(aliases, alias{Term(len(w.terms)), t})
		} else {
			made.result, made.argument = load(t.Result()), load(t.Argument())
		}
		terms[t] = w.newTerm(made)
		return terms[t]
	}
	for _, e := range given.Entries {
		for _, t := range e.Types {
			w.assign(e.Word, Node{Structure: -1, Index: len(w.leaves)}, load(t))
		}
	}
	w.addAliases(aliases)
	w.given, w.givenTerms = w.Mark(), terms
}

// GivenLeaves counts the leaves of the given entries, which come before all others.
func (w *Workspace) GivenLeaves() int { return w.given.leaves }

// GivenTerm returns the term of a given type, of a part of one, or of the sentence type.
func (w *Workspace) GivenTerm(t Type) Term { return w.givenTerms[t] }

// Variable returns the free variable that t stands for, if it stands for one.
func (w *Workspace) Variable(t Term) (Term, bool) {
	t = w.class(t)
	return t, w.isVariable(t)
}

// Phrases returns the term of each node of a structure that w holds, in the order of
// [Derivation.Nodes]. The leaves of the structure start at the given one.
func (w *Workspace) Phrases(s *Structure, firstLeaf int) []Term {
	terms := make([]Term, 0, 2*s.Leaves()-1)
	var visit func(*Structure) Term
	visit = func(s *Structure) Term {
		at := len(terms)
		terms = append(terms, w.leaves[firstLeaf].Term)
		if s.kind == Primitive {
			firstLeaf++
		} else {
			functor, _ := byRole(s.kind, visit(s.left), visit(s.right))
			terms[at] = w.terms[functor].result
		}
		return terms[at]
	}
	visit(s)
	return terms
}

// WordIndex returns the place of a word in Words.
func (w *Workspace) WordIndex(word string) int { return w.wordIndex[word] }

// Typer returns [Workspace.Type] for many terms, which holds until the next change to w.
func (w *Workspace) Typer() func(Term) Type {
	known := map[Term]Type{}
	return func(t Term) Type { return w.typeOf(t, known) }
}

// Parts returns the term that stands for all that are known to equal t, and its outermost shape.
func (w *Workspace) Parts(t Term) (class Term, kind Kind, result, argument Term) {
	class = w.class(t)
	n := &w.terms[class]
	return class, n.kind, n.result, n.argument
}

// Members counts the variables that have been bound to a variable, directly or not, and itself.
func (w *Workspace) Members(variable Term) int { return int(w.terms[variable].members) }

// NoWord makes a Leaf stand for a longer phrase, or for a part of a type.
const NoWord = -1

// sharedWord returns the word that two leaves are occurrences of, or "" if there is none.
func (w *Workspace) sharedWord(a, b Leaf) string {
	if a.Word != b.Word || a.Word == NoWord {
		return ""
	}
	return w.words[a.Word]
}
