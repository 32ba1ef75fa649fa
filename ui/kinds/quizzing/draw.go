package quizzing

import (
	"fmt"
	"math"

	"pupil/sessions/quiz"
	"pupil/ui/document"
	"pupil/ui/draw"
	"pupil/ui/narrate"
)

// A placement shares the terminal out among a page's three panes, in the order
// work, automaton, text, and the rows around them.
type placement struct {
	draw.Stage
	panes   [3]draw.Rect
	cramped bool
	refusal []draw.Line // below the stage
}

func (s *Screen) arrange(width, height int) (p placement) {
	const leastWidth, leastHeight = 80, 17
	if err := s.refusal.err; err != nil {
		p.refusal = draw.Warning(err).Wrap(width - draw.BannerMargin)
		p.refusal = p.refusal[:min(len(p.refusal), max(height-2, 0))]
	}
	p.Stage = draw.NewStage(width, height-len(p.refusal), s.banner(), false)
	p.cramped = width < leastWidth || p.Panes.H+len(p.refusal) < leastHeight

	// A table and a list of words are tall, so they get the whole left side.
	tall, left, text := s.reversed(), min(max(width*3/8, 30), 50), min(max(p.Panes.H*3/10, 6), 10)
	if !tall && !s.atEnd() {
		problem := s.problem()
		const roomy = 120
		if problem.Merge != nil && width < roomy {
			p.panes = abovePanes(p.Panes, left)
			return p
		}
		tall = problem.Table != nil
	}
	if tall {
		text += 2
	}
	if s.reversed() {
		const others = 4 // the frame, the head and the student's own row
		text = max(text, min(len(s.marks.Setup.Learners)+others, p.Panes.H/2+1))
	}
	top := p.Panes.H - text
	p.panes = [3]draw.Rect{
		{Y: p.Panes.Y, W: left, H: top},
		{X: left, Y: p.Panes.Y, W: width - left, H: top},
		{Y: p.Panes.Y + top, W: width, H: text},
	}
	if tall {
		p.panes[0].H, p.panes[2].X, p.panes[2].W = p.Panes.H, left, width-left
	}
	return p
}

// abovePanes gives a prefix tree the whole width, above the other two.
func abovePanes(all draw.Rect, left int) [3]draw.Rect {
	const below = 7
	y := all.Y + all.H - below
	return [3]draw.Rect{
		{Y: y, W: left, H: below},
		{Y: all.Y, W: all.W, H: all.H - below},
		{X: left, Y: y, W: all.W - left, H: below},
	}
}

// Draw implements shell.Screen.
func (s *Screen) Draw(c draw.Canvas) {
	if s.Len() == 0 {
		return
	}
	at := s.place
	c.Sub(at.Header).Ends(0, draw.Heading(s.Position.Title, s.where()), s.status())
	var panels document.Panels
	switch {
	case s.reversed():
		panels = s.reversedPanels()
	case s.atEnd():
		panels, at.panes[0] = document.Panels{s.scorePanel()}, at.Panes
	default:
		panels = s.questionPanels()
	}
	s.deck.Draw(c, at.Panes, at.cramped, panels.Panes(at.panes[:]...)...)
	if s.field == nil {
		at.DrawCaption(c, s.hint(at.cramped))
		return
	}
	at.DrawCaption(c, nil)
	row := c.Sub(at.Hint)
	if row.H == 0 {
		row = c.Sub(at.Banner)
		row.Clear()
	}
	row.PutLine(2, 0, s.field.Prompted(c.W-3))
	for i, line := range at.refusal {
		c.PutLine(2, c.H-len(at.refusal)+i, line)
	}
}

func (s *Screen) where() string {
	switch {
	case s.atEnd():
		return "the end"
	case s.reversed():
		return fmt.Sprint("turn ", s.page+1)
	}
	return fmt.Sprintf("%d of %d", s.page/2+1, len(s.marks.Answers))
}

func tick(m *quiz.Mark) draw.Span {
	switch {
	case m == nil:
		return draw.Span{Text: "·", Style: draw.Faint}
	case m.Right:
		return draw.Span{Text: "✓", Style: draw.Yes}
	}
	return draw.Span{Text: "✗", Style: draw.No}
}

// answeredMark stands for a tick in an exam.
func answeredMark(m *quiz.Mark) draw.Span {
	if isAnswer(m) {
		return draw.Span{Text: "■", Style: draw.Accent}
	}
	return tick(nil)
}

func (s *Screen) status() (line draw.Line) {
	for i, m := range s.marks.Answers {
		if !s.IsLive() && 2*i >= s.page {
			m = nil // a replay has not come that far
		}
		if s.exam() {
			line = append(line, answeredMark(s.marks.Answers[i]))
		} else {
			line = append(line, tick(m))
		}
	}
	return append(line.Add(" ", draw.Faint), s.Status("")...)
}

func (s *Screen) banner() draw.Line {
	switch {
	case s.reversed() && s.page == 0:
		return narrate.Say("Which language is it? Type a word to ask about it.")
	case s.reversed():
		return s.voice.Reply(s.marks.Turns[s.page-1])
	case s.atEnd() && s.exam():
		return narrate.Say(Standing(s.marks) + ".")
	case s.atEnd():
		return narrate.Say(s.voice.score(s.marks))
	}
	p, mark := s.problem(), s.mark()
	switch {
	case mark != nil:
		return narrate.Then(draw.Line{tick(mark)}, s.voice.Verdict(p, *mark))
	case s.waiting() && len(p.Ask.Choices()) == 2:
		return s.voice.Question(p).Add(s.Host.YesNo("no", math.MaxInt), draw.Plain)
	}
	return s.voice.Question(p)
}

func (s *Screen) hint(cramped bool) draw.Line {
	text := ""
	switch {
	case s.Unsaved():
		return s.Warning()
	case s.note != "":
		return draw.Text("Note: "+s.note, draw.Accent)
	case cramped:
		text = "tab shows the other panes."
	case s.atEnd() && s.IsLive() && !s.marks.Over():
		text = s.Host.KeyName("w") + " hands this in under your name. Until then, ← goes back to change an answer."
	case s.atEnd() && s.IsLive() && !s.exam():
		text = s.Host.KeyName("w") + " hands this in under your name. ← goes back through the quiz."
	case s.atEnd():
		text = "← goes back through the quiz."
	case s.exam() && isAnswer(s.answered()):
		line := narrate.Say("Your answer: {}.", narrate.Strong(s.voice.given(s.problem(), s.answered())))
		if s.waiting() {
			line = line.Add(" A new one replaces it.", draw.Faint)
		}
		return line
	case !s.IsLive() && s.AtFront():
		text = "This is a replay. " + s.Host.KeyName("b") + " lets you answer from here on, in a new session."
	case !s.waiting():
		text = "enter goes on."
	case s.reversed():
		text = "Type a word and press enter. Once you have a theory, " + s.Host.KeyName("p") + " proposes it."
	default:
		text = s.answerHint()
	}
	return draw.Text(text, draw.Faint)
}

func (s *Screen) answerHint() string {
	p := s.problem()
	terms := "The first answer counts."
	if s.exam() {
		terms = "You can change it until you hand in."
	}
	switch {
	case s.voice.howToType(p) != "":
		return s.voice.howToType(p)
	case p.Ask.Choices() == nil:
		return "Type your answer and press enter. " + terms
	case s.exam():
		return "No marks are shown. You can change your answers until you hand in."
	}
	return terms
}
