package home

import (
	"pupil/sessions"
	"pupil/ui/board"
	"pupil/ui/grammarscreen"
	"pupil/ui/narrate"
	"pupil/ui/quiz"
	"pupil/ui/shell"
	"pupil/ui/teach"
)

// Replay returns the screen that replays a session of any kind.
func Replay(h *shell.Host, log *sessions.Log) shell.Screen {
	switch {
	case log.Header.Grammar != nil:
		return grammarscreen.Replay(h, log)
	case log.Header.Quiz != nil:
		return quiz.Replay(h, log)
	}
	return teach.NewReplay(h, log)
}

// Resume returns the screen that goes on with a session of any kind that needs
// no program. The screen closes the session.
func Resume(h *shell.Host, log *sessions.Log) shell.Screen {
	switch {
	case log.Header.Grammar != nil:
		return grammarscreen.Resume(h, log)
	case log.Header.Quiz != nil:
		return quiz.Resume(h, log)
	}
	return teach.NewLive(h, log, nil)
}

// Status says in a few words how far a session has come.
func Status(log *sessions.Log) string {
	switch {
	case log.Header.Grammar != nil:
		return grammarscreen.Status(log)
	case log.Header.Quiz != nil:
		return quiz.Status(log)
	}
	s, setup := log.Summary(), *log.Header.Learn
	switch {
	case s.Accepted != nil:
		status := "learned, " + narrate.Count(s.Accepted.Len(), "state")
		const telling = 24 // it tells sessions of one title apart
		if regex, ok := s.Accepted.Regex(telling); ok {
			status += ": " + regex
		}
		return status
	}
	return board.Tally(setup, s.Counts)
}
