package genmodel

import (
	"context"
	"slices"

	"pupil/automata"
	"pupil/learner"
	"pupil/learner/merge"
)

// merging is RPNI, the half of GENMODEL that has no membership queries. A word
// is settled when it ends in a RED state of the automaton O.
type merging struct {
	ctx    context.Context
	oracle *learner.Oracle
	o      *merge.Automaton
	// settled has the RED state of each node so far. Nodes are in order, so the
	// next one is the least word that may be unsettled.
	settled []automata.State
	marked  *merge.Blue // refused by every RED state, and not yet promoted
	final   *automata.DFA

	// Only a watcher needs these.
	forbidden []automata.Word // X− in order
	examples  []automata.Word // X+ and X− in order
	columns   map[string]bool
}

// newMerging is INIT: O is the prefix tree of X+. Unwatched, X− goes into the
// same tree, where the first clash of labels ends a hopeless merge early. A
// watcher is shown each whole fold and the least word of X− that forbids it.
func newMerging(ctx context.Context, o *learner.Oracle) *merging {
	m, tree := &merging{ctx: ctx, oracle: o}, o.Sample
	if o.Watched() {
		m.forbidden = slices.SortedFunc(slices.Values(tree.Negative), automata.Compare)
		m.examples = slices.SortedFunc(slices.Values(slices.Concat(tree.Positive, tree.Negative)), automata.Compare)
		m.columns = map[string]bool{"": true}
		tree.Negative = nil
	}
	m.o = merge.New(tree, o.Observer)
	m.settled = append(make([]automata.State, 0, m.o.Len()), merge.Root)
	return m
}

// update has nothing to do: BLUE is read off O, and cells off the sample.
func (m *merging) update() error { return nil }

func (m *merging) closed() bool { return m.marked == nil }

func (m *merging) closure() error {
	m.o.Promote(*m.marked)
	m.marked = nil
	return nil
}

// findNext is MERGENEXT: it merges unsettled words, least first, each into the
// first RED state that allows it, and returns the first word that none allows.
func (m *merging) findNext() (automata.Word, bool, error) {
	for b, found := m.leastUnsettled(); found; b, found = m.leastUnsettled() {
		if err := m.ctx.Err(); err != nil {
			return nil, false, err
		}
		if !slices.ContainsFunc(m.o.Red(), func(r automata.State) bool { return m.o.Merge(b, r, m.forbidden) }) {
			return m.o.Word(b.Name), true, nil
		}
	}
	m.final = m.o.Conclude()
	return nil, false, nil
}

// leastUnsettled returns the least prefix of X+ that is not settled. Its
// parent is, so it is BLUE.
func (m *merging) leastUnsettled() (merge.Blue, bool) {
	for n := automata.State(len(m.settled)); int(n) < m.o.Len(); n++ {
		q := automata.NoState
		if m.o.Positive(n) {
			parent, a := m.o.Origin(n)
			if q = m.o.Step(m.settled[parent], a); !m.o.IsRed(q) {
				return merge.Blue{State: q, Name: n}, true
			}
		}
		m.settled = append(m.settled, q)
	}
	return merge.Blue{}, false
}

// makeOD marks b. For a watcher it also adds, for each RED word, the least
// column in which the samples tell b from it. No decision depends on those.
func (m *merging) makeOD(b automata.Word) error {
	blue, _ := m.leastUnsettled()
	m.marked = &blue
	if !m.oracle.Watched() {
		return nil
	}
	var suffixes []automata.Word
	for _, w := range m.examples {
		if w.Shared(b) == len(b) {
			suffixes = append(suffixes, w[len(b):])
		}
	}
	known := m.oracle.Known()
	for _, red := range m.o.Red() {
		r := m.o.Name(red)
		i := slices.IndexFunc(suffixes, func(e automata.Word) bool {
			label := known.Label(r.Concat(e))
			return label != learner.Unknown && label != known.Label(b.Concat(e))
		})
		if i >= 0 && !m.columns[suffixes[i].Key()] {
			m.columns[suffixes[i].Key()] = true
			m.oracle.Emit(learner.ColumnAdded{Suffix: suffixes[i], Separates: true, Row: b, From: r})
		}
	}
	return nil
}

func (m *merging) result() (*automata.DFA, learner.Verdict) {
	if m.final == nil {
		return m.o.Unfinished(), learner.Stopped
	}
	return m.final, learner.Consistent
}
