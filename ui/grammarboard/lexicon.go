package grammarboard

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"pupil/grammar"
	"pupil/sessions"
	"pupil/ui/draw"
)

// Values writes the three measures of a grammar. The norm has the power p, or else 2.
func Values(g *grammar.Grammar, p int) []string {
	p = cmp.Or(p, 2)
	return []string{fmt.Sprint("max ", g.MaxValue()), fmt.Sprint("sum ", g.SumValue()), fmt.Sprintf("%d-norm %.1f", p, g.Norm(p))}
}

// lexiconPane gives a word as many lines as its types need.
func (b *Board) lexiconPane(r draw.Rect) draw.Pane {
	pane := draw.Pane{Rect: r, Title: draw.Text("Lexicon", draw.Strong), Draw: b.drawLexicon}
	if g := b.Grammar(); g != nil {
		const corners, arrows = 6, 4
		values, room := Values(g, b.round.Problem.Holder[1]), r.W-corners
		if g.SumValue() > r.Inside().H {
			room -= arrows
		}
		if len(strings.Join(values, "  ")) > room {
			values = values[:2]
		}
		pane.Footer = draw.Text(strings.Join(values, "  "), draw.Faint)
	}
	return pane
}

func (b *Board) drawLexicon(c draw.Canvas, scroll *draw.Scroll) {
	// Only the words and types near the action are written out, so that a
	// lexicon of any size is drawn at once. Scrolling moves that window too.
	const nearby = 150
	rows := b.Lexicon()
	if len(rows) == 0 {
		scroll.Paragraphs(c.Padded(), draw.Text("No word has a type yet.", draw.Faint))
		return
	}
	row, cell := b.lexiconFocus()
	reach := nearby + max(scroll.Y, -scroll.Y)
	first, last := max(row-reach, 0), min(row+reach, len(rows))
	wordWidth := 0
	for _, r := range rows[first:last] {
		wordWidth = max(wordWidth, min(draw.Width(r.Word), c.W/3))
	}
	var lines []draw.Line
	var words []string // of each line
	follow := 0
	for i := first; i < last; i++ {
		near := 0
		if i == row {
			near = cell
		}
		own, at := b.lexiconRow(i, near, reach, wordWidth, c.W)
		if i == row {
			follow = len(lines) + at
		}
		words = append(words, slices.Repeat([]string{rows[i].Word}, len(own))...)
		if lines = append(lines, own...); i > row && len(lines) > follow+reach+c.H {
			break
		}
	}
	if last == len(rows) {
		for _, definition := range b.Definitions() {
			lines = append(lines, draw.Text(" "+definition, draw.Faint).Wrap(c.W)...)
		}
	}
	top := scroll.Rows(len(lines), c.H, follow)
	c.PutLines(0, lines[top:min(top+c.H, len(lines))]...)
	if top > 0 && top < len(words) && words[top] == words[top-1] {
		c.Put(1, 0, draw.Truncate(words[top], wordWidth), draw.Faint) // its own line has scrolled away
	}
}

// CoverWord is the word of a reduction whose types are the vertices of the cover.
const CoverWord = "c"

// lexiconFocus returns the type to keep in view.
func (b *Board) lexiconFocus() (row, cell int) {
	if b.Pick != nil {
		return b.Pick.Row, b.Pick.Cell
	}
	_, concluded := b.Event().(sessions.Concluded)
	for i, r := range b.Lexicon() {
		if concluded && b.round.AsksCover() && r.Word == CoverWord {
			return i, 0
		}
		for j, c := range slices.Backward(r.Cells) {
			if b.isSubject(c) {
				return i, j
			}
		}
	}
	if _, growing := b.Event().(grammar.Grew); growing {
		return len(b.Lexicon()) - 1, 0
	}
	return 0, 0
}

func (b *Board) isSubject(cell grammar.Cell) bool {
	return slices.ContainsFunc(b.nodes, func(n grammar.Node) bool { return slices.Contains(cell.Nodes, n) })
}

// lexiconRow returns the lines of a word's types within reach of one, and the line of that one.
func (b *Board) lexiconRow(i, near, reach, wordWidth, width int) (lines []draw.Line, at int) {
	const gap, longest = "  ", 600
	row := b.Lexicon()[i]
	sign := draw.Text(" ", draw.Plain)
	if slices.ContainsFunc(row.Cells, func(c grammar.Cell) bool { return c.Changed }) {
		sign = draw.Text("•", draw.Fresh)
	}
	if b.Pick != nil && b.Pick.Row == i {
		sign = draw.Text("▸", draw.Lit)
	}
	line, indent := sign.Add(draw.Pad(row.Word, wordWidth), draw.Strong), draw.Text(draw.Pad("", wordWidth+1), draw.Plain)
	room := max(width-wordWidth-1-len(gap), 2)
	for j := max(near-reach, 0); j < min(near+reach, len(row.Cells)); j++ {
		for n, part := range b.cellText(i, j).Truncate(longest).Wrap(room) {
			if n > 0 || line.Width() > wordWidth+1 && line.Width()+len(gap)+part.Width() > width {
				lines, line = append(lines, line), indent
			}
			lead := gap
			if n > 0 {
				lead = " …" // the same type goes on
			}
			line = append(line.Add(lead, draw.Faint), part...)
		}
		if j == near {
			at = len(lines)
		}
	}
	return append(lines, line), at
}

func (b *Board) cellText(row, i int) draw.Line {
	cell := b.Lexicon()[row].Cells[i]
	text := b.Format(cell.Type)
	var m mark
	switch pick := b.Pick; {
	case pick == nil:
		if b.isSubject(cell) {
			m = subject
		}
		if cell.Changed {
			m |= changed
		}
	case pick.Row == row && pick.Cell == i:
		return draw.Text("▸"+text+"◂", draw.Cursor)
	case pick.Row == row && pick.First == i:
		m = subject
	}
	return marked(text, m)
}
