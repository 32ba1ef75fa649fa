package player

import (
	"context"
	"slices"

	"pupil/sessions"
	"pupil/ui/draw"
	"pupil/ui/shell"
)

// A Screen is the Face of any kind of session.
type Screen interface {
	shell.Screen
	// AsLesson lets enter lead from note to note, and at the end do what onward does.
	AsLesson(onward shell.Key)
	OfferUnfinished(attempt Attempt, resume func(*shell.Host, *sessions.Log) Screen)
}

// coaching is what a lesson or a quiz adds to a player.
type coaching struct {
	// OffLesson holds a lesson's way on back, since the student's answers are not the lesson's.
	OffLesson bool
	lesson    bool
	onward    shell.Key
	looking   shell.Job // for an unfinished attempt
}

// AsLesson implements Screen.
func (p *Player[E]) AsLesson(onward shell.Key) { p.lesson, p.onward = true, onward }

// lessonKeys puts enter first. The hint line names it too, but a long caption or a small screen takes its row.
func (p *Player[E]) lessonKeys(keys []shell.Key) []shell.Key {
	atEnd := p.AtFront() && (p.live == nil || p.Position.Over)
	enter := p.onward.If(atEnd && !p.OffLesson)
	i := slices.IndexFunc(keys, func(k shell.Key) bool { return k.Enabled() && slices.Contains(k.Keys(), "enter") })
	if i >= 0 && p.live == nil && !atEnd {
		enter = shell.Bind("enter", "next note", keys[i].Do)
	}
	if i >= 0 && enter.Enabled() {
		keys = slices.Delete(keys, i, i+1)
	}
	return slices.Concat([]shell.Key{enter}, keys, []shell.Key{p.Host.Back(p.face)})
}

// An Attempt says how far an earlier session at the same task has come.
type Attempt struct {
	Finished func(*sessions.Log) bool
	Status   func(*sessions.Log) string
}

// OfferUnfinished looks for an unfinished attempt at the quiz or the lesson that
// has just been opened afresh, and offers to go on with that on another screen.
func (p *Player[E]) OfferUnfinished(attempt Attempt, resume func(*shell.Host, *sessions.Log) Screen) {
	h, task := p.Host, p.log.Header
	goOn := func(path string) {
		log, err := sessions.Open(path)
		if err != nil {
			h.Warn(err)
			return
		}
		next := resume(h, log)
		if p.lesson {
			next.AsLesson(p.onward)
		}
		h.Replace(p.face, next)
	}
	p.looking.Start(h, func(context.Context) func() {
		earlier, path := h.Store.Unfinished(task, attempt.Finished)
		if earlier == nil {
			return func() {}
		}
		text := draw.Text("You began this before: ", draw.Plain).Add(attempt.Status(earlier),
			draw.Strong).Add(".", draw.Plain)
		return func() {
			h.Choose("Go on where you left off?", []draw.Line{text},
				shell.Bind("enter y", "go on with that attempt", func() { goOn(path) }),
				shell.Bind("n", "start afresh; that attempt stays saved", func() {}))
		}
	})
}
