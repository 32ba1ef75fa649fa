package diagram

import (
	"math"
	"slices"

	"pupil/ui/draw"
)

// What a route is charged for. A cell is about twice as tall as it is wide.
const (
	costAcross     = 2
	costDown       = 4
	costBend       = 8
	costBrush      = 4 // running right beside something else
	costOffMiddle  = 5 // meeting a box at a corner
	costSharedSide = 4
	costJoin       = 22
	costLongLoop   = 20 // a loop that needs more than one row
	costCrossing   = 90
	unreachable    = math.MaxInt32 / 4 // leaves room to add to it
)

// A router finds cheapest routes by A* over pairs of a cell and the heading in
// which it is entered. Its storage is reused from one search to the next.
type router struct {
	visits []visit // by cell and heading
	search uint32
	queue  queue
	tails  []tail
	path   []step
	work   int // visits expanded so far: a measure of effort that no clock disturbs
}

type visit struct {
	search uint32 // the rest is valid only in this search
	cost   int32
	from   int32 // the visit before, or the complement of the index of a tail
}

func (s step) id() int   { return s.at*int(headings) + int(s.heading) }
func stepOf(id int) step { return step{id / int(headings), heading(id % int(headings))} }

// wireUp routes the arcs in order, for less than a limit. If it cannot, it
// blames the arc at which it stopped; if it can, the one that was dearest.
func (r *router) wireUp(sh *sheet, order []int, limit int) (blamed int, ok bool) {
	dearest := -1
	for _, arc := range order {
		before := sh.cost
		switch a := sh.arcs[arc]; {
		case sh.tree && a.spanning:
			sh.putBranch(arc)
		case a.isLoop() && sh.putLoop(arc):
		case !r.route(sh, arc, limit-sh.cost):
			return arc, false
		}
		if sh.cost-before > dearest {
			blamed, dearest = arc, sh.cost-before
		}
	}
	return blamed, sh.cost < limit
}

// route finds the cheapest way for an arc below a limit, and draws it.
func (r *router) route(sh *sheet, arc, limit int) bool {
	a := sh.arcs[arc]
	if need := len(sh.cells) * int(headings); len(r.visits) < need {
		r.visits = make([]visit, need)
	}
	r.search++
	r.queue = r.queue[:0]
	goal := sh.goalArea(a)
	reach := func(s step, cost, from int) {
		v := &r.visits[s.id()]
		if u := sh.cells[s.at].use; u != free && u != stroke || v.search == r.search && int(v.cost) <= cost {
			return
		}
		*v = visit{r.search, int32(cost), int32(from)}
		x, y := sh.point(s.at)
		if estimate := cost + distance(goal, x, y); estimate < limit {
			r.queue.push(estimate, s.id())
		}
	}
	r.tails = sh.tails(r.tails[:0], a)
	for i, t := range r.tails {
		reach(step{t.next, t.port.heading}, t.cost, ^i)
	}
	last := -1
	for len(r.queue) > 0 {
		estimate, id := r.queue.pop()
		if estimate >= limit {
			break
		}
		r.work++
		s, cost := stepOf(id), int(r.visits[id].cost)
		if total := cost + sh.endCost(a, s); total < limit {
			last, limit = id, total
		}
		for _, h := range [...]heading{s.heading, (s.heading + 1) % headings, (s.heading + 3) % headings} {
			if extra := sh.passCost(s, h); extra != unreachable {
				reach(step{s.at + sh.stride(h), h}, cost+extra, id)
			}
		}
	}
	if last < 0 {
		return false
	}
	r.path = r.path[:0]
	for ; last >= 0; last = int(r.visits[last].from) {
		r.path = append(r.path, stepOf(last))
	}
	slices.Reverse(r.path)
	sh.cost += limit
	sh.putTail(arc, r.tails[^last])
	return sh.putPath(arc, r.path)
}

// goalArea surrounds every cell in which an arc might end.
func (sh *sheet) goalArea(a arc) draw.Rect {
	box := sh.boxes[a.to]
	left, top, right, bottom := box.X-1, box.Y-1, box.X+box.W, box.Y+box.H
	for i, other := range sh.arcs {
		if other.to != a.to {
			continue
		}
		for _, s := range sh.wires[i].steps {
			if sh.cells[s.at].open {
				x, y := sh.point(s.at)
				left, top, right, bottom = min(left, x), min(top, y), max(right, x), max(bottom, y)
			}
		}
	}
	return draw.Rect{X: left, Y: top, W: right - left + 1, H: bottom - top + 1}
}

// distance is the least that it costs to get from (x, y) into an area.
func distance(area draw.Rect, x, y int) int {
	across, down := max(area.X-x, x-area.X-area.W+1, 0), max(area.Y-y, y-area.Y-area.H+1, 0)
	cost := costAcross*across + costDown*down
	if across > 0 && down > 0 {
		cost += costBend
	}
	return cost
}

// brushCost charges for running beside whatever is in a cell.
func (sh *sheet) brushCost(at int) int {
	if sh.isBlank(at) {
		return 0
	}
	return costBrush
}

// isPastGap reports whether a step comes out from under a vertical line. It
// must then go straight on, or the two halves would not be seen as one line.
func (sh *sheet) isPastGap(s step) bool {
	return s.heading.horizontal() && sh.cells[s.at-sh.stride(s.heading)].use == stroke
}

// passCost is the cost of going through a cell and leaving it in a heading.
func (sh *sheet) passCost(s step, out heading) int {
	at := s.at
	if c := sh.cells[at]; c.use == stroke {
		isLevel := func(c cell) bool { return c.use == crossing || c.use == stroke && c.links == level }
		if out == s.heading && (out.horizontal() && c.links == upright ||
			!out.horizontal() && c.links == level && isLevel(sh.cells[at-1]) && isLevel(sh.cells[at+1])) {
			return costCrossing
		}
		return unreachable
	}
	if out == s.heading {
		if out.horizontal() {
			return costAcross + sh.hugCost(at-sh.width) + sh.hugCost(at+sh.width)
		}
		return costDown + sh.brushCost(at-1) + sh.brushCost(at+1)
	}
	behind, cost := at+sh.stride(s.heading), costBend+costDown // behind is the side of the bend that has no line
	if out.horizontal() {
		behind, cost = at-sh.stride(out), costBend+costAcross
		if sh.cells[at+sh.stride(out)].use != free {
			return unreachable
		}
	}
	if sh.isPastGap(s) || sh.isBend(behind) {
		return unreachable
	}
	return cost + sh.brushCost(behind)
}

// hugCost charges for running above or below a cell. Rows are far enough apart
// for lines, but a line along a state looks like its border and blocks its ports.
func (sh *sheet) hugCost(at int) int {
	if sh.cells[at].use == body {
		return costAcross
	}
	return 0
}

// endCost is the cost of ending an arc in a cell, with an arrowhead or by joining another.
func (sh *sheet) endCost(a arc, s step) int {
	if sh.isPastGap(s) {
		return unreachable
	}
	if c := sh.cells[s.at]; c.use == stroke {
		if !c.open || sh.arcs[c.owner].to != a.to || a.isLoop() || !sh.canJoin(s) {
			return unreachable
		}
		return costJoin
	}
	if ahead := sh.cells[s.at+sh.stride(s.heading)]; ahead.use != body || int(ahead.owner) != a.to {
		return unreachable
	}
	x, y := sh.point(s.at)
	box := sh.boxes[a.to]
	cost := sh.portCost(a, box, x, y, s.heading)
	if !s.heading.horizontal() {
		if !takesVertical(box, x) {
			return unreachable
		}
		cost += sh.brushCost(s.at-1) + sh.brushCost(s.at+1)
	}
	if a.isLoop() {
		cost += costLongLoop
	}
	return cost
}

// canJoin reports whether a junction would be legible: three arms, a blank on
// the fourth side, and neither a label nor a gap right beside it.
func (sh *sheet) canJoin(s step) bool {
	arms := sh.cells[s.at].links | s.heading.reverse().link()
	for _, side := range [...]int{s.at - 1, s.at + 1} {
		if u := sh.cells[side].use; u == crossing || u == text {
			return false
		}
	}
	return arms.count() == 3 && sh.isBlank(sh.bareSide(s.at, arms))
}

// bareSide returns the neighbour of a junction to which no arm points.
func (sh *sheet) bareSide(at int, arms links) int {
	h := east
	for arms&h.link() != 0 {
		h++
	}
	return at + sh.stride(h)
}

// putPath draws what the search found. The search cannot see the arc's own
// cells, so this reports whether the path kept clear of them.
func (sh *sheet) putPath(arc int, path []step) bool {
	for i, s := range path[:len(path)-1] {
		switch c := &sh.cells[s.at]; {
		case c.use == free:
			sh.putStroke(arc, s, s.heading.reverse().link()|path[i+1].heading.link(), !sh.arcs[arc].isLoop())
		case c.use == stroke && int(c.owner) != arc:
			*c = cell{use: crossing, links: upright}
			sh.crossings++
			sh.addStep(arc, s)
		default:
			return false
		}
	}
	end := path[len(path)-1]
	c := &sh.cells[end.at]
	if c.use == free {
		sh.putTip(arc, end)
		return true
	}
	if c.use != stroke || int(c.owner) == arc || !sh.canJoin(end) {
		return false
	}
	c.links |= end.heading.reverse().link()
	c.open = false
	sh.keepBlank(sh.bareSide(end.at, c.links))
	trunk := sh.wires[c.owner].steps
	shared := trunk[slices.IndexFunc(trunk, func(s step) bool { return s.at == end.at }):]
	sh.wires[arc].steps = append(sh.wires[arc].steps, shared...)
	return true
}

// A queue is a binary heap of visits, each packed with its estimate into one
// word, which spares the allocation that container/heap makes for every item.
type queue []uint64

func (q *queue) push(estimate, id int) {
	item := uint64(estimate)<<32 | uint64(id)
	heap := append(*q, item)
	i := len(heap) - 1
	for ; i > 0 && heap[(i-1)/2] > item; i = (i - 1) / 2 {
		heap[i] = heap[(i-1)/2]
	}
	heap[i], *q = item, heap
}

func (q *queue) pop() (estimate, id int) {
	heap := *q
	top, item := heap[0], heap[len(heap)-1]
	i, n := 0, len(heap)-1
	for child := 1; child < n; child = 2*i + 1 {
		if child+1 < n && heap[child+1] < heap[child] {
			child++
		}
		if item <= heap[child] {
			break
		}
		heap[i], i = heap[child], child
	}
	heap[i], *q = item, heap[:n]
	return int(top >> 32), int(uint32(top))
}
