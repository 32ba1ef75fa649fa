package dialogue

import (
	"pupil/sessions"
	"pupil/sessions/run"
)

// Narrate lets a kind tell each of some steps, and prints the step's note after that. It fails only on Ctrl-C.
func Narrate[E any](c *Console, log *sessions.Log, steps []*run.Step[E], tell func(_ *run.Step[E], noted bool)) error {
	names := run.NamesOf[E](log)
	for _, step := range steps {
		if c.Context.Err() != nil {
			return ExitStopped
		}
		note := step.Note(log.Notes(), names)
		tell(step, note != "")
		c.printNote(note)
	}
	return nil
}

func (c *Console) printNote(note string) {
	if note != "" && !c.JSON {
		c.Print("Note: " + note)
	}
}

// PrintMoves prints each move of a session as JSON, and each correction with the move that it concerns.
func PrintMoves[Move any](c *Console, log *sessions.Log, moveIn func(sessions.Record) *Move) {
	type moveLine struct {
		Move       *Move  `json:"move"`
		Correction string `json:"correction,omitempty"`
	}
	for _, said := range run.Dialogue(log) {
		r, correction := said.Concerns()
		if move := moveIn(r); move != nil {
			PrintJSON(c, moveLine{move, correction})
		}
	}
}
