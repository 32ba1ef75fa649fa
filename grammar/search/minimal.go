package search

import (
	"errors"

	"pupil/grammar"
)

// A minimiser walks all ways to share types among occurrences, for a grammar
// whose structure language is strictly inside that of the best so far.
// Unification only adds structures, so a branch ends as soon as it is not inside.
type minimiser struct {
	*run
	class  Class
	quiet  *grammar.Workspace
	budget *budget
	slots  [][]leafID
	best   *solution
}

// minimise is Kanazawa's choice. If it is stopped, its solution is only Consistent.
func (r *run) minimise(class Class, first *solution) *solution {
	w := r.scratch(r.Structures)
	groups := len(r.occurrencesOf(w))
	m := minimiser{r, class, w, newBudget(class, groups), make([][]leafID, groups), first}
	m.consider(0)
	if !r.stopped {
		m.best.choice = Minimal
	}
	return m.best
}

// consider judges the present grammar, and goes on from a leaf if need be.
func (m *minimiser) consider(next leafID) {
	g := m.quiet.Grammar()
	switch {
	case !m.included(g, m.best.grammar) || m.included(m.best.grammar, g) || m.stopped:
		m.progress.DeadEnds++
	case m.class.Contains(g) && m.keepsFixed(g):
		pairs := pairsBy(m.Problem, m.quiet.Leaves(), m.quiet.LeafTypes())
		m.best = &solution{grammar: g, structures: m.Structures, pairs: pairs}
	default:
		m.place(next)
	}
}

func (m *minimiser) included(a, b *grammar.Grammar) bool {
	outside, err := a.Outside(m.ctx, b)
	m.stopped = m.stopped || m.ctx.Err() != nil || errors.Is(err, grammar.ErrTooComplex)
	return outside == nil && err == nil
}

// place gives a leaf a slot of its own, which adds no structure, and then each other slot.
func (m *minimiser) place(id leafID) {
	leaves := m.quiet.Leaves()
	if int(id) == len(leaves) || !m.tick() {
		return
	}
	word := leaves[id].Word
	slots := &m.slots[m.groupOfWord(word)]
	for _, slot := range *slots {
		outcome, touched := m.quiet.Try(leaves[slot].Term, leaves[id].Term, nil)
		if outcome.Failure == grammar.NoFailure && touched == nil && m.mayHave(word, leaves[slot].Term) {
			m.place(id + 1)
			return
		}
	}
	has := len(*slots)
	if m.budget.allows(has) && (!m.isFixed(word) || int(id) < m.quiet.GivenLeaves()) {
		m.budget.spend(has)
		*slots = append(*slots, id)
		m.place(id + 1)
		*slots = (*slots)[:has]
		m.budget.refund(has)
	}
	for _, slot := range *slots {
		mark := m.quiet.Mark()
		if !m.stopped && m.mayHave(word, leaves[slot].Term) && unify(m.quiet, [2]leafID{slot, id}) {
			m.progress.Choices++
			m.consider(id + 1)
		}
		m.quiet.Undo(mark)
	}
}
