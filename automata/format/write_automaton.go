package format

import (
	"fmt"
	"html"
	"math"
	"slices"
	"strings"

	"pupil/automata"
)

// WriteDOT writes d in the dialect that AALpy and LearnLib read: an edge for
// each symbol, and a start arrow from __start0.
func WriteDOT(d *automata.DFA) ([]byte, error) {
	if d.IsMealy() {
		return writeMealyDOT(d)
	}
	return writeDOT("dfa", drawnDFA(d))
}

func writeDOT(name string, d drawn) ([]byte, error) {
	labels := make([]string, d.Alphabet.Len())
	for l, symbol := range d.Alphabet.Symbols() {
		labels[l] = escapeDOT(symbol)
		text := labelText(labels[l])
		symbols, _ := dotSymbols(text)
		if !slices.Equal(symbols, []string{symbol}) || otherMachine(text) != "" || automata.IsEmptyName(symbol) {
			return nil, unwritable("DOT", symbol, ".json")
		}
	}
	symbol := doubtfulLabel(d.Alphabet)
	isPlain := func(symbol string) bool {
		return reactionsOf(symbol, "/") == nil && reactionsOf(symbol, spacedSlash) == nil
	}
	if len(labels) > 0 && !slices.Contains(d.accepting, true) && !slices.ContainsFunc(d.Alphabet.Symbols(), isPlain) {
		symbol = d.Alphabet.Symbols()[0] // as the drawing would be that of a Mealy machine
	}
	if symbol != "" {
		return nil, unwritable("DOT", symbol, ".json")
	}
	out := []byte("digraph " + name + " {\nrankdir=LR;\n")
	for q, accepts := range d.accepting {
		shape := "circle"
		if accepts {
			shape = "doublecircle"
		}
		out = fmt.Appendf(out, "q%d [label=\"q%[1]d\", shape=%s];\n", q, shape)
	}
	for q := range automata.State(len(d.accepting)) {
		for l := range labels {
			for _, to := range d.targets(q, automata.Letter(l)) {
				out = fmt.Appendf(out, "q%d -> q%d [label=\"%s\"];\n", q, to, labels[l])
			}
		}
	}
	return endDOT(out, d.starts...)
}

func writeMealyDOT(d *automata.DFA) ([]byte, error) {
	out := []byte("digraph mealy {\nrankdir=LR;\n")
	for q := range d.Len() {
		out = fmt.Appendf(out, "q%d [label=\"q%[1]d\", shape=circle];\n", q)
	}
	// AALpy would keep blanks around the slash as part of the names, so they are there only if they must be.
	slash, labels := "/", map[reaction]string{}
	isPlain := func(output automata.Output) bool { return !strings.Contains(output.String()+" ", spacedSlash) }
	if strings.Contains(strings.Join(d.Alphabet.Symbols(), ""), "/") || !slices.ContainsFunc(d.Outputs, isPlain) {
		slash = spacedSlash
	}
	for q := range automata.State(d.Len()) {
		for l, to := range d.Moves(q) {
			r := reaction{d.Alphabet.Symbols()[l], d.OutputsOf(q)[l].String()}
			if labels[r] == "" {
				text := r.input + slash + r.output
				if !slices.Equal(reactionsOf(text, slash), []reaction{r}) || otherMachine(text) == turingMachine {
					return nil, unwritable("DOT", text, ".json")
				}
				labels[r] = escapeDOT(text)
			}
			out = fmt.Appendf(out, "q%d -> q%d [label=\"%s\"];\n", q, to, labels[r])
		}
	}
	return endDOT(out, d.Start)
}

func endDOT(out []byte, starts ...automata.State) ([]byte, error) {
	for i, q := range starts {
		out = fmt.Appendf(out, "__start%d [label=\"\", shape=none];\n__start%[1]d -> q%d [label=\"\"];\n", i, q)
	}
	return withinLimit("DOT", append(out, "}\n"...))
}

// doubtfulLabel returns a symbol that even a complete drawing would leave in doubt, or "".
func doubtfulLabel(alphabet *automata.Alphabet) string {
	var m machine
	for _, symbol := range alphabet.Symbols() {
		if _, err := m.symbols.letter(symbol); err != nil {
			return symbol
		}
	}
	for _, symbol := range alphabet.Symbols() {
		if m.isFormula(symbol) || alphabet.Len() == 1 && (automata.MayBeEmptyWord(symbol) || isShorthand(symbol)) {
			return symbol
		}
	}
	return ""
}

// WriteJFLAP writes d as a .jff file, with each state at a position in pixels.
// With a nil position the states stand in a grid.
func WriteJFLAP(d *automata.DFA, position func(automata.State) (x, y float64)) ([]byte, error) {
	return writeJFLAP(drawnDFA(d), nil, position)
}

// writeJFLAP also writes an empty move from the start to each of the entries.
func writeJFLAP(d drawn, entries []automata.State, position func(automata.State) (x, y float64)) ([]byte, error) {
	kind := "fa"
	if d.outputs != nil {
		kind = "mealy"
	}
	for _, symbol := range d.Alphabet.Symbols() {
		whole := isCharacter(symbol) || d.outputs != nil && slices.Equal(inputsOf(symbol), []string{symbol})
		// JFLAP takes [ for the start of a range, and XML has no place for the other two.
		if !whole || strings.ContainsAny(symbol, "[\uFFFE\uFFFF") ||
			d.Alphabet.Len() == 1 && automata.MayBeEmptyWord(symbol) {
			return nil, unwritable("JFLAP", symbol, ".dot or .json")
		}
	}
	if position == nil {
		across := automata.State(math.Ceil(math.Sqrt(float64(len(d.accepting)))))
		position = func(q automata.State) (x, y float64) {
			return float64(80 + q%across*140), float64(80 + q/across*140)
		}
	}
	out := []byte("<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"no\"?>\n<structure>\n\t<type>" + kind +
		"</type>\n\t<automaton>\n")
	for q := range automata.State(len(d.accepting)) {
		x, y := position(q)
		out = fmt.Appendf(out, "\t\t<state id=\"%d\" name=\"q%[1]d\"><x>%.1f</x><y>%.1f</y>", q, x, y)
		if q == d.starts[0] {
			out = append(out, "<initial/>"...)
		}
		if d.accepting[q] {
			out = append(out, "<final/>"...)
		}
		out = append(out, "</state>\n"...)
	}
	for q := range automata.State(len(d.accepting)) {
		for l, symbol := range d.Alphabet.Symbols() {
			for _, to := range d.targets(q, automata.Letter(l)) {
				out = fmt.Appendf(out, "\t\t<transition><from>%d</from><to>%d</to><read>%s</read>",
					q, to, html.EscapeString(symbol))
				if d.outputs != nil {
					out = fmt.Appendf(out, "<transout>%s</transout>", html.EscapeString(jflapOutput(d.outputs(q)[l])))
				}
				out = append(out, "</transition>\n"...)
			}
		}
	}
	for _, to := range entries {
		out = fmt.Appendf(out, "\t\t<transition><from>%d</from><to>%d</to><read/></transition>\n", d.starts[0], to)
	}
	return withinLimit("JFLAP", append(out, "\t</automaton>\n</structure>\n"...))
}

// jflapOutput writes silence as JFLAP does, by no text.
func jflapOutput(output automata.Output) string {
	if output.String() == automata.Epsilon {
		return ""
	}
	return output.String()
}
