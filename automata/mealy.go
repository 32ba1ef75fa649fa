package automata

import (
	"errors"
	"fmt"
	"slices"
)

// NewMealy returns a Mealy machine whose moves all lead to state 0, with no outputs yet.
func NewMealy(inputs *Alphabet, states int) *DFA {
	d := NewDFA(inputs, states)
	d.Outputs = make([]Output, len(d.Next))
	return d
}

// IsMealy reports whether the machine has outputs on its moves, and so accepts nothing.
func (d *DFA) IsMealy() bool { return d.Outputs != nil }

// OutputsOf returns the outputs of a Mealy machine's state by letter, as a view into Outputs.
func (d *DFA) OutputsOf(q State) []Output {
	k := d.Alphabet.Len()
	return d.Outputs[int(q)*k:][:k]
}

// Answer returns what the machine says of a word that it reads from state q.
// A Mealy machine says nothing of the empty word.
func (d *DFA) Answer(q State, w Word) Output {
	switch last := len(w) - 1; {
	case !d.IsMealy():
		return Acceptance(d.Accepting[d.Run(q, w)])
	case last >= 0:
		return d.OutputsOf(d.Run(q, w[:last]))[w[last]]
	}
	return NoOutput
}

// Trace returns a Mealy machine's output for each letter of a word.
func (d *DFA) Trace(w Word) []Output {
	outputs, q := make([]Output, len(w)), d.Start
	for i, a := range w {
		outputs[i], q = d.OutputsOf(q)[a], d.Step(q, a)
	}
	return outputs
}

// DistinctOutputs lists outputs once each, in the order in which they first occur.
func DistinctOutputs(outputs []Output) (distinct []Output) {
	seen := map[Output]bool{NoOutput: true}
	for _, output := range outputs {
		if !seen[output] {
			seen[output] = true
			distinct = append(distinct, output)
		}
	}
	return distinct
}

// Reordered returns a Mealy machine with its inputs in the order of another
// alphabet, which must have just the same symbols.
func (d *DFA) Reordered(inputs *Alphabet) (*DFA, error) {
	for _, pair := range [][2]*Alphabet{{d.Alphabet, inputs}, {inputs, d.Alphabet}} {
		for _, symbol := range pair[0].symbols {
			if _, shared := pair[1].Letter(symbol); !shared {
				return nil, fmt.Errorf("the input %q is not among %v; Mealy machines must have the same inputs",
					symbol, pair[1])
			}
		}
	}
	out, letters := NewMealy(inputs, d.Len()), d.Alphabet.lettersIn(inputs)
	out.Start = d.Start
	for q := range State(d.Len()) {
		for a, to := range letters {
			out.Moves(q)[to], out.OutputsOf(q)[to] = d.Moves(q)[a], d.OutputsOf(q)[a]
		}
	}
	return out.Minimal(), nil
}

// splitByOutputs separates the states that differ in an output.
func (p *partition) splitByOutputs(d *DFA) {
	for a := range d.Alphabet.Len() {
		giving := map[Output][]State{}
		for q := range State(d.Len()) {
			giving[d.OutputsOf(q)[a]] = append(giving[d.OutputsOf(q)[a]], q)
		}
		for _, states := range giving {
			for _, q := range states {
				p.mark(q)
			}
			p.split()
		}
	}
}

// mealyJSON is the form of a Mealy machine in results, sessions and .json files.
type mealyJSON struct {
	Inputs []string   `json:"inputs"`
	Start  State      `json:"start"`
	Next   [][]State  `json:"next"`
	Output [][]Output `json:"output"`
}

func (d *DFA) mealyJSON() mealyJSON {
	k := d.Alphabet.Len()
	next, outputs := slices.Collect(slices.Chunk(d.Next, k)), slices.Collect(slices.Chunk(d.Outputs, k))
	return mealyJSON{d.Alphabet.symbols, d.Start, next, outputs}
}

// readOutputs makes d a Mealy machine.
func (d *DFA) readOutputs(rows [][]Output) error {
	if d.Alphabet.Len() == 0 {
		return errors.New(`a Mealy machine needs at least one of "inputs"`)
	}
	if len(rows) != d.Len() {
		return fmt.Errorf(`"output" has %d rows; it needs one for each of the %d rows of "next"`, len(rows), d.Len())
	}
	for q, row := range rows {
		if len(row) != d.Alphabet.Len() || slices.Contains(row, NoOutput) {
			return fmt.Errorf(`row %d of "output" needs a string for each of the %d inputs`, q, d.Alphabet.Len())
		}
	}
	d.Outputs = slices.Concat(rows...)
	return nil
}
