package grammars

import (
	"pupil/sessions"
	"pupil/sessions/categorial"
	"pupil/ui/dialogue"
	"pupil/ui/grammarboard"
	"pupil/ui/kinds"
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
