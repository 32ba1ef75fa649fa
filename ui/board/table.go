package board

import (
	"strings"

	"pupil/automata"
	"pupil/learner"
	"pupil/ui/draw"
	"pupil/ui/narrate"
	"pupil/ui/scene"
)

// A tableView is the observation table with what to light in it.
type tableView struct {
	*scene.Scene
	table       *scene.Table
	match       func(*scene.Row) *scene.Row
	subject     scene.Subject
	lit, fresh  map[*scene.Row]bool
	follow      *scene.Row
	veiled      bool
	column      int // of the subject, or -1
	freshColumn int // the first that is new since the last question
}

func (b *Board) tablePane() draw.Pane {
	pane := draw.Pane{Title: title("Observation table"), Draw: b.drawTable}
	if b.Scene.Merging != nil {
		pane.Footer = draw.Text("*+ *− only a guess", draw.Faint)
	} else if b.Scene.Counts.Membership < 8 {
		pane.Footer = draw.Text("1 = in, 0 = out", draw.Faint)
	}
	return pane
}

// TablePane returns the observation table. Veiled, it does not say which RED
// row a BLUE one equals.
func (b *Board) TablePane(veiled bool) draw.Pane {
	b.veiled = veiled
	return b.tablePane()
}

func (b *Board) tableView() tableView {
	t := b.Scene.Observations()
	v := tableView{Scene: b.Scene, table: t, match: t.Matcher(), subject: b.Scene.Subject(), veiled: b.veiled, column: -1, freshColumn: len(t.Columns),
		lit: map[*scene.Row]bool{}, fresh: map[*scene.Row]bool{}}
	if b.Selected != nil {
		v.subject = scene.Subject{Rows: []automata.Word{b.Selected}}
	}
	for _, w := range v.subject.Rows {
		if r := t.Row(w); r != nil {
			if v.lit[r] = true; v.follow == nil {
				v.follow = r
			}
		}
	}
	if v.subject.Column != nil {
		v.column = t.Column(v.subject.Column)
	}
	for _, event := range append(b.Scene.Recent(), b.Scene.Step.Event) {
		switch e := event.(type) {
		case learner.Promoted:
			v.fresh[t.Row(e.Word)] = true
		case learner.ColumnAdded:
			v.freshColumn--
		}
	}
	return v
}

// rowAt returns the row on a line of the table's body, or nil for the rule
// between RED and BLUE.
func rowAt(t *scene.Table, line int) *scene.Row {
	switch {
	case line >= 0 && line < len(t.Red):
		return t.At(line)
	case line > len(t.Red) && line <= t.Len():
		return t.At(line - 1)
	}
	return nil
}

const tableHead = 2 // lines above the body

func (b *Board) drawTable(c draw.Canvas, scroll *draw.Scroll) {
	v := b.tableView()
	t := v.table
	follow := 0
	if v.follow != nil {
		follow = t.Index(v.follow) + 1
	}
	b.tableTop = scroll.Rows(t.Len()+1, c.H-tableHead, follow)
	if b.tableTop == len(t.Red) && len(t.Red) > 0 {
		b.tableTop++ // the rule under the heading already says BLUE
	}
	lines := min(c.H-tableHead, t.Len()+1-b.tableTop)

	wordWidth, stateWidth := 3, 3
	for i := range lines {
		if r := rowAt(t, b.tableTop+i); r != nil {
			wordWidth, stateWidth = max(wordWidth, draw.Width(v.Short(r.Word))), max(stateWidth, draw.Width(v.state(r).Text))
		}
	}
	wordWidth = max(min(wordWidth, c.W/2-stateWidth), 1)
	bar := 1 + wordWidth + 1 + stateWidth + 1
	rule := func(y int, red bool) {
		c.Put(0, y, strings.Repeat("─", c.W), draw.Faint)
		if c.Put(bar, y, "┼", draw.Faint); red {
			c.Put(1, y, " RED ", draw.Red)
		} else {
			c.Put(1, y, " BLUE ", draw.Blue)
		}
	}

	cells := c.Sub(draw.Rect{X: bar + 1, W: c.W, H: c.H})
	columns := v.placeColumns(cells.W, scroll)
	c.Put(bar, 0, "│", draw.Faint)
	rule(1, b.tableTop <= len(t.Red))
	for _, column := range columns {
		cells.Put(column.x+(column.width-draw.Width(column.name))/2, 0, column.name, v.columnStyle(column.index))
	}
	for i := range lines {
		y, r := tableHead+i, rowAt(t, b.tableTop+i)
		if r == nil {
			rule(y, false)
			continue
		}
		style := v.rowStyle(r)
		if v.lit[r] {
			c.Put(0, y, "▸", draw.Lit)
		}
		c.Put(1, y, draw.Truncate(v.Short(r.Word), wordWidth), style)
		c.PutLine(wordWidth+2, y, draw.Line{v.state(r)})
		c.Put(bar, y, "│", draw.Faint)
		for _, column := range columns {
			cells.PutLine(column.x+(column.width-3)/2, y, draw.Line{v.cell(r, column.index)})
		}
	}
}

type placedColumn struct {
	index, x, width int
	name            string
}

// placeColumns returns the columns that fit, ending with the subject's if the
// first ones leave no room for it.
func (v tableView) placeColumns(room int, scroll *draw.Scroll) (placed []placedColumn) {
	measure := func(i int) (string, int) {
		name := draw.Truncate(v.Short(v.table.Columns[i]), max(room/2, 3))
		return name, draw.Width(name) + 2
	}
	firstBefore := func(last int) int {
		for used := 0; last >= 0; last-- {
			_, width := measure(last)
			if used += width; used > room {
				break
			}
		}
		return min(last+1, len(v.table.Columns)-1)
	}
	home := firstBefore(max(v.column, 0))
	first := min(max(home+scroll.X, 0), firstBefore(len(v.table.Columns)-1))
	scroll.X, scroll.Left = first-home, first > 0
	for i, x := first, 0; i < len(v.table.Columns); i++ {
		name, width := measure(i)
		if scroll.Right = x+width > room; scroll.Right {
			break
		}
		placed, x = append(placed, placedColumn{i, x, width, name}), x+width
	}
	return placed
}

func (v tableView) columnStyle(i int) draw.Style {
	switch {
	case i == v.column:
		return draw.Lit
	case i >= v.freshColumn:
		return draw.Fresh
	}
	return draw.Strong
}

func (v tableView) rowStyle(r *scene.Row) draw.Style {
	switch {
	case v.lit[r]:
		return draw.Lit
	case v.fresh[r]:
		return draw.Fresh
	case r.State != automata.NoState:
		return draw.Red
	}
	return draw.Blue
}

// state names the state that a row is, or that it equals.
func (v tableView) state(r *scene.Row) draw.Span {
	switch {
	case v.Merging != nil:
		if name := v.NodeName(v.Merging.Run(r.Word)); name != v.Word(r.Word) {
			return draw.Span{Text: "=" + name, Style: draw.Faint}
		}
	case r.State != automata.NoState:
		return draw.Span{Text: " " + scene.StateName(r.State), Style: v.rowStyle(r)}
	case v.veiled:
	case v.match(r) != nil:
		return draw.Span{Text: "=" + scene.StateName(v.match(r).State), Style: draw.Faint}
	case v.table.IsNew(r):
		return draw.Span{Text: "new", Style: draw.Fresh}
	}
	return draw.Span{}
}

// cell returns three characters for one cell.
func (v tableView) cell(r *scene.Row, column int) draw.Span {
	label := v.Cell(r, column)
	if v.subject.Cell && r == v.follow && column == v.column {
		return draw.Span{Text: "[" + [...]string{learner.Unknown: "?", learner.Out: "0", learner.In: "1"}[label] + "]", Style: draw.Cursor}
	}
	span := [...]draw.Span{learner.Unknown: {Text: " · ", Style: draw.Faint}, learner.Out: narrate.Plain(" 0 "), learner.In: {Text: " 1 ", Style: draw.Yes}}[label]
	if label == learner.Unknown && v.Merging != nil {
		span.Text = " *−"
		if v.Merging.Accepts(r.Word.Concat(v.table.Columns[column])) {
			span.Text = " *+"
		}
	} else if v.lit[r] && column == v.column {
		span.Style = draw.Lit
	}
	return span
}
