package board

import (
	"strings"

	"pupil/learner"
	"pupil/ui/draw"
	"pupil/ui/draw/diagram"
	"pupil/ui/scene"
)

// This file gives what the panes hold to exports, which lay it out for a page.

// Observations is the observation table as it is written.
type Observations struct {
	Title, Footer draw.Line
	Columns       []draw.Span
	Red, Blue     []ObservedRow
}

// An ObservedRow is a word, the state that it is or equals, and its cells.
type ObservedRow struct {
	Word, State draw.Span
	Cells       []draw.Span
}

// Observations returns the whole table, with or without this step's highlights.
func (b *Board) Observations(highlighted bool) Observations {
	v, pane := b.tableView(), b.tablePane()
	if !highlighted {
		v = tableView{Scene: v.Scene, table: v.table, match: v.match, column: -1, freshColumn: len(v.table.Columns)}
	}
	o := Observations{Title: pane.Title, Footer: pane.Footer}
	for i, suffix := range v.table.Columns {
		o.Columns = append(o.Columns, draw.Span{Text: v.Word(suffix), Style: v.columnStyle(i)})
	}
	rows := func(rows []*scene.Row) (written []ObservedRow) {
		for _, r := range rows {
			row := ObservedRow{draw.Span{Text: v.Word(r.Word), Style: v.rowStyle(r)}, v.state(r), make([]draw.Span, len(o.Columns))}
			row.State.Text = strings.TrimPrefix(strings.TrimPrefix(row.State.Text, "="), " ")
			for i := range row.Cells {
				row.Cells[i] = v.cell(r, i)
				row.Cells[i].Text = strings.Trim(row.Cells[i].Text, "[ ]")
			}
			written = append(written, row)
		}
		return written
	}
	o.Red, o.Blue = rows(v.table.Red), rows(v.table.Blue)
	return o
}

// A NamedSet is a set of words under its name.
type NamedSet struct {
	Name draw.Span
	scene.Set
}

// Sets returns the title of the sets' pane, and up to limit words of each set that matters in so many lines.
func (b *Board) Sets(limit, lines int) (title draw.Line, sets []NamedSet) {
	for _, set := range b.sets(limit, lines) {
		sets = append(sets, NamedSet{draw.Span{Text: set.label, Style: set.style}, set.Set})
	}
	return b.setsPane().Title, sets
}

// A TreeLine is a node of the discrimination tree, without the branches that lead to it.
type TreeLine struct {
	Depth int
	Text  draw.Line
}

// TreeLines lists the discrimination tree from the root down.
func (b *Board) TreeLines() (lines []TreeLine) {
	tree := b.Scene.Tree
	if tree == nil {
		return []TreeLine{{0, draw.Text("·"+b.Scene.Word(nil)+"?", draw.Strong)}}
	}
	rows, _ := tree.Rows()
	for _, row := range rows {
		line := TreeLine{Text: b.treeLine(row)[1:]}
		for n := row.Node; n != learner.TreeRoot; n = tree.Nodes[n].Parent {
			line.Depth++
		}
		lines = append(lines, line)
	}
	return lines
}

// WorkLabels returns the title and footer of the pane that shows the learner's own workings.
func (b *Board) WorkLabels() (title, footer draw.Line) {
	pane := b.workPane()
	return pane.Title, pane.Footer
}

// Placements puts automata on an unbounded page, and remembers the results.
type Placements map[uint64]diagram.Placement

// Of places the board's automaton after each of its milestones in turn, as Pictures does for a pane.
func (p Placements) Of(b *Board) (placement diagram.Placement) {
	r := b.Request(0, 0)
	for i, g := range r.graphs {
		// While the moves of the states that are there come in, the states keep still.
		if i > 0 && i == len(r.graphs)-1 && b.Automaton().Kind == scene.Partial && len(g.States) == len(r.graphs[i-1].States) {
			break
		}
		if _, known := p[r.keys[i]]; !known {
			p[r.keys[i]] = diagram.Place(g, placement)
		}
		placement = p[r.keys[i]]
	}
	return placement
}
