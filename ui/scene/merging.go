package scene

import (
	"slices"

	"pupil/automata"
	"pupil/learner"
)

// Merging is the automaton whose states are being merged. Its states are the
// nodes of the prefix tree that no fold has removed.
type Merging struct {
	Red    []automata.State      // in order of promotion
	Trial  *learner.MergeTried   // the merge on trial, up to its verdict
	Scores *learner.MergesScored // behind the present choice of EDSM
	Size   int                   // states left

	tree    learner.TreeBuilt
	nodes   []node
	names   map[automata.State]automata.Word // where they are not the node's own word
	saved   map[automata.State]node          // as they were before the trial
	verdict learner.Event                    // shown with the trial still in place
}

type node struct {
	edges                           []learner.Edge
	accepting, rejecting, red, gone bool // only EDSM has negative words in its tree
}

func newMerging(tree learner.TreeBuilt) *Merging {
	m := &Merging{Red: []automata.State{0}, Size: len(tree.Parent), tree: tree, nodes: make([]node, len(tree.Parent)), names: map[automata.State]automata.Word{}}
	for q, parent := range tree.Parent {
		m.nodes[q].accepting, m.nodes[q].rejecting = tree.Accepting[q], tree.Rejecting != nil && tree.Rejecting[q]
		if parent != automata.NoState {
			m.nodes[parent].edges = append(m.nodes[parent].edges, learner.Edge{Letter: tree.Letter[q], To: automata.State(q)})
		}
	}
	m.nodes[0].red = true
	return m
}

func (m *Merging) apply(event learner.Event) {
	if m.verdict != nil {
		m.endTrial()
	}
	switch e := event.(type) {
	case learner.MergeTried:
		m.Trial, m.saved, m.names[e.Blue] = &e, map[automata.State]node{}, e.BlueWord
		for _, q := range m.Red {
			if i := slices.IndexFunc(m.nodes[q].edges, func(edge learner.Edge) bool { return edge.To == e.Blue }); i >= 0 {
				m.change(q).edges[i].To = e.Red
			}
		}
	case learner.Folded:
		into := m.change(e.Into)
		into.accepting, into.edges = into.accepting || m.nodes[e.From].accepting, append(into.edges, e.Adopted...)
		into.rejecting = into.rejecting || m.nodes[e.From].rejecting
		m.change(e.From).gone = true
		m.Size--
	case learner.MergeKept, learner.MergeRefused:
		m.verdict = e
	case learner.MergesScored:
		m.Scores = &e
	case learner.Promoted:
		m.Red, m.nodes[e.Node].red, m.names[e.Node], m.Scores = append(m.Red, e.Node), true, e.Word, nil
	}
}

// change returns a node for the trial to change, having saved it.
func (m *Merging) change(q automata.State) *node {
	n := &m.nodes[q]
	if _, saved := m.saved[q]; !saved {
		m.saved[q], n.edges = *n, slices.Clone(n.edges)
	}
	return n
}

func (m *Merging) endTrial() {
	if _, refused := m.verdict.(learner.MergeRefused); refused {
		for q, n := range m.saved {
			if m.nodes[q].gone {
				m.Size++
			}
			m.nodes[q] = n
		}
	}
	m.Trial, m.saved, m.verdict = nil, nil, nil
}

// Whole reports whether no state has been merged away.
func (m *Merging) Whole() bool { return m.Size == len(m.nodes) }

// Word returns the word that a state is known by.
func (m *Merging) Word(q automata.State) automata.Word {
	if w, named := m.names[q]; named {
		return w
	}
	w := automata.Word{}
	for ; q != 0; q = m.tree.Parent[q] {
		w = append(w, m.tree.Letter[q])
	}
	slices.Reverse(w)
	return w
}

// Blue returns the successors of RED states that are not RED, and the state on trial.
func (m *Merging) Blue() (blue []automata.State) {
	for _, q := range m.Red {
		for _, e := range m.nodes[q].edges {
			if !m.nodes[e.To].red {
				blue = append(blue, e.To)
			}
		}
	}
	if _, kept := m.verdict.(learner.MergeKept); m.Trial != nil && !kept {
		blue = append(blue, m.Trial.Blue)
	}
	return blue
}

// Run returns the state that a word leads to, or NoState.
func (m *Merging) Run(w automata.Word) automata.State {
	q := automata.State(0)
	for _, a := range w {
		i := slices.IndexFunc(m.nodes[q].edges, func(e learner.Edge) bool { return e.Letter == a })
		if i < 0 {
			return automata.NoState
		}
		q = m.nodes[q].edges[i].To
	}
	return q
}

// Accepts reports what the automaton says of a word at this moment.
func (m *Merging) Accepts(w automata.Word) bool {
	q := m.Run(w)
	return q != automata.NoState && m.nodes[q].accepting
}

// white lists the states that are no rows of the table.
func (m *Merging) white(t *Table, limit int) Set {
	set := Set{Size: m.Size - t.Len()}
	if m.Trial != nil && m.nodes[m.Trial.Blue].gone && t.Row(m.Trial.BlueWord) != nil {
		set.Size++
	}
	for q := automata.State(0); int(q) < len(m.nodes) && len(set.Words) < limit; q++ {
		if !m.nodes[q].gone && t.Row(m.Word(q)) == nil {
			set.Words = append(set.Words, m.Word(q))
		}
	}
	return set
}
