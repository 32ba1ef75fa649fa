// Package derivation lays out derivations as linguists write them: the words in
// a row, their types below, and a bar with its rule under whatever is combined.
package derivation

import (
	"cmp"
	"strings"

	"pupil/ui/draw"
)

// A Node is a word with its type, or the type that a rule makes of some parts.
type Node struct {
	Word    string
	Type    draw.Line
	Rule    string
	Parts   []*Node
	Subject bool // its bar is lit, and it is kept in view
	Faulty  bool // its bar is marked as one that cannot be had
	Hidden  bool // its bar and type are still to come, and only take their room
	// TypeRoom, if set, is the width to keep for the type, which may be one cell wider on either side.
	// So a figure stands still while marks move over it.
	TypeRoom int
	// Meaning goes below the type. It may widen the node to MeaningRoom, and is cut to what there is.
	Meaning     draw.Line
	MeaningRoom int

	width, level int
}

// A Figure is derivations with their places, in cells.
type Figure struct {
	W, H     int
	Levels   int       // of bars
	Meanings bool      // each level has a third row, for them
	Leaves   []Leaf    // from left to right
	Bars     []Bar     // each before its parts
	Follow   draw.Rect // what to keep in view
	gap      int       // between words
}

// A Leaf is a word and its type, in the middle of a width.
type Leaf struct {
	X, Width      int
	Word          string
	Type, Meaning draw.Line
}

// Centre returns the middle of the word.
func (l Leaf) Centre() float64 {
	width := draw.Width(l.Word)
	return float64(l.X+(l.Width-width)/2) + float64(width)/2
}

// A Bar is one use of a rule, with the type that it gives below it.
type Bar struct {
	X, Width      int
	Level         int // 1 for those just below the words' types
	Rule          string
	Style         draw.Style
	Type, Meaning draw.Line
}

const wordGap, treeGap = 2, 4

// Lay lays out derivations side by side.
func Lay(roots ...*Node) Figure { return lay(wordGap, roots) }

// LayTight is Lay with just one cell between words.
func LayTight(roots ...*Node) Figure { return lay(1, roots) }

func lay(gap int, roots []*Node) (f Figure) {
	f.gap = gap
	for _, root := range roots {
		f.Meanings = root.measure(gap) || f.Meanings
	}
	margin := 0
	if len(roots) > 0 && roots[0].TypeRoom > 0 {
		margin = 1
	}
	x := margin
	for _, root := range roots {
		f.place(root, x, root.width)
		f.Levels = max(f.Levels, root.level)
		f.W, f.H = x+root.width+margin, f.row(f.Levels+1)
		x += root.width + treeGap
	}
	return f
}

// row returns that of the bars of a level, or of the words for level 0.
func (f Figure) row(level int) int {
	if f.Meanings {
		return 3 * level
	}
	return 2 * level
}

// measure reports whether the node or one of its parts has a meaning.
func (n *Node) measure(gap int) (meanings bool) {
	for _, part := range n.Parts {
		meanings = part.measure(gap) || meanings
		n.level = max(n.level, part.level+1)
	}
	n.width = max(cmp.Or(n.TypeRoom, n.Type.Width()), draw.Width(n.Word), n.partsWidth(gap), draw.Width(n.Rule)+2)
	n.width = max(n.width, min(n.Meaning.Width(), n.MeaningRoom))
	return meanings || len(n.Meaning) > 0
}

func (n *Node) partsWidth(gap int) int {
	width := -gap
	for _, part := range n.Parts {
		width += gap + part.width
	}
	return width
}

// place puts a node in the middle of the width that its parent leaves it.
func (f *Figure) place(n *Node, x, width int) {
	style := draw.Faint
	if n.Subject {
		style, f.Follow = draw.Lit, draw.Rect{X: x + width/2, Y: f.row(n.level+1) - 1}
	}
	if n.Faulty {
		style = draw.No
	}
	if len(n.Parts) == 0 {
		f.Leaves = append(f.Leaves, Leaf{x, width, n.Word, n.Type, n.Meaning.Truncate(width)})
		return
	}
	if !n.Hidden {
		f.Bars = append(f.Bars, Bar{x, width, n.level, n.Rule, style, n.Type, n.Meaning.Truncate(width)})
	}
	spare := width - n.partsWidth(f.gap)
	for i, part := range n.Parts {
		share := spare / (len(n.Parts) - i)
		f.place(part, x, part.width+share)
		x, spare = x+part.width+share+f.gap, spare-share
	}
}

// Draw draws the figure with its top left corner at (x, y), which may be outside the canvas.
func (f Figure) Draw(c draw.Canvas, x, y int) {
	centre := func(left, width, row int, text draw.Line) {
		if row >= 0 && row < c.H && left < c.W {
			c.PutLine(left+(width-text.Width())/2, row, text)
		}
	}
	for _, l := range f.Leaves {
		centre(x+l.X, l.Width, y, draw.Text(l.Word, draw.Strong))
		centre(x+l.X, l.Width, y+1, l.Type)
		centre(x+l.X, l.Width, y+2, l.Meaning)
	}
	for _, b := range f.Bars {
		row, end := y+f.row(b.Level), x+b.X+b.Width-draw.Width(b.Rule)-1
		if row >= 0 && row < c.H {
			from := max(x+b.X, 0)
			c.Put(from, row, strings.Repeat("─", max(min(end, c.W)-from, 0)), b.Style)
			c.Put(end, row, " "+b.Rule, b.Style)
		}
		centre(x+b.X, b.Width, row+1, b.Type)
		centre(x+b.X, b.Width, row+2, b.Meaning)
	}
}

// Lines returns the figure as plain text.
func (f Figure) Lines() []string {
	c := draw.NewCanvas(f.W, f.H)
	f.Draw(c, 0, 0)
	return strings.Split(c.String(), "\n")
}
