package grammarboard

import (
	"pupil/grammar"
	"pupil/grammar/teach"
	"pupil/sessions/categorial"
	"pupil/ui/narrate"
)

// Question implements narrate.Asker.
func (b *Board) Question(step *categorial.Step) (q narrate.Question[categorial.Moment]) {
	name := b.style.Notation.Format
	switch e := categorial.MomentOf(step).Event().(type) {
	case grammar.Began:
		q.Step, q.Caption = step, say("Do {} and {} unify, and to what?", shortened(name(e.A)), shortened(name(e.B)))
	case teach.Asked:
		q.Step, q.Caption = step, say("Is {} a sentence?", whole(e.Sentence))
	case teach.Proposed:
		q.Step = step
	case categorial.Parsed:
		if e.Done == 0 {
			q.Step, q.Caption = step, say("Is {} a sentence?", quoted(e.Phrase.String()))
		}
	}
	return q
}
