package search

import (
	"slices"

	"pupil/grammar"
)

// A literal says that two occurrences share a type (even) or do not (odd).
type literal int32

func (l literal) atom() int32       { return int32(l >> 1) }
func (l literal) shares() bool      { return l&1 == 0 }
func (l literal) opposite() literal { return l ^ 1 }

// An atom is a pair of occurrences that the search has had a reason to consider.
type atom struct {
	slot, joiner leafID
	depth        int32 // the number of choices in force when it was decided
	why          justification
	marked       bool
}

// A justification is why a literal holds. The zero value is a free choice.
type justification struct {
	implied bool
	cause   grammar.Cause
	nogood  *nogood // whose other literals all hold
}

// A nogood is literals that cannot all hold. Its first two are watched: it has
// nothing to say until one of those holds.
type nogood struct {
	literals []literal
	choices  int // at how many different depths they were decided; fewer is more useful
}

// nogoods is what the solver has decided and learned about pairs.
type nogoods struct {
	atoms    []atom
	index    map[[2]leafID]literal
	holds    []bool      // by literal
	watchers [][]*nogood // by literal
	learned  []*nogood
	trail    []literal // the literals that hold, in order
	applied  int       // how many of them have been acted on
	blamed   []int
}

func unordered(a, b leafID) [2]leafID { return [2]leafID{min(a, b), max(a, b)} }

// same returns the literal that says that two occurrences share a type.
func (n *nogoods) same(slot, joiner leafID) literal {
	l, known := n.index[unordered(slot, joiner)]
	if !known {
		l = literal(2 * len(n.atoms))
		n.index[unordered(slot, joiner)] = l
		n.atoms = append(n.atoms, atom{})
		n.holds, n.watchers = append(n.holds, false, false), append(n.watchers, nil, nil)
	}
	n.atoms[l.atom()].slot, n.atoms[l.atom()].joiner = slot, joiner
	return l
}

// separated reports whether two occurrences are known not to share a type, and why.
func (s *solver) separated(a, b leafID) (grammar.Cause, bool) {
	if !s.occurrences[b].everSeparated {
		return grammar.NoCause, false
	}
	if l, known := s.index[unordered(a, b)]; known && s.holds[l.opposite()] {
		return s.causeOf(l.opposite()), true
	}
	return grammar.NoCause, false
}

func (n *nogoods) causeOf(l literal) grammar.Cause {
	if n.depthOf(l) == 0 {
		return grammar.NoCause
	}
	return grammar.Assumption(int(l))
}

func (n *nogoods) depthOf(l literal) int { return int(n.atoms[l.atom()].depth) }

func (s *solver) assign(l literal, why justification) {
	a := &s.atoms[l.atom()]
	a.depth, a.why = int32(len(s.levels)), why
	s.holds[l], s.trail = true, append(s.trail, l)
	if !l.shares() {
		s.occurrences[a.slot].everSeparated, s.occurrences[a.joiner].everSeparated = true, true
	}
}

func (n *nogoods) unassign(keep int) {
	for _, l := range n.trail[keep:] {
		n.holds[l] = false
	}
	n.trail, n.applied = n.trail[:keep], keep
}

// checkNogoods visits the nogoods that watch l, which has come to hold.
func (s *solver) checkNogoods(l literal) (blamed []int, deadEnd bool) {
	watching, kept := s.watchers[l], 0
	for _, g := range watching {
		if !deadEnd && s.rewatch(g, l) {
			continue
		}
		watching[kept] = g
		kept++
		switch last := g.literals[0]; {
		case deadEnd || s.holds[last.opposite()]:
		case s.holds[last]:
			blamed, deadEnd = appendLiterals(s.blamed[:0], g.literals), true
		default:
			s.assign(last.opposite(), justification{implied: true, nogood: g})
		}
	}
	s.watchers[l] = watching[:kept]
	return blamed, deadEnd
}

// rewatch moves a watch from l to a literal that does not hold. If there is no
// need or no such literal, it leaves l in second place.
func (n *nogoods) rewatch(g *nogood, l literal) bool {
	ls := g.literals
	if ls[0] == l {
		ls[0], ls[1] = ls[1], l
	}
	if n.holds[ls[0].opposite()] {
		return false
	}
	for i := 2; i < len(ls); i++ {
		if !n.holds[ls[i]] {
			ls[1], ls[i] = ls[i], l
			n.watchers[ls[1]] = append(n.watchers[ls[1]], g)
			return true
		}
	}
	return false
}

func appendLiterals(list []int, literals []literal) []int {
	for _, l := range literals {
		list = append(list, int(l))
	}
	return list
}

// learn turns a dead end into a nogood, jumps back to where it first applies,
// and draws its conclusion. It reports false if no choice is to blame.
func (s *solver) learn(blamed []int) bool {
	depth := 0
	for _, l := range blamed {
		depth = max(depth, s.depthOf(literal(l)))
	}
	if depth == 0 {
		return false
	}
	g := &nogood{literals: s.traceBack(blamed, depth)}
	slices.SortStableFunc(g.literals, func(a, b literal) int { return s.depthOf(b) - s.depthOf(a) })
	for i := 1; i < len(g.literals); i++ {
		if s.depthOf(g.literals[i]) != s.depthOf(g.literals[i-1]) {
			g.choices++
		}
	}
	to := 0
	if len(g.literals) > 1 {
		to, s.learned = s.depthOf(g.literals[1]), append(s.learned, g)
		s.watchNogood(g)
	}
	if s.observed() {
		s.watch.Observe(Backtracked{From: len(s.levels), To: to})
	}
	s.backtrack(to)
	s.assign(g.literals[0].opposite(), justification{implied: true, nogood: g})
	s.fade()
	return true
}

// traceBack replaces blamed literals by their reasons, latest first, until only
// one is left of the given depth: the first unique implication point.
func (s *solver) traceBack(blamed []int, depth int) (literals []literal) {
	pending := 0
	for at := len(s.trail) - 1; ; at-- {
		for _, n := range blamed {
			l := literal(n)
			if a := &s.atoms[l.atom()]; !a.marked && a.depth > 0 {
				a.marked = true
				s.reward(a.joiner)
				if int(a.depth) == depth {
					pending++
				} else {
					literals = append(literals, l)
				}
			}
		}
		for !s.atoms[s.trail[at].atom()].marked {
			at--
		}
		latest := s.trail[at]
		s.atoms[latest.atom()].marked = false
		pending--
		if pending == 0 {
			s.blamed = blamed
			return append(s.withoutRedundant(literals), latest)
		}
		blamed = s.reasons(blamed[:0], latest)
	}
}

// withoutRedundant drops the marked literals that the others imply, and unmarks all.
func (s *solver) withoutRedundant(literals []literal) (needed []literal) {
	for _, l := range literals {
		s.blamed = s.reasons(s.blamed[:0], l)
		if !s.atoms[l.atom()].why.implied || slices.ContainsFunc(s.blamed, func(n int) bool {
			a := &s.atoms[literal(n).atom()]
			return !a.marked && a.depth > 0
		}) {
			needed = append(needed, l)
		}
	}
	for _, l := range literals {
		s.atoms[l.atom()].marked = false
	}
	return needed
}

// reasons appends the literals from which l was concluded.
func (s *solver) reasons(list []int, l literal) []int {
	why := s.atoms[l.atom()].why
	if why.nogood != nil {
		return appendLiterals(list, why.nogood.literals[1:])
	}
	return s.work.Assumptions(list, why.cause)
}

func (n *nogoods) watchNogood(g *nogood) {
	for _, l := range g.literals[:2] {
		n.watchers[l] = append(n.watchers[l], g)
	}
}

// keptNogoods is how many nogoods survive a restart. More slow down each step.
const keptNogoods = 5000

// forget drops the least useful nogoods. It needs all choices to be undone.
func (n *nogoods) forget() {
	if len(n.learned) <= keptNogoods {
		return
	}
	slices.Reverse(n.learned) // among equals, keep the latest
	slices.SortStableFunc(n.learned, func(a, b *nogood) int { return a.choices - b.choices })
	n.learned = slices.Clone(n.learned[:keptNogoods])
	clear(n.watchers)
	for _, g := range n.learned {
		n.watchNogood(g)
	}
}
