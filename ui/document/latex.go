package document

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"

	"pupil/ui/document/figure"
	"pupil/ui/draw"
)

// latexStyles is what a handout and slides share.
const latexStyles = `\definecolor{RED}{HTML}{B3261E}
\definecolor{BLUE}{HTML}{1A56B8}
\definecolor{faint}{HTML}{666666}
\definecolor{lit}{HTML}{A35200}
\definecolor{fresh}{HTML}{00716E}
% A cell that a step is about, and one that it sets against that.
\newcommand{\marked}[1]{{\fboxsep=1.2pt\fcolorbox{lit}{lit!12}{#1}}}
\newcommand{\contrasted}[1]{{\fboxsep=.8pt\fcolorbox{fresh}{white}{\fcolorbox{fresh}{fresh!12}{#1}}}}
% A list with labels as wide as the argument.
\makeatletter
\newenvironment{fields}[1]{\begin{list}{}{\labelsep=.9em \settowidth{\labelwidth}{\textbf{#1}}` +
	`\leftmargin=\dimexpr\labelwidth+\labelsep\relax
  \@beginparpenalty=10000 \topsep=0pt \partopsep=0pt \itemsep=1.5pt \parsep=0pt}}{\end{list}}
\makeatother
`

const latexPreamble = `\documentclass[a4paper]{article}
\usepackage[margin=22mm]{geometry}
\usepackage{graphicx,longtable}
` + figure.TikZPreamble + latexStyles + `\setlength{\parindent}{0pt}
\setlength{\parskip}{6pt}
\raggedright
\raggedbottom
% \fit{...} shrinks a drawing that is too large for the page.
\newsavebox{\fitted}
\newcommand{\fit}[1]{\sbox{\fitted}{#1}%
  \ifdim\wd\fitted>.9\linewidth\sbox{\fitted}{\resizebox{.9\linewidth}{!}{\usebox{\fitted}}}\fi
  \ifdim\dimexpr\ht\fitted+\dp\fitted>.6\textheight\sbox{\fitted}{\resizebox*{!}{.6\textheight}{\usebox{\fitted}}}\fi
  \usebox{\fitted}}
% Panels stand beside each other while the line has room.
\newenvironment{panels}{\par\medskip\centering\lineskip=12pt}{\par\medskip}
\newenvironment{panel}[1]{\begin{tabular}[t]{@{\quad}c@{\quad}}#1\\[5pt]}{\end{tabular}\allowbreak}
\newcommand{\note}[1]{\begin{quote}\raggedright\textcolor{BLUE}{\textbf{Note.}} \slshape #1\end{quote}}
` + figure.DerivationPreamble + `\begin{document}
`

// What fits on a page.
const (
	latexColumns = 80 // characters, with latexGap for each column of a table
	latexGap     = 3
	latexRows    = 36
)

// LaTeX returns a whole document for pdflatex.
func (d Document) LaTeX() []byte {
	w := &latexWriter{}
	w.WriteString(latexPreamble)
	if d.Title != "" {
		w.printf("{\\LARGE\\bfseries %s\\par}\n\n", escapeLaTeX(d.Title))
	}
	w.blocks(d.Blocks)
	w.printf("\\end{document}\n")
	return w.Bytes()
}

// Fragment returns tables and derivations alone, for \input. They are black, so that they need no package for colours.
func (d Document) Fragment() []byte {
	w := &latexWriter{bare: true}
	w.blocks(d.Blocks)
	body, opening := strings.TrimPrefix(w.String(), "\\bigskip\n"), "% For \\input. It needs no package.\n"
	if strings.Contains(body, `\begin{longtable}`) {
		opening = "% For \\input. It needs \\usepackage{longtable}.\n"
	}
	if strings.Contains(body, `\applied{`) {
		opening += strings.ReplaceAll(figure.DerivationPreamble, `\newcommand`, `\providecommand`)
	}
	return []byte(opening + strings.TrimSpace(body) + "\n")
}

type latexWriter struct {
	bytes.Buffer
	medium medium
	bare   bool // it uses nothing of the preamble
}

// fit writes a drawing, which shrinks to the page if it has to.
func (w *latexWriter) fit(drawing string) {
	if w.bare {
		w.printf("%s\n", drawing)
	} else {
		w.printf("\\fit{%s}\n", drawing)
	}
}

func (w *latexWriter) printf(format string, args ...any) { fmt.Fprintf(w, format, args...) }

func (w *latexWriter) blocks(blocks []Block) {
	for _, block := range onPaper(blocks, w.medium) {
		switch b := block.(type) {
		case Heading:
			w.printf("\\section*{%s}\n", escapeLaTeX(string(b)))
		case Break:
			w.printf("%s\n", b)
		case Paragraph:
			w.printf("%s\n", w.line(draw.Line(b)))
		case Note:
			w.printf("\\note{%s}\n", escapeLaTeX(string(b)))
		case Fields:
			w.printf("\\begin{fields}{%s}\n", strings.Repeat("N", b.labelWidth()))
			for _, field := range b {
				w.printf("\\item[{%s}] %s\n", w.line(draw.Line{field.Label}), w.line(field.Text))
			}
			w.printf("\\end{fields}\n")
		case grid:
			for _, part := range b.cut(latexColumns, latexGap) {
				w.table(part)
				w.printf("\n")
			}
		case List:
			w.printf("{\\parskip=0pt\n")
			for item := range b.items() {
				w.printf("%s\\par\n", w.item(item))
			}
			w.printf("}\n")
		case Panels:
			w.panels(b)
		default:
			w.printf("\\bigskip\n")
			w.box(b)
		}
		w.printf("\n")
	}
}

// isBox reports whether a block can be set in one piece.
func isBox(block Block) bool {
	switch b := block.(type) {
	case grid:
		return len(b.Rows) <= latexRows && b.width(latexGap) <= latexColumns
	case List:
		return b.Len <= latexRows
	case Derivations:
		return len(b) == 1
	case Diagram:
		return true
	}
	return false
}

func (w *latexWriter) box(block Block) {
	switch b := block.(type) {
	case grid:
		w.table(b)
	case List:
		w.printf("\\begin{tabular}{l}\n")
		for item := range b.items() {
			row := w.item(item)
			if b.Typed {
				row = `\ttfamily ` + strings.ReplaceAll(row, " ", "~")
			}
			w.printf("%s \\\\\n", row)
		}
		w.printf("\\end{tabular}\n")
	case Diagram:
		w.fit(strings.TrimSpace(figure.MarkedTikZ(b.Graph, b.Placement, b.Marks)))
	case Derivations:
		for i, f := range b {
			w.WriteString(strings.Repeat("\n\\bigskip\n", min(i, 1)))
			w.fit(figure.DerivationLaTeX(f))
		}
	}
}

func (w *latexWriter) item(i Item) string {
	const deepest = 24
	return fmt.Sprintf(`\hspace*{%dem}%s`, min(i.Depth, deepest), w.line(i.Text))
}

// panels sets boxes beside each other, and after them whatever may run over lines or pages.
func (w *latexWriter) panels(panels Panels) {
	var boxes, running Panels
	for _, panel := range panels {
		panel.Blocks = onPaper(panel.Blocks, printed)
		if len(panel.Blocks) == 1 && isBox(panel.Blocks[0]) {
			boxes = append(boxes, panel)
		} else {
			running = append(running, panel)
		}
	}
	if boxes != nil {
		w.printf("\\begin{panels}\n")
		for _, panel := range boxes {
			w.printf("\\begin{panel}{%s}\n", w.line(panel.Title))
			w.box(panel.Blocks[0])
			if panel.Footer != nil {
				w.printf("\\\\ \\footnotesize %s\n", w.line(panel.Footer))
			}
			w.printf("\\end{panel}\n")
		}
		w.printf("\\end{panels}\n")
	}
	for _, panel := range running {
		w.printf("%s\\par\\nopagebreak\n", w.line(panel.Title))
		w.blocks(panel.Blocks)
		if panel.Footer != nil {
			w.printf("{\\footnotesize %s\\par}\n\n", w.line(panel.Footer))
		}
	}
}

func (w *latexWriter) table(t grid) {
	row := func(cells []draw.Span) {
		texts := make([]string, len(cells))
		for i, cell := range cells {
			texts[i] = w.line(draw.Line{cell})
			if m, marked := marks[cell.Style]; marked && !w.bare {
				texts[i] = fmt.Sprintf(m.latex, texts[i])
			}
		}
		w.printf("%s \\\\\n", strings.Join(texts, " & "))
	}
	environment, afterHead := "tabular", ""
	if len(t.Rows) > latexRows {
		environment, afterHead = "longtable", `\endhead`
	}
	w.printf("\\begin{%s}{%s|%s}\n", environment, strings.Repeat("l", t.Stub), strings.Repeat("c", len(t.Head)-t.Stub))
	row(t.Head)
	w.printf("\\hline%s\n", afterHead)
	for i, cells := range t.Rows {
		if i > 0 && i == t.Rule {
			w.printf("\\hline\n")
		}
		row(cells)
	}
	w.printf("\\end{%s}\n", environment)
}

func (w *latexWriter) line(line draw.Line) string {
	return markUp(line, func(text string, style draw.Style) string {
		text = w.breakable(text)
		if style.StandsOut() {
			text = `\textbf{` + text + "}"
		}
		if colour := figure.Colour(style); colour != "" && !w.bare {
			text = `\textcolor{` + colour + "}{" + text + "}"
		}
		return text
	})
}

// longWord matches as much of a word as a narrow pane of a slide holds.
var longWord = regexp.MustCompile(`\S{16}\pM*`)

// breakable escapes text. On a slide a long word, such as a regular expression, may go on in the next line.
func (w *latexWriter) breakable(text string) string {
	if w.medium != framed {
		return figure.EscapeLaTeX(text)
	}
	var escaped strings.Builder
	done := 0
	for _, match := range longWord.FindAllStringIndex(text, -1) {
		escaped.WriteString(figure.EscapeLaTeX(text[done:match[1]]) + `\allowbreak{}`)
		done = match[1]
	}
	return escaped.String() + figure.EscapeLaTeX(text[done:])
}

func escapeLaTeX(text string) string { return figure.EscapeLaTeX(literal(text)) }
