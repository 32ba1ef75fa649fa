package shell

import (
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"pupil/ui/draw"
)

// A Page is a screen of text to read and scroll.
type Page struct {
	host  *Host
	title string
	lines func(width int) []draw.Line
	deck  draw.Deck
}

// NewPage returns a page whose lines are laid out for the width at hand.
func NewPage(h *Host, title string, lines func(width int) []draw.Line) *Page {
	return &Page{host: h, title: title, lines: lines}
}

// help returns the help page of a screen: its introduction and its present keys.
func (h *Host) help(s Screen) *Page {
	var intro []draw.Line
	if guide, ok := s.(Guide); ok {
		intro = append([]draw.Line{nil}, guide.Help()...)
	}
	if h.textKeys() != nil {
		const rule = "A key that begins a symbol always types it. A command on that key is then on the one shown above."
		intro = append([]draw.Line{nil, draw.Text(rule, draw.Plain)}, intro...)
	}
	keys := describe(append(h.labelled(h.keys()), Bind("q", "quit (also ctrl+c)", nil).As(h.KeyName("q"))))
	return NewPage(h, "Help", func(width int) []draw.Line {
		return append(slices.Clip(keys), draw.WrapAll(min(width, 100), intro...)...)
	})
}

// Draw implements Screen.
func (p *Page) Draw(c draw.Canvas) {
	whole := draw.Rect{W: c.W, H: c.H}
	p.deck.Draw(c, whole, true, draw.Pane{Title: draw.Text(p.title, draw.Strong),
		Draw: func(c draw.Canvas, scroll *draw.Scroll) {
			scroll.Lines(c.Padded(), 0, p.lines(c.W-2)...)
		}})
}

// Keys implements Screen.
func (p *Page) Keys() []Key {
	keys := Pair("up k", "down j", "↑/↓", "scroll", func(by int) { p.deck.Scroll(0).Y += by })
	keys = append(keys, Bind("esc ? enter", "back", func() { p.host.Close(p) }))
	return append(keys, DeckKeys(&p.deck)...)
}

// Point implements Pointer.
func (p *Page) Point(m tea.MouseEvent) { PointAt(&p.deck, m) }

// Wheel returns how far a mouse event scrolls.
func Wheel(m tea.MouseEvent) (dx, dy int) {
	switch m.Button {
	case tea.MouseButtonWheelUp:
		dy = -1
	case tea.MouseButtonWheelDown:
		dy = 1
	case tea.MouseButtonWheelLeft:
		dx = -1
	case tea.MouseButtonWheelRight:
		dx = 1
	}
	if m.Shift {
		return dy, dx
	}
	return dx, dy
}

// PointAt scrolls the pane under the wheel, or gives a clicked pane the focus
// and reports that it did.
func PointAt(d *draw.Deck, m tea.MouseEvent) (clicked bool) {
	pane, _ := d.At(m.X, m.Y)
	if pane < 0 {
		return false
	}
	dx, dy := Wheel(m)
	d.Scroll(pane).X += dx
	d.Scroll(pane).Y += dy
	if m.Button == tea.MouseButtonLeft {
		d.Focus = pane
	}
	return m.Button == tea.MouseButtonLeft
}
