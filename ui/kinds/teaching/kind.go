package teaching

import (
	"errors"
	"strings"

	"pupil/sessions"
	"pupil/sessions/regular"
	"pupil/teacher"
	"pupil/ui/board"
	"pupil/ui/dialogue"
	"pupil/ui/export"
	"pupil/ui/kinds"
	"pupil/ui/narrate"
	"pupil/ui/player"
	"pupil/ui/scene"
	"pupil/ui/shell"
	"pupil/ui/terms"
)

// Kind is the session in which a learner is taught a regular language.
var Kind = kinds.Kind{
	Setup:      &regular.Setup{},
	Status:     status,
	Live:       func(h *shell.Host, log *sessions.Log) player.Screen { return NewLive(h, log, nil) },
	Replay:     newReplay,
	Recount:    printReplay,
	Exports:    board.Exports,
	Reopen:     askForProgram,
	CheckFlags: checkFlags,
	RunWith:    Teach,
	Lesson: &kinds.Lesson{
		Interactive: interactive,
		Attempt:     player.Attempt{Finished: accepted, Status: status},
		Objection:   objection,
		Book:        book,
		PrintNotes:  printNotedSteps,
	},
}

func status(log *sessions.Log) string {
	s := regular.Summarise(log)
	if s.Accepted == nil {
		return book(log, terms.Wording{}).Reword(board.Tally(regular.SetupOf(log), s.Counts))
	}
	status := "learned, " + narrate.Count(s.Accepted.Len(), "state")
	const telling = 24 // it tells sessions of one title apart
	if regex, ok := s.Accepted.Regex(telling); ok && !s.Accepted.IsMealy() {
		status += ": " + regex
	}
	return status
}

func accepted(log *sessions.Log) bool { return regular.Summarise(log).Accepted != nil }

// interactive reports whether the teacher is a person, who has not said anything yet.
func interactive(log *sessions.Log) bool {
	s := regular.SetupOf(log)
	return s.Tutor.Kind == regular.Person && !s.Merges() && len(log.InForce()) == 0
}

func objection(c *dialogue.Console, attempt *sessions.Log) string {
	s, accepted := regular.SetupOf(attempt), regular.Summarise(attempt).Accepted
	if accepted == nil {
		return ""
	}
	return tooSoon(scene.NotationOf(s, c.Wording), s.Tutor.DFA, accepted)
}

func book(log *sessions.Log, w terms.Wording) terms.Book {
	return scene.NotationOf(regular.SetupOf(log), w).Book
}

func askForProgram(h *shell.Host, saved *sessions.Log, path string) bool {
	if !regular.NeedsProgram(saved) {
		return false
	}
	h.Ask("The teacher's command", "", func(command string) error {
		if strings.TrimSpace(command) == "" {
			return errors.New("give the command that answers")
		}
		log, err := sessions.Open(path)
		if err == nil {
			h.Open(NewLive(h, log, &teacher.Command{Line: command}))
		}
		return err
	}, narrate.Say("A program was the teacher. A session never stores or runs one, so give it again."))
	return true
}

func checkFlags(log *sessions.Log, flags kinds.Flags) error {
	switch {
	case regular.NeedsProgram(log) && flags.Command == "":
		return errors.New("a program was the teacher, and a session never stores or runs one; " +
			"give it again with --command")
	case flags.Command != "" && regular.TutorOf(log).Kind != regular.Program:
		return kinds.ErrNoProgram
	case flags.Output != "" && !regular.SetupOf(log).Mealy():
		return export.CheckAlphabet(flags.Output, regular.SetupOf(log).Alphabet())
	}
	return nil
}

// program returns nil if there is no command.
func program(flags kinds.Flags) *teacher.Command {
	if flags.Command == "" {
		return nil
	}
	return &teacher.Command{Line: flags.Command, Timeout: flags.Timeout}
}

// Teach runs a learning session to its end, on the screen or in a dialogue, and closes it.
func Teach(c *dialogue.Console, log *sessions.Log, flags kinds.Flags) error {
	defer log.Close()
	open := func(h *shell.Host, log *sessions.Log) *Screen { return NewLive(h, log, program(flags)) }
	lines := func(c *dialogue.Console, log *sessions.Log) error { return converse(c, log, flags) }
	return kinds.Present(c, log, open, lines, func(live *Screen) error {
		switch {
		case flags.Output == "":
			return nil
		case live.position.Outcome == nil:
			c.Notice(flags.Output + " was not written, since there is no result yet.")
			return dialogue.ExitStopped
		}
		return writeResult(c, flags.Output, *live.position.Outcome)
	})
}
