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
		return aside(s.Notation, *s.Step.Aside)
	case learner.Started:
		return Say("Learning begins, with {}.", Strong(Algorithm(s.Setup)))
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
	case learner.TreeBuilt:
		return Say("The examples make a prefix tree of {}.", count(len(e.Parent), "state"))
	case learner.MergesScored:
		return Say("Merging  {}  into  {}  has the most evidence.", word(s.Merging.Word(e.Best[0].Blue)), word(s.Merging.Word(e.Best[0].Red)))
	case learner.MergeTried:
		return Say("Can  {}  and  {}  be one state?", word(e.BlueWord), word(e.RedWord))
	case learner.Folded:
		return Say("Fold  {}  into  {}", word(s.Merging.Word(e.From)), word(s.Merging.Word(e.Into)))
	case learner.MinimizeStep:
		return swap(word(e.Row), word(e.Rep), e.Same)
	case learner.BisectStep:
		return swap(word(e.Counterexample[:e.Mid]), word(e.Access), e.Same)
	case learner.InconsistencyFound:
		return Say("The equal rows  {}  and  {}  differ after  {}", word(e.Row), word(e.Other), word(automata.Word{e.Letter}))
	case learner.RowsAdded:
		return Say("The table gains {}.", count(len(e.Words), "row"))
	case learner.Volunteered:
		return Say("Unasked:  {}  is {}.", word(e.Word), Label(e.In))
	case learner.SiftBegun:
		return Say("Which state does  {}  reach?", word(e.Word))
	case learner.Descended:
		return Say("The word  {}  takes the branch for {}.", word(e.Word), Label(e.In))
	case learner.Sifted:
		return Say("The word  {}  reaches {}.", word(e.Word), state(e.To))
	case learner.RivalsWeighed:
		return Say("A fresh search finds {} for the answers so far.", count(e.Total, "rival"))
	case learner.WordChosen:
		return Say("The word  {}  splits the rivals best.", word(e.Word))
	case learner.ProposalChosen:
		return Say("It is time to propose the leading rival.")
	case learner.MergeKept:
		return Say("Yes: the merge stands.")
	case learner.MergeRefused:
		return Say("No: that would accept the negative example  {}", word(e.Witness))
	case learner.Finished:
		if e.Verdict == learner.Stopped {
			return Say("Stopped, at a hypothesis with {}.", count(e.DFA.Len(), "state"))
		}
		return Say(fmt.Sprintf("Learned: %s. Verdict: %v.", Count(e.DFA.Len(), "state"), e.Verdict))
	}
	if brief := Brief(s.Notation, s.Step.Event); brief != nil {
		return brief
	}
	return Step(s).Text
}

// swap says what came of putting another word at the start of a counterexample.
func swap(start, other draw.Span, same bool) draw.Line {
	if same {
		return Say("Swapping  {}  for  {}  changes nothing.", start, other)
	}
	return Say("Swapping  {}  for  {}  changes the answer!", start, other)
}
