package diagram

import (
	"iter"
	"slices"
	"strconv"
	"strings"

	"pupil/automata"
)

// FromNFA names the states q0, q1, … and keys each by its name. An automaton
// with no states is drawn as a start state ∅, which leads nowhere.
func FromNFA(n *automata.NFA) Graph {
	g := Graph{Alphabet: n.Alphabet, NFA: n}
	for q, accepts := range n.Accepting {
		name := "q" + strconv.Itoa(q)
		g.States = append(g.States, Node{Name: name, Key: name, Accepting: accepts})
	}
	if n.Len() == 0 {
		g.States, g.NFA = []Node{{Name: "∅", Key: "\xff\xff∅"}}, automata.NewNFA(n.Alphabet)
		g.NFA.Starts = []automata.State{g.NFA.AddState()}
	}
	if len(n.Starts) > 0 {
		g.Start = n.Starts[0]
	}
	for q := range automata.State(len(g.States)) {
		for a := range automata.Letter(n.Alphabet.Len()) {
			g.Next = append(g.Next, append(g.NFA.Targets(q, a), automata.NoState)[0])
		}
	}
	return g
}

// Starts returns the start states. Only an NFA may have none, or several.
func (g Graph) Starts() []automata.State {
	if g.NFA != nil {
		return g.NFA.Starts
	}
	return []automata.State{g.Start}
}

// IsStart reports whether a state is one of the Starts.
func (g Graph) IsStart(q automata.State) bool { return slices.Contains(g.Starts(), q) }

// Targets returns every state that a move leads to.
func (g Graph) Targets(m Move) []automata.State {
	switch {
	case g.target(m) == automata.NoState:
		return nil
	case g.NFA != nil:
		return g.NFA.Targets(m.From, m.Letter)
	}
	return g.moves(m.From)[m.Letter:][:1]
}

// Names lists some states with commas.
func (g Graph) Names(states []automata.State) string {
	names := make([]string, len(states))
	for i, q := range states {
		names[i] = g.States[q].Name
	}
	return strings.Join(names, ",")
}

// leaving yields each letter of a state with each of its targets.
func (g Graph) leaving(q automata.State) iter.Seq2[automata.Letter, automata.State] {
	return func(yield func(automata.Letter, automata.State) bool) {
		moves := g.moves(q)
		for a, first := range moves {
			if first == automata.NoState {
				continue
			}
			targets := moves[a : a+1]
			if g.NFA != nil {
				targets = g.NFA.Targets(q, automata.Letter(a))
			}
			for _, to := range targets {
				if !yield(automata.Letter(a), to) {
					return
				}
			}
		}
	}
}

// joins reports whether some letter leads from one state to another.
func (g Graph) joins(from, to automata.State) bool {
	for _, target := range g.leaving(from) {
		if target == to {
			return true
		}
	}
	return false
}
