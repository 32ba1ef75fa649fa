package frugal

import (
	"pupil/automata"
	"pupil/learner"
)

// A drawing is a finished sketch with every state labelled.
type drawing struct {
	table     *automata.DFA // its Accepting gives only the size
	accepting stateSet
}

func (d drawing) dfa() *automata.DFA {
	for q := range d.table.Accepting {
		d.table.Accepting[q] = d.accepting&only(node(q)) != 0
	}
	return d.table
}

// appendDrawings labels the states that the facts leave free: once at random,
// and in each of the ways that people favour.
func (s *sketch) appendDrawings(drawings []weighted[drawing], alphabet *automata.Alphabet, random *generator) []weighted[drawing] {
	table := automata.NewDFA(alphabet, int(s.states))
	var labelled [3]stateSet
	for q := range s.states {
		labelled[s.label(q)] |= only(q)
		for a := range s.letters {
			table.Next[int(q)*s.letters+a] = automata.State(s.target(q, a))
		}
	}
	in, free := labelled[learner.In], labelled[learner.Unknown]
	all := in | free | labelled[learner.Out]
	drawings = append(drawings, weighted[drawing]{
		drawing{table, in | free&stateSet(random.Uint64())},
		float64(s.scale * (float64(s.drawn*prior.anyLabels) + s.random)),
	})

	// The scale holds a coin's toss for each labelled state, which these replace.
	weight := s.scale * s.drawn * power(2, (all&^free).size())
	favour := func(accepting stateSet, chance float64) {
		if accepting&^free == in {
			drawings = append(drawings, weighted[drawing]{drawing{table, accepting}, float64(weight * chance)})
		}
	}
	last := s.states - 1
	if s.sink == noNode {
		weight *= 1 + (prior.sinkRejects+prior.sinkAccepts)/(prior.oneAccepts+prior.oneRejects)/2
	} else {
		favour(all&^only(s.sink), prior.sinkRejects)
		favour(only(s.sink), prior.sinkAccepts)
		if last == s.sink {
			last--
		}
	}
	favour(only(0), prior.oneAccepts/4)
	favour(only(last), prior.oneAccepts/4)
	for q := range s.states {
		favour(only(q), prior.oneAccepts/2/float64(s.states))
		favour(all&^only(q), prior.oneRejects/float64(s.states))
	}
	return drawings
}
