package grammarboard

import (
	"math"
	"strings"

	"pupil/grammar"
	"pupil/ui/document"
	"pupil/ui/draw"
	"pupil/ui/draw/derivation"
)

// A mark says why a node stands out.
type mark uint8

const (
	subject mark = 1 << iota // the step is about it
	changed                  // the step gave it this type
)

// A tree is a derivation with some nodes marked.
type tree struct {
	root  *grammar.Derivation
	marks map[*grammar.Derivation]mark
	title string // if it can be shown by itself
}

// A longer type is cut short in a figure. The lexicon has it whole.
const widestType = 40

// Lay lays out derivations side by side, with the types as format writes them.
func Lay(format func(grammar.Type) string, derivations ...*grammar.Derivation) derivation.Figure {
	var trees []tree
	for _, d := range derivations {
		trees = append(trees, tree{root: d})
	}
	return lay(format, trees...)
}

func lay(format func(grammar.Type) string, trees ...tree) derivation.Figure {
	roots := make([]*derivation.Node, len(trees))
	for i, t := range trees {
		roots[i] = t.node(t.root, format)
	}
	return derivation.Lay(roots...)
}

// node writes out a part of the tree.
func (t tree) node(d *grammar.Derivation, format func(grammar.Type) string) *derivation.Node {
	m := t.marks[d]
	n := &derivation.Node{Type: draw.Text("?", draw.Faint), Subject: m&subject != 0}
	if !d.Type.IsZero() {
		n.Type = marked(format(d.Type), m)
	}
	if d.Left == nil {
		n.Word = d.Word()
		return n
	}
	n.Rule = grammar.ApplicationRule(d.Kind()).String()
	n.Parts = []*derivation.Node{t.node(d.Left, format), t.node(d.Right, format)}
	return n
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
		return draw.Focus(text, style, draw.Lit)
	}
	return draw.Text(text, style)
}

// fitted cuts long types shorter if that makes the whole fit a width. If it
// does not, the figure has to be scrolled anyway, and they stay long.
func (b *Board) fitted(width int, trees ...tree) derivation.Figure {
	var figure derivation.Figure
	for _, longest := range []int{widestType, 24, 16, 12, widestType} {
		figure = lay(func(t grammar.Type) string { return draw.Truncate(b.Format(t), longest) }, trees...)
		if figure.W <= width {
			break
		}
	}
	return figure
}

// onPage is the room of a page, which shrinks a figure to fit.
var onPage = draw.Rect{W: math.MaxInt, H: math.MaxInt}

// structurePanel shows two structures side by side or one below the other if
// they fit, and else just the one that the step has turned to.
func (b *Board) structurePanel(room draw.Rect) document.Panel {
	trees, title := b.view().trees, b.view().title
	if b.Trial != nil {
		trees, title = parseTrees(*b.Trial)
	}
	switch {
	case len(trees) == 0:
		return document.Titled(title, document.Faint(b.noStructure()))
	case len(trees) != 2 || trees[0].title == "" || room != onPage && b.fitted(math.MaxInt, trees...).W <= room.W:
		return document.Titled(title, document.Derivations{b.fitted(room.W, trees...)})
	}
	both := document.Derivations{b.fitted(math.MaxInt, trees[0]), b.fitted(math.MaxInt, trees[1])}
	width, height := both.Size()
	if width <= room.W && height <= room.H {
		return document.Titled(title, both)
	}
	last := document.Titled(trees[1].title, document.Derivations{b.fitted(room.W, trees[1])})
	return last.Footed("the other is in " + strings.ToLower(trees[0].title))
}

func (b *Board) noStructure() string {
	switch {
	case !b.learns() || b.Setup.Grammar != "" || b.teaches():
		return "A derivation shows here: the words, their types below them, and a bar under each application."
	case b.round.Size() == 0:
		return "The sample is empty so far."
	}
	return "The sentences come without structures. Each one that the search tries shows here."
}
