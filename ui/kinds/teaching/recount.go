package teaching

import (
	"fmt"

	"pupil/learner/merge"
	"pupil/sessions"
	"pupil/sessions/regular"
	"pupil/sessions/run"
	"pupil/ui/dialogue"
	"pupil/ui/narrate"
	"pupil/ui/scene"
)

// printReplay prints a learning session's dialogue and its result.
func printReplay(c *dialogue.Console, log *sessions.Log) (err error) {
	s := regular.SetupOf(log)
	var last regular.Position
	if c.JSON {
		for _, said := range run.Dialogue(log) {
			for said.Record = range s.Unpack(said.Record) {
				if c.Context.Err() != nil {
					return dialogue.ExitStopped
				}
				if line := replayed(said, s.Mealy()); line.Ask != "" {
					dialogue.PrintJSON(c, line)
				}
			}
		}
	} else if last, err = narrateReplay(c, log); err != nil {
		return dialogue.ExitStopped
	}
	if last.Outcome == nil { // the learner has not run, or waits at a question
		_, last = regular.Outcome(c.Context, log)
	}
	printResult(c, s, *last.Outcome, last.Tutor.DFA)
	return nil
}

// replayed returns the line for a record. It asks nothing unless that is about a word, a proposal or a merge.
func replayed(said run.Aside, mealy bool) askLine {
	r, correction := said.Concerns()
	if said.Kind == regular.Volunteer || said.Kind == regular.Amend || said.Kind == regular.Correct {
		correction = string(said.Kind)
	}
	action := regular.SaidIn(r)
	line := askLine{Outputs: action.Outputs, Correction: correction}
	switch accepted := r.Kind == regular.Accept; {
	case r.Kind == regular.Guess:
	case r.Kind == regular.Skip:
		line.Ask, line.Word, line.Skipped = "member", action.Word, true
	case r.Kind == regular.Pick:
		line.Ask, line.Word, line.Into = "merge", action.Word, action.Into
	case r.Kind == regular.All:
		line.Ask, line.Like, line.DFA, line.Answer = "all", action.Like, action.DFA, action.In
	case action.DFA != nil && mealy:
		line.Ask, line.Mealy, line.Answer, line.Counterexample = "equivalent", action.DFA, &accepted, action.Word
	case action.DFA != nil:
		line.Ask, line.DFA, line.Answer, line.Counterexample = "equivalent", action.DFA, &accepted, action.Word
	case action.Word != nil && mealy:
		line.Ask, line.Word = "output", action.Word
	case action.In != nil:
		line.Ask, line.Word, line.Answer = "member", action.Word, action.In
	}
	return line
}

// recountDecisions prints those of a learner that is there to be followed or was steered,
// before a run that tells nothing itself.
func recountDecisions(c *dialogue.Console, log *sessions.Log) {
	if !c.JSON && (scene.LearnerOf(regular.SetupOf(log)).Recounted || regular.HasPicks(log)) {
		_, _ = narrateReplay(c, log) // if that is interrupted, so is the run
	}
}

// narrateReplay prints the questions, answers, corrections, turning points and
// notes. It returns where the session stands, if it had to run the learner.
func narrateReplay(c *dialogue.Console, log *sessions.Log) (regular.Position, error) {
	s := regular.SetupOf(log)
	plan := scene.NotationOf(s, c.Wording).Book.Line(narrate.Plan(s))
	c.Print(log.Title()+": "+narrate.Algorithm(s)+" over "+s.Alphabet().String(), plan.String())
	if s.Merges() && len(log.Records()) == 0 && s.Sample.Len() > describedStates {
		c.Print(fmt.Sprintf("The merges are not listed for more than %d examples.", describedStates))
		return regular.Position{}, nil
	}
	history, err := regular.Replay(c.Context, log)
	view := scene.Of(s, c.Wording)
	var lines []string
	picked := false // the merge on trial
	for _, step := range history.Steps {
		view.Seek(step)
		note := step.Note(log.Notes(), s)
		if regular.IsTurn(step) || narrate.Brief(view.Notation, step.Event) != nil || note != "" {
			lines = append(lines, narrate.Caption(view).String())
			if h := regular.Proposal(step); h != nil {
				lines = append(lines, describe(view.Notation, h.Minimal(), view.Hypothesis.NFA)...)
			}
		}
		if _, picks := step.Event.(merge.Picked); picks {
			picked = true
		} else if picked && merge.EndsTurn(step.Event) {
			lines = append(lines, "  "+narrate.Step(view).Text.String()) // which has the learner's own choice
			picked = false
		}
		if note != "" {
			lines = append(lines, "Note: "+note)
		}
	}
	c.Print(lines...)
	return history.Last, err
}
