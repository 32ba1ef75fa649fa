package document

import (
	"fmt"
	"slices"
	"strings"

	"pupil/ui/draw"
)

// Sets are words under labels. Each set shows as many as it has room for, and says how many it leaves out.
type Sets struct {
	Sets   []Set
	Spaced bool // the words have blanks in them
	Lines  int  // the most that they take of a screen, or 0 for the whole pane
}

// A Set is one of Sets.
type Set struct {
	Label   draw.Span
	Listed  int                   // how many of its first words may be asked for
	Word    func(i int) draw.Span // is asked only for those that are shown
	Size    int
	Endless bool
	Gloss   string // says what the set is, after its words
}

// Glossed returns the set with a few words on what it is.
func (s Set) Glossed(gloss string) Set {
	s.Gloss = gloss
	return s
}

func (s Set) aside() string {
	if s.Gloss == "" {
		return ""
	}
	return " (" + s.Gloss + ")"
}

// sheet gives each set an equal share of the lines.
func (s Sets) sheet(width, height int) sheet {
	indent, gap := 0, " "
	for _, set := range s.Sets {
		indent = max(indent, draw.Width(set.Label.Text)+2)
	}
	if s.Spaced {
		gap = " · "
	}
	if s.Lines > 0 {
		height = s.Lines
	}
	var lines []draw.Line
	for i, set := range s.Sets {
		left := len(s.Sets) - i
		lines = append(lines, set.lines(indent, width, (height-len(lines)+left-1)/left, gap)...)
	}
	return sheetOf(lines)
}

// lines makes room for the gloss only in a set that cannot be shown whole anyway.
func (s Set) lines(indent, width, height int, gap string) []draw.Line {
	lines, shown := s.wrap(indent, width, height, gap, 0)
	if shown < s.Size {
		lines, _ = s.wrap(indent, width, height, gap, draw.Width(s.aside()))
	}
	return lines
}

func (s Set) wrap(indent, width, height int, gap string, reserved int) (lines []draw.Line, shown int) {
	line, used := draw.Text(draw.Pad(s.Label.Text, indent), s.Label.Style), indent
	for shown < s.Listed {
		word := s.Word(shown)
		isLast, needed := len(lines)+1 >= height, draw.Width(gap+word.Text)
		if isLast && shown+1 < s.Size {
			needed += len(fmt.Sprint(" +", s.Size))
		}
		if isLast || shown+1 == s.Listed {
			needed += reserved
		}
		if used > indent && used+needed > width {
			if isLast {
				break
			}
			lines, line, used = append(lines, line), draw.Text(draw.Pad("", indent), draw.Plain), indent
		}
		if used > indent {
			line, used = append(line, draw.Span{Text: gap, Style: draw.Faint}), used+draw.Width(gap)
		}
		line, used, shown = append(line, word), used+draw.Width(word.Text), shown+1
	}
	line = line.Add(s.rest(shown, " +%d"), draw.Faint)
	if line.Width()+draw.Width(s.aside()) <= width {
		line = line.Add(s.aside(), draw.Faint)
	}
	return append(lines, line), shown
}

// rest says what follows the words that are shown.
func (s Set) rest(shown int, format string) string {
	switch {
	case s.Size == 0:
		return "none"
	case s.Endless:
		return " …"
	case shown < s.Size:
		return fmt.Sprintf(format, s.Size-shown)
	}
	return ""
}

// Sentence lists the set's first words as running text.
func (s Set) Sentence(most int, spaced bool) draw.Line {
	var texts []string
	for i := range min(s.Listed, most) {
		texts = append(texts, s.Word(i).Text)
	}
	gap := ", "
	if spaced || slices.ContainsFunc(texts, func(text string) bool { return strings.Contains(text, ",") }) {
		gap = " · "
	}
	return draw.Text(strings.Join(texts, gap), draw.Plain).Add(s.rest(len(texts), " and %d more")+s.aside(), draw.Faint)
}

// ListedWords is how many words of a set are printed at most.
const ListedWords = 40

func (s Sets) onPaper(m medium) []Block {
	most := ListedWords
	if m != printed {
		most = 8
	}
	var fields Fields
	for _, set := range s.Sets {
		fields = append(fields, Field{set.Label, set.Sentence(most, s.Spaced)})
	}
	return []Block{fields}
}

// A Ranking is a short table with a score in each row. A screen leaves out its head, and draws a bar after the score.
type Ranking struct {
	Head  []draw.Span
	Rows  []Rank
	Score int // the column
}

// A Rank is one row of a Ranking.
type Rank struct {
	Cells []draw.Line
	Share float64 // of the bar that is filled
	Style draw.Style
}

// Heads names the columns of a table.
func Heads(names ...string) (spans []draw.Span) {
	for _, name := range names {
		spans = append(spans, draw.Span{Text: name, Style: draw.Faint})
	}
	return spans
}

// InnerBar returns the room that a bar between columns takes. It is left out of a narrow pane.
func InnerBar(width int) int {
	if width < 40 {
		return 0
	}
	return 7
}

// sheet lets a bar at the end fill the line.
func (r Ranking) sheet(width, _ int) sheet {
	lines := make([]draw.Line, len(r.Rows))
	for column := range r.Head {
		widest, isLast := 0, column == len(r.Head)-1
		for _, row := range r.Rows {
			widest = max(widest, row.Cells[column].Width())
		}
		for i, row := range r.Rows {
			cell := row.Cells[column]
			blanks := draw.Text(draw.Pad("", widest-cell.Width()), draw.Plain)
			switch {
			case column == r.Score && isLast:
				cell = slices.Concat(blanks, cell).Add(" ", draw.Plain)
				cell = append(cell, draw.Bar(row.Share, width-lines[i].Width()-cell.Width(), row.Style)...)
			case column == r.Score && InnerBar(width) > 0:
				bar := draw.Bar(row.Share, InnerBar(width)-1, row.Style)
				cell = slices.Concat(blanks, cell.Add(" ", draw.Plain), bar)
			case column == r.Score:
				cell = slices.Concat(blanks, cell)
			case !isLast:
				cell = slices.Concat(cell, blanks)
			}
			lines[i] = append(lines[i], cell...)
			if !isLast {
				lines[i] = lines[i].Add(" ", draw.Plain)
			}
		}
	}
	return sheetOf(lines)
}

func (r Ranking) onPaper(medium) []Block {
	g := grid{Head: r.Head, Stub: 1}
	for _, row := range r.Rows {
		var cells []draw.Span
		for _, cell := range row.Cells {
			span := draw.Span{Text: strings.TrimSpace(cell.String())}
			if len(cell) == 1 {
				span.Style = cell[0].Style
			}
			cells = append(cells, span)
		}
		g.Rows = append(g.Rows, cells)
	}
	return []Block{g}
}
