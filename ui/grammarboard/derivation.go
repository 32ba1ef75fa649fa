package grammarboard

import (
	"strings"

	"pupil/grammar"
	"pupil/ui/draw"
)

// A mark says why a node stands out.
type mark uint8

const (
	subject mark = 1 << iota // the step is about it
	changed                  // the step gave it this type
)

// A tree is a derivation with some nodes marked, by their number in [grammar.Derivation.Nodes].
type tree struct {
	root  *grammar.Derivation
	marks map[int]mark
	title string // if it can be shown by itself
}

// A Figure is derivations laid out as linguists write them: the words in a row,
// their types below, and a bar under each application.
type Figure struct {
	W, H   int
	labels []label
	bars   []bar
	follow draw.Rect // what to keep in view
}

type label struct {
	x, y int
	text draw.Line
}

type bar struct {
	x, y, width int
	rule        string
	style       draw.Style
}

const (
	wordGap, treeGap = 2, 4
	// A longer type is cut short in a figure. The lexicon has it whole.
	widestType = 40
)

// Lay lays out derivations side by side, with the types as format writes them.
func Lay(format func(grammar.Type) string, derivations ...*grammar.Derivation) Figure {
	var trees []tree
	for _, d := range derivations {
		trees = append(trees, tree{root: d})
	}
	return lay(format, trees)
}

func lay(format func(grammar.Type) string, trees []tree) (f Figure) {
	for i, t := range trees {
		if i > 0 {
			f.W += treeGap
		}
		next := 0
		root := t.measure(t.root, &next, format)
		f.place(root, f.W, root.width)
		f.W, f.H = f.W+root.width, max(f.H, 2*root.level+2)
	}
	return f
}

// A box is a node with the room that it and its parts need.
type box struct {
	*grammar.Derivation
	text         draw.Line
	mark         mark
	width, level int
	left, right  *box
}

func (t tree) measure(d *grammar.Derivation, next *int, format func(grammar.Type) string) *box {
	b := &box{Derivation: d, mark: t.marks[*next]}
	*next++
	if b.text = draw.Text("?", draw.Faint); !d.Type.IsZero() {
		b.text = marked(format(d.Type), b.mark)
	}
	if d.Left == nil {
		b.width = max(b.text.Width(), draw.Width(d.Word()))
		return b
	}
	b.left, b.right = t.measure(d.Left, next, format), t.measure(d.Right, next, format)
	b.width, b.level = max(b.text.Width(), b.left.width+wordGap+b.right.width), 1+max(b.left.level, b.right.level)
	return b
}

// marked writes a type so that the subject stands out without colour too.
func marked(text string, m mark) draw.Line {
	style := draw.Plain
	if m&changed != 0 {
		style = draw.Fresh
	} else if m&subject != 0 {
		style = draw.Lit
	}
	if m&subject != 0 {
		return draw.Text("[", draw.Lit).Add(text, style).Add("]", draw.Lit)
	}
	return draw.Text(text, style)
}

// place puts a box in the middle of the width that its parent leaves it.
func (f *Figure) place(b *box, x, width int) {
	centred := func(y int, text draw.Line) { f.labels = append(f.labels, label{x + (width-text.Width())/2, y, text}) }
	y := 2*b.level + 1
	if centred(y, b.text); b.mark&subject != 0 {
		f.follow = draw.Rect{X: x + width/2, Y: y, W: 1, H: 1}
	}
	if b.left == nil {
		centred(0, draw.Text(b.Word(), draw.Strong))
		return
	}
	rule, style := " >", draw.Faint
	if b.Kind() == grammar.Backward {
		rule = " <"
	}
	if b.mark&subject != 0 {
		style = draw.Lit
	}
	f.bars = append(f.bars, bar{x, y - 1, width, rule, style})
	spare := width - b.left.width - wordGap - b.right.width
	f.place(b.left, x, b.left.width+spare/2)
	f.place(b.right, x+b.left.width+spare/2+wordGap, b.right.width+spare-spare/2)
}

// below returns the figure with another one under it.
func (f Figure) below(other Figure) Figure {
	down := f.H + 1
	for _, l := range other.labels {
		f.labels = append(f.labels, label{l.x, l.y + down, l.text})
	}
	for _, b := range other.bars {
		b.y += down
		f.bars = append(f.bars, b)
	}
	f.W, f.H = max(f.W, other.W), down+other.H
	return f
}

// Draw draws the figure with its top left corner at (x, y), which may be outside the canvas.
func (f Figure) Draw(c draw.Canvas, x, y int) {
	for _, b := range f.bars {
		if row := y + b.y; row >= 0 && row < c.H {
			from, to := max(x+b.x, 0), min(x+b.x+b.width-len(b.rule), c.W)
			c.Put(from, row, strings.Repeat("─", max(to-from, 0)), b.style)
			c.Put(x+b.x+b.width-len(b.rule), row, b.rule, b.style)
		}
	}
	for _, l := range f.labels {
		if y+l.y >= 0 && y+l.y < c.H && x+l.x < c.W {
			c.PutLine(x+l.x, y+l.y, l.text)
		}
	}
}

// Lines returns the figure as plain text.
func (f Figure) Lines() []string {
	c := draw.NewCanvas(f.W, f.H)
	f.Draw(c, 0, 0)
	return strings.Split(c.String(), "\n")
}

func cutTo(width int, format func(grammar.Type) string) func(grammar.Type) string {
	return func(t grammar.Type) string { return draw.Truncate(format(t), width) }
}

// fitted cuts long types shorter if that makes the whole fit a width. If it
// does not, the figure has to be scrolled anyway, and they stay long.
func fitted(format func(grammar.Type) string, trees []tree, width int) Figure {
	for _, longest := range []int{widestType, 24, 16, 12} {
		if figure := lay(cutTo(longest, format), trees); figure.W <= width {
			return figure
		}
	}
	return lay(cutTo(widestType, format), trees)
}

// structurePane shows two structures side by side or one below the other if
// they fit, and else just the one that the step has turned to.
func (b *Board) structurePane(r draw.Rect) draw.Pane {
	trees, title, format := b.view().trees, b.view().title, b.Format
	if b.Trial != nil {
		trees, title = parseTrees(*b.Trial)
	}
	figure, room := lay(cutTo(widestType, format), trees), r.Inside()
	var footer draw.Line
	if len(trees) == 2 && trees[0].title != "" && figure.W > room.W {
		figure = lay(cutTo(widestType, format), trees[:1]).below(lay(cutTo(widestType, format), trees[1:]))
		if figure.H > room.H || figure.W > room.W {
			footer = draw.Text("the other is in "+strings.ToLower(trees[0].title), draw.Faint)
			figure, title = fitted(format, trees[1:], room.W), trees[1].title
		}
	} else if figure.W > room.W {
		figure = fitted(format, trees, room.W)
	}
	return draw.Pane{Rect: r, Title: draw.Text(title, draw.Strong), Footer: footer, Draw: func(c draw.Canvas, scroll *draw.Scroll) {
		if len(trees) == 0 {
			scroll.Paragraphs(c.Padded(), draw.Text(b.noStructure(), draw.Faint))
			return
		}
		x := max(c.W-figure.W, 0)/2 - scroll.Columns(figure.W, c.W, figure.follow.X+c.W/6)
		y := max(c.H-figure.H, 0)/2 - scroll.Rows(figure.H, c.H, figure.follow.Y)
		if figure.Draw(c, x, y); y < 0 && c.H > 2 {
			words := c.Sub(draw.Rect{W: c.W, H: 1}) // they stay in view, since nothing reads without them
			words.Clear()
			figure.Draw(words, x, 0)
		}
	}}
}

func (b *Board) noStructure() string {
	switch {
	case !b.learns():
		return "A derivation shows here: the words, their types below them, and a bar under each application."
	case b.round.Size() == 0:
		return "The sample is empty so far."
	}
	return "The sentences come without structures. Each one that the search tries shows here."
}
