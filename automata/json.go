package automata

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
)

// dfaJSON is the form of a DFA in dialogues, sessions and .json files.
type dfaJSON struct {
	Alphabet  []string  `json:"alphabet"`
	Start     *State    `json:"start"`
	Accepting []State   `json:"accepting"`
	Next      [][]State `json:"next"`
}

// MarshalJSON writes {"alphabet":[…],"start":0,"accepting":[…],"next":[[…],…]},
// or {"inputs":[…],"start":0,"next":[[…],…],"output":[[…],…]} for a Mealy machine.
func (d *DFA) MarshalJSON() ([]byte, error) {
	if d.IsMealy() {
		return json.Marshal(d.mealyJSON())
	}
	out := dfaJSON{Alphabet: d.Alphabet.symbols, Start: &d.Start, Accepting: []State{}, Next: make([][]State, d.Len())}
	for q := range State(d.Len()) {
		out.Next[q] = append([]State{}, d.Moves(q)...)
		if d.Accepting[q] {
			out.Accepting = append(out.Accepting, q)
		}
	}
	return json.Marshal(out)
}

// UnmarshalJSON reads what MarshalJSON writes and checks that it is a total DFA.
func (d *DFA) UnmarshalJSON(data []byte) error {
	var in struct {
		dfaJSON
		Inputs []string
		Output [][]Output
	}
	if err := json.Unmarshal(data, &in); err != nil {
		return err
	}
	isMealy := in.Inputs != nil || in.Output != nil
	if isMealy {
		in.Alphabet, in.Accepting = in.Inputs, []State{}
	}
	if isMealy && (in.Inputs == nil || in.Start == nil || len(in.Next) == 0) {
		return errors.New(`a Mealy machine needs "inputs", "start", and a row of "next" and of "output" for each state`)
	}
	if in.Alphabet == nil || in.Start == nil || in.Accepting == nil || len(in.Next) == 0 {
		return errors.New(`a DFA needs "alphabet", "start", "accepting" and a row of "next" for each state`)
	}
	// The decoder takes null for 0, so look again if the text has one.
	var moves struct{ Next [][]*State }
	if bytes.Contains(data, []byte("null")) && json.Unmarshal(data, &moves) == nil {
		if p := slices.IndexFunc(moves.Next, func(row []*State) bool { return slices.Contains(row, nil) }); p >= 0 {
			return fmt.Errorf(`row %d of "next" has a null; `+
				`every move needs a state, so add a rejecting one for missing moves`, p)
		}
	}
	alphabet, err := NewAlphabet(in.Alphabet...)
	if err != nil {
		return err
	}
	out := DFA{Alphabet: alphabet, Start: *in.Start, Accepting: make([]bool, len(in.Next))}
	missing := func(q State) bool { return q < 0 || int(q) >= out.Len() }
	noSuch := func(field string, q State) error {
		return fmt.Errorf("%s names state %d, but the states are 0 to %d", field, q, out.Len()-1)
	}
	if missing(out.Start) {
		return noSuch(`"start"`, out.Start)
	}
	for _, q := range in.Accepting {
		if missing(q) {
			return noSuch(`"accepting"`, q)
		}
		out.Accepting[q] = true
	}
	for p, row := range in.Next {
		if len(row) != alphabet.Len() {
			return fmt.Errorf(`row %d of "next" has %d entries; it needs one for each of the %d symbols`,
				p, len(row), alphabet.Len())
		}
		for _, q := range row {
			if missing(q) {
				return noSuch(fmt.Sprintf(`row %d of "next"`, p), q)
			}
		}
		out.Next = append(out.Next, row...)
	}
	*d = out
	if isMealy {
		return d.readOutputs(in.Output)
	}
	return nil
}
