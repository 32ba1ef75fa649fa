// Package kinds says what a kind of session has to provide. Each folder below
// holds one kind's screen and lines, and package modes lists them.
package kinds

import (
	"errors"
	"time"

	"pupil/sessions"
	"pupil/sessions/quiz"
	"pupil/ui/dialogue"
	"pupil/ui/export"
	"pupil/ui/player"
	"pupil/ui/shell"
	"pupil/ui/terms"
)

// A Kind is one kind of session as a person meets it.
type Kind struct {
	// Setup is a blank one, whose type the kind's sessions have.
	Setup sessions.Setup
	// Status says in a few words how far a session has come, from its records alone.
	Status func(*sessions.Log) string
	// Live returns the screen that goes on with a session and closes it; Replay one that never writes.
	Live, Replay func(*shell.Host, *sessions.Log) player.Screen
	// Converse and Recount are Live and Replay in lines. A kind with RunWith needs no Converse.
	Converse, Recount func(*dialogue.Console, *sessions.Log) error
	Exports           func(*sessions.Log, export.Options) export.Source

	// The rest may be nil.

	// Reopen takes over from the home screen if a saved session cannot simply go
	// on in its file, and reports whether it did.
	Reopen func(h *shell.Host, saved *sessions.Log, path string) bool
	// CheckFlags and RunWith are for a kind that takes the Flags.
	CheckFlags func(*sessions.Log, Flags) error
	RunWith    func(*dialogue.Console, *sessions.Log, Flags) error
	Score      func(*sessions.Log) *quiz.Score
	// Lesson is nil if the kind's sessions cannot serve as lessons.
	Lesson *Lesson
}

// A Lesson says how a session with notes is taken. Its fields may be nil.
type Lesson struct {
	// Interactive reports whether the student is to answer, and not to watch.
	Interactive func(*sessions.Log) bool
	// Attempt tells how far the student came.
	Attempt player.Attempt
	// Objection says what is wrong with the result of a student's attempt, or returns "".
	Objection func(*dialogue.Console, *sessions.Log) string
	// Book says whose terms a built-in lesson's notes are to be put in.
	Book func(*sessions.Log, terms.Wording) terms.Book
	// PrintNotes prints a lesson to watch, in place of Recount.
	PrintNotes func(*dialogue.Console, *sessions.Log) error
}

// Asks reports whether a lesson is one to answer.
func (l *Lesson) Asks(log *sessions.Log) bool { return l.Interactive != nil && l.Interactive(log) }

// Flags are those that `learn` and `resume` share.
type Flags struct {
	Command string
	Timeout time.Duration
	Output  string
}

// Check refuses flags that do not go with a session, before anything is added to it.
func (k Kind) Check(log *sessions.Log, flags Flags) error {
	switch {
	case k.CheckFlags != nil:
		return k.CheckFlags(log, flags)
	case flags.Command != "":
		return ErrNoProgram
	case flags.Output != "":
		return errors.New("-o is for a session that learns an automaton; export this one with `pupil show`")
	}
	return nil
}

// ErrNoProgram refuses a command for a session that has no use for one.
var ErrNoProgram = errors.New("no program is the teacher of this session; leave --command out")

// Resume goes on with a session, on the screen or in lines.
func (k Kind) Resume(c *dialogue.Console, log *sessions.Log, flags Flags) error {
	if k.RunWith != nil {
		return k.RunWith(c, log, flags)
	}
	return Present(c, log, k.Live, k.Converse, nil)
}

// Review replays a session, on the screen or in lines.
func (k Kind) Review(c *dialogue.Console, log *sessions.Log) error {
	return Present(c, log, k.Replay, k.Recount, nil)
}

// Present shows a session on a screen or in lines. After, unless it is nil, gets the screen once that has closed.
func Present[S shell.Screen](c *dialogue.Console, log *sessions.Log, open func(*shell.Host, *sessions.Log) S,
	lines func(*dialogue.Console, *sessions.Log) error, after func(S) error) error {
	if !c.OnScreen() {
		c.Notice(log.Notices...)
		return lines(c, log)
	}
	var screen S
	err := c.Show(func(h *shell.Host) shell.Screen {
		screen = open(h, log)
		return screen
	})
	if err != nil || after == nil {
		return err
	}
	return after(screen)
}

// NoticeUnfinished points to an earlier attempt at a new quiz or lesson. It
// does not ask, since a script's answers would then depend on the store.
func NoticeUnfinished(c *dialogue.Console, fresh *sessions.Log, attempt player.Attempt) {
	if earlier, path := c.Store.Unfinished(fresh.Header, attempt.Finished); earlier != nil {
		const advice = "This starts afresh. To go on with your earlier attempt instead: pupil resume "
		c.Notice(advice + c.Store.Refer(path))
	}
}
