// Package nlstar shows NL*: an observation table whose prime rows are the states of an NFA.
package nlstar

import (
	"slices"
	"strings"

	"pupil/automata"
	"pupil/learner"
	"pupil/learner/nlstar"
	"pupil/learner/observation"
	"pupil/sessions/regular"
	"pupil/ui/document"
	"pupil/ui/draw"
	"pupil/ui/narrate"
	"pupil/ui/scene"
	"pupil/ui/views/genmodel"
)

// Learner is this learner's entry in the registry.
var Learner = &scene.Learner{
	Algorithm: nlstar.Algorithm, Brief: brief, Tabular: true,
	NewView: func(s *scene.Scene) scene.View {
		return &view{Notation: s.Notation, scene: s, grid: genmodel.NewGrid(s)}
	},
	Plan: func(regular.Setup) string {
		return "Questions about words fill a table, whose prime rows become the states of an NFA."
	},
	About: scene.About{
		Offered: "Bollig, Habermehl, Kern and Leucker's NL*: a table whose prime rows make an NFA.",
		Compared: "NL* learns an NFA from a table like that of L*. " +
			"It pays where the minimal DFA has far more states than the language has prime residuals.",
	},
}

type view struct {
	scene.Notation
	scene *scene.Scene
	grid  genmodel.Grid
	// widening is set while the latest thing to fill is a column, and not rows.
	widening bool
	latest   reading // which every pane wants
}

func (v *view) Apply(event learner.Event) {
	v.grid.Apply(event)
	switch e := event.(type) {
	case nlstar.PrimeFound:
		v.grid.Apply(observation.Promoted{Word: e.Word})
		v.scene.MoveOn()
	case observation.ColumnAdded:
		scene.Set(v.scene, &v.widening, true)
	case observation.RowsAdded:
		scene.Set(v.scene, &v.widening, false)
	}
}

// A reading is the part of the table that is filled, with its primes.
type reading struct {
	step      *regular.Step
	byWord    map[string]*nlstar.Row
	all       []*nlstar.Row
	classes   []automata.Class
	red       int              // how many of all, which come first
	primes    []*nlstar.Row    // the RED ones, by state
	automaton *scene.Automaton // nil until it is wanted
}

// read leaves out a column or rows that are still being filled.
func (v *view) read() reading {
	if v.latest.step == v.scene.Step {
		return v.latest
	}
	rows, width := slices.Concat(v.grid.Promoted, v.grid.Blue), len(v.grid.Columns)
	for _, r := range rows {
		if v.widening && !v.grid.Complete(r) {
			width = len(v.grid.Columns) - 1
		}
	}
	t := reading{byWord: map[string]*nlstar.Row{}, classes: v.scene.Classes}
	for i, r := range rows {
		if r.Cell(width-1) == learner.Unknown {
			continue
		}
		row := &nlstar.Row{Word: r.Word}
		for column := range width {
			row.Set(column, r.Cell(column) == learner.In)
		}
		t.all = append(t.all, row)
		if i < len(v.grid.Promoted) {
			t.red++
		}
	}
	if v.latest.byWord == nil || !t.equal(v.latest) { // most answers complete no row
		for _, row := range t.all {
			t.byWord[row.Word.Key()] = row
		}
		t.primes = nlstar.Primes(t.all[:t.red], t.all)
		v.latest = t
	}
	v.latest.step = v.scene.Step
	return v.latest
}

func (t reading) equal(other reading) bool {
	sameRow := func(r, s *nlstar.Row) bool { return r.Equal(s) && slices.Equal(r.Word, s.Word) }
	return t.red == other.red && slices.EqualFunc(t.all, other.all, sameRow) &&
		slices.EqualFunc(t.classes, other.classes, slices.Equal)
}

func (t reading) row(w automata.Word) *nlstar.Row { return t.byWord[w.Key()] }

// state returns that of the prime RED row which a row equals, or NoState.
func (t reading) state(r *nlstar.Row) automata.State {
	return automata.State(slices.IndexFunc(t.primes, r.Equal))
}

// join writes a composed row as the states that it covers, and "new" for primes that are none yet.
func (t reading) join(r *nlstar.Row) string {
	var names []string
	for _, q := range r.Covered(t.primes) {
		names = append(names, scene.StateName(q))
	}
	if r.Own(t.primes) >= 0 {
		names = append(names, "new")
	}
	if names == nil {
		return "∅"
	}
	return strings.Join(names, "+")
}

// Automaton has a state for each prime RED row, and the moves that filled rows decide.
func (v *view) Automaton() scene.Automaton {
	t := v.read()
	if len(t.all) == 0 {
		return v.scene.Unstarted()
	}
	if t.automaton != nil {
		return *t.automaton
	}
	n, access := nlstar.Automaton(v.Alphabet, v.scene.Classes, t.primes, t.row)
	a := scene.FromNFA(n, access, scene.Partial)
	for q, w := range access {
		isOpen := func(letter automata.Letter) bool { return t.row(w.Extend(letter)) == nil }
		a.States[q].Pending = slices.ContainsFunc(v.scene.Letters(), isOpen)
	}
	v.latest.automaton = &a
	return a
}

func (v *view) Work(look scene.Look) scene.Work {
	t := v.read()
	work := v.grid.Panel(look, func(w automata.Word, style draw.Style) document.Cell {
		r := t.row(w)
		switch {
		case r == nil:
			return document.Cell{}
		case slices.Contains(t.primes, r):
			return document.Cell{Text: "*" + scene.StateName(t.state(r)), Style: style}
		case t.state(r) != automata.NoState:
			return genmodel.Equals(scene.StateName(t.state(r)))
		case r.Own(t.all) >= 0:
			return document.Cell{Text: "*new", Style: draw.Fresh}
		}
		const widest = 10
		brief := draw.Truncate(strings.ReplaceAll(t.join(r), "+q", "+"), widest)
		return document.Cell{Text: t.join(r), Brief: brief, Style: draw.Faint}
	})
	work.Panel = work.Footed(v.legend(t, look))
	return work
}

// legend says why the row at hand is prime or not, and else what the marks mean.
func (v *view) legend(t reading, look scene.Look) string {
	if len(look.Rows) == 0 || look.Cell || t.row(look.Rows[0]) == nil {
		return "* prime; q0+1 joins q0, q1"
	}
	r := t.row(look.Rows[0])
	switch own := r.Own(t.all); {
	case own >= 0:
		return "prime: own 1 under " + v.Short(v.grid.Columns[own])
	case t.join(r) == "∅":
		return "composed: it has no 1"
	}
	return "composed of " + t.join(r)
}

// Sets implements scene.SetsView.
func (v *view) Sets(lit scene.Subject, limit, lines int) []document.Set {
	var words []automata.Word
	primes := v.read().primes
	for _, r := range primes[:min(limit, len(primes))] {
		words = append(words, r.Word)
	}
	sets := v.grid.Sets(lit, limit, lines)
	prime := v.Set(narrate.Strong("PRIME"), words, len(primes), lit.Rows...).Glossed("the states")
	return []document.Set{prime, sets[0].Glossed("the upper rows"), sets[1], sets[len(sets)-1]}
}
