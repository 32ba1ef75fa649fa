package narrate

import (
	"pupil/learner/doubt"
	"pupil/ui/draw"
	"pupil/ui/scene"
)

// Doubt asks whether an answer was a slip.
func Doubt(n scene.Notation, s doubt.Suspect) draw.Line {
	answer := "no"
	if s.In {
		answer = "yes"
	}
	enough := Count(s.Simpler.Len(), "state")
	if !s.Fewer {
		enough = "a neater language"
	}
	return Say("Without your {} to {}, {} would do. Is it really {}?",
		Plain(answer), n.Name(s.Word), Plain(enough), Label(s.In))
}
