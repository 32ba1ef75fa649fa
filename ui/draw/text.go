package draw

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
)

// A Span is text in one style.
type Span struct {
	Text  string
	Style Style
}

// A Line is styled text without line breaks.
type Line []Span

// Text returns a line in one style.
func Text(text string, style Style) Line { return Line{{text, style}} }

// Warning returns the line that shows an error.
func Warning(err error) Line { return Text("! "+err.Error(), Warn) }

// Add returns the line with more text at its end.
func (l Line) Add(text string, style Style) Line {
	return append(l[:len(l):len(l)], Span{text, style})
}

// String returns the text without its styles.
func (l Line) String() string {
	var b strings.Builder
	for _, span := range l {
		b.WriteString(span.Text)
	}
	return b.String()
}

// Width returns the number of cells that the line takes.
func (l Line) Width() (width int) {
	for _, span := range l {
		width += Width(span.Text)
	}
	return width
}

// Width returns the number of cells that text takes.
func Width(text string) (width int) {
	if IsPlain(text) {
		return len(text)
	}
	for _, w := range glyphs(text) {
		width += w
	}
	return width
}

// Widest returns the width of the widest line.
func Widest(lines []Line) (width int) {
	for _, line := range lines {
		width = max(width, line.Width())
	}
	return width
}

// IsPlain reports whether text is all printable ASCII, as most is.
func IsPlain(text string) bool {
	for i := range len(text) {
		if text[i] < ' ' || text[i] > '~' {
			return false
		}
	}
	return true
}

// Clean replaces each character that could steer a terminal by a visible mark.
func Clean(text string) string {
	if IsPlain(text) {
		return text
	}
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || !isSimple(r) && unicode.Is(unicode.Bidi_Control, r) {
			return utf8.RuneError
		}
		return r
	}, text)
}

// glyphs yields what a person sees as characters, cleaned, with their widths.
func glyphs(text string) iter.Seq2[string, int] {
	return func(yield func(string, int) bool) {
		for text = Clean(text); text != ""; {
			first, size := utf8.DecodeRuneInString(text)
			next, _ := utf8.DecodeRuneInString(text[size:])
			glyph, width := text[:size], 1
			if !isSimple(first) || size < len(text) && !isSimple(next) {
				glyph, width = ansi.FirstGraphemeCluster(text, ansi.GraphemeWidth)
			}
			text = text[len(glyph):]
			if width > 0 && !yield(glyph, width) {
				return
			}
		}
	}
}

// isSimple reports whether a character is one cell wide and joins no other.
// It knows just those of which screens mostly consist.
func isSimple(r rune) bool {
	return r < utf8.RuneSelf || r == '·' || 'α' <= r && r <= 'ω' || '←' <= r && r <= '⋿' || '─' <= r && r <= '◯'
}

// Truncate shortens text to a width, ending it in … if it was too long.
func Truncate(text string, width int) string { return Text(text, Plain).Truncate(width).String() }

// Truncate shortens the line to a width, ending it in … if it was too long.
func (l Line) Truncate(width int) Line {
	if l.Width() <= width {
		return l
	}
	if width < 1 {
		return nil
	}
	head, _ := l.cut(width - 1)
	return head.Add("…", Faint)
}

// cut splits the line after at most width cells.
func (l Line) cut(width int) (head, rest Line) {
	for i, span := range l {
		var kept strings.Builder
		for glyph, w := range glyphs(span.Text) {
			width -= w
			if width < 0 {
				_, after, _ := strings.Cut(Clean(span.Text), kept.String())
				return l[:i].Add(kept.String(), span.Style), append(Text(after, span.Style), l[i+1:]...)
			}
			kept.WriteString(glyph)
		}
	}
	return l, nil
}

// Wrap breaks the line at blanks, or within a word that is wider than width.
func (l Line) Wrap(width int) []Line {
	width = max(width, 2)
	var lines []Line
	var line, word Line
	used, gap := 0, ""
	place := func() {
		if len(word) == 0 {
			return
		}
		if used > 0 && used+len(gap)+word.Width() > width {
			lines, line, used, gap = append(lines, line), nil, 0, ""
		}
		word = append(Text(gap, Plain), word...)
		for left := word.Width(); used == 0 && left > width; {
			var head Line
			head, word = word.cut(width)
			lines, left = append(lines, head), left-max(head.Width(), 1)
		}
		line, used, word, gap = append(line, word...), used+word.Width(), nil, ""
	}
	for _, span := range l {
		for i, part := range strings.Split(span.Text, " ") {
			if i > 0 {
				place()
				gap += " "
			}
			if part != "" {
				word = append(word, Span{part, span.Style})
			}
		}
	}
	place()
	return append(lines, line)
}

// Focus marks what a step is about, so that it stands out without colour too.
// Square brackets would read as features.
func Focus(text string, style, marks Style) Line {
	return Text("«", marks).Add(text, style).Add("»", marks)
}
