package figure

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pupil/automata"
	"pupil/automata/automatatest"
	"pupil/ui/draw"
	"pupil/ui/draw/diagram"
)

var awkwardSymbols = []string{"<b>", `\`, "_", "%", "|", "$", "é", "あ", "λx", "&", "#", "{", "]", "--"}

// awkwardGraph has an edge for each awkward symbol.
func awkwardGraph() diagram.Graph {
	alphabet, err := automata.NewAlphabet(awkwardSymbols...)
	if err != nil {
		panic(err)
	}
	g := diagram.FromDFA(automata.NewDFA(alphabet, alphabet.Len()))
	for i := range g.Next {
		if g.Next[i] = automata.NoState; i/alphabet.Len() == i%alphabet.Len() {
			g.Next[i] = automata.State((i/alphabet.Len() + 1) % alphabet.Len())
		}
	}
	g.States[0].Name, g.States[1].Name, g.States[2].Pending = "ε", `"&"`, true
	return g
}

func TestNothingCollidesInClassroomFigures(t *testing.T) {
	t.Run("SVG", func(t *testing.T) { checkNothingCollides(t, svgWidth) })
	t.Run("TikZ", func(t *testing.T) { checkNothingCollides(t, latexWidth) })
}

func checkNothingCollides(t *testing.T, width func(string) float64) {
	for _, language := range automatatest.Classroom() {
		f := newFigure(diagram.FromDFA(language.DFA), diagram.Placement{}, width)
		for i, a := range f.arrows {
			for q, centre := range f.centres {
				passes := q != int(a.From) && q != int(a.To) && a.trace.distance(box{centre, centre}, f.radius) < f.radius
				if passes || a.label.box.distance(centre) < f.radius {
					t.Errorf("%s: the edge from q%d to q%d or its label touches q%d", language.Name, a.From, a.To, q)
				}
			}
			for j, other := range f.arrows {
				if i != j && (a.label.box.overlaps(other.label.box) || other.trace.distance(a.label.box, 1) == 0) {
					t.Errorf("%s: the label from q%d to q%d touches the edge from q%d to q%d", language.Name, a.From, a.To, other.From, other.To)
				}
			}
		}
	}
}

func TestTikZStatesTheSameAutomaton(t *testing.T) {
	edge := regexp.MustCompile(`\\path \(s(\d+)\) edge.* \{(.*)\} \(s(\d+)\);`)
	for _, language := range automatatest.Classroom() {
		d := language.DFA
		picture := TikZ(diagram.FromDFA(d), diagram.Placement{})
		next := slices.Repeat([]automata.State{automata.NoState}, len(d.Next))
		for _, m := range edge.FindAllStringSubmatch(picture, -1) {
			from, _ := strconv.Atoi(m[1])
			to, _ := strconv.Atoi(m[3])
			for symbol := range strings.SplitSeq(m[2], ",") {
				letter, _ := d.Alphabet.Letter(symbol)
				next[from*d.Alphabet.Len()+int(letter)] = automata.State(to)
			}
		}
		for q, accepting := range d.Accepting {
			if strings.Contains(picture, fmt.Sprintf("accepting] (s%d)", q)) != accepting {
				t.Errorf("%s: q%d is drawn wrongly", language.Name, q)
			}
		}
		if !slices.Equal(next, d.Next) {
			t.Errorf("%s: got %v, want %v", language.Name, next, d.Next)
		}
	}
}

func TestSVGKeepsTextAsText(t *testing.T) {
	var image struct {
		Texts []string `xml:"g>text"`
	}
	if err := xml.Unmarshal(NewImage(awkwardGraph(), diagram.Placement{}).AppendSVG(nil, diagram.Marks{}), &image); err != nil {
		t.Fatal(err)
	}
	for _, text := range append([]string{"ε", `"&"`, `"--"`}, awkwardSymbols[:len(awkwardSymbols)-1]...) {
		if !slices.Contains(image.Texts, text) {
			t.Errorf("%s is not among %q", text, image.Texts)
		}
	}
}

func TestMarksAreHeavy(t *testing.T) {
	g := diagram.FromDFA(automatatest.Classroom()[0].DFA)
	heavy := fmt.Appendf(nil, `stroke-width="%g"`, lookOf(draw.Lit).weight)
	marked := NewImage(g, diagram.Placement{}).AppendSVG(nil, diagram.Marks{
		States: map[automata.State]draw.Style{0: draw.Fresh, 1: draw.Red},
		Moves:  map[diagram.Move]draw.Style{{From: 0, Letter: 0}: draw.Lit},
	})
	if plain := NewImage(g, diagram.Placement{}).AppendSVG(nil, diagram.Marks{}); bytes.Count(marked, heavy) != 2 || bytes.Contains(plain, heavy) {
		t.Errorf("want one heavy state and one heavy edge, and only when marked:\n%s", marked)
	}
}

func TestEscapeLaTeX(t *testing.T) {
	for text, want := range map[string]string{
		"plain, text.": "plain, text.",
		"<b>":          `\ensuremath{<}b\ensuremath{>}`,
		`\input{x}`:    `\ensuremath{\backslash}input\ensuremath{\{}x\ensuremath{\}}`,
		"5% a_b":       `5\% a\_b`,
		"a--b\n\nc":    "a-{}-b  c",
		"^^5c":         `\texttt{\char94}\texttt{\char94}5c`,
		"εΩ":           `\ensuremath{\varepsilon}\ensuremath{\Omega}`,
		"ée\u0301ïçß":  `\'{e}\'{e}\"{\i}\c{c}\ss{}`,
		"あ\x00":        `\fbox{\tiny U+3042}\fbox{\tiny U+0000}`,
	} {
		if got := EscapeLaTeX(text); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestPdflatexCompilesAnyText(t *testing.T) {
	if exec.Command("kpsewhich", "tikz.sty").Run() != nil {
		t.Skip("LaTeX with TikZ is not installed")
	}
	var text strings.Builder
	for r := range rune(0x2800) {
		if _, known := latexFor(r); known || r%64 == 0 {
			text.WriteString(EscapeLaTeX(string(r)) + "\n")
		}
	}
	dir := t.TempDir()
	document := Standalone(TikZ(awkwardGraph(), diagram.Placement{}) + `\parbox{15cm}{\raggedright ` + text.String() + "}\n")
	if err := os.WriteFile(filepath.Join(dir, "figure.tex"), []byte(document), 0o600); err != nil {
		t.Fatal(err)
	}
	pdflatex := exec.Command("pdflatex", "-interaction=nonstopmode", "-halt-on-error", "figure.tex")
	pdflatex.Dir = dir
	if out, err := pdflatex.CombinedOutput(); err != nil || !bytes.Contains(out, []byte("(1 page")) {
		t.Fatalf("%v\n%s", err, out)
	}
}

func BenchmarkSVG(b *testing.B) {
	for _, states := range []int{8, 100, 10_000} {
		b.Run(fmt.Sprint("states=", states), func(b *testing.B) {
			g := diagram.FromDFA(automatatest.RandomDFA(automatatest.Rand(1), states, 2))
			for b.Loop() {
				NewImage(g, diagram.Placement{}).AppendSVG(nil, diagram.Marks{})
			}
		})
	}
}
