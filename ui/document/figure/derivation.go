package figure

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"pupil/ui/draw"
	"pupil/ui/draw/derivation"
)

// DerivationSVG draws derivations one below the other, each as the screen lays it out.
func DerivationSVG(figures ...derivation.Figure) []byte {
	const cell, line, level, gap = 6.6, 14.0, 19.0, 26.0 // points
	meaning := func(f derivation.Figure) float64 {
		if f.Meanings {
			return line
		}
		return 0
	}
	height := func(f derivation.Figure) float64 { return (level+meaning(f))*float64(f.Levels) + line + meaning(f) }
	var size vector
	for _, f := range figures {
		size = vector{max(size.x, cell*float64(f.W+1)), size.y + height(f) + gap}
	}
	w := newSVGWriter(nil, "Derivation", box{vector{-cell / 2, gap - size.y - labelHeight/2}, vector{size.x, labelHeight / 2}})
	write := func(x, y float64, text draw.Line) {
		if len(text) == 0 {
			return
		}
		style := draw.Plain
		for _, span := range text {
			style = max(style, span.Style)
		}
		w.styled(style, func(l look) { w.text(vector{x, y}, escapeXML(text.String()), l) })
	}
	top := 0.0
	for _, f := range figures {
		for _, leaf := range f.Leaves {
			w.styled(draw.Plain, func(l look) {
				w.text(vector{cell * leaf.Centre(), top}, `<tspan font-weight="bold">`+escapeXML(leaf.Word)+`</tspan>`, l)
			})
			write(cell*leaf.Centre(), top-line, leaf.Type)
			write(cell*leaf.Centre(), top-2*line, leaf.Meaning)
		}
		for _, a := range f.Bars {
			left, right := cell*float64(a.X), cell*float64(a.X+a.Width)
			y, sign := top-line-(level+meaning(f))*float64(a.Level), cell*float64(draw.Width(a.Rule)-1)
			w.styled(a.Style, func(l look) {
				w.printf(`<path d="M%s L%s" stroke="%s" stroke-width="0.7"/>`, w.point(vector{left, y + level/2}),
					w.point(vector{right - sign - cell/2, y + level/2}), l.ink)
				w.text(vector{right - sign/2 + cell/8, y + level/2}, escapeXML(a.Rule), l)
			})
			write((left+right)/2, y, a.Type)
			write((left+right)/2, y-line, a.Meaning)
		}
		top -= height(f) + gap
	}
	return w.finish()
}

// DerivationPreamble defines what DerivationLaTeX uses.
const DerivationPreamble = `% \applied{N}{>} is a bar under N words, with its rule.
\newcommand{\applied}[2]{\multicolumn{#1}{c}{\leavevmode\leaders\hrule height 2.9pt depth -2.5pt\hfill\kern2pt$\scriptstyle#2$}}
`

// ruleInLaTeX sets a rule's sign in math mode, with the combinators bold as is the custom.
var ruleInLaTeX = strings.NewReplacer(
	"Φ", `\Phi`, "Bx", `\mathbf{B}_\times`, "B2", `\mathbf{B}^2`, "B", `\mathbf{B}`, "Sx", `\mathbf{S}_\times`,
	"S", `\mathbf{S}`, "T", `\mathbf{T}`, "lex", `\mathrm{lex}`, "lp", `\mathrm{lp}`, "rp", `\mathrm{rp}`, "✗", `\ast`,
).Replace

// DerivationLaTeX writes a derivation as a tabular with a column for each word.
func DerivationLaTeX(f derivation.Figure) string {
	var words, types, meanings []string
	for _, leaf := range f.Leaves {
		words, types = append(words, `\textbf{`+EscapeLaTeX(leaf.Word)+"}"), append(types, EscapeLaTeX(leaf.Type.String()))
		meanings = append(meanings, EscapeLaTeX(leaf.Meaning.String()))
	}
	var b strings.Builder
	withMeanings := func(types, meanings []string) string {
		if f.Meanings {
			return strings.Join(types, " & ") + " \\\\\n" + strings.Join(meanings, " & ")
		}
		return strings.Join(types, " & ")
	}
	fmt.Fprintf(&b, "\\begin{tabular}[t]{*{%d}{c}}\n%s \\\\\n%s \\\\[-4pt]\n",
		len(f.Leaves), strings.Join(words, " & "), withMeanings(types, meanings))
	column := func(x int) int { // of the first word from there on
		i, _ := slices.BinarySearchFunc(f.Leaves, float64(x), func(l derivation.Leaf, x float64) int {
			return cmp.Compare(l.Centre(), x)
		})
		return i
	}
	for level := 1; level <= f.Levels; level++ {
		var bars, results, meanings []string
		next := 0
		for _, a := range f.Bars { // those of one level come from left to right
			if first, end := column(a.X), column(a.X+a.Width); a.Level == level {
				skipped := strings.Repeat("& ", first-next)
				bars = append(bars, fmt.Sprintf(`%s\applied{%d}{%s}`, skipped, end-first, ruleInLaTeX(a.Rule)))
				results = append(results, fmt.Sprintf(`%s\multicolumn{%d}{c}{%s}`,
					skipped, end-first, EscapeLaTeX(a.Type.String())))
				meanings = append(meanings,
					fmt.Sprintf(`%s\multicolumn{%d}{c}{%s}`, skipped, end-first, EscapeLaTeX(a.Meaning.String())))
				next = end
			}
		}
		fmt.Fprintf(&b, "%s \\\\[-4pt]\n%s \\\\[-4pt]\n", strings.Join(bars, " & "), withMeanings(results, meanings))
	}
	return strings.TrimSuffix(b.String(), " \\\\[-4pt]\n") + "\n\\end{tabular}"
}
