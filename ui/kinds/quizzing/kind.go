package quizzing

import (
	"pupil/sessions"
	"pupil/sessions/quiz"
	"pupil/ui/kinds"
	"pupil/ui/player"
	"pupil/ui/shell"
)

// Kind is the session in which a student takes a quiz.
var Kind = kinds.Kind{
	Setup:    &quiz.Setup{},
	Status:   Status,
	Live:     live,
	Replay:   func(h *shell.Host, log *sessions.Log) player.Screen { return Replay(h, log) },
	Converse: converse,
	Recount:  printReplay,
	Reopen:   takeHandout,
	Exports:  exports,
	Score: func(log *sessions.Log) *quiz.Score {
		if quiz.SetupOf(log).Exam != nil {
			return nil
		}
		return new(quiz.MarksOf(log).Score)
	},
}

func live(h *shell.Host, log *sessions.Log) player.Screen { return Resume(h, log) }

// An exam is offered again once it is handed in too, so that a lost hand-in can be written anew.
var attempt = player.Attempt{
	Finished: func(log *sessions.Log) bool { return quiz.SetupOf(log).Exam == nil && quiz.MarksOf(log).Over() },
	Status:   func(log *sessions.Log) string { return Standing(quiz.MarksOf(log)) },
}

// takeHandout leaves a quiz that was handed out unanswered, for the next student.
func takeHandout(h *shell.Host, saved *sessions.Log, _ string) bool {
	unanswered := len(saved.Records()) == 0
	if unanswered {
		start(h, sessions.Start(saved.Header))
	}
	return unanswered
}
