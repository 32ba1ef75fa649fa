package grammarscreen

import (
	"pupil/sessions"
)

// saving is what the screen knows of its log, which it may not touch during a write.
type saving struct {
	title            string
	canUndo, canRedo bool
	busy, closed     bool
	done             <-chan struct{}
}

func (l *Live) refresh() {
	s := &l.saving
	s.title, s.canUndo, s.canRedo = l.log.Title(), l.log.CanUndo(), l.log.CanRedo()
	l.saver.Refresh()
	if l.notes = l.log.Notes(); l.board != nil {
		l.board.Notes = l.notes
	}
}

// write appends records off the UI loop, and then calls then if it is not nil.
// The result of the latest search goes first. That of a quick opening one thus
// waits for a move, and merely looking at an example leaves no file.
func (l *Live) write(then func(), records ...sessions.Record) {
	history, whole := l.history, l.broken == nil
	l.saving.busy = true
	l.saving.done = l.host.Go(func() func() {
		if whole {
			history.Record(l.log)
		}
		for _, r := range records {
			l.log.Append(r)
		}
		return func() {
			l.saving.busy = false
			if l.refresh(); then != nil && !l.saving.closed {
				then()
			}
		}
	})
}

// Object implements shell.Keeper.
func (l *Live) Object(leave func()) bool {
	return !l.saving.busy && l.working == nil && l.saver.Object(leave)
}
