package home

import (
	"context"
	"errors"
	"strings"

	"pupil/sessions"
	"pupil/teacher"
	"pupil/ui/draw"
	"pupil/ui/setup"
	"pupil/ui/shell"
	"pupil/ui/teach"
)

// withSession reads a session off the UI loop, and passes it on if it is sound.
func withSession(h *shell.Host, path string, use func(*sessions.Log)) {
	h.Wait("Opening "+path, func(context.Context) func() {
		log, err := sessions.Read(path)
		return func() {
			if h.Warn(err); err == nil {
				use(log)
			}
		}
	})
}

func replayFile(h *shell.Host, path string) {
	withSession(h, path, func(log *sessions.Log) { h.Open(Replay(h, log)) })
}

// resumeFile becomes the session's writer only once a screen is sure to close it.
func resumeFile(h *shell.Host, path string) {
	withSession(h, path, func(log *sessions.Log) {
		if log.NeedsProgram() {
			h.Ask("The teacher's command", "", func(command string) error { return resumeWith(h, path, command) },
				draw.Text("A program was the teacher. A session never stores or runs one, so give it again.", draw.Plain))
			return
		}
		if log.Header.Quiz != nil && len(log.Records()) == 0 {
			// A quiz that was handed out stays unanswered, for the next student.
			log = sessions.Start(log.Header)
			log.KeepIn(h.Store)
			h.Open(Resume(h, log))
			return
		}
		log, err := sessions.Open(path)
		if h.Warn(err); err == nil {
			h.Open(Resume(h, log))
		}
	})
}

func resumeWith(h *shell.Host, path, command string) error {
	if strings.TrimSpace(command) == "" {
		return errors.New("give the command that answers")
	}
	log, err := sessions.Open(path)
	if err != nil {
		return err
	}
	h.Open(teach.NewLive(h, log, &teacher.Command{Line: command}))
	return nil
}

// openFile does with a file what its content suggests.
func openFile(h *shell.Host, path string) {
	if sessions.IsSession(path) {
		h.Choose("This is a session", nil,
			shell.Bind("enter", "replay it; the file stays as it is", func() { replayFile(h, path) }),
			shell.Bind("g", "go on with it", func() { resumeFile(h, path) }))
		return
	}
	h.Wait("Reading "+path, func(context.Context) func() {
		f, err := setup.ReadFile(path, nil, strings.NewReader(""))
		return func() {
			if h.Warn(err); err != nil {
				return
			}
			form := NewForm(h, ByFile)
			if form.source.Set(path); f.DFA == nil {
				form = NewForm(h, FromExamples)
				form.sample.Set(path)
			}
			h.Open(form)
			h.Notify("Read as " + f.Reading + ". Enter starts.")
		}
	})
}
