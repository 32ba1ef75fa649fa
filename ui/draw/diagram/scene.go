package diagram

import (
	"slices"

	"pupil/automata"
	"pupil/ui/draw"
)

// A scene is the part of a graph that is drawn, with the text of its labels.
// Its nodes are numbered without a gap, whether or not a sink is hidden.
type scene struct {
	graph  Graph
	hidden automata.State
	nodes  []automata.State
	start  int
	roots  []int // the start, then nodes from which those that it cannot reach are reached
	arcs   []arc
	legend []string
	grown  int // by how many rows a box reaches further up and down, and twice as far sideways
}

// An arc is an edge between two nodes of a scene.
type arc struct {
	from, to int
	letters  []automata.Letter
	label    string
	width    int  // of the label
	opposed  bool // another arc runs the other way
	spanning bool // it is the first way to its target from a root
}

func (a arc) isLoop() bool { return a.from == a.to }

// newScene leaves out one state, which may be NoState. Its arcs have no labels yet.
func newScene(g Graph, hidden automata.State) *scene {
	s := &scene{graph: g, hidden: hidden}
	for q := range automata.State(len(g.States)) {
		if q != hidden {
			s.nodes = append(s.nodes, q)
		}
	}
	s.start = s.node(g.Start)
	parents, seen := slices.Repeat([]automata.State{automata.NoState}, len(g.States)), make([]bool, len(g.States))
	for _, root := range append([]automata.State{g.Start}, s.nodes...) {
		if !seen[root] {
			s.roots = append(s.roots, s.node(root))
			for _, m := range g.breadthFirst(root, seen) {
				parents[m.to] = m.From
			}
		}
	}
	edges := g.unlabelledEdges()
	s.arcs = make([]arc, 0, len(edges))
	for _, e := range edges {
		if e.To != hidden {
			s.arcs = append(s.arcs, arc{
				from: s.node(e.From), to: s.node(e.To), letters: e.Letters,
				opposed:  e.From != e.To && g.joins(e.To, e.From),
				spanning: parents[e.To] == e.From,
			})
		}
	}
	return s
}

// node returns the number of a state that is not hidden.
func (s *scene) node(q automata.State) int {
	if s.hidden != automata.NoState && q > s.hidden {
		return int(q) - 1
	}
	return int(q)
}

func (s *scene) state(node int) Node { return s.graph.States[s.nodes[node]] }

// note says what the scene leaves out.
func (s *scene) note() string {
	if s.hidden == automata.NoState {
		return ""
	}
	return "sink " + s.graph.States[s.hidden].Name + " hidden"
}

// footer packs the legend and the note into lines, the note in the given style.
func (s *scene) footer(width int, noteStyle draw.Style) []draw.Line {
	const gap = "   "
	var lines []draw.Line
	add := func(text string, style draw.Style) {
		if last := len(lines) - 1; last >= 0 && lines[last].Width()+len(gap)+draw.Width(text) <= width {
			lines[last] = lines[last].Add(gap, draw.Plain).Add(text, style)
			return
		}
		lines = append(lines, draw.Text(text, style).Wrap(width)...)
	}
	for _, entry := range s.legend {
		add(entry, draw.Plain)
	}
	if note := s.note(); note != "" {
		add(note, noteStyle)
	}
	return lines
}

// widestLabel ignores loops, whose labels need no room between columns.
func (s *scene) widestLabel() int {
	widest := 1
	for _, a := range s.arcs {
		if !a.isLoop() {
			widest = max(widest, a.width)
		}
	}
	return widest
}

// backArcs counts the arcs, loops aside, that keep the scene from being a tree.
func (s *scene) backArcs() (count int) {
	for _, a := range s.arcs {
		if !a.spanning && !a.isLoop() {
			count++
		}
	}
	return count
}

// fewestCutTree is the size from which a graph without back arcs, whose missing
// moves are all pending, is the top of a prefix tree rather than an early hypothesis.
const fewestCutTree = 10

// isPartial reports whether the scene comes from a prefix tree. A hypothesis
// does not, however sparse it is: it has or will have every move, or is an NFA.
func (s *scene) isPartial() bool {
	if s.graph.NFA != nil {
		return false
	}
	pending := false
	for _, q := range s.nodes {
		if s.graph.States[q].Pending {
			pending = true
		} else if slices.Contains(s.graph.moves(q), automata.NoState) {
			return true
		}
	}
	return pending && len(s.nodes) >= fewestCutTree && s.backArcs() == 0
}

// isTree reports whether the scene is a prefix tree with at most a few back arcs.
func (s *scene) isTree() bool { return s.isPartial() && s.backArcs() <= len(s.nodes)/3 }
