package document

import (
	"slices"
	"strings"

	"pupil/ui/document/figure"
	"pupil/ui/draw"
)

const beamerPreamble = `\documentclass[aspectratio=169,10pt]{beamer}
` + figure.TikZPreamble + latexStyles + `\setbeamertemplate{navigation symbols}{}
\setbeamersize{text margin left=6mm,text margin right=6mm}
\setbeamerfont{frametitle}{size=\large}
\newsavebox{\fitted}
% \within{WIDTH}{HEIGHT}{...} shrinks what is larger than that.
\newcommand{\within}[3]{{\sbox{\fitted}{#3}%
  \ifdim\wd\fitted>#1\relax\sbox{\fitted}{\resizebox{#1}{!}{\usebox{\fitted}}}\fi
  \ifdim\dimexpr\ht\fitted+\dp\fitted>#2\relax\sbox{\fitted}{\resizebox*{!}{#2}{\usebox{\fitted}}}\fi
  \leavevmode\usebox{\fitted}}}
% A drawing is larger than on paper, if there is room.
\newcommand{\fit}[1]{\scalebox{1.2}{#1}}
% \pane{WIDTH}{HEIGHT}{c or t}{TITLE}{...}
\newcommand{\pane}[5]{\begin{minipage}[t]{#1}\raggedright\within{\linewidth}{4mm}{\footnotesize\strut#4}` +
	`\par\nointerlineskip\vskip1mm
  \begin{minipage}[t][#2][#3]{\linewidth}\centering\within{\linewidth}{#2}{#5}\end{minipage}\end{minipage}}
\newcommand{\prose}[1]{\begin{minipage}[b]{\linewidth}\raggedright\footnotesize#1\end{minipage}}
\newcommand{\stack}[1]{\begin{tabular}[b]{@{}c@{}}#1\end{tabular}}
\renewcommand{\note}[1]{\textcolor{fresh}{#1}}
% \foot{SUBJECT}{TALLY}{STEP} goes before a frame. The step is numbered as in the replay.
\newcommand{\foot}[3]{\setbeamertemplate{footline}{\color{faint}\hskip6mm\within{.6\textwidth}{3mm}{#1}\hfill
  #2\qquad step #3\hskip6mm\null\vskip2mm}}
` + figure.DerivationPreamble

// A Deck gathers steps into slides for Beamer. Its zero value is ready.
type Deck struct{ frames latexWriter }

// Add appends a frame for the step with a number.
func (d *Deck) Add(number int, step Slide) {
	w := &d.frames
	w.medium = framed
	w.printf("\\foot{%s}{%s}{%d}\n", escapeLaTeX(step.Subject), escapeLaTeX(step.Status), number)
	w.printf("\\begin{frame}[t]{\\within{\\textwidth}{5mm}{\\strut %s}}\n", w.line(step.Caption))
	d.row(step.Upper, "46mm", "c")
	w.printf("\\par\\nointerlineskip\\vskip1.5mm\n")
	d.row(step.Lower, "19mm", "t")
	w.printf("\\end{frame}\n\n")
}

// row shares the width out as the page does: a drawing, or else the last panel, gets more.
func (d *Deck) row(panels Panels, height, alignment string) {
	const usual, wide, gap = 2.0, 3.0, 0.03
	blocks, widest := make([][]Block, len(panels)), len(panels)-1
	for i, panel := range panels {
		blocks[i] = onPaper(panel.Blocks, framed)
		if slices.ContainsFunc(blocks[i], isDrawing) {
			widest = i
		}
	}
	w, others := &d.frames, float64(len(panels)-1)
	for i, panel := range panels {
		share := usual
		if i == widest {
			share = wide
		}
		w.printf("%s\\pane{%.3f\\textwidth}",
			strings.Repeat(`\hfill`, min(i, 1)), share/(usual*others+wide)*(1-gap*others))
		title, footer := w.line(panel.Title), slices.Concat(panel.Footer, panel.FooterRest)
		if len(footer) > 0 && len(panels) == 1 {
			title += `\qquad ` + w.line(footer) // where it does not shrink with the drawing
		} else if len(footer) > 0 {
			blocks[i] = append(blocks[i], Paragraph(footer))
		}
		w.printf("{%s}{%s}{%s}{%%\n", height, alignment, title)
		d.body(blocks[i])
		w.printf("}%%\n")
	}
}

func isDrawing(block Block) bool {
	switch block.(type) {
	case Diagram, Derivations:
		return true
	}
	return false
}

// isRigid reports whether a block keeps its shape whatever the width.
func isRigid(block Block) bool {
	list, isList := block.(List)
	_, isTable := block.(grid)
	return isTable || isDrawing(block) || isList && !list.Wrapped
}

// body sets a panel's blocks in one box: as running text, or one below the other if any is rigid.
func (d *Deck) body(blocks []Block) {
	w := &d.frames
	if !slices.ContainsFunc(blocks, isRigid) {
		w.printf("\\prose{%%\n")
		w.blocks(blocks)
		w.printf("}")
		return
	}
	w.printf("\\stack{%%\n")
	for _, block := range blocks {
		switch b := block.(type) {
		case Derivations:
			for i := range b {
				w.box(b[i : i+1])
				w.printf("\\tabularnewline\n")
			}
			continue
		case Paragraph:
			w.printf("\\prose{\\centering %s\\par}", w.line(draw.Line(b)))
		case grid, List, Diagram:
			w.box(b)
		default:
			d.body([]Block{b})
		}
		w.printf("\\tabularnewline\n")
	}
	w.printf("}")
}

// LaTeX returns the deck, with a title frame, for pdflatex.
func (d *Deck) LaTeX(title string) []byte {
	var w latexWriter
	w.WriteString(beamerPreamble)
	w.printf("\\begin{document}\n\\begin{frame}[plain]\\centering\\usebeamercolor[fg]{title}\n")
	w.printf("\\within{\\textwidth}{50mm}{\\prose{\\centering\\LARGE %s\\par}}\n\\end{frame}\n\n", escapeLaTeX(title))
	w.Write(d.frames.Bytes())
	w.printf("\\end{document}\n")
	return w.Bytes()
}
