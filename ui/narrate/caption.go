package narrate

import (
	"fmt"

	"pupil/automata"
	"pupil/learner"
	"pupil/ui/draw"
	"pupil/ui/scene"
)

// Caption says in one line what happens at this step.
func Caption(s *scene.Scene) draw.Line {
	word := func(w automata.Word) draw.Span { return Strong(s.Word(w)) }
	switch e := s.Step.Event.(type) {
	case nil:
		return Aside(s.Notation, *s.Step.Aside)
	case learner.Asking:
		return Say("Is  {}  in your language?", word(e.Word))
	case learner.Asked:
		reply := "No"
		if e.In {
			reply = "Yes"
		}
		if !e.New {
			reply += ", as already known"
		}
		return Say("Is  {}  in the language?   {}.", word(e.Word), Strong(reply))
	case learner.Proposing:
		return Say("Is this your language?")
	case learner.EquivalenceAsked:
		if c := e.Counterexample; e.Ruling == learner.Refuted {
			return Say("Is this the language?   No: it gets  {}  wrong.", word(c))
		} else if e.Ruling == learner.Passed {
			return Say("Is this the language?   It passes every test.")
		}
		return Say("Is this the language?   Yes.")
	case learner.Hypothesis:
		return Say(fmt.Sprintf("Hypothesis %d has %s.", s.Round, Count(e.DFA.Len(), "state")))
	case learner.MergeTried:
		return Say("Can  {}  and  {}  be one state?", word(e.BlueWord), word(e.RedWord))
	case learner.Folded:
		return Say("Fold  {}  into  {}", word(s.Merging.Word(e.From)), word(s.Merging.Word(e.Into)))
	case learner.MinimizeStep:
		if e.Same {
			return Say("Swapping  {}  for  {}  changes nothing.", word(e.Row), word(e.Rep))
		}
		return Say("Swapping  {}  for  {}  changes the answer!", word(e.Row), word(e.Rep))
	case learner.RowsAdded:
		return Say("The table gains {}.", count(len(e.Words), "row"))
	case learner.Volunteered:
		return Say("Unasked:  {}  is {}.", word(e.Word), Label(e.In))
	case learner.SiftBegun:
		return Say("Which state does  {}  reach?", word(e.Word))
	case learner.Sifted:
		return Say("The word  {}  reaches {}.", word(e.Word), state(e.To))
	case learner.MergeKept:
		return Say("Yes: the merge stands.")
	case learner.MergeRefused:
		return Say("No: that would accept the negative example  {}", word(e.Witness))
	case learner.Finished:
		lead := "Learned:"
		if e.Verdict == learner.Stopped {
			lead = "Stopped at"
		}
		return Say(fmt.Sprintf("%s %s. Verdict: %v.", lead, Count(e.DFA.Len(), "state"), e.Verdict))
	}
	if brief := Brief(s.Notation, s.Step.Event); brief != nil {
		return brief
	}
	step := Step(s).Procedure
	for _, line := range Outline(s) {
		if line.Procedure == step {
			return Say(string(step) + ": " + line.Text)
		}
	}
	return Step(s).Text
}
