package grammars

import (
	"cmp"

	"pupil/grammar"
	"pupil/sessions"
	"pupil/sessions/categorial"
	"pupil/sessions/elicit"
	"pupil/sessions/run"
	"pupil/ui/dialogue"
	"pupil/ui/grammarboard"
)

// recountTeaching prints a session's dialogue and where it stands.
func recountTeaching(c *dialogue.Console, log *sessions.Log) error {
	r := &Run{Console: c, Setup: *elicit.SetupOf(log).Shown()}
	if c.JSON {
		for _, said := range run.Dialogue(log) {
			if said.Kind != elicit.HandOver && said.Subject.Kind != elicit.HandOver {
				dialogue.PrintJSON(c, recounted(said, r.Setup.Style()))
			}
		}
	} else if err := r.recount(log); err != nil {
		return dialogue.ExitStopped
	}
	r.printOutcome(elicit.Standing(c.Context, log))
	return nil
}

func (r *Run) recount(log *sessions.Log) error {
	history, err := elicit.Replay(r.Context, log)
	r.Print(log.Title() + ": " + teachingStatus(log))
	board := grammarboard.New(&r.Setup)
	return cmp.Or(err, dialogue.Narrate(r.Console, log, history.Steps, func(step *categorial.Step, noted bool) {
		shown := grammarboard.IsMilestone(step)
		switch categorial.MomentOf(step).Event().(type) {
		case grammar.Assigned, grammar.Unified:
			shown = false
		}
		if shown || noted {
			board.Seek(step)
			r.Print(questionLines(board, false)...)
		}
	}))
}

// recounted returns the line for an action, or for its correction.
func recounted(aside run.Aside, style grammar.Style) (line askLine) {
	r, correction := aside.Concerns()
	line.Correction = correction
	if aside.Kind == elicit.Amend {
		line.Correction = string(aside.Kind)
	}
	said := elicit.SaidIn(r)
	switch r.Kind {
	case elicit.Refute:
		line.Ask, line.Answer, line.Counterexample = "equivalent", new(false), said.Line
	case elicit.Accept:
		g, _ := grammar.ReadGrammar("grammar", said.Grammar, style) // checked with the session
		line.Ask, line.Answer, line.LexiconFields = "equivalent", new(true), LexiconOf(g)
	case elicit.Add, elicit.Rename:
		line.Add, line.Rename = said.Line, said.Names
	default:
		line.Ask, line.Sentence, line.Answer, line.Skipped = "sentence", said.Sentence, said.In, r.Kind == elicit.Skip
	}
	return line
}
