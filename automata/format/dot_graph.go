package format

import (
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
	labels  []dotLabel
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

type dotLabel struct {
	text   string
	offset int32 // of its first edge
}

// An edgeLook holds an edge's attributes.
type edgeLook struct {
	label, sideLabel   string // raw
	hidden, back, both bool
}

// dotDefaults are set by node [...] and edge [...] until their subgraph ends.
type dotDefaults struct {
	node dotNode
	edge edgeLook
}

func (s source) readGraph() (*dotGraph, error) {
	g := &dotGraph{source: s, nodeIDs: map[string]int32{}, labelOf: map[string]int32{}}
	g.edges = make([]dotEdge, 0, min(strings.Count(s.text, "->"), maxMoves))
	scanner := dotScanner{source: s}
	defaults := dotDefaults{node: dotNode{label: `\N`}}
	for !scanner.closed {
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
				defaults.edge.set(st.Attrs)
			}
		case *ast.NodeStmt:
			n := g.node(st.Node, defaults)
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

func (g *dotGraph) node(n *ast.Node, defaults *dotDefaults) int32 {
	name := unquoteDOT(n.ID)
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
		return append(nodes, g.node(n, defaults)), nil
	}
	local := *defaults
	inner, err := g.run(v.(*ast.Subgraph).Stmts, &local)
	slices.Sort(inner)
	return append(nodes, slices.Compact(inner)...), err
}

// chain carries out a statement such as a -> {b c} -> d, e and appends its nodes.
func (g *dotGraph) chain(nodes []int32, st *ast.EdgeStmt, defaults *dotDefaults) ([]int32, error) {
	look := defaults.edge
	look.set(st.Attrs)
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
		for _, n := range nodes[heads:] {
			g.nodes[n].set(st.Attrs[:min(len(st.Attrs), maxDepth)])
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
	raw := look.label
	if raw == "" {
		raw = look.sideLabel
	}
	label, ok := g.labelOf[raw]
	if !ok {
		label = int32(len(g.labels))
		g.labelOf[raw], g.labels = label, append(g.labels, dotLabel{labelText(raw), offset})
	}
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
			n.doubled = value != "0" && value != "1" && value != ""
		case "is_final", "accepting":
			n.doubled = strings.EqualFold(value, "true")
		case "root", "is_start", "initial":
			n.root = strings.EqualFold(value, "true")
		}
	}
}

func (e *edgeLook) set(attrs []*ast.Attr) {
	for _, attr := range attrs {
		value := unquoteDOT(attr.Val)
		switch unquoteDOT(attr.Key) {
		case "label":
			e.label = value
		case "xlabel", "taillabel", "headlabel", "texlbl":
			e.sideLabel = value
		case "style":
			e.hidden = strings.Contains(value, "invis")
		case "dir":
			e.back, e.both = value == "back", value == "both"
		}
	}
}

// unquoteDOT drops the quotes of an id, so that "a" and a are the same.
func unquoteDOT(id string) string {
	if len(id) >= 2 && id[0] == '"' {
		return id[1 : len(id)-1]
	}
	return id
}
