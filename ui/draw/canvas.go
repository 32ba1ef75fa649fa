package draw

import "strings"

// A Cell is one place on a canvas. The cell after a wide glyph has no Text.
type Cell struct {
	Text  string
	Style Style
}

var blank = Cell{Text: " "}

// A Rect is an area of cells.
type Rect struct{ X, Y, W, H int }

// Contains reports whether the cell is inside r.
func (r Rect) Contains(x, y int) bool { return x >= r.X && x < r.X+r.W && y >= r.Y && y < r.Y+r.H }

// A Canvas is a grid of cells. Whatever falls outside it is dropped and
// control characters are never stored, so any text is safe to put anywhere.
// Copies and parts of a Canvas share its cells.
type Canvas struct {
	W, H   int
	cells  []Cell // whole rows of the outermost canvas
	stride int
	left   int // where this part starts in each
}

// NewCanvas returns a blank canvas.
func NewCanvas(w, h int) Canvas {
	w, h = max(w, 0), max(h, 0)
	c := Canvas{w, h, make([]Cell, w*h), w, 0}
	c.Clear()
	return c
}

// Clear blanks every cell.
func (c Canvas) Clear() {
	for y := range c.H {
		c.vacate(0, y, c.W)
	}
}

// Sub returns the part of c inside r, with its own coordinates.
func (c Canvas) Sub(r Rect) Canvas {
	x, y := max(r.X, 0), max(r.Y, 0)
	w, h := min(r.X+r.W, c.W)-x, min(r.Y+r.H, c.H)-y
	if w <= 0 || h <= 0 {
		return Canvas{}
	}
	return Canvas{w, h, c.cells[y*c.stride:], c.stride, c.left + x}
}

// Row returns the cells of one row, which must exist.
func (c Canvas) Row(y int) []Cell { return c.cells[y*c.stride+c.left:][:c.W] }

// At returns a cell, or a blank outside the canvas.
func (c Canvas) At(x, y int) Cell {
	if !(Rect{W: c.W, H: c.H}).Contains(x, y) {
		return blank
	}
	return c.Row(y)[x]
}

// vacate blanks some cells, and the rest of any wide glyph that reaches into
// them, even from outside this part of the canvas.
func (c Canvas) vacate(x, y, width int) {
	row := c.cells[y*c.stride:][:c.stride]
	from, to := c.left+x, c.left+x+width
	for from > 0 && row[from].Text == "" {
		from--
	}
	for to < len(row) && row[to].Text == "" {
		to++
	}
	for i := from; i < to; i++ {
		row[i] = blank
	}
}

// set stores one glyph.
func (c Canvas) set(x, y int, cell Cell, width int) {
	if y < 0 || y >= c.H || x < 0 || x+width > c.W {
		return
	}
	row := c.Row(y)
	if width > 1 || x+1 == c.W || row[x].Text == "" || row[x+1].Text == "" {
		c.vacate(x, y, width) // a wide glyph may be in the way
	}
	row[x] = cell
	for i := 1; i < width; i++ {
		row[x+i] = Cell{Style: cell.Style}
	}
}

// Put writes text from (x, y) rightwards and returns the column after it.
func (c Canvas) Put(x, y int, text string, style Style) int {
	if IsPlain(text) {
		if from, to := max(x, 0), min(x+len(text), c.W); y >= 0 && y < c.H && from < to {
			c.vacate(from, y, 1) // a wide glyph can reach in only at the ends
			c.vacate(to-1, y, 1)
			for i, row := from, c.Row(y); i < to; i++ {
				row[i] = Cell{text[i-x : i-x+1], style}
			}
		}
		return x + len(text)
	}
	for glyph, width := range glyphs(text) {
		c.set(x, y, Cell{glyph, style}, width)
		x += width
	}
	return x
}

// PutLine is Put for styled text.
func (c Canvas) PutLine(x, y int, line Line) int {
	for _, span := range line {
		x = c.Put(x, y, span.Text, span.Style)
	}
	return x
}

// PutLines writes lines from row y down, shortened to fit, and returns the next row.
func (c Canvas) PutLines(y int, lines ...Line) int {
	for _, line := range lines {
		if y >= 0 && y < c.H {
			c.PutLine(0, y, line.Truncate(c.W))
		}
		y++
	}
	return y
}

// Centre writes a line in the middle of row y.
func (c Canvas) Centre(y int, line Line) {
	line = line.Truncate(c.W)
	c.PutLine((c.W-line.Width())/2, y, line)
}

// Restyle gives every cell in r a style.
func (c Canvas) Restyle(r Rect, style Style) {
	part := c.Sub(r)
	for y := range part.H {
		for x := range part.W {
			part.Row(y)[x].Style = style
		}
	}
}

// Frame draws a titled border around c and returns the space inside it.
func (c Canvas) Frame(title Line, style Style) Canvas {
	if c.W < 2 || c.H < 2 {
		return Canvas{}
	}
	for x := 1; x < c.W-1; x++ {
		c.set(x, 0, Cell{"─", style}, 1)
		c.set(x, c.H-1, Cell{"─", style}, 1)
	}
	for y := range c.H {
		left, right := "│", "│"
		switch y {
		case 0:
			left, right = "╭", "╮"
		case c.H - 1:
			left, right = "╰", "╯"
		}
		c.set(0, y, Cell{left, style}, 1)
		c.set(c.W-1, y, Cell{right, style}, 1)
	}
	title = title.Truncate(c.W - 6)
	if len(title) > 0 {
		c.Put(c.PutLine(c.Put(2, 0, " ", Plain), 0, title), 0, " ", Plain)
	}
	return c.Sub(Rect{1, 1, c.W - 2, c.H - 2})
}

// Line returns row y as runs of one style, without its trailing blanks.
func (c Canvas) Line(y int) Line {
	row := c.Row(y)
	for len(row) > 0 && row[len(row)-1] == blank {
		row = row[:len(row)-1]
	}
	var line Line
	var run strings.Builder
	for x, cell := range row {
		run.WriteString(cell.Text)
		if x == len(row)-1 || row[x+1].Style != cell.Style {
			line = append(line, Span{run.String(), cell.Style})
			run.Reset()
		}
	}
	return line
}

// String returns the canvas as plain text, a line for each row.
func (c Canvas) String() string {
	lines := make([]string, c.H)
	for y := range lines {
		lines[y] = strings.TrimRight(c.Line(y).String(), " ")
	}
	return strings.Join(lines, "\n")
}
