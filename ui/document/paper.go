package document

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"pupil/ui/draw"
)

// A medium is what a document is written on, other than a screen.
type medium uint8

const (
	printed medium = iota
	slide          // which has less room, and shows what a step is about
	// If each step listed everything, a page would grow with the square of its session.
	abridgedSlide
	framed // a slide that cannot scroll
)

// around returns which of so many items are listed, when a step is about one.
func (m medium) around(follow, items int) (first, end int) {
	const wholeOnPage, nearbyOnPage, mostInFrame = 64, 24, 16
	switch m {
	case abridgedSlide:
		if items > wholeOnPage {
			return window(follow, items, nearbyOnPage)
		}
	case framed:
		return window(follow, items, mostInFrame)
	}
	return 0, items
}

func window(follow, items, most int) (first, end int) {
	first = max(min(follow-most/2, items-most), 0)
	return first, min(first+most, items)
}

// WidestDerivation, in characters, keeps one within TeX's limits on lengths and columns.
const WidestDerivation = 750

func (d Derivations) onPaper(medium) []Block {
	if width, _ := d.Size(); width > WidestDerivation {
		return []Block{Faint("This derivation is too wide to draw here.")}
	}
	return []Block{d}
}

// The room that a Fitted block has on paper, in characters.
const paperWidth, paperHeight = 60, 16

// onPaper turns blocks into the few that each writer knows: Heading, Paragraph,
// Note, Fields, List, grid, Diagram, Derivations and Panels.
func onPaper(blocks []Block, m medium) (simple []Block) {
	for _, block := range fit(blocks, paperWidth, paperHeight) {
		switch b := block.(type) {
		case interface{ onPaper(medium) []Block }:
			simple = append(simple, b.onPaper(m)...)
		case List:
			simple = append(simple, b.near(m)...)
		case Placeholder:
			simple = append(simple, Faint(string(b)))
		case Pinned:
			simple = append(simple, Typed(0, b...))
		case Paragraph:
			if len(b) > 0 {
				simple = append(simple, b)
			}
		default:
			simple = append(simple, b)
		}
	}
	return simple
}

// near keeps the part of a list that a medium has room for.
func (l List) near(m medium) []Block {
	first, end := m.around(l.Follow, l.Len)
	if end-first == l.Len {
		return []Block{l}
	}
	item := l.Item
	l.Len, l.Follow, l.Item = end-first, l.Follow-first, func(i int) Item { return item(first + i) }
	return []Block{l, Faint("Only the lines near this step are listed.")}
}

// Printed writes blocks out for print at once, so that they no longer depend on what they were made from.
func Printed(blocks []Block) []Block {
	simple := onPaper(blocks, printed)
	for i, block := range simple {
		switch b := block.(type) {
		case List:
			items := slices.Collect(b.items())
			b.Item = func(i int) Item { return items[i] }
			simple[i] = b
		case Panels:
			panels := slices.Clone(b)
			for j := range panels {
				panels[j].Blocks = Printed(panels[j].Blocks)
			}
			simple[i] = panels
		}
	}
	return simple
}

// A grid is a table with all its cells written out.
type grid struct {
	Head []draw.Span
	Rows [][]draw.Span
	// Stub is how many columns name a row. They are set flush left, and are
	// repeated where a wide table is cut in parts.
	Stub int
	// Rule is the row that has a rule above it, or 0 for none.
	Rule int
	// Followed is one more than the row to keep in view, or 0 for none.
	Followed int
}

// A mark is the format, in text and in LaTeX, of a cell that a step is about.
type mark struct{ text, latex string }

var (
	framedOnce = mark{"[%s]", `\marked{%s}`}
	marks      = map[draw.Style]mark{
		draw.Lit: framedOnce, draw.Cursor: framedOnce, draw.Warn: framedOnce,
		draw.Contrast: {"{%s}", `\contrasted{%s}`},
	}
)

// bracketed marks cells for text that has no styles.
func (t grid) bracketed() grid {
	t.Rows = append([][]draw.Span{t.Head}, t.Rows...)
	for i, row := range t.Rows {
		t.Rows[i] = slices.Clone(row)
		for j, cell := range row {
			if m, marked := marks[cell.Style]; marked {
				t.Rows[i][j].Text = fmt.Sprintf(m.text, cell.Text)
			}
		}
	}
	t.Head, t.Rows = t.Rows[0], t.Rows[1:]
	return t
}

// literal puts text on one line, with a visible mark for each control character.
func literal(text string) string {
	if draw.IsPlain(text) {
		return text
	}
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
		b.WriteString(before)
		b.WriteString(mark(core, span.Style))
		b.WriteString(after)
	}
	return b.String()
}

// widths returns the width of each column, in characters.
func (t grid) widths() []int {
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
func (t grid) width(gap int) (total int) {
	for _, width := range t.widths() {
		total += width + gap
	}
	return total
}

// cut divides a table by columns into parts that fit a width, as far as they can.
func (t grid) cut(room, gap int) (parts []grid) {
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
		part := grid{Head: pick(t.Head), Stub: t.Stub, Rule: t.Rule}
		for _, row := range t.Rows {
			part.Rows = append(part.Rows, pick(row))
		}
		parts, first = append(parts, part), end
	}
	if parts == nil {
		return []grid{t}
	}
	return parts
}
