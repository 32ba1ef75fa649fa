package export

import (
	"context"
	"fmt"

	"pupil/sessions/run"
	"pupil/ui/document"
	"pupil/ui/narrate"
)

// slideOf returns the step on a board.
func slideOf[E any](b Board[E], a Account) document.Slide {
	slide := document.Slide{Subject: a.Subject, Status: a.Status, Caption: a.Caption}
	slide.Milestone, slide.Noted = a.Milestone, a.Note != ""
	slide.Upper, slide.Lower = b.Panels()
	return slide
}

func (s *Session[E]) page(ctx context.Context) ([]byte, error) {
	steps, err := s.covered(ctx)
	if err != nil {
		return nil, err
	}
	const length = 250 // of a stretch, at whose start a large automaton is placed afresh
	parts, err := share(ctx, s.Board, steps, length, func(b Board[E], part stretch) *document.Slides {
		slides := new(document.Slides)
		for i := part.first; i < part.end && ctx.Err() == nil; i++ {
			b.Show(steps[i], s.Note(steps[i]))
			a, isLast := b.Account(), i == len(steps)-1
			slide := slideOf(b, a)
			slide.Abridged = !a.Result && !isLast
			slides.Add(slide)
			if !isLast {
				s.ask(b, slides, steps[i+1])
			}
		}
		return slides
	})
	if err != nil {
		return nil, err
	}
	var whole document.Slides
	for _, part := range parts {
		whole.Append(part)
	}
	return whole.HTML(s.Log.Title()), nil
}

// ask gives the slide of a step its question for the room, if it has one.
func (s *Session[E]) ask(b Board[E], slides *document.Slides, step *run.Step[E]) {
	var q narrate.Question[E]
	if asker, asks := b.(narrate.Asker[E]); asks {
		q = asker.Question(step)
	}
	switch q.Step {
	case nil:
		return
	case step:
		b.Show(step, s.Note(step))
	default:
		b.Show(q.Step, "") // the note may give the answer away
	}
	slide := slideOf(b, b.Account())
	slide.Abridged = true
	if q.Caption != nil {
		slide.Caption = q.Caption
	}
	slides.Ask(slide, q.Step != step)
}

// A Sifter is a Board with steps that a handout tells, but that are not worth a slide.
type Sifter interface {
	// IsRoutine reports whether the step on show teaches nothing that those around it do not.
	IsRoutine() bool
}

// mostFrames is more than a course has, and takes pdflatex some minutes.
const mostFrames = 1_000

// beamer has a frame for each step that teaches something, of those that a handout tells.
func (s *Session[E]) beamer(ctx context.Context) ([]byte, error) {
	steps, err := s.covered(ctx)
	if err != nil {
		return nil, err
	}
	told, _ := s.Board.Handout(&Handout{}, steps)
	sifter, sifts := s.Board.(Sifter)
	var framed []*run.Step[E] // counted first, so that too many are refused before any is drawn
	err = s.walk(ctx, told, func(i int) {
		if a := s.Board.Account(); !sifts || !sifter.IsRoutine() || a.Milestone || a.Note != "" || i == len(told)-1 {
			framed = append(framed, told[i])
		}
	})
	if err != nil {
		return nil, err
	}
	if len(framed) > mostFrames {
		return nil, fmt.Errorf("the session would take %d slides, and a deck holds up to %d; "+
			"end it earlier with `pupil show --step`", len(framed), mostFrames)
	}
	var deck document.Deck
	err = s.walk(ctx, framed, func(i int) { deck.Add(s.Number(framed[i]), slideOf(s.Board, s.Board.Account())) })
	return deck.LaTeX(s.Log.Title()), err
}
