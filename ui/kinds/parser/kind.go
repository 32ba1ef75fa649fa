// Package parser is the screen and the lines in which sentences are parsed with
// a given grammar, and the derivations of a treebank are gone through.
package parser

import (
	"pupil/sessions"
	"pupil/sessions/parsing"
	"pupil/ui/dialogue"
	"pupil/ui/kinds"
	"pupil/ui/narrate"
	"pupil/ui/parseboard"
	"pupil/ui/player"
	"pupil/ui/shell"
)

// Kind is the session in which sentences are parsed.
var Kind = kinds.Kind{
	Setup:    &parsing.Setup{},
	Status:   status,
	Live:     func(h *shell.Host, log *sessions.Log) player.Screen { return NewLive(h, log) },
	Replay:   newReplay,
	Converse: func(c *dialogue.Console, log *sessions.Log) error { return Lines(c, log, false) },
	Recount:  recount,
	Exports:  parseboard.Exports,
	Lesson:   &kinds.Lesson{},
}

func status(log *sessions.Log) string {
	moves := len(log.InForce())
	if moves == 0 {
		return "grammar parse"
	}
	return "grammar parse, " + narrate.Count(moves, "move")
}
