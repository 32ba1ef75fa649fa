package player

import (
	"pupil/sessions/run"
	"pupil/ui/narrate"
	"pupil/ui/shell"
)

// room is the mode in which a lecturer asks the room: going forward stops at each question, before its answer.
type room[E any] struct {
	asker narrate.Asker[E] // nil while the mode is off
	posed *run.Step[E]     // the step on show, while it is put as a question
}

// question returns what the room is being asked, if anything.
func (r room[E]) question() (q narrate.Question[E]) {
	if r.posed == nil {
		return q
	}
	return r.asker.Question(r.posed)
}

// withholds reports whether another step stands in for the one on show.
func (r room[E]) withholds() bool { return r.question().Step != r.posed }

func (r room[E]) asks(step *run.Step[E]) bool {
	return r.asker != nil && r.asker.Question(step).Step != nil
}

// halts returns the test for the steps at which playing, and going to the next note, stop.
func (p *Player[E]) halts() func(*run.Step[E]) bool {
	mode := p.room // a live run applies the test off the UI loop
	return func(step *run.Step[E]) bool { return p.hasNote(step) || mode.asks(step) }
}

// pose puts the step on show as a question, if it is one that has been answered.
func (p *Player[E]) pose() {
	if p.Len() > 0 && p.Step() != p.Position.Open && p.asks(p.Step()) {
		p.posed = p.Step()
		p.Seek(p.cursor)
	}
}

// reveal shows the answer that is withheld, and reports whether there was one.
func (p *Player[E]) reveal() bool {
	if !p.withholds() {
		return false
	}
	p.posed = nil
	p.Seek(p.cursor)
	return true
}

// roomKey is on the line of keys where the steps come by themselves.
func (p *Player[E]) roomKey() shell.Key {
	key := shell.Bind("!", "ask the room", func() {
		p.asker = p.Questions
		p.pose()
		p.Host.Notify("Asking the room: each question waits, and the next key shows its answer.")
	})
	if p.asker != nil {
		key = shell.Bind("!", "stop asking", func() {
			p.room = room[E]{}
			p.Seek(p.cursor)
			p.Host.Notify("Answers come with their questions again.")
		})
	}
	if p.live != nil && !p.Position.Running() && p.asker == nil {
		key = key.Quiet()
	}
	return key.Explained("ask the room: stop at each question, and show its answer only on a key").
		If(p.Questions != nil && p.Len() > 0 && p.face.Field() == nil)
}
