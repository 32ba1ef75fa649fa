package document

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"fmt"
	"html"
	"slices"
	"strings"

	"pupil/ui/document/figure"
	"pupil/ui/draw"
)

//go:embed page.html
var page string

// A Slide is one step of a page.
type Slide struct {
	Subject string    // in the header, after the page's title
	Status  string    // in the header
	Caption draw.Line // in the banner
	Upper   Panels    // which take the room that Lower leaves
	Lower   Panels
	// The viewer can jump to the steps of each of these kinds.
	Milestone, Noted bool
	Abridged         bool // long lists show only what is near the step
}

// Slides gathers steps into one HTML page that needs nothing else. Its zero value is ready.
//
// One step differs little from the next, so each distinct line of mark-up is
// stored once, and a slide is a list of their numbers.
type Slides struct {
	data    slideData
	numbers map[string]int
	markup  bytes.Buffer // of the slide being added
	medium  medium       // likewise

	drawn Diagram // the latest, since shaping one costs far more than marking it
	image figure.Image
}

type slideData struct {
	Lines      []string `json:"lines"`
	Slides     [][]int  `json:"slides"`
	Milestones []int    `json:"milestones,omitempty"`
	Notes      []int    `json:"notes,omitempty"`

	Questions map[int]question `json:"questions,omitempty"` // by slide
}

// A question is what a room sees before a slide.
type question struct {
	Slide    []int `json:"slide"`
	Withheld bool  `json:"withheld,omitempty"`
}

// Ask gives the next slide a question. If the answer is withheld that slide gives it, and else those after it do.
func (s *Slides) Ask(step Slide, withheld bool) {
	s.setQuestion(len(s.data.Slides), question{s.store(step), withheld})
}

func (s *Slides) setQuestion(slide int, q question) {
	if s.data.Questions == nil {
		s.data.Questions = map[int]question{}
	}
	s.data.Questions[slide] = q
}

// Add appends a slide.
func (s *Slides) Add(step Slide) {
	if step.Milestone {
		s.data.Milestones = append(s.data.Milestones, len(s.data.Slides))
	}
	if step.Noted {
		s.data.Notes = append(s.data.Notes, len(s.data.Slides))
	}
	s.data.Slides = append(s.data.Slides, s.store(step))
}

// Append adds the slides of another, as if they had been added here.
func (s *Slides) Append(more *Slides) {
	numbers := make([]int, len(more.data.Lines))
	for i, line := range more.data.Lines {
		numbers[i] = s.number([]byte(line))
	}
	renumber := func(lines []int) []int {
		for i, number := range lines {
			lines[i] = numbers[number]
		}
		return lines
	}
	first := len(s.data.Slides)
	for _, lines := range more.data.Slides {
		s.data.Slides = append(s.data.Slides, renumber(lines))
	}
	for _, i := range more.data.Milestones {
		s.data.Milestones = append(s.data.Milestones, first+i)
	}
	for _, i := range more.data.Notes {
		s.data.Notes = append(s.data.Notes, first+i)
	}
	for i, q := range more.data.Questions {
		s.setQuestion(first+i, question{renumber(q.Slide), q.Withheld})
	}
}

// store returns the numbers of a slide's lines.
func (s *Slides) store(step Slide) (numbers []int) {
	s.medium = slide
	if step.Abridged {
		s.medium = abridgedSlide
	}
	s.markup.Reset()
	s.printf("<p id=subject>%s</p>\n", escapeHTML(step.Subject))
	s.printf("<p id=status>%s</p>\n<div id=upper>\n", escapeHTML(step.Status))
	s.panels(step.Upper)
	s.printf("</div><div id=lower>\n")
	s.panels(step.Lower)
	s.printf("</div>\n<p id=caption>%s</p>\n", htmlLine(step.Caption))
	for line := range bytes.Lines(s.markup.Bytes()) {
		numbers = append(numbers, s.number(line[:len(line)-1]))
	}
	return numbers
}

// number returns that of a line, which is stored if it is new.
func (s *Slides) number(line []byte) int {
	if s.numbers == nil {
		s.numbers = map[string]int{}
	}
	number, known := s.numbers[string(line)]
	if !known {
		number, s.data.Lines = len(s.data.Lines), append(s.data.Lines, string(line))
		s.numbers[s.data.Lines[number]] = number
	}
	return number
}

// HTML returns the page.
func (s *Slides) HTML(title string) []byte {
	var data strings.Builder
	encoder := json.NewEncoder(&data)
	encoder.SetEscapeHTML(false) // the lines are mark-up, in which users' text has no < left
	_ = encoder.Encode(s.data)   // strings and numbers cannot fail
	return []byte(strings.NewReplacer("{{title}}", escapeHTML(title), "{{data}}", data.String()).Replace(page))
}

func (s *Slides) printf(format string, args ...any) { fmt.Fprintf(&s.markup, format, args...) }

func (s *Slides) panels(panels Panels) {
	for _, panel := range panels {
		s.printf("<section><h2>%s</h2><div class=body><div>\n", htmlLine(panel.Title))
		s.blocks(panel.Blocks)
		s.printf("</div></div><footer>%s</footer></section>\n", htmlLine(slices.Concat(panel.Footer, panel.FooterRest)))
	}
}

func (s *Slides) blocks(blocks []Block) {
	for _, block := range onPaper(blocks, s.medium) {
		switch b := block.(type) {
		case Heading:
			s.printf("<h3>%s</h3>\n", escapeHTML(string(b)))
		case Paragraph:
			s.printf("<p>%s</p>\n", htmlLine(draw.Line(b)))
		case Note:
			s.printf("<p class=note>%s</p>\n", escapeHTML(string(b)))
		case Fields:
			s.printf("<dl>\n")
			for _, field := range b {
				s.printf("<dt>%s<dd>%s\n", htmlLine(draw.Line{field.Label}), htmlLine(field.Text))
			}
			s.printf("</dl>\n")
		case grid:
			s.table(b)
		case List:
			s.list(b)
		case Diagram:
			if !b.Graph.Equal(s.drawn.Graph) {
				s.drawn, s.image = b, figure.NewImage(b.Graph, b.Placement)
			}
			s.markup.Write(s.image.AppendSVG(s.markup.AvailableBuffer(), b.Marks))
		case Derivations:
			for _, f := range b {
				s.markup.Write(figure.DerivationSVG(f))
			}
		case Panels:
			s.panels(b)
		}
	}
}

func (s *Slides) list(l List) {
	if l.Typed {
		s.printf("<div class=typed>\n")
		defer s.printf("</div>\n")
	}
	for i := range l.Len {
		item, class := l.Item(i), "item"
		if i > 0 && i == l.Follow {
			class = `"item at"`
		}
		s.printf("<div class=%s>%s%s</div>\n", class, strings.Repeat("<i></i>", item.Depth), htmlLine(item.Text))
	}
}

func (s *Slides) table(t grid) {
	row := func(opening string, cells []draw.Span) {
		line := append(s.markup.AvailableBuffer(), opening...)
		for i, cell := range cells {
			if i < t.Stub {
				line = append(line, "<th"...)
			} else {
				line = append(line, "<td"...)
			}
			if cell.Style != draw.Plain {
				line = append(append(line, " class="...), figure.Class(cell.Style)...)
			}
			line = append(append(line, '>'), escapeHTML(cell.Text)...)
		}
		s.markup.Write(append(line, '\n'))
	}
	row("<table><tr class=head>", t.Head)
	for i, cells := range t.Rows {
		ruled, followed := i > 0 && i == t.Rule, i+1 == t.Followed
		switch {
		case ruled && followed:
			row(`<tr class="ruled at">`, cells)
		case ruled:
			row("<tr class=ruled>", cells)
		case followed:
			row("<tr class=at>", cells)
		default:
			row("<tr>", cells)
		}
	}
	s.printf("</table>\n")
}

func htmlLine(line draw.Line) string {
	return markUp(line, func(text string, style draw.Style) string {
		if style == draw.Plain {
			return html.EscapeString(text)
		}
		return "<span class=" + figure.Class(style) + ">" + html.EscapeString(text) + "</span>"
	})
}

func escapeHTML(text string) string {
	if text == "0" || text == "1" { // as millions of cells are
		return text
	}
	return html.EscapeString(literal(text))
}
