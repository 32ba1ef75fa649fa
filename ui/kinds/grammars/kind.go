package grammars

import (
	"pupil/sessions"
	"pupil/sessions/categorial"
	"pupil/ui/dialogue"
	"pupil/ui/grammarboard"
	"pupil/ui/kinds"
	"pupil/ui/narrate"
	"pupil/ui/player"
	"pupil/ui/shell"
)

// Kind is the session in which categorial grammars are learned and used.
var Kind = kinds.Kind{
	Setup:  &categorial.Setup{},
	Status: Status,
	Live:   func(h *shell.Host, log *sessions.Log) player.Screen { return NewLive(h, log) },
	Replay: newReplay,
	Converse: func(c *dialogue.Console, log *sessions.Log) error {
		return (&Run{Console: c, Setup: *categorial.SetupOf(log)}).inLines(log, false)
	},
	Recount: printReplay,
	Exports: grammarboard.Exports,
	Lesson:  &kinds.Lesson{},
}

// A Run is a grammar command, with what its flags have chosen.
type Run struct {
	*dialogue.Console
	Setup                  categorial.Setup
	Title, Session, Output string
	Explain                bool
	Merge                  bool // go on merging whenever a guess loses sentences
}

// Status says in a few words how far a grammar session has come, from its records alone.
func Status(log *sessions.Log) string {
	setup := categorial.SetupOf(log)
	what, problem, moves, answer := "grammar "+setup.Task.String(), setup.Problem, 0, ""
	for _, r := range log.InForce() {
		m := categorial.MoveIn(r)
		switch {
		case m.Result != nil:
			answer = m.Result.Answer
			continue
		case m.Solve != nil:
			problem = *m.Solve
		case m.Unify != nil:
			problem = categorial.Problem{Manual: true}
		}
		moves++
		if m.Searches() || m.Unify != nil {
			answer = ""
		}
	}
	if setup.Task == categorial.LearnGrammar {
		what = "grammar, " + grammarboard.Goal(problem)
	}
	if answer != "" {
		return what + ": " + answer
	} else if moves == 0 {
		return what
	}
	return what + ", " + narrate.Count(moves, "move")
}
