package merging

import (
	"slices"

	"pupil/automata"
	"pupil/learner"
	"pupil/learner/merge"
	"pupil/ui/scene"
)

// A View is the automaton whose states are being merged. Its states are the
// nodes of the prefix tree that no fold has removed.
type View struct {
	scene.Notation
	Scene *scene.Scene
	Red   []automata.State // in order of promotion
	Trial *merge.Tried     // the merge on trial, up to its verdict
	Pick  *merge.Picked    // what led to that trial, if a person chose it
	Size  int              // states left

	tree    merge.TreeBuilt
	nodes   []node
	names   map[automata.State]automata.Word // where they are not the node's own word
	saved   map[automata.State]node          // as they were before the trial
	verdict learner.Event                    // shown with the trial still in place
	tangled bool                             // a pick has been tried, so that any state may have several edges into it

	redRows, blueRows rowList
}

type node struct {
	edges                           []merge.Edge
	accepting, rejecting, red, gone bool // only some learners keep negative words in the tree
}

// New returns the view before the prefix tree is built.
func New(s *scene.Scene) *View {
	s.OneWay = true // keeping each fold would take more memory than the events do
	return &View{Notation: s.Notation, Scene: s, names: map[automata.State]automata.Word{}}
}

func (v *View) build(tree merge.TreeBuilt) {
	v.Red, v.Size, v.tree, v.nodes = []automata.State{0}, len(tree.Parent), tree, make([]node, len(tree.Parent))
	edges := make([]merge.Edge, len(tree.Parent)) // by target; siblings have adjacent numbers
	for q, parent := range tree.Parent {
		v.nodes[q].accepting, v.nodes[q].rejecting = tree.Accepting[q], tree.Rejecting != nil && tree.Rejecting[q]
		if parent != automata.NoState {
			edges[q] = merge.Edge{Letter: tree.Letter[q], To: automata.State(q)}
			v.nodes[parent].edges = edges[q-len(v.nodes[parent].edges) : q+1 : q+1]
		}
	}
	v.nodes[0].red = true
}

// Apply is that of scene.View.
func (v *View) Apply(event learner.Event) {
	if v.verdict != nil {
		v.endTrial()
	}
	switch e := event.(type) {
	case merge.TreeBuilt:
		v.build(e)
	case merge.Tried:
		v.Trial, v.saved = &e, map[automata.State]node{}
		v.name(e.Blue, e.BlueWord)
		v.redirect(e.Blue, e.Red)
	case merge.Picked:
		v.Pick, v.tangled = &e, true
	case merge.Folded:
		if v.tangled {
			v.redirect(e.From, e.Into)
		}
		into := v.change(e.Into)
		into.accepting, into.edges = into.accepting || v.nodes[e.From].accepting, append(into.edges, e.Adopted...)
		into.rejecting = into.rejecting || v.nodes[e.From].rejecting
		v.change(e.From).gone = true
		v.Size--
	case merge.Kept, merge.Refused:
		v.verdict = e
	case merge.Promoted:
		v.Red, v.nodes[e.Node].red = append(v.Red, e.Node), true
		v.name(e.Node, e.Word)
	}
}

func (v *View) name(q automata.State, w automata.Word) {
	v.names[q], v.redRows, v.blueRows = w, rowList{}, rowList{}
}

// redirect points the edges into one state at another.
func (v *View) redirect(from, to automata.State) {
	bend := func(q automata.State) {
		for i, edge := range v.nodes[q].edges {
			if edge.To == from && !v.nodes[q].gone {
				v.change(q).edges[i].To = to
			}
		}
	}
	for _, q := range v.Red {
		bend(q)
	}
	for q := automata.State(0); v.tangled && int(q) < len(v.nodes); q++ {
		bend(q)
	}
}

// Built counts the states of the prefix tree as it was built.
func (v *View) Built() int { return len(v.nodes) }

// change returns a node for the trial to change, having saved it.
func (v *View) change(q automata.State) *node {
	n := &v.nodes[q]
	if _, saved := v.saved[q]; !saved {
		v.saved[q], n.edges = *n, slices.Clone(n.edges)
	}
	return n
}

func (v *View) endTrial() {
	if _, refused := v.verdict.(merge.Refused); refused {
		for q, n := range v.saved {
			if v.nodes[q].gone {
				v.Size++
			}
			v.nodes[q] = n
		}
	}
	v.Trial, v.Pick, v.saved, v.verdict = nil, nil, nil, nil
}

// WordOf returns the word that a state is known by.
func (v *View) WordOf(q automata.State) automata.Word {
	if w, named := v.names[q]; named {
		return w
	}
	w := make(automata.Word, 0, 16) // which most words fit
	for ; q != 0; q = v.tree.Parent[q] {
		w = append(w, v.tree.Letter[q])
	}
	slices.Reverse(w)
	return w
}

// blue returns the successors of RED states that are not RED, and the state on trial.
func (v *View) blue() (blue []automata.State) {
	for _, q := range v.Red {
		for _, e := range v.nodes[q].edges {
			if !v.nodes[e.To].red && !v.nodes[q].gone {
				blue = append(blue, e.To)
			}
		}
	}
	if _, kept := v.verdict.(merge.Kept); v.Trial != nil && v.Pick == nil && !kept {
		blue = append(blue, v.Trial.Blue)
	}
	slices.Sort(blue)
	return slices.Compact(blue)
}

// Run returns the state that a word leads to, or NoState.
func (v *View) Run(w automata.Word) automata.State {
	q := automata.State(0)
	for _, a := range w {
		i := slices.IndexFunc(v.nodes[q].edges, func(e merge.Edge) bool { return e.Letter == a })
		if i < 0 {
			return automata.NoState
		}
		q = v.nodes[q].edges[i].To
	}
	return q
}

// Accepts reports what the automaton says of a word at this moment.
func (v *View) Accepts(w automata.Word) bool {
	q := v.Run(w)
	return q != automata.NoState && v.nodes[q].accepting
}
