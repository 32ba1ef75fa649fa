// Package document is what an export says, apart from its format: a few kinds
// of block, and a writer of them for plain text, Markdown, LaTeX and HTML. All
// text in a block is literal, and each writer keeps it so.
package document

import (
	"strings"
	"unicode"

	"pupil/ui/draw"
	"pupil/ui/draw/diagram"
	"pupil/ui/grammarboard"
)

// A Document is a title and what follows it.
type Document struct {
	Title  string
	Blocks []Block
}

// Add appends blocks.
func (d *Document) Add(blocks ...Block) { d.Blocks = append(d.Blocks, blocks...) }

// A Block is one of the types below.
type Block interface{ block() }

// A Heading opens a section.
type Heading string

// A Paragraph is running text.
type Paragraph draw.Line

// A Note is what the lecturer added.
type Note string

// Fields are lines under labels, such as sets under their names or steps under their numbers.
type Fields []Field

// A Field is one of Fields.
type Field struct {
	Label draw.Span
	Text  draw.Line
}

// A Table has a head and rows of the same length.
type Table struct {
	Head []draw.Span
	Rows [][]draw.Span
	// Stub is how many columns name a row. They are set flush left, and are
	// repeated where a wide table is cut in parts.
	Stub int
	// Rule is the row that has a rule above it, or 0 for none.
	Rule int
}

// An Outline is a tree, listed from the root down.
type Outline []Item

// An Item is one node of an Outline.
type Item struct {
	Depth int
	Text  draw.Line
}

// A Diagram is a state diagram. Its placement may be empty.
type Diagram struct {
	Graph     diagram.Graph
	Placement diagram.Placement
	Marks     diagram.Marks
}

// A Derivation is words with their types, and a bar under each application.
type Derivation grammarboard.Figure

// Panels stand beside each other where there is room.
type Panels []Panel

// A Panel is some blocks under a title.
type Panel struct {
	Title  draw.Line
	Blocks []Block
	Footer draw.Line
	// Typewritten keeps the columns of text that was drawn in cells. Only slides need it.
	Typewritten bool
}

func (Heading) block()    {}
func (Paragraph) block()  {}
func (Note) block()       {}
func (Fields) block()     {}
func (Table) block()      {}
func (Outline) block()    {}
func (Diagram) block()    {}
func (Derivation) block() {}
func (Panels) block()     {}

// literal puts text on one line, with a visible mark for each control character.
func literal(text string) string {
	return draw.Clean(strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) {
			return ' '
		}
		return r
	}, text))
}

// markUp writes a line, with the blanks at the ends of each span outside its mark-up.
func markUp(line draw.Line, mark func(text string, style draw.Style) string) string {
	var b strings.Builder
	for _, span := range line {
		text := literal(span.Text)
		core := strings.TrimSpace(text)
		if core == "" {
			b.WriteString(text)
			continue
		}
		before, after, _ := strings.Cut(text, core)
		b.WriteString(before + mark(core, span.Style) + after)
	}
	return b.String()
}

// widths returns the width of each column, in characters.
func (t Table) widths() []int {
	widths := make([]int, len(t.Head))
	for i, cell := range t.Head {
		widths[i] = draw.Width(cell.Text)
		for _, row := range t.Rows {
			widths[i] = max(widths[i], draw.Width(row[i].Text))
		}
	}
	return widths
}

// width returns how many characters wide the table is, with a gap for each column.
func (t Table) width(gap int) (total int) {
	for _, width := range t.widths() {
		total += width + gap
	}
	return total
}

// cut divides a table by columns into parts that fit a width, as far as they can.
func (t Table) cut(room, gap int) (parts []Table) {
	widths := t.widths()
	for _, width := range widths[:t.Stub] {
		room -= width + gap
	}
	for first := t.Stub; first < len(widths); {
		end, used := first+1, widths[first]+gap
		for ; end < len(widths) && used+widths[end]+gap <= room; end++ {
			used += widths[end] + gap
		}
		pick := func(row []draw.Span) []draw.Span { return append(row[:t.Stub:t.Stub], row[first:end]...) }
		part := Table{Head: pick(t.Head), Stub: t.Stub, Rule: t.Rule}
		for _, row := range t.Rows {
			part.Rows = append(part.Rows, pick(row))
		}
		parts, first = append(parts, part), end
	}
	if parts == nil {
		return []Table{t}
	}
	return parts
}
