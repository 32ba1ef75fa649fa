package document

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"pupil/ui/draw"
)

// A Lexicon is words with their types. Only those near the one to follow are
// asked for, so that a lexicon of any size is drawn at once.
type Lexicon struct {
	Words                  int
	Entry                  func(word int) Entry
	FollowWord, FollowType int
	Definitions            []string // of the names that stand for big types
	Printed                int      // the most types that are printed; 0 means enough for a page or two
}

// An Entry is one word of a Lexicon.
type Entry struct {
	Sign  draw.Span // in the margin of a screen
	Word  string
	Types int
	Type  func(i int) draw.Line
}

// near returns the type of a word that is kept in view.
func (l Lexicon) near(word int) int {
	if word == l.FollowWord {
		return l.FollowType
	}
	return 0
}

func (l Lexicon) draw(c draw.Canvas, scroll *draw.Scroll) {
	const nearby = 150
	moved := max(scroll.Y, -scroll.Y)
	reach := nearby + moved
	first, end := max(l.FollowWord-reach, 0), min(l.FollowWord+reach, l.Words)
	wordWidth, follow := 0, 0
	for i := first; i < end; i++ {
		wordWidth = max(wordWidth, min(draw.Width(l.Entry(i).Word), c.W/3))
	}
	var lines []draw.Line
	var words []string // of each line
	// A word takes a line or more, so no others can come into view.
	i := max(first, l.FollowWord-moved-c.H)
	for ; i < end && (i <= l.FollowWord || len(lines) <= follow+moved+c.H); i++ {
		entry := l.Entry(i)
		own, at := entry.lines(l.near(i), reach, wordWidth, c.W)
		if i == l.FollowWord {
			follow = len(lines) + at
		}
		lines = append(lines, own...)
		words = append(words, slices.Repeat([]string{entry.Word}, len(own))...)
	}
	if i == l.Words {
		for _, definition := range l.Definitions {
			lines = append(lines, wrapType(draw.Text(" "+definition, draw.Faint), c.W)...)
		}
	}
	sheet{height: len(lines), follow: follow, line: func(i int) draw.Line { return lines[i] }}.draw(c, scroll)
	if top := scroll.Top; top > 0 && !scroll.Left && top < len(words) && words[top] == words[top-1] {
		c.Put(1, 0, draw.Truncate(words[top], wordWidth), draw.Faint) // its own line has scrolled away
	}
}

// lines returns the lines of the types within reach of one, and the line of that one.
func (e Entry) lines(near, reach, wordWidth, width int) (lines []draw.Line, at int) {
	const gap, longest = "  ", 600
	line := draw.Text(draw.Pad(e.Sign.Text, 1), e.Sign.Style).Add(draw.Pad(e.Word, wordWidth), draw.Strong)
	room := max(width-wordWidth-1-len(gap), 2)
	for i := max(near-reach, 0); i < min(near+reach, e.Types); i++ {
		for n, part := range wrapType(e.Type(i).Truncate(longest), room) {
			if n > 0 || line.Width() > wordWidth+1 && line.Width()+len(gap)+part.Width() > width {
				lines, line = append(lines, line), draw.Text(draw.Pad("", wordWidth+1), draw.Plain)
			}
			lead := gap
			if n > 0 {
				lead = " …" // the same type goes on
			}
			line = append(append(line, draw.Span{Text: lead, Style: draw.Faint}), part...)
		}
		if i == near {
			at = len(lines)
		}
	}
	return append(lines, line), at
}

// wrapType breaks a type only after a slash outside all brackets, or at a blank, since half a part reads
// as another type. A part that is too long for a line stays whole, and the pane scrolls.
func wrapType(text draw.Line, width int) (lines []draw.Line) {
	if text.Width() <= width {
		return []draw.Line{text}
	}
	var line, part draw.Line
	place := func() {
		if line != nil && line.Width()+part.Width() > width {
			lines, line = append(lines, line), nil
		}
		line, part = append(line, part...), nil
	}
	depth := 0
	for _, span := range text {
		start := 0
		for i, r := range span.Text {
			switch {
			case strings.ContainsRune("([‹", r):
				depth++
			case strings.ContainsRune(")]›", r):
				depth--
			case depth == 0 && strings.ContainsRune(`/\ `, r):
				part, start = part.Add(span.Text[start:i+1], span.Style), i+1
				place()
			}
		}
		part = part.Add(span.Text[start:], span.Style)
	}
	place()
	return append(lines, line)
}

func (l Lexicon) onPaper(m medium) []Block {
	var blocks []Block
	if m == printed {
		blocks = l.table()
	} else {
		blocks = []Block{l.fields(m)}
	}
	for _, definition := range l.Definitions {
		blocks = append(blocks, Faint(definition))
	}
	return blocks
}

// table has a row for each of the first types.
func (l Lexicon) table() []Block {
	g := grid{Head: draw.Text("word", draw.Faint).Add("type", draw.Faint), Stub: 1}
	total, most := 0, cmp.Or(l.Printed, 200)
	for word := range l.Words {
		entry := l.Entry(word)
		total += entry.Types
		for i := range min(entry.Types, most-len(g.Rows)) {
			g.Rows = append(g.Rows, draw.Text(entry.Word, draw.Strong).Add(entry.Type(i).String(), draw.Plain))
			entry.Word = ""
		}
	}
	if total > len(g.Rows) {
		return []Block{g, Faint(fmt.Sprintf("And %d more; --what table gives them all.", total-len(g.Rows)))}
	}
	return []Block{g}
}

// fields has a line for each word.
func (l Lexicon) fields(m medium) (fields Fields) {
	for word, end := m.around(l.FollowWord, l.Words); word < end; word++ {
		entry := l.Entry(word)
		first, last := m.around(l.near(word), entry.Types)
		types := make(draw.Line, 0, 2*(last-first))
		for i := first; i < last; i++ {
			types = append(append(types, draw.Span{Text: ", ", Style: draw.Faint}), entry.Type(i)...)
		}
		if last-first < entry.Types {
			types = types.Add(fmt.Sprintf(" and %d more", entry.Types-(last-first)), draw.Faint)
		}
		label := draw.Span{Text: entry.Word, Style: draw.Strong}
		if word == l.FollowWord && (word > 0 || entry.Sign.Text != "") {
			label.Style = draw.Lit // which the page keeps in view
		}
		fields = append(fields, Field{label, types[min(1, len(types)):]})
	}
	if len(fields) < l.Words {
		fields = append(fields, Field{Text: draw.Text(fmt.Sprintf("and %d more", l.Words-len(fields)), draw.Faint)})
	}
	return fields
}
