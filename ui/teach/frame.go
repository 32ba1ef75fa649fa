package teach

import (
	"fmt"

	"pupil/ui/board"
	"pupil/ui/draw"
	"pupil/ui/narrate"
)

// A placement shares the terminal's rows out. The question gets its rows
// first, then the panes, then what merely helps.
type placement struct {
	header, board, banner, hint, bar draw.Rect
}

const (
	statusWidth  = 22 // beside the progress line
	bannerMargin = 4
)

func arrange(width, height int, caption draw.Line) (p placement) {
	const roomy = 9
	spare := min(max(height-roomy+3, 0), 3)
	bannerRows := min(len(caption.Wrap(width-bannerMargin)), max(height/2, 1), height)
	y := 0
	row := func(rows int) draw.Rect {
		y += rows
		return draw.Rect{Y: y - rows, W: width, H: rows}
	}
	p.header = row(min(spare/2, 1))
	p.board = row(max(height-bannerRows-spare, 0))
	p.banner, p.hint, p.bar = row(bannerRows), row(min(spare, 1)), row(spare/3)
	p.bar.X, p.bar.W = 1, max(width-statusWidth-2, 0)
	return p
}

// A frame is what surrounds the panes.
type frame struct {
	title         string
	status        draw.Line
	caption, hint draw.Line
	activity      string // beside the step's number
}

func (v *viewer) draw(c draw.Canvas, f frame) {
	at := v.place
	c.Sub(at.header).Ends(0, board.Heading(f.title, narrate.Algorithm(v.board.Scene.Setup)), f.status)
	v.board.Draw(c.Sub(at.board))
	banner := c.Sub(at.banner)
	if v.trial != nil {
		v.drawTrial(banner, c.Sub(at.hint))
	} else {
		lines := f.caption.Wrap(banner.W - bannerMargin)
		if last := banner.H - 1; last >= 0 && len(lines) > banner.H {
			lines[last] = append(draw.Text("… ", draw.Plain), lines[len(lines)-1]...)
		}
		for y := range min(banner.H, len(lines)) {
			banner.Banner(y, lines[y])
		}
		c.Sub(at.hint).PutLine(2, 0, f.hint.Truncate(c.W-3))
	}
	c.Sub(at.bar).Progress(v.cursor, v.len(), v.hypotheses)
	where := fmt.Sprintf("step %d of %d", v.cursor+1, v.len())
	if v.atFront() && v.extend != nil || f.activity != "" {
		where = fmt.Sprintf("step %d %s", v.cursor+1, f.activity)
	}
	c.Sub(draw.Rect{X: at.bar.X + at.bar.W + 1, Y: at.bar.Y, W: statusWidth, H: at.bar.H}).PutLines(0, draw.Text(where, draw.Faint))
}
