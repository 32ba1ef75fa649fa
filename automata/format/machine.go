package format

import (
	"fmt"
	"slices"

	"pupil/automata"
)

// A machine is an automaton as a file draws it: perhaps partial, perhaps
// nondeterministic, over symbols that are known only at the end.
type machine struct {
	source
	known     *automata.Alphabet // may be nil
	symbols   symbolTable
	firstUses []int32 // for each of the symbols, the offset of a label that has it, or beyondDoubt
	starts    []automata.State
	accepting []bool
	moves     []move
	notices   []string
	noticed   map[string]bool
}

type move struct {
	from, to automata.State
	letter   automata.Letter
}

const beyondDoubt = -1

// emptyMove is the letter of a move that reads nothing.
const emptyMove automata.Letter = automata.MaxLetters

func (m *machine) addState(accepting bool) automata.State {
	m.accepting = append(m.accepting, accepting)
	return automata.State(len(m.accepting) - 1)
}

// letter is the letter of a move whose label, at the offset, has the text as one choice.
// What only may be the empty word stays a symbol, for refuseDoubtfulEmpty to judge.
func (m *machine) letter(text string, offset int32) (automata.Letter, error) {
	empty, _ := automata.ReadsAsEmpty(text, m.known)
	if empty {
		return emptyMove, nil
	}
	l, err := m.symbols.letter(text)
	if err == nil && int(l) == len(m.firstUses) {
		m.firstUses = append(m.firstUses, offset)
	}
	return l, err
}

// addSymbolMove adds the move for a part of a sequence or a range, which is a symbol beyond doubt.
func (m *machine) addSymbolMove(from automata.State, symbol string, to automata.State) error {
	l, err := m.symbols.letter(symbol)
	if err != nil {
		return err
	}
	if int(l) == len(m.firstUses) {
		m.firstUses = append(m.firstUses, 0)
	}
	m.firstUses[l] = beyondDoubt
	return m.addMove(from, l, to)
}

var (
	errTooManyMoves  = fmt.Errorf("the automaton has more moves than the limit of %d", maxMoves)
	errTooManyStates = fmt.Errorf("the automaton has more states than the limit of %d", maxStates)
	errLongLabel     = fmt.Errorf("this label is longer than the limit of %d kB", maxLabelBytes>>10)
)

func (m *machine) addMove(from automata.State, letter automata.Letter, to automata.State) error {
	if len(m.moves) == maxMoves {
		return errTooManyMoves
	}
	m.moves = append(m.moves, move{from, to, letter})
	return nil
}

// notice records only the first remark of each kind, since a habit repeats on every edge.
func (m *machine) notice(offset int, kind, label string) {
	if kind == "" || m.noticed[kind] {
		return
	}
	if m.noticed == nil {
		m.noticed = map[string]bool{}
	}
	m.noticed[kind] = true
	m.notices = append(m.notices, m.noticef(m.at(offset), "the label %s %s", quote(label), kind))
}

// file finishes the machine, of which the first drawn states are the author's own.
func (m *machine) file(formatName string, drawn int) (File, error) {
	if err := m.refuseDoubtfulEmpty(); err != nil {
		return File{}, err
	}
	alphabet, letters, err := m.symbols.sorted()
	if err != nil {
		return File{}, m.errorf(place{}, "%w", err)
	}
	if len(m.accepting) > maxMoves/max(1, alphabet.Len()) {
		return File{}, m.errorf(place{}, "%d states with %d symbols need more moves than the limit of %d",
			len(m.accepting), alphabet.Len(), maxMoves)
	}
	for i, mv := range m.moves {
		if mv.letter != emptyMove {
			m.moves[i].letter = letters[mv.letter]
		}
	}
	slices.Sort(m.starts)
	m.starts = slices.Compact(m.starts)
	d, kind := m.deterministic(alphabet)
	if d == nil {
		kind = "an NFA"
		if d, err = m.nondeterministic(alphabet).Determinize(); err != nil {
			return File{}, m.errorf(place{}, "%w", err)
		}
	} else {
		d = d.Minimal()
	}
	if !slices.Contains(m.accepting, true) {
		m.notices = append(m.notices, m.noticef(place{}, "no state is marked as accepting, so the language is empty"))
	}
	reading := fmt.Sprintf("%s, %s with %s", formatName, kind, count(drawn, "state"))
	return File{Name: m.name, DFA: d, Reading: reading, Notices: m.notices}, nil
}

// deterministic fills a table straight from the moves, sending missing ones to
// a sink. It returns nil if the machine ever has a choice.
func (m *machine) deterministic(alphabet *automata.Alphabet) (d *automata.DFA, kind string) {
	if len(m.starts) != 1 {
		return nil, ""
	}
	d, sink := automata.NewPartial(alphabet, len(m.accepting))
	d.Start = m.starts[0]
	copy(d.Accepting, m.accepting)
	for _, mv := range m.moves {
		if mv.letter == emptyMove {
			return nil, ""
		}
		next := &d.Moves(mv.from)[mv.letter]
		if *next != sink && *next != mv.to {
			return nil, ""
		}
		*next = mv.to
	}
	if slices.Contains(d.Next[:int(sink)*alphabet.Len()], sink) {
		return d, "a partial DFA"
	}
	return d, "a DFA"
}

func (m *machine) nondeterministic(alphabet *automata.Alphabet) *automata.NFA {
	n := automata.NewNFA(alphabet)
	for _, accepts := range m.accepting {
		q := n.AddState()
		n.Accepting[q] = accepts
	}
	n.Starts = m.starts
	for _, mv := range m.moves {
		if mv.letter == emptyMove {
			n.AddEmptyMove(mv.from, mv.to)
		} else {
			n.AddMove(mv.from, mv.letter, mv.to)
		}
	}
	return n
}
