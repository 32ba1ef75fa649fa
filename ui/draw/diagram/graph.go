// Package diagram draws automata as state diagrams in character cells.
//
// Layout puts the states on a lattice by a small search and routes each edge
// cell by cell. Where that does not fit the pane it makes the states smaller,
// shortens labels, hides the sink, pans, and at last shows a transition table.
// The Picture that it returns is drawn, with any highlights, without searching again.
//
// Every drawing keeps to one grammar, so that it can be read in just one way:
// a label stands at the tail of its edge, lines that meet after their labels
// share a target, and a horizontal line passes under a vertical one with a gap.
package diagram

import (
	"crypto/sha256"
	"reflect"
	"slices"
	"strconv"

	"pupil/automata"
)

// A Graph is an automaton to draw. Unlike a DFA it may lack moves.
type Graph struct {
	Alphabet *automata.Alphabet
	Start    automata.State
	States   []Node
	Next     []automata.State  // as in automata.DFA; automata.NoState where there is no edge
	Outputs  []automata.Output // of a Mealy machine, as in Next; automata.NoOutput where unknown
	// NFA is set if there may be several starts, and targets for a move. Start and Next then hold the first of each.
	NFA *automata.NFA
}

// Equal reports whether two graphs over one alphabet are sure to look the same.
func (g Graph) Equal(h Graph) bool {
	return g.Start == h.Start && slices.Equal(g.States, h.States) && slices.Equal(g.Next, h.Next) &&
		slices.Equal(g.Outputs, h.Outputs) && reflect.DeepEqual(g.NFA, h.NFA)
}

// A Node is a state of a Graph.
type Node struct {
	Name      string // what is shown
	Key       string // identifies the state from one graph to the next; unique in a graph
	Accepting bool
	Pending   bool // its missing moves are undecided, rather than absent
}

// A Move is one entry of the transition function.
type Move struct {
	From   automata.State
	Letter automata.Letter
}

// An Edge is all the moves from one state to another.
type Edge struct {
	From, To automata.State
	Letters  []automata.Letter
	Label    string // the letters as a list with ranges, or "any" or "else"
}

// longestKey bounds a key, which would otherwise grow with the depth of its state.
const longestKey = 128

// FromDFA names the states q0, q1, … and keys each by the Key of its least
// access word, digested where that is very long.
func FromDFA(d *automata.DFA) Graph {
	g := Graph{d.Alphabet, d.Start, make([]Node, d.Len()), d.Next, d.Outputs, nil}
	for q := range g.States {
		name := "q" + strconv.Itoa(q)
		g.States[q] = Node{Name: name, Key: "\xff\xff" + name, Accepting: d.Accepting[q]}
	}
	g.States[d.Start].Key = automata.Word{}.Key()
	for _, arrival := range g.breadthFirst(g.Start, make([]bool, d.Len())) {
		key := g.States[arrival.From].Key + automata.Word{arrival.Letter}.Key()
		if len(key) > longestKey {
			digest := sha256.Sum256([]byte(key))
			key = string(digest[:])
		}
		g.States[arrival.to].Key = key
	}
	return g
}

func (g Graph) moves(q automata.State) []automata.State {
	k := g.Alphabet.Len()
	return g.Next[int(q)*k:][:k]
}

func (g Graph) has(q automata.State) bool { return q >= 0 && int(q) < len(g.States) }

// target returns where a move leads, or NoState if the graph has no such move.
func (g Graph) target(m Move) automata.State {
	if !g.has(m.From) || int(m.Letter) >= g.Alphabet.Len() {
		return automata.NoState
	}
	return g.moves(m.From)[m.Letter]
}

// An arrival is a move with one of its targets.
type arrival struct {
	Move
	to automata.State
}

// breadthFirst returns, in order, the move that first reaches each state not yet seen, and marks it seen.
func (g Graph) breadthFirst(root automata.State, seen []bool) []arrival {
	var arrivals []arrival
	seen[root] = true
	for queue := []automata.State{root}; len(queue) > 0; queue = queue[1:] {
		for a, q := range g.leaving(queue[0]) {
			if !seen[q] {
				seen[q] = true
				queue, arrivals = append(queue, q), append(arrivals, arrival{Move{queue[0], a}, q})
			}
		}
	}
	return arrivals
}

// Edges merges parallel moves. The result is ordered by source, then by first letter.
func (g Graph) Edges() []Edge {
	edges := g.unlabelledEdges()
	if len(edges) > 0 {
		for i, a := range newScene(g, automata.NoState).labelled(pageWording, false).arcs {
			edges[i].Label = a.label
		}
	}
	return edges
}

// EdgeCount is the length of Edges, without the cost of their labels.
func (g Graph) EdgeCount() (count int) {
	latest := make([]automata.State, len(g.States)) // by target: one more than the last state with an edge to it
	for q := range automata.State(len(g.States)) {
		for _, to := range g.leaving(q) {
			if latest[to] != q+1 {
				latest[to] = q + 1
				count++
			}
		}
	}
	return count
}

func (g Graph) unlabelledEdges() []Edge {
	edges := make([]Edge, 0, g.EdgeCount())
	latest := make([]int, len(g.States)) // by target: one more than the index of its latest edge
	for q := range automata.State(len(g.States)) {
		first := len(edges)
		for a, to := range g.leaving(q) {
			if latest[to] <= first {
				edges = append(edges, Edge{From: q, To: to})
				latest[to] = len(edges)
			}
			e := &edges[latest[to]-1]
			e.Letters = append(e.Letters, a)
		}
	}
	return edges
}

// sink returns a state other than the start that rejects and is never left, or NoState.
// A Mealy machine has none, as the moves into such a state have outputs to show, and an NFA needs none.
func (g Graph) sink() automata.State {
	for q := range automata.State(len(g.States)) {
		stays := g.Outputs == nil && g.NFA == nil && q != g.Start && !g.States[q].Accepting && g.Alphabet.Len() > 0
		for _, to := range g.moves(q) {
			stays = stays && to == q
		}
		if stays {
			return q
		}
	}
	return automata.NoState
}

// Title is the name as it is drawn: a pending state ends in a question mark.
func (n Node) Title() string {
	if n.Pending {
		return n.Name + "?"
	}
	return n.Name
}
