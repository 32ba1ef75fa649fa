package format

import (
	"cmp"
	"slices"
	"strings"
)

// A dotGraph is a drawing after Graphviz's rules for defaults and subgraphs,
// with only the attributes that can mean something in an automaton.
type dotGraph struct {
	source
	nodes    []dotNode
	edges    []dotEdge
	labels   []string // raw, until settleEdges makes them what is shown; the first is ""
	nodeIDs  map[string]int32
	labelOf  map[string]int32 // by raw text, since few labels serve many edges
	name     string
	replaced int32 // the offset of an arrow whose label takes the place of another
}

type dotNode struct {
	name                      string
	label, shape, style, tint string // label is raw
	peripheries               string
	final, root               bool
}

type dotEdge struct {
	from, to, offset int32
	edgeLook
}

// An edgeLook holds an edge's attributes.
type edgeLook struct {
	label, sideLabel   int32
	hidden, back, both bool
}

func (g *dotGraph) node(name string, defaults *dotNode) int32 {
	if len(g.edges) > 0 { // most files list a node's edges together
		if tail := g.edges[len(g.edges)-1].from; g.nodes[tail].name == name {
			return tail
		}
	}
	id, ok := g.nodeIDs[name]
	if !ok {
		id = int32(len(g.nodes))
		g.nodeIDs[name], g.nodes = id, append(g.nodes, *defaults)
		g.nodes[id].name = name
	}
	return id
}

// settleEdges leaves one edge for each arrowhead that is seen, with the label that is seen.
func (g *dotGraph) settleEdges() {
	g.edges = slices.DeleteFunc(g.edges, func(e dotEdge) bool { return e.hidden })
	for i := range len(g.edges) {
		e := &g.edges[i]
		e.label = cmp.Or(e.label, e.sideLabel)
		raw := g.labels[e.label]
		if len(raw) <= maxSymbolBytes && strings.Contains(raw, `\`) && strings.ContainsAny(raw, "GTHE") {
			e.label = g.label(withNames(raw, g.name, g.nodes[e.from].name, g.nodes[e.to].name))
		}
		turned := *e
		turned.from, turned.to = e.to, e.from
		if e.back {
			*e = turned
		} else if e.both {
			g.edges = append(g.edges, turned)
		}
	}
	for i, raw := range g.labels {
		g.labels[i] = labelText(raw)
	}
}

func (n *dotNode) set(attrs []attribute) {
	for _, attr := range attrs {
		// Only the start says anything, and a default is searched once for each node.
		value := attr.value[:min(len(attr.value), 200)]
		switch attr.key {
		case "label":
			n.label = value
		case "shape":
			n.shape = strings.ToLower(strings.TrimSpace(value))
		case "style":
			n.style = value
		case "color", "fillcolor":
			n.tint = value
		case "peripheries":
			n.peripheries = value
		case "is_final", "accepting":
			n.final = strings.EqualFold(value, "true")
		case "root", "is_start", "initial":
			n.root = strings.EqualFold(value, "true")
		}
	}
}

// look returns e with the attributes set.
func (g *dotGraph) look(e edgeLook, attrs []attribute) edgeLook {
	for _, attr := range attrs {
		value := attr.value
		switch attr.key {
		case "label":
			e.label = g.label(value)
		case "xlabel", "taillabel", "headlabel", "texlbl":
			e.sideLabel = g.label(value)
		case "style":
			e.hidden = strings.Contains(value, "invis")
		case "dir":
			e.back, e.both = value == "back", value == "both"
		}
	}
	return e
}

func (g *dotGraph) label(raw string) int32 {
	label, ok := g.labelOf[raw]
	if !ok {
		label = int32(len(g.labels))
		g.labelOf[raw], g.labels = label, append(g.labels, raw)
	}
	return label
}
