package grammars

import (
	"context"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"pupil/grammar/search"
	"pupil/sessions"
	"pupil/sessions/categorial"
	"pupil/sessions/run"
	"pupil/ui/draw"
	"pupil/ui/narrate"
	"pupil/ui/player"
	"pupil/ui/shell"
)

// A searchJob is a move being worked out.
type searchJob struct {
	since     time.Time
	stopped   context.Context
	stop      context.CancelFunc // ends the search with a result to keep
	progress  atomic.Pointer[search.Progress]
	begun     atomic.Pointer[categorial.Round]
	waitingAt int // the step at which the person was left waiting
}

// A landing says which of a move's steps to show once they are there.
type landing uint8

const (
	atResult landing = iota
	atStart
	playing // from the start
	picking // a pair, at the result
)

// NewLive returns the screen that goes on with a grammar session. It closes the session.
func NewLive(h *shell.Host, log *sessions.Log) *Screen {
	if log.CanUndo() || log.CanRedo() {
		return newLive(h, log, atResult, 0)
	}
	return newLive(h, log, atStart, 0)
}

// newLive lands so many steps into the latest round, if it lands at the start.
func newLive(h *shell.Host, log *sessions.Log, land landing, skip int) *Screen {
	s := newScreen(h, log)
	s.Run(func(ctx context.Context) player.Driver[categorial.Moment] {
		s.timeline, s.ctx = categorial.NewTimeline(ctx, log, run.Options{}), ctx
		return player.Driver[categorial.Moment]{
			Timeline: s.timeline.Timeline, CatchUp: s.timeline.Settle, Observe: s.observe, Begin: s.watch,
			Browsable: true, Farewell: func() string { return narrate.Saved("resume", log, h.Store) },
		}
	})
	s.CatchUp(func() { s.land(land, skip) })
	return s
}

func (s *Screen) observe() func() {
	p := s.timeline.Position()
	next := p.Last.Next(s.setup)
	return func() { s.last, s.broken, s.next = p.Last, p.Broken, next }
}

// Outcome returns where the session stands. It is for after Close.
func (s *Screen) Outcome() categorial.State { return s.timeline.Position().Last.State }

// watch follows the search that an action leads to.
func (s *Screen) watch() {
	if s.search != nil {
		s.search.stop()
	}
	w := &searchJob{since: time.Now(), waitingAt: s.Cursor()}
	w.stopped, w.stop = context.WithCancel(s.ctx)
	s.search = w
	s.timeline.Watch = categorial.Watch{
		Stop:     w.stopped.Done(),
		Progress: func(p search.Progress) { w.progress.Store(&p) },
		Begun:    w.begun.Store,
	}
}

// showBegun shows the first steps of a search that is still going, once they are there.
func (s *Screen) showBegun() {
	begun := s.search.begun.Swap(nil)
	if begun == nil {
		return
	}
	p := s.Position
	p.Steps = slices.Clip(p.Steps[:min(begun.Start, len(p.Steps))])
	s.search.waitingAt = len(p.Steps)
	var step *categorial.Step
	for i := range begun.Events {
		step = run.After(step, categorial.Moment{Round: begun, Index: i})
		p.Steps = append(p.Steps, step)
	}
	s.Adopt(p)
	s.Seek(s.search.waitingAt)
}

func (s *Screen) land(land landing, skip int) {
	s.Host.Warn(s.broken)
	w, start := s.search, s.last.Start+skip
	stopped := w.stopped.Err() != nil
	long := time.Since(w.since) > categorial.LongSearch
	switch {
	case land == picking:
		s.SeekFront()
		s.startPick()
	case long && !stopped && s.Cursor() != w.waitingAt && !s.AtFront():
		s.Host.Notify("The search is over; end shows its result.")
	case land == atResult || long || stopped || s.last.Words() > categorial.MaxSteppedWords:
		s.SeekFront()
	case land == playing:
		s.Seek(start)
		s.Play()
		s.Seek(start) // playing starts with a step at once
	default:
		s.Seek(start)
	}
}

// progressText says how far a search has got.
func progressText(p search.Progress) string {
	text := "Searching: " + narrate.Count(p.Choices, "choice") + ", " + narrate.Count(p.DeadEnds, "dead end")
	if p.Upper > 0 {
		text += fmt.Sprintf(", the least is %d to %d", p.Lower, p.Upper)
	}
	return text
}

func (w *searchJob) status() draw.Line {
	text := "Working"
	if p := w.progress.Load(); p != nil {
		text = progressText(*p)
	}
	return draw.Text(fmt.Sprintf("%s… %.0f s. esc stops.", text, time.Since(w.since).Seconds()), draw.Warn)
}
