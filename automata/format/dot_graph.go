package format

import (
	"cmp"
	"slices"
	"strings"

	"gonum.org/v1/gonum/graph/formats/dot/ast"
)

// A dotGraph is a drawing after Graphviz's rules for defaults and subgraphs,
// with only the attributes that can mean something in an automaton.
type dotGraph struct {
	source
	nodes   []dotNode
	edges   []dotEdge
	labels  []string // what is shown; the first is ""
	nodeIDs map[string]int32
	labelOf map[string]int32 // by raw text, since few labels serve many edges
	arrows  []int32          // offsets of the batch's arrows that are yet to be read
}

type dotNode struct {
	name                      string
	label, shape, style, tint string // label is raw
	doubled, root             bool
}

type dotEdge struct {
	from, to, label int32
	offset          int32
}

// An edgeLook holds an edge's attributes.
type edgeLook struct {
	label, sideLabel   int32
	hidden, back, both bool
}

// dotDefaults are set by node [...] and edge [...] until their subgraph ends.
type dotDefaults struct {
	node dotNode
	edge edgeLook
}

func (s source) readGraph() (*dotGraph, error) {
	g := &dotGraph{source: s, nodeIDs: map[string]int32{}, labels: []string{""}, labelOf: map[string]int32{"": 0}}
	g.edges = make([]dotEdge, 0, min(strings.Count(s.text, "->"), maxMoves))
	scanner := dotScanner{source: s, lists: map[string][]*ast.Attr{}}
	defaults := dotDefaults{node: dotNode{label: `\N`}}
	for !scanner.closed {
		if len(g.nodes) > maxStates {
			return nil, s.errorf(s.at(scanner.next), "%v", errTooManyStates)
		}
		if e, ok := scanner.takePlainEdge(); ok {
			ends := []int32{g.node(e.tail, &defaults), g.node(e.head, &defaults)}
			if err := g.connect(ends[:1], ends[1:], g.look(defaults.edge, e.attrs), int32(e.arrow)); err != nil {
				return nil, err
			}
			continue
		}
		statements, err := scanner.statements()
		if err != nil {
			return nil, err
		}
		g.arrows = scanner.arrows
		if _, err := g.run(statements, &defaults); err != nil {
			return nil, err
		}
	}
	return g, nil
}

// run carries out statements and returns the nodes that they mention.
func (g *dotGraph) run(statements []ast.Stmt, defaults *dotDefaults) (mentioned []int32, err error) {
	for _, statement := range statements {
		switch st := statement.(type) {
		case *ast.AttrStmt:
			switch st.Kind {
			case ast.NodeKind:
				defaults.node.set(st.Attrs)
			case ast.EdgeKind:
				defaults.edge = g.look(defaults.edge, st.Attrs)
			}
		case *ast.NodeStmt:
			n := g.node(unquoteDOT(st.Node.ID), defaults)
			g.nodes[n].set(st.Attrs)
			mentioned = append(mentioned, n)
		case *ast.Subgraph:
			mentioned, err = g.vertex(mentioned, st, defaults)
		case *ast.EdgeStmt:
			mentioned, err = g.chain(mentioned, st, defaults)
		}
		if err != nil {
			return nil, err
		}
	}
	return mentioned, nil
}

func (g *dotGraph) node(name string, defaults *dotDefaults) int32 {
	id, ok := g.nodeIDs[name]
	if !ok {
		id = int32(len(g.nodes))
		g.nodeIDs[name], g.nodes = id, append(g.nodes, defaults.node)
		g.nodes[id].name = name
	}
	return id
}

// vertex appends the nodes at one end of an edge.
func (g *dotGraph) vertex(nodes []int32, v ast.Vertex, defaults *dotDefaults) ([]int32, error) {
	if n, ok := v.(*ast.Node); ok {
		return append(nodes, g.node(unquoteDOT(n.ID), defaults)), nil
	}
	local := *defaults
	inner, err := g.run(v.(*ast.Subgraph).Stmts, &local)
	slices.Sort(inner)
	return append(nodes, slices.Compact(inner)...), err
}

// chain carries out a statement such as a -> {b c} -> d, e and appends its nodes.
func (g *dotGraph) chain(nodes []int32, st *ast.EdgeStmt, defaults *dotDefaults) ([]int32, error) {
	look := g.look(defaults.edge, st.Attrs)
	tails, heads := len(nodes), len(nodes) // where the last two groups of nodes begin
	arrow := int32(-1)                     // the offset of the arrow between them
	nodes, err := g.vertex(nodes, st.From, defaults)
	for link := st.To; err == nil; link = link.To {
		if link == nil || link.Directed {
			if err = g.connect(nodes[tails:heads], nodes[heads:], look, arrow); link == nil || err != nil {
				break
			}
			tails, heads = heads, len(nodes)
			arrow, g.arrows = g.arrows[0], g.arrows[1:]
		}
		nodes, err = g.vertex(nodes, link.Vertex, defaults)
	}
	if arrow < 0 && err == nil { // only a list of nodes
		if len(st.Attrs) > maxMoves/max(1, len(nodes)-heads) {
			return nil, g.errorf(place{}, "a list of nodes sets more attributes than the limit of %d", maxMoves)
		}
		for _, n := range nodes[heads:] {
			g.nodes[n].set(st.Attrs)
		}
	}
	return nodes, err
}

func (g *dotGraph) connect(tails, heads []int32, look edgeLook, offset int32) error {
	if look.hidden || len(tails) == 0 {
		return nil
	}
	if len(heads) > (maxMoves-len(g.edges))/len(tails) {
		return g.errorf(g.at(int(offset)), "%v", errTooManyMoves)
	}
	label := cmp.Or(look.label, look.sideLabel)
	for _, tail := range tails {
		for _, head := range heads {
			if !look.back {
				g.edges = append(g.edges, dotEdge{tail, head, label, offset})
			}
			if look.back || look.both {
				g.edges = append(g.edges, dotEdge{head, tail, label, offset})
			}
		}
	}
	return nil
}

func (n *dotNode) set(attrs []*ast.Attr) {
	for _, attr := range attrs {
		value := unquoteDOT(attr.Val)
		value = value[:min(len(value), 200)] // only the start says anything, and a default is searched once for each node
		switch unquoteDOT(attr.Key) {
		case "label":
			n.label = value
		case "shape":
			n.shape = strings.ToLower(strings.TrimSpace(value))
		case "style":
			n.style = value
		case "color", "fillcolor":
			n.tint = value
		case "peripheries":
			n.doubled = value == "2"
		case "is_final", "accepting":
			n.doubled = strings.EqualFold(value, "true")
		case "root", "is_start", "initial":
			n.root = strings.EqualFold(value, "true")
		}
	}
}

// look returns e with the attributes set.
func (g *dotGraph) look(e edgeLook, attrs []*ast.Attr) edgeLook {
	for _, attr := range attrs {
		value := unquoteDOT(attr.Val)
		switch unquoteDOT(attr.Key) {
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
		g.labelOf[raw], g.labels = label, append(g.labels, labelText(raw))
	}
	return label
}

// unquoteDOT drops the quotes of an id, so that "a" and a are the same.
func unquoteDOT(id string) string {
	if len(id) >= 2 && id[0] == '"' {
		return id[1 : len(id)-1]
	}
	return id
}
