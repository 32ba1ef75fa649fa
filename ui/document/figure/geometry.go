package figure

import (
	"math"
	"slices"
)

// A vector is a place or an offset in TeX points, with y upwards.
type vector struct{ x, y float64 }

func (v vector) plus(w vector) vector   { return vector{v.x + w.x, v.y + w.y} }
func (v vector) minus(w vector) vector  { return vector{v.x - w.x, v.y - w.y} }
func (v vector) times(k float64) vector { return vector{v.x * k, v.y * k} }
func (v vector) cross(w vector) float64 { return v.x*w.y - v.y*w.x }
func (v vector) length() float64        { return math.Sqrt(v.x*v.x + v.y*v.y) }
func (v vector) degrees() float64       { return math.Atan2(v.y, v.x) * 180 / math.Pi }

func polar(degrees, length float64) vector {
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	return vector{cos * length, sin * length}
}

// apart returns the angle between two directions, from 0 to 180 degrees.
func apart(a, b float64) float64 { return math.Abs(math.Remainder(a-b, 360)) }

// A box is an upright rectangle.
type box struct{ low, high vector }

func boxAround(centre, size vector) box {
	return box{centre.minus(size.times(0.5)), centre.plus(size.times(0.5))}
}

func (b box) centre() vector { return b.low.plus(b.high).times(0.5) }

func (b box) union(c box) box {
	return box{
		vector{min(b.low.x, c.low.x), min(b.low.y, c.low.y)},
		vector{max(b.high.x, c.high.x), max(b.high.y, c.high.y)},
	}
}

func (b box) overlaps(c box) bool {
	return b.low.x <= c.high.x && c.low.x <= b.high.x && b.low.y <= c.high.y && c.low.y <= b.high.y
}

func (b box) distance(p vector) float64 {
	return vector{max(b.low.x-p.x, p.x-b.high.x, 0), max(b.low.y-p.y, p.y-b.high.y, 0)}.length()
}

// A curve is a cubic Bézier curve.
type curve [4]vector

// tikzReach is how far TikZ puts control points from the ends of a curve, as a part of the distance between those.
const tikzReach = 0.3915

// between returns the curve that TikZ draws from one circle to another, given
// the directions in which it meets each and its looseness.
func between(from, to vector, radius, out, in, looseness float64) curve {
	start, end := from.plus(polar(out, radius)), to.plus(polar(in, radius))
	reach := tikzReach * looseness * end.minus(start).length()
	return curve{start, start.plus(polar(out, reach)), end.plus(polar(in, reach)), end}
}

func (c curve) at(t float64) vector {
	s := 1 - t
	start := c[0].times(s * s * s).plus(c[1].times(3 * s * s * t))
	return start.plus(c[2].times(3 * s * t * t)).plus(c[3].times(t * t * t))
}

func (c curve) direction(t float64) float64 { return c.at(t + 0.01).minus(c.at(t - 0.01)).degrees() }

// A trace is a curve as points close together.
type trace struct {
	points []vector
	bounds box
	pieces []piece // most of which need no closer look
}

// A piece is some points of a trace. It begins with the last point of the one before.
type piece struct {
	points []vector
	bounds box
}

// follow makes t the trace of a curve, in the storage that it has.
func (t *trace) follow(c curve) {
	const spacing, fewest, most, stepsInPiece = 5, 10, 60, 6
	steps := min(max(int(c[3].minus(c[0]).length()/spacing), fewest), most)
	t.points = slices.Grow(t.points[:0], steps+1)[:steps+1]
	t.pieces = slices.Grow(t.pieces[:0], steps/stepsInPiece+1)
	t.bounds = box{c[0], c[0]}
	for i := range t.points {
		t.points[i] = c.at(float64(i) / float64(steps))
	}
	for first := 0; first < steps; first += stepsInPiece {
		points := t.points[first : min(first+stepsInPiece, steps)+1]
		bounds := boxOf(points)
		t.pieces = append(t.pieces, piece{points, bounds})
		t.bounds = t.bounds.union(bounds)
	}
}

// boxOf compares for itself, since min and max take longer over their care for NaN.
func boxOf(points []vector) box {
	b := box{points[0], points[0]}
	for _, p := range points[1:] {
		if p.x < b.low.x {
			b.low.x = p.x
		} else if p.x > b.high.x {
			b.high.x = p.x
		}
		if p.y < b.low.y {
			b.low.y = p.y
		} else if p.y > b.high.y {
			b.high.y = p.y
		}
	}
	return b
}

func (t *trace) crosses(u *trace) bool {
	if !t.bounds.overlaps(u.bounds) {
		return false
	}
	for i := range t.pieces {
		p := &t.pieces[i]
		if !p.bounds.overlaps(u.bounds) {
			continue
		}
		for j := range u.pieces {
			if p.bounds.overlaps(u.pieces[j].bounds) && linesCross(p.points, u.pieces[j].points) {
				return true
			}
		}
	}
	return false
}

func linesCross(line, other []vector) bool {
	for i, b := range line[1:] {
		a := line[i]
		for j, d := range other[1:] {
			c := other[j]
			if b.minus(a).cross(c.minus(a))*b.minus(a).cross(d.minus(a)) <= 0 &&
				d.minus(c).cross(a.minus(c))*d.minus(c).cross(b.minus(c)) <= 0 &&
				boxOf(line[i:i+2]).overlaps(boxOf(other[j:j+2])) {
				return true
			}
		}
	}
	return false
}

// distance returns how near the trace comes to a box, or limit if that is less.
func (t *trace) distance(b box, limit float64) float64 {
	reach := box{b.low.minus(vector{limit, limit}), b.high.plus(vector{limit, limit})}
	if !t.bounds.overlaps(reach) {
		return limit
	}
	for i := range t.pieces {
		if t.pieces[i].bounds.overlaps(reach) {
			for _, p := range t.pieces[i].points {
				limit = min(limit, b.distance(p))
			}
		}
	}
	return limit
}
