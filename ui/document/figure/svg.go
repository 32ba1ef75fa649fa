package figure

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"strings"

	"pupil/automata"
	"pupil/ui/draw"
	"pupil/ui/draw/diagram"
)

const (
	pixelsPerPoint = 1.6
	svgMargin      = 8.0
	acceptingInset = 2.2
	tipLength      = 6.0
	tipWidth       = 4.6
)

// A look is how a style is printed. Weight keeps a highlight visible in black and white.
type look struct {
	ink, fill string
	weight    float64
}

func lookOf(style draw.Style) look {
	const thin, heavy = 0.7, 1.7
	switch style {
	case draw.Plain:
		return look{"#1a1a1a", "#ffffff", thin}
	case draw.Faint:
		return look{"#767676", "#ffffff", thin}
	case draw.Red:
		return look{"#b3261e", "#fdecea", thin}
	case draw.Blue:
		return look{"#1a56b8", "#e8f0fe", thin}
	case draw.Fresh, draw.Yes:
		return look{"#14733b", "#e3f5e8", heavy}
	case draw.No, draw.Warn:
		return look{"#b3261e", "#fdecea", heavy}
	}
	return look{"#a35200", "#fff1d6", heavy}
}

// Class names a style in SVG and HTML, so that a page can give it another look.
func Class(style draw.Style) string {
	return [draw.Styles]string{
		draw.Plain: "plain", draw.Faint: "faint", draw.Strong: "strong", draw.Accent: "accent",
		draw.Red: "red", draw.Blue: "blue", draw.Yes: "yes",
		draw.No: "no", draw.Lit: "lit", draw.Contrast: "fresh", draw.Fresh: "fresh",
		draw.Cursor: "cursor", draw.Banner: "banner", draw.Warn: "warn",
	}[style]
}

// An Image is a graph shaped for SVG.
type Image struct {
	figure *figure
	// drawn keeps the mark-up of each part, since a page draws one image again and again.
	drawn map[part]string
}

// A part is an arrow or a state in a style. The states are numbered after the arrows.
type part struct {
	number int
	style  draw.Style
}

// NewImage shapes a graph. If the placement leaves states out, it is completed.
func NewImage(g diagram.Graph, p diagram.Placement) Image {
	return Image{newFigure(g, p, svgWidth), map[part]string{}}
}

// AppendSVG draws the graph with the states and moves of m highlighted. The drawing
// needs nothing else, and can be put inside HTML as it is.
func (image Image) AppendSVG(to []byte, m diagram.Marks) []byte {
	f := image.figure
	bounds, legendSize := f.bounds(), sizeOf(f.legend, svgWidth)
	legend := boxAround(vector{bounds.centre().x, bounds.low.y - lineHeight - legendSize.y/2}, legendSize)
	if f.legend != nil {
		bounds = bounds.union(legend)
	}
	w := newSVGWriter(to, "State diagram", bounds)
	w.lines(legend, f.legend, lookOf(draw.Plain))
	for q := range automata.State(len(f.States)) {
		if f.IsStart(q) {
			w.styled(draw.Plain, func(l look) { w.arrow(f.startArrow(q), l) })
		}
	}
	write := func(p part, shapes func(look)) {
		if markup, known := image.drawn[p]; known {
			w.WriteString(markup)
			return
		}
		start := w.Len()
		w.styled(p.style, shapes)
		image.drawn[p] = string(w.Bytes()[start:])
	}
	for i := range f.arrows {
		a := &f.arrows[i]
		write(part{i, a.style(m)}, func(l look) {
			w.arrow(a.curve, l)
			w.lines(a.label.box, strings.Split(a.Label, "\n"), l)
		})
	}
	for q, n := range f.States {
		write(part{len(f.arrows) + q, m.States[automata.State(q)]}, func(l look) { w.state(n, f.centres[q], f.radius, l) })
	}
	return w.finish()
}

// style returns the strongest mark among an arrow's moves.
func (a *arrow) style(m diagram.Marks) (style draw.Style) {
	for _, letter := range a.Letters {
		style = max(style, m.Moves[diagram.Move{From: a.From, Letter: letter}])
	}
	return style
}

// svgWidth estimates the width of text, in points.
func svgWidth(text string) float64 { return 6 * float64(draw.Width(text)) }

// bounds returns the box that holds everything.
func (f *figure) bounds() box {
	if len(f.States) == 0 {
		return box{}
	}
	all := boxAround(f.centres[0], vector{})
	for _, q := range f.Starts() {
		all = all.union(boxOf(new(f.startArrow(q))[:]))
	}
	for _, centre := range f.centres {
		all = all.union(boxAround(centre, vector{2 * f.radius, 2 * f.radius}))
	}
	for _, a := range f.arrows {
		all = all.union(a.trace.bounds).union(a.label.box)
	}
	return all
}

type svgWriter struct {
	*bytes.Buffer
	origin vector // the top left corner
}

func newSVGWriter(to []byte, title string, bounds box) *svgWriter {
	w := &svgWriter{bytes.NewBuffer(to), vector{bounds.low.x - svgMargin, bounds.high.y + svgMargin}}
	size := bounds.high.minus(bounds.low).plus(vector{2 * svgMargin, 2 * svgMargin})
	w.printf(`<svg xmlns="http://www.w3.org/2000/svg" width="%.0f" height="%.0f" viewBox="0 0 %.1f %.1f" role="img"`+
		` font-family="Helvetica, Arial, sans-serif" font-size="10" text-anchor="middle">`+"\n",
		size.x*pixelsPerPoint, size.y*pixelsPerPoint, size.x, size.y)
	w.printf(`<title>%s</title><rect width="100%%" height="100%%" fill="#ffffff"/>`+"\n", title)
	return w
}

func (w *svgWriter) finish() []byte {
	w.printf("</svg>\n")
	return w.Bytes()
}

// styled groups some shapes under the class of their style, on one line.
func (w *svgWriter) styled(style draw.Style, shapes func(look)) {
	w.printf(`<g class="%s">`, Class(style))
	shapes(lookOf(style))
	w.printf("</g>\n")
}

func (w *svgWriter) printf(format string, args ...any) { fmt.Fprintf(w, format, args...) }

func (w *svgWriter) place(p vector) (x, y float64) { return p.x - w.origin.x, w.origin.y - p.y }

func (w *svgWriter) point(p vector) string {
	x, y := w.place(p)
	return fmt.Sprintf("%.1f,%.1f", x, y)
}

// arrow draws the head as a shape, since markers need ids that would clash between images in one page.
func (w *svgWriter) arrow(c curve, l look) {
	backwards := c[2].minus(c[3]).degrees()
	base := c[3].plus(polar(backwards, tipLength))
	w.printf(`<path d="M%s C%s %s %s" fill="none" stroke="%s" stroke-width="%g"/>`,
		w.point(c[0]), w.point(c[1]), w.point(c[2]), w.point(base), l.ink, l.weight)
	half := polar(backwards+90, (tipWidth+l.weight-1)/2)
	w.printf(`<polygon points="%s %s %s" fill="%s"/>`, w.point(c[3]),
		w.point(base.plus(half)), w.point(base.minus(half)), l.ink)
}

func (w *svgWriter) text(centre vector, markup string, l look) {
	const toBaseline = 3.2
	x, y := w.place(centre)
	w.printf(`<text x="%.1f" y="%.1f" fill="%s">%s</text>`, x, y+toBaseline, l.ink, markup)
}

func (w *svgWriter) lines(in box, lines []string, l look) {
	for i, line := range lines {
		above := lineHeight * (float64(len(lines)-1)/2 - float64(i))
		w.text(in.centre().plus(vector{0, above}), escapeXML(line), l)
	}
}

func (w *svgWriter) state(n diagram.Node, centre vector, radius float64, l look) {
	x, y := w.place(centre)
	circle := func(radius float64) {
		w.printf(`<circle cx="%.1f" cy="%.1f" r="%.1f" fill="%s" stroke="%s" stroke-width="%g"/>`,
			x, y, radius, l.fill, l.ink, l.weight)
	}
	circle(radius)
	if n.Accepting {
		circle(radius - acceptingInset - l.weight/2)
	}
	markup := escapeXML(n.Title())
	if number, rest, ok := subscript(n); ok {
		markup = `q<tspan dy="2" font-size="7.5">` + number + `</tspan>`
		if rest != "" {
			markup += `<tspan dy="-2">` + rest + `</tspan>`
		}
		centre.y++
	}
	w.text(centre, markup, l)
}

func escapeXML(text string) string {
	var b bytes.Buffer
	xml.Escape(&b, []byte(draw.Clean(text)))
	return b.String()
}
