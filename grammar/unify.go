package grammar

// Unification makes two terms equal by binding as few variables as possible.
// It walks both terms together, results before arguments. A binding holds in
// the whole workspace, so it can change the types of other words. A failure
// means that no substitution makes the two equal, and leaves no binding behind.
//
// The occurs check runs before each binding, so the terms are acyclic and can
// be shown at every moment. Functors found equal are linked, which keeps the
// walk linear in the size of the shared graph and not of the written type.
//
// Atoms are constants. Their features are a term of their own, a variable or a
// set, and the workspace's Matching says which sets fit. Where that is not
// symmetric, the first of the two terms is the one that is asked for.

// Failure is a reason why two types have no unifier.
type Failure uint8

const (
	NoFailure     Failure = iota
	SlashClash            // / against \
	ConstantClash         // an atom against a functor or another atom
	OccursCheck           // a variable against a functor that contains it
	FeatureClash          // one atom with features that do not fit
)

func (f Failure) String() string {
	return [...]string{"no failure", "slash clash", "constant clash", "occurs check", "feature clash"}[f]
}

// An Outcome is how a unification went.
type Outcome struct {
	Failure Failure
	// Cause is what a failure depends on: the cause given for the unification,
	// and those of the earlier bindings that led to the offending subterms.
	Cause Cause
}

// A Clash is two types of a word that do not unify, and the parts at fault.
type Clash struct {
	Word   string
	A, B   Type
	Failed Failed
}

// Unify unifies the types of two occurrences of a word, and reports each step
// to the observer. Types that are already equal are not worth a report.
func (w *Workspace) Unify(a, b Leaf, cause Cause) Outcome {
	u := unification{Workspace: w}
	if w.observe != nil {
		typeA, typeB := w.Type(a.Term), w.Type(b.Term)
		if typeA == typeB {
			return Outcome{}
		}
		u.report = w.observe
		u.report(Began{w.sharedWord(a, b), a.Node, b.Node, typeA, typeB})
	}
	bound := len(w.bound)
	outcome := u.run(a.Term, b.Term, cause)
	switch {
	case u.report == nil:
	case outcome.Failure == NoFailure:
		u.report(Unified{w.sharedWord(a, b), w.Type(a.Term)})
	case u.bindings > 0:
		u.report(Undone{w.structures, bound})
	}
	return outcome
}

// UnifyTerms unifies two terms and reports no event, so it is for workspaces
// without an observer.
func (w *Workspace) UnifyTerms(a, b Term) bool {
	u := unification{Workspace: w}
	return u.run(a, b, NoCause).Failure == NoFailure
}

// Try finds out how unifying two terms would go, changing no term and reporting
// no event. On success it appends to touched each variable that would be bound,
// or have another bound to it: none if the terms are already equal.
func (w *Workspace) Try(a, b Term, touched []Term) (Outcome, []Term) {
	bound, merged, causes := len(w.bound), len(w.merged), len(w.causes)
	u := unification{Workspace: w}
	outcome := u.run(a, b, NoCause)
	if outcome.Failure != NoFailure {
		return outcome, touched
	}
	for _, variable := range w.bound[bound:] {
		touched = append(touched, variable)
		if to := w.terms[variable].link; w.isVariable(to) {
			touched = append(touched, to)
		}
	}
	w.unlink(bound, merged)
	w.causes = w.causes[:causes]
	return outcome, touched
}

// explain repeats a unification that failed, to name the parts at fault.
func (w *Workspace) explain(a, b Leaf) *Clash {
	clash := &Clash{Word: w.words[a.Word], A: w.Type(a.Term), B: w.Type(b.Term)}
	u := unification{Workspace: w, faultOnly: true, report: func(e Event) { clash.Failed = e.(Failed) }}
	u.run(a.Term, b.Term, NoCause)
	return clash
}

type unification struct {
	*Workspace
	report    Observer
	faultOnly bool // report nothing but Failed
	bindings  int
	leniency
	inexact int // pairs of atoms that were let through and still differ
	outcome Outcome
}

// A leniency is what a unification lets through.
type leniency struct {
	featureBlind bool // a feature clash is only noted in the outcome
	slashBlind   bool // / matches \
}

func (u *unification) narrating() bool { return u.report != nil && !u.faultOnly }

func (u *unification) run(a, b Term, cause Cause) Outcome {
	bound, merged := len(u.bound), len(u.merged)
	if !u.unify(a, b, cause, 0) {
		u.unlink(bound, merged)
	}
	return u.outcome
}

func (u *unification) unify(a, b Term, cause Cause, depth int) bool {
	a, cause = u.resolve(a, cause)
	b, cause = u.resolve(b, cause)
	x, y := &u.terms[a], &u.terms[b]
	equal := a == b || x.kind != Primitive && x.kind == y.kind && u.class(a) == u.class(b)
	if u.narrating() {
		compared := Compared{depth, u.Type(a), u.Type(b)}
		equal = compared.A == compared.B
		u.report(compared)
		if equal && u.matching == Unifying {
			return u.quietly(a, b, cause) // their features may grow later, and must then grow together
		}
	}
	switch {
	case equal:
		return true
	case u.isVariable(b) && (!u.isVariable(a) || u.yields(b, a)):
		return u.bind(b, a, cause, depth)
	case u.isVariable(a):
		return u.bind(a, b, cause, depth)
	case x.kind == Primitive || y.kind == Primitive:
		return u.atoms(a, b, cause, depth)
	case x.kind != y.kind && !u.slashBlind || !x.mode.matches(y.mode):
		return u.fail(SlashClash, a, b, cause, depth)
	}
	inexact := u.inexact
	if !u.unify(x.result, y.result, cause, depth+1) || !u.unify(x.argument, y.argument, cause, depth+1) {
		return false
	}
	if u.inexact > inexact || x.kind != y.kind {
		return true
	}
	a, b = u.class(a), u.class(b)
	if u.yields(a, b) {
		a, b = b, a
	}
	u.merged = u.link(u.merged, b, a)
	return true
}

func (u *unification) quietly(a, b Term, cause Cause) bool {
	quiet := unification{Workspace: u.Workspace}
	return quiet.unify(a, b, cause, 0)
}

// atoms unifies two terms of which at least one is an atom, and neither a variable.
func (u *unification) atoms(a, b Term, cause Cause, depth int) bool {
	x, y := u.terms[a], u.terms[b]
	if x.kind != y.kind || x.result == 0 || y.result == 0 || u.label(a).name != u.label(b).name {
		return u.fail(ConstantClash, a, b, cause, depth)
	}
	wanted, given := u.class(x.argument), u.class(y.argument)
	asked, offered := u.label(wanted).features, u.label(given).features
	switch {
	case wanted == given:
		return true
	case u.isVariable(given) && (len(asked) > 0 || u.isVariable(wanted)):
		return u.bind(given, wanted, cause, depth)
	case u.isVariable(wanted) && len(offered) > 0:
		return u.bind(wanted, given, cause, depth)
	case !u.matching.fits(asked, offered):
		u.inexact++
		return u.fail(FeatureClash, a, b, cause, depth) || u.featureBlind
	}
	if u.narrating() {
		u.report(Matched{depth, u.Type(a), u.Type(b)})
	}
	switch {
	case u.matching != Unifying:
		u.inexact += len(offered) - len(asked)
	case u.isVariable(wanted) || len(asked) > len(offered):
		u.merged = u.link(u.merged, given, wanted)
	default:
		u.merged = u.link(u.merged, wanted, given)
	}
	return true
}

func (u *unification) bind(variable, to Term, cause Cause, depth int) bool {
	if u.terms[to].kind != Primitive {
		u.nextVisit()
		if path, found := u.occurs(variable, to); found {
			return u.fail(OccursCheck, variable, to, u.Join(cause, path), depth)
		}
		if u.narrating() {
			u.report(Checked{depth, u.Type(variable), u.Type(to)})
		}
	}
	var before Type // only a primitive can take over an alias
	if u.narrating() && u.terms[to].kind == Primitive {
		before = u.Type(to)
	}
	u.terms[variable].cause = cause
	u.bound = u.link(u.bound, variable, to)
	u.bindings++
	if u.narrating() {
		told := Bound{Depth: depth, Variable: u.nameOf(variable), To: u.Type(to), variable: variable, to: to}
		if told.To == told.Variable { // its alias has passed on, so it is the other name that goes
			told.Variable, told.turned = before, true
		}
		u.report(told)
	}
	return true
}

func (u *unification) fail(failure Failure, a, b Term, cause Cause, depth int) bool {
	u.outcome = Outcome{failure, cause}
	if u.report != nil {
		u.report(Failed{depth, failure, u.Type(a), u.Type(b)})
	}
	return false
}

// occurs looks for variable in t, and returns the causes of the bindings on the way to it.
func (w *Workspace) occurs(variable, t Term) (path Cause, found bool) {
	n := &w.terms[t]
	if t == variable || n.visit == w.visit || n.exposed && !w.terms[variable].exposed {
		return NoCause, t == variable
	}
	n.visit = w.visit
	switch {
	case n.kind != Primitive:
		path, found = w.occurs(variable, n.result)
		if !found {
			path, found = w.occurs(variable, n.argument)
		}
	case n.link != unlinked:
		path, found = w.occurs(variable, n.link)
		if found {
			path = w.Join(path, n.cause)
		}
	}
	return path, found
}

func (w *Workspace) nextVisit() {
	w.visit++
	if w.visit == 0 { // wrapped around: old stamps would look new
		for i := range w.terms {
			w.terms[i].visit = 0
		}
		w.visit = 1
	}
}

func (w *Workspace) isVariable(t Term) bool {
	return w.terms[t].kind == Primitive && !w.terms[t].constant
}

// resolve follows bindings to a functor, the constant or a free variable, and
// joins their causes to the given one.
func (w *Workspace) resolve(t Term, cause Cause) (Term, Cause) {
	for n := &w.terms[t]; n.kind == Primitive && n.link != unlinked; n = &w.terms[t] {
		t, cause = n.link, w.Join(cause, n.cause)
	}
	return t, cause
}

// class returns the representative of the terms known to equal t.
func (w *Workspace) class(t Term) Term {
	for w.terms[t].link != unlinked {
		t = w.terms[t].link
	}
	return t
}

// yields reports whether a should be linked to b and not the other way round.
// Between equals the older one stays, and so does its name.
func (w *Workspace) yields(a, b Term) bool {
	x, y := w.terms[a].members, w.terms[b].members
	return x < y || x == y && a > b
}

func (w *Workspace) link(trail []Term, from, to Term) []Term {
	w.terms[from].link = to
	w.expose(to)
	if w.terms[from].kind == w.terms[to].kind {
		w.terms[to].members += w.terms[from].members
	}
	return append(trail, from)
}

func (w *Workspace) expose(t Term) {
	if n := &w.terms[t]; !n.exposed {
		n.exposed = true
		if n.kind != Primitive {
			w.expose(n.result)
			w.expose(n.argument)
		}
	}
}

// unlink shortens the two trails to the given lengths.
func (w *Workspace) unlink(bound, merged int) {
	w.bound, w.merged = w.cut(w.bound, bound), w.cut(w.merged, merged)
}

func (w *Workspace) cut(trail []Term, length int) []Term {
	for i := len(trail) - 1; i >= length; i-- {
		from := &w.terms[trail[i]]
		if to := &w.terms[from.link]; to.kind == from.kind {
			to.members -= from.members
		}
		from.link = unlinked
	}
	return trail[:length]
}
