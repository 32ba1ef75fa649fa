package teach

import (
	"fmt"

	"pupil/ui/narrate"
)

// AtEnd reports whether the last step is on show, so that a lesson can lead on.
func (r *Replay) AtEnd() bool { return r.Len() > 0 && r.atFront() && r.trial == nil }

// AtEnd reports whether the result is on show, so that a lesson can lead on.
func (l *Live) AtEnd() bool { return l.finished() && l.atFront() && l.trial == nil }

// Coach replaces the note while an answer is in dispute. A lesson's notes
// describe the run that right answers lead to, and may be untrue of this one.
func (l *Live) Coach() {
	if len(l.slips) > 0 && l.atFront() {
		slip := l.slips[0]
		l.board.Note = fmt.Sprintf("A slip: %s is %s, but the answer was %s. pupil cannot tell, and is now learning another language. Press u until this note goes away, and the lesson goes on.",
			l.board.Scene.Short(slip.Word), narrate.Label(!slip.In).Text, narrate.Label(slip.In).Text)
	}
}
