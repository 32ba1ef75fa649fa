// Package figure draws automata for pages, as SVG and as TikZ.
//
// Both come from one geometry. States are circles on the lattice of a
// diagram.Placement; each edge takes the bend, each loop the side and each
// label the place that collide least with what is already there.
package figure

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"pupil/automata"
	"pupil/ui/draw/diagram"
)

// Lengths are in TeX points, for text of 10 points.
const (
	leastRadius   = 13.0
	namePadding   = 5.5
	labelHeight   = 8.0
	lineHeight    = 12.0
	labelGap      = 2.5 // between a label and its edge
	startLength   = 14.0
	usualGap      = 42.0 // between states
	clearance     = 7.0  // between a state and an edge that passes it
	loopSpread    = 15.0 // degrees from the middle of a loop to each end, as in TikZ
	loopLooseness = 8.0
)

// What a choice is charged for. A degree of bend costs one.
const (
	costThroughState = 1000.0
	costCrossing     = 70.0
	costCrowding     = 8.0  // for each degree by which two ends on a state are too close
	leastAngle       = 24.0 // between two ends on a state
	costOverlap      = 100.0
)

// longestList is the most characters of a label that are spelled out where a word would do.
const longestList = 32

// mostCompared is the most edges that are checked against each other, which takes quadratic time.
const mostCompared = 400

// A figure is a graph with a shape for every part.
type figure struct {
	diagram.Graph
	columns, rows int
	pitch         vector
	radius        float64
	centres       []vector
	occupants     map[[2]int]automata.State // by column and row
	ends          [][]float64               // by state: the directions in which arrows meet it
	entries       []float64                 // by start state: the direction from which its arrow comes
	arrows        []arrow
	legend        []string // stands below the drawing
	trial         trace    // of the bend that is being weighed
}

// An arrow is an edge with its shape.
type arrow struct {
	diagram.Edge
	bend  float64 // degrees to the left; for a loop, the direction in which it points
	curve curve
	trace trace
	label label
}

func (a *arrow) isLoop() bool { return a.From == a.To }

// A label is the place of an edge's text.
type label struct {
	along float64 // from 0 at the tail to 1 at the head
	side  vector  // each part is -1, 0 or 1
	size  vector
	box   box
}

// newFigure shapes a graph, given the width of a text. If the placement leaves states out, it is completed.
func newFigure(g diagram.Graph, p diagram.Placement, width func(string) float64) *figure {
	if slices.ContainsFunc(g.States, func(n diagram.Node) bool { _, _, ok := p.At(n.Key); return !ok }) {
		p = diagram.Place(g, p)
	}
	f := &figure{
		Graph:     g,
		radius:    leastRadius,
		occupants: map[[2]int]automata.State{},
		ends:      make([][]float64, len(g.States)),
	}
	if len(g.States) == 0 {
		return f
	}
	for _, n := range g.States {
		f.radius = max(f.radius, math.Ceil(width(n.Title())/2+namePadding))
	}
	widest, tallest := 0.0, labelHeight
	var edges []diagram.Edge
	edges, f.legend = g.SpelledEdges(longestList)
	f.arrows = make([]arrow, 0, len(edges))
	for _, e := range edges {
		size := sizeOf(strings.Split(e.Label, "\n"), width)
		f.arrows = append(f.arrows, arrow{Edge: e, label: label{size: size}})
		widest, tallest = max(widest, size.x), max(tallest, size.y)
	}
	// Large states stand closer, or their names would be tiny once the drawing is fitted to a slide.
	gap := max(usualGap-2*(f.radius-leastRadius), usualGap*2/3)
	f.pitch = vector{
		math.Ceil(2*f.radius + max(gap, widest+usualGap/2)),
		math.Ceil(2*f.radius + max(gap, widest/2+usualGap/2)),
	}
	f.pitch = f.pitch.plus(vector{2 * (tallest - labelHeight), 3 * (tallest - labelHeight)})
	f.columns, f.rows = p.Size()
	for q, n := range g.States {
		column, row, _ := p.At(n.Key)
		f.centres = append(f.centres, vector{float64(column) * f.pitch.x, float64(-row) * f.pitch.y})
		f.occupants[[2]int{column, row}] = automata.State(q)
	}
	f.shape()
	return f
}

func sizeOf(lines []string, width func(string) float64) vector {
	size := vector{0, labelHeight + lineHeight*float64(len(lines)-1)}
	for _, line := range lines {
		size.x = max(size.x, width(line))
	}
	return size
}

// shape settles short edges first, as they have the least choice, then the start arrow, loops and labels.
func (f *figure) shape() {
	var edges, loops []*arrow
	joined := map[[2]automata.State]bool{}
	for i := range f.arrows {
		if a := &f.arrows[i]; a.isLoop() {
			loops = append(loops, a)
		} else {
			edges, joined[[2]automata.State{a.From, a.To}] = append(edges, a), true
		}
	}
	slices.SortStableFunc(edges, func(a, b *arrow) int { return cmp.Compare(f.span(a), f.span(b)) })
	for _, a := range edges {
		bends := []float64{0, 15, -15, 30, -30, 45, -45, 60, -60, 80, -80}
		if joined[[2]automata.State{a.To, a.From}] {
			bends = []float64{15, 30, -30, 45, -45, 60, -60, 80, -80}
		}
		f.settle(a, bends, math.Abs)
	}
	f.entries = make([]float64, len(f.States))
	for _, q := range f.Starts() {
		f.entries[q] = cheapest([]float64{180, 90, 270, 0}, func(direction, _ float64) float64 {
			return f.crowding(q, direction) + apart(direction, 180)/10
		})
		f.ends[q] = append(f.ends[q], f.entries[q])
	}
	for _, a := range loops {
		outwards := 90.0
		if f.centres[a.From].y < -float64(f.rows-1)*f.pitch.y/2 {
			outwards = 270
		}
		f.settle(a, []float64{90, 270, 0, 180, 45, 135, 315, 225}, func(direction float64) float64 {
			return apart(direction, outwards)/10 + math.Mod(direction, 90)/2
		})
		a.label = loopLabel(a, a.curve, a.bend)
	}
	for _, a := range edges {
		f.placeLabel(a)
	}
}

func (f *figure) span(a *arrow) float64 { return f.centres[a.To].minus(f.centres[a.From]).length() }

// cheapest returns the first of the best choices. A cost need not be exact once it is past the limit given to it.
func cheapest[T any](choices []T, cost func(choice T, limit float64) float64) T {
	best, least := choices[0], math.Inf(1)
	for _, choice := range choices {
		if c := cost(choice, least); c < least-1e-6 {
			best, least = choice, c
		}
	}
	return best
}

// meets returns the directions in which an arrow with a bend meets its two states.
func (f *figure) meets(a *arrow, bend float64) (out, in float64) {
	if a.isLoop() {
		return bend + loopSpread, bend - loopSpread
	}
	straight := f.centres[a.To].minus(f.centres[a.From]).degrees()
	return straight + bend, straight + 180 - bend
}

func (f *figure) curve(a *arrow, bend float64) curve {
	out, in := f.meets(a, bend)
	looseness := 1.0
	if a.isLoop() {
		looseness = loopLooseness
	}
	return between(f.centres[a.From], f.centres[a.To], f.radius, out, in, looseness)
}

// rivals returns the arrows that others are checked against.
func (f *figure) rivals() []arrow {
	if len(f.arrows) > mostCompared {
		return nil
	}
	return f.arrows
}

// settle gives an arrow the best of some bends.
func (f *figure) settle(a *arrow, bends []float64, dislike func(bend float64) float64) {
	a.bend = cheapest(bends, func(bend, limit float64) float64 {
		out, in := f.meets(a, bend)
		cost := dislike(bend) + f.crowding(a.From, out) + f.crowding(a.To, in)
		if cost >= limit {
			return cost
		}
		c := f.curve(a, bend)
		t := &f.trial
		t.follow(c)
		for _, p := range t.points {
			if cost >= limit {
				return cost
			}
			if q, gap := f.nearestState(box{p, p}); q != a.From && q != a.To && gap < clearance {
				cost += costThroughState * (1 - gap/clearance) / 4
			}
		}
		rivals := f.rivals()
		for i := 0; i < len(rivals) && cost < limit; i++ {
			if rivals[i].trace.points != nil && t.crosses(&rivals[i].trace) {
				cost += costCrossing
			}
		}
		if a.isLoop() {
			cost += f.clutter(a, loopLabel(a, c, bend).box, limit-cost)
		}
		return cost
	})
	a.curve = f.curve(a, a.bend)
	a.trace.follow(a.curve)
	out, in := f.meets(a, a.bend)
	f.ends[a.From] = append(f.ends[a.From], out)
	f.ends[a.To] = append(f.ends[a.To], in)
}

func (f *figure) crowding(q automata.State, direction float64) (cost float64) {
	// A state with more ends than degrees of room is past helping, and must not take quadratic time.
	for _, taken := range f.ends[q][:min(len(f.ends[q]), 360/leastAngle*2)] {
		cost += costCrowding * max(leastAngle-apart(direction, taken), 0)
	}
	return cost
}

// nearestState returns the state in the slot at the middle of a box, and how far its rim is from the box.
func (f *figure) nearestState(b box) (automata.State, float64) {
	at := b.centre()
	if q, ok := f.occupants[[2]int{int(math.Round(at.x / f.pitch.x)), int(math.Round(-at.y / f.pitch.y))}]; ok {
		return q, b.distance(f.centres[q]) - f.radius
	}
	return automata.NoState, math.Inf(1)
}

func (f *figure) startArrow(q automata.State) curve {
	tail := f.centres[q].plus(polar(f.entries[q], f.radius+startLength))
	head := f.centres[q].plus(polar(f.entries[q], f.radius))
	return curve{tail, tail, tail, head}
}

// labelAt puts a label beside a point of a curve, on the side that a direction points to.
func labelAt(a *arrow, c curve, along, direction float64) label {
	sign := func(part float64) float64 {
		if math.Abs(part) < 0.15 {
			return 0
		}
		return math.Copysign(1, part)
	}
	towards := polar(direction, 1)
	l := label{along: along, side: vector{sign(towards.x), sign(towards.y)}, size: a.label.size}
	offset := vector{l.side.x * (l.size.x/2 + labelGap), l.side.y * (l.size.y/2 + labelGap)}
	l.box = boxAround(c.at(along).plus(offset), l.size)
	return l
}

func loopLabel(a *arrow, c curve, direction float64) label { return labelAt(a, c, 0.5, direction) }

func (f *figure) placeLabel(a *arrow) {
	outer := 90.0 // the outside of the bend, or else above or right of the line
	if left := polar(a.curve.direction(0.5)+90, 1); a.bend < 0 || a.bend == 0 && left.x/10+left.y < 0 {
		outer = -90
	}
	choices := make([]label, 0, 10)
	for _, along := range []float64{0.5, 0.35, 0.65, 0.2, 0.8} {
		for _, turn := range []float64{outer, -outer} {
			choices = append(choices, labelAt(a, a.curve, along, a.curve.direction(along)+turn))
		}
	}
	a.label = cheapest(choices, func(l label, limit float64) float64 {
		offCentre := 20 * math.Abs(l.along-0.5)
		return offCentre + f.clutter(a, l.box, limit-offCentre)
	})
}

// clutter charges for what touches the label of an arrow, or is so near that the label might seem its own.
// It may stop at the limit.
func (f *figure) clutter(a *arrow, b box, limit float64) (cost float64) {
	const near = 3 * labelGap
	if limit <= 0 {
		return 0
	}
	if _, gap := f.nearestState(b); gap < labelGap {
		cost += 2 * costOverlap
	}
	if a.trace.distance(b, 1) < 1 { // as a wide label is, inside a bend
		cost += 2 * costOverlap
	}
	roomy := box{b.low.minus(vector{labelGap, 1}), b.high.plus(vector{labelGap, 1})}
	rivals := f.rivals()
	for i := 0; i < len(rivals) && cost < limit; i++ {
		other := &rivals[i]
		if other.trace.points == nil || other.From == a.From && other.To == a.To {
			continue
		}
		nearness := 1 - other.trace.distance(b, near)/near
		cost += costOverlap * nearness * nearness
		if other.label.along != 0 && other.label.box.overlaps(roomy) {
			cost += 2 * costOverlap
		}
	}
	return cost
}

// subscript splits a title such as q12? into 12 and ?, which books set as q₁₂?.
func subscript(n diagram.Node) (number, rest string, ok bool) {
	number, ok = strings.CutPrefix(n.Name, "q")
	return number, n.Title()[len(n.Name):], ok && number != "" && strings.Trim(number, "0123456789") == ""
}
