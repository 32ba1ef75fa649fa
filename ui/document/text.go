package document

import (
	"context"
	"strings"

	"pupil/automata"
	"pupil/ui/draw"
	"pupil/ui/draw/derivation"
	"pupil/ui/draw/diagram"
)

// A Paper is what plain text is printed on.
type Paper struct {
	Width, Height int
	// Fixed keeps each drawing within Height. Otherwise one grows as tall as it needs.
	Fixed bool
	ASCII bool
}

// Text returns the document as lines, and whether any drawing leaves something out.
func (d Document) Text(ctx context.Context, paper Paper) (lines []string, partial bool) {
	w := &textWriter{ctx: ctx, Paper: paper}
	w.wrap("", draw.Text(d.Title, draw.Plain))
	w.blocks(d.Blocks)
	return w.lines, w.partial
}

type textWriter struct {
	Paper
	ctx     context.Context
	lines   []string
	partial bool
}

func (w *textWriter) wrap(lead string, text draw.Line) {
	w.sheet(sheetOf(hanging(draw.Text(lead, draw.Plain), draw.Text(literal(text.String()), draw.Plain), w.Width)))
}

func (w *textWriter) sheet(s sheet) {
	for i := range s.height {
		line := strings.TrimRight(literal(s.line(i).String()), " ")
		if line != "" {
			w.lines = append(w.lines, line)
		}
	}
}

func (w *textWriter) gap() {
	if n := len(w.lines); n > 0 && w.lines[n-1] != "" {
		w.lines = append(w.lines, "")
	}
}

func (w *textWriter) blocks(blocks []Block) {
	wasParagraph := false
	for i, block := range onPaper(blocks, printed) {
		_, isParagraph := block.(Paragraph)
		if i > 0 && !(isParagraph && wasParagraph) {
			w.gap()
		}
		wasParagraph = isParagraph
		switch b := block.(type) {
		case Heading:
			w.wrap("", draw.Text(string(b), draw.Plain))
			w.lines = append(w.lines, strings.Repeat("─", min(draw.Width(string(b)), w.Width)))
		case Paragraph:
			w.wrap("", draw.Line(b))
		case Note:
			w.wrap("Note: ", draw.Text(string(b), draw.Plain))
		case Fields:
			w.sheet(b.sheet(w.Width, 0))
		case grid:
			w.table(b.bracketed())
		case List:
			for item := range b.items() {
				w.wrap(strings.Repeat("  ", item.Depth), item.Text)
			}
		case Diagram:
			lines, whole := b.lines(w.ctx, w.Paper)
			w.lines, w.partial = append(w.lines, lines...), w.partial || !whole
		case Derivations:
			for i, f := range b {
				if i > 0 {
					w.gap()
				}
				w.derivation(f)
			}
		case Panels:
			for _, panel := range b {
				w.gap()
				w.wrap("", panel.Title)
				w.blocks(panel.Blocks)
				w.wrap("", panel.Footer)
			}
		}
	}
}

// labelWidth is that of the widest label, leaving out any that would crowd the text.
func (f Fields) labelWidth() (width int) {
	const widest = 24
	for _, field := range f {
		if w := draw.Width(field.Label.Text); w <= widest {
			width = max(width, w)
		}
	}
	return width
}

func (w *textWriter) table(t grid) {
	for i, part := range t.cut(w.Width, 2) {
		if i > 0 {
			w.gap()
		}
		widths := part.widths()
		row := func(cells []draw.Span) {
			var line strings.Builder
			for i, cell := range cells {
				line.WriteString(draw.Pad(cell.Text, widths[i]+1))
				if i == t.Stub-1 {
					line.WriteString("│")
				}
				line.WriteString(" ")
			}
			w.lines = append(w.lines, strings.TrimRight(line.String(), " "))
		}
		row(part.Head)
		stub := grid{Head: part.Head[:t.Stub], Rows: part.Rows}.width(2) - 1
		for i, cells := range part.Rows {
			if i == 0 || i == t.Rule {
				w.lines = append(w.lines, strings.Repeat("─", stub)+"┼"+strings.Repeat("─", part.width(2)-stub-1))
			}
			row(cells)
		}
	}
}

// derivation cuts one that is too wide into strips.
func (w *textWriter) derivation(d derivation.Figure) {
	for x := 0; x < d.W; x += w.Width {
		if x > 0 {
			w.gap()
			w.wrap("", draw.Text("continued:", draw.Plain))
		}
		strip := draw.NewCanvas(w.Width, d.H)
		d.Draw(strip, -x, 0)
		w.lines = append(w.lines, strings.Split(strip.String(), "\n")...)
	}
}

// tallest bounds a drawing that may grow.
const tallest = 200

// lines draws a diagram in characters, and reports whether all of it is there.
// Paper that is not fixed gets a tall diagram or else a table, but never a window.
func (d Diagram) lines(ctx context.Context, paper Paper) (lines []string, whole bool) {
	options := diagram.Options{Width: paper.Width, Height: paper.Height, ASCII: paper.ASCII, Previous: d.Placement}
	if !paper.Fixed {
		options.Sink = diagram.SinkShown
	}
	picture := diagram.Layout(ctx, d.Graph, options)
	windowed := func() bool { return picture != nil && picture.Form() >= diagram.Panned }
	if windowed() && !paper.Fixed {
		options.Height = max(paper.Height, tallest)
		picture = diagram.Layout(ctx, d.Graph, options)
	}
	if windowed() {
		options.View = diagram.ViewTable
		picture = diagram.Layout(ctx, d.Graph, options)
	}
	if picture == nil {
		return nil, false
	}
	marks := d.Marks
	marks.Focus = automata.NoState
	canvas := draw.NewCanvas(options.Width, options.Height)
	picture.Draw(canvas, marks)
	return crop(canvas), picture.Note() == "" && (!windowed() || showsAll(picture, canvas, d.Graph))
}

// showsAll reports whether a table has room for every state and letter.
func showsAll(table *diagram.Picture, c draw.Canvas, g diagram.Graph) bool {
	const far = 1 << 30
	marks := diagram.Marks{Focus: 0, PanX: far, PanY: far}
	if x, y := table.ClampPan(c.W, c.H, marks); x != 0 || y != 0 {
		return false
	}
	for y := range c.H { // one too small for any row cannot be panned either
		if max(table.StateAt(c.W/2, y, c.W, c.H, marks), table.StateAt(c.W/3, y, c.W, c.H, marks)) != automata.NoState {
			return true
		}
	}
	return len(g.States) == 0
}

// crop returns the rows of a canvas without the blank margin around them.
func crop(c draw.Canvas) []string {
	lines := strings.Split(strings.Trim(c.String(), "\n"), "\n")
	margin := c.W
	for _, line := range lines {
		if text := strings.TrimLeft(line, " "); text != "" {
			margin = min(margin, len(line)-len(text))
		}
	}
	for i, line := range lines {
		lines[i] = line[min(margin, len(line)):]
	}
	return lines
}
