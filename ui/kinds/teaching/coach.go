package teaching

import (
	"fmt"

	"pupil/automata"
	"pupil/ui/narrate"
	"pupil/ui/scene"
)

// coach replaces the note while the referee objects. A lesson's notes
// describe the run that right answers lead to, and may be untrue of this one.
func (s *Screen) coach() {
	note := s.coaching()
	s.OffLesson = note != ""
	if s.OffLesson && len(s.Position.Notes) > 0 && s.AtFront() {
		s.board.Note = note
	}
}

func (s *Screen) coaching() string {
	if len(s.slips) > 0 {
		slip := s.slips[0]
		return fmt.Sprintf("A slip: %s %s, but the answer was %s. pupil cannot tell, and is now learning another "+
			"language. Press %s until this note goes away, and the lesson goes on.",
			s.board.Scene.Short(slip.Word), narrate.Said(s.position.Tutor.DFA, slip.Word).Text,
			narrate.Answer(slip.Label()).Text, s.Host.KeyName("u"))
	}
	if !s.finished() {
		return ""
	}
	objection := tooSoon(s.board.Scene.Notation, s.position.Tutor.DFA, s.position.Outcome.DFA)
	if objection == "" {
		return ""
	}
	return objection + " Press " + s.Host.KeyName("u") +
		" to take the yes back, and give that word as a counterexample."
}

// tooSoon gives a lesson's objection to an accepted automaton. It is "" if
// there is no referee, or if that agrees.
func tooSoon(n scene.Notation, referee, accepted *automata.DFA) string {
	if referee == nil {
		return ""
	}
	w, differ := automata.Difference(referee, accepted)
	if !differ {
		return ""
	}
	if referee.IsMealy() {
		return fmt.Sprintf("That yes came too soon. The referee objects: %s %s, but in this machine it %s.",
			n.Short(w), narrate.Said(referee, w).Text, narrate.Said(accepted, w).Text)
	}
	in := referee.Accepts(w)
	return fmt.Sprintf("That yes came too soon. The referee objects: %s is %s, but this automaton %s it. "+
		"pupil believes whatever you say, so it has stopped with the wrong language.",
		n.Short(w), narrate.Label(in).Text, narrate.Outcome(!in).Text)
}
