package scene

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"pupil/automata"
	"pupil/learner"
	"pupil/ui/draw/diagram"
)

// An Automaton is what the hypothesis pane shows at a step.
type Automaton struct {
	diagram.Graph
	Kind   AutomatonKind
	Access []automata.Word  // by state
	Nodes  []automata.State // by state, while merging: its node in the prefix tree
}

// An AutomatonKind says how much an Automaton claims.
type AutomatonKind uint8

const (
	Partial  AutomatonKind = iota // the states found so far; some moves may be pending
	Complete                      // a hypothesis
	Merged                        // the prefix tree, as far as it is merged
	Leader                        // the likeliest rival
	Result                        // what the run returned
)

const (
	// chainedStates bounds the automata whose layouts follow from each other.
	// Larger ones are drawn as tables or panned, where stability buys little.
	chainedStates = 16
	// mergingStates bounds how much of a large prefix tree is shown.
	mergingStates = 120
)

// Automaton returns the automaton of this step. It is never empty: before any
// answer it has the start state, with every move pending.
func (s *Scene) Automaton() Automaton {
	if end, ok := s.Finished(); ok {
		if h := s.Hypothesis; h.DFA != nil && s.Merging == nil && h.DFA.Len() == end.DFA.Len() {
			if _, differ := automata.Difference(h.DFA, end.DFA); !differ {
				return s.Named(h, Result)
			}
		}
		return FromDFA(end.DFA)
	}
	return s.current()
}

func (s *Scene) current() Automaton {
	switch {
	case s.Merging != nil:
		return s.merged()
	case s.Hypothesis.DFA != nil && !s.outgrown:
		return s.Named(s.Hypothesis, Complete)
	case s.Rivals != nil:
		d := s.Rivals.Leading[0].DFA
		return fromDFA(d, d.AccessWords(), Leader)
	case s.Tree != nil && len(s.Tree.States) > 0:
		return s.sifted()
	}
	return s.partial()
}

// Named returns a hypothesis with its states named as the table's rows are.
func (s *Scene) Named(h learner.Hypothesis, kind AutomatonKind) Automaton {
	a := fromDFA(h.DFA, h.Access, kind)
	for q, w := range h.Access {
		if r := s.Table.Row(w); r != nil && r.State != automata.NoState {
			a.States[q].Name = StateName(r.State)
		}
	}
	return a
}

// FromDFA returns a finished automaton, all of whose states must be reachable.
func FromDFA(d *automata.DFA) Automaton { return fromDFA(d, d.AccessWords(), Result) }

func fromDFA(d *automata.DFA, access []automata.Word, kind AutomatonKind) Automaton {
	a := Automaton{Graph: diagram.Graph{Alphabet: d.Alphabet, Start: d.Start, Next: d.Next}, Kind: kind}
	for q, w := range access {
		a.add(w, d.Accepting[q])
	}
	return a
}

func (a *Automaton) add(access automata.Word, accepting bool) {
	a.States = append(a.States, diagram.Node{Name: StateName(automata.State(len(a.States))), Key: access.Key(), Accepting: accepting})
	a.Access = append(a.Access, access)
}

func (a *Automaton) markPending() {
	k := a.Alphabet.Len()
	for q := range a.States {
		a.States[q].Pending = slices.Contains(a.Next[q*k:][:k], automata.NoState)
	}
}

// partial has a state for each RED word and the moves that complete rows decide.
func (s *Scene) partial() Automaton {
	a := Automaton{Graph: diagram.Graph{Alphabet: s.Alphabet}}
	states, match := s.Table.States, s.Table.Matcher()
	if len(states) == 0 {
		states = []*Row{{}}
	}
	for _, from := range states {
		a.add(from.Word, from.Cell(0) == learner.In)
		for letter := range automata.Letter(s.Alphabet.Len()) {
			to, r := automata.NoState, s.Table.Row(from.Word.Extend(letter))
			if r != nil && r.State == automata.NoState {
				r = match(r)
			}
			if r != nil {
				to = r.State
			}
			a.Next = append(a.Next, to)
		}
	}
	a.markPending()
	return a
}

func (s *Scene) sifted() Automaton {
	a := Automaton{Graph: diagram.Graph{Alphabet: s.Alphabet, Next: slices.Clone(s.Tree.next)}}
	for _, q := range s.Tree.States {
		a.add(q.Access, q.Accepting)
	}
	a.markPending()
	return a
}

// merged shows the least nodes that are left, and the pair on trial. A state
// with an edge to one that is not shown is marked pending.
func (s *Scene) merged() Automaton {
	m := s.Merging
	a := Automaton{Graph: diagram.Graph{Alphabet: s.Alphabet}, Kind: Merged}
	shown := map[automata.State]automata.State{}
	for q := automata.State(0); int(q) < len(m.nodes); q++ {
		if tried := m.Trial != nil && (q == m.Trial.Blue || q == m.Trial.Red); !m.nodes[q].gone && (len(a.Nodes) < mergingStates || tried) {
			shown[q], a.Nodes = automata.State(len(a.Nodes)), append(a.Nodes, q)
		}
	}
	a.Next = slices.Repeat([]automata.State{automata.NoState}, len(a.Nodes)*s.Alphabet.Len())
	for i, q := range a.Nodes {
		a.add(m.Word(q), m.nodes[q].accepting)
		a.States[i].Name, a.States[i].Key = s.NodeName(q), fmt.Sprint("node ", q)
		if m.nodes[q].rejecting {
			a.States[i].Name += "−"
		}
		for _, e := range m.nodes[q].edges {
			if to, ok := shown[e.To]; ok {
				a.Next[i*s.Alphabet.Len()+int(e.Letter)] = to
			} else {
				a.States[i].Pending = true
			}
		}
	}
	return a
}

// NodeName names a state under merging by its word, or by its number if the
// word would not fit in a drawing.
func (s *Scene) NodeName(q automata.State) string {
	const widest = 6
	if name := s.Word(s.Merging.Word(q)); utf8.RuneCountInString(name) <= widest {
		return name
	}
	return fmt.Sprint("#", q)
}

// remember adds the present automaton to the chain of milestones.
func (s *Scene) remember(states int) {
	if states <= chainedStates && s.Merging == nil {
		s.chain = append(s.chain, s.current().Graph)
	}
}

// Milestones returns the automata that led to one of this step's, oldest first.
// Laying each out from the one before keeps states in place, and gives the same
// picture however the step was reached. A large automaton has none.
func (s *Scene) Milestones(a Automaton) []diagram.Graph {
	if len(a.States) > chainedStates {
		return nil
	}
	return slices.Clip(s.chain)
}

// Path returns the states that a word passes, the start first. It is short of
// the word's end if a move is missing.
func (a Automaton) Path(w automata.Word) []automata.State {
	path := []automata.State{a.Start}
	for _, letter := range w {
		to := a.Next[int(path[len(path)-1])*a.Alphabet.Len()+int(letter)]
		if to == automata.NoState {
			break
		}
		path = append(path, to)
	}
	return path
}

// DFA returns the automaton, with a sink for the moves that are missing.
func (a Automaton) DFA() *automata.DFA {
	sink := automata.State(len(a.States))
	states := len(a.States)
	if slices.Contains(a.Next, automata.NoState) {
		states++
	}
	d := automata.NewDFA(a.Alphabet, states)
	d.Start = a.Start
	for i := range d.Next {
		if d.Next[i] = sink; i < len(a.Next) && a.Next[i] != automata.NoState {
			d.Next[i] = a.Next[i]
		}
	}
	for q, state := range a.States {
		d.Accepting[q] = state.Accepting
	}
	return d
}

// Grammar returns the rules of a right-linear grammar for the automaton, with
// its states as the nonterminals.
func (a Automaton) Grammar(n Notation) (rules []string) {
	for _, rule := range a.DFA().RightLinear() {
		text := rule.Format(a.Alphabet, func(q automata.State) string { return a.States[q].Name })
		rules = append(rules, strings.ReplaceAll(text, automata.Epsilon, n.Word(nil)))
	}
	return rules
}

// Changes returns what a counterexample did: the states that the hypothesis
// before lacked, and the moves of its states that now lead elsewhere.
func (s *Scene) Changes(a Automaton) (states []automata.State, moves []diagram.Move) {
	old := s.Hypothesis
	if a.Kind == Complete {
		old = s.before
	}
	if old.DFA == nil || a.Kind > Complete || a.Kind == Complete && s.Counterexample != nil {
		return nil, nil
	}
	was := make(map[string]automata.State, len(old.Access))
	for q, w := range old.Access {
		was[w.Key()] = automata.State(q)
	}
	for i, node := range a.States {
		q := automata.State(i)
		from, existed := was[node.Key]
		if !existed {
			states = append(states, q)
			continue
		}
		for letter, oldTo := range old.DFA.Moves(from) {
			if to := a.Next[i*a.Alphabet.Len()+letter]; to != automata.NoState && !slices.Equal(a.Access[to], old.Access[oldTo]) {
				moves = append(moves, diagram.Move{From: q, Letter: automata.Letter(letter)})
			}
		}
	}
	return states, moves
}
