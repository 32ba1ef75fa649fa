package teach

import (
	"fmt"

	"pupil/ui/narrate"
)

// Coach replaces the note while an answer is in dispute. A lesson's notes
// describe the run that right answers lead to, and may be untrue of this one.
func (l *Live) Coach() {
	if len(l.slips) > 0 && l.atFront() {
		slip := l.slips[0]
		l.board.Note = fmt.Sprintf("A slip: %s is %s, but the answer was %s. pupil cannot tell, and is now learning another language. Press u until this note goes away, and the lesson goes on.",
			l.board.Scene.Short(slip.Word), narrate.Label(!slip.In).Text, narrate.Label(slip.In).Text)
	}
}
