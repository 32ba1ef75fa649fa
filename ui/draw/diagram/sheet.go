package diagram

import (
	"math/bits"

	"pupil/automata"
	"pupil/ui/draw"
)

// A heading is a direction of travel.
type heading uint8

const (
	east heading = iota
	south
	west
	north
	headings
)

func (h heading) reverse() heading { return (h + 2) % headings }
func (h heading) horizontal() bool { return h%2 == 0 }

// links is the set of sides through which a line leaves a cell.
type links uint8

const (
	level   = links(1<<east | 1<<west)
	upright = links(1<<north | 1<<south)
)

func (h heading) link() links { return 1 << h }
func (l links) count() int    { return bits.OnesCount8(uint8(l)) }
func (l links) bends() bool   { return l&level != 0 && l&upright != 0 }

// A use is what a cell of a sheet holds.
type use uint8

const (
	free     use = iota
	margin       // stays blank, to keep its neighbour legible
	body         // part of a state
	stroke       // part of one line, or of lines that have merged
	crossing     // a vertical line over a horizontal one
	text         // part of a label
	tip          // an arrowhead
)

type cell struct {
	use   use
	links links
	open  bool  // a line with the same target may join this one here
	owner int32 // the node of a body, the arc of a stroke
}

// A step is one cell of a wire, with the heading in which the wire enters it.
type step struct {
	at      int
	heading heading
}

// A wire is the route of an arc. A step on a state's body is a mark in its border.
type wire struct {
	steps []step // from tail to head, with whatever it shares with other wires
	label int    // the first cell of the label
}

// A sheet is the grid on which arcs are routed. Its outermost cells are a
// margin, so that every usable cell has four neighbours.
type sheet struct {
	*scene
	geometry
	strides   [headings]int
	cells     []cell
	wires     []wire // by arc
	cost      int
	crossings int
	routed    int // arcs
}

// newSheet puts the states and the start arrow on a sheet, reusing the storage of spare, which may be nil.
func newSheet(s *scene, g geometry, spare *sheet) *sheet {
	sh := &sheet{scene: s, geometry: g, wires: make([]wire, len(s.arcs))}
	sh.strides = [headings]int{east: 1, south: g.width, west: -1, north: -g.width}
	if spare != nil {
		sh.cells = spare.cells[:0]
		for i := range min(len(sh.wires), len(spare.wires)) {
			sh.wires[i].steps = spare.wires[i].steps[:0]
		}
	}
	sh.cells = append(sh.cells, make([]cell, g.width*g.height)...)
	for x := range g.width {
		sh.cells[x].use, sh.cells[sh.index(x, g.height-1)].use = margin, margin
	}
	for y := range g.height {
		sh.cells[sh.index(0, y)].use, sh.cells[sh.index(g.width-1, y)].use = margin, margin
	}
	for node, box := range g.boxes {
		for y := box.Y; y < box.Y+box.H; y++ {
			for x := box.X; x < box.X+box.W; x++ {
				sh.cells[sh.index(x, y)] = cell{use: body, owner: int32(node)}
			}
		}
	}
	for _, q := range s.graph.Starts() {
		at := sh.startTip(q)
		sh.cells[at].use, sh.cells[at-1].use = tip, tip
		sh.keepBlank(at - 2)
	}
	return sh
}

// startTip returns the cell of the head of the arrow into a start state.
func (sh *sheet) startTip(q automata.State) int {
	box := sh.boxes[sh.node(q)]
	return sh.index(box.X-1, middle(box))
}

func middle(box draw.Rect) int { return box.Y + box.H/2 }

func (sh *sheet) index(x, y int) int { return y*sh.width + x }

// point divides 32 bits, which is quicker than 64, as the router needs it for each step.
func (sh *sheet) point(at int) (x, y int) {
	y = int(uint32(at) / uint32(sh.width))
	return at - y*sh.width, y
}

// stride returns the distance between the index of a cell and that of its neighbour.
func (sh *sheet) stride(h heading) int { return sh.strides[h%headings] }

func (sh *sheet) isBlank(at int) bool { return sh.cells[at].use <= margin }

func (sh *sheet) keepBlank(at int) {
	if sh.cells[at].use == free {
		sh.cells[at].use = margin
	}
}

// isFree reports whether a run of cells in one row is on the sheet and unused.
func (sh *sheet) isFree(x, y, width int) bool {
	if x < 0 || x+width > sh.width {
		return false
	}
	for _, c := range sh.cells[sh.index(x, y):][:width] {
		if c.use != free {
			return false
		}
	}
	return true
}

// isBend reports whether a line turns or branches in a cell. Two of those side
// by side would seem to be connected, and in ASCII could not be told apart.
func (sh *sheet) isBend(at int) bool {
	return sh.cells[at].use == stroke && sh.cells[at].links.bends()
}

func (sh *sheet) putLabel(arc, at int) {
	sh.wires[arc].label = at
	for i := range sh.arcs[arc].width {
		sh.cells[at+i].use = text
	}
}

// putStroke adds to the line in a cell, and makes that the next step of an arc.
func (sh *sheet) putStroke(arc int, s step, l links, open bool) {
	c := &sh.cells[s.at]
	*c = cell{stroke, c.links | l, open, int32(arc)}
	sh.addStep(arc, s)
}

func (sh *sheet) addStep(arc int, s step) { sh.wires[arc].steps = append(sh.wires[arc].steps, s) }

// markBorder makes a cell of a state's border a step of an arc, if states have borders.
func (sh *sheet) markBorder(arc int, s step) {
	if sh.form == Boxes {
		sh.addStep(arc, s)
	}
}

// bounds returns the smallest area that holds everything drawn.
func (sh *sheet) bounds() draw.Rect {
	area := sh.boxes[sh.start]
	for at := range sh.cells {
		if !sh.isBlank(at) {
			area = union(area, sh.cellArea(at))
		}
	}
	return area
}

func (sh *sheet) cellArea(at int) draw.Rect {
	x, y := sh.point(at)
	return draw.Rect{X: x, Y: y, W: 1, H: 1}
}
