package draw

// A Stage shares a screen's rows out. The caption gets its rows first, then the
// panes, then what merely helps.
type Stage struct {
	Header, Panes, Banner, Hint Rect
	Bar                         Rect // the progress line
	where                       Rect // beside it
	captions                    []Line
}

// BannerMargin is the width of a banner that its text cannot use.
const BannerMargin = 4

// NewStage returns the stage for a caption, with a progress line if stepping.
func NewStage(width, height int, caption Line, stepping bool) (s Stage) {
	const leastPanes, whereWidth = 6, 22
	s.captions = caption.Wrap(width - BannerMargin)
	if most := max(height/2, 1); len(s.captions) > most {
		// The end of a long question has the keys that answer it.
		s.captions = append(s.captions[:most-1], append(Text("… ", Plain), s.captions[len(s.captions)-1]...))
	}
	y, spare := 0, max(height-leastPanes, 0)
	rows := func(n int) Rect {
		y += n
		return Rect{Y: y - n, W: width, H: n}
	}
	hint, header, bar := min(spare, 1), min(spare/2, 1), 0
	if stepping {
		bar = min(spare/3, 1)
	}
	if stepping && len(s.captions) > 1 {
		hint = 0 // a caption's second line takes its row, so that the panes keep their size from step to step
	}
	s.Header = rows(header)
	s.Panes = rows(max(height-header-len(s.captions)-hint-bar, 0))
	s.Banner, s.Hint, s.Bar = rows(len(s.captions)), rows(hint), rows(bar)
	s.Bar.X, s.Bar.W = 1, max(width-whereWidth-2, 0)
	s.where = Rect{s.Bar.W + 2, s.Bar.Y, whereWidth, bar}
	return s
}

// DrawCaption draws the caption as a banner, and a hint below it.
func (s Stage) DrawCaption(c Canvas, hint Line) {
	for y, line := range s.captions {
		c.Sub(s.Banner).Banner(y, line)
	}
	s.DrawHint(c, hint)
}

// DrawHint draws the line below the banner.
func (s Stage) DrawHint(c Canvas, hint Line) { c.Sub(s.Hint).PutLine(2, 0, hint.Truncate(c.W-3)) }

// DrawProgress draws the progress line as Canvas.Progress does, and a text beside it.
func (s Stage) DrawProgress(c Canvas, at, total int, marks []int, where string) {
	c.Sub(s.Bar).Progress(at, total, marks)
	c.Sub(s.where).PutLines(0, Text(where, Faint))
}

// StepAt returns the step that a cell of the progress line stands for.
func (s Stage) StepAt(x, y, total int) (int, bool) {
	return (x - s.Bar.X) * (total - 1) / max(s.Bar.W-1, 1), s.Bar.Contains(x, y)
}
