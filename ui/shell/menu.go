package shell

import (
	"cmp"
	"slices"

	tea "github.com/charmbracelet/bubbletea"

	"pupil/ui/draw"
)

// An Item is one line of a Menu. One with nothing to Open is a heading, and stands between others.
type Item struct {
	Name, About string
	Open        func()
	Keys        []Key // what else can be done with it
}

// Line returns the item as a row of a list.
func (item Item) Line(nameWidth int) draw.Line {
	if item.Open == nil {
		return draw.Text(item.Name, draw.Accent)
	}
	return draw.Text(draw.Pad(item.Name, nameWidth), draw.Strong).Add(item.About, draw.Faint)
}

// A Menu is a screen that lists things to open.
type Menu struct {
	Items    []Item
	Settings []Key            // keys that work on every item
	Footer   func() draw.Line // what they have set; may be nil

	host         *Host
	title, intro string
	list         List
	settled      int // where the cursor last stood
	top          int // the terminal row of the list
}

// NewMenu returns a menu, which needs Items before it is opened.
func NewMenu(h *Host, title, intro string) *Menu { return &Menu{host: h, title: title, intro: intro} }

// Add appends an item that has no keys of its own.
func (m *Menu) Add(name, about string, open func()) {
	m.Items = append(m.Items, Item{Name: name, About: about, Open: open})
}

// Select puts the cursor on an item.
func (m *Menu) Select(i int) { m.list.Cursor = min(max(i, 0), len(m.Items)-1) }

// Prepare implements Preparer.
func (m *Menu) Prepare(int, int) {
	m.list.Len = len(m.Items)
	if m.Items[m.list.Cursor].Open == nil { // the cursor passes over a heading
		m.list.Move(cmp.Compare(m.list.Cursor, m.settled))
	}
	m.settled = m.list.Cursor
}

// Keys implements Screen.
func (m *Menu) Keys() []Key {
	item := m.Items[m.list.Cursor]
	return slices.Concat([]Key{Bind("enter", "open", item.Open)}, m.list.Keys(),
		Pair("k", "j", "", "", m.list.Move), item.Keys, m.Settings, []Key{m.host.Back(m)})
}

// Point implements Pointer.
func (m *Menu) Point(event tea.MouseEvent) {
	if m.list.Point(event, m.top) && m.Items[m.list.Cursor].Open != nil {
		m.Items[m.list.Cursor].Open()
	}
}

// Draw implements Screen.
func (m *Menu) Draw(c draw.Canvas) {
	const narrowest, widest, frame, padding = 78, 110, 2, 2
	nameWidth, aboutWidth := 0, 0
	for _, item := range m.Items {
		if item.Open != nil {
			nameWidth, aboutWidth = max(nameWidth, draw.Width(item.Name)+2), max(aboutWidth, draw.Width(item.About))
		}
	}
	w := min(c.W, max(nameWidth+aboutWidth+6, narrowest), widest)
	intro := draw.Text(m.intro, draw.Plain).Wrap(w - frame - padding)
	above, below := len(intro)+1, 0
	if m.Footer != nil {
		below = 2
	}
	h := min(c.H, frame+above+len(m.Items)+below)
	m.top = (c.H - h) / 3
	in := c.Sub(draw.Rect{X: (c.W - w) / 2, Y: m.top, W: w, H: h})
	if h > frame+above+below {
		in = in.Frame(draw.Text(m.title, draw.Strong), draw.Accent)
		in.Padded().PutLines(0, intro...)
		if m.Footer != nil {
			in.Padded().PutLines(in.H-1, m.Footer())
		}
		in, m.top = in.Sub(draw.Rect{Y: above, W: in.W, H: in.H - above - below}), m.top+1+above
	}
	m.list.Draw(in, func(i int) draw.Line { return m.Items[i].Line(nameWidth) })
}
