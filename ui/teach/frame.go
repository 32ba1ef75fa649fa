package teach

import (
	"pupil/ui/board"
	"pupil/ui/draw"
	"pupil/ui/narrate"
)

// A frame is what surrounds the panes, apart from the caption.
type frame struct {
	title        string
	status, hint draw.Line
	where        string // beside the progress line
}

func (v *viewer) draw(c draw.Canvas, f frame) {
	at := v.stage
	c.Sub(at.Header).Ends(0, board.Heading(f.title, narrate.Algorithm(v.board.Scene.Setup)), f.status)
	v.board.Draw(c.Sub(at.Panes))
	if v.trial != nil {
		v.drawTrial(c)
	} else {
		at.DrawCaption(c, f.hint)
	}
	at.DrawProgress(c, v.cursor, v.Len(), v.hypotheses, f.where)
}
