package board

import (
	"slices"
	"sync"

	"pupil/learner/merge"
	"pupil/sessions/regular"
	"pupil/ui/document"
	"pupil/ui/draw/diagram"
	"pupil/ui/scene"
)

// placements puts automata on an unbounded page, and remembers the results.
type placements struct {
	searches sync.Map // from a Request's key to a func() diagram.Placement
}

// of searches only once, however many goroutines want the result.
func (p *placements) of(key uint64, g diagram.Graph, previous diagram.Placement) diagram.Placement {
	search, known := p.searches.Load(key)
	if !known {
		search, _ = p.searches.LoadOrStore(key, sync.OnceValue(func() diagram.Placement {
			return diagram.Place(g, previous)
		}))
	}
	return search.(func() diagram.Placement)()
}

// placement places the automaton after each of its milestones in turn, as Pictures
// does for a pane. It is empty if the automaton has outgrown them.
func (b *exported) placement() (placement diagram.Placement) {
	a := b.Automaton()
	if !isLegible(a.Graph) {
		return placement
	}
	r := b.Request(0, 0)
	for i, g := range r.graphs {
		// While the moves of the states that are there come in, the states keep still.
		if i > 0 && i == len(r.graphs)-1 && a.Kind == scene.Partial && len(g.States) == len(r.graphs[i-1].States) {
			break
		}
		placement = b.placements.of(r.keys[i], g, placement)
	}
	return placement
}

// A prefixTree is where merged states stay, since they have no milestones.
type prefixTree struct {
	seen      *regular.Step      // the latest that was looked at
	placement *diagram.Placement // nil if there is no tree by then, or it is too large to show whole
}

// placePrefixTree looks for the tree among the steps up to one. It may move the board.
func (b *exported) placePrefixTree(upTo *regular.Step) {
	if !b.Scene.Setup.Merges() {
		return
	}
	for step := upTo; step != nil && step != b.prefixTree.seen; step = step.Previous {
		if tree, built := step.Event.(merge.TreeBuilt); built && len(tree.Parent) <= excerptStates {
			b.Seek(step)
			b.prefixTree.placement = new(b.placement())
			break
		}
	}
	b.prefixTree.seen = upTo
}

// steadyPlacement is for one step after another.
func (b *exported) steadyPlacement() diagram.Placement {
	a := b.Automaton()
	if b.prefixTree.placement != nil && a.Kind == scene.Merged {
		return *b.prefixTree.placement
	}
	if _, finished := b.Scene.Finished(); finished || len(a.States) <= searchedStates {
		b.latest.Placement, b.latest.searched = b.placement(), len(a.States)
		return b.latest.Placement
	}
	return b.latest.follow(a.Graph)
}

// searchedStates bounds the automata whose places are searched for at each step.
const searchedStates = 16

// A growth is the placement of a larger automaton, step after step.
type growth struct {
	diagram.Placement
	searched int // the states that it had at the last search
}

// follow fits new states in, and searches afresh once there are half as many again.
func (g *growth) follow(graph diagram.Graph) diagram.Placement {
	isNew := func(n diagram.Node) bool {
		_, _, placed := g.At(n.Key)
		return !placed
	}
	switch {
	case !slices.ContainsFunc(graph.States, isNew):
	case 2*len(graph.States) > 3*g.searched:
		g.Placement, g.searched = diagram.Place(graph, diagram.Placement{}), len(graph.States)
	default:
		g.Placement = diagram.Extend(graph, g.Placement)
	}
	return g.Placement
}

// mostDrawn bounds the states of a diagram among other things on a page.
const mostDrawn = 50

func isLegible(g diagram.Graph) bool {
	return len(g.States) <= mostDrawn && g.EdgeCount() <= 2*mostDrawn
}

// pageAutomaton fits the automaton's panel to a page, which cannot pan. Only a slide has what the step lights.
func (b *exported) pageAutomaton(onSlide bool) document.Panel {
	a := b.Automaton()
	excerpted := a.Kind == scene.Merged && len(a.States) > excerptStates
	if !excerpted && !isLegible(a.Graph) {
		tooLarge := document.Faint("It is too large to draw here; --what automaton exports it alone.")
		return document.Panel{Title: b.automatonTitle(a), Blocks: []document.Block{tooLarge}}
	}
	p := b.automatonPanel(usualWidth)
	d := p.Blocks[0].(document.Diagram)
	switch {
	case excerpted:
		d.Graph, d.Marks = excerpt(d.Graph, d.Marks)
		if onSlide { // elsewhere it is placed as it is drawn
			d.Placement = b.latest.follow(d.Graph)
		}
		p = p.Footed(moreStates)
	case onSlide:
		d.Placement = b.steadyPlacement()
	default:
		d.Placement, p.Footer = b.placement(), nil
	}
	if !onSlide {
		d.Marks = diagram.Marks{}
	}
	p.Blocks[0] = d
	return p
}
