package shell

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"pupil/ui/draw"
)

// A List is a cursor over rows, of which only the visible ones are built.
type List struct {
	Len    int
	Cursor int
	first  int
	shown  int
}

// Move moves the cursor, within the list.
func (l *List) Move(by int) { l.Cursor = max(min(l.Cursor+by, l.Len-1), 0) }

// Keys returns the keys that move the cursor.
func (l *List) Keys() []Key {
	pages := Pair("pgup", "pgdown", "pgup/pgdn", "by pages", func(by int) { l.Move(by * max(l.shown-1, 1)) })
	ends := HomeEnd("first and last", l.Len, l.Move)
	return slices.Concat(Pair("up", "down", "↑/↓", "choose", l.Move), ends, Quiet(pages...))
}

// Draw draws the rows around the cursor, and marks the one under it.
func (l *List) Draw(c draw.Canvas, row func(i int) draw.Line) {
	l.Move(0)
	l.shown = c.H
	l.first = max(min(l.first, l.Cursor, l.Len-c.H), l.Cursor-c.H+1, 0)
	for y := 0; y < c.H && l.first+y < l.Len; y++ {
		c.PutLine(2, y, row(l.first+y).Truncate(c.W-3))
		if l.first+y == l.Cursor {
			c.Put(0, y, "▸", draw.Banner)
			c.Restyle(draw.Rect{Y: y, W: c.W, H: 1}, draw.Banner)
		}
	}
	if l.first > 0 {
		c.Put(c.W-1, 0, "▲", draw.Accent)
	}
	if l.first+c.H < l.Len {
		c.Put(c.W-1, c.H-1, "▼", draw.Accent)
	}
}

// Point moves the cursor by the wheel or to a clicked row, and reports a click
// on a row. Top is the terminal row at which the list is drawn.
func (l *List) Point(m tea.MouseEvent, top int) (clicked bool) {
	_, dy := Wheel(m)
	l.Move(dy)
	if y := m.Y - top; m.Button == tea.MouseButtonLeft && y >= 0 && y < l.shown && l.first+y < l.Len {
		l.Cursor = l.first + y
		return true
	}
	return false
}
