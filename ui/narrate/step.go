package narrate

import (
	"pupil/automata"
	"pupil/learner"
	"pupil/ui/draw"
	"pupil/ui/scene"
)

// An Account is the reason for one step.
type Account struct {
	Procedure Procedure
	Text      draw.Line
}

// Step explains the step that a scene is at.
func Step(s *scene.Scene) Account {
	v := voice{s}
	switch e := s.Step.Event.(type) {
	case nil:
		return Account{Correction, aside(s.Notation, *s.Step.Aside)}
	case learner.Started:
		return Account{Init, Plan(s.Setup)}
	case learner.Asking:
		return v.question(e.Query)
	case learner.Asked:
		account := v.question(e.Query)
		answer := Say("The answer: {}.", Label(e.In))
		if !e.New {
			answer = Say("It is known to be {}, so it is not asked.", Label(e.In))
		}
		return Account{account.Procedure, Then(account.Text, answer)}
	case learner.Volunteered:
		return Account{Teacher, Say("The teacher says, unasked, that {} is {}. No later hypothesis may get it wrong.", v.word(e.Word), Label(e.In))}
	case learner.Hypothesis:
		return v.hypothesis(e)
	case learner.Proposing:
		return Account{v.challenge(), Say("It fits every answer so far. Only the teacher can judge all other words.")}
	case learner.EquivalenceAsked:
		return Account{v.challenge(), v.judgement(e)}
	case learner.CounterexampleFound:
		return Account{v.challenge(), v.freeCounterexample(e)}
	case learner.BisectStep:
		return Account{Bisect, v.bisection(e)}
	case learner.Finished:
		return Account{End, Verdict(s.Setup, e)}
	}
	switch {
	case s.Merging != nil:
		return v.merging()
	case s.Setup.HasTable():
		return v.table()
	}
	return v.fewQuestions()
}

func (v voice) challenge() Procedure {
	if v.Setup.HasTable() {
		return FindNext
	}
	return Propose
}

func (v voice) question(q learner.Query) Account {
	row, suffix := q.Prefix(), q.Suffix()
	switch q.Purpose {
	case learner.ForCell:
		return Account{Update, v.cell(row, suffix)}
	case learner.ForSearch:
		if !v.Setup.HasTable() {
			return Account{Propose, Say("With so many states a proposal is dear, so the automaton is first tested on words picked at random, now {}.", v.joined(row, suffix))}
		}
		return Account{FindNext, Say("With no proposals allowed, the hypothesis is tested on rows followed by suffixes of the examples. It {} {}.",
			Outcome(v.Hypothesis.DFA.Accepts(q.Word)), v.joined(row, suffix))}
	case learner.ForMinimize:
		return Account{Minimize, Say("The start of the counterexample is swapped for {}, the RED word with the same row. Is {} still {}?",
			v.word(row), v.joined(row, suffix), Label(v.Counterexample.In))}
	case learner.ForBisect:
		return Account{Bisect, Say("The start of the counterexample is swapped for {}, the word of the state that it reaches. Is {} still {}?",
			v.word(row), v.joined(row, suffix), Label(v.Counterexample.In))}
	case learner.ForSift:
		if len(suffix) == 0 {
			return Account{Sift, Say("To find the state of {}, the tree first needs to know whether it is in.", v.word(row))}
		}
		return Account{Sift, Say("The states that {} may reach differ on the suffix {}, so {} decides its way down the tree.",
			v.word(row), v.word(suffix), v.joined(row, suffix))}
	}
	return Account{Choose, v.split()}
}

func (v voice) hypothesis(e learner.Hypothesis) Account {
	states := count(e.DFA.Len(), "state")
	switch {
	case v.Merging != nil:
		return Account{End, Say("No BLUE state is left. With a sink for any missing move, this is the result.")}
	case v.Setup.HasTable():
		return Account{NextDist, Say("The table is closed: each BLUE row equals a RED row, so every move has a place to go. That gives a hypothesis with {}.", states)}
	case v.Rivals != nil:
		return Account{Propose, Say("The leading rival, with {}, becomes the hypothesis.", states)}
	}
	return Account{Propose, Say("Every move has reached a leaf. That gives a hypothesis with {}.", states)}
}

func (v voice) judgement(e learner.EquivalenceAsked) draw.Line {
	switch c := e.Counterexample; e.Ruling {
	case learner.Refuted:
		accepts := e.DFA.Accepts(c)
		return Say("The teacher objects: {} is {}, but the hypothesis {} it.", v.word(c), Label(!accepts), Outcome(accepts))
	case learner.Passed:
		return Say("Testing finds no word that the hypothesis gets wrong.")
	}
	return Say("The teacher agrees: this is the language.")
}

func (v voice) freeCounterexample(e learner.CounterexampleFound) draw.Line {
	source := [...]string{learner.FromSample: "The sample says", learner.FromAnswer: "An earlier answer says", learner.FromSearch: "The search has found"}[e.Origin]
	return Say("{} that {} is {}, but the hypothesis {} it. That counterexample costs no proposal.", Plain(source), v.word(e.Word), Label(e.In), Outcome(!e.In))
}

func (v voice) bisection(e learner.BisectStep) draw.Line {
	head, probe := v.word(e.Counterexample[:e.Mid]), v.joined(e.Access, e.Counterexample[e.Mid:])
	if e.Same {
		return Say("{} is still {}, so swapping {} for {} did no harm: the bad move comes later in the word.", probe, Label(v.Counterexample.In), head, v.word(e.Access))
	}
	return Say("{} is {}, unlike the counterexample, so {} and {} really differ: the bad move lies within {}.",
		probe, Label(!v.Counterexample.In), head, v.word(e.Access), head)
}

// Brief puts an event in one short sentence if it is a turning point of the
// run, and else returns nil. It needs no scene.
func Brief(n scene.Notation, event learner.Event) draw.Line {
	word := func(w automata.Word) draw.Span { return Strong(n.Short(w)) }
	switch e := event.(type) {
	case learner.Promoted:
		if e.Reason == learner.IsPrefix {
			return Say("The prefix {} turned RED.", word(e.Word))
		}
		if e.Reason == learner.NoMergeAllowed {
			return Say("No merge fits {}, so it turned RED.", word(e.Word))
		}
		return Say("Row {} turned RED: a new state.", word(e.Word))
	case learner.ColumnAdded:
		if e.Separates {
			return Say("New column {} tells {} from {}.", word(e.Suffix), word(e.Row), word(e.From))
		}
		return Say("New column {}.", word(e.Suffix))
	case learner.CounterexampleFound:
		return Say("The hypothesis got {} wrong, which is known to be {}.", word(e.Word), Label(e.In))
	case learner.LeafSplit:
		return Say("The suffix {} tells {} from {}: a new state.", word(e.Suffix), word(e.New.Access), word(e.Old.Access))
	case learner.LeafAdded:
		return Say("{} is the first word that is {}: a new state.", word(e.Access), Label(e.In))
	case learner.RivalsDismissed:
		return Say("The discrimination tree took over from the rivals.")
	}
	return nil
}
