package teaching

import (
	"pupil/automata"
	"pupil/learner"
	"pupil/sessions/regular"
	"pupil/ui/narrate"
	"pupil/ui/scene"
)

// proposedNFA returns the NFA behind the proposal of a step, or nil if the learner has none.
func proposedNFA(step *regular.Step) *automata.NFA {
	for ; step != nil; step = step.Previous {
		if h, is := step.Event.(learner.Hypothesis); is {
			return h.NFA
		}
	}
	return nil
}

// toShow returns what a learner has found, to be put into lines: the NFA if it has one.
func toShow(d *automata.DFA, n *automata.NFA) scene.Automaton {
	if n != nil {
		return scene.FromNFA(n, nil, scene.Result)
	}
	return scene.FromDFA(d)
}

// sized names that with its size.
func sized(d *automata.DFA, n *automata.NFA) string {
	switch {
	case n != nil:
		return "an NFA with " + narrate.Count(n.Len(), "state") + " (the minimal DFA has " +
			narrate.Number(d.Len()).Text + ")"
	case d.IsMealy():
		return "a Mealy machine with " + narrate.Count(d.Len(), "state")
	}
	return "an automaton with " + narrate.Count(d.Len(), "state")
}
