package draw

import "strings"

// Heading returns the left part of a header line.
func Heading(title, detail string) Line {
	line := Text("pupil", Accent).Add(" · ", Faint).Add(Truncate(title, 28), Strong)
	if detail == "" {
		return line
	}
	return line.Add(" · "+detail, Faint)
}

// Ends writes one line at the left of row y and one at the right. Where both
// do not fit, the left one is shortened, and the right one left out at last.
func (c Canvas) Ends(y int, left, right Line) {
	const leastLeft = 16
	room := c.W - 2
	if w := right.Width(); room-w-2 >= leastLeft {
		c.PutLine(c.W-1-w, y, right)
		room -= w + 2
	}
	c.PutLine(1, y, left.Truncate(room))
}

// Banner fills row y in the Banner style and writes a line on it, all in that style.
func (c Canvas) Banner(y int, line Line) {
	c.PutLine(2, y, line.Truncate(c.W-3))
	c.Restyle(Rect{0, y, c.W, 1}, Banner)
}

// Progress draws a line of total steps with a dot at step at, counted from 0,
// and a diamond at each of marks.
func (c Canvas) Progress(at, total int, marks []int) {
	place := func(step int) int { return step * (c.W - 1) / max(total-1, 1) }
	for x, passed := 0, place(at); x < c.W; x++ {
		cell := Cell{"─", Faint}
		if x < passed {
			cell = Cell{"━", Accent}
		}
		c.set(x, 0, cell, 1)
	}
	for _, mark := range marks {
		c.set(place(mark), 0, Cell{"◆", Faint}, 1)
	}
	c.Put(place(at), 0, "●", Accent)
}

// Bar returns a bar that fills a share, from 0 to 1, of width cells.
func Bar(share float64, width int, style Style) Line {
	width = max(width, 0)
	filled := min(max(int(share*float64(width)+0.5), 0), width)
	return Text(strings.Repeat("█", filled), style).Add(strings.Repeat("░", width-filled), Faint)
}

// Pad returns text filled with blanks, or shortened, to a width.
func Pad(text string, width int) string {
	text = Truncate(text, width)
	return text + strings.Repeat(" ", max(width-Width(text), 0))
}
