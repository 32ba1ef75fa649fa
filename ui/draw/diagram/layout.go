package diagram

import (
	"context"
	"slices"

	"pupil/automata"
	"pupil/ui/draw"
)

// A SinkMode says whether a rejecting state that is never left is drawn.
type SinkMode uint8

const (
	SinkAuto SinkMode = iota // hidden only where that rescues the diagram
	SinkHidden
	SinkShown
)

// A ViewMode chooses among the forms of a picture.
type ViewMode uint8

const (
	ViewAuto  ViewMode = iota // the best form that the pane has room for
	ViewPan                   // full size, even if that is larger than the pane
	ViewTable                 // a transition table
)

// Options describe the pane and the reader's choices.
type Options struct {
	Width, Height int
	ASCII         bool
	Sink          SinkMode
	View          ViewMode
	Previous      Placement // states stay in these places unless that costs too much
	// Watched is for a pane that a room looks at. A diagram grows to fill it, and
	// one that would tangle or not fit gives way to the state at hand or the table.
	Watched bool
}

// A plan is one rung of the ladder of fallbacks.
type plan struct {
	*scene
	form    Form
	tree    bool
	penalty int // how much worse it is than the top rung, in the router's units
}

const (
	penaltyTerse   = costCrossing / 2
	penaltyCompact = costCrossing * 3 / 2
	penaltyHidden  = costCrossing * 5 / 2
	penaltyMisfit  = costCrossing * 3 // a tree on a lattice, or the reverse

	// With more states a diagram says less than a table, unless it is a tree or was asked for.
	mostUnasked = 40
	// With more moves not even a tree is tried.
	mostMoves = 20_000
)

var (
	unbounded       = size{1 << 20, 1 << 20}
	smallestPanning = size{16, 5}
)

// A designer holds what one call of Layout works with.
type designer struct {
	Options
	ctx      context.Context
	router   router
	spare    *sheet
	arranged map[arranging][]arrangement
}

// An arranging is all that the arrangements of a graph depend on within one call.
type arranging struct {
	hidden  automata.State
	lattice lattice
}

// Layout finds the best picture of a graph for a pane. It takes milliseconds
// to tenths of a second, and depends on its arguments alone. It returns nil if cancelled.
func Layout(ctx context.Context, g Graph, o Options) *Picture {
	d := &designer{Options: o, ctx: ctx, arranged: map[arranging][]arrangement{}}
	var best *sheet
	if o.View != ViewTable && len(g.States) > 0 && len(g.Next) <= mostMoves {
		plans := d.plans(g)
		if o.View == ViewAuto {
			best = d.fitted(plans)
		}
		switch {
		case best != nil && o.Watched:
			best = d.enlarged(best)
		case best == nil && (!o.Watched || o.View == ViewPan):
			best = d.panned(plans)
		}
	}
	switch {
	case ctx.Err() != nil:
		return nil
	case best == nil:
		return tablePicture(g, o)
	}
	return sheetPicture(best, o)
}

// plans lists the ways to draw a graph, best first.
func (d *designer) plans(g Graph) []plan {
	var plans []plan
	add := func(s *scene, penalty int) {
		tree := s.isTree()
		if tree {
			plans = append(plans, plan{s, Boxes, true, penalty}, plan{s, Compact, true, penalty + penaltyCompact/2})
			penalty += penaltyMisfit
		} else if s.isPartial() {
			plans = append(plans, plan{s, Compact, true, penalty + penaltyMisfit})
		}
		if !tree || s.backArcs() > 0 {
			plans = append(plans, plan{s, Boxes, false, penalty}, plan{s, Compact, false, penalty + penaltyCompact})
		}
	}
	word := func(s *scene, penalty int) {
		if len(s.nodes) > mostUnasked && d.View != ViewPan && !s.isPartial() {
			return // no plan of it would be tried, so its labels are not worked out
		}
		full, terse := s.labelled(fullWording, d.ASCII), s.labelled(terseWording, d.ASCII)
		add(full, penalty)
		if !slices.EqualFunc(full.arcs, terse.arcs, func(a, b arc) bool { return a.label == b.label }) {
			add(terse, penalty+penaltyTerse)
		}
	}
	sink := g.sink()
	if sink == automata.NoState || d.Sink != SinkHidden {
		word(newScene(g, automata.NoState), 0)
	}
	if sink != automata.NoState && d.Sink != SinkShown {
		word(newScene(g, sink), penaltyHidden)
	}
	slices.SortStableFunc(plans, func(a, b plan) int { return a.penalty - b.penalty })
	return plans
}

// room returns the part of the pane that a scene's legend and note leave, if they leave enough.
func (d *designer) room(s *scene) (size, bool) {
	footer := len(s.footer(d.Width, draw.Faint))
	return size{d.Width, d.Height - footer}, footer <= (d.Height+1)/3
}

// legibleCrossings is the most with which a diagram still says more than a table.
func (s *scene) legibleCrossings() int { return max(6, 2*len(s.nodes)/3) }

// fitted returns the best diagram that fits the pane whole, or nil.
func (d *designer) fitted(plans []plan) (best *sheet) {
	bestScore := unreachable
	for _, p := range plans {
		area, ok := d.room(p.scene)
		if !ok || p.penalty >= bestScore || !p.tree && len(p.nodes) > mostUnasked {
			continue
		}
		tolerated := p.legibleCrossings()
		if d.Watched {
			tolerated = p.followable(area)
		}
		if best != nil {
			tolerated = min(tolerated, (bestScore-p.penalty-1)/costCrossing)
		}
		if sh := d.attempt(p, area, tolerated); sh != nil {
			best, bestScore = sh, p.penalty+sh.crossings*costCrossing
		}
	}
	return best
}

// panned returns a diagram of whatever size it needs, or nil.
func (d *designer) panned(plans []plan) *sheet {
	for _, p := range plans {
		area, ok := d.room(p.scene)
		if !ok || area.width < smallestPanning.width || area.height < smallestPanning.height {
			continue
		}
		form, tolerated := Boxes, p.legibleCrossings()
		switch {
		case d.View == ViewPan:
			tolerated = 4 * len(p.arcs)
		case p.tree:
			form = Compact // shows more of the tree at once
		case len(p.nodes) > mostUnasked:
			continue
		}
		if p.form != form {
			continue
		}
		if sh := d.attempt(p, unbounded, tolerated); sh != nil {
			return sh
		}
	}
	return nil
}

// attempt returns the best drawing of a plan in an area with no more than the tolerated crossings, or nil.
func (d *designer) attempt(p plan, area size, tolerated int) *sheet {
	c := contest{designer: d, plan: p, tolerated: tolerated, bestScore: unreachable}
	switch {
	case tolerated < 0:
	case p.tieCount() > 3*len(p.nodes)+tolerated/4: // far more than a plane holds
	case p.tree:
		c.tryTree(area)
	case p.isSearchable():
		c.tryLattice(area)
	}
	return c.best
}

// tieCount returns how many pairs of nodes have an arc between them.
func (s *scene) tieCount() (ties int) {
	for _, a := range s.arcs {
		if a.from < a.to || a.from > a.to && !a.opposed {
			ties++
		}
	}
	return ties
}

// A contest keeps the best of the drawings of one plan.
type contest struct {
	*designer
	plan
	tolerated int
	best      *sheet
	bestScore int
	furthest  int // the most arcs that an attempt has routed
}

const (
	// Routing stops after this many arrangements once one has no crossing,
	// and otherwise when the router has done this much work.
	enoughArrangements = 5
	workPerPlan        = 120_000
	orders             = 3

	chargeVacancy = 4 // for each empty slot among the full ones
)

func (c *contest) isClean() bool { return c.best != nil && c.best.crossings == 0 }

func (c *contest) tryTree(area size) {
	slots := c.treeSlots()
	least := size{c.widestLabel() + 2, 0}
	// Room for back arcs is worth having only if it saves crossings, as less of the tree is in view.
	for i, wanted := range []size{{least.width + 1, 1}, {least.width + 4, 2}, {least.width + 7, 4}} {
		if g, ok := c.fit(slots, c.form, area, wanted, least, true); ok && !c.isClean() {
			c.try(g, i*2*costCrossing)
		}
	}
}

func (c *contest) tryLattice(area size) {
	l := c.latticeIn(area, c.form)
	if l.columns < 1 || l.columns*l.rows < len(c.nodes) {
		return
	}
	usual, before := c.usualGaps(), c.router.work
	spacings := []size{usual, {usual.width + 4, usual.height + 2}}
	if area == unbounded && len(c.nodes) > 8 {
		spacings = []size{spacings[1], {usual.width + 10, usual.height + 6}}
	}
	for rank, a := range c.arrangements(l) {
		if c.router.work > before+workPerPlan || c.isClean() && rank >= enoughArrangements {
			return
		}
		if rank > 0 && area != unbounded && c.isHopeless(before) {
			return
		}
		var tried size
		for i, wanted := range spacings {
			g, ok := c.fit(a.slots, c.form, area, wanted, c.tightestGaps(), false)
			if ok && g.gaps != tried && (i == 0 || !c.isClean()) {
				// Narrow gaps shorten every route, which is no merit.
				squeeze := max(usual.width-g.gaps.width, 0) + max(usual.height-g.gaps.height, 0)
				columns, rows := extent(a.slots)
				c.try(g, a.score+squeeze*len(c.nodes)*costAcross+chargeVacancy*(columns*rows-len(a.slots)))
				tried = g.gaps
			}
		}
	}
}

// arrangements searches once for the plans that differ only in their labels.
func (c *contest) arrangements(l lattice) []arrangement {
	key := arranging{c.hidden, l}
	if c.arranged[key] == nil {
		c.arranged[key] = arrange(c.ctx, c.scene, l, c.Previous)
	}
	return c.arranged[key]
}

// isHopeless gives a plan less work the more arcs all its attempts have left over,
// and less again after other plans, whose work came before it.
func (c *contest) isHopeless(before int) bool {
	work := c.router.work - before + before/4
	return c.best == nil && work*(len(c.arcs)-c.furthest) > workPerPlan
}

// try routes a geometry with short arcs first, and then with the most troublesome arc moved forward.
func (c *contest) try(g geometry, handicap int) {
	order, fixed := c.routingOrder(g)
	for range orders {
		if c.ctx.Err() != nil || handicap >= c.bestScore {
			return
		}
		sh := newSheet(c.scene, g, c.spare)
		blamed, ok := c.router.wireUp(sh, order, c.bestScore-handicap, c.tolerated)
		c.spare, c.furthest = sh, max(c.furthest, sh.routed)
		if ok {
			c.spare, c.best, c.bestScore = c.best, sh, sh.cost+handicap
		}
		i := slices.Index(order, blamed)
		if i <= fixed {
			return
		}
		order = slices.Insert(slices.Delete(order, i, i+1), fixed, blamed)
	}
}

// routingOrder puts first a tree's branches, which have only one route, and says how many they are.
// Then come arcs between neighbours, loops, and the rest by length.
func (c *contest) routingOrder(g geometry) (order []int, fixed int) {
	ranks := make([]int, len(c.arcs))
	for i, a := range c.arcs {
		from, to := g.slots[a.from], g.slots[a.to]
		order, ranks[i] = append(order, i), 2*(abs(from.column-to.column)+abs(from.row-to.row))
		switch {
		case g.tree && a.spanning:
			ranks[i] = 0
			fixed++
		case a.isLoop():
			ranks[i] = 3
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return ranks[a] - ranks[b] })
	return order, fixed
}
