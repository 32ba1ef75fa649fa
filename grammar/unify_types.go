package grammar

import "slices"

// A Unification is the whole story of unifying two given types.
type Unification struct {
	A, B Type
	// Steps are Compared, Checked, Bound and Matched events, and at the end of a failure, Failed.
	Steps []Event
	// Type is what both become. It is zero if they have no unifier.
	Type         Type
	Substitution []Binding
	Failed       Failed
}

// MarkVariables turns the plain names of two types into variables. A name stays
// an atom if it is one of those given, or has features somewhere in the two.
func MarkVariables(a, b Type, atoms []string) (Type, Type) {
	featured := map[string]bool{}
	note := Replacer(func(t Type) Type {
		base, features := t.Features()
		featured[base] = featured[base] || features != nil
		return t
	})
	note(a)
	note(b)
	mark := Replacer(func(t Type) Type {
		base, _ := t.Features()
		if featured[base] || slices.Contains(atoms, base) {
			return t
		}
		return Variable(base)
	})
	return mark(a), mark(b)
}

// UnifyTypes unifies two types that share their variables. Their features are [Unifying].
func UnifyTypes(a, b Type) Unification {
	w, scope := newTypeWorkspace(Unifying), Scope{}
	return w.tell(w.Load(a, scope), w.Load(b, scope))
}

// tell unifies two terms of a workspace that has no bindings yet.
func (w *Workspace) tell(a, b Term) Unification {
	told := Unification{A: w.Type(a), B: w.Type(b)}
	u := unification{Workspace: w, report: func(e Event) { told.Steps = append(told.Steps, e) }}
	if u.run(a, b, NoCause).Failure != NoFailure {
		told.Failed = told.Steps[len(told.Steps)-1].(Failed)
		return told
	}
	known := map[Term]Type{}
	told.Type, told.Substitution = w.typeOf(b, known), w.substitution(known)
	return told
}

// Substitute returns a function that applies bindings to a type, and then to
// what they bring in. It binds the features of S[X] too.
func Substitute(bindings []Binding) func(Type) Type {
	bound := map[Type]Type{}
	substitute := Replacer(func(t Type) Type {
		to, isBound := bound[t]
		if isBound {
			return to
		}
		base, features := t.Features()
		if len(features) != 1 || !featureVariable.MatchString(features[0]) {
			return t
		}
		to, isBound = bound[Atom(features[0])]
		if !isBound {
			return t
		}
		return (&label{name: base, colon: t.Name()[len(base)] == ':'}).with(to.Name())
	})
	// A binding brings in only what is bound later, so each is complete when its turn comes.
	for _, b := range slices.Backward(bindings) {
		bound[b.Variable] = substitute(b.To)
	}
	return substitute
}
