package narrate

import (
	"cmp"
	"fmt"
	"strconv"

	"pupil/automata"
	"pupil/learner"
	"pupil/ui/draw"
	"pupil/ui/scene"
)

// ofSampling accounts for a step in which random words stand in for a proposal, if it is one.
func ofSampling(s *scene.Scene, event learner.Event) (a scene.Account, is bool) {
	pac := s.Setup.PAC
	if pac == nil {
		return a, false
	}
	switch e := event.(type) {
	case learner.SampleBegun:
		a.Caption = Say("The hypothesis is tried on {}.", Counted(e.Words, "random word"))
		a.Text = Say("Nobody judges it. Sample {} has (ln(1/δ) + {}·ln 2)/ε words, rounded up. "+
			"A hypothesis whose error is more than ε = {} is unlikely to get them all right.",
			Number(e.Number), Number(e.Number), Plain(decimal(pac.Epsilon)))
	case learner.Asking:
		if e.Purpose != learner.ForSample {
			return a, false
		}
		asked := s.Counts.Membership - s.AskedBeforeSample
		if _, open := s.Step.Event.(learner.Asking); open {
			asked++
		}
		a.Rows = []automata.Word{}
		a.Text = Say("The hypothesis is being tried on {}, an input at a time.", Counted(s.SampleSize, "random word"))
		if !s.Setup.Mealy() {
			a.Text = Say("The hypothesis is being tried on random words, the shortest first. "+
				"It {} {}, number {} of at most {}.",
				Outcome(s.Hypothesis.DFA.Accepts(e.Word)), s.Name(e.Word), Number(asked), Number(s.SampleSize))
		}
	case learner.CounterexampleFound:
		if e.Origin != learner.FromRandom {
			return a, false
		}
		a.Word, a.Caption = e.Word, Say("The random word  {}  is a counterexample.", s.Whole(e.Word))
		a.Text = Say("The hypothesis gets {} wrong, so the rest of the sample is not needed. "+
			"The next hypothesis gets a new sample, a little larger.", s.Name(e.Word))
	case learner.SamplePassed:
		a.Caption, a.Text = Say("It gets none of the {} wrong.", Counted(e.Words, "random word")), promise(e.PAC)
	default:
		return a, false
	}
	a.Procedure = cmp.Or(s.View.Explain(learner.Proposing{DFA: s.Hypothesis.DFA}).Procedure, Propose)
	return a, true
}

func decimal(x float64) string { return strconv.FormatFloat(x, 'g', -1, 64) }

// promise says what sampling guarantees. The chance is over the draws, and is not that of one result.
func promise(p learner.PAC) draw.Line {
	return Say("The chance is below {} that a run ends wrong on more than {} of random words "+
		"(uniform symbols, geometric length, mean {}).",
		Strong(decimal(p.Delta)), Strong(decimal(p.Epsilon)), Number(learner.MeanLength))
}

// guaranteed is the verdict of a result that has passed its sample.
func guaranteed(g learner.Guarantee) draw.Line {
	text := Then(Say("{}", Strong("Probably approximately correct.")), promise(g.PAC),
		Say("It passed {}, but may get rare ones wrong.", Counted(g.Words, "such word")))
	if g.Skipped > 0 {
		return Then(text, Say("Words that the teacher does not know, as {} of those, do not count as wrong.",
			Number(g.Skipped)))
	}
	return text
}

// measured says how a sampled result compares with a target that is known.
func measured(result, target *automata.DFA) draw.Line {
	if _, differ := automata.Difference(result, target); !differ {
		return Say("It equals the known target, though the learner could not have known.")
	}
	return Say("Against the known target its error is {}.",
		Strong(fmt.Sprintf("%.2g", learner.ErrorRate(result, target))))
}
