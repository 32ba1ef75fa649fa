package quiz

import (
	"errors"
	"fmt"
	"slices"

	"pupil/automata"
	"pupil/learner"
	"pupil/learner/observation"
)

// A Table is a filled observation table that a question is about.
type Table struct {
	Red, Blue []automata.Word // RED in order of promotion, BLUE in order
	Columns   []automata.Word
	Blank     []automata.Word // the rows that the student is to fill, in order
	States    []automata.Word // the first RED word to have each row

	New             []automata.Word // the BLUE words whose rows equal no RED row
	Inconsistencies []observation.InconsistencyFound
	Closed          learner.Hypothesis // of a closed and consistent table; else its DFA is nil

	// Counterexample is set if the question is what the learner makes of it.
	// Swaps goes on to the end of the word, and MINIMIZE takes the first Taken.
	Counterexample automata.Word
	Swaps          []observation.MinimizeStep
	Taken          int

	language *automata.DFA
	states   map[string]automata.State // by the cells of a RED row
}

// Cells returns a word's row, as 0 and 1.
func (t *Table) Cells(w automata.Word) string {
	d := t.language
	cells, q := make([]byte, len(t.Columns)), d.Run(d.Start, w)
	for i, e := range t.Columns {
		cells[i] = '0'
		if d.Accepting[d.Run(q, e)] {
			cells[i] = '1'
		}
	}
	return string(cells)
}

// Twin returns the first RED word with the same row as w, or nil.
func (t *Table) Twin(w automata.Word) automata.Word {
	q, found := t.states[t.Cells(w)]
	if !found {
		return nil
	}
	return t.States[q]
}

// Rows returns the words of the rows as they are shown, from the top down.
func (t *Table) Rows() []automata.Word { return slices.Concat(Sorted(t.Red), t.Blue) }

// Has reports whether a word is among some.
func Has(words []automata.Word, w automata.Word) bool {
	return slices.ContainsFunc(words, func(other automata.Word) bool { return slices.Equal(other, w) })
}

// Sorted returns words in order, each once.
func Sorted(words []automata.Word) []automata.Word {
	words = slices.Clone(words)
	slices.SortFunc(words, automata.Compare)
	return slices.CompactFunc(words, slices.Equal)
}

func (s *Setup) readTable(q Question, language *automata.DFA) (t *Table, err error) {
	t = &Table{language: language, states: map[string]automata.State{}}
	if t.Red, err = s.words("red", q.Red, MaxStates); err != nil {
		return nil, err
	}
	if t.Columns, err = s.words("columns", q.Columns, MaxStates); err != nil {
		return nil, err
	}
	if len(t.Red) == 0 || len(t.Columns) == 0 || len(t.Red[0])+len(t.Columns[0]) > 0 {
		return nil, errors.New(`"red" and "columns" must begin with the empty word`)
	}
	for i, w := range t.Red {
		if i > 0 && !Has(t.Red[:i], w[:len(w)-1]) {
			return nil, fmt.Errorf("the RED word %s must come after its prefixes", s.alphabet.Format(w))
		}
		twin := t.Twin(w)
		switch {
		case twin == nil:
			t.states[t.Cells(w)] = automata.State(len(t.States))
			t.States = append(t.States, w)
		case q.Ask.Swaps():
			return nil, fmt.Errorf("the RED words %s and %s have the same row",
				s.alphabet.Format(twin), s.alphabet.Format(w))
		default:
			t.compareSuccessors(twin, w)
		}
	}
	t.findBlue()
	if len(t.New)+len(t.Inconsistencies) == 0 {
		t.readOff()
	}
	return t, nil
}

// compareSuccessors notes each cell in which two equal RED rows part. To compare
// with a state's first word is enough: if two others part, one parts from that.
func (t *Table) compareSuccessors(first, other automata.Word) {
	for a := range automata.Letter(t.language.Alphabet.Len()) {
		one, two := t.Cells(first.Extend(a)), t.Cells(other.Extend(a))
		for i, e := range t.Columns {
			if one[i] != two[i] {
				found := observation.InconsistencyFound{Row: first, Other: other, Letter: a, Suffix: e}
				t.Inconsistencies = append(t.Inconsistencies, found)
			}
		}
	}
}

func (t *Table) findBlue() {
	for _, red := range t.Red {
		for a := range automata.Letter(t.language.Alphabet.Len()) {
			if !Has(t.Red, red.Extend(a)) {
				t.Blue = append(t.Blue, red.Extend(a))
			}
		}
	}
	slices.SortFunc(t.Blue, automata.Compare)
	for _, w := range t.Blue {
		if t.Twin(w) == nil {
			t.New = append(t.New, w)
		}
	}
}

func (t *Table) readOff() {
	h := automata.NewDFA(t.language.Alphabet, len(t.States))
	for q, w := range t.States {
		h.Accepting[q] = t.language.Accepts(w)
		for a := range automata.Letter(h.Alphabet.Len()) {
			h.Moves(automata.State(q))[a] = t.states[t.Cells(w.Extend(a))]
		}
	}
	t.Closed = learner.Hypothesis{DFA: h, Access: t.States}
}

// swap replaces the counterexample's BLUE prefix by its twin until the word is
// RED. That word has the hypothesis's label, so the label changes on the way.
func (t *Table) swap() {
	w, label := t.Counterexample, t.language.Accepts(t.Counterexample)
	for !Has(t.Red, w) {
		length := t.BluePrefix(w)
		step := observation.MinimizeStep{Row: w[:length], Rep: t.Twin(w[:length]), Suffix: w[length:]}
		w = step.Rep.Concat(step.Suffix)
		step.Same = t.language.Accepts(w) == label
		t.Swaps = append(t.Swaps, step)
		if !step.Same && t.Taken == 0 {
			t.Taken = len(t.Swaps)
		}
	}
}

// BluePrefix returns the length of the first prefix that is not RED, of a word that is not.
func (t *Table) BluePrefix(w automata.Word) (length int) {
	for Has(t.Red, w[:length]) {
		length++
	}
	return length
}

// Events returns events that build the table, for a viewer.
func (t *Table) Events() (events []learner.Event) {
	for _, e := range t.Columns[1:] {
		events = append(events, observation.ColumnAdded{Suffix: e})
	}
	addRow := func(w automata.Word) {
		events = append(events, observation.RowsAdded{Words: []automata.Word{w}})
		for _, e := range t.Columns {
			events = append(events, t.cell(w, e, true))
		}
	}
	addRow(t.Red[0])
	for i, red := range t.Red {
		if !Has(t.States, red) {
			events = append(events, observation.Promoted{Word: red, Reason: observation.IsPrefix})
		} else if i > 0 {
			events = append(events, observation.Promoted{Word: red})
		}
		for a := range automata.Letter(t.language.Alphabet.Len()) {
			addRow(red.Extend(a))
		}
	}
	return events
}

// Refinement returns the events that add and fill a column.
func (t *Table) Refinement(e automata.Word) []learner.Event {
	events := []learner.Event{observation.ColumnAdded{Suffix: e}}
	for _, w := range slices.Concat(t.Red, t.Blue) {
		events = append(events, t.cell(w, e, false))
	}
	return events
}

func (t *Table) cell(row, column automata.Word, isNew bool) learner.Asked {
	w := row.Concat(column)
	query := learner.Query{Word: w, Split: len(row), Purpose: observation.ForCell}
	return learner.Asked{Query: query, In: t.language.Accepts(w), New: isNew}
}
