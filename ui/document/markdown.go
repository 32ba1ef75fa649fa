package document

import (
	"bytes"
	"context"
	"fmt"
	"strings"
	"sync"

	"pupil/ui/draw"
)

// Markdown returns the document in GitHub's dialect. Drawings are text in code
// blocks, so that the file needs no other.
func (d Document) Markdown(ctx context.Context, ascii bool) []byte {
	w := &markdownWriter{Buffer: new(bytes.Buffer), ctx: ctx, paper: Paper{Width: 88, Height: 30, ASCII: ascii}}
	if d.Title != "" {
		w.paragraph("# " + escapeMarkdown(d.Title))
	}
	w.blocks(d.Blocks)
	w.drawing.Wait()
	var text []byte
	for _, part := range append(w.parts, w.Buffer) {
		text = append(text, part.Bytes()...)
	}
	return bytes.TrimSuffix(text, []byte("\n"))
}

type markdownWriter struct {
	*bytes.Buffer                 // the latest part
	parts         []*bytes.Buffer // those before it
	drawing       sync.WaitGroup
	ctx           context.Context
	paper         Paper
}

// diagram is laid out while the writer goes on, since that takes far longer than all else.
func (w *markdownWriter) diagram(d Diagram) {
	own := &markdownWriter{Buffer: new(bytes.Buffer), paper: w.paper}
	w.parts, w.Buffer = append(w.parts, w.Buffer, own.Buffer), new(bytes.Buffer)
	w.drawing.Go(func() {
		lines, _ := d.lines(w.ctx, w.paper) // a table says itself how much it leaves out
		own.code(lines, d.Graph.Alphabet.Symbols())
	})
}

func (w *markdownWriter) paragraph(markup string) {
	if markup != "" {
		w.WriteString(markup + "\n\n")
	}
}

func (w *markdownWriter) blocks(blocks []Block) {
	for _, block := range onPaper(blocks, printed) {
		switch b := block.(type) {
		case Heading:
			w.paragraph("## " + escapeMarkdown(string(b)))
		case Paragraph:
			w.paragraph(markdownLine(draw.Line(b)))
		case Note:
			w.paragraph("> **Note.** " + escapeMarkdown(string(b)))
		case Fields:
			for _, field := range b {
				label := markdownLine(draw.Text(field.Label.Text, draw.Strong))
				fmt.Fprintf(w, "- %s: %s\n", label, markdownLine(field.Text))
			}
			w.WriteString("\n")
		case grid:
			w.table(b.bracketed())
		case List:
			for item := range b.items() {
				fmt.Fprintf(w, "%s- %s\n", strings.Repeat("  ", item.Depth), markdownLine(item.Text))
			}
			w.WriteString("\n")
		case Diagram:
			w.diagram(b)
		case Derivations:
			for _, f := range b {
				var words []string
				for _, leaf := range f.Leaves {
					words = append(words, leaf.Word)
				}
				w.code(f.Lines(), words)
			}
		case Panels:
			for _, panel := range b {
				if panel.Title != nil {
					w.paragraph("### " + escapeMarkdown(panel.Title.String()))
				}
				w.blocks(panel.Blocks)
				w.paragraph(markdownLine(panel.Footer))
			}
		}
	}
}

// code writes lines within a fence that none of them can close. Own are the user's symbols or words in them.
func (w *markdownWriter) code(lines, own []string) {
	text, fence := strings.Join(lines, "\n"), "```"
	if w.paper.ASCII {
		text = draw.ASCII(text, strings.Join(own, ""))
	}
	for strings.Contains(text, fence) {
		fence += "`"
	}
	w.paragraph(fence + "text\n" + text + "\n" + fence)
}

func (w *markdownWriter) table(t grid) {
	row := func(cells []draw.Span) {
		for _, cell := range cells {
			w.WriteString("| " + escapeMarkdown(cell.Text) + " ")
		}
		w.WriteString("|\n")
	}
	row(t.Head)
	w.WriteString(strings.Repeat("|:--", t.Stub) + strings.Repeat("|:-:", len(t.Head)-t.Stub) + "|\n")
	for _, cells := range t.Rows {
		row(cells)
	}
	w.WriteString("\n")
}

func markdownLine(line draw.Line) string {
	markup := strings.TrimSpace(markUp(line, func(text string, style draw.Style) string {
		if style == draw.Plain || style == draw.Faint {
			return escapeMarkdown(text)
		}
		return "**" + escapeMarkdown(text) + "**"
	}))
	// What would open a list or underline a heading, at the start of a line.
	if rest := strings.TrimLeft(markup, "0123456789"); rest != "" && strings.ContainsAny(rest[:1], "-+=.)") {
		return markup[:len(markup)-len(rest)] + `\` + rest
	}
	return markup
}

// markdownEscapes writes < as &lt;, which every dialect knows, unlike \<.
var markdownEscapes = strings.NewReplacer("<", "&lt;", ">", "&gt;", "&", "&amp;",
	`\`, `\\`, "`", "\\`", "*", `\*`, "_", `\_`, "[", `\[`, "]", `\]`, "|", `\|`, "~", `\~`, "$", `\$`, "#", `\#`)

func escapeMarkdown(text string) string { return markdownEscapes.Replace(literal(text)) }
