package scene

import (
	"slices"

	"pupil/automata"
	"pupil/learner"
)

// Tree is the discrimination tree, with the moves that sifting has decided.
type Tree struct {
	Nodes  []TreeNode       // by learner.TreeNode
	States []TreeState      // by state
	Sift   *learner.Sift    // the word on its way down, or the last one
	At     learner.TreeNode // where that word is

	letters int
	next    []automata.State
}

// A TreeNode is a leaf with a state, or else a suffix with up to two children.
type TreeNode struct {
	Parent  learner.TreeNode
	In, Out learner.TreeNode // TreeRoot where there is none
	Suffix  automata.Word
	State   automata.State // NoState unless it is a leaf
}

// A TreeState is a state that the tree has found.
type TreeState struct {
	Access    automata.Word
	Accepting bool
}

func newTree(letters int) *Tree {
	return &Tree{Nodes: []TreeNode{{State: automata.NoState}}, letters: letters}
}

// apply returns how to take the event back.
func (t *Tree) apply(event learner.Event) (undo func()) {
	sift, at := t.Sift, t.At
	move, was := -1, automata.NoState
	decide := func(from automata.State, a automata.Letter, to automata.State) {
		if from != automata.NoState {
			move = int(from)*t.letters + int(a)
			was, t.next[move] = t.next[move], to
		}
	}
	var prune func()
	switch e := event.(type) {
	case learner.SiftBegun:
		t.Sift, t.At = &e.Sift, e.Node
		decide(e.From, e.Letter, automata.NoState)
	case learner.Descended:
		t.At = e.Node
	case learner.Sifted:
		t.At = e.Node
		decide(e.From, e.Letter, e.To)
	case learner.LeafAdded:
		prune = t.growthUnder(e.Parent)
		t.addLeaf(e.Leaf, e.In)
	case learner.LeafSplit:
		prune = t.growthUnder(e.Node)
		t.Nodes[e.Node].Suffix, t.Nodes[e.Node].State, t.Sift, t.At = e.Suffix, automata.NoState, nil, e.New.Node
		accepting := t.States[e.Old.State].Accepting
		t.addLeaf(e.Old, accepting)
		t.addLeaf(e.New, accepting)
		decide(e.From, e.Letter, e.New.State)
	}
	return func() {
		if t.Sift, t.At = sift, at; move >= 0 {
			t.next[move] = was
		}
		if prune != nil {
			prune()
		}
	}
}

// growthUnder returns how to take back the leaves that a node is about to get.
func (t *Tree) growthUnder(n learner.TreeNode) (prune func()) {
	node, nodes, states := t.Nodes[n], len(t.Nodes), len(t.States)
	return func() {
		t.Nodes[n] = node
		t.Nodes, t.States, t.next = t.Nodes[:nodes], t.States[:states], t.next[:states*t.letters]
	}
}

func (t *Tree) addLeaf(leaf learner.Leaf, accepting bool) {
	for len(t.Nodes) <= int(leaf.Node) {
		t.Nodes = append(t.Nodes, TreeNode{})
	}
	t.Nodes[leaf.Node] = TreeNode{Parent: leaf.Parent, State: leaf.State}
	if leaf.In {
		t.Nodes[leaf.Parent].In = leaf.Node
	} else {
		t.Nodes[leaf.Parent].Out = leaf.Node
	}
	if int(leaf.State) == len(t.States) {
		t.States = append(t.States, TreeState{leaf.Access, accepting})
		t.next = append(t.next, slices.Repeat([]automata.State{automata.NoState}, t.letters)...)
	}
}

// A TreeRow is a node in a listing of the tree.
type TreeRow struct {
	Node   learner.TreeNode
	OnPath bool // the sifted word passed it
}

// Rows lists the nodes from the root down, In before Out, and finds At among them.
func (t *Tree) Rows() (rows []TreeRow, at int) {
	onPath := map[learner.TreeNode]bool{learner.TreeRoot: true}
	for n := t.At; n != learner.TreeRoot; n = t.Nodes[n].Parent {
		onPath[n] = true
	}
	for open := []learner.TreeNode{learner.TreeRoot}; len(open) > 0; {
		n := open[len(open)-1]
		if open = open[:len(open)-1]; n == t.At {
			at = len(rows)
		}
		rows = append(rows, TreeRow{n, onPath[n]})
		for _, child := range []learner.TreeNode{t.Nodes[n].Out, t.Nodes[n].In} {
			if child != learner.TreeRoot {
				open = append(open, child)
			}
		}
	}
	return rows, at
}

// Branches returns the lines that lead to a node in the listing of Rows.
func (t *Tree) Branches(n learner.TreeNode) (lines string) {
	for more, last := "├─", "╰─"; n != learner.TreeRoot; n, more, last = t.Nodes[n].Parent, "│ ", "  " {
		if sibling := t.Nodes[t.Nodes[n].Parent].Out; sibling != n && sibling != learner.TreeRoot {
			lines = more + lines
		} else {
			lines = last + lines
		}
	}
	return lines
}
