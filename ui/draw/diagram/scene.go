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
	arcs   []arc
	legend []string
}

// An arc is an edge between two nodes of a scene.
type arc struct {
	from, to int
	letters  []automata.Letter
	label    string
	width    int  // of the label
	opposed  bool // another arc runs the other way
	spanning bool // it ends the least access word of its target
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
	arrival := make([]Move, len(g.States))
	for q := range arrival {
		arrival[q].From = automata.NoState
	}
	for _, m := range g.breadthFirst() {
		arrival[g.target(m)] = m
	}
	for _, e := range g.Edges() {
		if e.To != hidden {
			s.arcs = append(s.arcs, arc{
				from: s.node(e.From), to: s.node(e.To), letters: e.Letters,
				opposed:  e.From != e.To && slices.Contains(g.moves(e.To), e.From),
				spanning: arrival[e.To].From == e.From,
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

// isTree reports whether the scene is a prefix tree, perhaps with a few back
// arcs. A hypothesis is none, however sparse: it has or will have every move.
func (s *scene) isTree() bool {
	spanned := 1
	for _, a := range s.arcs {
		if a.spanning {
			spanned++
		}
	}
	partial := false
	for _, q := range s.nodes {
		partial = partial || !s.graph.States[q].Pending && slices.Contains(s.graph.moves(q), automata.NoState)
	}
	return partial && spanned == len(s.nodes) && s.backArcs() <= len(s.nodes)/3
}
