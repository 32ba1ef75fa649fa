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
	costAtCorner   = 7 // meeting the side of a box at its corner
	costOffCentre  = 3 // for each column from the middle of its top or bottom
	costSharedSide = 4
	costJoin       = 22
	costLongLoop   = 20 // a loop that needs more than one row
	costCrossing   = 90
	unreachable    = math.MaxInt32 / 4 // leaves room to add to it
)

// mostWork is the effort after which a router gives up on everything: some tenths of a second.
const mostWork = 6_000_000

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
	left   int32 // the least that the rest of the way can cost
	from   int32 // the visit before, or the complement of the index of a tail
}

func (s step) id() int   { return s.at*int(headings) + int(s.heading) }
func stepOf(id int) step { return step{id / int(headings), heading(id % int(headings))} }

// wireUp routes the arcs in order, for less than a limit and with no more than the tolerated
// crossings. It blames an arc that found no route, or else the one that was dearest.
func (r *router) wireUp(sh *sheet, order []int, limit, tolerated int) (blamed int, ok bool) {
	dearest := -1
	for _, arc := range order {
		limit -= sh.leastCost(sh.arcs[arc])
	}
	for _, arc := range order {
		before := sh.cost
		limit += sh.leastCost(sh.arcs[arc])
		switch a := sh.arcs[arc]; {
		case sh.tree && a.spanning:
			sh.putBranch(arc)
		case a.isLoop() && sh.putLoop(arc):
		case !r.route(sh, arc, limit-sh.cost):
			return arc, false
		}
		sh.routed++
		if sh.cost-before > dearest {
			blamed, dearest = arc, sh.cost-before
		}
		if sh.crossings > tolerated || r.work > mostWork {
			return blamed, false
		}
	}
	return blamed, sh.cost < limit
}

// leastCost is what an arc will cost even with nothing in its way, or a join if that is less.
// Setting it aside for arcs still to come ends a losing attempt early.
func (sh *sheet) leastCost(a arc) int {
	if a.isLoop() || sh.tree && a.spanning {
		return 0
	}
	from, to := sh.boxes[a.from], sh.boxes[a.to]
	across, down := max(to.X-from.X-from.W, from.X-to.X-to.W, 1)-1, max(to.Y-from.Y-from.H, from.Y-to.Y-to.H, 1)-1
	return min(costAcross*across+costDown*down, costDown+costJoin)
}

// route finds the cheapest way for an arc below a limit, and draws it.
func (r *router) route(sh *sheet, arc, limit int) bool {
	a := sh.arcs[arc]
	if need := len(sh.cells) * int(headings); len(r.visits) < need {
		r.visits = make([]visit, need)
	}
	r.search++
	r.queue.clear()
	goal := sh.goalArea(a)
	reach := func(s step, cost, from int) {
		v := &r.visits[s.id()]
		if u := sh.cells[s.at].use; u != free && u != stroke || v.search == r.search && int(v.cost) <= cost {
			return
		}
		x, y := sh.point(s.at)
		if left := distance(goal, x, y, s.heading); cost+left < limit {
			*v = visit{r.search, int32(cost), int32(left), int32(from)}
			r.queue.push(cost+left, s.id())
		}
	}
	r.tails = sh.tails(r.tails[:0], a)
	for i, t := range r.tails {
		reach(step{t.next, t.port.heading}, t.cost, ^i)
	}
	last := -1
	for estimate, id := r.queue.pop(); estimate < limit; estimate, id = r.queue.pop() {
		s, cost, left := stepOf(id), int(r.visits[id].cost), int(r.visits[id].left)
		if cost+left < estimate {
			continue // reached more cheaply since it was queued
		}
		r.work++
		if left == 0 {
			if total := cost + sh.endCost(a, s); total < limit {
				last, limit = id, total
			}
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
	area := draw.Rect{X: box.X - 1, Y: box.Y - 1, W: box.W + 2, H: box.H + 2}
	for i, other := range sh.arcs {
		if other.to != a.to {
			continue
		}
		for _, s := range sh.wires[i].steps {
			if sh.cells[s.at].open {
				area = union(area, sh.cellArea(s.at))
			}
		}
	}
	return area
}

// distance is the least that it costs to get into an area from (x, y), entered in a heading.
func distance(area draw.Rect, x, y int, h heading) int {
	toGo := [headings]int{
		east: area.X - x, south: area.Y - y, west: x - area.X - area.W + 1, north: y - area.Y - area.H + 1,
	}
	cost := costAcross*max(toGo[east], toGo[west], 0) + costDown*max(toGo[south], toGo[north], 0)
	switch {
	case toGo[h.reverse()] > 0:
		cost += 2 * costBend
	case toGo[(h+1)%headings] > 0 || toGo[(h+3)%headings] > 0:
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
		if !takesVertical(box, x) || sh.cells[s.at-1].use == tip || sh.cells[s.at+1].use == tip {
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

// A queue holds visits in a bucket for each estimate, which is far quicker than
// a heap as estimates are small and hardly ever fall. Ties go to the latest.
type queue struct {
	buckets     [][]int32
	least, most int // no bucket outside these is in use
}

func (q *queue) clear() {
	for i := q.least; i <= q.most && i < len(q.buckets); i++ {
		q.buckets[i] = q.buckets[i][:0]
	}
	q.least, q.most = unreachable, 0
}

func (q *queue) push(estimate, id int) {
	for len(q.buckets) <= estimate {
		q.buckets = append(q.buckets, nil)
	}
	q.buckets[estimate] = append(q.buckets[estimate], int32(id))
	q.least, q.most = min(q.least, estimate), max(q.most, estimate)
}

// pop returns an estimate of unreachable if the queue is empty.
func (q *queue) pop() (estimate, id int) {
	for ; q.least <= q.most; q.least++ {
		if bucket := q.buckets[q.least]; len(bucket) > 0 {
			q.buckets[q.least] = bucket[:len(bucket)-1]
			return q.least, int(bucket[len(bucket)-1])
		}
	}
	return unreachable, 0
}
